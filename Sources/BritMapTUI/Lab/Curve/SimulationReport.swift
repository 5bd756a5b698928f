import BritMapTerminal
import CacheSimulator
import SystemRuntime

/// What `britmap simulate` finds, as JSON, as a table, in words and as a chart.
package struct SimulationReport {
    package struct Row: Encodable {
        /// Is written as null, where an optional would be left out.
        struct Need: Encodable {
            let amount: Int?

            func encode(to encoder: any Encoder) throws { try amount.encode(to: encoder) }
        }

        let eviction: String
        let budget: Int
        let unit: String
        let requests: Int
        let hits: Int
        let misses: Int
        let hitRate: Double
        let byteHitRate: Double?
        let bytesSaved: Int?
        let needs: Need
        let isOnlyAGuide: Bool
    }

    package let policies: [SimulatedPolicy]
    let simulator: Simulator
    private let budgets: [Budget]
    private let target: Double
    /// For each policy, each budget.
    private let scores: [[Score]]

    /// `target` is in per cent.
    package init(_ simulator: Simulator, policies: [SimulatedPolicy], budgets: [Budget], target: Double) {
        self.simulator = simulator
        self.policies = policies
        self.budgets = budgets
        self.target = target
        scores = simulator.forEach(of: policies) { simulator.scores(of: $0, at: budgets) }
    }

    private var trace: AccessTrace { simulator.trace }
    var hasTraffic: Bool { trace.tellsTraffic && simulator.ceiling.bytes > 0 }

    private func needs(in unit: Budget.Unit) -> Needs { Needs(of: policies, for: target, in: unit, by: simulator) }

    package func rows() -> [Row] {
        let needs = Dictionary(uniqueKeysWithValues: Set(budgets.map(\.unit)).map { ($0, self.needs(in: $0)) })
        return zip(policies, scores).flatMap { policy, scores in
            zip(budgets, scores).map { budget, score in
                Row(
                    eviction: policy.name, budget: budget.amount, unit: budget.unit.rawValue, requests: score.requests,
                    hits: score.hits, misses: score.misses, hitRate: score.hitRate,
                    byteHitRate: hasTraffic ? score.byteHitRate : nil, bytesSaved: hasTraffic ? score.bytesSaved : nil,
                    needs: Row.Need(amount: needs[budget.unit]?[policy]),
                    isOnlyAGuide: policy == .optimal && simulator.isOptimumOnlyAGuide(in: budget.unit))
            }
        }
    }

    // MARK: For a reader

    package struct Answer {
        /// What was played, and under which rules.
        package let heading: [String]
        package let table: Table
        package let words: [String]
        /// In the first budget's unit.
        package let chart: CurveChart
    }

    package func answer() -> Answer {
        // Which unit the words are in must not depend on the budgets.
        var units: [Budget.Unit] = trace.hasSizes && !trace.hasEqualSizes ? [.bytes, .entries] : [.entries]
        if budgets.contains(where: { !units.contains($0.unit) }) { units.append(.bytes) }
        let needs = units.map(needs)
        return Answer(heading: heading, table: table(with: needs), words: words(on: needs[0]), chart: chart)
    }

    private var heading: [String] {
        var played = "\(trace.requests.counted("request")) for \(trace.keys.counted("key"))"
        if trace.hasSizes, trace.totalSize > 0 { played += " of \(ByteCount(trace.totalSize)) in all" }
        if let span = trace.span, span > .zero { played += ", over \(span.inWords)" }
        var rules: [String] = []
        if let maxAge = simulator.rules.maxAge { rules.append("A copy lives for \(maxAge.inExactWords).") }
        let warmUp = simulator.rules.warmUp
        if warmUp > 0 { rules.append("Counting starts after \(warmUp.counted("request")).") }
        if hasTraffic { rules.append("With no cache, the origin sends \(ByteCount(simulator.ceiling.bytes)).") }
        return [played] + rules
    }

    private func table(with needs: [Needs]) -> Table {
        var rows = [["", ""] + policies.map(\.name)]
        for (number, budget) in budgets.enumerated() {
            let column = scores.map { $0[number] }
            rows.append([budget.words, "hit rate"] + column.map { Self.percentage($0.hitRate) })
            guard hasTraffic else { continue }
            rows.append(["", "in bytes"] + column.map { Self.percentage($0.byteHitRate) })
            rows.append(["", "saves"] + column.map { ByteCount($0.bytesSaved).description })
        }
        for (number, need) in needs.enumerated() where need.verdict != nil {
            let title = number == 0 ? "Needs for \(need.targetText)" : ""
            rows.append([title, need.unit.rawValue] + policies.map { need.budget(of: $0)?.figure ?? "–" })
        }
        return Table(rows: rows, alignedRight: Set(2..<(policies.count + 2)))
    }

    private func words(on needs: Needs) -> [String] {
        var words = [needs.verdict ?? outOfReach(needs), needs.comparison].compactMap(\.self)
        let shownUnits = budgets.map(\.unit) + (needs.verdict == nil ? [] : [needs.unit])
        if policies.contains(.optimal), shownUnits.contains(where: simulator.isOptimumOnlyAGuide) {
            var cause = "unequal sizes"
            if simulator.rules.warmUp > 0 { cause = "a warm-up" }
            if simulator.rules.maxAge != nil { cause = "lifetimes" }
            words.append("With \(cause), optimal is only a guide: another policy may beat it.")
        }
        return words
    }

    private func outOfReach(_ needs: Needs) -> String {
        let ceiling = simulator.ceiling
        // 89.99% must not read as the 90% that it misses.
        let most = Self.percentage(min(ceiling.hitRate, max(0, target / 100 - 0.001)))
        let rest = simulator.rules.maxAge == nil ? "are first requests" : "are first requests, or find a copy too old"
        var words = "\(needs.targetText) is out of reach. With room for everything \(most) would hit: the rest \(rest)."
        if let lower = Needs.roundTarget(under: ceiling) { words += " Try --target \(lower.fixed(0))." }
        return words
    }

    /// A long trace is measured at fewer budgets.
    private var chart: CurveChart {
        let unit = budgets[0].unit
        let marks = budgets.filter { $0.unit == unit }.map(\.amount).prefix(8).sorted()
        let points = (20_000_000 / max(1, trace.length)).clamped(8, 48)
        let curves = HitCurves(simulator, policies: policies, unit: unit, marks: marks, points: points)
        return CurveChart(curves: curves, marks: marks)
    }

    private static func percentage(_ share: Double) -> String { (share * 100).fixed(1) + "%" }
}
