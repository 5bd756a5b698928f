/// A movement of some rows of the screen, text and pictures together.
struct RowScroll: Equatable {
    var rows: Range<Int>
    /// Nil for the whole width.
    var columns: Range<Int>?
    /// How far they move up; negative for down.
    var count: Int

    /// Whether a picture is in the columns that move.
    func carries(_ rect: CellRect) -> Bool { columns?.overlaps(rect.column..<rect.endColumn) ?? true }

    /// Where a picture ends up; nil if any of it leaves the rows.
    func destination(of rect: CellRect) -> CellPoint? {
        guard carries(rect) else { return rect.origin }
        guard rect.row - count >= rows.lowerBound, rect.endRow - count <= rows.upperBound else { return nil }
        return CellPoint(column: rect.column, row: rect.row - count)
    }

    /// The scroll of `area` that leaves the fewest bytes to send; nil if none does better than leaving everything where
    /// it is. A terminal without margins moves whatever is beside the area too.
    static func best(in area: CellRect, hasMargins: Bool, from shown: [PlacedPicture], to wanted: [PlacedPicture])
        -> RowScroll?
    {
        var scroll = RowScroll(
            rows: area.row..<area.endRow, columns: hasMargins ? area.column..<area.endColumn : nil, count: 0)
        func isInside(_ rect: CellRect) -> Bool {
            hasMargins ? area.intersection(rect) == rect : rect.row >= area.row && rect.endRow <= area.endRow
        }
        let carried = shown.filter { scroll.carries($0.rect) }
        guard carried.allSatisfy({ isInside($0.rect) }) else { return nil }
        var savings: [Int: Int] = [:]
        for old in carried {
            for new in wanted where new.picture === old.picture && new.origin.column == old.origin.column {
                if isInside(new.rect) { savings[old.origin.row - new.origin.row, default: 0] += new.picture.byteCount }
            }
        }
        // Of those that save the same, the shortest wins, and then the one that goes up.
        func merit(_ scroll: (key: Int, value: Int)) -> (Int, Int, Int) { (scroll.value, -abs(scroll.key), scroll.key) }
        scroll.count = savings.max { merit($0) < merit($1) }?.key ?? 0
        return scroll.count == 0 ? nil : scroll
    }

    /// The bytes that make it. They leave the cursor anywhere.
    var bytes: [UInt8] {
        let movement = Escape.scroll(rows, by: count)
        return Array((columns.map { Escape.confining(movement, to: $0) } ?? movement).utf8)
    }
}
