import Eviction
import TestSupport
import Testing

@testable import CacheSimulator

/// Plays made-up logs from their text, and again from their numbers on a model that shares no code with the simulator.
@Suite struct SeededLogTests {
    private struct Request {
        var second, photo, status: Int
        var size: Int { 100 + photo * 37 % 900 }

        var line: String {
            let clock = [second / 3600, second / 60 % 60, second % 60].map { $0 < 10 ? "0\($0)" : "\($0)" }
            return "10.0.0.1 - - [01/Jun/2024:\(clock.joined(separator: ":")) +0000] \"GET /p/\(photo).jpg HTTP/1.1\" "
                + "\(status) \(status == 200 ? size : 0) \"-\" \"test\"\n"
        }
    }

    private func log(seed: UInt64) -> [Request] {
        var random = SeededGenerator(seed: seed)
        var second = 0
        var sent: Set<Int> = []
        return (0..<3000).map { _ in
            second += Int.random(in: 0...4, using: &random)
            let photo = Int.random(in: 0...Int.random(in: 0..<150, using: &random), using: &random)
            var status = [200, 200, 200, 304, 404].randomElement(using: &random)!
            if status != 404, sent.insert(photo).inserted { status = 200 }
            return Request(second: second, photo: photo, status: status)
        }
    }

    private func model(_ log: [Request], _ policy: EvictionPolicy, _ budget: Budget, maxAge: Int?, warmUp: Int) -> Score
    {
        var cache = ModelCache(policy: policy, budget: budget.amount)
        var fetched: [Int: Int] = [:]
        var score = Score()
        for (number, request) in log.filter({ $0.status != 404 }).enumerated() {
            if let maxAge, let when = fetched[request.photo], request.second - when > maxAge {
                cache.remove(request.photo)
            }
            let isHit = cache.request(request.photo, size: budget.unit == .bytes ? request.size : 1)
            if !isHit { fetched[request.photo] = request.second }
            guard number >= warmUp else { continue }
            score.requests += 1
            score.bytes += request.status == 200 ? request.size : 0
            score.hits += isHit ? 1 : 0
            if isHit, request.status == 200 { score.bytesHit += request.size }
            if !isHit, request.status == 304 { score.bytesAdded += request.size }
        }
        return score
    }

    @Test func aCacheSavesNothingOnWhatWasNeverSentAndMayCostMore() throws {
        let log = [(0, 200), (1, 200), (0, 304), (1, 304), (0, 304)].map { Request(second: 0, photo: $0, status: $1) }
        let simulator = Simulator(try TraceFile(log.map(\.line).joined()).trace)
        let scores = simulator.scores(of: .real(.lru), at: [Budget(1, .entries), Budget(2, .entries)])
        #expect(scores.map(\.hits) == [0, 3])
        #expect(scores.map(\.bytesSaved) == [-337, 0])
    }

    @Test(arguments: EvictionPolicy.allCases, [(nil, 0), (nil, 500), (300, 0), (60, 500)] as [(Int?, Int)])
    func everyScoreIsTheModels(policy: EvictionPolicy, rule: (maxAge: Int?, warmUp: Int)) throws {
        let log = log(seed: UInt64(rule.warmUp + (rule.maxAge ?? 1)))
        var rules = PlayRules()
        (rules.maxAge, rules.warmUp) = (rule.maxAge.map { .seconds($0) }, rule.warmUp)
        let simulator = Simulator(try TraceFile(Array(log.map(\.line).joined().utf8), piece: 5000).trace, rules: rules)
        let budgets = [3, 20, 45, 200].flatMap { [Budget($0, .entries), Budget($0 * 500, .bytes)] }
        let expected = budgets.map { model(log, policy, $0, maxAge: rule.maxAge, warmUp: rule.warmUp) }
        #expect(simulator.scores(of: .real(policy), at: budgets) == expected)
        #expect(simulator.ceiling == expected.last)

        let target = simulator.ceiling.hitRate * 80
        let need = try #require(simulator.need(of: .real(policy), for: target, in: .entries))
        let around = [need - 1, need].map {
            model(log, policy, Budget($0, .entries), maxAge: rule.maxAge, warmUp: rule.warmUp)
        }
        #expect(around.map { $0.reaches(percent: target) } == [false, true])
    }
}
