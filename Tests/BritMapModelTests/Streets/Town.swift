import FoundationEssentials
import TestSupport

@testable import BritMapModel

/// Streets and places to test with.
enum Town {
    static let york = try! PlacesReader.read(contentsOf: packageRoot.appending(path: "Data/york-places.json"))
        .collection
    static let yorkStreets = try! network(packageRoot.appending(path: "Data/york-streets.geojson"))

    static let yorkPlaces = york.places

    static func place(_ id: String) -> Place { yorkPlaces.first { $0.id == id }! }

    static func network(_ file: URL) throws -> StreetNetwork {
        StreetNetwork(ways: try StreetsReader.read(Array(Data(contentsOf: file)), name: "streets").ways)
    }

    /// So many metres east and north of a point on the equator.
    static func point(_ east: Double, _ north: Double) -> Coordinate {
        Coordinate(latitude: north / 111_195, longitude: east / 111_195).rounded
    }

    static func way(
        _ name: String?, _ points: (Double, Double)..., highway: String = "residential", isWall: Bool = false
    ) -> Way {
        var way = Way(name: name, highway: highway, coordinates: points.map(point))
        way.isWall = isWall
        return way
    }

    /// Crooked streets between some of the neighbours in a lattice, with loops, dead ends and parts cut off.
    static func randomWays(using random: inout SeededGenerator) -> [Way] {
        let side = 6
        let corners = (0..<side * side).map {
            point(
                Double($0 % side) * 100 + .random(in: 0...60, using: &random),
                Double($0 / side) * 100 + .random(in: 0...60, using: &random))
        }
        return (0..<28).map { _ in
            var at = Int.random(in: corners.indices, using: &random)
            var line = [corners[at]]
            for _ in 0..<Int.random(in: 1...5, using: &random) {
                at = [at - side, at + side, at - 1, at + 1].filter {
                    corners.indices.contains($0) && ($0 / side == at / side || $0 % side == at % side)
                }.randomElement(using: &random)!
                var bend = line.last!.towards(corners[at], 0.5)
                bend.latitude += .random(in: -0.0002...0.0002, using: &random)
                line += [bend, corners[at]]
            }
            return Way(name: nil, highway: "path", coordinates: line)
        }
    }
}

extension Walker {
    init(walls: Bool = false, stepFree: Bool = false, pace: Double = Walker.usualPace) {
        self.init()
        (prefersWalls, isStepFree, self.pace) = (walls, stepFree, pace)
    }
}
