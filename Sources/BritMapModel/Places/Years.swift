import SystemRuntime

/// The years in which a place stood, or a person lived.
package struct Years: Hashable, Sendable {
    /// The end of what still stands.
    package static let present: Int = 9999
    package static let forms: String = "years such as 1088–1539, or 1220– for what still stands"

    package let spans: [ClosedRange<Int>]

    package func contains(_ year: Int) -> Bool { spans.contains { $0.contains(year) } }

    /// Reads `1088–1539`, `1220–`, `c. 735–804` or `4th century`, or several of them with commas between.
    init?(written text: String) {
        let parts = text.split(separator: ",").map { String($0).printable }
        spans = parts.compactMap(Self.span)
        guard !spans.isEmpty, spans.count == parts.count else { return nil }
    }

    /// Nil if the place gives no date. Unless its `years` say otherwise, a building stands from its period until today.
    package init?(of place: Place) {
        if let years = place.years.flatMap(Years.init(written:)) {
            self = years
        } else if let day = place.day ?? place.period.flatMap(WrittenDate.init)?.eitherReading {
            spans = [day.year...day.year]
        } else if let period = place.period, place.isFigure, let life = Self.span(period) {
            spans = [life]
        } else if let start = place.period.flatMap(Self.likelyYear) {
            spans = [min(start, Self.present)...Self.present]
        } else {
            return nil
        }
    }

    /// The year in which `text` begins. For a bare century that is its middle, since its first year would more often
    /// than not be too early.
    package static func likelyYear(of text: String) -> Int? {
        guard let start = Period.startYear(of: text).map({ Int($0.rounded(.down)) }) else { return nil }
        let words = text.lowercased()
        guard words.contains("centur"), start % 100 == 0 else { return start }
        return start + (words.hasPrefix("early") ? 20 : 50)
    }

    /// Reads `1400`, `AD 71` or `55 BC`.
    package static func year(in text: String) -> Int? {
        let words = text.lowercased().filter { $0 != " " }
        let digits = words.filter(\.isNumber)
        guard digits.count <= 4, let number = Int(digits), number > 0 else { return nil }
        if [digits, "ad" + digits, digits + "ad"].contains(words) { return number }
        return words == digits + "bc" ? -number : nil
    }

    /// `1400`, `AD 71` or `55 BC`.
    package static func name(of year: Int) -> String {
        switch year {
        case ..<0: "\(-year) BC"
        case ..<1000: "AD \(year)"
        default: "\(year)"
        }
    }

    private static func span(_ text: String) -> ClosedRange<Int>? {
        let ends = text.split(omittingEmptySubsequences: false) { "–—-".contains($0) }
        guard let start = Period.startYear(of: text).map({ Int($0.rounded(.down)) }) else { return nil }
        guard let last = ends.last, !last.allSatisfy(\.isWhitespace) else { return min(start, present)...present }
        guard var end = Period.startYear(of: String(last)).map({ Int($0.rounded(.down)) }) else { return nil }
        if last.lowercased().contains("centur") { end += 99 - end % 100 }
        // As in 1914–18.
        if end < start, (0..<100).contains(end) { end += start - start % 100 }
        return start <= end ? start...end : nil
    }
}
