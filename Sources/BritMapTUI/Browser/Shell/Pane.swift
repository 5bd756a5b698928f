import BritMapTerminal

/// Something that keys are bound to. Its one table of `keys` serves input, the footer, the menu, the help and the manual.
protocol KeyOwner: Sendable {
    associatedtype Command: Sendable

    static var keys: Keys { get }
    /// Whether its keys have any use with these places, so that the menu lists them.
    func isListed(in session: Session) -> Bool
    mutating func perform(_ command: Command, in session: inout Session) -> [Effect]
}

extension KeyOwner {
    typealias Keys = KeySection<Command, (Self, Session)>
    typealias Binding = KeyBinding<Command, (Self, Session)>

    static var help: KeyHelp { keys.help }

    static func owns(_ command: any Sendable) -> Bool { command is Command }

    func isListed(in session: Session) -> Bool { true }
    func actions(in session: Session) -> [KeyAction] { Self.keys.actions(in: (self, session)) }
    var describedKeys: [Key] { Self.keys.describedKeys }

    func command(for key: Key) -> (any Sendable)? { Self.keys.meaning(of: key) }
    func command(for action: KeyAction) -> (any Sendable)? { Self.keys.meaning(of: action) }
    func hints(in session: Session) -> [KeyHint] { Self.keys.hints(in: (self, session)) }

    /// Nil if the command is another's.
    mutating func take(_ command: any Sendable, in session: inout Session) -> [Effect]? {
        guard let own = command as? Command else { return nil }
        return perform(own, in: &session)
    }
}

/// A view, or something that lies over one. It keeps its own state, and shares only the `Session`.
protocol Pane: KeyOwner {
    var cover: Cover { get }
    /// Whether the keys that it has no use for go to the pane under it.
    var passesKeysDown: Bool { get }
    /// Whether the footer may give up some of its hints for the cache's figures.
    var showsGauge: Bool { get }
    /// The groups of keys that also work while it is on top, in the order that they are asked.
    func sharedKeys(in session: Session) -> [any KeyOwner]
    /// What a letter that no key is bound to, or a paste, means. Nil unless the pane takes text.
    func command(typing text: String) -> Command?
    func command(for gesture: Gesture) -> Command?

    /// Called when the pane is opened or turned to.
    mutating func appear(in session: inout Session) -> [Effect]
    /// Moves through its rows. Returns false to leave that to the pane under it.
    mutating func move(_ move: ListMove, in session: inout Session) -> Bool
    /// What Esc does.
    mutating func goBack(in session: inout Session) -> [Effect]
    /// Whether there is no longer anything for it to show, so that it is closed.
    func isOver(in session: Session) -> Bool

    /// Fits itself to the screen and to the session. It is called after every command, so it must be quick.
    mutating func layOut(on surface: Surface, for session: Session)
    /// Called before each frame, for what depends on time or on pictures.
    @MainActor mutating func update(_ context: ViewContext) -> [Effect]
    @MainActor func draw(_ context: ViewContext, in frame: inout Frame)
    /// What it offers on the line for notices, while it is on top and there is no message.
    @MainActor func offer(_ context: ViewContext) -> ButtonLine?
    /// What to say of the network, which is said once above the footer rather than in every slot.
    @MainActor func networkNotice(_ context: ViewContext) -> String?
}

extension Pane {
    var cover: Cover { .body }
    var passesKeysDown: Bool { false }
    var showsGauge: Bool { true }
    func sharedKeys(in session: Session) -> [any KeyOwner] { [] }
    func command(typing text: String) -> Command? { nil }
    func command(for gesture: Gesture) -> Command? { nil }
    mutating func appear(in session: inout Session) -> [Effect] { [] }
    mutating func move(_ move: ListMove, in session: inout Session) -> Bool { false }
    mutating func goBack(in session: inout Session) -> [Effect] { [.close] }
    func isOver(in session: Session) -> Bool { false }
    mutating func layOut(on surface: Surface, for session: Session) {}
    @MainActor mutating func update(_ context: ViewContext) -> [Effect] { [] }
    @MainActor func offer(_ context: ViewContext) -> ButtonLine? { nil }
    @MainActor func networkNotice(_ context: ViewContext) -> String? { context.pictures.places.notice }
}

/// A pane that has a tab in the header. To add one, list it in `Tab.views`.
protocol ViewPane: Pane {
    static var tab: Tab { get }
    /// What `?` shows there. It should fit one screen.
    static func helpSections(withPhotos: Bool) -> [KeyHelp]

    init()
}

extension ViewPane {
    /// For a view of the places. Its own keys come first, for a window in which not all fit.
    static func helpSections(withPhotos: Bool) -> [KeyHelp] {
        let everywhere = [ViewKeys.help, NarrowingKeys.help, PlaceKeys.help, ShellKeys.help]
        let marking = [MarkKeys.help, WalkKeys.help, YearKeys.help]
        let forPhotos = withPhotos ? [PhotoKeys.help] : []
        return [help] + (tab == ListPane.tab ? [StoryKeys.help] : []) + everywhere + [MovingKeys.help] + marking + [
            ViewerPane.help
        ] + forPhotos + [SearchPane.help]
    }

    mutating func goBack(in session: inout Session) -> [Effect] {
        session.widen()
        return []
    }
}

/// How much of the screen a pane takes from those under it.
enum Cover {
    /// Only the footer, as a line that is being typed does.
    case footer
    case body
    /// The header and the line for notices as well.
    case page
    case screen
}

/// What the mouse does where nothing that can be clicked has been drawn.
enum Gesture {
    /// 1 is towards the user.
    case wheel(Int, at: CellPoint)
    case click(at: CellPoint)
    /// `start` is where the button was pressed, and the rest is the movement since the last gesture.
    case drag(start: CellPoint, columns: Int, rows: Int)
}
