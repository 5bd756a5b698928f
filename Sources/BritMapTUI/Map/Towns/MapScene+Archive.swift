import BritMapModel
import SystemRuntime

extension MapScene {
    /// Lays the ground from an archive on this computer, for a map that is painted once. It blocks. Wherever the
    /// archive has nothing, or is damaged, the sketch or the grid shows.
    package mutating func layGround(from archive: TileSurvey?) {
        guard let source = try? archive?.ground(), source.isLocal else { return }
        let found = try? blocking { [viewport] in
            var found: [Tile] = []
            for square in viewport.tiles() {
                for address in source.candidates(for: square.address) {
                    var ground = found.first { $0.address == address }?.ground ?? source.cached(address)
                    if ground == nil { ground = try? await source.load(address) }
                    guard let ground else { continue }
                    found.append(Tile(placed: square, ground: ground, address: address))
                    break
                }
            }
            return found
        }
        tiles = found ?? []
        attribution = tiles.isEmpty ? nil : source.credit(for: tiles.map(\.ground))
    }
}
