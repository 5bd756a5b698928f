import BritMapModel
import ImageLoader
import SystemRuntime

/// A PMTiles 3 archive. Opening it reads the header, the root directory and the metadata, however large it is.
struct PMTilesArchive: TileSet {
    /// The specification allows for one level of leaves, and a damaged directory could lead round in a circle.
    private static let deepestDirectory: Int = 4

    let info: TileSetInfo
    private let file: RangedFile
    private let header: PMTilesHeader
    private let root: PMTilesDirectory
    private let pipeline: ImagePipeline

    init(_ file: RangedFile, pipeline: ImagePipeline) async throws {
        self.file = file
        self.pipeline = pipeline
        let header = try PMTilesHeader(file.opening)
        self.header = header
        guard header.end <= file.length ?? .max else {
            throw TileError("it is cut short: \(ByteCount(file.length ?? 0)) of \(ByteCount(header.end)) are there")
        }
        root = try PMTilesDirectory(header.directoryCompression.inflate(await Self.read(header.root, of: file)))
        var info = header.info
        // Only the credit comes from the metadata, so the tiles are still of use if that is too large or is damaged.
        if !header.metadata.isEmpty, header.metadata.count <= TileLimits.stored.bytes {
            let metadata = try await Self.read(header.metadata, of: file)
            info.credit = (try? TileSetInfo(json: header.directoryCompression.inflate(metadata)))?.credit
        }
        self.info = info
    }

    var compression: TileCompression { header.tileCompression }
    var busyTile: TileAddress? { root.busyTile.flatMap(PMTilesDirectory.address) }

    func bytes(of address: TileAddress) async throws -> [UInt8]? {
        let number = PMTilesDirectory.number(of: address)
        var directory = root
        for _ in 0..<Self.deepestDirectory {
            switch directory.target(for: number) {
            case nil: return nil
            case .tile(let range): return try await Self.read(Self.place(range, in: header.tiles), of: file)
            case .leaf(let range): directory = try await leaf(at: Self.place(range, in: header.leaves))
            }
        }
        throw TileError("its directories lead round in a circle")
    }

    private func leaf(at range: Range<Int>) async throws -> PMTilesDirectory {
        let name = "\(file.name) directory \(range)"
        if let kept = pipeline.value(named: name) as? PMTilesDirectory { return kept }
        let leaf = try PMTilesDirectory(header.directoryCompression.inflate(await Self.read(range, of: file)))
        pipeline.keep(leaf, cost: ByteCount(leaf.byteCount), named: name)
        return leaf
    }

    private static func place(_ range: Range<Int>, in section: Range<Int>) throws(TileError) -> Range<Int> {
        guard range.upperBound <= section.count else { throw TileError("a directory points outside the archive") }
        return section.lowerBound + range.lowerBound..<section.lowerBound + range.upperBound
    }

    private static func read(_ range: Range<Int>, of file: RangedFile) async throws -> [UInt8] {
        guard range.count <= TileLimits.stored.bytes else {
            throw TileError("a part of it is over \(TileLimits.stored)")
        }
        let bytes = try await file.bytes(range)
        guard bytes.count == range.count else { throw TileError.cutShort }
        return bytes
    }
}
