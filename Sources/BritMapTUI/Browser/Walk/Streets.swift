import BritMapMap
import BritMapModel
import CYorkData

/// Where the streets to walk on come from: York's or the user's own, and the map's tiles wherever those do not reach.
///
/// Networks are read when first asked for, so the UI thread must leave them to a worker.
package struct Streets: Sendable {
    /// They serve for any places in York, the user's own too.
    package static let york: Streets = Streets()

    private static let yorkNetwork: StreetNetwork = {
        let file = york_streets()
        let bytes = Array(UnsafeBufferPointer(start: file.bytes, count: file.count))
        return StreetNetwork(ways: (try? StreetsReader.read(bytes, name: "York"))?.ways ?? [])
    }()

    private var given: StreetNetwork?
    /// What the map draws where it has no tiles. York's streets are part of its sketch already.
    private(set) var sheet: GroundFeatures?
    package var tiles: TileStreets?

    private init() {}

    package init(ways: [Way], name: String) {
        given = StreetNetwork(ways: ways)
        sheet = .sheet(of: ways, named: name)
    }

    /// Whether `network` is York's for want of any other, and so may have nothing to do with the open places.
    package var areYorks: Bool { network === Self.yorkNetwork }

    /// The streets in which to look for a name.
    package var network: StreetNetwork { given ?? tiles?.homeNetwork ?? Self.yorkNetwork }

    /// For routes between some stops. It may fetch tiles, so it is for walks that the user has asked for.
    package func network(through stops: [Coordinate]) -> StreetNetwork {
        choose(for: stops) { $0.network(through: stops) }
    }

    /// For the distances to what is round a position. Fetching tiles tells their server where that is, so they are
    /// fetched only for what the user has asked for.
    package func network(around centre: Coordinate, mayFetch: Bool = false) -> StreetNetwork {
        choose(for: [centre]) { $0.network(around: centre, mayFetch: mayFetch) }
    }

    private func choose(for positions: [Coordinate], tiled: (TileStreets) -> StreetNetwork?) -> StreetNetwork {
        let own = given ?? Self.yorkNetwork
        let reached = positions.count(where: own.reaches)
        guard reached < positions.count, let other = tiles.flatMap(tiled) else { return own }
        return positions.count(where: other.reaches) > reached ? other : own
    }
}

extension Streets {
    package func network(for walk: Walk) -> StreetNetwork { network(through: walk.stops.map(\.coordinate)) }
}
