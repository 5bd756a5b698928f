/// What `britmap` can be asked to do.
enum Subcommand: String, CaseIterable, Sendable {
    /// Has no word of its own on the command line.
    case browse = ""
    case show, list, walk, demo, lab, simulate, bench, download, cache, doctor, manual, completions

    static let named: [Subcommand] = allCases.filter { $0 != .browse }
    static let names: [String] = named.map(\.rawValue)

    /// What follows the name in a usage line.
    var operands: String {
        switch self {
        case .browse, .list, .download, .doctor, .bench: "[SOURCE...]"
        case .simulate: "[TRACE]"
        case .show: "FILE...|FOLDER|URL|PLACE"
        case .walk: "[STOP...]"
        case .cache: "stats|list|clear|inspect NAME|check URL..."
        case .completions: "bash|zsh|fish"
        case .demo, .lab, .manual: ""
        }
    }

    /// The fixed words that its first operand is one of.
    var words: [String] {
        switch self {
        case .cache: ["stats", "list", "inspect", "check", "clear"]
        case .completions: ["bash", "zsh", "fish"]
        default: []
        }
    }

    var summary: String {
        switch self {
        case .browse: "Browse places or photos; York when no source is given"
        case .show: "Print a picture, a contact sheet, or a place and its story"
        case .list: "Print or export the places"
        case .walk: "Plan a walk, or print or export a kept one"
        case .demo: "Watch the scroll-and-crash, then its cure, one change at a time"
        case .lab: "Browse, starting in the Lab view"
        case .simulate: "Find how big a cache must be, and under which policy"
        case .bench: "Measure scrolling, searching and the map"
        case .download: "Keep photographs, or a whole town, for offline use"
        case .cache: "Look inside the disk cache, empty it, or check a server"
        case .doctor: "Show what works here, and what to change"
        case .manual: "Print the manual page, as roff"
        case .completions: "Print completions for a shell"
        }
    }

    var usage: String { ["britmap", rawValue, operands].filter { !$0.isEmpty }.joined(separator: " ") }
}
