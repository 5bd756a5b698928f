import BritMapModel
import SystemRuntime

/// The name and the places of a town, as its vector tiles have them.
package struct TileTown: Sendable {
    private struct Contents: Sendable {
        var places: [TilePlace]
        var settlements: [Settlement]
        var ways: TracedWays
    }

    /// Labels of one name within so many metres are of one sight: a large park has one in each of its tiles.
    private static let sameSight: Double = 600
    /// Two benches' lengths. Further apart, amenities of one name are two branches, or two toilets.
    private static let sameAmenity: Double = 12
    /// A mere attraction within so many metres of a better known castle, palace or zoo is a part of it.
    private static let grounds: Double = 150
    /// A city has hundreds of small churches and gardens, which would hide its sights on the map.
    private static let mostSights: Int = 150

    /// Nil if no settlement is near.
    package let name: String?
    /// Best known first.
    package private(set) var sights: [Place] = []
    /// The lesser sights, and then cafés, toilets and the like, from the middle of the town outwards.
    package private(set) var others: [Place] = []
    /// What could not be read, for a source whose every tile should be to hand.
    package let warning: String?

    package init(_ area: TownArea, in ground: GroundSource) {
        let reading = ground.read(area.tiles(of: ground)) { tile, address in
            Contents(
                places: try TilePlaceReader.places(in: tile, at: address),
                settlements: try TilePlaceReader.settlements(in: tile, at: address),
                ways: try TileWayReader.read(tile, at: address, forRoutes: false))
        }
        warning = reading.problems.first.map { address, reason in
            let count = reading.problems.count
            return "tile \(address) cannot be read\(count > 1 ? ", nor can \(count - 1) more" : ""): \(reason)"
        }
        let settlements = reading.values.flatMap(\.settlements)
        let town = Self.town(at: area.centre, among: settlements + Self.widerSettlements(round: area, in: ground))
        name = town?.name

        let scale = Mercator.metresPerUnit(at: area.centre)
        let heart = Mercator.project(area.isWhole ? town?.position ?? area.centre : area.centre)
        let districts = settlements.map {
            TilePlace(
                name: $0.name, kind: Amenity.district, word: Amenity.district, point: Mercator.project($0.position))
        }
        let all = reading.values.flatMap(\.places) + districts
        let keys = all.map { ($0.sight == nil ? .infinity : $0.obscurity, $0.point.distance(to: heart)) }
        let places = Self.eachOnce(all.indices.sorted { keys[$0] < keys[$1] }.map { all[$0] }, scale: scale)

        var ways = TracedWays()
        for contents in reading.values { ways.append(contents.ways) }
        var estates: [MapPoint] = []
        var identifiers = Identifiers()
        for (found, street) in zip(places, ways.streetNames(near: places.map(\.point))) {
            let isLesser = found.sight != nil && found.word == "attraction" && found.sight?.name != "abbey"
            let isPart = isLesser && estates.contains { $0.distance(to: found.point) * scale < Self.grounds }
            var place = Self.place(found, near: street)
            place.id = identifiers.claim(place.id)
            if found.sight == nil || isPart || sights.count == Self.mostSights {
                others.append(place)
            } else {
                sights.append(place)
            }
            if !isPart, ["castle", "palace", "zoo"].contains(found.kind) { estates.append(found.point) }
        }
    }

    /// The settlement that a position is most plainly in, allowing for its size.
    private static func town(at centre: Coordinate, among settlements: [Settlement]) -> Settlement? {
        // Without the kilometre, any suburb whose label lay at the very centre would beat its city.
        func remoteness(_ settlement: Settlement) -> Double {
            (settlement.position.distance(to: centre) + 1000) / settlement.reach
        }
        return settlements.filter { remoteness($0) < 4 }.min { remoteness($0) < remoteness($1) }
    }

    /// A city's label may lie outside an archive of one of its quarters, but is in that archive's coarser tiles.
    private static func widerSettlements(round area: TownArea, in ground: GroundSource) -> [Settlement] {
        guard let zooms = ground.info.zooms, ground.surveyZoom != nil else { return [] }
        let tiles = ground.tiles(in: area.frame, at: 10.clamped(zooms.lowerBound, zooms.upperBound), limit: 9) ?? []
        return Array(ground.read(tiles, with: TilePlaceReader.settlements).values.joined())
    }

    /// Keeps the first of each place's labels.
    private static func eachOnce(_ places: [TilePlace], scale: Double) -> [TilePlace] {
        var kept: [TilePlace] = []
        var namesakes: [String: [Int]] = [:]
        for place in places {
            // A scribble of one name could hold any number, and real copies are close together in this order.
            let isCopy = namesakes[place.name, default: []].suffix(200).contains { index in
                let other = kept[index]
                let metres = other.point.distance(to: place.point) * scale
                let isOneFeature = place.number != nil && place.number == other.number && place.kind == other.kind
                let areSights = place.sight != nil && other.sight != nil
                if areSights, place.kind == "station", other.kind != "station" { return false }
                // A castle's ticket office has the castle's name.
                let isOffice = other.sight != nil && place.kind == Amenity.other
                if areSights || isOneFeature || isOffice { return metres < sameSight }
                return metres < sameAmenity && (place.kind == other.kind || other.sight != nil)
            }
            guard !isCopy else { continue }
            namesakes[place.name, default: []].append(kept.count)
            kept.append(place)
        }
        return kept
    }

    private static func place(_ found: TilePlace, near street: String?) -> Place {
        let exact = Mercator.unproject(found.point)
        let position = Coordinate(
            latitude: (exact.latitude * 1e6).rounded() / 1e6, longitude: (exact.longitude * 1e6).rounded() / 1e6)
        // With the position in its id, a star never passes to a namesake in another town of the same archive.
        let id = "\(Identifiers.slug(found.name))@\(position.latitude.fixed(4)),\(position.longitude.fixed(4))"
        var place = Place(id: id, name: found.name, kind: found.kind, coordinate: position)
        place.address = street.map { "near " + $0 }
        place.visit = found.sight?.visit
        let word = found.word.replacing("_", with: " ").mapLabel
        if found.sight == nil, word != found.kind { place.summary = word.capitalisedFirst }
        return place
    }
}
