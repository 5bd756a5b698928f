import PictureFormats
import SystemRuntime

/// Shows a camera's RAW file through the largest preview in it, which is the camera's own rendering.
struct RawReader: PictureReading {
    let header: PictureHeader
    private let largest: any PictureReading
    /// Smallest first.
    private let others: [EmbeddedJPEG]
    private let check: CancellationCheck

    static func open(_ source: any ByteSource, check: @escaping CancellationCheck) throws -> any PictureReading {
        let container = try RawContainer(source)
        var jpegs = container.previews.compactMap(EmbeddedJPEG.init)
        jpegs.sort { $0.size.area < $1.size.area }
        // Without libjxl these do not open, and a smaller JPEG serves.
        let jpegXLs = container.jpegXLPreviews.compactMap { try? JPEGXLReader($0, check: check) }
        let largestJPEGXL = jpegXLs.max { $0.header.storedSize.area < $1.header.storedSize.area }

        let largest: any PictureReading
        if let largestJPEGXL, largestJPEGXL.header.storedSize.area > jpegs.last?.size.area ?? 0 {
            largest = largestJPEGXL
        } else if let jpeg = jpegs.popLast() {
            largest = try JPEGReader(jpeg.bytes, check: check)
        } else if let preview = container.jpegXLPreviews.first {
            // Opening it again says why it cannot be shown.
            largest = try JPEGXLReader(preview, check: check)
        } else if container.exif?.main.integer(262) == 2 {
            // Some DNG files have only a plain TIFF thumbnail.
            let thumbnail = try TIFFReader(source, check: check)
            thumbnail.header.isRaw = true
            return thumbnail
        } else {
            throw PictureFormat.raw.refusal("file in which no JPEG preview can be found")
        }

        var header = largest.header
        if let exif = container.exif { header.describe(exif: exif, annotations: container.annotations) }
        header.colour = header.colour ?? container.exif?.colour
        header.isRaw = true
        return RawReader(header: header, largest: largest, others: jpegs, check: check)
    }

    func substitute(scale: Double) -> (any PictureReading)? {
        others.first { $0.canStandIn(for: header, scale: scale) }?.reader(for: header, check: check)
    }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount {
        largest.workingMemory(for: window, to: target)
    }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize { try largest.draw(window, on: canvas) }

    func salvage(_ window: Window, on canvas: Canvas) throws -> PixelSize? { try largest.salvage(window, on: canvas) }
}
