import Glibc

/// A line measured along its length, for setting a name on it.
package struct MapLine: Sendable {
    /// The middle of one letter and the direction in which it reads, in radians.
    package struct Letter: Hashable, Sendable {
        package var centre: MapPoint
        package var angle: Double

        /// Down is as the letter stands.
        package func moved(down pixels: Double) -> Letter {
            Letter(centre: centre.offset(dx: -sin(angle) * pixels, dy: cos(angle) * pixels), angle: angle)
        }
    }

    private let points: [MapPoint]
    /// The distance from the start to each point.
    private let distances: [Double]

    /// Takes one point or more.
    package init(_ points: [MapPoint]) {
        precondition(!points.isEmpty, "a line needs a point")
        var distances: [Double] = [0]
        for (from, to) in zip(points, points.dropFirst()) {
            distances.append(distances[distances.count - 1] + from.distance(to: to))
        }
        self.points = points
        self.distances = distances
    }

    package var length: Double { distances[distances.count - 1] }

    /// The point `distance` from the start. Beyond either end, the line carries straight on.
    package func point(at distance: Double) -> MapPoint {
        guard points.count > 1 else { return points[0] }
        var low = 0
        var high = points.count - 1
        while high - low > 1 {
            let middle = (low + high) / 2
            if distances[middle] <= distance { low = middle } else { high = middle }
        }
        let span = distances[high] - distances[low]
        return span > 0 ? points[low].towards(points[high], (distance - distances[low]) / span) : points[low]
    }

    /// Distances at which to try the middle of a name `width` long, `step` apart, from the middle outwards.
    ///
    /// They are fixed to the line and not to the view, so names keep still in a pan.
    package func stations(forWidth width: Double, step: Double) -> [Double] {
        guard length >= width, step > 0 else { return [] }
        let count = Int((length - width) / 2 / step)
        let middle = length / 2
        var stations = [middle]
        for index in 0..<count {
            let distance = Double(index + 1) * step
            stations += [middle + distance, middle - distance]
        }
        return stations
    }

    /// Where letters of these widths go when centred on `station`, reading left to right, or nil if the line bends
    /// too sharply there for them to be read.
    package func letters(widths: [Double], at station: Double) -> [Letter]? {
        let total = widths.reduce(0, +)
        let runsRightwards = point(at: station + total / 2).x >= point(at: station - total / 2).x
        let sense: Double = runsRightwards ? 1 : -1
        // Taking the direction over a few letters irons out small kinks.
        let reach = 1.5 * total / Double(max(1, widths.count))
        var letters: [Letter] = []
        var offset = -total / 2
        for width in widths {
            let middle = station + sense * (offset + width / 2)
            let from = point(at: middle - sense * reach)
            let to = point(at: middle + sense * reach)
            let angle = atan2(to.y - from.y, to.x - from.x)
            if let first = letters.first, let last = letters.last {
                guard abs(angle - last.angle) < 0.22, abs(angle - first.angle) < 0.9 else { return nil }
            }
            letters.append(Letter(centre: point(at: middle).towards(from.towards(to, 0.5), 0.5), angle: angle))
            offset += width
        }
        return letters
    }
}
