import BritMapModel
import SystemRuntime

/// Builds networks of streets from the ways in a source's tiles, each only as large as the walk that needs it.
/// Every call may block, and so is for a worker.
package final class TileStreets: Sendable {
    private struct Built {
        let tiles: Set<TileAddress>
        /// Those of `tiles` that could not be had.
        let missing: Set<TileAddress>
        let network: StreetNetwork
    }

    /// At the deepest zoom, a square of some 20 km.
    static let mostTiles: Int = 900
    /// How far to either side of a walk streets are read, in metres: at first, and if the walk turns out to be long.
    private static let margins: [Double] = [1200, 4000]

    package let survey: TileSurvey
    /// The town that is open, if the places came from one. One network serves for everything within it.
    private let home: Coordinate?
    /// The latest last. Its lock is held while one is built, so that two workers do not both build it.
    private let built: Locked<[Built]> = Locked([])

    package init(_ survey: TileSurvey, home: Coordinate?) {
        self.survey = survey
        self.home = home
    }

    /// The streets of the open town, for finding one by name. Nil if no town is open.
    package var homeNetwork: StreetNetwork? {
        guard let home else { return nil }
        guard let ground = try? survey.ground(), let middle = Self.tiles(along: [home], margin: 0, in: ground) else {
            return StreetNetwork.none
        }
        return network(of: homeTiles(of: ground), needing: ground.isLocal ? [] : middle, in: ground)
            ?? StreetNetwork.none
    }

    /// For a walk through some stops, in their order. Nil unless the tiles between them can all be had.
    package func network(through stops: [Coordinate]) -> StreetNetwork? {
        guard !stops.isEmpty, let ground = try? survey.ground(mayFetch: true),
            let needed = Self.tiles(along: stops, margin: 0, in: ground)
        else { return nil }
        var found: StreetNetwork?
        var last: Set<TileAddress> = []
        for margin in Self.margins {
            guard let tiles = Self.tiles(along: stops, margin: margin, in: ground), tiles != last else { break }
            // With a bridge out of the way, the best route may run outside what has been read.
            if let found, !Self.mayStray(beyond: Self.margins[0], between: stops, on: found) { break }
            found = network(of: tiles, needing: needed, in: ground)
            last = tiles
        }
        return found
    }

    /// For what lies within half an hour's walk of a position. Nil unless the tile there can be had.
    package func network(around centre: Coordinate, mayFetch: Bool) -> StreetNetwork? {
        guard let ground = try? survey.ground(mayFetch: mayFetch),
            let needed = Self.tiles(along: [centre], margin: 0, in: ground),
            let least = Self.tiles(along: [centre], margin: Self.margins[0], in: ground),
            let wanted = Self.tiles(along: [centre], margin: 2500, in: ground)
        else { return nil }
        return network(of: wanted, orAtLeast: least, needing: needed, in: ground)
    }

    private static func mayStray(beyond margin: Double, between stops: [Coordinate], on network: StreetNetwork) -> Bool
    {
        zip(stops, stops.dropFirst()).contains { from, to in
            guard network.reaches(from), network.reaches(to) else { return false }
            // Any route that leaves the margin is at least as long as the two sides of this triangle.
            let crow = from.distance(to: to)
            return network.metres(from: from, to: [to])[0] ?? .infinity
                > (crow * crow + 4 * margin * margin).squareRoot()
        }
    }

    /// Nil if there are too many, or if the source's tiles are too coarse to have footpaths.
    private static func tiles(along stops: [Coordinate], margin: Double, in ground: GroundSource) -> Set<TileAddress>? {
        guard let zoom = ground.surveyZoom, zoom >= TileSurvey.fullZoom else { return nil }
        var tiles: Set<TileAddress> = []
        for (from, to) in zip(stops.prefix(1) + stops, stops) {
            let area = MapRect(around: [from, to], margin: margin)
            guard let more = ground.tiles(in: area, at: zoom, limit: mostTiles) else { return nil }
            tiles.formUnion(more)
        }
        return tiles.count <= mostTiles ? tiles : nil
    }

    private func homeTiles(of ground: GroundSource) -> Set<TileAddress> {
        home.map { Set(TownArea(of: ground, around: $0).tiles(of: ground)) } ?? []
    }

    private func network(
        of wanted: Set<TileAddress>, orAtLeast least: Set<TileAddress>? = nil, needing needed: Set<TileAddress>,
        in ground: GroundSource
    ) -> StreetNetwork? {
        let least = least ?? wanted
        guard !least.isEmpty, ground.surveyZoom ?? 0 >= TileSurvey.fullZoom else { return nil }
        func lacks(_ tiles: Set<TileAddress>) -> Int { ground.read(Array(tiles)) { _, _ in }.problems.count }
        return built.withLock { built in
            if let index = built.lastIndex(where: { $0.tiles.isSuperset(of: least) }) {
                let known = built.remove(at: index)
                // More tiles may have been looked at since.
                if known.missing.isEmpty || lacks(known.missing) == known.missing.count {
                    built.append(known)
                    return known.missing.isDisjoint(with: needed) ? known.network : nil
                }
            }
            guard ground.isLocal || lacks(needed) == 0 else { return nil }
            // Of a source on a server, no more is fetched than the walk needs.
            let town = ground.isLocal ? homeTiles(of: ground) : []
            let new = Self.build(town.isSuperset(of: least) ? town : wanted, in: ground)
            built = built.suffix(2) + [new]
            return new.missing.isDisjoint(with: needed) ? new.network : nil
        }
    }

    private static func build(_ tiles: Set<TileAddress>, in ground: GroundSource) -> Built {
        // In order, so that the same tiles always give the same routes.
        let reading = ground.read(tiles.sorted { ($0.y, $0.x) < ($1.y, $1.x) }) { try TileWayReader.read($0, at: $1) }
        var traced = TracedWays()
        for ways in reading.values { traced.append(ways) }
        return Built(
            tiles: tiles, missing: Set(reading.problems.map(\.address)), network: traced.network())
    }
}
