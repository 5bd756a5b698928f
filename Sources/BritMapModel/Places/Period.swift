import SystemRuntime

/// Reads the start of a period as people write it, so that places can be sorted by age.
package enum Period {
    /// The year in which `text` begins, with a fraction for a date and time; nil if it names none.
    package static func startYear(of text: String) -> Double? {
        let yearFirst = WrittenDate(text).flatMap { date in date.text(as: date.eitherReading) }
        let bytes = Array((yearFirst ?? text).lowercased().utf8)
        let runs = bytes.split { !$0.isASCIIDigit }.filter { $0.count <= 6 }
        let numbers = runs.map(\.decimalValue)
        let words = bytes.split { !$0.isASCIILowercase }.map { String(decoding: $0, as: UTF8.self) }
        guard let run = runs.first, let first = numbers.first else { return words.lazy.compactMap { eras[$0] }.first }
        let isBeforeChrist = words.contains("bc") || words.contains("bce")

        // A spreadsheet may write the year 1300 as 1,300.
        if runs.map(\.count) == [1, 3], words.isEmpty, !text.contains(where: "-–—/".contains) {
            return Double(first * 1000 + numbers[1])
        }
        if first <= 21, words.contains("century") || words.contains("centuries") {
            let yearsIn =
                switch words.first {
                case "late": 75
                case "mid": 40
                default: 0
                }
            let centuriesBefore = isBeforeChrist ? -first : first - 1
            return Double(centuriesBefore * 100 + yearsIn)
        }
        if isBeforeChrist { return Double(-first) }
        let hasMonthAndDay = runs.count >= 3 && numbers[1] <= 12 && runs[2].count <= 2
        if run.count == 4, hasMonthAndDay, "-/:.".utf8.contains(bytes[run.endIndex]) {
            var fields = numbers
            if fields.count > 3, words.contains("am") || words.contains("pm") {
                if fields[3] == 12 { fields[3] = 0 }
                if words.contains("pm") { fields[3] += 12 }
            }
            return year(withFields: fields)
        }
        // In "12–14 June 1644" the year is not the first number.
        if run.count <= 2, !words.contains("ad"), let year = numbers.first(where: { $0 >= 1000 }) {
            return Double(year)
        }
        // `31/01/24` and `Jan-24` give no century, and a spreadsheet's day number is no year at all.
        let namesMonth = words.contains { Day.month(named: $0[...]) != nil }
        let isShortDate = run.count <= 2 && !words.contains("ad") && (namesMonth || (runs.count >= 3 && words.isEmpty))
        return isShortDate || first > Years.present ? nil : Double(first)
    }

    /// What its text would give, and any fraction of a second, so that photos and other places sort together.
    static func startYear(at moment: Moment) -> Double {
        var fields = [moment.day.year, moment.day.month, moment.day.dayOfMonth]
        if let time = moment.time { fields += [time.hour, time.minute, time.second] }
        let millisecond = Double(moment.time?.millisecond ?? 0) / (radices.reduce(1, *) * 1000)
        return year(withFields: fields) + millisecond
    }

    /// From a year, a month, a day and any of the time. Months all get the same length: only the order matters.
    private static func year(withFields fields: [Int]) -> Double {
        var fraction: Double = 0
        var scale: Double = 1
        for (number, radix) in zip(fields.dropFirst(), radices) {
            scale /= radix
            fraction += Double(number) * scale
        }
        return Double(fields[0]) + fraction
    }

    private static let radices: [Double] = [13, 32, 24, 60, 61]

    private static let eras: [String: Double] = [
        "roman": 71, "anglian": 600, "saxon": 600, "viking": 866, "norman": 1066, "medieval": 1200, "tudor": 1485,
        "stuart": 1603, "georgian": 1714, "victorian": 1837, "edwardian": 1901,
    ]
}

extension Place {
    /// A photo's day, or the full date that its period starts with.
    package var day: Day? { photo?.date?.day ?? period.flatMap(Day.init(period:)) }

    /// What an order by age compares: the year in which it begins, with a fraction for a date and time.
    package var startYear: Double? {
        if let date = photo?.date { return Period.startYear(at: date) }
        return period.flatMap(Period.startYear(of:))
    }
}
