import SystemRuntime

/// A time on a walk, in minutes from the midnight before it. A long walk runs on past the next.
package struct ClockTime: Hashable, Comparable, Sendable, CustomStringConvertible {
    package static let forms: String = "a time of day, such as 9:30, 18:00 or 6pm"
    static let day: Int = 24 * 60

    package let minutes: Int

    init(minutes: Int) { self.minutes = minutes }

    /// Reads `9`, `9:30`, `09.30`, `0930` or `6:30 pm`.
    package init?(_ text: String) {
        let words = text.lowercased().filter { $0 != " " }
        let half = ["am", "pm"].first(where: words.hasSuffix)
        let digits = words.dropLast(half?.count ?? 0)
        var fields = digits.split(omittingEmptySubsequences: false) { $0 == ":" || $0 == "." }
        if fields.count == 1, digits.count > 2 { fields = [digits.dropLast(2), digits.suffix(2)] }
        guard fields.count <= 2, fields.joined().allSatisfy(\.isNumber),
            fields.dropFirst().allSatisfy({ $0.count == 2 }),
            var hour = Int(fields[0]), let minute = Int(fields.dropFirst().first ?? "0"), minute < 60,
            (half == nil ? 0...23 : 1...12).contains(hour)
        else { return nil }
        if let half { hour = hour % 12 + (half == "pm" ? 12 : 0) }
        minutes = hour * 60 + minute
    }

    /// `09:30`.
    package var description: String {
        let ofDay = (minutes % Self.day + Self.day) % Self.day
        return "\((ofDay / 60).zeroPadded(to: 2)):\((ofDay % 60).zeroPadded(to: 2))"
    }

    package static func < (left: ClockTime, right: ClockTime) -> Bool { left.minutes < right.minutes }
    package static func + (time: ClockTime, minutes: Int) -> ClockTime { ClockTime(minutes: time.minutes + minutes) }
}
