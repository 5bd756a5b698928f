import SystemRuntime

/// Recognises the rows that spreadsheets have above and below their data.
enum TableMargins {
    /// A row under the header that gives units, or rules a line. A place called M has no unit for its position.
    static func isUnits(_ row: RowScanner.Row, header: TableHeader) -> Bool {
        let isAllUnits = row.cells.allSatisfy { cell in
            let word = cell.lowercased().filter { $0.isLetter || $0.isNumber }
            return word.isEmpty || units.contains(word)
        }
        guard isAllUnits else { return false }
        let filled = zip(header.labels, row.cells).filter { !$1.printable.isEmpty }.map { label, _ in label.field }
        let isRule = row.cells.allSatisfy { $0.contains("--") || $0.contains("==") }
        return isRule || filled.contains { $0?.isPosition == true } || !filled.contains(.name)
    }

    /// A line that starts with `#`, unless it is an address such as `#1 Fossgate`.
    static func isComment(_ row: RowScanner.Row, header: TableHeader) -> Bool {
        guard row.cells.count == 1, header.labels.count > 1, row.cells[0].hasPrefix("#") else { return false }
        return row.cells[0].dropFirst().first?.isNumber != true
    }

    /// Whether the last row sums up those before it. A filling station called Total has a position, or words.
    static func isTotal(_ row: RowScanner.Row, header: TableHeader, after places: [Place]) -> Bool {
        func value(of field: PlaceField) -> String? {
            zip(header.labels, row.cells).first { label, _ in label.field == field }?.1
        }
        guard totals.contains(row.cells[0].lowercased().filter(\.isLetter)) else { return false }
        guard !row.cells.dropFirst().contains(where: { $0.first?.isLetter == true }) else { return false }
        guard let cell = value(of: .latitude) else { return false }
        guard let latitude = Angle(cell)?.degrees else { return places.count > 1 }
        let sum = places.lazy.compactMap(\.coordinate?.latitude).reduce(0, +)
        let isTheirSum = places.count > 1 && abs(latitude - sum) < 1e-4
        return abs(latitude) > 90 || isTheirSum
    }

    private static let units: Set<String> = [
        "deg", "degrees", "degreesnorth", "degreeseast", "decimaldegrees", "dd", "n", "e", "m", "metres", "meters",
        "wgs84", "utc",
    ]
    private static let totals: Set<String> = ["total", "totals", "grandtotal", "sum"]
}
