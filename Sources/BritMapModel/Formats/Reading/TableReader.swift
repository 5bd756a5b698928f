import SystemRuntime

/// Reads CSV, TSV and their kin, as spreadsheets save them.
enum TableReader {
    static func read(_ bytes: [UInt8], into builder: inout CollectionBuilder) throws(PlacesError) {
        guard var header = TableHeader(in: bytes) else {
            let first = bytes.drop(while: \.isSpaceOrControl).prefix(200).prefix { !$0.isLineBreak }
            throw builder.error(
                "no header row names the columns (the file starts \(String(decoding: first, as: UTF8.self).quoted)); "
                    + "add one such as name,latitude,longitude")
        }
        guard !header.row.isTooWide else { throw builder.error(PlacesLimits.tooWide, line: header.row.line) }
        var scanner = RowScanner(bytes, delimiter: header.delimiter)
        var above: [RowScanner.Row] = []
        while let row = scanner.next(), row.line < header.row.line { if !row.isBlank { above.append(row) } }
        var remaining = try count(rowsOf: scanner, for: builder)
        try builder.expect(places: remaining)
        builder.places.reserveCapacity(remaining)
        check(&header, against: scanner, warning: &builder)
        try read(above, above: header, into: &builder)

        var headings = header.row.cells.map(\.printable)
        while let row = scanner.next() {
            if row.isBlank { continue }
            remaining -= 1
            if builder.places.isEmpty && TableMargins.isUnits(row, header: header) { continue }
            if remaining == 0 && TableMargins.isTotal(row, header: header, after: builder.places) {
                builder.warn("\(row.cells[0].quoted) was taken for a row of totals, and left out", line: row.line)
                continue
            }
            // Files that were joined end to end repeat their header.
            if row.cells.lazy.map(\.printable).elementsEqual(headings) { continue }
            if TableMargins.isComment(row, header: header) { continue }
            if let next = header.successor(in: row) {
                header = next
                headings = row.cells.map(\.printable)
                check(&header, against: scanner, warning: &builder)
                continue
            }
            try builder.add(record(for: row, header: header, warning: &builder))
        }
    }

    /// What comes before the header can be a title, notes, a table with fewer known columns, or rows that were sorted.
    private static func read(
        _ rows: [RowScanner.Row], above header: TableHeader, into builder: inout CollectionBuilder
    ) throws(PlacesError) {
        var earlier: TableHeader?
        var notes: [(cells: [String], line: Int)] = []
        for row in rows {
            if let found = earlier.map({ $0.successor(in: row) }) ?? header.predecessor(in: row) {
                earlier = found
            } else if earlier != nil || header.isData(row) {
                if TableMargins.isComment(row, header: header) { continue }
                try builder.add(record(for: row, header: earlier ?? header, warning: &builder))
            } else {
                let cells = row.cells.map(\.printable).filter { !$0.isEmpty && !$0.hasPrefix("sep=") }
                if !cells.isEmpty { notes.append((cells, row.line)) }
            }
        }
        if notes.count == 1 && notes[0].cells.count == 1 { builder.title = notes[0].cells[0] }
        let tabular = notes.filter { $0.cells.count > 1 && !$0.cells[0].hasPrefix("#") }
        guard let first = tabular.first, tabular.count > 1 else { return }
        builder.warn(
            "\(tabular.count) rows above the header were left out; if they are places, head a column \"name\"",
            line: first.line)
    }

