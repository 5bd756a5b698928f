import BritMapBrowser
import BritMapCanvas
import BritMapTerminal
import ImageLoader
import PictureFormats
import SystemRuntime
import TextColumns

/// `britmap doctor`: which formats work, what the terminal answered, what was chosen, and what would be better.
@MainActor
enum DoctorCommand {
    static func run(_ invocation: Invocation) throws {
        if invocation.has(.checkPhotos) { return try checkPhotos(invocation) }
        guard invocation.operands.isEmpty else { throw Failure.usage("a source goes with britmap doctor --photos") }
        let services = try Services(invocation)
        try Probe.with(invocation) { probe in
            try Console.print(formats(in: services.pipeline).lines + [""], for: invocation)
            let diagnosis = Diagnosis(
                settings: probe.settings, answers: probe.answers, environment: probe.environment,
                isTerminal: invocation.isInteractive)
            var rows = [["Window", "\(probe.window.cells.columns)×\(probe.window.cells.rows) cells"]]
            rows += diagnosis.findings
            rows += [
                ["Network", services.pipeline.isOffline ? "offline, as asked" : "allowed; doctor --photos tries it"],
                ["Cache", services.folders.cache?.path.printable ?? "none"], ["Chosen", diagnosis.choice],
            ]
            try Console.print(Table(rows: rows).lines + [""], for: invocation)
            if invocation.isInteractive, probe.settings.method != .none { try drawTestCard(probe, invocation) }
            let width = min(80, probe.window.cells.columns)
            try Console.print(diagnosis.advice.flatMap { $0.wrapped(to: width) }, for: invocation)
        }
    }

    private static func formats(in pipeline: ImagePipeline) -> Table {
        let rows = PictureFormat.allCases.map { format in
            let problem = FormatCheck(format: format).problem(in: pipeline)
            return [format.rawValue, problem.map { "does not work: " + $0.printable } ?? "works"]
        }
        return Table(rows: rows)
    }

    private static func drawTestCard(_ probe: Probe, _ invocation: Invocation) throws {
        let cells = CellSize(columns: min(56, probe.window.cells.columns), rows: 8)
        do {
            let card = try TestCard.draw(size: cells.pixels(cell: probe.settings.cell))
            let picture = EncodedPicture(card, settings: probe.settings)
            try Console.write(probe.settings.method.hasPixels ? picture.inline : picture.bare)
            let ruler = "└" + String(repeating: "─", count: max(0, cells.columns - 2)) + "┘"
            try Console.print(
                [ruler, "The picture should span this line, with a round disc on it.", ""], for: invocation)
        } catch let error as CanvasError {
            try Console.print(["No test picture, drawings or map: \(error)", ""], for: invocation)
        }
    }

    private static func checkPhotos(_ invocation: Invocation) throws {
        let services = try Services(invocation)
        let all = try invocation.openAll().places
        let places = all.filter { !$0.photoReferences.isEmpty }
        let bar = ProgressBar("Checking", for: invocation)
        let finder = PhotoFinder(catalogue: services.catalogue, places: places)
        // Nil for a place that has its photograph.
        let reasons = try blocking {
            await finder.prepare()
            return await places.concurrentMap(showing: bar, note: \.name) { place in
                var chain = PhotoChain(place)
                let found = await finder.first(in: &chain) {
                    try await services.pipeline.image(
                        for: ImageRequest(photo: $0, size: PixelSize(width: 120, height: 60), contentMode: .fit))
                }
                return found == nil ? chain.reasons : nil
            }
        }
        let rows = zip(places, reasons).compactMap { place, reasons in
            reasons.map {
                [place.name, $0.isEmpty ? "its article has no free picture" : $0.joined(separator: "; ").printable]
            }
        }
        let unnamed = all.count > places.count ? " Another \((all.count - places.count).grouped) name none." : ""
        let summary =
            "\((places.count - rows.count).grouped) of \(places.count.counted("place")) \(places.count == 1 ? "has its" : "have their") photograph."
        try Console.print(Table(rows: rows).lines + (rows.isEmpty ? [] : [""]) + [summary + unnamed], for: invocation)
        if reasons.contains(where: { $0?.isEmpty == false }) { throw Failure("") }
    }
}
