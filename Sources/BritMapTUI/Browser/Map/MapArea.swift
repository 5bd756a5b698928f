import BritMapMap
import BritMapModel
import BritMapTerminal
import ImageLoader

/// A map in a rectangle of the screen, as a picture or as braille.
@MainActor
struct MapArea {
    enum Kind {
        /// With a pin for everything in the list.
        case list
        /// The small map beside the picture of the place at this index.
        case inset(of: Int)
        /// With pins for only these few.
        case only([Place])
    }

    let context: ViewContext
    let area: CellRect
    let kind: Kind
    var overlay: MapOverlay = MapOverlay()

    private var isInset: Bool {
        if case .inset = kind { true } else { false }
    }

    /// The small map appears unasked, so round the user's own places it must not ask a server for tiles.
    private var grounds: MapGrounds {
        guard case .inset(let place) = kind, !context.session.hasOpenedMap, !context.list.open.isYorks(place),
            !context.list.open.isFound(place)
        else {
            return context.pictures.grounds
        }
        return context.pictures.groundsOnDisk
    }

    func draw(_ viewport: MapViewport, selectedPicture: Bitmap? = nil, in frame: inout Frame) {
        guard !area.isEmpty else { return }
        let maps = isInset ? context.pictures.inset : context.pictures.map
        var order = order(for: viewport)
        order.selectedPicture = selectedPicture.map(ByIdentity.init)
        maps.want(order, of: context.list, on: grounds, step: context.session.groundStep, frame: &frame)

        guard let (made, map) = maps.latest, made.canStandIn(for: order) else {
            if maps.isBusy { frame.isAboutToChange = true }
            return frame.text.fill(area, context.theme.slot)
        }
        if let picture = map.picture {
            frame.place(picture, in: area, centred: false, subject: isInset ? nil : Frame.Shows.map)
        } else if let problem = map.problem {
            frame.text.writeCentred(Line.paragraph(problem, width: area.columns, context.theme.bad), in: area)
        }
        for (row, cells) in map.text.enumerated() {
            for (column, cell) in cells.enumerated() {
                let isBlank = cell.text.isEmpty || (cell.text == " " && cell.ink != .selected)
                guard !isBlank else { continue }
                frame.text.write(cell.text, in: area.line(row).inset(left: column), context.theme.style(for: cell.ink))
            }
        }
    }

    private func order(for viewport: MapViewport) -> MapPictures.Order {
        let session = context.session
        let hasPixels = context.graphics.method.hasPixels && area.columns >= Frame.narrowestPicture
        var order = MapPictures.Order(
            viewport: viewport, textSize: hasPixels ? nil : area.size, pins: .list(revision: session.list.revision),
            isInset: isInset, settings: context.graphics, overlay: overlay)
        order.overlay.streets = session.setting.streets.sheet
        if case .list = kind { order.stars = session.marks.stars }
        if case .only(let places) = kind {
            order.pins = .only(places)
        } else {
            order.selection = session.selected
            order.overlay.year = session.list.criteria.year
            order.here = session.here?.coordinate
        }
        return order
    }
}

extension Surface {
    /// The pixels of a cell on a map, which for braille are not the terminal's.
    var mapCell: PixelSize {
        guard !graphics.method.hasPixels else { return graphics.cell }
        return PixelSize(width: Int(BrailleMap.cellWidth), height: Int(BrailleMap.cellHeight))
    }

    func mapPixels(of area: CellRect) -> PixelSize { area.size.pixels(cell: mapCell).withinTerminalLimit }
}

extension PictureServices {
    /// What to say when the user has stepped through the sources of the ground this many times.
    func announcement(ofGround step: Int) -> String {
        grounds.announcement(step: step, isText: !places.store.settings.method.hasPixels)
    }
}
