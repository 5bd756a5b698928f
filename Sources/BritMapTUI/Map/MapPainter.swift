import BritMapCanvas
import BritMapModel
import ImageLoader
import SystemRuntime

/// Composes a map and its pins into one picture. Any number of threads may paint at once.
package struct MapPainter {
    /// Thrown when the process cannot have the memory for a map of this size.
    package struct OutOfMemory: Error, CustomStringConvertible {
        let size: PixelSize

        package init(size: PixelSize) { self.size = size }

        package var description: String {
            "There is not enough memory for a map of \(size) pixels. Try a smaller window."
        }
    }

    /// Shared by every map that doesn't bring its own. It only saves time: a picture is the same without it.
    private static let sharedSprites: SpriteCache = SpriteCache()

    private let scene: MapScene
    private let canvas: Canvas
    private let sprites: SpriteCache
    private let squares: SquarePainter
    /// If so, the ground's squares are not kept.
    private let isShortOfMemory: Bool

    /// Paints `scene` at the size of its viewport. Throws if Cairo is missing or the size is impossible, and throws
    /// `CancellationError` if `isWanted` turns false.
    ///
    /// Squares painted from tiles are kept in `memory`, within its budget.
    package static func paint(
        _ scene: MapScene, sprites: SpriteCache = sharedSprites, memory: ImagePipeline? = nil,
        isWanted: @escaping @Sendable () -> Bool = { true }
    ) throws -> Bitmap {
        let size = PixelSize(width: scene.viewport.width, height: scene.viewport.height)
        // Enough for the squares that the view can touch, and half as much again for names and pins.
        let spriteBytes = (size.width + 512) * (size.height + 512) * 6
        // The picture itself, and as much again for whoever encodes it.
        let pictureBytes = size.width * size.height * 8
        let isShortOfMemory = !hasRoom(for: pictureBytes + max(0, spriteBytes - sprites.byteCount))
        if isShortOfMemory { sprites.trim(to: 0) }
        guard !isShortOfMemory || hasRoom(for: pictureBytes) else { throw OutOfMemory(size: size) }
        defer { sprites.trim(to: isShortOfMemory ? 0 : spriteBytes) }
        let squares = SquarePainter(
            style: MapStyle(isDark: scene.isDark), sprites: sprites, memory: memory, isWanted: isWanted)
        return try Canvas.bitmap(size: size) { canvas in
            try MapPainter(
                scene: scene, canvas: canvas, sprites: sprites, squares: squares, isShortOfMemory: isShortOfMemory
            ).paint()
        }
    }

    /// Where everything in `scene` goes, measured with the fonts of `canvas`.
    static func layout(_ scene: MapScene, on canvas: Canvas) throws -> MapLayout {
        let patches = try GroundPatch.patches(of: scene)
        let names = MapLayout.names(in: patches, of: scene)
        var layout = MapLayout(scene: scene, type: Typesetter(canvas: canvas), landmarks: names.map(\.middle))
        guard scene.isLabelled else { return layout }
        layout.labelPins()
        // Raster tiles have names of their own.
        for tile in scene.tiles where tile.isRaster { layout.placer.reserve(tile.placed.frame) }
        if !scene.bareSquares.isEmpty {
            let sheets = patches.filter(\.features.isSheet).map(\.frame)
            layout.label(grid(for: scene), around: sheets + scene.tiles.map(\.placed.frame))
        }
        layout.label(names)
        return layout
    }

    private static func hasRoom(for bytes: Int) -> Bool { (try? MemoryHeadroom.require(ByteCount(bytes))) != nil }

    private func paint() throws {
        canvas.paint(squares.style.paper)
        canvas.save()
        canvas.rect(Rect(scene.viewport.world.intersection(scene.viewport.bounds)))
        canvas.clip()
        if !scene.bareSquares.isEmpty { paintGrid(squares.style) }
        try paintFeatures()
        paintBitmaps()
        canvas.restore()
        try paintOverlay(try Self.layout(scene, on: canvas))
    }

    private func paintFeatures() throws {
        let wanted = try GroundPatch.patches(of: scene).filter { !$0.isDefencesOnly }
            .flatMap { patch in
                patch.squares.map {
                    SquarePainter.Square(placed: $0, features: patch.features, year: scene.overlay.year)
                }
            }
        if isShortOfMemory {
            for square in wanted { canvas.draw(try squares.paint(square), in: Rect(square.placed.frame)) }
            return
        }
        for (square, picture) in zip(wanted, try squares.pictures(of: wanted)) {
            canvas.draw(picture, in: Rect(square.placed.frame))
        }
    }

    private func paintBitmaps() {
        for tile in scene.tiles {
            guard case .bitmap(let bitmap) = tile.ground, let part = tile.placed.address.region(in: tile.address) else {
                continue
            }
            let whole = Rect(bitmap.size)
            let source = Rect(
                x: part.x * whole.width, y: part.y * whole.height, width: part.width * whole.width,
                height: part.height * whole.height)
            canvas.draw(bitmap, in: Rect(tile.placed.frame), from: source)
        }
    }

    private func paintOverlay(_ layout: MapLayout) throws {
        let style = layout.overlayStyle
        let lines = OverlayPainter(canvas: canvas, style: style, size: scene.textSize)
        for (role, parts) in layout.overlay { lines.paint(role, parts: parts) }
        for leader in layout.leaders { canvas.add(leader, isClosed: false) }
        canvas.stroke(style.text, width: 1)
        layout.card?.paintLeader(on: canvas, style: style)
        for label in layout.labels {
            try label.paint(on: canvas, in: scene.viewport, type: layout.type, sprites: sprites)
        }
        // The first pins matter most, so they go on top.
        for marker in layout.markers.reversed() where !marker.pin.isSelected {
            try marker.paint(on: canvas, style: style, sprites: sprites)
        }
        layout.here?.paint(on: canvas, size: scene.textSize, style: style)
        layout.card?.paint(on: canvas, style: style, type: layout.type)
        for marker in layout.markers where marker.pin.isSelected {
            try marker.paint(on: canvas, style: style, sprites: sprites)
        }
        if scene.isLabelled { layout.furniture.paint(on: canvas, style: style) }
    }

    private func paintGrid(_ style: MapStyle) {
        let grid = Self.grid(for: scene)
        let bounds = scene.viewport.bounds
        for line in grid.meridians {
            canvas.rect(Rect(x: line.position.rounded(.down), y: 0, width: 1, height: bounds.height))
            canvas.fill(line.isPrincipal ? style.districtText : style.grid)
        }
        for line in grid.parallels {
            canvas.rect(Rect(x: 0, y: line.position.rounded(.down), width: bounds.width, height: 1))
            canvas.fill(line.isPrincipal ? style.districtText : style.grid)
        }
        canvas.rect(Rect(scene.viewport.world.intersection(bounds.expanded(by: 2))))
        canvas.stroke(style.grid, width: 2, join: .mitre)
    }

    private static func grid(for scene: MapScene) -> Graticule {
        Graticule(viewport: scene.viewport, spacing: scene.textSize * (scene.isInset ? 6 : 9))
    }
}
