import BritMapModel
import BritMapTerminal

/// Where the selected place's picture, its small map and its words go.
struct DetailLayout {
    /// Nil where there is no room for a picture, or no way to draw one.
    private(set) var picture: CellRect?
    /// The part of `picture` that a drawing fills.
    private(set) var drawing: CellRect = CellRect(column: 0, row: 0, columns: 0, rows: 0)
    /// Everything below the picture, starting with its caption.
    private(set) var rest: CellRect
    private var mapBeside: CellRect?
    private var hasMapBelow: Bool = false

    init(pane: CellRect, place: Place, graphics: GraphicsSettings) {
        let area = pane.inset(bottom: pane.rows >= 28 ? 1 : 0)
        let cell = graphics.cell
        rest = area
        // A photo has no story to make room for, so it takes the whole width, and its map goes below.
        let isLarge = place.isPhoto && place.description == nil && area.rows >= 24 && area.columns >= 60
        let share: Int =
            switch isLarge {
            case true: place.coordinate == nil && place.photo == nil ? 80 : 62
            case false: area.rows < 28 ? 45 : 52
            }
        let rows = min(area.rows * share / 100, area.columns * cell.width * (isLarge ? 9 : 8) / 12 / cell.height)
        guard graphics.method != .none, rows >= 3, area.columns >= 12 else { return }

        let band = area.top(rows)
        if place.coordinate != nil, place.images.isEmpty, place.wikipedia == nil, place.drawing == nil {
            mapBeside = band
            rest = area.inset(top: rows + 1)
            return
        }
        let wanted = (band.rows * cell.height * 3 / 2 + cell.width - 1) / cell.width
        let hasMapBeside = !isLarge && place.coordinate != nil && band.columns >= 40
        let slot = band.left(hasMapBeside ? min(wanted, band.columns * 7 / 10) : band.columns)
        picture = slot
        drawing = slot.left(wanted)
        rest = area.inset(top: rows)
        mapBeside = hasMapBeside ? band.inset(left: slot.columns + 1) : nil
        hasMapBelow = isLarge && place.coordinate != nil
    }

    /// The map and the words, under a caption of so many rows.
    func panes(captionRows: Int) -> (map: CellRect?, words: CellRect) {
        guard picture != nil else { return (mapBeside, rest) }
        let below = rest.inset(top: max(1, captionRows) + (rest.rows > 12 ? 1 : 0))
        guard hasMapBelow else { return (mapBeside, below) }
        let width = below.columns * 2 / 5
        return (below.right(width), below.inset(top: below.rows > 12 ? 0 : 1, right: width + 2))
    }
}
