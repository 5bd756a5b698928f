import BritMapModel
import ImageLoader

/// What is drawn over the ground besides the places' own pins: a walk, a track, an area.
package struct MapOverlay: Equatable, Sendable {
    /// A line or an area. Making one projects its positions, so keep a long one from frame to frame.
    package struct Shape: Equatable, Sendable {
        /// Later roles are drawn over earlier ones.
        package enum Role: CaseIterable, Sendable { case area, track, route, currentLeg }

        package let role: Role
        /// On Mercator's unit square, running on past its edge rather than jumping at the 180th meridian.
        private let parts: [[MapPoint]]
        private let bounds: MapRect?

        package init(_ role: Role, line: [Coordinate]) { self.init(role, parts: [line]) }

        /// The parts of a line are drawn apart. Those of an area are its rings, and one inside another is a hole.
        package init(_ role: Role, parts: [[Coordinate]]) {
            var lastX: Double?
            self.role = role
            self.parts = parts.map { part in
                part.filter { $0.latitude.isFinite && abs($0.longitude) <= 360 }.map { coordinate in
                    var point = Mercator.project(coordinate)
                    point.x -= (point.x - (lastX ?? point.x)).rounded()
                    lastX = point.x
                    return point
                }
            }
            bounds = MapRect(around: Array(self.parts.joined()))
        }

        /// What is in or near the view, in its pixels, without points that are too close together to tell apart.
        func parts(in viewport: MapViewport) -> [[MapPoint]] {
            guard let bounds else { return [] }
            let side = viewport.worldSide
            let origin = viewport.origin
            let copy = (Mercator.project(viewport.centre).x - bounds.centre.x).rounded()
            let window = viewport.bounds.expanded(by: 32)
            // A town's buildings are thousands of shapes, most of which are out of sight.
            let middle = MapPoint(x: (bounds.centre.x + copy) * side - origin.x, y: bounds.centre.y * side - origin.y)
            guard abs(middle.x - window.centre.x) <= (bounds.width * side + window.width) / 2,
                abs(middle.y - window.centre.y) <= (bounds.height * side + window.height) / 2
            else { return [] }
            return parts.flatMap { part in
                var pixels: [MapPoint] = []
                for (index, point) in part.enumerated() {
                    let pixel = MapPoint(x: (point.x + copy) * side - origin.x, y: point.y * side - origin.y)
                    let isNear = pixels.last.map { abs($0.x - pixel.x) + abs($0.y - pixel.y) < 2 } ?? false
                    if !isNear || index == part.count - 1 { pixels.append(pixel) }
                }
                return role == .area ? [window.clip(ring: pixels)].filter { !$0.isEmpty } : window.clip(line: pixels)
            }
        }
    }

    /// A pin that never joins a cluster.
    package struct Stop: Equatable, Sendable {
        package var coordinate: Coordinate
        package var marker: MapScene.Marker
        package var label: String
        /// The place that it stands for, which then has no other pin, and is selected by a click on this one.
        package var place: Int?

        package init(at coordinate: Coordinate, marker: MapScene.Marker, label: String = "", place: Int? = nil) {
            self.coordinate = coordinate
            self.marker = marker
            self.label = label
            self.place = place
        }
    }

    package var shapes: [Shape]
    package var stops: [Stop]
    /// Markers in place of the usual ones, by place. A cluster takes its first place's, if that is a picture.
    package var markers: [Int: MapScene.Marker]
    /// A sheet of streets, drawn where there are no tiles in place of York's sketch or the grid.
    package var streets: GroundFeatures?
    /// The year whose walls York is drawn with. Nil for today.
    package var year: Int?

    package init(shapes: [Shape] = [], stops: [Stop] = [], markers: [Int: MapScene.Marker] = [:]) {
        self.shapes = shapes
        self.stops = stops
        self.markers = markers
    }

    /// What each role shows of `viewport`, in the order of drawing.
    func parts(in viewport: MapViewport) -> [(role: Shape.Role, parts: [[MapPoint]])] {
        Shape.Role.allCases.flatMap { role in
            shapes.filter { $0.role == role }.map { (role, $0.parts(in: viewport)) }
        }
    }
}

extension MapScene {
    /// How a pin looks.
    package enum Marker: Equatable, Sendable {
        /// The shape and colour of the place's kind.
        case kind
        case star
        /// A spot that is no place.
        case cross
        case number(Int)
        /// Sharpest at `MapScene.markerPictureSize(forTextSize:)`. In text it is drawn as `kind`.
        case picture(Bitmap)

        package static func == (left: Marker, right: Marker) -> Bool {
            switch (left, right) {
            case (.kind, .kind), (.star, .star), (.cross, .cross): true
            case (.number(let left), .number(let right)): left == right
            case (.picture(let left), .picture(let right)): left === right
            default: false
            }
        }
    }

    package static func markerPictureSize(forTextSize size: Double) -> PixelSize {
        PixelSize(width: Int(size * 3), height: Int(size * 3))
    }
}
