import BritMapMap
import BritMapModel
import BritMapTerminal

/// The map with the walk and the stars on it, over a line about the selected place and the key.
@MainActor
struct MapView {
    let context: ViewContext
    let pane: MapPane
    let area: CellRect
    let drawn: DrawnPins?

    private var viewport: MapViewport { pane.viewport }
    private var textSize: Double { MapScene.textSize(forCellHeight: context.graphics.cell.height) }

    func draw(in frame: inout Frame) {
        MapArea(context: context, area: area, kind: .list, overlay: overlay)
            .draw(viewport, selectedPicture: card?.picture?.bitmap, in: &frame)
        drawCaption(in: &frame)
    }

    private var overlay: MapOverlay {
        let marks = context.session.marks
        // On a map of a whole country, a walk would be one spot with all its names around it.
        let span = MapRect(around: marks.walk.stops.map { viewport.point(for: $0.coordinate) })
        let isSpot = viewport.zoom < 11 && span.map { max($0.width, $0.height) < 40 } == true
        var overlay = MapOverlay()
        if !isSpot, let walk = context.lookups.itinerary(in: context.session) { overlay = walk.overlay }
        if let spot = pane.spot(in: context.session) { overlay.stops.append(MapOverlay.Stop(at: spot, marker: .cross)) }
        overlay.markers = photoMarkers
        for place in marks.stars { overlay.markers[place] = .star }
        return overlay
    }

    /// Small pictures for the photos, and the clusters of photos, on the last map that was made.
    private var photoMarkers: [Int: MapScene.Marker] {
        guard context.graphics.method.hasPixels, context.list.hasPhotos, let drawn else { return [:] }
        let framing = Framing(size: MapScene.markerPictureSize(forTextSize: textSize))
        var markers: [Int: MapScene.Marker] = [:]
        for pin in drawn.pins where context.list.places[pin.index].isPhoto {
            let shown = context.pictures.places.picture(of: context.session.place(pin.index), framing, need: .visible)
            if case .photo = shown.status, let picture = shown.picture { markers[pin.index] = .picture(picture.bitmap) }
        }
        return markers
    }

    /// The picture beside the selected pin, unless that would be only another map.
    private var card: PlacePictureState? {
        guard context.graphics.method.hasPixels, let place = context.session.selectedPlace,
            let pin = place.coordinate, viewport.contains(pin)
        else { return nil }
        let framing = Framing(size: MapScene.pictureSize(forTextSize: textSize))
        let state = context.pictures.places.picture(of: place, framing, need: context.isResting ? .main : .passing)
        return state.standIn?.isMap == true ? nil : state
    }

    private func drawCaption(in frame: inout Frame) {
        let theme = context.theme
        let below = context.session.areas(on: context.surface).view.inset(left: 1, top: area.rows, right: 1)
        var line = below.top(1)
        frame.text.write(MapKey(context: context).line(width: below.columns), in: below.line(1))
        if line.columns >= 100 {
            let position = Line("  \(viewport.centre.text) · zoom \(viewport.zoom)", theme.muted)
            line = frame.text.writeRight(position, in: line)
        }
        if pane.isAboutSpot(in: context.session), let spot = pane.spot(in: context.session) {
            frame.text.write(
                Line("┼ \(spot.text)  ", theme.accent.bold) + Line("Drop a pin here", theme.link), in: line)
            frame.button(line, PinKeys.Command.drop)
        } else if let index = context.session.selected {
            let place = context.list.places[index]
            let way = place.coordinate == nil ? "no position" : context.distance(to: place)?.summary
            let rest = [way, place.summary ?? place.period].compactMap(\.self).joined(separator: " · ")
            let title = Line(context.title(ofPlace: index) + "  ", theme.accent.bold)
            frame.text.write(context.marked(place) + title + Line(rest, theme.muted), in: line)
            frame.button(line, MapPane.Command.open)
        } else if !context.list.places.isEmpty {
            let advice = context.spellingOffer ?? "Esc clears the search and the filter."
            frame.text.write("Nothing matches. " + advice, in: line)
        }
    }
}
