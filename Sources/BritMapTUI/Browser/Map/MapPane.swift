import BritMapModel
import BritMapTerminal
import ImageLoader

/// The whole-screen map.
struct MapPane: ViewPane {
    enum Command {
        case pan(columns: Int, rows: Int)
        /// In pixels.
        case drag(dx: Double, dy: Double)
        case zoom(by: Int, about: MapPoint? = nil)
        case stepPin(by: Int)
        case fit, centreOnSelection, nextGround, findPlaces, open
        case click(at: MapPoint)
        /// Goes to a position. With no zoom, it is no further out than street level.
        case show(Coordinate, zoom: Int?)
        case showArea(of: TileSetInfo)
    }

    static let tab: Tab = Tab("Map")
    private static let streetLevel: Int = 17

    private(set) var viewport: MapViewport = MapViewport(
        centre: Coordinate(latitude: 20, longitude: 0), zoom: 2, width: 0, height: 0)
    /// Where the bare map was last clicked, until it is moved or a place is selected.
    private var clicked: Coordinate?
    /// Until the user takes over, the map stays fitted, however the window and the list grow.
    private var hasMoved: Bool = false
    /// Whether the map has been moved since the selection was, so that its centre is what the user means.
    private var isRoaming: Bool = false
    /// What the session was like when the map last caught up with it.
    private var placeCount: Int = 0
    private var selectionRequests: Int = 0
    private var area: CellRect = CellRect(column: 0, row: 0, columns: 0, rows: 0)
    private var cell: PixelSize = GraphicsSettings.usualCell
    /// The pins on screen, which clicks are judged against.
    private var drawn: DrawnPins?

    static let keys: Keys = Keys(
        title: "Map",
        bindings: [
            Binding("h j k l ←↓↑→", "Pan, or drag", ListKeys.directions.mapValues(Command.pan)),
            Binding("+ -", "Zoom, or turn the wheel", ListKeys.zooms.mapValues { .zoom(by: $0) })
                .listed([("+", "Zoom in"), ("-", "Zoom out")]).offered(as: "zoom"),
            Binding("n p", "Next, previous pin", ["n": .stepPin(by: 1), "p": .stepPin(by: -1), "N": .stepPin(by: -1)])
                .listed([("n", "Next pin"), ("p", "Previous pin")])
                .offered(as: "pins"),
            Binding("0", "Fit all the results", ["0": .fit]).offered(as: "fit"),
            Binding("c", "Centre on the selection", ["c": .centreOnSelection]),
            Binding("t", "Next source of tiles, or the sketch", ["t": .nextGround]),
            Binding("W", "Find Wikipedia's places round here", ["W": .findPlaces]),
            Binding("Enter", "Open the pin's story", [.enter: .open])
                .offered(as: "drop a pin", rank: .first) { pane, session in pane.isAboutSpot(in: session) },
        ])

    func sharedKeys(in session: Session) -> [any KeyOwner] {
        let spot = spot(in: session).map { Subject(name: $0.text, coordinate: $0) }
        return session.placeKeys(for: isAboutSpot(in: session) ? spot : session.selectedSubject, standingAt: spot)
    }

    /// Where `@` stands and a pin is dropped, unless that is at the selected place. It is marked with a cross.
    func spot(in session: Session) -> Coordinate? {
        if let clicked, viewport.contains(clicked) { return clicked }
        let isOnSelection = pinInFocus(session) != nil || viewport.centre == session.selectedPlace?.coordinate
        return isOnSelection ? nil : viewport.centre
    }

    /// Whether the other keys act on that spot too, since none should act on a pin that is out of sight.
    func isAboutSpot(in session: Session) -> Bool {
        if let clicked, viewport.contains(clicked) { return true }
        return session.selectedPlace?.coordinate.map { viewport.contains($0) } == false
    }

    /// The selected pin, if that is what keys act on, rather than the centre.
    private func pinInFocus(_ session: Session) -> Coordinate? {
        guard !isRoaming, let pin = session.selectedPlace?.coordinate, viewport.contains(pin) else { return nil }
        return pin
    }

    // MARK: Commands

    func command(for gesture: Gesture) -> Command? {
        switch gesture {
        case .wheel(let step, let point): return .zoom(by: -step, about: area.pixel(at: point, cell: cell))
        case .click(let point): return area.pixel(at: point, cell: cell).map(Command.click)
        case .drag(let start, let columns, let rows):
            guard area.contains(start) else { return nil }
            return .drag(dx: Double(columns * cell.width), dy: Double(rows * cell.height))
        }
    }

