import BritMapModel
import TextColumns

/// The characters written over a text map's lines: furniture, pins and names. Its placer counts in cells.
struct TextMap {
    /// A pin, and the cells that it was given.
    typealias Marked = (pin: MapScene.Pin, frame: MapRect)

    /// People find their way by these, so a name goes on the side where it hides fewer.
    private static let guides: [BrailleMap.Ink] = [.wall, .water]
    /// No name may hide these.
    private static let route: [BrailleMap.Ink] = [.overlay(.route), .overlay(.currentLeg)]

    private(set) var cells: [[BrailleMap.Cell]]
    private let ascii: Bool
    private var placer: LabelPlacer
    private var spacer: NameSpacer = NameSpacer()

    private var columns: Int { cells[0].count }

    /// Takes one row of cells or more.
    init(cells: [[BrailleMap.Cell]], ascii: Bool) {
        self.cells = cells
        self.ascii = ascii
        placer = LabelPlacer(bounds: MapRect(x: 0, y: 0, width: Double(cells[0].count), height: Double(cells.count)))
    }

    mutating func rule(_ grid: Graticule, within world: MapRect) {
        let across = Set<Int>(grid.meridians.map { Int($0.position / BrailleMap.cellWidth) })
        let down = Set<Int>(grid.parallels.map { Int($0.position / BrailleMap.cellHeight) })
        for row in cells.indices {
            for column in 0..<columns where cells[row][column] == .blank {
                let middle = MapPoint(
                    x: (Double(column) + 0.5) * BrailleMap.cellWidth, y: (Double(row) + 0.5) * BrailleMap.cellHeight)
                guard world.contains(middle) else { continue }
                switch (across.contains(column), down.contains(row)) {
                case (true, true): cells[row][column].text = ascii ? ":" : "┼"
                case (true, false): cells[row][column].text = ascii ? ":" : "┊"
                case (false, true): cells[row][column].text = ascii ? "." : "┈"
                case (false, false): break
                }
            }
        }
    }

    mutating func label(_ grid: Graticule, within world: MapRect) {
        let left = max(0, world.x / BrailleMap.cellWidth).rounded()
        for line in grid.meridians {
            place(line.label, ink: .furniture, centredOn: MapPoint(x: line.position, y: max(0, world.y)))
        }
        for line in grid.parallels {
            let text = TextRun(line.label, ascii: ascii)
            let row = (line.position / BrailleMap.cellHeight).rounded(.down)
            place(text, ink: .furniture, firstOf: [MapRect(x: left, y: row, width: Double(text.width), height: 1)])
        }
    }

    mutating func addFurniture(for scene: MapScene) {
        var row = cells.count - 1
        let scale = ScaleBar(
            viewport: scene.viewport, maximumLength: min(20, Double(columns) / 3) * BrailleMap.cellWidth)
        // The ticks are in the middles of the end cells.
        let span = max(1, Int((scale.length / BrailleMap.cellWidth).rounded()))
        let rule = String(repeating: ascii ? "-" : "─", count: span - 1)
        let bar = TextRun((ascii ? "|\(rule)| " : "├\(rule)┤ ") + scale.label, ascii: ascii)
        if let attribution = scene.credit {
            let credit = TextRun(attribution, ascii: ascii, limit: columns)
            write(credit, ink: .furniture, column: columns - credit.width, row: row)
            if credit.width + bar.width >= columns { row -= 1 }
        }
        if row >= 0, bar.width <= columns { write(bar, ink: .furniture, column: 0, row: row) }
    }

    /// Returns the pins that have yet to be named, in order of importance.
    mutating func addPins(of scene: MapScene) -> [Marked] {
        let visible = scene.pins.filter { scene.viewport.bounds.contains($0.point) }
        // The selected pin goes first, and so is never the one that has to step aside.
        let selected = visible.filter(\.isSelected).compactMap { mark($0) }
        if let here = HereMark(in: scene, margin: BrailleMap.cellHeight / 2) { mark(here) }
        let stops = visible.filter { !$0.isSelected && $0.number != nil }.compactMap { mark($0) }
        // Their names outrank the other pins, which can step aside for them.
        for (pin, frame) in selected + (scene.isInset ? [] : stops) { label(pin, beside: frame) }
        return visible.filter { !$0.isSelected && $0.number == nil }.compactMap { mark($0) }
    }

