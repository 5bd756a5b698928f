import BritMapModel

/// A sheet of braille cells, each two dots wide and four high, drawn on in the pixels of a viewport.
///
/// A cell has one colour, so it holds one ink: a new ink wipes the old one's dots instead of adopting them.
package struct DotGrid {
    private struct Cell {
        var dots: UInt8 = 0
        var ink: BrailleMap.Ink = .grid
        /// The ASCII character that slopes like the last line through the cell.
        var slope: Character = "-"
    }

    /// The pixels between dots.
    static let pitch: Double = BrailleMap.cellWidth / 2
    /// Unicode's bit for each dot, row by row. The bottom row was added to braille last, hence the jump.
    package static let bits: [UInt8] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80]

    private static let streetInks: [BrailleMap.Ink] = [.path, .street, .mainStreet]

    /// Dots whose middles are outside this are left alone.
    var clip: MapRect
    private let columns: Int
    private let rows: Int
    private var grid: [Cell]

    init(columns: Int, rows: Int) {
        self.columns = columns
        self.rows = rows
        clip = MapRect(
            x: 0, y: 0, width: Double(columns) * BrailleMap.cellWidth, height: Double(rows) * BrailleMap.cellHeight)
        grid = Array(repeating: Cell(), count: columns * rows)
    }

    /// Takes a line that has been cut down to about the size of the sheet.
    mutating func stroke(_ points: [MapPoint], ink: BrailleMap.Ink, isHeavy: Bool = false) {
        for (from, to) in zip(points, points.dropFirst()) {
            let across = to.x - from.x
            let down = to.y - from.y
            let slope: Character =
                if abs(down) < abs(across) * 0.6 {
                    "-"
                } else if abs(down) > abs(across) * 3 {
                    "|"
                } else {
                    across * down > 0 ? "\\" : "/"
                }
            // One dot for each dot column or row that the line crosses keeps it one dot thin, however short its pieces.
            let isLevel = abs(across) >= abs(down)
            let (start, end) = isLevel ? (from.x, to.x) : (from.y, to.y)
            let first = Int((min(start, end) / Self.pitch).rounded())
            for step in first..<Int((max(start, end) / Self.pitch).rounded()) {
                let point = from.towards(to, ((Double(step) + 0.5) * Self.pitch - start) / (end - start))
                let x = Int((point.x / Self.pitch).rounded(.down))
                let y = Int((point.y / Self.pitch).rounded(.down))
                if !Self.isGap(step, in: ink) { set(x, y, ink: ink, slope: slope) }
                guard isHeavy else { continue }
                if isLevel { set(x, y + 1, ink: ink, slope: slope) } else { set(x + 1, y, ink: ink, slope: slope) }
            }
        }
    }

    /// Fills rings. One that goes the other way round is a hole in those around it.
    mutating func fill(_ rings: [[MapPoint]], ink: BrailleMap.Ink) {
        var crossings: [Int: [(x: Double, turn: Int)]] = [:]
        for ring in rings {
            for (from, to) in zip(ring, ring.dropFirst() + ring.prefix(1)) {
                let top = max(0, Int((min(from.y, to.y) / Self.pitch).rounded()))
                let bottom = min(rows * 4, Int((max(from.y, to.y) / Self.pitch).rounded()))
                for y in stride(from: top, to: bottom, by: 1) {
                    let x = from.towards(to, ((Double(y) + 0.5) * Self.pitch - from.y) / (to.y - from.y)).x
                    crossings[y, default: []].append((x, to.y > from.y ? 1 : -1))
                }
            }
        }
        for (y, row) in crossings {
            let edges = row.sorted { $0.x < $1.x }
            var winding = 0
            for (left, right) in zip(edges, edges.dropFirst()) {
                winding += left.turn
                guard winding != 0 else { continue }
                // Grass is a light stipple: solid, it would drown the streets.
                for x in Int((left.x / Self.pitch).rounded())..<Int((right.x / Self.pitch).rounded())
                where ink != .park || (y & 3 == 1 && (x + y) & 7 == 1) {
                    set(x, y, ink: ink, slope: "-")
                }
            }
        }
    }

    /// Railways are dashed, and paths dotted.
    private static func isGap(_ step: Int, in ink: BrailleMap.Ink) -> Bool {
        (ink == .railway && step & 3 == 3) || (ink == .path && step & 1 == 1)
    }

    func cells(ascii: Bool) -> [[BrailleMap.Cell]] {
        (0..<rows).map { row in
            grid[row * columns..<(row + 1) * columns].map { cell in
                guard cell.dots != 0, let braille = Unicode.Scalar(0x2800 + UInt32(cell.dots)) else { return .blank }
                let isRoute = cell.ink == .overlay(.route) || cell.ink == .overlay(.currentLeg)
                guard ascii else {
                    return BrailleMap.Cell(text: isRoute ? Self.block(for: cell) : String(braille), ink: cell.ink)
                }
                return Self.character(for: cell).map { BrailleMap.Cell(text: String($0), ink: cell.ink) } ?? .blank
            }
        }
    }

    /// A route is solid among streets that are dotted, so that it needs no colour.
    private static func block(for cell: Cell) -> String {
        let quarters: [UInt8] = [0x03, 0x18, 0x44, 0xA0]
        let index = quarters.indices.reduce(0) { $0 | (cell.dots & quarters[$1] == 0 ? 0 : 1 << $1) }
        return String(blocks[index])
    }

    private static let blocks: [Character] = Array(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

    /// Nil for a cell that a line only grazes, which would make the line look twice as thick.
    private static func character(for cell: Cell) -> Character? {
        let isGrazed = cell.dots.nonzeroBitCount <= 1
        return switch cell.ink {
        case .park: ","
        case .path: "."
        case _ where isGrazed: nil
        case .water: "~"
        case .wall: "#"
        case .landmark: "%"
        case .railway: "="
        case .overlay(.currentLeg): "O"
        case .overlay: "x"
        default: cell.slope
        }
    }

    private mutating func set(_ x: Int, _ y: Int, ink: BrailleMap.Ink, slope: Character) {
        guard x >= 0, y >= 0, x < columns * 2, y < rows * 4,
            clip.contains(MapPoint(x: (Double(x) + 0.5) * Self.pitch, y: (Double(y) + 0.5) * Self.pitch))
        else { return }
        let index = y / 4 * columns + x / 2
        // Streets share their cells, or each side street would stop short of its junction.
        let isJunction = Self.streetInks.contains(ink) && Self.streetInks.contains(grid[index].ink)
        let kept = grid[index].ink == ink || isJunction ? grid[index].dots : 0
        grid[index] = Cell(dots: kept | Self.bits[y % 4 * 2 + x % 2], ink: ink, slope: slope)
    }
}
