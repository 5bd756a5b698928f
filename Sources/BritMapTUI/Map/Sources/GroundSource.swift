import BritMapModel
import ImageLoader
import SystemRuntime

/// What a tile shows.
package enum Ground: Equatable, Sendable {
    case features(GroundFeatures)
    case bitmap(Bitmap)

    package static func == (left: Ground, right: Ground) -> Bool {
        switch (left, right) {
        case (.features(let left), .features(let right)): left === right
        case (.bitmap(let left), .bitmap(let right)): left === right
        default: false
        }
    }
}

/// An open set of tiles. It gives features or a bitmap for each, and keeps them in the pipeline's memory cache.
package struct GroundSource: Sendable {
    /// Enlarged by this many zooms, a raster tile has one pixel left for a whole square.
    private static let furthestAncestor: Int = 8
    private static let openings: Locked<Int> = Locked(0)

    private let tiles: any TileSet
    private let pipeline: ImagePipeline
    /// Tells its tiles in the memory cache from those of any other source, and of any earlier opening.
    private let id: String
    private let statedCredit: String?
    private let host: String?

    init(_ tiles: any TileSet, name: String, credit: String?, host: String?, pipeline: ImagePipeline) {
        let number = Self.openings.withLock { count in
            count += 1
            return count
        }
        self.tiles = tiles
        self.pipeline = pipeline
        self.host = host == "" ? nil : host
        id = "map \(number), \(name),"
        statedCredit = credit
    }

    package var info: TileSetInfo { tiles.info }
    /// Whether its tiles cost no server anything.
    package var isLocal: Bool { host == nil }
    /// Somewhere that it has a map of, for an archive that does not say where its town is.
    var busySpot: Coordinate? { tiles.busyTile.map { Mercator.unproject($0.frame.centre) } }
    var isOpenStreetMap: Bool { (tiles as? TemplateTileSet)?.template.isOpenStreetMap == true }

    /// What the source asks for; failing that, what the schema of its tiles implies, or whose server it is.
    package func credit(for grounds: [Ground]) -> String? {
        if let statedCredit { return statedCredit.isEmpty ? nil : statedCredit }
        for case .features(let features) in grounds where features.credit != nil { return features.credit }
        return host.map { "Tiles: \($0)" }
    }

    /// The tiles that could show a square of the map, best first.
    package func candidates(for square: TileAddress) -> [TileAddress] {
        // Vector tiles are made to be drawn at twice the side of a square.
        let ideal = info.format == .vector ? max(0, square.zoom - 1) : square.zoom
        let zooms = info.zooms ?? MapViewport.zoomRange
        let best = min(max(ideal, zooms.lowerBound), zooms.upperBound)
        guard best <= square.zoom, info.covers(square.ancestor(at: best).frame) else { return [] }
        let coarsest = (info.format == .raster ? square.zoom : best) - Self.furthestAncestor
        return stride(from: best, through: max(coarsest, zooms.lowerBound), by: -1).map(square.ancestor)
    }

    /// Whether `error` is how this source says that it has no such tile. Some servers answer 400 or 403 past
    /// their deepest zoom, so those count too, unless the source has stated its zooms.
    package func meansAbsence(_ error: ImageError) -> Bool {
        if error.kind == .file { return tiles is TemplateTileSet }
        let codes = info.zooms == nil ? [204, 400, 403, 404, 410] : [204, 404, 410]
        return tiles is TemplateTileSet && error.statusCode.map(codes.contains) == true
    }

    /// It does no I/O.
    package func cached(_ address: TileAddress) -> Ground? { pipeline.value(named: name(of: address)) as? Ground }

    /// Nil if an archive has no such tile.
    package func load(_ address: TileAddress) async throws -> Ground? {
        guard let bytes = try await tiles.bytes(of: address) else { return nil }
        let name = name(of: address)
        do {
            let ground = try await pipeline.decoding(cost: ByteCount(8 * bytes.count)) {
                try decode(tiles.compression.inflate(bytes), at: address, named: name)
            }
            switch ground {
            case .features(let features): pipeline.keep(ground, cost: features.byteCount, named: name)
            case .bitmap(let bitmap): pipeline.keep(ground, cost: bitmap.byteCount, named: name)
            }
            return ground
        } catch let error
            where error is TileError || [.damaged, .unsupportedFormat].contains((error as? ImageError)?.kind)
        {
            tiles.discard(address)
            throw TileError("tile \(address) cannot be read: \(error)")
        }
    }

    /// A tile's layers, for reading rather than drawing. One that the source lacks has none.
    func layers(at address: TileAddress) async throws -> VectorTile {
        do {
            return try VectorTile(tiles.compression.inflate(await tiles.bytes(of: address) ?? []))
        } catch let error as ImageError where meansAbsence(error) {
            return try VectorTile([])
        }
    }

    private func name(of address: TileAddress) -> String { "\(id) tile \(address)" }

    private func decode(_ bytes: [UInt8], at address: TileAddress, named name: String) throws -> Ground {
        guard TileSetInfo.Format(of: bytes) == .raster else {
            try MemoryHeadroom.require(ByteCount(4 * bytes.count))
            return .features(try TileFeatureReader.read(bytes, at: address, id: name))
        }
        // A tile for dense screens keeps its detail only where there is no deeper one to show it.
        let side = MapViewport.tileSide * (address.zoom == info.zooms?.upperBound ? 2 : 1)
        let request = ImageRequest(source: nil, size: PixelSize(width: side, height: side), contentMode: .scaleDown)
        let response = try pipeline.decode(bytes, for: request)
        guard !response.isDamaged else { throw TileError("its picture is damaged or cut short") }
        return .bitmap(response.bitmap)
    }
}

extension TileSetInfo.Format {
    /// Pictures have signatures, and vector tiles have none.
    init(of tile: [UInt8]) { self = ImagePipeline.isPicture(tile) ? .raster : .vector }
}
