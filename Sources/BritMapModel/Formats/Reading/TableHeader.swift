import SystemRuntime

/// The row that names a table's columns, and the delimiter that goes with it.
struct TableHeader {
    /// What two columns that make a position add to `score`. It is more than all the other fields can.
    private static let scoreOfPair: Int = 100

    let delimiter: UInt8
    let row: RowScanner.Row
    var labels: [FieldLabel]
    /// Whether some of the columns make a position.
    let hasPosition: Bool
    /// Where latitude and longitude are side by side, the column of whichever comes first.
    let firstOfAdjacentAxes: Int?

    /// Tries each delimiter on the first rows, and takes the row with the most headings that mean something.
    init?(in bytes: [UInt8]) {
        var best: TableHeader?
        let head = Array(bytes.prefix(1 << 20))
        for delimiter in ",;\t|".utf8 {
            var scanner = RowScanner(head, delimiter: delimiter)
            var rows = 0
            var cells = 0
            while rows < 50, cells < 4 * PlacesLimits.columns, let row = scanner.next() {
                if row.isBlank { continue }
                rows += 1
                cells += row.cells.count
                let header = TableHeader(delimiter: delimiter, row: row)
                if header.score > (best?.score ?? 0) && (rows == 1 || header.isConvincing) { best = header }
                if header.hasPosition && header.isConvincing { break }
            }
        }
        guard let best, best.hasPosition || best.has(.name) else { return nil }
        self = best
    }

    private init(delimiter: UInt8, row: RowScanner.Row) {
        self.delimiter = delimiter
        self.row = row
        labels = row.cells.map { FieldLabel($0) }
        let fields = Set<PlaceField>(labels.compactMap(\.field))
        hasPosition = PositionReader.canRead(from: fields)
        firstOfAdjacentAxes = Array(zip(labels, labels.dropFirst())).firstIndex { left, right in
            Set([left.field, right.field]) == [.latitude, .longitude]
        }
    }

    /// The header of a table that this one was pasted under, if `row` is that.
    func predecessor(in row: RowScanner.Row) -> TableHeader? {
        let other = TableHeader(delimiter: delimiter, row: row)
        guard other.isConvincing, other.hasPosition || other.has(.name), !isData(row) else { return nil }
        return other
    }

    /// Whether `row` has numbers wherever this header has a position, as a row that was sorted above it does.
    func isData(_ row: RowScanner.Row) -> Bool {
        let cells = zip(labels, row.cells).filter { label, _ in label.field?.isAxis == true }
        return cells.count >= 2 && cells.allSatisfy { _, cell in Angle(cell) != nil }
    }

    /// The header of another table that was pasted under this one, if `row` is that.
    func successor(in row: RowScanner.Row) -> TableHeader? {
        // Nearly every row of data has a number in it, and is let through at once.
        let hasNumber = row.cells.contains { cell in
            guard let first = cell.utf8.first else { return false }
            return first.isASCIIDigit || first == .hyphen
        }
        guard row.cells.count > 1, !hasNumber || isReordering(row) else { return nil }
        let next = TableHeader(delimiter: delimiter, row: row)
        // Words such as "Place" and "Point" can be values too, but not "lat" beside "lon", nor a whole row of them.
        let isAllHeadings = next.labels.allSatisfy { $0.field != nil || $0.text.isEmpty }
        let hasBothAxes = next.score > Self.scoreOfPair
        let namesAPlace = next.has(.name) && (next.hasPosition || (next.isConvincing && next.saysName))
        guard hasBothAxes || (namesAPlace && isAllHeadings) || isReordering(row) else { return nil }
        return next
    }

    private func isReordering(_ other: RowScanner.Row) -> Bool {
        // Sorting every row would be slow, and the first cell rules out nearly all.
        guard other.cells.count == row.cells.count, let first = other.cells.first, row.cells.contains(first) else {
            return false
        }
        return other.cells.sorted() == row.cells.sorted()
    }

    func has(_ field: PlaceField) -> Bool { labels.contains { $0.field == field } }

    private var saysName: Bool { labels.contains { $0.field == .name && $0.rank == 0 } }

    /// Below the first row, one word such as "Place" or "Building" is more likely a value than a heading.
    private var isConvincing: Bool { score > 2 }

    /// How much the row looks like a header: a point for each field, and one more for a name.
    private var score: Int {
        let fields = Set<PlaceField>(labels.compactMap(\.field))
        let pairs = PositionReader.fieldSets.count { $0.count == 2 && $0.allSatisfy(fields.contains) }
        return fields.count + Self.scoreOfPair * pairs + (fields.contains(.name) ? 1 : 0)
    }
}
