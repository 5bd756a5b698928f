import BritMapCanvas
import BritMapModel

/// Decides where everything on a painted map goes. Room is given out in order of importance: furniture and pins,
/// the selected place's card, the pins' labels, and last the names on the ground.
struct MapLayout {
    /// More labels than this bury the map.
    private static let mostPinLabels: Int = 70
    /// This many of the first pins are named even with no room beside them: the name goes further off, on a leader.
    private static let foremostPins: Int = 5

    let scene: MapScene
    let type: Typesetter
    /// For the ground and the grid.
    let style: MapStyle
    /// For what lies on top. Raster tiles are light whatever the terminal's theme.
    let overlayStyle: MapStyle
    let furniture: MapFurniture
    /// The pins that can be seen.
    let markers: [MapMarker]
    let here: HereMark?
    let overlay: [(role: MapOverlay.Shape.Role, parts: [[MapPoint]])]
    private(set) var card: MapCard?
    /// The lines from pins to the labels that stand off from them.
    private(set) var leaders: [[MapPoint]] = []
    var labels: [MapLabel] = []
    var placer: LabelPlacer
    /// Only what the route takes.
    private var route: LabelPlacer

    /// The size of names on the ground and of furniture.
    private var smallSize: Double { max(9, (scene.textSize * 0.84).rounded()) }

    /// `landmarks` are points of the ground that the card should leave uncovered.
    init(scene: MapScene, type: Typesetter, landmarks: [MapPoint] = []) {
        self.scene = scene
        self.type = type
        style = MapStyle(isDark: scene.isDark)
        overlayStyle = MapStyle(isDark: scene.isDark && !scene.tiles.contains(where: \.isRaster))
        furniture = MapFurniture(scene: scene, type: type)
        markers = MapMarker.markers(for: scene)
        here = HereMark(in: scene, margin: scene.textSize * 1.4)
        overlay = scene.overlay.parts(in: scene.viewport)
        placer = LabelPlacer(bounds: scene.viewport.bounds.expanded(by: -1))
        route = placer

        let hereFrames = [here?.frame(forTextSize: scene.textSize)].compactMap(\.self)
        for frame in furniture.frames + hereFrames + markers.map(\.frame) { placer.reserve(frame) }
        defer { reserveRoute() }
        guard !scene.isInset, let selected = markers.first(where: \.pin.isSelected) else { return }
        let site = CardSite(
            bounds: scene.viewport.bounds, marker: selected, pins: markers.filter { !$0.pin.isSelected }.map(\.frame),
            obstacles: furniture.frames + hereFrames, landmarks: landmarks,
            lines: overlay.filter { $0.role != .area }.flatMap(\.parts))
        card = MapCard(for: selected, scene: scene, type: type, site: site)
        if let card { placer.reserve(card.frame.expanded(by: 2)) }
    }

    /// Keeps every name off the route, which would otherwise be broken just where it names the street to take.
    private mutating func reserveRoute() {
        let side = OverlayPainter.routeWidth(forTextSize: scene.textSize) * 0.6
        for part in overlay.filter({ $0.role == .route || $0.role == .currentLeg }).flatMap(\.parts) where !part.isEmpty
        {
            let line = MapLine(part)
            for distance in stride(from: 0, through: line.length, by: side * 2) {
                let box = MapRect(centre: line.point(at: distance), width: side, height: side)
                // A track that goes over its own ground needs it reserved only once.
                guard !route.isTaken(box) else { continue }
                route.reserve(box)
                placer.reserve(box)
            }
        }
    }

    /// Pins come in order of importance, and a cluster goes by the name of its best place.
    mutating func labelPins() {
        if let here, let pointer = here.pointer {
            let font = Canvas.Font(size: scene.textSize - 1, style: .bold)
            place(
                MapLabel.Text(lines: [pointer.label], font: font, colour: overlayStyle.here, halo: overlayStyle.card),
                beside: here.frame(forTextSize: scene.textSize))
        }
        var remaining = Self.mostPinLabels
        let selected = card == nil ? markers.filter(\.pin.isSelected) : []
        let others = scene.isInset ? [] : markers.filter { !$0.pin.isSelected }
        for (rank, marker) in (selected + others).enumerated() where remaining > 0 {
            if label(marker, mayStandOff: rank < Self.foremostPins || marker.pin.number != nil) { remaining -= 1 }
        }
    }

    private mutating func label(_ marker: MapMarker, mayStandOff: Bool) -> Bool {
        let standsOut = marker.pin.isSelected || marker.pin.number != nil
        var font = Canvas.Font(size: scene.textSize - 1, style: standsOut ? .bold : .regular)
        if scene.isInset { font.size = smallSize }
        var lines = type.wrap(marker.pin.label, font: font, limit: font.size * 10.5, maximumLines: 2)
        guard !lines.isEmpty else { return false }
        lines[lines.count - 1] += marker.pin.labelSuffix
        let text = MapLabel.Text(lines: lines, font: font, colour: overlayStyle.text, halo: overlayStyle.card)
        if place(text, beside: marker.frame) { return true }
        guard mayStandOff, scene.viewport.bounds.contains(marker.head) else { return false }
        for gap in [1.0, 2, 3.2] where place(text, beside: marker.frame.expanded(by: gap * font.size)) {
            leaders.append([marker.head, labels[labels.count - 1].frame.nearestPoint(to: marker.head)])
            return true
        }
        return false
    }

