import CacheSimulator
import Eviction
import Foundation
import SystemRuntime
import TestSupport
import Testing

@testable import BritMapLab

/// The figures and the words of `britmap simulate`.
@Suite struct SimulationReportTests {
    /// The string on which FIFO misses more with four entries than with three.
    private let belady = "1 2 3 4 1 2 5 1 2 3 4 5".replacing(" ", with: "\n")

    private func trace(_ text: String, needsSizes: Bool = false) throws -> AccessTrace {
        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }
        var options = TraceOptions()
        options.needsSizes = needsSizes
        return try TraceFile(path: folder.write(text.utf8, to: "trace").path, options: options).trace
    }

    private func report(
        _ text: String, _ policies: [SimulatedPolicy] = SimulatedPolicy.allCases, at budgets: [Budget],
        target: Double = 90
    ) throws -> SimulationReport {
        SimulationReport(Simulator(try trace(text)), policies: policies, budgets: budgets, target: target)
    }

    @Test func aTraceGivesEachPolicysMisses() throws {
        let budgets = [Budget(3, .entries), Budget(4, .entries)]
        let rows = try report(belady, [.real(.lru), .real(.fifo), .optimal], at: budgets).rows()
        #expect(
            rows.map { "\($0.eviction) \($0.budget) \($0.misses)/\($0.requests)" } == [
                "lru 3 10/12", "lru 4 8/12", "fifo 3 9/12", "fifo 4 10/12", "optimal 3 7/12", "optimal 4 6/12",
            ])
        let json = String(decoding: try JSONEncoder().encode(rows[0]), as: UTF8.self)
        #expect(json.contains("\"needs\":null") && !json.contains("byteHitRate"))
    }

    @Test func theAnswerIsForTheUsersTargetOrSaysThatItIsOutOfReach() throws {
        let answer = try report(belady, at: [Budget(3, .entries)], target: 50).answer()
        #expect(answer.heading == ["12 requests for 5 keys"])
        #expect(
            answer.table.rows.map { $0.prefix(3) } == [
                ["", "", "lru"], ["3 entries", "hit rate", "16.7%"], ["Needs for 50%", "entries", "5"],
            ])
        #expect(answer.words == ["LRU needs 5 entries for 50%; the optimum needs 4."])
        #expect(
            try report(belady, at: [Budget(3, .entries)]).answer().words == [
                "90% is out of reach. With room for everything 58.3% would hit: the rest are first requests. "
                    + "Try --target 50."
            ])
    }

    @Test func noAnswerDependsOnTheBudgetOrGrowsWithASteadyLog() throws {
        // Fifty hot keys in turn, and after every fourth a key that never comes again.
        func answer(length: Int, budget: Int) throws -> SimulationReport.Answer {
            let keys = (0..<length).map { $0 % 5 == 4 ? "once-\($0)" : "hot-\(($0 - $0 / 5) % 50)" }
            return try report(keys.joined(separator: "\n"), [.real(.lru)], at: [Budget(budget, .entries)], target: 70)
                .answer()
        }
        for (length, budget) in [(2000, 10), (2000, 60), (2000, 5000), (20_000, 600)] {
            #expect(try answer(length: length, budget: budget).words == ["LRU needs 63 entries for 70%."])
        }
    }

    @Test func sizesGiveTheTrafficAndMakeTheOptimumOnlyAGuide() throws {
        let report = try report(
            "a,600\nb,600\na,600\nc,100\na,600\nc,100\n", [.real(.lru), .optimal],
            at: [Budget(1000, .bytes), Budget(2, .entries)], target: 50)
        let rows = report.rows().map {
            "\($0.unit) \($0.misses) \($0.bytesSaved!) \($0.needs.amount!) \($0.isOnlyAGuide)"
        }
        #expect(
            rows == [
                "bytes 4 700 1200 false", "entries 3 1300 2 false", "bytes 4 700 1200 true", "entries 3 1300 2 false",
            ])
        let answer = report.answer()
        #expect(answer.heading.last == "With no cache, the origin sends 2.6 kB.")
        #expect(answer.table.rows[1...3].map { $0[2] } == ["33.3%", "26.9%", "700 B"])
        #expect(answer.words.joined().contains("only a guide"))
        let page = report.html(of: answer)
        #expect(page.ranges(of: "<svg").count == 2 && page.contains("<td>26.9%</td>") && !page.contains("http"))
    }

    @Test func aNeedInBytesIsRoundedUp() throws {
        let words = try report("a 2100001\nb 1\na 2100001", [.real(.lru)], at: [Budget(1, .entries)], target: 30)
            .answer().words
        #expect(words == ["LRU needs 2.2 MB for 30%."])
    }

    @Test(arguments: [
        "a 10\nb\nc ten\n": "trace, line 2: there is no size", "\n": "no requests",
        "a 10\nc ten\n": "trace, line 2: \"ten\" is not a size",
    ])
    func aWrongTraceNamesItsCause(text: String, cause: String) throws {
        let failure = try #require(throws: Failure.self) { try trace(text, needsSizes: true) }
        #expect(failure.description.contains(cause))
        #expect(failure.status == 1)
    }

    @Test(arguments: ["": "is a folder", "/none": "No such file"])
    func aWrongPathNamesItsCause(name: String, cause: String) throws {
        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }
        let failure = try #require(throws: Failure.self) { try TraceFile(path: folder.url.path + name) }
        #expect(failure.description.contains(cause))
        #expect(failure.status == 1)
    }
}
