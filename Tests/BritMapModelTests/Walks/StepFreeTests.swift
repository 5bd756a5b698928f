import Testing

@testable import BritMapModel

@Suite struct StepFreeTests {
    private let streets = [Town.way("Low Road", (-100, 0), (0, 0)), Town.way("High Road", (0, 100), (-100, 100))]
    private let stair = Town.way(nil, (0, 0), (0, 100), highway: "steps")

    private func climb(on ways: [Way]) -> Itinerary {
        var walk = Walk(stops: [0, 100].map { Walk.Stop(name: "At \(Int($0))", coordinate: Town.point(-20, $0)) })
        walk.walker.isStepFree = true
        return Itinerary(walk, among: [], on: StreetNetwork(ways: ways))
    }

    @Test func itGoesRoundByTheRamp() {
        let walk = climb(on: streets + [stair, Town.way("Ramp", (-100, 0), (-100, 100))])
        #expect(walk.metres.rounded() == 260 && walk.manner == "4.8 km/h · step-free")
        #expect(walk.cautions == ["Kerbs, slopes and cobbles are not known."])
    }

    @Test func whereThereAreOnlyStepsItSaysSoAndShowsThem() {
        let walk = climb(on: streets + [stair])
        #expect(walk.problems == ["There is no step-free way from At 0 to At 100."] && walk.manner == "4.8 km/h")
        #expect(walk.legs[0].directions.contains { $0.text.contains("by the steps") })
    }

    @Test func aStraightLineIsNeverCalledStepFree() {
        let walk = climb(on: [])
        #expect(walk.manner == "4.8 km/h" && walk.cautions.contains("Where no streets are known, nor are their steps."))
    }

    @Test func everyTrailOfYorkCanBeWalkedWithNoStepsOrSaysWhereNot() {
        for var walk in Walk.following(Town.york.trails, among: Town.yorkPlaces) {
            walk.walker.isStepFree = true
            for leg in Itinerary(walk, among: Town.yorkPlaces, on: Town.yorkStreets).legs {
                let climbs = leg.directions.contains { $0.text.contains("steps") || $0.text.contains("city walls") }
                #expect(climbs == leg.hasUnwantedSteps, "\(walk.name), leg \(leg.from)")
            }
        }
    }

    @Test func onlyThreePlacesInYorkAreUpSteps() {
        let start = Town.place("shambles").coordinate!
        let cutOff = Town.yorkPlaces.filter {
            Town.yorkStreets.route(from: start, to: $0.coordinate!, for: Walker(stepFree: true)).hasSteps
        }
        #expect(cutOff.map(\.id) == ["anglian-tower", "st-denys", "bootham-park"])
    }

    @Test func theStationsFootbridgeHasSteps() {
        let ends = ["railway-station", "national-railway-museum"].map { Town.place($0).coordinate! }
        let level = Town.yorkStreets.route(from: ends[0], to: ends[1], for: Walker(stepFree: true))
        #expect(!level.hasSteps && !level.stretches.contains { $0.way.name == "Station footbridge" })
    }

    @Test func aStepFreeProposalGoesUpNoTower() throws {
        let start = try #require(Walk.Stop(Town.place("railway-station"), at: nil)).asStart
        let proposal = WalkProposal(start: start, minutes: 480, isRound: true, walker: Walker(stepFree: true, pace: 3))
        let walk = try #require(
            proposal.plan(
                among: Town.yorkPlaces, chosen: Array(Town.yorkPlaces.indices), stars: [], on: Town.yorkStreets))
        let itinerary = Itinerary(walk, among: Town.yorkPlaces, on: Town.yorkStreets)
        #expect(itinerary.problems.isEmpty && (400...480).contains(itinerary.minutes))
        #expect(!walk.stops.indices.contains { itinerary.facts(ofStop: $0).contains("has steps") })
    }

    @Test func fiveHoursForChildrenAreAFewRealVisits() throws {
        let places = Town.yorkPlaces
        let start = try #require(Walk.Stop(Town.place("railway-station"), at: nil)).asStart
        let chosen = places.indices.filter { places[$0].tags.contains("children") }
        let walk = try #require(
            WalkProposal(start: start, minutes: 300, isRound: false).plan(
                among: places, chosen: chosen, stars: [], on: Town.yorkStreets))
        #expect(walk.stops.count <= 9 && walk.minutes(on: Town.yorkStreets) > 240)
        #expect(walk.stops.dropFirst().allSatisfy { $0.minutes == places[$0.place!].visit?.minutes })
    }
}
