@testable import BritMapModel

extension FuzzTarget {
    static let streets = FuzzTarget(description: "streets") {
        [
            #"{"features": [{"properties": {"highway": "path", "name": "A", "other_tags": "\"bridge\"=>\"yes\""}, "#
                + #""geometry": {"type": "LineString", "coordinates": [[1, 2], [1.001, 2], [1.001, 2.001], [1, 2]]}}, "#
                + #"{"properties": {"highway": "steps", "barrier": "city_wall"}, "geometry": "#
                + #"{"type": "Polygon", "coordinates": [[[1.001, 2], [1.002, 2], [1.002, 2]]]}}]}"#
        ].bytes
    } check: { bytes in
        guard let file = try? StreetsReader.read(bytes, name: "f") else { return }
        try requirePrintable(file.warnings.map(\.description) + file.ways.map(\.name))
        let network = StreetNetwork(ways: file.ways)
        let start = file.ways[0].coordinates[0]
        let end = file.ways[file.ways.count - 1].coordinates[1]
        for walls in [false, true] {
            var walker = Walker()
            walker.prefersWalls = walls
            walker.isStepFree = start.latitude < end.latitude
            let route = network.route(from: start, to: end, for: walker)
            try require(
                abs(route.path.metres - route.walk.metres) <= 1 + route.walk.metres / 100,
                "the line is as long as is said")
            try require(route.directions(to: "B").last?.text == "Arrive at B", "the directions arrive")
        }
    }
}