    /// Sets `text` against `marker`, with its lines ranged towards it, and says whether there was room.
    @discardableResult
    private mutating func place(_ text: MapLabel.Text, beside marker: MapRect) -> Bool {
        let size = type.frame(of: text)
        // The sliver of a gap keeps rounding errors from counting as an overlap.
        let candidates = LabelPlacer.positions(
            width: size.width, height: size.height, beside: marker.expanded(by: 0.01))
        guard let frame = placer.place(firstOf: candidates) else { return false }
        // Two names end to end would read as one.
        placer.reserve(MapRect(x: frame.x - 5, y: frame.y, width: frame.width + 10, height: frame.height))
        var text = text
        if frame.x >= marker.x {
            text.alignment = 0
        } else if frame.maxX <= marker.maxX + 1 {
            text.alignment = 1
        }
        labels.append(MapLabel(text: text, frame: frame))
        return true
    }

    /// Centres `text` on the first of `centres` where there is room, and keeps `margin` round it clear of later labels.
    @discardableResult
    private mutating func place(_ text: MapLabel.Text, atFirstOf centres: [MapPoint], margin: Double = 0) -> Bool {
        let size = type.frame(of: text)
        let candidates = centres.map { MapRect(centre: $0, width: size.width, height: size.height) }
        guard let frame = placer.place(firstOf: candidates) else { return false }
        if margin > 0 { placer.reserve(frame.expanded(by: margin)) }
        labels.append(MapLabel(text: text, frame: frame))
        return true
    }

    // MARK: The ground's names: the grid's degrees, and towns, rivers, streets and sights

    /// Labels the grid at the top and left edges, or as near them as the pins allow, except where it is `covered`.
    mutating func label(_ grid: Graticule, around covered: [MapRect]) {
        func label(_ line: Graticule.Line, centre: (_ size: MapRect, _ inset: Double) -> MapPoint) {
            let text = text(line.label, size: smallSize, colour: style.streetText)
            let size = type.frame(of: text)
            let centres = (0..<6).map { centre(size, 3 + Double($0) * size.height) }
            let clear = centres.filter {
                !covered.contains(where: MapRect(centre: $0, width: size.width, height: size.height).intersects)
            }
            place(text, atFirstOf: clear)
        }
        let world = scene.viewport.world
        for line in grid.meridians {
            label(line) { size, inset in MapPoint(x: line.position, y: max(0, world.y) + size.height / 2 + inset) }
        }
        for line in grid.parallels {
            label(line) { size, inset in MapPoint(x: max(0, world.x) + size.width / 2 + inset, y: line.position) }
        }
    }

    /// The names that a picture of `scene` has a use for.
    static func names(in patches: [GroundPatch], of scene: MapScene) -> [PlacedName] {
        let zoom = scene.viewport.zoom
        let inInset: [GroundName.Kind] = [.river, .mainRoad, .road, .street]
        return PlacedName.names(in: patches, reaching: scene.viewport.bounds) { name in
            // A park of unknown size may be a flower bed.
            let isEarly = name.kind == .park && name.reach == 0 && zoom < 15
            return name.kind.zooms.contains(zoom) && !isEarly && (!scene.isInset || inInset.contains(name.kind))
        }
    }

    mutating func label(_ names: [PlacedName]) {
        // A pin called "York Guildhall" makes a second "Guildhall" beside it needless.
        let pinned = markers.map(\.pin.label)
        var spacer = NameSpacer()
        for name in names where name.name.text.isInMapFont {
            if name.isLine {
                placeAlongLine(name, spacer: &spacer)
                continue
            }
            let words = name.name.text
            guard name.patch.contains(name.middle), spacer.allows(words, at: name.middle, apart: smallSize * 25),
                name.name.kind < .gate || !pinned.contains(where: { $0.hasSuffix(words) })
            else { continue }
            if placeAtPoint(name) { spacer.note(words, at: name.middle) }
        }
    }

    private mutating func placeAtPoint(_ name: PlacedName) -> Bool {
        var text = text(for: name.name)
        let size = text.font.size
        let point = name.middle
        switch name.name.kind {
        case .gate, .tower, .plain:
            let side = name.name.kind == .plain ? 6 : Double(scene.viewport.zoom - 13) * 4
            return place(text, beside: MapRect(centre: point, width: side, height: side))
        case .park, .lake, .landmark, .sight:
            text.lines = type.wrap(name.name.text, font: text.font, limit: size * 8, maximumLines: 3)
            guard name.reach == 0 || name.reach > type.frame(of: text).width * 0.9 else { return false }
            let step = name.reach == 0 ? size : name.reach / 6
            return place(text, atFirstOf: [0, 1, -1].map { point.offset(dx: 0, dy: $0 * step) }, margin: size * 1.5)
        default:
            let centres = [0, -1, 1].map { point.offset(dx: 0, dy: $0 * size * 1.7) }
            // The room left round a town's name is what thins out the lesser ones.
            return place(text, atFirstOf: centres, margin: scene.viewport.zoom < 14 ? size * 1.2 : 2)
        }
    }

