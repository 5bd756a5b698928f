import BritMapModel
import Glibc
import SystemRuntime

/// A point of interest in a tile.
struct TilePlace: Sendable {
    var name: String
    var kind: String
    /// OpenStreetMap's own word for it.
    var word: String
    /// Nil for an amenity.
    var sight: SightKind?
    /// On Mercator's unit square.
    var point: MapPoint
    /// The lower, the better known. One step is about one zoom of a map.
    var obscurity: Double = 0
    /// The feature's number, which it keeps in every tile that holds it, if its writer gave it one.
    var number: UInt64?
}

/// A city, a town or a part of one, as a tile labels it.
package struct Settlement: Sendable {
    package let name: String
    package let position: Coordinate
    /// How many metres from its label one is usually still in it.
    let reach: Double
    let population: Double

    var isDistrict: Bool { reach < 1000 }
}

/// Finds the sights, amenities and settlements in a vector tile.
enum TilePlaceReader {
    /// The busiest real tiles have a tenth as many.
    private static let mostPlaces: Int = 100_000

    /// These have names, but nobody goes to them. A bus stop's is that of the street or the sight beside it.
    private static let ignored: Set<String> = Set(
        ("administrative political place residential commercial retail industrial construction brownfield greenfield "
            + "protected_area bus_stop bus platform stop stop_position entrance subway_entrance parking_entrance "
            + "bicycle_parking motorcycle_parking car_sharing bicycle_rental charging_station post_box recycling tree "
            + "bench gate barrier bollard crossing junction traffic_signals signal switch pedestrian footway steps "
            + "service board guidepost map information vacant railway yes other pitch grass water")
            .split(separator: " ").map(String.init))

    private static let reaches: [GroundName.Kind: Double] = [
        .city: 12_000, .town: 4000, .village: 1200, .district: 700, .neighbourhood: 300,
    ]

    static func places(in tile: VectorTile, at address: TileAddress) throws(TileError) -> [TilePlace] {
        var places: [TilePlace] = []
        try forEachFeature(of: .sights, in: tile) { feature, layer throws(TileError) in
            guard var place = place(feature, in: layer), let point = try middle(of: feature, in: layer) else { return }
            guard places.count < mostPlaces else { throw TileError("it has too many places") }
            place.point = address.frame.point(at: point)
            places.append(place)
        }
        return places
    }

    static func settlements(in tile: VectorTile, at address: TileAddress) throws(TileError) -> [Settlement] {
        var settlements: [Settlement] = []
        try forEachFeature(of: .settlements, in: tile) { feature, layer throws(TileError) in
            guard let reach = layer.lookUp(feature, in: FeatureClasses.settlements).flatMap({ reaches[$0] }),
                let name = layer.name(of: feature), !name.isEmpty, let point = try middle(of: feature, in: layer),
                settlements.count < mostPlaces
            else { return }
            // OpenMapTiles gives no population, but ranks the largest first.
            let population = layer.number("population", of: feature) ?? -(layer.number("rank", of: feature) ?? 100)
            let position = Mercator.unproject(address.frame.point(at: point))
            settlements.append(Settlement(name: name, position: position, reach: reach, population: population))
        }
        return settlements
    }

    private static func forEachFeature(
        of role: TileSchema.Role, in tile: VectorTile,
        _ body: (VectorTile.Feature, SchemaLayer) throws(TileError) -> Void
    ) throws(TileError) {
        let schema: TileSchema = .recognise(layers: tile.layers.map(\.name))
        for (name, message) in tile.layers where schema.roles[name] == role {
            let layer = try SchemaLayer(message, in: schema)
            try layer.forEachFeature { feature throws(TileError) in try body(feature, layer) }
        }
    }

    /// All but its position. Nil if it is of no use to a visitor.
    private static func place(_ feature: VectorTile.Feature, in layer: SchemaLayer) -> TilePlace? {
        let classes = layer.classes(of: feature).filter { !$0.isEmpty }
        let name = layer.name(of: feature).flatMap { $0.isEmpty ? nil : $0 }
        let sight = classes.lazy.compactMap(SightKind.named).first
        // OpenMapTiles files bookshops under libraries.
        let words = classes.filter { $0 != "library" || classes.first != "books" }
        let amenity = words.lazy.compactMap(Amenity.kind).first
        let word = words.first { Amenity.kind(named: $0) != nil } ?? classes.first { $0 != "yes" } ?? ""
        var place = TilePlace(name: name ?? "", kind: amenity ?? Amenity.other, word: word, point: MapPoint(x: 0, y: 0))
        place.number = feature.id == 0 ? nil : feature.id
        guard let name else {
            guard let amenity, Amenity.namelessKinds.contains(amenity) else { return nil }
            place.name = amenity.capitalisedFirst
            return place
        }
        guard let sight, amenity == nil else {
            return amenity != nil || !(word.isEmpty || classes.contains(where: ignored.contains)) ? place : nil
        }
        let kind = sight.refined(by: name)
        place.sight = kind
        place.kind = kind.name
        place.obscurity = min(kind.obscurity, sight.obscurity) + obscurity(of: feature, in: layer)
        return place
    }

    /// Protomaps shows the famous from further out. Failing that, they are named in more languages. OpenMapTiles'
    /// rank only orders neighbours, so it only breaks ties.
    private static func obscurity(of feature: VectorTile.Feature, in layer: SchemaLayer) -> Double {
        func stated(_ key: String) -> Double? {
            layer.number(key, of: feature).flatMap { (0...999).contains($0) ? $0 : nil }
        }
        let renown = min(2, log2(1 + Double(layer.translations(of: feature))) / 2)
        return (stated("min_zoom") ?? 15) - renown + (stated("rank") ?? 0) / 10_000
    }

    /// In fractions of the tile's side. Some tiles give a place's outline in place of a point.
    private static func middle(of feature: VectorTile.Feature, in layer: SchemaLayer) throws(TileError) -> MapPoint? {
        var middle: MapPoint?
        try feature.forEachPart(extent: layer.extent) { points in
            middle = middle ?? MapRect(around: points.map { MapPoint(x: Double($0.x), y: Double($0.y)) })?.centre
        }
        return middle.flatMap { max(abs($0.x), abs($0.y)) <= 3 ? $0 : nil }
    }
}
