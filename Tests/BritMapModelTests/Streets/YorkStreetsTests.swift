import TestSupport
import Testing

@testable import BritMapModel

@Suite struct YorkStreetsTests {
    @Test func everyPlaceCanBeWalkedToFromTheStation() {
        let metres = Town.yorkStreets.metres(
            from: Town.place("railway-station").coordinate!, to: Town.yorkPlaces.map(\.coordinate))
        #expect(zip(Town.yorkPlaces, metres).filter { $1 == nil }.map(\.0.id) == [])
    }

    @Test func johnSnowToTheGuildhallGoesRoundByABridge() {
        let route = Town.yorkStreets.route(
            from: Town.place("john-snow").coordinate!, to: Town.place("guildhall").coordinate!)
        #expect((510...630).contains(route.walk.metres))
        #expect(route.stretches.contains { $0.way.isBridge })
    }

    @Test func onlyTheWallsTrailGoesAlongTheWalls() {
        for trail in Town.york.trails {
            let walk = Itinerary(
                Walk.following([trail], among: Town.yorkPlaces)[0], among: Town.yorkPlaces, on: Town.yorkStreets)
            let onWalls = walk.legs.flatMap(\.route.stretches).filter(\.way.isWall).reduce(0) { $0 + $1.metres }
            #expect(walk.isOnFoot && walk.plan.stops.count == trail.stops.count, "\(trail.id)")
            #expect(trail.introduction != nil && trail.stops.allSatisfy { $0.text != nil }, "\(trail.id)")
            #expect(trail.id == "walls" ? onWalls > 2400 : onWalls == 0, "\(trail.id): \(onWalls) m")
        }
    }
}

/// Measures the built-in streets against OpenStreetMap's, between every two places in the centre.
@Suite(.enabled(if: Samples.areAvailable)) struct YorkStreetsSamplesTests {
    let real = try! Town.network(Samples.url("york/streets.geojson"))
    let central = Town.yorkPlaces.compactMap(\.coordinate).filter {
        $0.distance(to: Town.place("shambles").coordinate!) < 1000
    }

    @Test func nineWalksInTenAreWithinATenthOrSixtyMetres() {
        let pairs = zip(Town.yorkStreets.walks(between: central).joined(), real.walks(between: central).joined())
            .filter { $1.metres > 0 }
        let close = pairs.count { abs($0.metres - $1.metres) <= max(60, $1.metres / 10) }
        print("\(close / 2) of \(pairs.count / 2) walks between \(central.count) places are within a tenth or 60 m")
        #expect(central.count > 80 && pairs.allSatisfy { $0.isOnFoot && $1.isOnFoot })
        #expect(close * 10 >= pairs.count * 9)
    }

    @Test func theWaysThatAreWalkedLieWithin25MetresOfRealOnes() {
        var used: Set<Way> = []
        for (index, start) in central.enumerated() {
            for end in central[index...].dropFirst().enumerated().filter({ $0.offset % 6 == 0 }).map(\.element) {
                used.formUnion(Town.yorkStreets.route(from: start, to: end).stretches.map(\.way))
            }
        }
        let centre = Town.place("shambles").coordinate!
        let tunnels = real.ways.filter(\.isTunnel)
        let strays = (used + Town.yorkStreets.ways.filter(\.isWall)).flatMap { way in
            stride(from: 0, through: way.coordinates.metres, by: 10).compactMap(way.coordinates.point(after:))
                .filter {
                    $0.distance(to: centre) < 1000
                        && real.join($0, for: Walker(walls: way.isWall))?.approach ?? .infinity > 25
                }
                .filter { point in !tunnels.contains { $0.coordinates.approach(to: point).metres <= 25 } }
        }
        #expect(used.count > 150)
        #expect(strays == [])
    }

    /// A way that crossed a river or a wall where nobody can would be far shorter than the real way round. So, for
    /// someone who keeps off steps, would one that lacked a flight of them.
    @Test(arguments: [false, true]) func noWalkIsAShortCutThatDoesNotExist(isStepFree: Bool) {
        let walker = Walker(stepFree: isStepFree)
        let ends = Town.yorkStreets.links.filter { walker.mayTake($0.kind) }.map {
            (
                from: Town.yorkStreets.points[$0.points.lowerBound],
                to: Town.yorkStreets.points[$0.points.upperBound - 1], link: $0
            )
        }
        let centre = Town.place("shambles").coordinate!
        let cheats = ends.filter { max($0.from.distance(to: centre), $0.to.distance(to: centre)) < 1000 }
            .filter { real.route(from: $0.from, to: $0.to, for: walker).walk.metres > $0.link.metres * 1.5 + 250 }
        #expect(cheats.map { "\(Town.yorkStreets.ways[$0.link.way].name ?? "") \($0.from) \($0.to)" } == [])
    }
}
