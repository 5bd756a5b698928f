import CProcess
import Glibc
import SystemRuntime

/// How many columns text takes, and how it is spelt where there is only ASCII.
package enum TextWidth {
    /// Text is UTF-8 inside the program whatever the user's locale, and `wcwidth` and ncurses must agree.
    package static func useUTF8Locale() { if setlocale(LC_CTYPE, "C.UTF-8") == nil { setlocale(LC_CTYPE, "") } }

    /// Zero for marks and controls. A character that the C library does not know is drawn as one replacement.
    package static func of(_ scalar: Unicode.Scalar) -> Int {
        switch scalar.value {
        case 0x20..<0x7F: 1
        case ..<0xA0: 0
        default: abs(Int(process_character_width(scalar.value)))
        }
    }

    package static func isKnown(_ scalar: Unicode.Scalar) -> Bool { process_character_width(scalar.value) >= 0 }

    /// The nearest single ASCII character, so that layout is the same in every locale.
    package static func ascii(for scalar: Unicode.Scalar) -> Unicode.Scalar {
        if scalar.isASCII { return scalar }
        if let plain = substitutes[scalar] { return plain }
        let lower = scalar.properties.lowercaseMapping.unicodeScalars.first ?? scalar
        guard let plain = Folding.unaccented[lower]?.unicodeScalars.first, plain.isASCII else { return "?" }
        return lower == scalar ? plain : Unicode.Scalar(UInt8(plain.value - 0x20))
    }

    private static let substitutes: [Unicode.Scalar: Unicode.Scalar] = {
        let groups: KeyValuePairs<Unicode.Scalar, String> = [
            "-": "–—─·−▄▃", "|": "│▌▏", "'": "‘’′", "\"": "“”″", ".": "…░┄", "x": "×✕", "*": "●◆★•▲✦", "o": "○°",
            ">": "→›▸", "<": "←‹", "^": "↑", "v": "↓", "#": "█┃▇▆■▍▎▋▊▉", "=": "━▅", "_": "▁▂", "+": "┤┼└┘┬╭╮╰╯",
            "c": "©", "L": "£", " ": "\u{A0}",
        ]
        return Dictionary(uniqueKeysWithValues: groups.flatMap { plain, all in all.unicodeScalars.map { ($0, plain) } })
    }()
}

// These are not on `StringProtocol`, since generic code that is called from another module is not specialised.
extension String {
    package var columns: Int { unicodeScalars.reduce(0) { $0 + TextWidth.of($1) } }

    package var asASCII: String {
        let spelt = unicodeScalars.map { scalar in
            if scalar.isASCII { return String(scalar) }
            return String(repeating: String(TextWidth.ascii(for: scalar)), count: TextWidth.of(scalar))
        }
        return spelt.joined()
    }

    /// The text, cut short with an ellipsis if it takes more than `limit` columns.
    package func truncated(to limit: Int) -> String {
        // No character has more columns than bytes.
        guard utf8.count > limit, columns > limit else { return self }
        var result = String.UnicodeScalarView()
        var used = 1
        for scalar in unicodeScalars {
            used += TextWidth.of(scalar)
            if used > limit { break }
            result.append(scalar)
        }
        while result.last == " " || result.last == "·" || result.last == "," { result.removeLast() }
        return limit > 0 ? String(result) + "…" : ""
    }

    package func padded(to width: Int) -> String { self + String(repeating: " ", count: Swift.max(0, width - columns)) }
    package func alignedRight(in width: Int) -> String {
        String(repeating: " ", count: Swift.max(0, width - columns)) + self
    }

    /// Lines of at most `width` columns, broken at spaces where there are any.
    package func wrapped(to width: Int) -> [String] {
        let scalars = unicodeScalars
        var lines: [String] = []
        var start = scalars.startIndex
        var space: Index?
        var used = 0
        var usedAtSpace = 0
        for index in scalars.indices {
            let scalar = scalars[index]
            let columns = TextWidth.of(scalar)
            used += columns
            if scalar == "\n" || (scalar == " " && index > start) {
                space = index
                usedAtSpace = used
            }
            guard scalar == "\n" || (used > width && index > start) else { continue }
            lines.append(String(scalars[start..<(space ?? index)]))
            start = space.map(scalars.index(after:)) ?? index
            used = space == nil ? columns : used - usedAtSpace
            space = nil
        }
        if start < scalars.endIndex { lines.append(String(scalars[start...])) }
        return lines
    }
}
