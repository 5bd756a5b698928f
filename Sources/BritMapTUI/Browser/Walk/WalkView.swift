import BritMapMap
import BritMapModel
import BritMapTerminal

/// The walk's stops, or one leg's directions, beside its map.
@MainActor
struct WalkView {
    let context: ViewContext

    private var session: Session { context.session }
    private var theme: Theme { context.theme }
    private var body: CellRect { context.page.body }
    /// A window too narrow for both has only the words.
    private var words: CellRect {
        body.columns < 64 ? body.inset(right: 1) : body.left((body.columns / 2).clamped(36, 56))
    }
    private var divider: CellRect { body.inset(left: words.columns).left(1) }
    private var side: CellRect { body.inset(left: words.columns + 1) }

    /// `zoom` is in steps closer than the whole walk.
    func drawStops(zoom: Int, in frame: inout Frame) {
        guard !session.marks.walk.stops.isEmpty else { return drawGuidance(in: &frame) }
        guard let (walk, whole) = context.lookups.itinerary(in: session) else { return }
        let selection = min(session.planner.selectedStop, walk.plan.stops.count - 1)
        StopsView(context: context, walk: walk, selection: selection, area: words).draw(track: divider, in: &frame)
        // The caption is as tall as any stop needs, so that the map keeps its size as the selection moves.
        let captions = walk.plan.stops.indices.map { caption(ofStop: $0, in: walk) }
        let rows = min(captions.map(\.count).max() ?? 0, max(0, side.rows / 4))
        frame.text.write(captions[selection], in: side.bottom(rows).inset(left: 1, right: 1))

        let area = side.inset(bottom: rows)
        guard var viewport = viewport(fitting: walk.extent(), in: area) else { return }
        if zoom > 0 {
            viewport.centre = walk.plan.stops[selection].coordinate
            viewport.zoom += zoom
        }
        var overlay = whole.apartFromPlaces
        if selection < walk.legs.count { overlay.pickOut(leg: selection, of: walk) }
        overlay.keepNames(of: [selection])
        drawMap(viewport, overlay: overlay, pins: [], in: area, frame: &frame)
    }

    func drawPreview(of plan: Walk, in area: CellRect, frame: inout Frame) {
        guard !area.isEmpty, let (walk, whole) = context.lookups.preview(of: plan, in: session),
            let viewport = viewport(fitting: walk.extent(), in: area)
        else { return }
        var overlay = whole.apartFromPlaces
        overlay.keepNames(of: [0])
        MapArea(context: context, area: area, kind: .only([]), overlay: overlay).draw(viewport, in: &frame)
    }

    func furthestScroll(ofLeg leg: Int) -> Int? {
        guard let walk = context.lookups.itinerary(in: session)?.walk, walk.legs.indices.contains(leg) else {
            return nil
        }
        return LegView(context: context, walk: walk, number: leg, area: words).furthestScroll
    }

    func drawLeg(_ leg: Int, scrolledBy scroll: Int, in frame: inout Frame) {
        guard let (walk, whole) = context.lookups.itinerary(in: session), walk.legs.indices.contains(leg) else {
            return
        }
        LegView(context: context, walk: walk, number: leg, area: words).draw(
            scrolledBy: scroll, track: divider, in: &frame)
        guard let viewport = viewport(fitting: walk.extent(leg: leg), in: side) else { return }
        var overlay = whole.apartFromPlaces
        overlay.pickOut(leg: leg, of: walk)
        let secrets = walk.legs[leg].directions.flatMap(\.passes)
        drawMap(viewport, overlay: overlay, pins: secrets, in: side, frame: &frame)
    }

    private func caption(ofStop index: Int, in walk: Itinerary) -> [Line] {
        let width = max(10, min(Story.measure, side.columns - 2))
        let note = walk.note(atStop: index).map { Line.paragraph("Note: " + $0, width: width, theme.cool) } ?? []
        let access = walk.plan.walker.isStepFree ? walk.places[index]?.visit?.access : nil
        return note + Line.paragraph(access.map { "Access: " + $0 } ?? "", width: width, theme.cool)
            + (walk.line(atStop: index).map { Line.paragraph($0, width: width) } ?? [])
    }

    private func viewport(fitting extent: [Coordinate], in area: CellRect) -> MapViewport? {
        let size = context.surface.mapPixels(of: area)
        guard context.surface.isSettled, !size.isEmpty else { return nil }
        return MapViewport.fitting(extent, width: size.width, height: size.height, maximumZoom: 18)
    }

    private func drawMap(
        _ viewport: MapViewport, overlay: MapOverlay, pins: [Place], in area: CellRect, frame: inout Frame
    ) {
        frame.button(area, WalkPane.Command.showOnMap)
        MapArea(context: context, area: area, kind: .only(pins), overlay: overlay).draw(viewport, in: &frame)
    }

    private func drawGuidance(in frame: inout Frame) {
        var ways: [(key: Key, words: String)] = [("T", "Say how long you have, and get a walk that fits")]
        let trails = session.setting.trails.count
        if trails > 0 { ways.append(("t", "Choose one of \(trails.counted("trail"))")) }
        switch session.marks.walks.count {
        case 0: break
        case 1: ways.append(("t", "Go back to the walk that you kept"))
        case let count: ways.append(("t", "Go back to one of your \(count.counted("walk"))"))
        }
        ways.append(("w", "Add a place, from the list, the map or the gallery"))
        let title = session.marks.walk.title ?? "Plan a walk"
        let choices = ways.map { key, words in
            let line = Line((key.label ?? "") + "  ", theme.accent.bold) + Line(words)
            // There is nothing here for `w` to add, so a click on it goes to the places.
            return key == "w" ? ButtonLine(line, sending: ListPane.tab) : ButtonLine(line, sending: key)
        }
        let lines =
            [ButtonLine(Line(title, theme.title)), ButtonLine()] + choices + [ButtonLine(), context.walkSettings]
        let size = CellSize(columns: lines.map(\.line.columns).max() ?? 0, rows: lines.count)
        lines.draw(in: body.centred(size), frame: &frame)
    }
}
