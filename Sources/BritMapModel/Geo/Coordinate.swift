import Glibc

/// A position on the Earth, in WGS 84 degrees. South and west are negative.
public struct Coordinate: Hashable, Sendable {
    /// Degrees north of the equator, from -90 to 90.
    public var latitude: Double
    /// Degrees east of Greenwich, from -180 to 180.
    public var longitude: Double

    /// Makes a position.
    public init(latitude: Double, longitude: Double) {
        self.latitude = latitude
        self.longitude = longitude
    }

    /// The great-circle distance to `other`, in metres.
    public func distance(to other: Coordinate) -> Double {
        let north = sin((other.latitude - latitude) * .pi / 360)
        let east = sin((other.longitude - longitude) * .pi / 360)
        let chord = north * north + cos(latitude * .pi / 180) * cos(other.latitude * .pi / 180) * east * east
        return 2 * Self.earthRadius * asin(min(1, chord.squareRoot()))
    }

    /// The direction in which to set off for `other`, in degrees clockwise from north, from 0 up to 360.
    public func bearing(to other: Coordinate) -> Double {
        let from = latitude * .pi / 180
        let to = other.latitude * .pi / 180
        let east = (other.longitude - longitude) * .pi / 180
        let angle = atan2(sin(east) * cos(to), cos(from) * sin(to) - sin(from) * cos(to) * cos(east))
        return (angle * 180 / .pi + 360).truncatingRemainder(dividingBy: 360)
    }

    /// Whether both numbers are in range, as every format of file demands.
    var isOnEarth: Bool { abs(latitude) <= 90 && abs(longitude) <= 180 }

    /// To seven places, about a centimetre: the further digits of a computed position are noise.
    package var rounded: Coordinate {
        Coordinate(latitude: (latitude * 1e7).rounded() / 1e7, longitude: (longitude * 1e7).rounded() / 1e7)
    }

    /// What programs write when they have no position and must give one. There is only sea there.
    static let unknown: Coordinate = Coordinate(latitude: 0, longitude: 0)

    /// The Earth's mean radius, in metres.
    static let earthRadius: Double = 6_371_008.8
}
