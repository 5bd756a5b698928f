import FoundationEssentials
import SystemRuntime

/// Gathers one placemark's points, lines, areas and timed tracks, a part at a time.
struct KMLGeometryReader {
    private(set) var pins: [Coordinate] = []
    private(set) var geometry: PlacePath.Geometry = PlacePath.Geometry()
    /// The first position that could not be read.
    private(set) var fault: (text: String, line: Int)?
    /// A track lists its times and its positions apart, and a moment may have an empty position.
    private var times: [Date?] = []
    private var fixes: [PlacePath.Point?] = []

    /// Whether the element was a part of the geometry, and need not be kept.
    mutating func take(_ element: XMLElement, within parent: String) -> Bool {
        switch (element.name, parent) {
        case ("point", _):
            if let pin = points(in: element).first { pins.append(pin.coordinate) }
        case ("linestring", _), ("linearring", "placemark"), ("linearring", "multigeometry"):
            add(line: points(in: element))
        case ("polygon", _):
            add(polygon: element)
        case ("when", "track"):
            times.append(Date(trackTime: element.text))
        case ("coord", "track"):
            let numbers = element.text.split { $0.isWhitespace || $0 == "," }
            fixes.append(numbers.isEmpty ? nil : point(numbers, line: element.line))
        case ("track", _):
            endTrack()
        case ("angles", "track"), ("value", "simplearraydata"):
            break
        default:
            return false
        }
        return true
    }

    private mutating func add(line: [PlacePath.Point]) {
        guard !line.isEmpty else { return }
        // A line that was drawn on the ground is written with every height 0.
        let isFlat = line.allSatisfy { ($0.elevation ?? 0) == 0 }
        geometry.lines.append(isFlat ? line.map { PlacePath.Point($0.coordinate, time: $0.time) } : line)
    }

    private mutating func add(polygon: XMLElement) {
        let rings = ["outerboundaryis", "innerboundaryis"].flatMap { side in
            polygon.children.filter { $0.name == side }.flatMap(\.children)
        }
        let area = rings.map { points(in: $0).map(\.coordinate) }
        if area.first?.isEmpty == false { geometry.areas.append(area.filter { !$0.isEmpty }) }
    }

    private mutating func endTrack() {
        for index in fixes.indices.prefix(times.count) { fixes[index]?.time = times[index] }
        add(line: fixes.compactMap(\.self))
        times = []
        fixes = []
    }

    private mutating func points(in element: XMLElement) -> [PlacePath.Point] {
        guard let list = element["coordinates"] else { return [] }
        // Spaces part the positions, but files that were typed have them beside the commas too.
        var tuples: [String] = []
        for word in list.text.utf8.split(whereSeparator: \.isSpaceOrControl) {
            let text = String(decoding: word, as: UTF8.self)
            if let last = tuples.indices.last, tuples[last].utf8.last == .comma || word.first == .comma {
                tuples[last] += text
            } else {
                tuples.append(text)
            }
        }
        return tuples.compactMap { tuple in
            point(tuple.utf8.split(separator: .comma).map(Substring.init), line: list.line)
        }
    }

    private mutating func point(_ fields: [Substring], line: Int) -> PlacePath.Point? {
        let numbers = fields.compactMap { Double(decimal: String($0)) }
        guard (2...3).contains(fields.count), numbers.count == fields.count,
            let coordinate = ReferenceSystem.degrees.coordinate(Shape.Point(numbers[0], numbers[1]))
        else {
            fault = fault ?? (fields.joined(separator: ","), line)
            return nil
        }
        return PlacePath.Point(coordinate, elevation: numbers.dropFirst(2).first)
    }
}
