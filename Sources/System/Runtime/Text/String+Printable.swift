extension String {
    /// The text on one line and safe for a terminal: no escape sequence, control character or bidirectional
    /// override, and no space at either end. Each run of line breaks and tabs becomes one space.
    package var printable: String { cleaned(keepingLines: false) }

    /// Like `printable`, but each line break is kept, as a line feed.
    package var printableLines: String { cleaned(keepingLines: true) }

    /// The text in quotation marks for a message, cut short if it is long.
    package var quoted: String {
        let scalars = printable.unicodeScalars
        return "\"\(String(scalars.prefix(60)))\(scalars.count > 60 ? "…" : "")\""
    }

    package var capitalisedFirst: String { prefix(1).uppercased() + dropFirst() }

    private func cleaned(keepingLines: Bool) -> String {
        if isPlainlyPrintable(keepingLines: keepingLines) { return self }
        let scalars = Array(unicodeScalars)
        var kept: [Unicode.Scalar] = []
        var index = 0
        while index < scalars.count {
            let scalar = scalars[index]
            index += 1
            switch scalar.value {
            case 0x1B, 0x90, 0x9B, 0x9D:
                index = Self.endOfEscape(in: scalars, from: index - 1)
            case 0x09...0x0D, 0x85, 0x2028, 0x2029:
                if keepingLines && scalar != "\t" {
                    if scalar == "\r" && index < scalars.count && scalars[index] == "\n" { index += 1 }
                    kept.append("\n")
                } else if kept.last != " " {
                    kept.append(" ")
                }
            default:
                if !scalar.isUnprintable { kept.append(scalar) }
            }
        }
        while kept.last?.properties.isWhitespace == true { kept.removeLast() }
        return String(UnicodeScalarView(kept.drop(while: \.properties.isWhitespace)))
    }

    /// Nearly all text needs no change, and its bytes show that without decoding it.
    private func isPlainlyPrintable(keepingLines: Bool) -> Bool {
        var text = self
        let isPlain = text.withUTF8 { bytes in
            var index = 0
            while index < bytes.count {
                let byte = bytes[index]
                index += 1
                if byte >= 0x20 && byte < 0x7F { continue }
                switch byte {
                case 0x0A: if !keepingLines { return false }
                case 0..<0x20, 0x7F, 0xEF: return false
                case 0xC2: if bytes[index] < 0xA0 { return false }
                case 0xD8: if bytes[index] == 0x9C { return false }
                // Dashes and curly quotation marks share their first two bytes with the bidirectional controls.
                case 0xE2: if bytes[index] <= 0x81 && !(0x90...0xA5).contains(bytes[index + 1]) { return false }
                default: break
                }
            }
            return true
        }
        return isPlain && unicodeScalars.first?.isSpace != true && unicodeScalars.last?.isSpace != true
    }

    /// The index after the ECMA-48 sequence that starts at `start`.
    private static func endOfEscape(in scalars: [Unicode.Scalar], from start: Int) -> Int {
        func value(_ index: Int) -> UInt32 { index < scalars.count ? scalars[index].value : 0 }
        let isShort = value(start) != 0x1B
        var index = start + (isShort ? 1 : 2)
        switch isShort ? value(start) - 0x40 : value(start + 1) {
        case 0x5B:
            while (0x20...0x3F).contains(value(index)) { index += 1 }
            return (0x40...0x7E).contains(value(index)) ? index + 1 : index
        case 0x50, 0x58, 0x5D, 0x5E, 0x5F:
            let body = index
            while value(index) >= 0x20 && !(0x80...0x9F).contains(value(index)) { index += 1 }
            if value(index) == 0x07 || value(index) == 0x9C { return index + 1 }
            // Without a terminator the rest is more likely to be text than a command.
            return value(index) == 0x1B && value(index + 1) == 0x5C ? index + 2 : body
        default:
            index = start + 1
            while (0x21...0x2F).contains(value(index)) { index += 1 }
            return (0x30...0x7E).contains(value(index)) ? index + 1 : index
        }
    }
}

extension Unicode.Scalar {
    /// Controls, line separators, bidirectional controls, the byte-order mark, and the two values XML forbids.
    package var isUnprintable: Bool {
        switch value {
        case 0..<0x20, 0x7F...0x9F, 0x061C, 0x200B, 0x200E, 0x200F, 0x2028...0x202E, 0x2066...0x2069: true
        case 0xFEFF, 0xFFFE, 0xFFFF: true
        default: false
        }
    }

    package var isSpace: Bool { value <= 0x20 || (value > 0x7F && properties.isWhitespace) }
}
