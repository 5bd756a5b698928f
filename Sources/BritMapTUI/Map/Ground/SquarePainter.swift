import BritMapCanvas
import BritMapModel
import Dispatch
import Glibc
import ImageLoader
import SystemRuntime

/// Paints the ground of a view a square at a time, on several threads, and keeps each square for the next view.
struct SquarePainter: Sendable {
    struct Square: Sendable {
        let placed: PlacedTile
        let features: GroundFeatures
        /// For the walls that York's sketch lends to tiles.
        var year: Int?
    }

    private static let size: PixelSize = PixelSize(width: MapViewport.tileSide, height: MapViewport.tileSide)
    private static let helperCount: Int = min(3, max(0, sysconf(Int32(_SC_NPROCESSORS_ONLN)) - 1))
    private static let helpers: WorkerPool = WorkerPool(name: "map-squares", maximumThreads: helperCount)

    let style: MapStyle
    /// Holds the squares in view, whatever the budget.
    let sprites: SpriteCache
    /// Holds tiles' squares for as long as the budget allows.
    let memory: ImagePipeline?
    let isWanted: @Sendable () -> Bool

    /// The squares' pictures, in the same order. Throws `CancellationError` once they are no longer wanted.
    func pictures(of squares: [Square]) throws -> [Bitmap] {
        let kept = squares.map(kept)
        let missing = kept.indices.filter { kept[$0] == nil }
        let work = Locked<(queue: ArraySlice<Int>, pictures: [Bitmap?], error: (any Error)?)>((missing[...], kept, nil))
        @Sendable func paintQueue() {
            while let index = work.withLock({ $0.error == nil ? $0.queue.popFirst() : nil }) {
                do {
                    let picture = try paint(squares[index])
                    keep(picture, of: squares[index])
                    work.withLock { $0.pictures[index] = picture }
                } catch {
                    work.withLock { $0.error = error }
                }
            }
        }
        let group = DispatchGroup()
        for _ in 0..<min(Self.helperCount, max(0, missing.count - 1)) {
            group.enter()
            Self.helpers.run {
                paintQueue()
                group.leave()
            }
        }
        paintQueue()
        group.wait()
        if let error = work.withLock({ $0.error }) { throw error }
        return work.withLock { $0.pictures.compactMap(\.self) }
    }

    /// Paints a square afresh, and does not keep it.
    func paint(_ square: Square) throws -> Bitmap {
        guard isWanted() else { throw CancellationError() }
        let address = square.placed.address
        return try Canvas.bitmap(size: Self.size) { canvas in
            func painter(of features: GroundFeatures) -> GroundPainter {
                GroundPainter(canvas: canvas, style: style, features: features, address: address)
            }
            guard square.features.isSheet else {
                canvas.paint(style.paper)
                painter(of: square.features).paint()
                if let york = try GroundPatch.york(at: address, in: square.year) { painter(of: york).paintDefences() }
                return
            }
            paintEdge(of: square.features, at: address, on: canvas)
            painter(of: square.features).paint()
        }
    }

    /// Draws a sheet's paper and its border, and confines what follows to it.
    private func paintEdge(of features: GroundFeatures, at address: TileAddress, on canvas: Canvas) {
        let exact = GroundView(of: PlacedTile(address: address, x: 0, y: 0)).pixels(features.frame)
        func nearby(_ position: Double) -> Double { min(1000, max(-1000, position)).rounded() }
        let sheet = MapRect(
            x: nearby(exact.x), y: nearby(exact.y), width: nearby(exact.maxX) - nearby(exact.x),
            height: nearby(exact.maxY) - nearby(exact.y))
        canvas.rect(Rect(sheet.expanded(by: 3.5)))
        canvas.fill(style.paper, keepingPath: true)
        canvas.rect(Rect(sheet.expanded(by: 0.5)))
        canvas.stroke(style.districtText, width: 1, join: .mitre)
        canvas.rect(Rect(sheet))
        canvas.clip()
    }

    private func name(of square: Square) -> String {
        let era = square.year.flatMap { try? GroundPatch.york(at: square.placed.address, in: $0)?.id } ?? "today"
        return "\(square.features.id), \(era), painted \(style.isDark ? "dark" : "light") at \(square.placed.address)"
    }

    private func kept(_ square: Square) -> Bitmap? {
        let name = name(of: square)
        let inMemory = memory?.value(named: name) as? Bitmap
        return sprites.kept(.ground(name)) ?? inMemory
    }

    private func keep(_ picture: Bitmap, of square: Square) {
        sprites.keep(picture, as: .ground(name(of: square)))
        if !square.features.isSheet { memory?.keep(picture, cost: picture.byteCount, named: name(of: square)) }
    }
}
