import PictureFormats
import PixelKernels
import SystemRuntime

/// Decodes a HEIC or an AVIF a row of tiles at a time, and only the tiles that are wanted.
struct HEIFReader: PictureReading {
    private(set) var header: PictureHeader
    private let format: PictureFormat
    private let container: HEIFContainer
    private let identifier: Int
    private let picture: HEIFPicture
    private let alpha: HEIFPicture?
    private let check: CancellationCheck

    init(_ source: any ByteSource, format: PictureFormat, check: @escaping CancellationCheck) throws {
        guard let container = try HEIFContainer(source) else {
            throw format.damage("it is cut short, or holds no still picture")
        }
        // A tone-mapped picture is an ordinary one and a gain map, in that order.
        let primary = container.items[container.primary]
        let base = primary?.type == "tmap" ? primary?.references["dimg"]?.first : nil
        try self.init(base ?? container.primary, in: container, format: format, check: check)
        let notes = container.items("cdsc", of: identifier).map(\.value)
        if let exif = notes.first(where: { $0.type == "Exif" }) ?? container.items.values.only(where: "Exif") {
            header.exif = Exif(counted: try container.data(of: exif, limit: 1 << 20))
        }
        if let xmp = notes.first(where: { $0.contentType == "application/rdf+xml" }) {
            header.annotations.xmp = try container.data(of: xmp, limit: XMP.lengthLimit)
        }
    }

    private init(
        _ identifier: Int, in container: HEIFContainer, format: PictureFormat, check: @escaping CancellationCheck
    ) throws {
        let picture = try HEIFPicture(identifier, in: container, format: format)
        self.format = format
        self.container = container
        self.identifier = identifier
        self.picture = picture
        self.check = check
        let mask = container.items("auxl", of: identifier).first { Self.isAlpha($0.value, in: container) }?.key
        let alpha = try mask.map { try HEIFPicture($0, in: container, format: format) }
        guard alpha == nil || alpha?.codedSize == picture.codedSize else {
            throw format.refusal("whose transparency is of another size than its colours")
        }
        self.alpha = alpha
        // The file's own transformations turn the picture. Its EXIF orientation only repeats them.
        header = PictureHeader(storedSize: picture.crop.size, hasAlpha: alpha != nil, orientation: picture.orientation)
        if let profile = picture.colourProperty("prof", "rICC", in: container) {
            header.profile = Array(container.fields(of: profile).rest.dropFirst(4))
        } else if var codes = picture.colourProperty("nclx", in: container).map(container.fields) {
            codes.skip(4)
            header.colour = ColourSpace(primariesCode: codes.number(2), transferCode: codes.number(2))
        }
    }

    private static func isAlpha(_ item: HEIFContainer.Item, in container: HEIFContainer) -> Bool {
        guard var fields = item.properties["auxC"].map(container.fields) else { return false }
        fields.skip(4)
        return ["urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", "urn:mpeg:hevc:2015:auxid:1"]
            .contains(fields.terminatedText())
    }

    /// A thumbnail here is a picture of its own, and not metadata, so editors do not carry an old one over. It comes
    /// early in the file, and must not make a file that is cut short pass for whole.
    func substitute(scale: Double) -> (any PictureReading)? {
        guard isWhole else { return nil }
        let thumbnails = container.items("thmb", of: identifier).prefix(8).compactMap {
            try? HEIFReader($0.key, in: container, format: format, check: check)
        }
        let usable = thumbnails.filter {
            $0.header.hasAlpha == header.hasAlpha && $0.header.size.isReduction(of: header.size, atLeast: scale)
        }
        guard var smallest = usable.min(by: { $0.header.size.area < $1.header.size.area }) else { return nil }
        if smallest.header.profile.isEmpty, smallest.header.colour?.isSRGB != false {
            smallest.header.profile = header.profile
            smallest.header.colour = smallest.header.colour ?? header.colour
        }
        return smallest
    }

    private var isWhole: Bool { (picture.tiles + (alpha?.tiles ?? [])).allSatisfy(container.isPresent) }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount {
        // A row of finished tiles, and the planes of the one in hand as libheif decodes and converts them.
        let planes = [picture] + [alpha].compactMap(\.self)
        return planes.reduce(.zero) { total, plane in
            let across = min(Int(window.width) / plane.tileSize.width + 2, plane.columns)
            return total + ByteCount(plane.tileSize.area * (across * 4 + 12))
        }
    }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize {
        guard isWhole else { throw format.damage("the file ends early") }
        let resampler = canvas.resampler(for: window, of: header.storedSize, hasAlpha: header.hasAlpha)
        let width = resampler.columns.count
        let left = picture.crop.x + resampler.columns.lowerBound
        var colours = Band(picture: picture, columns: left..<left + width)
        var mask = alpha.map { Band(picture: $0, columns: left..<left + width) }
        var pixels = [UInt8](repeating: 0, count: width * 4)
        var opacities = alpha == nil ? [] : pixels
        for row in resampler.rows {
            try colours.copy(row: picture.crop.y + row, into: &pixels, decode: decode)
            try mask?.copy(row: picture.crop.y + row, into: &opacities, decode: decode)
            if alpha != nil {
                for start in stride(from: 0, to: width * 4, by: 4) { pixels[start + 3] = opacities[start] }
                if picture.item.references["prem"] == nil { PixelOperations.premultiply(&pixels, count: width) }
            }
            resampler.push(pixels)
        }
        return header.storedSize
    }

    private func decode(_ index: Int, of picture: HEIFPicture) throws -> HEIFTile {
        try check()
        return try HEIFTile(picture.tiles[index], of: picture, in: container, format: format)
    }

    /// The decoded tiles that one row of pixels crosses.
    private struct Band {
        let picture: HEIFPicture
        let columns: Range<Int>
        var index: Int = -1
        var tiles: [HEIFTile] = []

        mutating func copy(
            row: Int, into pixels: UnsafeMutableRawPointer, decode: (Int, HEIFPicture) throws -> HEIFTile
        ) throws {
            let size = picture.tileSize
            let crossed = columns.lowerBound / size.width...(columns.upperBound - 1) / size.width
            if index != row / size.height {
                index = row / size.height
                tiles = []
                tiles = try crossed.map { try decode(index * picture.columns + $0, picture) }
            }
            for (column, tile) in zip(crossed, tiles) {
                let start = column * size.width
                let part = columns.clamped(to: start..<start + size.width)
                (pixels + (part.lowerBound - columns.lowerBound) * 4).copyMemory(
                    from: tile.row(row % size.height) + (part.lowerBound - start) * 4, byteCount: part.count * 4)
            }
        }
    }
}

extension Collection<HEIFContainer.Item> {
    /// The item of this type, if there is just one. Some writers forget to say which picture their EXIF describes.
    fileprivate func only(where type: String) -> HEIFContainer.Item? {
        let found = filter { $0.type == type }
        return found.count == 1 ? found[0] : nil
    }
}
