import BritMapModel
import SystemRuntime

/// The part of a source's tiles that is opened as a town.
package struct TownArea: Sendable {
    /// An archive with no side longer than this many metres is of one town, and is read whole.
    private static let widestTown: Double = 13_000
    /// Of a larger one, this much is read in each direction.
    private static let radius: Double = 4000
    /// A settlement is looked for at the deepest zoom at which the archive has no more tiles than this.
    private static let mostTilesSearched: Int = 150

    package let centre: Coordinate
    /// Whether the source has nothing beyond it.
    package let isWhole: Bool
    let frame: MapRect

    /// With no `centre`, the middle of a town's archive, or else the largest settlement in it.
    package init(of ground: GroundSource, around centre: Coordinate?) {
        if let bounds = ground.info.bounds, let middle = ground.info.middle,
            max(bounds.width, bounds.height) * Mercator.metresPerUnit(at: middle) <= Self.widestTown
        {
            self.centre = middle
            isWhole = true
            frame = bounds
        } else {
            let chosen = centre ?? Self.settlements(in: ground, limit: 16).first?.position ?? ground.busySpot
            self.centre = chosen ?? ground.info.middle ?? Coordinate(latitude: 0, longitude: 0)
            isWhole = false
            frame = MapRect(around: [self.centre], margin: Self.radius)
        }
    }

    /// The cities, towns and villages of this name that can be found without reading much, largest first.
    package static func settlements(named name: String, in ground: GroundSource) -> [Settlement] {
        let wanted = Folding.fold(name)
        var found: [Settlement] = []
        for settlement in settlements(in: ground, limit: mostTilesSearched)
        where Folding.fold(settlement.name) == wanted {
            // A label near the edge of a tile is in the next one too.
            if found.allSatisfy({ $0.position.distance(to: settlement.position) > radius }) { found.append(settlement) }
        }
        return found
    }

    private static func settlements(in ground: GroundSource, limit: Int) -> [Settlement] {
        guard let deepest = ground.surveyZoom else { return [] }
        let bounds = ground.info.bounds ?? MapRect(x: 0, y: 0, width: 1, height: 1)
        let shallowest = ground.info.zooms?.lowerBound ?? 0
        let zooms = stride(from: max(shallowest, min(deepest, 12)), through: shallowest, by: -1)
        let tiles = zooms.lazy.compactMap { ground.tiles(in: bounds, at: $0, limit: limit) }.first ?? []
        return ground.read(tiles, with: TilePlaceReader.settlements).values.joined()
            .filter { !$0.isDistrict && ground.info.covers($0.position) }
            .sorted { ($0.reach, $0.population) > ($1.reach, $1.population) }
    }

    /// The tiles that hold its streets and places.
    func tiles(of ground: GroundSource) -> [TileAddress] {
        ground.surveyZoom.flatMap { ground.tiles(in: frame, at: $0, limit: TileStreets.mostTiles) } ?? []
    }
}
