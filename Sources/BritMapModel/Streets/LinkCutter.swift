/// Cuts ways into links, at their ends and at every vertex that is used more than once.
struct LinkCutter {
    private(set) var links: [StreetNetwork.Link] = []
    private(set) var points: [Coordinate] = []
    private(set) var along: [Double] = []
    private var junctions: [Int: Int] = [:]

    var junctionCount: Int { junctions.count }

    init(ways: [Way]) {
        var uses: [Int: Int] = Dictionary(minimumCapacity: ways.reduce(0) { $0 + $1.coordinates.count })
        for way in ways {
            for coordinate in way.coordinates { uses[Self.key(coordinate), default: 0] += 1 }
        }
        for (number, way) in ways.enumerated() {
            var start = 0
            for index in way.coordinates.indices.dropFirst()
            where index == way.coordinates.count - 1 || uses[Self.key(way.coordinates[index])] != 1 {
                add(way.coordinates[start...index], of: number, kind: way.kind)
                start = index
            }
        }
    }

    private mutating func add(_ line: ArraySlice<Coordinate>, of way: Int, kind: Way.Kind) {
        guard let first = line.first, let last = line.last else { return }
        var metres: Double = 0
        var previous = first
        for point in line {
            metres += previous.distance(to: point)
            along.append(metres)
            previous = point
        }
        let range = points.count..<points.count + line.count
        points += line
        let start = junction(at: first)
        let end = junction(at: last)
        links.append(
            StreetNetwork.Link(way: way, start: start, end: end, points: range, metres: metres, kind: kind))
    }

    private mutating func junction(at coordinate: Coordinate) -> Int {
        let key = Self.key(coordinate)
        if let known = junctions[key] { return known }
        let new = junctions.count
        junctions[key] = new
        return new
    }

    /// Vertices are the same if they agree to seven decimal places, which is all that OpenStreetMap keeps.
    private static func key(_ coordinate: Coordinate) -> Int {
        Int((coordinate.latitude * 1e7).rounded()) << 32 + Int((coordinate.longitude * 1e7).rounded())
    }
}