    /// Names pins until that has taken `allowance` cells.
    mutating func label(_ pins: some Sequence<Marked>, allowance: Int) {
        var allowance = allowance
        for (pin, frame) in pins where allowance > 0 { allowance -= label(pin, beside: frame) }
    }

    private mutating func mark(_ pin: MapScene.Pin) -> Marked? {
        let (symbol, ink): (String, BrailleMap.Ink) =
            switch pin.marker {
            case .number(let number): ("[\(number)]", .stop)
            case _ where pin.isSelected: (ascii ? "[X]" : "[◉]", .selected)
            case .cross: (ascii ? "[+]" : "[┼]", .selected)
            case _ where pin.holdsStar: ("(\(ascii ? "*" : "★")\(pin.countText))", .star)
            case _ where pin.count > 1: ("(\(pin.countText))", .pin(nil))
            case .star: (ascii ? "*" : "★", .star)
            case .kind, .picture: (KindStyle(kind: pin.kind).symbol(ascii: ascii), .pin(pin.kind))
            }
        return mark(symbol, ink: pin.isSelected ? .selected : ink, at: pin.point).map { (pin, $0) }
    }

    private mutating func mark(_ here: HereMark) {
        guard let arrow = here.arrow(ascii: ascii), let words = here.pointer?.label else {
            mark("@", ink: .here, at: here.point)
            return
        }
        let text = TextRun("\(arrow) @ \(words)", ascii: ascii).padded
        var own = frame(of: text, centredOn: here.point)
        own.x = max(0, min(Double(columns) - own.width, own.x))
        place(
            text, ink: .here, firstOf: [0, 1, -1].map { MapRect(x: own.x, y: own.y + $0, width: own.width, height: 1) })
    }

