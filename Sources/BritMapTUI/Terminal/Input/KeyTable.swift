import SystemRuntime

/// Keys that do one thing. Key handling, the help screen, the footer, the menu and the manual page all read these.
///
/// `Situation` is what decides whether the footer offers them.
package struct KeyBinding<Meaning: Sendable, Situation>: Sendable {
    package let label: String
    package let help: String
    package let keys: [Key: Meaning]
    /// What the menu lists. A binding of one key is there under its help.
    fileprivate var actions: [KeyAction] = []
    /// For a command that has no key, and is only in the menu.
    fileprivate var keyless: (meaning: Meaning, isListed: @Sendable (Situation) -> Bool)?
    fileprivate var hints: [(hint: KeyHint, isOffered: @Sendable (Situation) -> Bool)] = []

    /// With a `hint`, the footer always offers it.
    package init(_ label: String, _ help: String, hint: (key: String, word: String)? = nil, _ keys: [Key: Meaning]) {
        self.label = label
        self.help = help
        self.keys = keys
        if let key = Key(label: label), keys[key] != nil { actions = [KeyAction(key: key, title: help)] }
        if let hint { hints = [(KeyHint(key: hint.key, word: hint.word), { @Sendable _ in true })] }
    }

    /// A command that is too seldom wanted to have a key.
    package init(
        inMenu title: String, _ meaning: Meaning, when isListed: @escaping @Sendable (Situation) -> Bool = { _ in true }
    ) {
        self.init("", title, [:])
        actions = [KeyAction(key: nil, title: title)]
        keyless = (meaning, isListed)
    }

    /// Has the menu list these of its keys, each under a title of its own.
    package func listed(_ titles: [(key: Key, title: String)]) -> KeyBinding {
        var binding = self
        binding.actions = titles.map { KeyAction(key: $0.key, title: $0.title) }
        return binding
    }

    /// Has the footer offer it as `word`, after its label or after `key`.
    package func offered(
        as word: String, key: String? = nil, rank: KeyHint.Rank = .ordinary,
        when isOffered: @escaping @Sendable (Situation) -> Bool = { _ in true }
    ) -> KeyBinding {
        var binding = self
        binding.hints.append((KeyHint(key: key ?? label, word: word, rank: rank), isOffered))
        return binding
    }
}

/// A line of the menu.
package struct KeyAction: Equatable, Sendable {
    package let key: Key?
    package let title: String
}

/// A key and a word for the footer.
package struct KeyHint: Equatable, Sendable {
    /// Where in the footer it goes. The spare ones are the first to be dropped when there is no room, and the
    /// kept ones go only after all that come before them.
    package enum Rank: Comparable, Sendable {
        case first, ordinary, spare, kept, last
    }

    package let key: String
    package let word: String
    package let rank: Rank

    package init(key: String, word: String, rank: Rank = .ordinary) {
        self.key = key
        self.word = word
        self.rank = rank
    }
}

/// Keys that belong together.
package struct KeySection<Meaning: Sendable, Situation>: Sendable {
    package let title: String
    package let bindings: [KeyBinding<Meaning, Situation>]
    // Every key and every frame asks for these.
    private let meanings: [Key: Meaning]
    private let offers: [(hint: KeyHint, isOffered: @Sendable (Situation) -> Bool)]

    package init(title: String, bindings: [KeyBinding<Meaning, Situation>]) {
        self.title = title
        self.bindings = bindings
        meanings = Dictionary(bindings.flatMap(\.keys).map { ($0.key, $0.value) }) { first, _ in first }
        offers = bindings.flatMap(\.hints)
    }

    /// A binding with no label is left out: it gives a key that is listed elsewhere its meaning here.
    package var help: KeyHelp {
        KeyHelp(title: title, rows: bindings.filter { !$0.label.isEmpty }.map { ($0.label, $0.help) })
    }

    package func actions(in situation: Situation) -> [KeyAction] {
        bindings.filter { $0.keyless?.isListed(situation) != false }.flatMap(\.actions)
    }

    package func meaning(of action: KeyAction) -> Meaning? {
        bindings.first { $0.actions == [action] }?.keyless?.meaning
    }

    /// The keys whose meaning it describes, and which so cannot be listed under another's words.
    package var describedKeys: [Key] { bindings.filter { !$0.label.isEmpty }.flatMap(\.keys.keys) }

    package func meaning(of key: Key) -> Meaning? { meanings[key] }

    package func hints(in situation: Situation) -> [KeyHint] {
        var offered: [KeyHint] = []
        for (hint, isOffered) in offers where isOffered(situation) { offered.append(hint) }
        return offered
    }
}

/// A section of keys as the help screen and the manual page list it.
package struct KeyHelp: Sendable {
    package let title: String
    package var rows: [(label: String, help: String)]
}
