import BritMapModel
import ImageLoader

/// Everything that one frame of a map shows.
package struct MapScene: Sendable {
    /// The ground for one square of the map.
    package struct Tile: Equatable, Sendable {
        package var placed: PlacedTile
        package var ground: Ground
        /// What `ground` shows: the placed tile itself, or an ancestor.
        package var address: TileAddress

        package init(placed: PlacedTile, ground: Ground, address: TileAddress) {
            self.placed = placed
            self.ground = ground
            self.address = address
        }

        package var isRaster: Bool {
            if case .bitmap = ground { true } else { false }
        }
    }

    /// One place, or a cluster if `count` is more than one.
    package struct Pin: Equatable, Sendable {
        package var point: MapPoint
        package var count: Int = 1
        /// Shown beside it, where there is room. Earlier pins have first choice.
        package var label: String = ""
        package var kind: String?
        package var isSelected: Bool = false
        package var marker: Marker = .kind
        /// Whether a cluster has a starred place in it.
        package var holdsStar: Bool = false

        package init(
            point: MapPoint, count: Int = 1, label: String = "", kind: String? = nil, isSelected: Bool = false,
            marker: Marker = .kind
        ) {
            self.point = point
            self.count = count
            self.label = label
            self.kind = kind
            self.isSelected = isSelected
            self.marker = marker
        }
    }

    package var viewport: MapViewport
    /// Whether the terminal's theme is dark.
    package var isDark: Bool = false
    /// The sketch or the grid shows wherever these leave a gap.
    package var tiles: [Tile] = []
    package var pins: [Pin] = []
    /// Its stops and markers reach `pins` through `setPins`.
    package var overlay: MapOverlay = MapOverlay()
    /// Shown on a card by the selected pin; sharpest at `pictureSize(forTextSize:)`.
    package var selectedPicture: Bitmap?
    /// Where the user is.
    package var here: Coordinate?
    /// The credit for the tiles.
    package var attribution: String?
    /// Whether this is the small map in the detail pane, which is quieter and has no card.
    package var isInset: Bool = false
    /// False for a thumbnail, which has no room for names, a scale or a credit.
    package var isLabelled: Bool = true
    /// The size of a pin's label in pixels. Pins and furniture grow with it.
    package var textSize: Double = 12

    package init(
        viewport: MapViewport, isDark: Bool = false, tiles: [Tile] = [], pins: [Pin] = [],
        selectedPicture: Bitmap? = nil, here: Coordinate? = nil, attribution: String? = nil, isInset: Bool = false,
        textSize: Double = 12
    ) {
        self.viewport = viewport
        self.isDark = isDark
        self.tiles = tiles
        self.pins = pins
        self.selectedPicture = selectedPicture
        self.here = here
        self.attribution = attribution
        self.isInset = isInset
        self.textSize = textSize
    }

    /// The squares in view that no tile covers.
    var bareSquares: [PlacedTile] {
        let covered = Set<PlacedTile>(tiles.map(\.placed))
        return viewport.tiles().filter { !covered.contains($0) }
    }

    /// The credit for the tiles, and for York's sketch wherever that shows, since it was traced from OpenStreetMap.
    var credit: String? {
        let sketchCredit = TileSchema.openStreetMapCredit
        let showsSketch =
            overlay.streets == nil && bareSquares.contains { (try? GroundPatch.york(at: $0.address)) != nil }
        guard showsSketch, attribution?.contains(sketchCredit) != true else { return attribution }
        return [attribution, sketchCredit].compactMap(\.self).joined(separator: " ")
    }

    /// A text size that sits well beside a terminal's own text.
    package static func textSize(forCellHeight height: Int) -> Double {
        min(28, max(11, (Double(height) * 0.62).rounded()))
    }

    /// The largest picture that the selected place's card shows unscaled.
    package static func pictureSize(forTextSize size: Double) -> PixelSize {
        PixelSize(width: Int(size * 13), height: Int(size * 9))
    }

    // MARK: Pins

    /// Sets the scene's pins: the overlay's stops, and then `clustered`, which must leave the stops' places out.
    /// Returns those that stand for places, for clicks to be matched against.
    @discardableResult
    package mutating func setPins(_ clustered: [MapPin], of places: [Place], selection: Int?) -> [MapPin] {
        var clickable: [MapPin] = []
        pins = []
        for stop in overlay.stops {
            let point = viewport.point(for: stop.coordinate)
            let isSelected = stop.place != nil && stop.place == selection
            let kind = stop.place.flatMap { places[$0].kind }
            pins.append(Pin(point: point, label: stop.label, kind: kind, isSelected: isSelected, marker: stop.marker))
            guard let place = stop.place else { continue }
            clickable.append(MapPin(places: 1, index: place, point: point, coordinate: stop.coordinate))
        }
        pins += clustered.map { pin in
            // A camera's name for a file tells nobody anything, so only the selected photo has a label.
            let isNamed = !isInset && (places[pin.index].photo == nil || pin.index == selection)
            var shown = Pin(
                point: pin.point, count: pin.places, label: isNamed ? places[pin.index].name : "",
                kind: places[pin.index].kind, isSelected: pin.places == 1 && pin.index == selection,
                marker: overlay.markers[pin.index] ?? .kind)
            shown.holdsStar = pin.holdsStar
            return shown
        }
        return clickable + clustered
    }

    /// The spacing to ask `PinIndex` for, so that painted pins don't touch.
    package var pinSpacing: Double {
        let hasPictures = overlay.markers.values.contains { if case .picture = $0 { true } else { false } }
        return textSize * (hasPictures ? 4 : 2)
    }
}

extension MapScene.Pin {
    /// The count in at most four characters, rounded down: `7`, `999`, `1.2k`, `48k`, `1M`.
    var countText: String {
        switch count {
        case ..<1000: String(count)
        case ..<10_000: "\(count / 1000).\(count / 100 % 10)k"
        case ..<1_000_000: "\(count / 1000)k"
        default: "\(count / 1_000_000)M"
        }
    }

    var number: Int? {
        if case .number(let number) = marker { number } else { nil }
    }

    /// What follows the name of a cluster's best place.
    var labelSuffix: String { count > 1 && count < 1000 ? " +\(count - 1)" : "" }
}
