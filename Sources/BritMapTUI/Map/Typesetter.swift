import BritMapCanvas
import BritMapModel

/// Measures and breaks text for one frame, asking Cairo about each letter only once.
final class Typesetter {
    private let canvas: Canvas
    private var advances: [Canvas.Font: [Character: Double]] = [:]

    init(canvas: Canvas) { self.canvas = canvas }

    func width(of character: Character, font: Canvas.Font) -> Double {
        if let known = advances[font]?[character] { return known }
        let width = canvas.measure(String(character), font: font).width
        advances[font, default: [:]][character] = width
        return width
    }

    func widths(of text: String, font: Canvas.Font, tracking: Double = 0) -> [Double] {
        text.map { width(of: $0, font: font) + tracking }
    }

    func width(of text: String, font: Canvas.Font) -> Double { widths(of: text, font: font).reduce(0, +) }

    /// The room that level text takes, halo included, centred on `centre`.
    func frame(of text: MapLabel.Text, centre: MapPoint = MapPoint(x: 0, y: 0)) -> MapRect {
        let widest = text.lines.map { widths(of: $0, font: text.font, tracking: text.tracking).reduce(0, +) }.max() ?? 0
        return MapRect(
            centre: centre, width: widest.rounded(.up) + 2 * MapLabel.padding,
            height: Double(text.lines.count) * text.lineHeight + 2 * MapLabel.padding)
    }

    /// Breaks `text` at spaces into lines no wider than `limit`. What is left after `maximumLines` becomes an ellipsis.
    func wrap(_ text: String, font: Canvas.Font, limit: Double, maximumLines: Int) -> [String] {
        var rest = text.mapLabel[...]
        var lines: [String] = []
        while !rest.isEmpty, lines.count < maximumLines {
            var used: Double = 0
            var line = rest.prefix {
                used += width(of: $0, font: font)
                return used <= limit
            }
            if line.isEmpty { line = rest.prefix(1) }
            if line.endIndex < rest.endIndex {
                // A long word in Latin letters, such as a file's name, reads better cut short than split.
                let isOneWord = rest[...line.endIndex].allSatisfy { $0.isASCII && $0 != " " }
                if lines.count == maximumLines - 1 || isOneWord { return lines + [line.dropLast(2) + "…"] }
                if let space = rest[...line.endIndex].lastIndex(of: " ") { line = rest[..<space] }
            }
            lines.append(String(line))
            rest = rest[line.endIndex...].drop { $0 == " " }
        }
        return lines
    }
}

extension String {
    /// The start of a name, on one line, without the characters that would steer a terminal or reorder its text.
    var mapLabel: String {
        // A town has tens of thousands of names, and nearly all need nothing done to them.
        var previous: UInt8 = 0x20
        let isTidy = utf8.allSatisfy { byte in
            defer { previous = byte }
            return byte < 0x7F && (byte > 0x20 || (byte == 0x20 && previous != 0x20))
        }
        if isTidy, previous != 0x20, utf8.count <= 300 { return self }
        let scalars = unicodeScalars.prefix(300).compactMap { scalar in
            if scalar.value > 0x20, scalar.value < 0x7F { return scalar }
            if scalar.properties.isWhitespace { return " " }
            let isControl = scalar.properties.generalCategory == .control || scalar.properties.isBidiControl
            return isControl ? nil : scalar
        }
        return String(String.UnicodeScalarView(scalars)).split(separator: " ").joined(separator: " ")
    }
}
