import BritMapCollection
import BritMapMap
import BritMapModel
import BritMapTerminal
import ImageLoader
import SystemRuntime

/// Gathers a map's tiles, and has its picture or its braille made on a worker.
@MainActor
package final class MapPictures {
    /// Everything that a finished map depends on.
    package struct Order: Equatable, Sendable {
        package var viewport: MapViewport
        /// The braille map's size, or nil for a picture.
        var textSize: CellSize?
        var pins: Pins
        package var selection: Int?
        package var here: Coordinate?
        var selectedPicture: ByIdentity<Bitmap>?
        var isInset: Bool = false
        var stars: Set<Int> = []
        package var settings: GraphicsSettings
        var overlay: MapOverlay = MapOverlay()
        package var tiles: [MapScene.Tile] = []
        var credit: String?
        /// Whether the map is moving too fast for a sharp picture to be worth sending.
        var isDraft: Bool = false

        /// The places that are drawn as stops of a walk, and so have no pin.
        var stops: Set<Int> { Set(overlay.stops.compactMap(\.place)) }

        /// While the map is panned, the last one finished stands in. It cannot for another size, or another place.
        func canStandIn(for other: Order) -> Bool {
            let isSameSize = textSize == other.textSize && viewport.bounds == other.viewport.bounds
            let isSamePlace = !other.isInset || viewport == other.viewport
            return isSameSize && isSamePlace && settings.ignoringLink == other.settings.ignoringLink
        }
    }

    /// Which places have pins.
    enum Pins: Equatable, Sendable {
        case list(revision: Int)
        case only([Place])
    }

    package struct Map: Sendable {
        var pins: [MapPin]
        /// How close together places had to be to share a pin.
        var spacing: Double = 0
        package var picture: EncodedPicture?
        package var text: [[BrailleMap.Cell]] = []
        package var problem: String?
    }

    /// Why the ground is not what was asked for.
    private(set) var notice: String?
    package private(set) var hasTiles: Bool = false

    private let paths: PathShapes
    private let pipeline: ImagePipeline
    private let clock: FrameClock
    private let worker: LatestValueWorker<Order, Map>
    /// Built on the worker, and kept until the pins change.
    private let index: Locked<(pins: Pins, stops: Set<Int>, index: PinIndex)?> = Locked(nil)
    /// The view that was last asked for, by which the worker knows when to give up on another.
    private let wantedView: Locked<MapViewport?> = Locked(nil)
    private var hasPanned: Bool = false
    /// Counts the views that have been asked for, to tell a held key or a drag from a single step.
    private var moves: Int = 0
    private var pace: ScrollPace = ScrollPace()

    init(store: PictureStore, paths: PathShapes) {
        self.paths = paths
        pipeline = store.pipeline
        clock = store.clock
        worker = LatestValueWorker(mailbox: store.mailbox, profiler: store.pipeline.configuration.profiler)
    }

    package var latest: (key: Order, work: Map)? { worker.latest }
    package var isBusy: Bool { worker.isBusy }

    /// Nil unless the last map that was made had the list's pins.
    var drawnPins: DrawnPins? {
        guard let (order, map) = latest, case .list(let revision) = order.pins else { return nil }
        return DrawnPins(
            pins: map.pins, spacing: map.spacing, viewport: order.viewport, revision: revision,
            selection: order.selection, stops: order.stops)
    }

    /// `step` counts the times that the user has stepped through the sources of the ground.
    func want(_ order: Order, of list: PlaceList, on grounds: MapGrounds, step: Int, frame: inout Frame) {
        var order = order
        let viewport = order.viewport
        if wantedView.withLock({ exchange(&$0, with: viewport) }) != viewport { moves += 1 }
        pace.record(moves, at: clock.now)
        if !order.isInset, order.textSize == nil, let rest = pace.restTime(at: clock.now) {
            order.isDraft = true
            frame.redraw(at: rest)
        }
        let isNearLast = latest.map { Self.overlaps($0.key.viewport, viewport) } ?? false
        hasPanned = !order.isInset && isNearLast && (hasPanned || latest?.key.viewport != viewport)
        let ground = grounds.choose(
            for: viewport, step: step, isText: order.textSize != nil, isPanning: hasPanned)
        notice = ground.notice
        // A pan always brings in a new square, and cannot wait for it; a zoom or a jump can.
        if let wait = ground.wait, clock.now < wait, !hasPanned { return frame.redraw(at: wait) }
        hasTiles = !ground.tiles.isEmpty
        order.tiles = ground.tiles
        order.credit = ground.credit
        worker.attempt(order) { [order, index, paths, pipeline, wantedView] in
            var whole = order
            var places = list.places
            var shown = order.isInset ? [] : list.shown
            if case .only(let few) = order.pins {
                places = few
                shown = Array(few.indices)
            } else {
                whole.overlay.shapes += paths.shapes(in: list, selected: order.selection)
            }
            let stops = order.stops
            let pins = index.withLock { kept in
                if let kept, kept.pins == order.pins, kept.stops == stops { return kept.index }
                let made = PinIndex(places: places, shown: shown.filter { !stops.contains($0) })
                kept = (order.pins, stops, made)
                return made
            }
            return Self.make(whole, index: pins, places: places, memory: pipeline) {
                wantedView.withLock { $0.map { Self.overlaps($0, viewport) } ?? true }
            }
        }
    }

    /// Whether the two have any square of ground in common.
    private nonisolated static func overlaps(_ first: MapViewport, _ second: MapViewport) -> Bool {
        first.zoom == second.zoom
            && first.contains(second.centre, margin: -Double(min(second.width, second.height)) / 2)
    }

    /// Nil if the view has moved on before the map is ready.
    private nonisolated static func make(
        _ order: Order, index: PinIndex, places: [Place], memory: ImagePipeline,
        isWanted: @escaping @Sendable () -> Bool
    ) -> Map? {
        var scene = MapScene(viewport: order.viewport, tiles: order.tiles, attribution: order.credit)
        scene.isDark = order.settings.background.isDark
        scene.here = order.here
        scene.isInset = order.isInset
        scene.selectedPicture = order.selectedPicture?.object
        scene.textSize = MapScene.textSize(forCellHeight: order.settings.cell.height)
        scene.overlay = order.overlay
        let spacing = order.textSize == nil ? scene.pinSpacing : BrailleMap.pinSpacing
        var pins = index.pins(in: order.viewport, spacing: spacing, selected: order.selection, stars: order.stars)
        if order.isInset, let selection = order.selection, let coordinate = places[selection].coordinate {
            let point = order.viewport.point(for: coordinate)
            pins = [MapPin(places: 1, index: selection, point: point, coordinate: coordinate)]
        }
        var map = Map(pins: scene.setPins(pins, of: places, selection: order.selection), spacing: spacing)
        if let size = order.textSize {
            map.text = BrailleMap.render(scene, columns: size.columns, rows: size.rows, ascii: !order.settings.isUTF8)
            return map
        }
        do {
            let picture = try MapPainter.paint(scene, memory: memory, isWanted: isWanted)
            map.picture =
                try order.isDraft
                ? .draft(of: picture, size: picture.size, grain: 2, settings: order.settings)
                : .checking(picture, settings: order.settings)
        } catch is CancellationError {
            return nil
        } catch let error as ImageError where error.kind == .outOfMemory {
            // Memory can also run out after the painter has found enough, in a square or in the encoder.
            let size = PixelSize(width: order.viewport.width, height: order.viewport.height)
            map.problem = MapPainter.OutOfMemory(size: size).description
        } catch {
            map.problem = "\(error)"
        }
        return map
    }
}
