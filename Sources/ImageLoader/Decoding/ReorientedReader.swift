import SystemRuntime

/// Shows a picture in an orientation other than the one that its file states.
struct ReorientedReader: PictureReading {
    let header: PictureHeader
    private let base: any PictureReading

    init(_ base: any PictureReading, orientation: Orientation) {
        var header = base.header
        header.orientation = orientation
        self.header = header
        self.base = base
    }

    func workingMemory(for window: Window, to target: DecodeTarget) -> ByteCount {
        base.workingMemory(for: window, to: target)
    }

    func draw(_ window: Window, on canvas: Canvas) throws -> PixelSize { try base.draw(window, on: canvas) }

    func salvage(_ window: Window, on canvas: Canvas) throws -> PixelSize? { try base.salvage(window, on: canvas) }

    func substitute(scale: Double) -> (any PictureReading)? {
        // A copy that is stored another way round than its picture would need a turn of its own.
        guard let copy = base.substitute(scale: scale), copy.header.orientation == base.header.orientation else {
            return nil
        }
        return ReorientedReader(copy, orientation: header.orientation)
    }
}
