import SystemRuntime

/// A whole date that ends in its year, such as `31/01/2024`, `31-Jan-2024` or `January 31st, 2024 2:30 PM`.
struct WrittenDate {
    /// The day, if it can be the first of the numbers.
    let dayFirst: Day?
    /// The day, if the month can be. Both are set, and alike, when the month has a name.
    let monthFirst: Day?
    /// Whatever follows the year, such as a time.
    private let suffix: String

    init?(_ text: String) {
        // Most periods open with a year, and need no closer look.
        guard !text.utf8.prefix(3).allSatisfy(\.isASCIIDigit) else { return nil }
        var rest = text[...]
        func field() -> Substring {
            rest = rest.drop(while: "/.-, ".contains)
            let word = rest.prefix { $0.isASCII && ($0.isLetter || $0.isNumber) }
            rest = rest[word.endIndex...]
            return word
        }
        let first = field()
        let second = field()
        let third = field()
        guard third.count == 4, let year = Int(third) else { return nil }
        func reading(day: Substring, month: Int?) -> Day? {
            guard let month, let day = Int(day.withoutOrdinalEnding) else { return nil }
            return Day(year: year, month: month, day: day)
        }
        let named =
            reading(day: first, month: Day.month(named: second)) ?? reading(day: second, month: Day.month(named: first))
        dayFirst = named ?? reading(day: first, month: Int(second))
        monthFirst = named ?? reading(day: second, month: Int(first))
        if dayFirst == nil && monthFirst == nil { return nil }
        suffix = String(rest)
    }

    /// A day that is right at least in its year.
    var eitherReading: Day? { dayFirst ?? monthFirst }

    /// The day, unless it could be either of two.
    var onlyReading: Day? {
        guard let dayFirst, let monthFirst else { return dayFirst ?? monthFirst }
        return dayFirst == monthFirst ? dayFirst : nil
    }

    /// One of its readings as `2024-01-31`, with whatever followed the year.
    func text(as day: Day?) -> String? { day.map { $0.text + suffix } }

    /// `2024/1/31`, `2024.01.31` or EXIF's `2024:01:31` as `2024-01-31`, with any time after it.
    static func hyphenating(_ text: String) -> String? {
        guard let mark = text.dropFirst(4).first, "/.:".contains(mark) else { return nil }
        let date = text.prefix { $0 != " " }
        let parts = date.split(separator: mark)
        guard parts.count == 3,
            let reversed = WrittenDate("\(parts[2])/\(parts[1])/\(parts[0])\(text[date.endIndex...])")
        else { return nil }
        return reversed.text(as: reversed.dayFirst)
    }
}

extension Substring {
    /// `31` for `31st`.
    var withoutOrdinalEnding: Substring { ["st", "nd", "rd", "th"].contains(suffix(2)) ? dropLast(2) : self }
}
