import BritMapCanvas
import BritMapModel
import Glibc
import ImageLoader

/// A pin as it is painted: a small shape centred on its place, a disc with a count or a number, a thumbnail or, for
/// the selected place, a large drop whose tip stands on the spot.
struct MapMarker {
    var pin: MapScene.Pin
    /// The scene's text size, which everything here is measured in.
    let size: Double

    /// The markers in view, in the scene's order.
    static func markers(for scene: MapScene) -> [MapMarker] {
        let size = scene.isInset ? (scene.textSize * 0.85).rounded() : scene.textSize
        let visible = scene.viewport.bounds.expanded(by: size)
        var markers = scene.pins.filter { visible.contains($0.point) }.map {
            MapMarker(pin: $0, size: size)
        }
        func stepAside(_ index: Int, from cover: MapRect) {
            let marker = markers[index]
            let others = markers.indices.filter { $0 != index }.map { markers[$0].frame }
            let side = marker.frame.width
            let spot = LabelPlacer.positions(width: side, height: side, beside: cover.expanded(by: 0.01))
                .filter { !others.contains(where: $0.intersects) }.map(\.centre)
                .min { $0.distance(to: marker.pin.point) < $1.distance(to: marker.pin.point) }
            if let spot { markers[index].pin.point = spot }
        }
        // A stop whose number could not be read stands beside the one that it would lie on.
        let stops = markers.indices.filter { markers[$0].pin.number != nil && !markers[$0].pin.isSelected }
        for (order, index) in stops.enumerated() {
            let marker = markers[index]
            let cover = stops[..<order].first { markers[$0].head.distance(to: marker.head) < 1.4 * marker.radius }
            if let cover { stepAside(index, from: markers[cover].frame) }
        }
        // A cluster has no exact position to keep, so it steps out from behind a stop or the selected pin if it can.
        let fixed = markers.filter { $0.pin.isSelected || $0.pin.number != nil }.map(\.frame)
        for (index, marker) in markers.enumerated() where marker.pin.count > 1 && !marker.pin.isSelected {
            if let cover = fixed.first(where: marker.frame.intersects) { stepAside(index, from: cover) }
        }
        return markers
    }

    var radius: Double {
        if pin.isSelected { return size * 0.95 }
        switch pin.marker {
        case .picture: return Double(MapScene.markerPictureSize(forTextSize: size).width) / 2 + 1
        case .number(let number): return size * (number < 100 ? 0.9 : 1.15)
        case .star where pin.count == 1, .cross: return size * 0.8
        case .kind, .star: return pin.count == 1 ? size * 0.62 : countRadius
        }
    }

    private var countRadius: Double { size * [0.76, 0.9, 1.1, 1.3][min(4, pin.countText.count) - 1] }

    /// The middle of the round part.
    var head: MapPoint { pin.isSelected ? pin.point.offset(dx: 0, dy: -radius * 2) : pin.point }

    var frame: MapRect {
        var frame = MapRect(centre: head, width: 2 * radius + 2, height: 2 * radius + 2)
        if pin.isSelected { frame.height = pin.point.y + size / 3 - frame.y }
        return frame
    }

    // MARK: Painting

    func paint(on canvas: Canvas, style: MapStyle, sprites: SpriteCache) throws {
        if pin.isSelected { return paintSelected(on: canvas, style: style) }
        switch pin.marker {
        case .picture(let picture): paint(picture, on: canvas, style: style)
        case .number(let number):
            paintDisc(String(number), on: canvas, at: Point(pin.point), radius: radius, style.route, style: style)
        case .star where pin.count == 1:
            Self.addStar(to: canvas, centre: Point(pin.point), radius: radius)
            fillShape(on: canvas, with: style.star, style: style)
        case .cross: paintCross(on: canvas, style: style)
        case .kind, .star: try stampSprite(on: canvas, style: style, sprites: sprites)
        }
        guard pin.holdsStar else { return }
        let shoulder = pin.point.offset(dx: -radius * 0.8, dy: -radius * 0.8)
        Self.addStar(to: canvas, centre: Point(shoulder), radius: size * 0.62)
        fillShape(on: canvas, with: style.star, style: style)
    }

    private func paintCross(on canvas: Canvas, style: MapStyle) {
        for (dx, dy) in [(radius, 0), (0, radius)] {
            canvas.add([pin.point.offset(dx: -dx, dy: -dy), pin.point.offset(dx: dx, dy: dy)], isClosed: false)
        }
        canvas.stroke(style.card, width: 5, keepingPath: true)
        canvas.stroke(style.text, width: 2)
    }

    /// These two are most of the pins on any map, so they are drawn once and copied.
    private func stampSprite(on canvas: Canvas, style: MapStyle, sprites: SpriteCache) throws {
        let kind = KindStyle(kind: pin.kind)
        let half = radius.rounded(.up) + 3
        let centre = Point(half, half)
        let key: SpriteCache.Key =
            if pin.count == 1 {
                .marker(kind, size: size, isDark: style.isDark)
            } else {
                .cluster(pin.countText, size: size, isDark: style.isDark)
            }
        let sprite = try sprites.sprite(key, size: PixelSize(width: Int(2 * half), height: Int(2 * half))) {
            guard pin.count == 1 else {
                return paintDisc(pin.countText, on: $0, at: centre, radius: radius, style.cluster, style: style)
            }
            Self.add(kind.shape, to: $0, centre: centre, radius: radius - 1.5)
            fillShape(on: $0, with: Colour(hex: kind.rgb), style: style)
        }
        canvas.stamp(sprite, at: pin.point.offset(dx: -half, dy: -half))
    }

