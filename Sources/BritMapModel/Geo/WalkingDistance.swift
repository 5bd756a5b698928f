import SystemRuntime

/// How far it is from one position to another, in the words a pedestrian wants.
package struct WalkingDistance: Sendable {
    /// Anything nearer is here.
    static let leastMetres: Double = 5
    private static let compass: [String] = [
        "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west",
    ]

    package let metres: Double
    /// Whether the distance was measured along streets, rather than as the crow flies.
    package let isOnFoot: Bool
    private let bearing: Double
    /// In km/h.
    private let pace: Double

    /// `onFoot` is the distance along the streets in metres, if there are any that lead there.
    package init(from start: Coordinate, to end: Coordinate, onFoot: Double? = nil, pace: Double = Walker.usualPace) {
        self.pace = pace
        metres = onFoot ?? start.distance(to: end)
        isOnFoot = onFoot != nil
        bearing = start.bearing(to: end)
    }

    package var distance: String { Self.distance(metres: metres) }
    package var direction: String { Self.direction(bearing: bearing) }

    /// `320 m north`, `1.4 km south-west`, or `here`.
    package var distanceAndDirection: String { isHere ? "here" : "\(distance) \(direction)" }

    /// Where the streets are not known, they are taken to be a quarter longer than the straight line.
    package var minutes: Int {
        if isHere { return 0 }
        let walked = isOnFoot ? metres : metres * 1.25
        return max(1, Int((walked * 60 / (pace * 1000)).rounded()))
    }

    /// `4 min`; nil when too near or too far to walk.
    package var time: String? {
        guard !isHere, metres < 20_000 else { return nil }
        return Self.time(minutes: minutes)
    }

    /// `320 m north · 4 min`, or `320 m north · 5 min, as the crow flies`.
    package var summary: String { Self.joined(distanceAndDirection, time) + caveat }

    /// `320 m · 4 min`, for a leg, whose direction the map shows.
    package var lengthAndTime: String {
        isHere ? "the same spot" : Self.joined(distance, time) + caveat
    }

    /// The summary, or as much of it as fits in `columns`.
    /// When the line is too narrow, drop the time and keep "as the crow flies".
    package func summary(within columns: Int) -> String {
        if isHere { return summary }
        let initials = direction.split(separator: "-").map { $0.prefix(1).uppercased() }.joined()
        let brief = "\(distance) \(initials)"
        var forms = [summary, Self.joined(brief, time) + caveat]
        if !isOnFoot { forms += [brief + " as the crow flies", brief + ", crow flies"] }
        return forms.first { $0.count <= columns } ?? brief
    }

    /// `320 m`, `1.4 km`, `12 km`.
    package static func distance(metres: Double) -> String {
        if metres < 995 { return "\(max(1, Int((metres / 10).rounded())) * 10) m" }
        let kilometres = (metres / 100).rounded() / 10
        return kilometres < 10 ? "\(kilometres.fixed(1)) km" : "\((metres / 1000).fixed(0)) km"
    }

    /// `4 min`, `2 h`, `1 h 10 min`.
    package static func time(minutes: Int) -> String {
        guard minutes >= 60 else { return "\(minutes) min" }
        return minutes % 60 == 0 ? "\(minutes / 60) h" : "\(minutes / 60) h \(minutes % 60) min"
    }

    static func direction(bearing: Double) -> String { compass[Int((bearing / 45).rounded()) % 8] }

    private var isHere: Bool { metres.isNaN || metres < Self.leastMetres }
    private var caveat: String { isOnFoot || isHere ? "" : ", as the crow flies" }

    private static func joined(_ distance: String, _ time: String?) -> String {
        time.map { "\(distance) · \($0)" } ?? distance
    }
}
