/// What a terminal does with pictures once it has them. No query tells this, so it goes by the terminal's name.
package struct TerminalHabits: Hashable, Sendable {
    /// Whether scrolling some rows takes their pictures along, so that only the new ones need be sent.
    package var movesPictures: Bool = false
    /// Whether it can scroll some columns alone, so that what is beside a list stays where it is.
    var hasMargins: Bool = false
    /// How many sixel rasters it remembers, counting those that have been drawn over or erased. The others stay on
    /// the glass only until it next repaints the window by itself. Nil if there is no such limit.
    package var rememberedRasters: Int?
    /// xterm moves every raster that it remembers on any scroll upwards, wherever that is, and none on a scroll
    /// downwards. Those that have gone off the top are the first that it forgets.
    var forgetsByScrolling: Bool = false

    /// Whether it takes so long over a picture that it can be seen half done.
    package var paintsSlowly: Bool = false
    /// Whether cells in true colour cost it less than even a coarse picture does. They cost mlterm several times more.
    package var prefersCells: Bool = false

    package init() {}
}

/// The user's say in how pictures scroll.
package enum ScrollMethod: String, CaseIterable, Sendable {
    case auto, move, repaint
}

extension TerminalHabits {
    /// Those in which moving pictures has been seen to work.
    private static let verified: Set<String> = ["xterm", "mlterm", "foot"]

    init(of identity: TerminalIdentity?, tmux: TerminalIdentity?, method: GraphicsMethod, scroll: ScrollMethod) {
        paintsSlowly = method.hasPixels && tmux == nil && ["xterm", "mlterm", "kitty"].contains(identity?.name)
        prefersCells = paintsSlowly && identity?.name != "mlterm"
        // Kitty's pictures are moved by placing them again, which costs a few bytes.
        guard method == .sixel || method == .blocks else { return }
        if let tmux {
            if method == .sixel { rememberedRasters = tmux.isAtLeast("3.6b") ? 19 : 9 }
            return
        }
        movesPictures = scroll == .move || (scroll == .auto && Self.verified.contains(identity?.name ?? ""))
        hasMargins = movesPictures && identity?.name == "mlterm"
        forgetsByScrolling = movesPictures && method == .sixel && identity?.name == "xterm"
        if forgetsByScrolling { rememberedRasters = 16 }
    }
}
