import BritMapCanvas
import BritMapModel

/// Draws the lines and areas that lie over the ground.
struct OverlayPainter {
    let canvas: Canvas
    let style: MapStyle
    /// The scene's text size, which the widths are measured in.
    let size: Double

    func paint(_ role: MapOverlay.Shape.Role, parts: [[MapPoint]]) {
        for part in parts { canvas.add(part, isClosed: role == .area) }
        switch role {
        case .area:
            canvas.fill(style.track.withAlpha(0.18), evenOdd: true, keepingPath: true)
            canvas.stroke(style.track, width: size / 7)
        case .track: stroke(style.track, width: size / 4)
        case .route: strokeRoute(style.route, width: Self.routeWidth(forTextSize: size) * 0.8)
        case .currentLeg: strokeRoute(style.currentLeg, width: Self.routeWidth(forTextSize: size))
        }
    }

    static func routeWidth(forTextSize size: Double) -> Double { size / 2 }

    /// No street has dots along it, so the route needs no colour.
    private func strokeRoute(_ colour: Colour, width: Double) {
        canvas.stroke(style.card, width: width + 3, keepingPath: true)
        canvas.stroke(colour, width: width, keepingPath: true)
        canvas.stroke(style.card, width: width * 0.45, dashes: [0.01, width * 1.6])
    }

    /// A rim parts the line from the street that it follows.
    private func stroke(_ colour: Colour, width: Double) {
        canvas.stroke(style.card, width: width + 3, keepingPath: true)
        canvas.stroke(colour, width: width)
    }
}
