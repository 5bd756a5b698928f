import Glibc

/// A simple town plan to show where there are no tiles. Its streets are the ones that walks are routed along.
package struct Sketch: Sendable {
    /// What a feature is. Each layer takes one type of geometry.
    package enum Layer: String, Sendable, CaseIterable {
        /// Areas: built-up land, the city within the walls, open ground, lakes and notable buildings.
        case town, walled, park, water, landmark
        /// Lines.
        case river, railway, wall
        /// Points: towers and gates on the walls, and the names of districts.
        case tower, bar, district
    }

    package struct Feature: Sendable {
        package let layer: Layer
        package let name: String?
        /// 1 for the most important of its layer, and upwards from there.
        package let rank: Int
        /// When it stood. Nil if the file does not say.
        package let years: Years?
        /// The vertices as they are in the file.
        package let coordinates: [Coordinate]
        /// The line to draw, with its curves filled in, on Mercator's unit square.
        package let path: [MapPoint]
        /// The outline of a river; empty for anything else.
        package let banks: [MapPoint]
    }

    package let features: [Feature]
    /// The edge of the sheet, on Mercator's unit square. Lines may run past it, and are then cut off there.
    package let bounds: MapRect

    /// Why a file is not a sketch.
    package struct Problem: Error, Hashable, CustomStringConvertible {
        package let description: String
    }

    /// Reads a GeoJSON feature collection, whose `bbox`, if it has one, is the edge of the sheet.
    ///
    /// Each feature's properties are a `layer` and, optionally, a `name`, a `rank` and `years`. A river also has `widths`:
    /// its width in metres at each vertex.
    package init(geoJSON: [UInt8]) throws(Problem) {
        guard let file = (try? JSONDocument(geoJSON))?.roots.first, let entries = file["features"]
        else {
            throw Problem(description: "the sketch is not a GeoJSON feature collection")
        }
        var features: [Feature] = []
        for (index, entry) in entries.elements.enumerated() {
            features.append(try Self.feature(entry, number: index + 1))
        }
        var corners = features.flatMap { $0.path + $0.banks }
        if let box = file["bbox"]?.elements.compactMap(\.number), box.count == 4 {
            corners = [0, 2].map { Mercator.project(Coordinate(latitude: box[$0 + 1], longitude: box[$0])) }
        }
        guard !features.isEmpty, let bounds = MapRect(around: corners) else {
            throw Problem(description: "the sketch has no features")
        }
        self.features = features
        self.bounds = bounds
    }

    /// The last year, up to `year`, in which anything was built or went.
    package func lastChange(by year: Int) -> Int {
        let changes = features.compactMap(\.years).flatMap(\.spans).flatMap { [$0.lowerBound, $0.upperBound + 1] }
        return changes.filter { $0 <= year }.max() ?? .min
    }

    /// A point's position, a line's positions, or a polygon's outer ring.
    private static func positions(of geometry: JSONValue) throws(CoordinateError) -> [GeoJSONGeometry.Point] {
        switch try GeoJSONGeometry(geometry).parts.first {
        case .points(let path), .line(let path): path
        case .polygon(let rings): rings.first ?? []
        case nil: []
        }
    }

    private static func feature(_ entry: JSONValue, number: Int) throws(Problem) -> Feature {
        func problem(_ reason: String) -> Problem { Problem(description: "feature \(number) of the sketch \(reason)") }
        let properties = entry["properties"]
        let layerName = properties?["layer"]?.text ?? ""
        guard let layer = Layer(rawValue: layerName) else {
            throw problem("is in an unknown layer, \(layerName.debugDescription)")
        }
        let (type, fewest): (String, Int) =
            switch layer {
            case .town, .walled, .park, .water, .landmark: ("Polygon", 4)
            case .river, .railway, .wall: ("LineString", 2)
            case .tower, .bar, .district: ("Point", 1)
            }
        let positions: [GeoJSONGeometry.Point]
        do { positions = try entry["geometry"].map(Self.positions) ?? [] } catch {
            throw problem("has a position that is not a longitude and a latitude")
        }
        guard entry["geometry"]?["type"]?.text == type, positions.count >= fewest else {
            throw problem("should be a \(type) with \(fewest) or more positions")
        }
        guard positions.allSatisfy({ abs($0.x) <= 180 && abs($0.y) <= 90 }) else {
            throw problem("has a position that is not a longitude and a latitude")
        }
        let coordinates = positions.map { Coordinate(latitude: $0.y, longitude: $0.x) }
        var path = coordinates.map(Mercator.project)
        var banks: [MapPoint] = []
        switch layer {
        case .river:
            guard let widths = properties?["widths"]?.elements.compactMap(\.number), widths.count == path.count else {
                throw problem("is a river, and needs one width for each position")
            }
            let metres = Mercator.equator * cos(coordinates[0].latitude * .pi / 180)
            let curve = Curve(through: path, sharpestBend: .pi)
            path = curve.points
            banks = curve.outline(widths: widths.map { $0 / metres })
        case .park: path = Curve(through: path, sharpestBend: .pi * 0.29).points
        case .railway, .water, .town: path = Curve(through: path, sharpestBend: .pi * 0.6).points
        default: break
        }
        return Feature(
            layer: layer, name: properties?["name"]?.text, rank: properties?["rank"]?.text.flatMap { Int($0) } ?? 1,
            years: properties?["years"]?.text.flatMap(Years.init(written:)), coordinates: coordinates, path: path,
            banks: banks)
    }
}

extension Sketch.Feature {
    /// With no year, today. A building or a railway that has no dates is left out of the past, rather than put there.
    package func isDrawn(in year: Int?) -> Bool {
        if let years { return years.contains(year ?? Years.present) }
        return year == nil || (layer != .landmark && layer != .railway)
    }

    /// The centre of an area's mass; the first point of anything that encloses nothing.
    package var centroid: MapPoint {
        // Measuring from the first point keeps the small differences that matter from being rounded away.
        let points = path.map { $0.offset(dx: -path[0].x, dy: -path[0].y) }
        var sum = MapPoint(x: 0, y: 0)
        var area: Double = 0
        for (from, to) in zip(points, points.dropFirst()) {
            let cross = from.x * to.y - to.x * from.y
            area += cross
            sum = sum.offset(dx: (from.x + to.x) * cross, dy: (from.y + to.y) * cross)
        }
        return area == 0 ? path[0] : path[0].offset(dx: sum.x / (3 * area), dy: sum.y / (3 * area))
    }
}
