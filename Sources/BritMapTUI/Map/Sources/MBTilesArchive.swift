import BritMapModel
import FoundationEssentials

/// An MBTiles file: an SQLite database whose `tiles` may be a table or a view.
struct MBTilesArchive: TileSet {
    static let magic: [UInt8] = Array("SQLite format 3\0".utf8)

    private(set) var info: TileSetInfo
    private let database: Database

    init(file: URL) throws {
        let database = try Database(file: file, largestValue: TileLimits.stored)
        self.database = database
        let tables = try database.value(
            "SELECT group_concat(lower(name), ' ') FROM sqlite_master WHERE lower(name) IN ('tiles', 'metadata')")
        let names = String(decoding: tables ?? [], as: UTF8.self).split(separator: " ")
        guard names.contains("tiles") else { throw TileError("it is a database with no table of tiles") }
        var metadata: [String: String] = [:]
        for key in ["format", "attribution", "minzoom", "maxzoom", "bounds"] where names.contains("metadata") {
            metadata[key] = try database.value("SELECT value FROM metadata WHERE name = '\(key)'")
                .map { String(decoding: $0, as: UTF8.self) }
        }
        info = TileSetInfo { metadata[$0] }
        if info.zooms == nil {
            // Asking after each zoom uses the index even through a view, where max() would read every row.
            let zooms = try (0...MapViewport.zoomRange.upperBound).filter {
                try database.value("SELECT 1 FROM tiles WHERE zoom_level = \($0) LIMIT 1") != nil
            }
            if let first = zooms.first, let last = zooms.last { info.zooms = first...last }
        }
        guard let sample = try database.value("SELECT tile_data FROM tiles LIMIT 1") else {
            throw TileError("it has no tiles")
        }
        if info.format == nil { info.format = TileSetInfo.Format(of: sample) }
    }

    var busyTile: TileAddress? {
        guard let zoom = info.zooms?.upperBound else { return nil }
        let some =
            "SELECT tile_column x, tile_row y, length(tile_data) size FROM tiles WHERE zoom_level = \(zoom) LIMIT 500"
        let found = try? database.value("SELECT x || ' ' || y FROM (\(some)) ORDER BY size DESC LIMIT 1")
        let numbers = String(decoding: found ?? [], as: UTF8.self).split(separator: " ").compactMap { Int32($0) }
        guard numbers.count == 2 else { return nil }
        return TileAddress(zoom: zoom, x: Int(numbers[0]), y: 1 << zoom - 1 - Int(numbers[1]))
    }

    func bytes(of address: TileAddress) throws -> [UInt8]? {
        let rowFromSouth = 1 << address.zoom - 1 - address.y
        return try database.value(
            "SELECT tile_data FROM tiles WHERE zoom_level = \(address.zoom) AND tile_column = \(address.x) "
                + "AND tile_row = \(rowFromSouth)")
    }
}