    /// Sets a name along its line wherever there is room, repeating it on a long one.
    private mutating func placeAlongLine(_ name: PlacedName, spacer: inout NameSpacer) {
        let words = name.name.text
        // Most streets are too short for their names, which shows without measuring them.
        guard name.reach > Double(words.unicodeScalars.count) * smallSize * 0.35 else { return }
        let text = text(for: name.name)
        let widths = type.widths(of: words, font: text.font, tracking: text.tracking)
        // A name may overhang a short street a little.
        let (line, stations) = name.stations(
            forWidth: widths.reduce(0, +) * 0.85, step: text.font.size * 2, within: scene.viewport.bounds)
        for station in stations {
            let middle = line.point(at: station)
            let spot = MapRect(centre: middle, width: text.font.size, height: text.font.size)
            let isOnRoute = route.isTaken(spot)
            guard isOnRoute || placer.isFree(MapRect(centre: middle, width: 4, height: 4)),
                spacer.allows(words, at: middle, apart: text.font.size * 45),
                let letters = line.letters(widths: widths, at: station)
            else { continue }
            // A street that the route follows has its name beside it.
            let offsets = isOnRoute ? [-1, 1, -1.3, 1.3].map { $0 * text.font.size } : [0]
            let isPlaced = offsets.contains { offset in
                place(text, as: letters.map { $0.moved(down: offset) }, on: name.patch)
            }
            if isPlaced { spacer.note(words, at: middle) }
        }
    }

    private mutating func place(_ text: MapLabel.Text, as letters: [MapLine.Letter], on patch: GroundPatch) -> Bool {
        guard let extent = MapRect(around: letters.map(\.centre))?.expanded(by: text.font.size),
            !patch.features.isSheet || patch.frame.contains(extent)
        else { return false }
        let frame = MapRect(
            x: extent.x.rounded(.down), y: extent.y.rounded(.down), width: extent.width.rounded(.up),
            height: extent.height.rounded(.up))
        let label = MapLabel(text: text, frame: frame, letters: letters)
        guard placer.place(allOf: label.boxes) else { return false }
        // Two names end to end would read as one.
        for end in [label.boxes[0], label.boxes[letters.count - 1]] { placer.reserve(end.expanded(by: 4)) }
        labels.append(label)
        return true
    }

    /// How each kind of name is set.
    private func text(for name: GroundName) -> MapLabel.Text {
        let zoom = scene.viewport.zoom
        let small = smallSize + Double(max(0, zoom - 16))
        var text = text(name.text, size: small, colour: style.streetText)
        switch name.kind {
        case .country, .region, .district, .neighbourhood:
            text.lines = [name.text.uppercased()]
            text.colour = style.districtText
            text.tracking = zoom > 13 && name.kind == .district ? 3 : 1
            if name.kind == .country || (name.kind == .district && zoom > 14) { text.font.size += 2 }
        case .city:
            text.font.size = scene.textSize
            if zoom > 5 { text.font.style = .bold }
            if zoom > 8 { text.font.size += 2 }
        case .town: text.font.size = scene.textSize
        case .sea, .river, .lake, .stream:
            text.font.style = .oblique
            text.colour = style.waterText
            if name.kind == .sea || name.kind == .river {
                text.font.size += 1
                text.tracking = 1.2
            }
            if name.kind == .sea || (name.kind == .river && zoom >= 16) { text.halo = style.water }
        case .gate, .tower: text.colour = style.wall
        case .mainRoad: if zoom >= 16 { text.halo = style.mainStreet }
        case .road: if zoom >= 16 { text.halo = style.street }
        case .street, .path:
            text.font.size = max(9, small - 1)
            if name.kind == .street { text.halo = style.street }
        case .park:
            text.font.style = .oblique
            text.colour = style.parkText
            // Without its size, a park may be too small to hold its name.
            text.halo = name.reach > 0 ? style.park : style.park.mixed(with: style.paper, 0.5)
        case .landmark, .sight: text.font.style = .oblique
        case .village, .bridge, .plain: break
        }
        return text
    }

    private func text(_ words: String, size: Double, colour: Colour) -> MapLabel.Text {
        MapLabel.Text(lines: [words], font: Canvas.Font(size: size), colour: colour, halo: style.paper)
    }
}

extension MapRect {
    func nearestPoint(to point: MapPoint) -> MapPoint {
        MapPoint(x: min(maxX, max(x, point.x)), y: min(maxY, max(y, point.y)))
    }
}