    private func fillShape(on canvas: Canvas, with colour: Colour, style: MapStyle) {
        canvas.stroke(style.card, width: 4, keepingPath: true)
        canvas.fill(colour, keepingPath: true)
        canvas.stroke(colour.mixed(with: style.text, 0.55), width: 1.2)
    }

    private func paintDisc(
        _ digits: String, on canvas: Canvas, at centre: Point, radius: Double, _ colour: Colour, style: MapStyle
    ) {
        canvas.circle(centre: centre, radius: radius)
        canvas.fill(colour, keepingPath: true)
        canvas.stroke(style.card, width: 1.5)
        write(digits, on: canvas, at: centre, style: style)
    }

    private func write(_ digits: String, on canvas: Canvas, at centre: Point, style: MapStyle) {
        let font = Canvas.Font(size: (size * (pin.number == nil ? 0.8 : 0.95)).rounded(), style: .bold)
        let width = canvas.measure(digits, font: font).width
        canvas.draw(
            digits, at: Point(centre.x - width / 2, centre.y + font.size * 0.37), font: font, colour: style.card)
    }

    private func paint(_ picture: Bitmap, on canvas: Canvas, style: MapStyle) {
        let side = Double(MapScene.markerPictureSize(forTextSize: size).width)
        let place = MapRect(
            x: (pin.point.x - side / 2).rounded(), y: (pin.point.y - side / 2).rounded(), width: side, height: side)
        canvas.roundedRect(Rect(place.expanded(by: 2)), radius: 4)
        canvas.fill(style.card, keepingPath: true)
        canvas.stroke(style.districtText, width: 1)
        let whole = Rect(picture.size)
        let crop = min(whole.width, whole.height)
        let middle = Rect(x: (whole.width - crop) / 2, y: (whole.height - crop) / 2, width: crop, height: crop)
        canvas.draw(picture, in: Rect(place), from: middle)
        guard pin.count > 1 else { return }
        let corner = Point(place.maxX + 2 - countRadius, place.y - 2 + countRadius)
        paintDisc(pin.countText, on: canvas, at: corner, radius: countRadius, style.cluster, style: style)
    }

    private func paintSelected(on canvas: Canvas, style: MapStyle) {
        let kind = KindStyle(kind: pin.kind)
        // The sides leave the head at a tangent: with the tip two radii away, that is 60 degrees from straight down.
        canvas.move(to: Point(pin.point))
        canvas.arc(centre: Point(head), radius: radius, from: .pi * 5 / 6, to: .pi * 13 / 6)
        canvas.closePath()
        canvas.stroke(style.card, width: 5, keepingPath: true)
        canvas.fill(pin.number == nil ? Colour(hex: kind.rgb) : style.route, keepingPath: true)
        canvas.stroke(style.text, width: 1.6)
        switch pin.marker {
        case .number(let number): write(String(number), on: canvas, at: Point(head), style: style)
        case .star: Self.addStar(to: canvas, centre: Point(head), radius: radius * 0.72)
        case .kind, .picture, .cross: Self.add(kind.shape, to: canvas, centre: Point(head), radius: radius * 0.45)
        }
        canvas.fill(style.card)
        canvas.circle(centre: Point(pin.point), radius: size / 5)
        canvas.fill(style.text)
    }

    /// The shapes are sized to look equally heavy.
    private static func add(_ shape: KindStyle.Shape, to canvas: Canvas, centre: Point, radius: Double) {
        func regular(corners: Int, radius: Double, turn: Double) {
            addPolygon(to: canvas, centre: centre, radii: Array(repeating: radius, count: corners), turn: turn)
        }
        switch shape {
        case .circle: canvas.circle(centre: centre, radius: radius)
        case .square: regular(corners: 4, radius: radius * 1.25, turn: 0.5)
        case .diamond: regular(corners: 4, radius: radius * 1.2, turn: 0)
        case .triangle: regular(corners: 3, radius: radius * 1.25, turn: 0)
        }
    }

    private static func addStar(to canvas: Canvas, centre: Point, radius: Double) {
        addPolygon(to: canvas, centre: centre, radii: (0..<10).map { $0 % 2 == 0 ? radius : radius * 0.46 }, turn: 0)
    }

    /// Adds corners at equal angles, clockwise from `turn` of a step past the top.
    private static func addPolygon(to canvas: Canvas, centre: Point, radii: [Double], turn: Double) {
        canvas.polygon(
            radii.enumerated().map { corner, radius in
                let angle = (Double(corner) + turn) * 2 * .pi / Double(radii.count)
                return Point(centre.x + radius * sin(angle), centre.y - radius * cos(angle))
            })
    }
}
