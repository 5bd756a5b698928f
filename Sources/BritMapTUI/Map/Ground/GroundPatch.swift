import BritMapModel

/// The part of a view that one set of features shows.
struct GroundPatch {
    let features: GroundFeatures
    let view: GroundView
    /// Whether only the city walls are wanted, over another source's ground.
    let isDefencesOnly: Bool
    private(set) var squares: [PlacedTile]

    /// Each square has the features of its tile, or else the sketch's. Those with a bitmap are left out.
    static func patches(of scene: MapScene) throws -> [GroundPatch] {
        var patches: [GroundPatch] = []
        func add(_ features: GroundFeatures, at square: PlacedTile, isDefencesOnly: Bool = false) {
            let view = GroundView(of: square)
            let index = patches.firstIndex {
                $0.features === features && $0.view == view && $0.isDefencesOnly == isDefencesOnly
            }
            if let index { return patches[index].squares.append(square) }
            patches.append(
                GroundPatch(features: features, view: view, isDefencesOnly: isDefencesOnly, squares: [square]))
        }
        for tile in scene.tiles {
            guard case .features(let features) = tile.ground else { continue }
            add(features, at: tile.placed)
            if let york = try york(at: tile.placed.address, in: scene.overlay.year) {
                add(york, at: tile.placed, isDefencesOnly: true)
            }
        }
        for square in scene.bareSquares {
            if let streets = scene.overlay.streets, streets.covers(square.address) {
                add(streets, at: square)
            } else if let york = try york(at: square.address, in: scene.overlay.year) {
                add(york, at: square)
            }
        }
        return patches
    }

    /// The sketch, if it shows anything of this square. A map of anywhere else doesn't wait for it to be parsed.
    static func york(at square: TileAddress, in year: Int? = nil) throws -> GroundFeatures? {
        let yorkshire = TileAddress(zoom: 7, x: 63, y: 41)
        guard square.region(in: yorkshire) != nil else { return nil }
        let york = try GroundFeatures.york(in: year)
        return york.covers(square) ? york : nil
    }

    /// The edge of its features, in the pixels of the view.
    var frame: MapRect { view.pixels(features.frame) }

    func contains(_ point: MapPoint) -> Bool { squares.contains { $0.frame.contains(point) } }
}
