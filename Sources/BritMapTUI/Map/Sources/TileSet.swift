import BritMapModel
import ImageLoader

/// Somewhere that tiles are kept, once it has been opened.
protocol TileSet: Sendable {
    var info: TileSetInfo { get }
    var compression: TileCompression { get }

    /// A tile as it is stored, or nil if there is none.
    func bytes(of address: TileAddress) async throws -> [UInt8]?

    /// One of its deepest tiles that has much in it, if that can be found without reading them all.
    var busyTile: TileAddress? { get }

    /// Is told of a tile that could not be read, so that no cache keeps it.
    func discard(_ address: TileAddress)
}

extension TileSet {
    var compression: TileCompression { .gzipOrNone }
    var busyTile: TileAddress? { nil }

    func discard(_ address: TileAddress) {}
}

/// Tiles that each have a URL or a file of their own.
struct TemplateTileSet: TileSet {
    let template: TileTemplate
    let info: TileSetInfo
    let pipeline: ImagePipeline

    func bytes(of address: TileAddress) async throws -> [UInt8]? {
        do {
            return try await pipeline.bytes(
                at: template.url(for: address), upTo: TileLimits.stored, isPicture: info.format == .raster)
        } catch let error as ImageError where error.statusCode == 204 && info.format == .vector && info.zooms != nil {
            return []
        }
    }

    func discard(_ address: TileAddress) { pipeline.remove(template.url(for: address)) }
}
