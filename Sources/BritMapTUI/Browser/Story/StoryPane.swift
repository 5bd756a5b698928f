import BritMapTerminal

/// The selected place's story on its own: from the map, or from a list in a window too narrow for both.
struct StoryPane: Pane {
    enum Command {
        case sideways(Int)
        case open, showOnMap
    }

    /// Whether it stands in for the list's own story, and so goes when there is room for that.
    let isForNarrowList: Bool
    private var layout: ListPaneLayout?

    init(isForNarrowList: Bool) { self.isForNarrowList = isForNarrowList }

    static let keys: Keys = Keys(
        title: "Story",
        bindings: [
            Binding("", "", [:]).offered(as: "back", key: "Esc", rank: .first),
            Binding("h l ← →", "Its other pictures", ListKeys.columns.mapValues(Command.sideways))
                .listed([(.right, "Its next picture"), (.left, "Its previous picture")]),
            Binding("m", "Show it on the map", ["m": .showOnMap]),
            Binding("", "", [.enter: .open]),
        ])

    func sharedKeys(in session: Session) -> [any KeyOwner] {
        [StoryKeys()] + session.placeKeys(for: session.selectedSubject)
    }

    mutating func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .sideways(let step):
            guard session.selection.pictureNumber + step >= 0 else { return [.close] }
            session.cyclePicture(step)
            return []
        case .open: return session.followLinkOrOpenViewer()
        case .showOnMap: return session.showSelectionOnMap()
        }
    }

    /// First and last still go to the ends of the list.
    func move(_ move: ListMove, in session: inout Session) -> Bool {
        switch move {
        case .rows(let count): session.reading.scroll(by: count)
        case .halfPages(let count): session.reading.scroll(by: count * 4)
        case .first, .last: return false
        }
        return true
    }

    func goBack(in session: inout Session) -> [Effect] { session.goBackInStories() ? [] : [.close] }

    func isOver(in session: Session) -> Bool {
        session.selected == nil || (isForNarrowList && layout?.isNarrow == false)
    }

    mutating func layOut(on surface: Surface, for session: Session) {
        layout = ListPaneLayout(surface, in: surface.page.body)
        layout?.detail = surface.page.body.inset(left: 1, right: 1)
    }

    func update(_ context: ViewContext) -> [Effect] { detail(context)?.settling ?? [] }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        detail(context)?.draw(stepping: Command.sideways, in: &frame)
    }

    @MainActor
    private func detail(_ context: ViewContext) -> DetailView? {
        layout.flatMap { DetailView(context: context, layout: $0) }
    }
}

extension Session {
    /// What Enter does in a story.
    mutating func followLinkOrOpenViewer() -> [Effect] {
        guard let link = reading.link else { return openViewer() }
        follow(link: link)
        return []
    }
}