    mutating func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .pan(let columns, let rows):
            // About a sixth of the pane.
            let step = Double(max(16, min(viewport.width, viewport.height) / 6 / 16 * 16))
            return perform(.drag(dx: -Double(columns) * step, dy: -Double(rows) * step), in: &session)
        case .drag(let dx, let dy):
            viewport.pan(dx: -dx, dy: -dy)
            clicked = nil
            hasMoved = true
            isRoaming = true
        case .zoom(let steps, let point): zoom(by: steps, about: point, in: session)
        case .stepPin(let step): stepPin(by: step, in: &session)
        case .fit:
            fit(session.list.shown, in: session)
            clicked = nil
            hasMoved = true
        case .centreOnSelection:
            guard let pin = session.selectedPlace?.coordinate else { return [] }
            return [.closeAll, .send(Command.show(pin, zoom: nil))]
        case .nextGround:
            session.groundStep += 1
            return [.usePictures { [step = session.groundStep] in [.say($0.announcement(ofGround: step))] }]
        case .findPlaces:
            // The map must stay where it is when they arrive.
            hasMoved = true
            let toCorner = viewport.centre.distance(to: viewport.coordinate(at: MapPoint(x: 0, y: 0)))
            return [.findPlaces(around: viewport.centre, radius: Int(toCorner).clamped(250, 10_000))]
        case .open: return open(in: &session)
        case .click(let point): return click(at: point, in: &session)
        case .show(let centre, let zoom): show(centre, zoom: zoom ?? max(viewport.zoom, Self.streetLevel))
        case .showArea(let tiles): showArea(of: tiles)
        }
        return []
    }

    mutating func appear(in session: inout Session) -> [Effect] {
        session.hasOpenedMap = true
        showSelection(in: session)
        return []
    }

    func move(_ move: ListMove, in session: inout Session) -> Bool {
        let last = session.list.shown.count - 1
        session.select(position: move.destination(from: session.selection.position, last: last, halfPage: 4))
        return true
    }

    mutating func goBack(in session: inout Session) -> [Effect] {
        if clicked.take() == nil { session.widen() }
        return []
    }

    private mutating func show(_ centre: Coordinate, zoom: Int) {
        viewport = MapViewport(centre: centre, zoom: zoom, width: viewport.width, height: viewport.height)
        clicked = nil
        hasMoved = true
        isRoaming = true
    }

    /// Goes to the middle of some tiles, at the furthest zoom at which they still fill the map.
    private mutating func showArea(of tiles: TileSetInfo) {
        guard let bounds = tiles.bounds, let middle = tiles.middle else { return }
        let shallowest = tiles.zooms?.lowerBound ?? 0
        let zooms = shallowest...max(16, shallowest)
        let filling = zooms.first { bounds.width * Double(MapViewport.tileSide << $0) >= Double(viewport.width) }
        show(middle, zoom: filling ?? zooms.upperBound)
    }

    /// Keys zoom in on the selected pin, but out from the centre: about a pin near the edge, the whole town would
    /// shrink into that edge. They stop once the whole world is in view.
    private mutating func zoom(by steps: Int, about point: MapPoint?, in session: Session) {
        guard steps > 0 || viewport.worldSide > Double(min(viewport.width, viewport.height)) else { return }
        let pin = steps > 0 ? pinInFocus(session).map(viewport.point) : nil
        viewport.zoom(by: steps, about: point ?? pin)
        hasMoved = true
        if point != nil { isRoaming = true }
    }

    /// Selects the next place that has a position, going round at the ends.
    private mutating func stepPin(by step: Int, in session: inout Session) {
        let list = session.list
        let count = list.shown.count
        var position = session.selection.position
        for _ in 0..<count {
            position = (position + step + count) % count
            guard list.places[list.shown[position]].coordinate != nil else { continue }
            session.select(position: position)
            return showSelection(in: session)
        }
    }

    /// Enter opens the cluster of photos that it is over, or else the selected place. On a bare spot it drops a pin.
    private func open(in session: inout Session) -> [Effect] {
        let pin = pinInFocus(session)
        let focus = viewport.point(for: pin ?? viewport.centre)
        guard clicked == nil, let drawn, let cluster = drawn.photoCluster(at: focus, in: session.list) else {
            if isAboutSpot(in: session) { return [.send(PinKeys.Command.drop)] }
            let hasStory = session.selectedPlace?.isPhoto == false
            return hasStory ? [.open(StoryPane(isForNarrowList: false))] : session.openViewer()
        }
        // The selected place has a pin of its own, but the user sees it as part of the cluster.
        return drawn.opening(cluster, in: session.list, adding: pin == nil ? nil : session.selected)
    }

    /// A cluster opens out, unless the map can go no closer.
    private mutating func click(at point: MapPoint, in session: inout Session) -> [Effect] {
        guard let drawn, let pin = drawn.pins.nearest(to: point, within: Double(cell.height) * 1.5) else {
            clicked = viewport.coordinate(at: point)
            hasMoved = true
            return []
        }
        if clicked.take() != nil, pin.index == session.selected { return [] }
        if pin.places > 1, viewport.zoom < MapViewport.zoomRange.upperBound {
            zoom(by: 1, about: pin.point, in: session)
            return []
        }
        if pin.places > 1, let cluster = drawn.photoCluster(at: pin.point, in: session.list) {
            return drawn.opening(cluster, in: session.list)
        }
        guard pin.index != session.selected else { return open(in: &session) }
        session.select(place: pin.index)
        // The map must not move from under the pointer.
        selectionRequests = session.selection.requests
        isRoaming = false
        return []
    }

    // MARK: Following the session

    mutating func layOut(on surface: Surface, for session: Session) {
        let body = session.areas(on: surface).view
        // Under the map go a line about the selection and, where there is room, the key.
        area = body.inset(bottom: [5, 16].count { $0 <= body.rows })
        cell = surface.mapCell
        let before = viewport.bounds
        let pixels = surface.mapPixels(of: area)
        viewport.width = max(1, pixels.width)
        viewport.height = max(1, pixels.height)
        let hasGrown = exchange(&placeCount, with: session.list.places.count) != session.list.places.count
        if !hasMoved, hasGrown || viewport.bounds != before { showAll(in: session) }
        if exchange(&selectionRequests, with: session.selection.requests) != session.selection.requests {
            isRoaming = false
            clicked = nil
            showSelection(in: session)
        }
    }

    /// The map as it first appears: around the user if they have said where they are, else fitted.
    private mutating func showAll(in session: Session) {
        let list = session.list
        if let here = session.here {
            viewport = MapViewport(centre: here.coordinate, zoom: 16, width: viewport.width, height: viewport.height)
        } else if list.shown.count == list.count || list.criteria.year != nil {
            fit(list.open.highlights, in: session)
        } else {
            fit(list.shown, in: session)
        }
        if let pin = session.selectedPlace?.coordinate, !viewport.contains(pin) { viewport.centre = pin }
    }

    private mutating func fit(_ places: [Int], in session: Session) {
        let extent = session.list.extent(of: places)
        viewport = MapViewport.fitting(extent, width: viewport.width, height: viewport.height) ?? viewport
    }

    /// Moves the map only if the selected pin is off it or close to its edge. One that the user neither chose nor
    /// searched for may stay near the edge of a fitted map.
    private mutating func showSelection(in session: Session) {
        guard let pin = session.selectedPlace?.coordinate else { return }
        let point = viewport.point(for: pin)
        let offCentre = max(abs(point.x / Double(viewport.width) - 0.5), abs(point.y / Double(viewport.height) - 0.5))
        let isWanted = session.selection.isChosen || !session.criteria.query.isEmpty
        guard offCentre > (isWanted ? 0.46 : 0.5) else { return }
        viewport.centre = pin
        hasMoved = true
    }

    // MARK: Frames

    mutating func update(_ context: ViewContext) -> [Effect] {
        drawn = context.pictures.map.drawnPins
        return []
    }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        guard context.surface.isSettled else { return }
        MapView(context: context, pane: self, area: area, drawn: drawn).draw(in: &frame)
        YearBand(context: context).draw(in: &frame)
    }

    func networkNotice(_ context: ViewContext) -> String? { context.pictures.map.notice }
}

extension Session {
    /// Turns to the map only if there is something to show on it.
    func showSelectionOnMap() -> [Effect] {
        selectedPlace?.coordinate == nil ? [] : [.send(MapPane.Command.centreOnSelection)]
    }
}
