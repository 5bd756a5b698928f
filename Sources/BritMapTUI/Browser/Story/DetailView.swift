import BritMapModel
import BritMapTerminal

/// The selected place: its picture beside a small map, and its story below, until that is scrolled and takes it all.
@MainActor
struct DetailView {
    private let context: ViewContext
    private let list: ListPaneLayout
    private let index: Int
    private let place: Place
    private let layout: DetailLayout

    /// Nil if nothing is selected.
    init?(context: ViewContext, layout list: ListPaneLayout) {
        guard let index = context.session.selected else { return nil }
        self.context = context
        self.list = list
        self.index = index
        place = context.session.place(index)
        layout = DetailLayout(pane: list.detail, place: place, graphics: context.graphics)
    }

    private var selection: Selection { context.session.selection }

    private var reading: Reading { context.session.reading }

    /// What keeps the scroll within the story, and brings a link that has just been picked into view.
    var settling: [Effect] {
        guard context.isResting, reading.scroll > 0 || reading.seeksLink else { return [] }
        let under = story(in: layout.panes(captionRows: 1).words)
        let alone = story(in: list.detail)
        var scroll = under.overflow == 0 ? 0 : min(reading.scroll, alone.overflow + 1)
        if reading.seeksLink, let link = reading.link {
            // What is nearby comes from a worker.
            guard let skipped = alone.skipping(max(0, scroll - 1), toShow: link) else { return [] }
            if scroll > 0 || under.skipping(0, toShow: link) != 0 { scroll = skipped + 1 }
        }
        return scroll == reading.scroll && !reading.seeksLink ? [] : [.send(StoryKeys.Command.settle(at: scroll))]
    }

    private func story(in area: CellRect) -> StoryView {
        StoryView(context: context, index: index, place: place, in: area)
    }

    /// `stepping` makes the command for a click on the arrows beside the picture's number.
    func draw(stepping: (Int) -> some Sendable, in frame: inout Frame) {
        guard reading.scroll == 0 else { return story(in: list.detail).draw(skipping: reading.scroll - 1, in: &frame) }
        let shown = askForPicture()
        let caption = caption(of: shown)
        let panes = layout.panes(captionRows: caption.count)
        if let slot = layout.picture {
            frame.button(slot, PlaceKeys.Command.open)
            drawPicture(shown, in: slot, label: panes.words.line(0), frame: &frame)
            let line = layout.rest.line(0)
            let counter = counter
            frame.button(line.right(counter.columns), stepping(1))
            frame.button(line.right(counter.columns).left(4), stepping(-1))
            let room = frame.text.writeRight(counter, in: line)
            frame.text.write(caption, in: caption.count > 1 ? layout.rest : room)
        }
        if let map = panes.map { drawMap(in: map, frame: &frame) }
        story(in: panes.words).draw(skipping: 0, in: &frame)
    }

    /// Nil while the selection is moving, or there is nowhere to show one.
    private func askForPicture() -> PlacePictureState? {
        guard let slot = layout.picture, context.showsPictures, context.isResting else { return nil }
        return context.pictures.places.picture(
            of: place, number: selection.pictureNumber, framing(in: slot), drawingFraming: drawingFraming, need: .main)
    }

    private func framing(in slot: CellRect) -> Framing { Framing(size: context.surface.pixels(of: slot), mode: .fit) }

    private var drawingFraming: Framing { Framing(size: context.surface.pixels(of: layout.drawing)) }

    private var counter: Line {
        guard selection.pictureCount > 1 else { return Line() }
        return Line("  ‹ \(selection.pictureNumber + 1)/\(selection.pictureCount) ›", context.theme.accent)
    }

    /// One line, unless it has a failure to explain.
    private func caption(of shown: PlacePictureState?) -> [Line] {
        guard let shown else { return [Line()] }
        let width = max(0, layout.rest.columns - counter.columns)
        let line = shown.caption(theme: context.theme, width: width)
        guard case .failed(let reason) = shown.status else { return [line] }
        guard line.columns + 12 > width else { return [line + Line(" · r retries", context.theme.muted)] }
        return Array(
            Line.paragraph("\(shown.standInName) · \(reason) · r retries", width: width, context.theme.bad).prefix(4))
    }

    private func drawPicture(_ shown: PlacePictureState?, in slot: CellRect, label: CellRect, frame: inout Frame) {
        let sharp = shown.flatMap { shown in
            let subject = "\(index)/\(selection.pictureNumber)/\(context.surface.pixels(of: slot))"
            return context.pictures.fade.picture(
                for: shown, subject: subject, centred: false, settings: context.graphics, frame: &frame)
        }
        if let picture = sharp ?? likeness(frame: &frame) {
            frame.place(picture, in: slot, centred: false, subject: Frame.Shows.place(index), label: label)
        } else {
            frame.text.fill(layout.drawing, context.theme.slot)
        }
        prepareNextLikenesses()
        guard let shown, !shown.isLoading else { return }
        context.lookAheadOfSelection(framing(in: slot), drawingFraming: drawingFraming)
    }

    /// The list's thumbnail, if that is in memory.
    private func thumbnail(at position: Int) -> Picture? {
        guard context.showsPictures, list.rows.thumbnail.columns > 0 else { return nil }
        let cell = context.graphics.cell
        let shown = context.thumbnail(at: position, size: list.rows.thumbnail.pixels(cell: cell), need: .passing) {
            list.thumbnailFraming(of: $0, cell: cell)
        }
        return shown.picture
    }

    /// What stands in while the selection moves, and until the large picture has been made.
    private func likeness(frame: inout Frame) -> EncodedPicture? {
        guard selection.pictureNumber == 0, let thumbnail = thumbnail(at: selection.position) else { return nil }
        return context.pictures.sheets.drafts.likeness(
            of: thumbnail, size: drawingFraming.size, settings: context.graphics, frame: &frame)
    }

    private func prepareNextLikenesses() {
        for position in [selection.position + context.direction, selection.position + 2 * context.direction] {
            guard context.list.shown.indices.contains(position),
                let thumbnail = thumbnail(at: position)
            else { continue }
            context.pictures.sheets.drafts.prepareLikeness(
                of: thumbnail, size: drawingFraming.size, settings: context.graphics)
        }
    }

    private func drawMap(in area: CellRect, frame: inout Frame) {
        frame.button(area, MapPane.Command.centreOnSelection)
        guard let centre = place.coordinate, context.surface.isSettled, context.isResting else {
            return frame.text.fill(area, context.theme.slot)
        }
        let size = context.surface.mapPixels(of: area)
        let isRoomy = context.graphics.method.hasPixels ? min(size.width, size.height) >= 220 : size.width >= 240
        let viewport =
            MapViewport.fitting(context.list.extremes[index] ?? [], width: size.width, height: size.height)
            ?? MapViewport(centre: centre, zoom: isRoomy ? 16 : 15, width: size.width, height: size.height)
        MapArea(context: context, area: area, kind: .inset(of: index)).draw(viewport, in: &frame)
    }
}
