import BritMapModel
import FoundationEssentials
import ImageLoader

/// Where the user has said that tiles are. Nothing is read until it is opened.
package struct TileSource: Hashable, Sendable {
    private enum Location: Hashable {
        case template(TileTemplate)
        /// An archive or TileJSON: only its first bytes can tell.
        case document(URL)
    }

    /// What to call it in a message.
    package let name: String
    /// What is known without opening it. It wins over what the source says of itself.
    package private(set) var known: TileSetInfo = TileSetInfo()
    private let location: Location

    /// The sources that are used unless one is given, best first.
    package static let openStreetMap: [TileSource] = [
        TileSource(
            name: "OpenStreetMap's vector tiles", template: .openStreetMapVector,
            known: TileSetInfo(format: .vector, credit: TileSchema.openStreetMapCredit, zooms: 0...14)),
        TileSource(
            name: "OpenStreetMap's raster tiles", template: .openStreetMap,
            known: TileSetInfo(format: .raster, credit: TileSchema.openStreetMapCredit, zooms: 0...19)),
    ]

    private init(name: String, template: TileTemplate, known: TileSetInfo) {
        self.name = name
        self.known = known
        location = .template(template)
    }

    /// Takes a template, a folder of tiles, or the path or URL of an archive or of TileJSON.
    package init(_ given: String, credit: String? = nil) throws(TileError) {
        // Web maps mark an archive's address this way.
        let text = String(given.trimmingPrefix("pmtiles://"))
        var isFolder = false
        let exists = FileManager.default.fileExists(atPath: text, isDirectory: &isFolder)
        if exists, let refusal = OpenStreetMapExtract.refusal(ofFile: text) { throw TileError(refusal) }
        if isFolder || (text.contains("{") && !exists) {
            let template: TileTemplate
            do { template = try TileTemplate(isFolder ? Self.template(forFolder: text) : text) } catch {
                throw TileError(error.description)
            }
            location = .template(template)
            known = Self.guess(from: template)
            let folder = String(text.prefix { $0 != "{" }).hidingSecrets
            name = template.host.map { "tiles from \($0)" } ?? "the tiles in \(folder)".mapLabel
        } else {
            let url = try Self.url(of: text, exists: exists)
            location = .document(url)
            let isNamedByFile = url.isFileURL || url.pathExtension == "pmtiles"
            name = (isNamedByFile ? url.lastPathComponent : "tiles from \(url.host() ?? "")").mapLabel
        }
        if let credit { known.credit = credit.mapLabel }
    }

    /// Whether a file that was given as a source of places is an archive of tiles.
    package static func isArchive(path: String) -> Bool {
        var isFolder = false
        guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder), !isFolder else { return false }
        return ["pmtiles", "mbtiles"].contains(URL(filePath: path).pathExtension.lowercased())
    }

    /// Whether it is one file on this machine, so that opening it takes no time.
    package var isLocalDocument: Bool {
        if case .document(let url) = location { url.isFileURL } else { false }
    }

    /// Throws an `ImageError` if it cannot be fetched, and a `TileError` if it cannot be read.
    package func open(with pipeline: ImagePipeline) async throws -> GroundSource {
        switch location {
        case .template(let template):
            let tiles = TemplateTileSet(template: template, info: known, pipeline: pipeline)
            return GroundSource(tiles, name: name, credit: known.credit, host: template.host, pipeline: pipeline)
        case .document(let url):
            let tiles = try await Self.open(url, with: pipeline)
            let host = (tiles as? TemplateTileSet)?.template.host ?? url.host()
            return GroundSource(
                tiles, name: name, credit: known.credit ?? tiles.info.credit, host: host, pipeline: pipeline)
        }
    }

    private static func open(_ url: URL, with pipeline: ImagePipeline) async throws -> any TileSet {
        if url.pathExtension == "json" { return try await openTileJSON(url, with: pipeline) }
        let file = try await RangedFile(url, openingLength: PMTilesHeader.openingLength, pipeline: pipeline)
        if file.opening.starts(with: PMTilesHeader.magic) { return try await PMTilesArchive(file, pipeline: pipeline) }
        if file.opening.starts(with: MBTilesArchive.magic) {
            guard url.isFileURL else { throw TileError("MBTiles can be read only from a file; download it first") }
            return try MBTilesArchive(file: url)
        }
        if file.opening.prefix(64).contains(UInt8(ascii: "{")), url.pathExtension != "pmtiles" {
            return try await openTileJSON(url, with: pipeline)
        }
        if file.opening.starts(with: "PM".utf8) {
            throw TileError("it is an old PMTiles archive; only version 3 is read")
        }
        throw TileError(file.opening.isEmpty ? "it is empty" : "it is not PMTiles, MBTiles or TileJSON")
    }

    private static func openTileJSON(_ url: URL, with pipeline: ImagePipeline) async throws -> any TileSet {
        let bytes = try await pipeline.bytes(at: url, upTo: TileLimits.stored)
        do {
            var info = try TileSetInfo(json: bytes)
            guard let text = info.template else { throw TileError("it is not TileJSON: it has no list of \"tiles\"") }
            let template = try TileTemplate(text, relativeTo: url)
            let guess = guess(from: template)
            info.format = info.format ?? guess.format
            info.credit = info.credit ?? guess.credit
            return TemplateTileSet(template: template, info: info, pipeline: pipeline)
        } catch {
            if !url.isFileURL { pipeline.remove(url) }
            throw TileError("\(error)")
        }
    }

    private static func guess(from template: TileTemplate) -> TileSetInfo {
        TileSetInfo(
            format: TileSetInfo.Format(named: template.url(for: TileAddress(zoom: 0, x: 0, y: 0)).pathExtension),
            credit: template.isOpenStreetMap ? TileSchema.openStreetMapCredit : nil)
    }

    private static func url(of text: String, exists: Bool) throws(TileError) -> URL {
        if exists { return URL(filePath: text, directoryHint: .notDirectory).absoluteURL }
        guard text.contains("://") else {
            throw TileError(
                "there is no file or folder \(text.debugDescription), and a template has {z}, {x} and {y} in it")
        }
        guard let url = URL(string: text), ["http", "https", "file"].contains(url.scheme?.lowercased()),
            url.isFileURL || url.host()?.isEmpty == false
        else { throw TileError("\(text.debugDescription) is not an http, https or file URL, or a path") }
        return url
    }

    /// Names a folder's tiles after the first that it finds there.
    private static func template(forFolder folder: String) -> String {
        func numbered(in path: String) -> String? {
            let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
            guard let first = names.filter({ $0.first?.isNumber == true }).min() else { return nil }
            return path + "/" + first
        }
        let sample = numbered(in: folder).flatMap(numbered).flatMap(numbered)
        let name = sample?.split(separator: "/").last ?? "0.png"
        return folder + "/{z}/{x}/{y}" + name.drop(while: \.isNumber)
    }
}
