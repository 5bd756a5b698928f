import TestSupport
import Testing

@testable import BritMapModel

@Suite struct OrderingTests {
    static func table(count: Int, seed: UInt64) -> [[Double]] {
        var random = SeededGenerator(seed: seed)
        let points = (0..<count).map { _ in
            Town.point(.random(in: 0...1500, using: &random), .random(in: 0...1500, using: &random))
        }
        return points.map { from in points.map { from.distance(to: $0) } }
    }

    /// Every order of every selection of the stops that begins with `start`.
    static func walks(after start: [Int] = [0], of count: Int) -> [[Int]] {
        [start] + (0..<count).filter { !start.contains($0) }.flatMap { walks(after: start + [$0], of: count) }
    }

    static func length(_ walk: [Int], _ table: [[Double]], isRound: Bool) -> Double {
        zip(walk, walk.dropFirst() + (isRound ? [0] : [])).reduce(0) { $0 + table[$1.0][$1.1] }
    }

    @Test(arguments: [false, true]) func theBestOrderIsTheShortestOfAll(isRound: Bool) {
        for seed in 0..<32 {
            let count = 1 + seed % 8
            let table = Self.table(count: count, seed: UInt64(seed))
            let best = StopOrder(metres: table, isRound: isRound).best()
            let least = Self.walks(of: count).filter { $0.count == count }.map {
                Self.length($0, table, isRound: isRound)
            }.min()!
            #expect(best.first == 0 && best.sorted() == Array(0..<count))
            #expect(abs(Self.length(best, table, isRound: isRound) - least) < 0.01, "seed \(seed)")
        }
    }

    @Test(arguments: [false, true], [[], [0], [3], [2, 3], [4, 7]])
    func noStopIsMovedPastAFixedOne(isRound: Bool, fixed: [Int]) {
        let allowed = Self.walks(of: 8).filter { walk in
            walk.count == 8 && fixed.allSatisfy { walk[$0] == $0 && walk[...$0].max() == $0 }
        }
        for seed in 0..<4 as Range<UInt64> {
            let table = Self.table(count: 8, seed: seed)
            let best = StopOrder(metres: table, isRound: isRound).best(keeping: fixed)
            let least = allowed.map { Self.length($0, table, isRound: isRound) }.min()!
            #expect(allowed.contains(best))
            #expect(abs(Self.length(best, table, isRound: isRound) - least) < 0.01)
        }
    }

    @Test(arguments: [false, true]) func theMethodForLongWalksComesCloseToTheShortest(isRound: Bool) {
        let ratios = (0..<20 as Range<UInt64>).map { seed in
            let order = StopOrder(metres: Self.table(count: 11, seed: seed), isRound: isRound)
            return order.length(of: order.improved(Array(0..<11))) / order.length(of: order.best())
        }
        #expect(ratios.reduce(0, +) / 20 < 1.03)
        let long = StopOrder(metres: Self.table(count: 60, seed: 1), isRound: isRound)
        #expect(long.best().first == 0 && long.best().sorted() == Array(0..<60))
        #expect(long.length(of: long.best()) < long.length(of: Array(0..<60)) / 3)
    }

    @Test(arguments: [false, true]) func aProposalFitsAndIsWorthNearlyTheMost(isRound: Bool) {
        for seed in 0..<25 as Range<UInt64> {
            var random = SeededGenerator(seed: seed)
            let table = Self.table(count: 8, seed: seed)
            let minutes = table.map { $0.map { Int(($0 / 80).rounded()) } }
            let stays = [0] + (1..<8).map { _ in Int.random(in: 2...20, using: &random) }
            let worths = [0] + (1..<8).map { _ in Double.random(in: 1...8, using: &random) }
            let limit = Int.random(in: 20...100, using: &random)
            let exact = minutes.map { $0.map(Double.init) }
            func fits(_ walk: [Int]) -> Bool {
                walk.reduce(Int(Self.length(walk, exact, isRound: isRound))) { $0 + stays[$1] } <= limit
            }
            let choice = StopChoice(
                order: StopOrder(metres: table, isRound: isRound), minutes: minutes, stays: stays, worths: worths,
                limit: limit, mostStops: 9)
            let most = Self.walks(of: 8).filter(fits).map(choice.worth).max()!
            let found = choice.best()
            #expect(fits(found) && Set(found).count == found.count, "seed \(seed)")
            #expect(choice.worth(of: found) >= most * 0.95, "seed \(seed)")
        }
    }

    @Test(
        arguments: [
            ("90", 90), (" 90 min", 90), ("2h", 120), ("1.5 Hours", 90), ("1h30", 90), ("1:05", 65), ("0", nil),
            ("25h", nil), ("-5", nil), ("", nil), ("9 days", nil), ("1.2.3", nil), ("1m30", nil),
        ] as [(String, Int?)])
    func timesAreReadAsPeopleWriteThem(text: String, minutes: Int?) {
        #expect(WalkProposal.minutes(in: text) == minutes)
    }

    @Test(arguments: [20, 90, 240]) func aProposalInYorkUsesItsTimeAndKeepsToTheFilter(minutes: Int) throws {
        let secrets = Town.yorkPlaces.indices.filter { Town.yorkPlaces[$0].isSecret }
        let start = Walk.Stop(name: "Start", coordinate: Town.place("york-minster").coordinate!)
        let plan = try #require(
            WalkProposal(start: start, minutes: minutes, isRound: true).plan(
                among: Town.yorkPlaces, chosen: secrets, stars: [], on: Town.yorkStreets))
        let walk = Itinerary(plan, among: Town.yorkPlaces, on: Town.yorkStreets)
        #expect((minutes * 2 / 3...minutes).contains(walk.minutes))
        #expect(walk.places.dropFirst().allSatisfy { $0?.kind == "secret" })
    }
}
