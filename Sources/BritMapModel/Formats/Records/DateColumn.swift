import SystemRuntime

/// Rewrites a file's dates as `2024-01-31`, so that they sort. A column called `period` is prose, and is left alone.
struct DateColumn {
    /// A date whose order can't be settled until every other in the file has been seen.
    private struct PendingDate {
        var place: Int
        var line: Int
        var date: WrittenDate
    }

    /// What a spreadsheet stores for the days from 1954 to 2064.
    private static let spreadsheetDayNumbers: Range<Int> = 20_000..<60_000

    private var pending: [PendingDate] = []

    /// The period of the place that will have the index `place`. `settle` may yet rewrite it.
    mutating func takePeriod(from record: inout PlaceRecord, place: Int, log: inout ReadingLog) -> String? {
        guard let entry = record[.period], entry.label.rank > 0 else { return record.takeText(.period) }
        if let date = WrittenDate(entry.text) {
            pending.append(PendingDate(place: place, line: entry.line, date: date))
        } else if let date = WrittenDate.hyphenating(entry.text) {
            record.take(.period)
            return date
        } else if entry.text.utf8.count <= 8, entry.label.text.lowercased().contains("date") {
            Self.warnIfUnsortable(entry, log: &log)
        }
        return record.takeText(.period)
    }

    /// Has the place after `place` share its date.
    mutating func repeatDate(ofPlace place: Int) {
        guard var date = pending.last, date.place == place else { return }
        date.place += 1
        pending.append(date)
    }

    /// One date such as `31/01/2024` shows the order of them all. Without one, they stay as written.
    func settle(in places: inout [Place], log: inout ReadingLog) {
        let canBeDayFirst = pending.allSatisfy { $0.date.dayFirst != nil }
        let canBeMonthFirst = pending.allSatisfy { $0.date.monthFirst != nil }
        func reading(of date: WrittenDate) -> Day? {
            switch (canBeDayFirst, canBeMonthFirst) {
            case (true, false): date.dayFirst
            case (false, true): date.monthFirst
            default: date.onlyReading
            }
        }
        var firstDoubtful: PendingDate?
        for entry in pending {
            if let text = entry.date.text(as: reading(of: entry.date)) {
                places[entry.place].period = text
            } else if firstDoubtful == nil {
                firstDoubtful = entry
            }
        }
        guard let firstDoubtful, let text = places[firstDoubtful.place].period else { return }
        log.warn(
            "\(text.quoted) could have the day or the month first; such dates are sorted as day first, unless you "
                + "write them like 2024-01-31", line: firstDoubtful.line)
    }

    /// Neither kind can be put right: spreadsheets count days in two ways, and York has dates in many centuries.
    private static func warnIfUnsortable(_ entry: PlaceRecord.Entry, log: inout ReadingLog) {
        let heading = entry.label.text.quoted
        let fields = entry.text.utf8.split(whereSeparator: "/.-".utf8.contains)
        if let number = Int(entry.text), spreadsheetDayNumbers.contains(number) {
            log.warnOnce("\(heading) seems to hold a spreadsheet's day numbers; format it as dates", line: entry.line)
        } else if fields.count(where: { $0.count <= 2 }) == 3 {
            log.warnOnce(
                "\(heading) has dates with no century, which won't sort; write them like 2024-01-31", line: entry.line)
        }
    }
}
