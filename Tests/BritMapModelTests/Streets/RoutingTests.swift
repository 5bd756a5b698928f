import TestSupport
import Testing

@testable import BritMapModel

@Suite struct RoutingTests {
    /// Knows nothing of links, cells or heaps: it tries every segment, and relaxes them all until nothing changes.
    static func bruteForce(from start: Coordinate, to end: Coordinate, on ways: [Way]) -> Double? {
        let segments = ways.flatMap { zip($0.coordinates, $0.coordinates.dropFirst()) }
        func nearest(to place: Coordinate) -> (index: Int, point: Coordinate) {
            let feet = segments.map { from, to in
                let dx = to.longitude - from.longitude
                let dy = to.latitude - from.latitude
                let along = (place.longitude - from.longitude) * dx + (place.latitude - from.latitude) * dy
                return from.towards(to, min(1, max(0, along / (dx * dx + dy * dy))))
            }
            let index = feet.indices.min { feet[$0].distance(to: place) < feet[$1].distance(to: place) }!
            return (index, feet[index])
        }
        let first = nearest(to: start)
        let last = nearest(to: end)
        let approaches = [start.distance(to: first.point), end.distance(to: last.point)]
        if start.distance(to: end) <= approaches.max()! { return start.distance(to: end) }
        var edges =
            segments + [first, last].flatMap { [($0.point, segments[$0.index].0), ($0.point, segments[$0.index].1)] }
        if first.index == last.index { edges.append((first.point, last.point)) }
        var best = [first.point: 0.0]
        var isChanging = true
        while isChanging {
            isChanging = false
            for (from, to) in edges + edges.map({ ($1, $0) }) {
                guard let sofar = best[from], sofar + from.distance(to: to) < best[to, default: .infinity] else {
                    continue
                }
                best[to] = sofar + from.distance(to: to)
                isChanging = true
            }
        }
        return best[last.point].map { $0 + approaches[0] + approaches[1] }
    }

    @Test func routesAreAsShortAsBruteForceFinds() {
        var routed = 0
        for seed in 0..<40 as Range<UInt64> {
            var random = SeededGenerator(seed: seed)
            let all = Town.randomWays(using: &random)
            let network = StreetNetwork(ways: all)
            // Scraps that lead nowhere are passed over on purpose, which has a test of its own.
            let ways = all.filter { network.join($0.coordinates[0]).map { $0.approach < 0.01 } == true }
            let points = (0..<4).map { _ in
                Town.point(.random(in: 0...560, using: &random), .random(in: 0...560, using: &random))
            }
            let table = network.walks(between: points)
            for (from, to) in [(0, 1), (0, 3), (2, 0), (1, 2), (3, 1)] {
                let route = network.route(from: points[from], to: points[to])
                let expected = Self.bruteForce(from: points[from], to: points[to], on: ways)
                #expect(route.walk.isOnFoot == (expected != nil), "seed \(seed)")
                guard let expected else { continue }
                routed += 1
                for found in [
                    route.walk.metres, route.path.metres, table[from][to].metres,
                    network.metres(from: points[from], to: points)[to] ?? 0,
                ] {
                    #expect(abs(found - expected) < 0.05, "seed \(seed), \(from) to \(to)")
                }
            }
        }
        #expect(routed > 150)
    }

    @Test func aLoopIsLeftByItsNearerEnd() {
        let network = StreetNetwork(ways: [
            Town.way(nil, (0, 0), (100, 0), (100, 100), (0, 100), (0, 0)), Town.way(nil, (0, 0), (-100, 0)),
        ])
        for start in [Town.point(30, 0), Town.point(0, 30)] {
            #expect(network.route(from: start, to: Town.point(-50, 0)).path.metres.rounded() == 80)
            #expect(network.route(from: Town.point(-50, 0), to: start).path.metres.rounded() == 80)
        }
    }

    @Test func theWallsAreUsedOnlyWhenAskedFor() {
        let streets = [Town.way("Long", (0, 0), (0, 100), (200, 100), (200, 0))]
        func metres(wall: Way, walls: Bool) -> Double {
            StreetNetwork(ways: streets + [wall]).route(
                from: Town.point(0, 0), to: Town.point(200, 0), for: Walker(walls: walls)
            )
            .walk.metres.rounded()
        }
        #expect(metres(wall: Town.way(nil, (0, 0), (200, 0), isWall: true), walls: false) == 400)
        #expect(metres(wall: Town.way(nil, (0, 0), (0, -200), (200, -200), (200, 0), isWall: true), walls: true) == 600)
    }

    @Test func aScrapThatLeadsNowhereIsPassedOver() {
        let network = StreetNetwork(ways: [Town.way(nil, (0, 0), (1000, 0)), Town.way(nil, (0, 28), (10, 28))])
        #expect(network.route(from: Town.point(0, 30), to: Town.point(500, 0)).walk.lengthAndTime == "530 m · 7 min")
    }

    @Test func whereNoStreetLeadsTheLineIsStraightAndSaysSo() {
        let network = StreetNetwork(ways: [Town.way(nil, (0, 0), (500, 0)), Town.way(nil, (0, 100), (500, 100))])
        #expect(
            network.route(from: Town.point(0, 0), to: Town.point(0, 100)).walk.lengthAndTime
                == "100 m · 2 min, as the crow flies")
        #expect(network.metres(from: Town.point(0, 0), to: [Town.point(0, -450), nil]) == [nil, nil])
        #expect(StreetNetwork.none.route(from: Town.point(0, 0), to: Town.point(0, 9)).path.count == 2)
    }

    @Test func directionsNameTheStreetsAndTheTurns() {
        var bridge = Town.way("Old Bridge", (-180, 200), (-260, 200))
        bridge.isBridge = true
        let network = StreetNetwork(ways: [
            Town.way("Petergate", (0, 0), (0, 100)), Town.way("Petergate", (0, 100), (0, 192)),
            Town.way(nil, (0, 192), (0, 200), highway: "footway"), Town.way("Stonegate", (0, 200), (-180, 200)), bridge,
            Town.way(nil, (-260, 200), (-260, 250), highway: "path"),
            Town.way(nil, (-260, 250), (-300, 250), highway: "path"),
        ])
        #expect(
            network.route(from: Town.point(10, 0), to: Town.point(-300, 250)).directions(to: "the Inn").map(\.text) == [
                "Head north along Petergate, 210 m", "Left along Stonegate, 180 m", "Straight on over Old Bridge, 80 m",
                "Right along the path, 50 m", "Left along the path, 40 m", "Arrive at the Inn",
            ])
    }

    @Test func streetsAreFoundByName() {
        let network = StreetNetwork(ways: [
            Town.way("St Mary's Lane", (0, 0), (0, 100)), Town.way("St Mary's", (50, 0), (50, 100)),
        ])
        #expect(network.streets(matching: "marys ST").map(\.name) == ["St Mary's", "St Mary's Lane"])
        #expect(network.streets(matching: "ary").isEmpty)
        #expect(network.streets(named: "st. marys lane").map(\.middle) == [Town.point(0, 50)])
    }
}
