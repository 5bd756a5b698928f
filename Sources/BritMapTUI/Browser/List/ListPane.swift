import BritMapModel
import BritMapTerminal
import ImageLoader

/// The list of places, beside the selected one's picture and story.
struct ListPane: ViewPane {
    enum Command {
        /// Steps through the place's pictures or, in a narrow window, to its story.
        case sideways(Int)
        case open
        case scrollStory(by: Int)
        /// Moves the page under the selection.
        case slide(by: Int)
        case showOnMap
    }

    static let tab: Tab = Tab("Places")

    private(set) var cursor: ListCursor = ListCursor(count: 0)
    private var layout: ListPaneLayout?
    private var pace: ScrollPace = ScrollPace()
    private let rowLines: RowLines = RowLines()

    private var isNarrow: Bool { layout?.isNarrow == true }

    static let keys: Keys = Keys(
        title: "Places",
        bindings: [
            Binding("h l ← →", "Its other pictures", ListKeys.columns.mapValues(Command.sideways))
                .listed([(.right, "Its next picture"), (.left, "Its previous picture")]),
            Binding("m", "Show it on the map", ["m": .showOnMap]),
            Binding("", "", [.enter: .open]),
        ])

    func sharedKeys(in session: Session) -> [any KeyOwner] {
        (isNarrow ? [] : [StoryKeys()]) + session.placeKeys(for: session.selectedSubject)
    }

    func command(for gesture: Gesture) -> Command? {
        guard case .wheel(let step, let point) = gesture else { return nil }
        let isOverStory = !isNarrow && layout?.detail.contains(point) == true
        return isOverStory ? .scrollStory(by: step * 2) : .slide(by: step)
    }

    mutating func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .open where isNarrow, .sideways(1...) where isNarrow:
            session.select(position: session.selection.position)
            return [.open(StoryPane(isForNarrowList: true))]
        case .open: return session.followLinkOrOpenViewer()
        case .sideways(let step): if !isNarrow { session.cyclePicture(step) }
        case .scrollStory(let lines): session.reading.scroll(by: lines)
        case .slide(let rows):
            cursor.slide(by: rows)
            session.select(position: cursor.selection)
        case .showOnMap: return session.showSelectionOnMap()
        }
        return []
    }

    mutating func move(_ move: ListMove, in session: inout Session) -> Bool {
        cursor.move(move)
        session.select(position: cursor.selection)
        return true
    }

    func goBack(in session: inout Session) -> [Effect] {
        if !session.goBackInStories() { session.widen() }
        return []
    }

    mutating func layOut(on surface: Surface, for session: Session) {
        let layout = ListPaneLayout(surface, in: session.areas(on: surface).view, hasDayHeadings: session.list.isInDays)
        self.layout = layout
        cursor.update(
            selection: session.selection.position, count: session.list.shown.count, pageSize: layout.rows.rowCount)
    }

    mutating func update(_ context: ViewContext) -> [Effect] {
        pace.record(cursor.top, at: context.now)
        return detail(context)?.settling ?? []
    }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        YearBand(context: context).draw(in: &frame)
        guard let layout, context.session.selected != nil else { return context.drawEmptyList(in: &frame) }
        frame.redraw(at: pace.restTime(at: context.now))
        ListView(context: context, layout: layout, cursor: cursor, pace: pace, rowLines: rowLines).draw(in: &frame)
        detail(context)?.draw(stepping: Command.sideways, in: &frame)
    }

    @MainActor
    private func detail(_ context: ViewContext) -> DetailView? {
        guard let layout, !layout.isNarrow else { return nil }
        return DetailView(context: context, layout: layout)
    }
}

/// Where the list and the selected place go.
struct ListPaneLayout: Sendable {
    let rows: ListLayout
    /// The column between the two, which is also the list's scroll bar.
    let divider: CellRect
    var detail: CellRect
    /// Whether the list and the story take turns, rather than stand side by side.
    let isNarrow: Bool

    init(_ surface: Surface, in body: CellRect, hasDayHeadings: Bool = false) {
        let method = surface.graphics.method
        let thumbnail = ListLayout.thumbnail(for: method, rows: body.rows).columns
        let width = (surface.size.columns * 38 / 100).clamped(max(34, thumbnail + 23), thumbnail + 46)
        isNarrow = surface.size.columns < width + 38
        let pane = isNarrow ? body.inset(right: 1) : body.left(width)
        let headingRows = hasDayHeadings && pane.rows > 8 ? 1 : 0
        rows = ListLayout(area: pane.inset(top: headingRows), method: method)
        divider = body.inset(left: pane.columns).left(1)
        detail = body.inset(left: isNarrow ? 1 : width + 2, right: 1)
    }

    /// A person's picture is round.
    func thumbnailFraming(of place: Place, cell: PixelSize) -> Framing {
        let size = rows.thumbnail.pixels(cell: cell)
        return place.isFigure ? Framing(size: size.fitting(shape: 1), isRound: true) : Framing(size: size)
    }
}
