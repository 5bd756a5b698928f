import BritMapTerminal

/// One line of text that is being typed, with the cursor at its end.
struct LineEditor: Hashable, Sendable {
    enum Edit: Hashable, Sendable {
        case insert(String)
        case deleteCharacter, deleteWord, deleteLine
    }

    static let keys: [Key: Edit] = [
        .backspace: .deleteCharacter, .control("w"): .deleteWord, .control("u"): .deleteLine,
    ]

    private(set) var text: String
    /// It takes no more characters once it has this many. What it started with is never cut.
    private let limit: Int

    init(text: String, limit: Int = .max) {
        self.text = text
        self.limit = limit
    }

    mutating func apply(_ edit: Edit) {
        switch edit {
        case .insert(let more): text = String((text + more).prefix(max(limit, text.count)))
        case .deleteCharacter: text = String(text.dropLast())
        case .deleteWord: text = text.split(separator: " ").dropLast().map { $0 + " " }.joined()
        case .deleteLine: text = ""
        }
    }

    /// Draws the line in the footer, with the hints at its right if there is room.
    func draw(after prompt: String, isSelected: Bool = false, hints: [KeyHint], chrome: Chrome, in frame: inout Frame) {
        let theme = chrome.theme
        var rest = chrome.page.footer.inset(left: 1, right: 1)
        if rest.columns > max(50, prompt.columns + 32) + text.columns {
            let width = Chrome.width(of: hints)
            chrome.draw(hints, in: rest.right(width), frame: &frame)
            rest = rest.inset(right: width)
        }
        let end = String(text.suffix(max(1, rest.columns - prompt.columns - 2)))
        let typed = Line(end, isSelected ? theme.title.adding(.reverse) : theme.title)
        frame.text.write(Line(prompt, theme.accent.bold) + typed + Line(" ", theme.accent.adding(.reverse)), in: rest)
    }
}
