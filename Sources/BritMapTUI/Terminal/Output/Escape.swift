import FoundationEssentials

/// Every escape sequence that does not come from ncurses or from a picture's encoder.
package enum Escape {
    /// Ends a sixel or kitty sequence; harmless when none is open.
    static let stringTerminator: String = "\u{1B}\\"
    static let resetStyle: String = "\u{1B}[m"
    /// Saves the cursor and the style, so that ncurses finds both as it left them.
    static let saveCursor: String = "\u{1B}7"
    static let restoreCursor: String = "\u{1B}8"
    static let beginUpdate: String = "\u{1B}[?2026h"
    static let endUpdate: String = "\u{1B}[?2026l"
    static let eraseLine: String = "\r\u{1B}[K"

    /// The alternate screen, no cursor, mouse buttons and drags in SGR form, and bracketed paste.
    static let enterScreen: String = "\u{1B}[?1049h\u{1B}[?25l\u{1B}[?1002h\u{1B}[?1006h\u{1B}[?2004h"
    static let stopReports: String = "\u{1B}[?2004l\u{1B}[?1002l\u{1B}[?1006l"
    static let leaveScreen: String = "\u{1B}[m\u{1B}[2J\u{1B}[?25h\u{1B}[?1049l"

    package static func move(to point: CellPoint) -> String { "\u{1B}[\(point.row + 1);\(point.column + 1)H" }
    static func moveUp(_ rows: Int) -> String { rows > 0 ? "\u{1B}[\(rows)A" : "" }
    static func moveDown(_ rows: Int) -> String { rows > 0 ? "\u{1B}[\(rows)B" : "" }
    static func moveRight(_ columns: Int) -> String { columns > 0 ? "\u{1B}[\(columns)C" : "" }
    static func moveLeft(_ columns: Int) -> String { columns > 0 ? "\u{1B}[\(columns)D" : "" }

    /// Moves what is in `rows` up by `count`, or down if that is negative, `times` over. It leaves the cursor anywhere.
    static func scroll(_ rows: Range<Int>, by count: Int, times: Int = 1) -> String {
        let step = "\u{1B}[\(abs(count))\(count > 0 ? "S" : "T")"
        return "\u{1B}[\(rows.lowerBound + 1);\(rows.upperBound)r" + String(repeating: step, count: times) + "\u{1B}[r"
    }

    /// Sets left and right margins for the length of `sequence`.
    static func confining(_ sequence: String, to columns: Range<Int>) -> String {
        "\u{1B}[?69h\u{1B}[\(columns.lowerBound + 1);\(columns.upperBound)s" + sequence + "\u{1B}[s\u{1B}[?69l"
    }

    /// Has tmux hand a sequence to the terminal around it.
    static func passedThroughTmux(_ sequence: some Sequence<UInt8>) -> [UInt8] {
        var bytes = Array("\u{1B}Ptmux;".utf8)
        for byte in sequence {
            if byte == 0x1B { bytes.append(byte) }
            bytes.append(byte)
        }
        return bytes + stringTerminator.utf8
    }

    static func setColourRegisters(_ count: Int) -> String { "\u{1B}[?1;3;\(count)S" }
    package static func copy(_ text: String) -> String { "\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{07}" }

    package enum Ask {
        /// Every terminal answers this (DA1), and in order, so it marks the end of whatever came before.
        static let attributes: String = "\u{1B}[c"
        package static let sizes: String = "\u{1B}[16t\u{1B}[14t\u{1B}[?2;1;0S"
        static let colourRegisters: String = "\u{1B}[?1;1;0S"
        static let synchronisedOutput: String = "\u{1B}[?2026$p"
        package static let background: String = "\u{1B}]11;?\u{1B}\\"
        /// Its model number (DA2), and then its name, which has the last word.
        static let identity: String = "\u{1B}[>c\u{1B}[>q"
        static let kittyGraphics: String = "\u{1B}_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\u{1B}\\"
    }

    /// `q=2` silences the terminal's replies, and `C=1` holds the cursor.
    enum Kitty {
        static let deleteAll: String = "\u{1B}_Ga=d,d=A,q=2\u{1B}\\"

        static func place(image: UInt32, placement: Int) -> String {
            "\u{1B}_Ga=p,i=\(image),p=\(placement),C=1,q=2\u{1B}\\"
        }
        /// Shows the image in whichever cells hold its placeholders.
        static func placeVirtually(image: UInt32, in cells: CellSize) -> String {
            "\u{1B}_Ga=p,U=1,i=\(image),c=\(cells.columns),r=\(cells.rows),q=2\u{1B}\\"
        }
        static func placeAndAdvance(image: UInt32) -> String { "\u{1B}_Ga=p,i=\(image),q=2\u{1B}\\" }
        static func remove(image: UInt32, placement: Int) -> String {
            "\u{1B}_Ga=d,d=i,i=\(image),p=\(placement),q=2\u{1B}\\"
        }
        static func free(image: UInt32) -> String { "\u{1B}_Ga=d,d=I,i=\(image),q=2\u{1B}\\" }
    }
}