    private static func record(
        for original: RowScanner.Row, header: TableHeader, warning builder: inout CollectionBuilder
    ) -> PlaceRecord {
        var row = original
        while row.cells.count > header.labels.count && row.cells.last?.printable == "" { row.cells.removeLast() }
        var record = PlaceRecord(line: row.line)
        let isTooLong = row.cells.count > header.labels.count
        let verdict = isTooLong ? .slipped : SlippedRow.judge(row.cells, header: header)
        var text: String { row.cells.joined(separator: String(Unicode.Scalar(header.delimiter))) }
        if row.hasUnclosedQuote { builder.warn("a quotation mark is not closed in \(text.quoted)", line: row.line) }
        if row.spansLines, let cell = row.cells.first(where: { holdsRow($0, header: header) }) {
            builder.warn(
                "\(cell.quoted) seems to take in the rows after it; is a quotation mark missing?", line: row.line)
        }
        if verdict == .doubtful {
            builder.warnOnce(
                "a position was read as whole degrees; if its commas are decimal, put quotation marks round each half",
                line: row.line)
        }
        if verdict == .slipped {
            let fault =
                isTooLong
                ? "has \(row.cells.count) cells but the header has \(header.labels.count)" : "has slipped sideways"
            builder.warn(
                "\(text.quoted) \(fault), so its position was not read; "
                    + "put quotation marks round any value that holds the separator",
                line: row.line)
            // After the first cell, there is no telling which column a value belongs to.
            if header.labels[0].field == .name { record.add(header.labels[0], text: row.cells[0]) }
            record.add(FieldLabel("Row \(row.line)", as: nil), text: text)
            return record
        }
        for (label, cell) in zip(header.labels, row.cells) { record.add(label, text: SpreadsheetText.unescaped(cell)) }
        if row.cells.count < header.labels.count && header.hasPosition && !record.hasPositionField {
            builder.warn("\(text.quoted) ends before its position", line: row.line)
        }
        return record
    }

    /// Whether a cell has a line that looks like a row with a position, as when two stray quotation marks pair up.
    private static func holdsRow(_ cell: String, header: TableHeader) -> Bool {
        cell.utf8.split(whereSeparator: \.isLineBreak).contains { line in
            let fractions = line.split(separator: header.delimiter).count { part in
                part.contains(.fullStop) && Double(decimal: String(Substring(part))) != nil
            }
            return fractions >= 2
        }
    }

    /// Says what the header lacks, and finds a column of names if none is called that.
    private static func check(
        _ header: inout TableHeader, against rows: RowScanner, warning builder: inout CollectionBuilder
    ) {
        let line = header.row.line
        if !header.hasPosition {
            let found = header.labels.map(\.text).joined(separator: ", ")
            let subject = builder.places.isEmpty ? "no place has" : "no place from here on has"
            builder.warn("\(subject) a position: \(found.quoted) has no latitude and longitude columns", line: line)
        }
        for field in [PlaceField.latitude, .longitude, .position] {
            let rivals = header.labels.filter { $0.field == field }
            if let best = rivals.min(by: { $0.rank < $1.rank }), rivals.count > 1 {
                builder.warn(
                    "\(rivals.count) columns give a \(field); the first \(best.text.quoted) is used", line: line)
            }
        }
        guard !header.has(.name) else { return }
        var rows = rows
        let sample = (0..<20).compactMap { _ in rows.next() }.filter { !$0.isBlank }.map(\.cells)
        let column = header.labels.indices.first { index in
            let values = Set(sample.compactMap { cells in cells.dropFirst(index).first })
            let words = values.count { value in value.count(where: \.isLetter) > value.count / 2 }
            return header.labels[index].field == nil && words > sample.count / 2
        }
        guard let column else { return }
        header.labels[column].field = .name
        builder.warn(
            "no column is called \"name\", so names come from \(header.labels[column].text.quoted)", line: line)
    }

    /// Counts the rows before any is made into a place, so that a file past a limit is refused at once.
    private static func count(rowsOf scanner: RowScanner, for builder: CollectionBuilder) throws(PlacesError) -> Int {
        var scanner = scanner
        var count = 0
        while let row = scanner.next(decoding: false) {
            guard !row.isTooWide else { throw builder.error(PlacesLimits.tooWide, line: row.line) }
            if !row.isBlank { count += 1 }
            guard count <= builder.placeLimit else { throw builder.error(PlacesLimits.tooMany) }
        }
        return count
    }
}
