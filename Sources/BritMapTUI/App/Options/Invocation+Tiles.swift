import BritMapMap
import BritMapModel
import ImageLoader
import SystemRuntime

extension Invocation {
    /// The sources of the map's ground, best first. There are none for `--tiles none`.
    var tileSources: [TileSource] {
        get throws(Failure) {
            let isOverruled = has(.tiles) && origins[Option.tiles.flag] == nil
            if !isOverruled, let archive = try archiveSource { return [archive] }
            guard let text = text(.tiles) else {
                if has(.tilesCredit) { throw .usage("--tiles-credit is for the tiles given with --tiles") }
                return TileSource.openStreetMap
            }
            do { return text == "none" ? [] : [try TileSource(text, credit: self.text(.tilesCredit))] } catch {
                throw .usage("--tiles: \(error)")
            }
        }
    }

    /// The archive of tiles that is among the sources of places.
    var archiveSource: TileSource? {
        get throws(Failure) {
            guard let archivePath else { return nil }
            guard sources.allSatisfy({ $0 == archivePath || !TileSource.isArchive(path: $0) }) else {
                throw .usage("only one archive of tiles can be open at a time")
            }
            do { return try TileSource(archivePath, credit: text(.tilesCredit)) } catch { throw Failure("\(error)") }
        }
    }
}

extension TileSource {
    /// What an archive on this machine holds, so that a damaged one is reported at once. Nil for any other source.
    func inspect(with pipeline: ImagePipeline) throws(Failure) -> TileSetInfo? {
        guard isLocalDocument else { return nil }
        do { return try blocking { try await open(with: pipeline).info } } catch {
            throw Failure("cannot open \(name): \(error)")
        }
    }
}
