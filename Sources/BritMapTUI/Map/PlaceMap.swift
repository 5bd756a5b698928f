import BritMapCanvas
import BritMapModel
import ImageLoader

/// A small map of one place, or of its track, to be shown in place of a picture. It asks no server for anything.
package struct PlaceMap: Hashable, Sendable {
    /// Identifies the picture in a cache.
    package let key: String
    private let place: Place
    private let isDark: Bool
    private let archive: TileSurvey?

    /// Below this many pixels there is no room for names or a scale.
    private static let leastLabelledWidth: Int = 240

    package init(of place: Place, isDark: Bool, archive: TileSurvey? = nil) {
        self.archive = archive
        self.place = place
        self.isDark = isDark
        let position = place.coordinate.map { "\($0.latitude),\($0.longitude)" } ?? "nowhere"
        key = "map/\(place.id)/\(position)/\(isDark ? "dark" : "light")"
    }

    // A track is too long to compare for every frame.
    package static func == (left: PlaceMap, right: PlaceMap) -> Bool { left.key == right.key }
    package func hash(into hasher: inout Hasher) { hasher.combine(key) }

    /// A place with no position gets bare paper.
    package var isBlank: Bool { place.coordinate == nil }

    package func paint(size: PixelSize) throws -> Bitmap {
        guard let centre = place.coordinate else {
            return try Canvas.bitmap(size: size) { $0.paint(MapStyle(isDark: isDark).paper) }
        }
        let isSmall = size.width < Self.leastLabelledWidth
        let viewport =
            MapViewport.fitting(place.geometry?.extremes ?? [], width: size.width, height: size.height)
            ?? MapViewport(centre: centre, zoom: isSmall ? 15 : 16, width: size.width, height: size.height)
        var scene = MapScene(viewport: viewport, isDark: isDark, isInset: true)
        scene.layGround(from: archive)
        scene.textSize = max(scene.textSize, (Double(size.width) / 40).rounded())
        scene.isLabelled = !isSmall
        scene.textSize = max(scene.textSize, (Double(size.width) / 36).rounded())
        let lines = place.geometry?.lines.map { $0.map(\.coordinate) } ?? []
        scene.overlay.shapes = (place.geometry?.areas ?? []).map { MapOverlay.Shape(.area, parts: $0) }
        if lines.isEmpty {
            scene.pins = [MapScene.Pin(point: viewport.point(for: centre), kind: place.kind)]
        } else {
            scene.overlay.shapes.append(MapOverlay.Shape(.track, parts: lines))
        }
        return try MapPainter.paint(scene)
    }
}
