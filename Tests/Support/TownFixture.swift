import Glibc

/// Writes a town's ways and places as tiles of zoom 14, in the words and layers of each schema.
package struct TownFixture {
    package enum Schema: CaseIterable, Sendable { case shortbread, openMapTiles, protomaps }

    /// With OpenStreetMap's tags.
    private struct Item {
        var points: [SIMD2<Int>]
        var tags: [String: String]
    }

    private typealias Feature = TileFixture.Feature

    /// Positions count from the north-west corner of this tile, 4096 to its side. In Bath, a unit is 37 cm.
    private let corner: SIMD2<Int>
    private var ways: [Item] = []
    private var places: [Item] = []
    private var towns: [Item] = []

    package init(corner: SIMD2<Int> = [8084, 5456]) { self.corner = corner }

    package mutating func way(_ highway: String, _ points: [SIMD2<Int>], _ tags: [String: String] = [:]) {
        ways.append(Item(points: points, tags: tags.merging(["highway": highway]) { own, _ in own }))
    }

    /// Only Protomaps has `zoom`, from which it is shown.
    package mutating func place(_ kind: String, _ name: String?, at point: SIMD2<Int>, zoom: Int = 16) {
        var tags = ["kind": kind, "min_zoom": String(zoom)]
        tags["name"] = name
        places.append(Item(points: [point], tags: tags))
    }

    package mutating func town(_ kind: String, _ name: String, at point: SIMD2<Int>) {
        towns.append(Item(points: [point], tags: ["kind": kind, "name": name]))
    }

    package func degrees(at point: SIMD2<Int>) -> (latitude: Double, longitude: Double) {
        let share = SIMD2<Double>(point &+ corner &* 4096) / Double(4096 << 14)
        return (atan(sinh((0.5 - share.y) * 2 * .pi)) * 180 / .pi, share.x * 360 - 180)
    }

    /// As `LAT,LON`.
    package func position(_ point: SIMD2<Int>) -> String {
        "\(degrees(at: point).latitude),\(degrees(at: point).longitude)"
    }

    /// A tile holds the whole of whatever comes within its buffer.
    package func entries(in schema: Schema) -> [TileFixture.Entry] {
        func tiles(of item: Item) -> Set<SIMD2<Int>> {
            let low = (item.points.reduce(item.points[0], pointwiseMin) &- 64) &>> 12
            let high = (item.points.reduce(item.points[0], pointwiseMax) &+ 64) &>> 12
            return Set((low.x...high.x).flatMap { x in (low.y...high.y).map { SIMD2(x, $0) } })
        }
        func byTile(_ items: [Item]) -> [SIMD2<Int>: [Item]] {
            var sorted: [SIMD2<Int>: [Item]] = [:]
            for item in items {
                for tile in tiles(of: item) {
                    sorted[tile, default: []].append(
                        Item(points: item.points.map { $0 &- tile &* 4096 }, tags: item.tags))
                }
            }
            return sorted
        }
        let (ways, places, towns) = (byTile(ways), byTile(places), byTile(towns))
        return Set(Array(ways.keys) + places.keys + towns.keys).map { tile in
            let bytes = Self.tile(ways[tile] ?? [], places[tile] ?? [], towns[tile] ?? [], in: schema)
            return TileFixture.Entry(14, corner.x + tile.x, corner.y + tile.y, TileFixture.gzip(bytes))
        }
    }

    /// An archive that claims only the tiles that it has.
    package func pmtiles(in schema: Schema, credit: String = "") -> [UInt8] {
        let entries = entries(in: schema)
        var bytes = TileFixture.pmtiles(entries, credit: credit)
        let tiles = entries.map { SIMD2($0.x, $0.y) &- corner }
        let northWest = degrees(at: tiles.reduce(tiles[0], pointwiseMin) &* 4096 &+ 1)
        let southEast = degrees(at: tiles.reduce(tiles[0], pointwiseMax) &* 4096 &+ 4095)
        let edges = [northWest.longitude, southEast.latitude, southEast.longitude, northWest.latitude]
        bytes[102..<118] =
            edges.flatMap { edge in (0..<4).map { UInt8(truncatingIfNeeded: Int(edge * 1e7) >> (8 * $0)) } }[...]
        return bytes
    }

    private static func tile(_ ways: [Item], _ places: [Item], _ towns: [Item], in schema: Schema) -> [UInt8] {
        func features(_ items: [Item], _ tags: ([String: String]) -> [String: String?]) -> [Feature] {
            items.map { item in
                let geometry: Feature.Geometry =
                    item.tags["area"] != nil ? .polygon : item.points.count > 1 ? .line : .point
                return Feature(geometry, [item.points], tags(item.tags).compactMapValues(\.self))
            }
        }
        func flag(_ value: String?) -> String? { value.map { _ in "true" } }
        let named = ways.filter { $0.tags["name"] != nil && $0.tags["area"] == nil }
        let (squares, lines) = (ways.filter { $0.tags["area"] != nil }, ways.filter { $0.tags["area"] == nil })
        switch schema {
        case .shortbread:
            func street(_ tags: [String: String]) -> [String: String?] {
                [
                    "kind": tags["highway"], "bridge": flag(tags["bridge"]), "tunnel": flag(tags["tunnel"]),
                    "foot": tags["foot"] ?? tags["access"],
                ]
            }
            return TileFixture.tile([
                "streets": features(lines, street), "street_polygons": features(squares, street),
                "street_labels": features(named) { ["kind": $0["highway"], "name": $0["name"]] },
                "pois": features(places) { ["amenity": $0["kind"], "name": $0["name"]] },
                "place_labels": features(towns) { $0 },
            ])
        case .openMapTiles:
            func classes(_ tags: [String: String]) -> [String: String?] {
                let highway = tags["highway"]!
                if ["footway", "steps", "pedestrian", "cycleway"].contains(highway) {
                    return ["class": "path", "subclass": highway]
                }
                return ["class": ["residential", "unclassified"].contains(highway) ? "minor" : highway]
            }
            return TileFixture.tile([
                "transportation": features(ways) { tags in
                    let brunnel = ["bridge", "tunnel"].first { tags[$0] != nil }
                    return classes(tags).merging(["brunnel": brunnel, "foot": tags["foot"], "access": tags["access"]]) {
                        $1
                    }
                },
                "transportation_name": features(named) { classes($0).merging(["name:latin": $0["name"]]) { $1 } },
                "poi": features(places) { ["class": $0["kind"], "subclass": $0["kind"], "name:latin": $0["name"]] },
                "place": features(towns) { ["class": $0["kind"], "name:latin": $0["name"]] },
            ])
        case .protomaps:
            return TileFixture.tile([
                "roads": features(lines) { tags in
                    [
                        "kind": ["rail", "ferry"].contains(tags["highway"]) ? tags["highway"] : "minor_road",
                        "kind_detail": tags["highway"], "name": tags["name"], "access": tags["foot"] ?? tags["access"],
                        "is_bridge": flag(tags["bridge"]), "is_tunnel": flag(tags["tunnel"]),
                    ]
                },
                "landuse": features(squares) { ["kind": $0["highway"]] }, "pois": features(places) { $0 },
                "places": features(towns) { ["kind": "locality", "kind_detail": $0["kind"], "name": $0["name"]] },
            ])
        }
    }
}

extension TownFixture {
    /// Two tiles wide. High Street runs from the castle in the west to the museum in the east.
    package static var small: TownFixture {
        var town = TownFixture()
        town.town("town", "Fixton", at: [4000, 2000])
        town.town("suburb", "Eastside", at: [6500, 1000])
        town.way("residential", [[1000, 2000], [7000, 2000]], ["name": "High Street"])
        town.way("residential", [[6000, 2000], [6000, 3500]], ["name": "Mill Lane"])
        town.place("place_of_worship", "St Anne's Church", at: [3000, 2040], zoom: 15)
        town.place("museum", "Mill Museum", at: [6040, 3400], zoom: 15)
        town.place("castle", "Fixton Castle", at: [1000, 1950], zoom: 13)
        town.place("park", "Border Park", at: [4090, 1000], zoom: 15)
        town.place("cafe", "The Copper Kettle", at: [4100, 2030])
        town.place("toilets", nil, at: [5960, 2800])
        town.place("bench", nil, at: [2000, 2020])
        town.place("bus_stop", "High Street", at: [2500, 2010])
        return town
    }
}
