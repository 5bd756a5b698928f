import BritMapCollection
import BritMapMap
import BritMapModel
import BritMapTerminal
import ImageLoader
import SystemRuntime

/// What a pane draws from. Asking it for a picture or a look-up starts the work, and changes nothing else.
@MainActor
struct ViewContext {
    let session: Session
    let surface: Surface
    /// The pane that has the keys.
    let top: any Pane
    let pictures: PictureServices
    let lookups: Lookups
    let now: Instant
    /// False while the selection is changing too fast for a large picture to be worth sending.
    let isResting: Bool
    /// The way the selection last moved.
    let direction: Int

    var theme: Theme { surface.theme }
    var graphics: GraphicsSettings { surface.graphics }
    var page: PageLayout { surface.page }
    var chrome: Chrome { Chrome(page: page, theme: theme) }
    var list: PlaceList { session.list }
    var showsPictures: Bool { surface.isSettled && graphics.method != .none }

    func place(at position: Int) -> Place { session.place(session.list.shown[position]) }

    /// A place's name, after a star if it has one.
    func title(ofPlace index: Int) -> String { session.marks.title(session.list.places[index].name, at: index) }

    /// The way from the user, or from the place that distances are sorted around.
    func distance(to place: Place) -> WalkingDistance? {
        (session.here?.coordinate ?? session.list.criteria.origin).flatMap {
            session.list.distance(from: $0, to: place)
        }
    }

    /// The kind's mark in its colour, then `words`.
    func marked(_ place: Place, _ words: [String?] = []) -> Line {
        Line(KindStyle(kind: place.kind).symbol(ascii: !graphics.isUTF8) + " ", theme.kind(place.kind))
            + Line(words.compactMap(\.self).joined(separator: " · "), theme.muted)
    }

    /// The picture for a row or a tile whose slot is of `size`.
    func thumbnail(at position: Int, size: PixelSize, need: Slot.Need, framing: (Place) -> Framing) -> PlacePictureState
    {
        pictures.places.thumbnail(ofPlace: session.list.shown[position], size: size, need: need) {
            let place = place(at: position)
            return (place, framing(place))
        }
    }

    /// Starts on the rows to come. `perRow` places share a row. Returns the near ones' pictures that are ready.
    @discardableResult
    func lookAhead(_ lookahead: Lookahead, perRow: Int = 1, size: PixelSize, framing: (Place) -> Framing) -> [Picture] {
        func positions(in rows: [Int]) -> [Int] {
            rows.flatMap { ($0 * perRow)..<min(session.list.shown.count, ($0 + 1) * perRow) }
        }
        let ready = positions(in: lookahead.near).compactMap {
            thumbnail(at: $0, size: size, need: .ahead, framing: framing).picture
        }
        for position in positions(in: lookahead.far) {
            let place = place(at: position)
            pictures.places.prefetch(place, framing(place))
        }
        return ready
    }

    /// Starts on the large picture of the place that the selection is heading for.
    func lookAheadOfSelection(_ framing: Framing, drawingFraming: Framing? = nil) {
        let next = session.selection.position + direction
        guard session.list.shown.indices.contains(next) else { return }
        pictures.places.picture(of: place(at: next), framing, drawingFraming: drawingFraming, need: .ahead)
    }
}

extension Surface {
    var page: PageLayout { PageLayout(size: size) }

    /// The pixels of a picture that fills `area`.
    func pixels(of area: CellRect) -> PixelSize { area.size.pixels(cell: graphics.cell).withinTerminalLimit }
}

extension PixelSize {
    /// No larger than a 5K screen, whatever the terminal claims, since a picture's memory follows its size.
    var withinTerminalLimit: PixelSize { PixelSize(width: min(width, 5120), height: min(height, 2880)) }
}
