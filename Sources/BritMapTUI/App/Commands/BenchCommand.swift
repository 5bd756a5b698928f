import BritMapBrowser
import BritMapLab
import BritMapTerminal
import SystemRuntime

/// `britmap bench`: the demo's scroll with no terminal, and the browser's other speeds.
@MainActor
enum BenchCommand {
    enum Part: String, CaseIterable {
        case scroll, cache, list, map, places, folder, walk, town
    }

    private struct Report: Encodable {
        var cold: [TrialReport]
        var warm: [TrialReport]
        var figures: [Figure]
    }

    static func run(_ invocation: Invocation) throws {
        let options = try LabOptions(invocation)
        let tiles = invocation.has(.tiles) ? try invocation.tileSources.first : nil
        let parts = invocation.choice(.part).map { [$0] } ?? Part.allCases
        // First, so that a wrong name is reported at once.
        var figures = try parts.contains(.town) ? town(invocation) : []
        figures += try invocation.operands.filter { $0 != invocation.archivePath }.map(ScaleBenchmarks.opening)
        let laboratory = try Laboratory.prepare(options, for: invocation)
        var cold: [TrialResult] = []
        var warm: [TrialResult] = []

        let bar = ProgressBar("Measuring", for: invocation)
        defer { bar.clear() }
        for (number, part) in parts.enumerated() {
            bar.show(number, of: parts.count, note: part.rawValue)
            switch part {
            case .scroll:
                for mixture in options.mixtures {
                    bar.show(number, of: parts.count, note: mixture.name)
                    cold.append(try laboratory.run(.headless, mixture: mixture))
                    warm.append(try laboratory.run(.headless, mixture: mixture, isWarm: true))
                }
                figures += uiRatio(in: cold)
            case .cache: figures += try SpeedBenchmarks.diskCache(laboratory)
            case .list: figures += try SpeedBenchmarks.seenRows()
            case .map: figures += try MapBenchmarks.map(tiles: tiles, scratch: laboratory.scratch)
            case .places:
                for count in [10_000, 100_000] {
                    figures += try ScaleBenchmarks.places(count: count, scratch: laboratory.scratch)
                }
            case .walk: figures += try WalkBenchmarks.figures(streets: invocation.text(.streets))
            case .town: break
            case .folder: figures += try ScaleBenchmarks.photoFolder(count: 10_000, scratch: laboratory.scratch)
            }
        }
        bar.clear()
        guard !invocation.has(.json) else {
            return try Console.print(
                json: Report(cold: cold.map(TrialReport.init), warm: warm.map(TrialReport.init), figures: figures))
        }
        var lines: [String] = []
        for (title, results) in [("Cold", cold), ("Warm disk cache", warm)] where !results.isEmpty {
            lines += ["\(title): \(options.rows.counted("row")) down, up and down, under \(laboratory.plan.limit)"]
            lines += Table(benchmarking: results).lines + [""]
        }
        try Console.print(
            lines + Table(rows: figures.map { [$0.name, $0.text] }, alignedRight: [1]).lines, for: invocation)
    }

    /// There is nothing to measure unless an archive is named.
    private static func town(_ invocation: Invocation) throws -> [Figure] {
        guard let archive = try invocation.archiveSource, let path = invocation.archivePath else {
            guard invocation.has(.part) else { return [] }
            throw Failure.usage(
                "--only town needs an archive of tiles, as in britmap bench edinburgh.pmtiles --only town")
        }
        // With no environment it has no home folder, so the user's marks and cache play no part.
        let place = [Option.near, .at].flatMap { option in invocation.text(option).map { [option.flag, $0] } ?? [] }
        let browsing = try Invocation(["--offline"] + place + ["--", path], environment: [:])
        return try TownBenchmarks.figures(of: archive) { try Opening(browsing, services: Services(browsing)).session }
    }

    private static func uiRatio(in results: [TrialResult]) -> [Figure] {
        func time(_ strategy: Strategy) -> Double? {
            results.first { $0.mixture == strategy.mixture && !$0.wasKilled }?.totals.uiSeconds
        }
        guard let resize = time(.resize), let pipeline = time(.pipeline) else { return [] }
        return [Figure("UI-thread time of resize over pipeline's, cold", resize / pipeline, .ratio)]
    }
}
