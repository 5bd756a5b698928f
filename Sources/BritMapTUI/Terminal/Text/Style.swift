import CNcurses

/// The colours and attributes of text.
package struct Style: Hashable, Sendable {
    package struct Attributes: OptionSet, Hashable, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }

        package static let bold: Attributes = Attributes(rawValue: UInt8(CURSES_BOLD))
        static let dim: Attributes = Attributes(rawValue: UInt8(CURSES_DIM))
        package static let italic: Attributes = Attributes(rawValue: UInt8(CURSES_ITALIC))
        package static let reverse: Attributes = Attributes(rawValue: UInt8(CURSES_REVERSE))
        package static let underline: Attributes = Attributes(rawValue: UInt8(CURSES_UNDERLINE))
        static let invisible: Attributes = Attributes(rawValue: UInt8(CURSES_INVISIBLE))
    }

    /// Numbers in the terminal's palette, or -1 for its own colours.
    package var foreground: Int16 = -1
    package var background: Int16 = -1
    var attributes: Attributes = []

    package init(foreground: Int16 = -1, background: Int16 = -1, attributes: Attributes = []) {
        self.foreground = foreground
        self.background = background
        self.attributes = attributes
    }

    package static let plain: Style = Style()

    package var bold: Style { adding(.bold) }
    package var italic: Style { adding(.italic) }

    package func adding(_ more: Attributes) -> Style {
        Style(foreground: foreground, background: background, attributes: attributes.union(more))
    }

    /// This style written on a surface of another, whose colours show wherever this one has none.
    func over(_ surface: Style) -> Style {
        Style(
            foreground: foreground < 0 ? surface.foreground : foreground,
            background: background < 0 ? surface.background : background,
            attributes: attributes.union(surface.attributes))
    }
}
