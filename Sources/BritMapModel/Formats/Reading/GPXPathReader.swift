import FoundationEssentials
import SystemRuntime

/// Gathers GPX's tracks and routes a point at a time, since one can have more elements than are held at once.
struct GPXPathReader {
    /// The lines of points that have no usable position.
    private var badPoints: [Int] = []
    private var geometry: PlacePath.Geometry = PlacePath.Geometry()
    private var points: [PlacePath.Point] = []
    /// The way on from the route point that is being read. Garmin lists it inside that point, which so ends after it.
    private var bends: [PlacePath.Point] = []

    /// What is said at the points, such as a route's stops and turns.
    private var remarks: [String] = []

    /// Whether the element was a part of a path, and need not be kept.
    mutating func take(_ element: XMLElement) -> Bool {
        switch element.name {
        case "trkpt", "rtept":
            if let point = point(in: element) { points.append(point) }
            var words: [String] = []
            for name in ["name", "cmt", "desc"] {
                if let text = element[name]?.text.printable.nonEmpty, !words.contains(text) { words.append(text) }
            }
            if !words.isEmpty { remarks.append(words.joined(separator: ": ")) }
            points += exchange(&bends, with: [])
        case "rpt":
            if let bend = point(in: element) { bends.append(bend) }
        case "trkseg": endSegment(ring: element["extensions"]?["britmap"]?.attributes["ring"])
        default: return false
        }
        return true
    }

    /// Ends a `trk` or an `rte`, whose points have been taken.
    mutating func end(_ element: XMLElement) -> (path: PathRecord, badLines: [Int]) {
        endSegment(ring: nil)
        let id = element["extensions"]?["britmap"]?["id"]?.text
        var path = PathRecord(id: id ?? "", name: element["name"]?.text ?? "", geometry: geometry)
        let link = element["link"]?.attributes["href"] ?? element["url"]?.text
        // A logger that labels most of a track's points is only numbering them.
        if element.name == "trk" && remarks.count > max(10, geometry.lines.joined().count / 2) { remarks = [] }
        let words: [String?] = [
            element["cmt"]?.text, element["desc"]?.text, remarks.joined(separator: "\n"), link.map { "link: " + $0 },
        ]
        path.description = words.compactMap { $0?.printableLines.nonEmpty }.joined(separator: "\n\n")
        path.activity = element["type"]?.text
        path.isRoute = element.name == "rte" || element["extensions"]?["britmap"]?["route"] != nil
        defer { self = GPXPathReader() }
        return (path, badPoints)
    }

    private mutating func point(in point: XMLElement) -> PlacePath.Point? {
        func number(_ text: String?) -> Double? {
            text.flatMap { Double(decimal: $0) ?? Angle($0.printable)?.degrees }
        }
        guard let north = number(point.attributes["lat"]), let east = number(point.attributes["lon"]),
            let coordinate = ReferenceSystem.degrees.coordinate(Shape.Point(east, north))
        else {
            badPoints.append(point.line)
            return nil
        }
        let time = point["time"]?.text
        return PlacePath.Point(
            coordinate, elevation: number(point["ele"]?.text), time: time.flatMap(Date.init(trackTime:)))
    }

    private mutating func endSegment(ring: String?) {
        defer { points = [] }
        guard !points.isEmpty else { return }
        switch ring {
        case nil: geometry.lines.append(points)
        case "hole" where !geometry.areas.isEmpty:
            geometry.areas[geometry.areas.count - 1].append(points.map(\.coordinate))
        default: geometry.areas.append([points.map(\.coordinate)])
        }
    }
}
