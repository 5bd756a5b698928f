import BritMapCollection
import BritMapTerminal

/// The keys that star something, write a note on it or share a link to it.
struct MarkKeys: KeyOwner {
    enum Command {
        case toggleStar, beginNote, copyLink, showCode
        /// Once the note that another running copy may have written has been read.
        case editNote(on: Int)
    }

    let subject: Subject?
    let isOffered: Bool

    static let keys: Keys = Keys(
        title: "Marks",
        bindings: [
            Binding("*", "Star it, or take the star off", ["*": .toggleStar])
                .offered(as: "star", rank: .kept) { keys, _ in keys.isOffered },
            Binding("e", "Write a note on it", ["e": .beginNote]),
            Binding("y", "Copy a link to it", ["y": .copyLink]),
            Binding("Q", "A QR code, for a phone", ["Q": .showCode]),
        ])

    func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .toggleStar:
            guard let index = subject?.index else {
                return [.say("Only a place or a photo can be starred. The menu can drop a pin here.")]
            }
            session.edit([.star(place: index, !session.marks.stars.contains(index))])
            return []
        case .beginNote:
            guard let index = subject?.index else {
                return [.say("Only a place or a photo can have a note. The menu can drop a pin here.")]
            }
            return [.refreshMarks(then: Command.editNote(on: index))]
        case .editNote(let index): return [.open(Self.notePrompt(on: index, showing: session.marks.notes[index]))]
        case .copyLink: return [subject?.place.link.map(Effect.copy) ?? .say("There is nothing to link to.")]
        case .showCode:
            guard let place = subject?.place, let link = place.link, link.hasPrefix("http") else {
                return [.say("There is nothing here that a phone could open.")]
            }
            return [.open(QRCodePane(link: link, title: place.name))]
        }
    }

    private static func notePrompt(on index: Int, showing old: String?) -> PromptPane {
        PromptPane(prompt: "Note: ", editor: LineEditor(text: old ?? "")) { text, session in
            let new = text.isEmpty ? nil : text
            if new != old { session.edit([.note(place: index, from: old, to: new)]) }
            if let new { return [.close, .say("Noted: \(new)")] }
            return old == nil ? [.close] : [.close, .say("The note is gone.")]
        }
    }
}

/// A link as a QR code.
struct QRCodePane: Pane {
    enum Command {
        case close
    }

    let link: String
    let title: String

    static let keys: Keys = Keys(
        title: "QR code",
        bindings: [Binding("Esc", "Close", [.escape: .close, .enter: .close, "q": .close, "Q": .close])])

    var cover: Cover { .screen }

    func perform(_ command: Command, in session: inout Session) -> [Effect] { [.close] }

    func move(_ move: ListMove, in session: inout Session) -> Bool { true }

    func draw(_ context: ViewContext, in frame: inout Frame) {
        QRCodeView(link: link, title: title, surface: context.surface).draw(in: &frame)
    }
}