    /// Writes a pin on its own cell or, if that is taken, on the nearest that isn't.
    @discardableResult
    private mutating func mark(_ symbol: String, ink: BrailleMap.Ink, at point: MapPoint) -> MapRect? {
        let text = TextRun(symbol, ascii: ascii)
        let own = frame(of: text, centredOn: point)
        let steps: [(Double, Double)] = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (2, 0), (-2, 0), (2, 1), (-2, -1)]
        let candidates = steps.map { across, down in
            MapRect(x: own.x + across, y: own.y + down, width: own.width, height: 1)
        }
        return place(text, ink: ink, firstOf: candidates)
    }

    /// Writes a pin's name beside it, and returns the number of cells that took.
    @discardableResult
    private mutating func label(_ pin: MapScene.Pin, beside marker: MapRect) -> Int {
        let text = TextRun(pin.label, ascii: ascii, limit: min(columns - 2, pin.isSelected ? 40 : 22))
        guard text.width > 0 else { return 0 }
        let width = Double(text.width + 2)
        let centred = max(0, min(Double(columns) - width, (marker.centre.x - width / 2).rounded(.down)))
        let corners = [
            (marker.maxX, marker.y), (marker.x - width, marker.y), (centred, marker.y - 1), (centred, marker.y + 1),
        ]
        let frames = corners.map { x, y in MapRect(x: x, y: y, width: width, height: 1) }
        var candidates = frames.prefix(2).filter(placer.isFree)
        candidates.sort { count(of: Self.guides, in: $0) < count(of: Self.guides, in: $1) }
        // Above or below, a name could be taken for another pin's, so only the selected place's and the stops' go there.
        if pin.isSelected || pin.number != nil { candidates += frames.suffix(2) }
        candidates.removeAll { !placer.isFree($0) || count(of: Self.route, in: $0) > 0 }
        let ink: BrailleMap.Ink = pin.isSelected ? .selected : .label
        guard place(text.padded, ink: ink, firstOf: candidates) != nil else { return 0 }
        return Int(width)
    }

    /// Writes a name that belongs to the ground, unless it would touch other text or hide the walls.
    @discardableResult
    private mutating func place(_ name: String, ink: BrailleMap.Ink, centredOn point: MapPoint) -> Bool {
        let text = TextRun(name, ascii: ascii).padded
        let frame = frame(of: text, centredOn: point)
        guard placer.bounds.contains(frame), !placer.isTaken(frame.expanded(by: 0.5)),
            count(of: [.wall] + Self.route, in: frame) == 0
        else { return false }
        return place(text, ink: ink, firstOf: [frame]) != nil
    }

    @discardableResult
    private mutating func place(_ text: TextRun, ink: BrailleMap.Ink, firstOf candidates: [MapRect]) -> MapRect? {
        guard let frame = candidates.first(where: placer.isFree) else { return nil }
        write(text, ink: ink, column: Int(frame.x), row: Int(frame.y))
        return frame
    }

    private mutating func write(_ text: TextRun, ink: BrailleMap.Ink, column: Int, row: Int) {
        placer.reserve(MapRect(x: Double(column), y: Double(row), width: Double(text.width), height: 1))
        for (offset, character) in text.columns.enumerated() {
            cells[row][column + offset] = BrailleMap.Cell(text: character, ink: ink)
        }
    }

    /// How many cells of a one-row `frame` show one of `inks`.
    private func count(of inks: [BrailleMap.Ink], in frame: MapRect) -> Int {
        cells[Int(frame.y)][Int(frame.x)..<Int(frame.maxX)].count { inks.contains($0.ink) }
    }

    private func frame(of text: TextRun, centredOn point: MapPoint) -> MapRect {
        MapRect(
            x: (point.x / BrailleMap.cellWidth).rounded(.down) - Double((text.width - 1) / 2),
            y: (point.y / BrailleMap.cellHeight).rounded(.down), width: Double(text.width), height: 1)
    }

    // MARK: The ground's names

    private static let abbreviations: [(word: String, short: String)] = [
        (" Street", " St"), (" Road", " Rd"), (" Avenue", " Ave"), (" Terrace", " Terr"), (" Crescent", " Cres"),
        (" Lane", " Ln"), (" Place", " Pl"), (" Square", " Sq"),
    ]

    /// Writes names until that has taken `allowance` cells. One that is written already is passed over.
    mutating func add(_ names: [PlacedName], allowance: Int, in bounds: MapRect) {
        var allowance = allowance
        for name in names where allowance > 0 {
            let words = Self.words(for: name.name)
            let width = Double(words.count) * BrailleMap.cellWidth
            for point in Self.points(for: name, width: width, in: bounds) {
                guard spacer.allows(words, at: point, apart: 90 * BrailleMap.cellWidth) else { break }
                guard place(words, ink: Self.ink(for: name.name.kind), centredOn: point) else { continue }
                spacer.note(words, at: point)
                allowance -= words.count + 2
                break
            }
        }
    }

    /// Text is always level, so it is clearest on the most level stretch of its street, where it hides no other.
    private static func points(for name: PlacedName, width: Double, in bounds: MapRect) -> [MapPoint] {
        guard name.isLine else {
            guard name.patch.contains(name.middle), name.reach == 0 || name.reach > width * 0.6 else { return [] }
            let marksAPoint = name.name.kind == .plain || name.name.kind == .gate
            let rows: [Double] = marksAPoint ? [-1, 1] : [0, -1, 1]
            return rows.map { name.middle.offset(dx: 0, dy: $0 * BrailleMap.cellHeight) }
        }
        let shortest = max(3 * BrailleMap.cellHeight, width * 0.6)
        guard name.reach >= shortest else { return [] }
        let (line, stations) = name.stations(
            forWidth: shortest * 0.8, step: BrailleMap.cellHeight, within: bounds)
        func rowsClimbed(at station: Double) -> Int {
            Int(abs(line.point(at: station - 24).y - line.point(at: station + 24).y) / BrailleMap.cellHeight)
        }
        let climbs = stations.map { (station: $0, rows: rowsClimbed(at: $0)) }
        return climbs.sorted { $0.rows < $1.rows }.map { line.point(at: $0.station) }
    }

    private static func words(for name: GroundName) -> String {
        switch name.kind {
        case .country, .region, .district: return name.text.uppercased()
        case .mainRoad, .road, .street, .path:
            guard let (word, short) = abbreviations.first(where: { name.text.hasSuffix($0.word) }) else {
                return name.text
            }
            return name.text.dropLast(word.count) + short
        default: return name.text
        }
    }

    private static func ink(for kind: GroundName.Kind) -> BrailleMap.Ink {
        switch kind {
        case .sea, .river, .lake, .stream: .water
        case .city, .town, .village, .plain: .townLabel
        case .country, .region, .district, .neighbourhood: .furniture
        case .gate, .tower: .wall
        case .park: .park
        case .landmark, .sight: .landmark
        case .mainRoad: .mainStreet
        case .road, .street, .path, .bridge: .streetLabel
        }
    }
}
