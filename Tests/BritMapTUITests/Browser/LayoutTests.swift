import BritMapModel
import ImageLoader
import TestSupport
import Testing

@testable import BritMapBrowser
@testable import BritMapTerminal

struct LayoutTests {
    private func surface(
        _ columns: Int, _ rows: Int, _ method: GraphicsMethod, cell: PixelSize = GraphicsSettings.usualCell
    ) -> Surface {
        Surface(
            size: CellSize(columns: columns, rows: rows), graphics: GraphicsSettings(method: method, cell: cell),
            isSettled: true, theme: .plain)
    }

    @Test(arguments: GraphicsMethod.allCases)
    func eightyColumnsHaveTwoPanesAndFiftyHaveOne(method: GraphicsMethod) {
        #expect(!ListPaneLayout(surface(80, 24, method)).isNarrow && ListPaneLayout(surface(50, 24, method)).isNarrow)
    }

    @Test(arguments: GraphicsMethod.allCases)
    func atAnySizeSlotsKeepApartAndOffTheBottomRow(method: GraphicsMethod) {
        var generator = SeededGenerator(seed: 1)
        func pick(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &generator) }
        for _ in 0..<500 {
            let (columns, rows, shape) = (pick(1...220), pick(1...70), TileShape.allCases[pick(0...3)])
            let cell = PixelSize(width: pick(5...20), height: pick(10...40))
            let surface = surface(columns, rows, method, cell: cell)
            let body = surface.page.body
            let layout = ListPaneLayout(surface)
            let gallery = GalleryLayout(
                area: body.inset(left: 1, right: 2), graphics: surface.graphics, shape: shape, size: pick(-4...4))
            let tiles = (0..<(gallery.rows * gallery.columns)).map {
                gallery.slot(row: $0 / gallery.columns, column: $0 % gallery.columns)
            }
            let list = (0..<layout.rows.rowCount).map(layout.rows.slot) + (layout.isNarrow ? [] : [layout.detail])
            for slots in [list, tiles].map({ $0.filter { !$0.isEmpty } }) {
                let isApart = zip(slots, slots.dropFirst()).allSatisfy { $0.intersection($1).isEmpty }
                #expect(isApart && slots.allSatisfy { $0.intersection(body) == $0 }, "\(columns)×\(rows)")
            }
            #expect(rows < 3 || max(body.endRow, ViewerLayout(surface, showsDetails: false).picture.endRow) < rows)
            #expect(abs(Double(gallery.tilePixels.width) - Double(gallery.tilePixels.height) * shape.ratio) <= 1)
        }
    }
}

extension ListPaneLayout {
    init(_ surface: Surface) { self.init(surface, in: surface.page.body) }
}
