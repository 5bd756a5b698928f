import BritMapBrowser
import BritMapModel
import BritMapTerminal
import FoundationEssentials
import ImageLoader
import SystemRuntime

/// `britmap download`: offline packs of a collection's photographs and credits, and of a town's places and stories.
/// Map tiles are never taken, because OpenStreetMap forbids it.
enum DownloadCommand {
    static func run(_ invocation: Invocation) throws {
        let services = try Services(invocation)
        guard services.folders.data != nil else {
            throw Failure("there is nowhere to keep packs: set HOME or XDG_DATA_HOME")
        }
        guard invocation.has(.listPacks) || invocation.has(.removePack) else {
            return try download(invocation, services: services)
        }
        guard invocation.operands.isEmpty else { throw Failure.usage("--list and --remove take no source") }
        if let name = invocation.text(.removePack) { try remove(name, services: services) }
        if invocation.has(.listPacks) { try Console.print(lines(for: services.pipeline.packs.list()), for: invocation) }
    }

    static func lines(for packs: [OfflinePack]) -> [String] {
        guard !packs.isEmpty else { return ["No offline packs. britmap download makes one."] }
        let rows = packs.map {
            [$0.name.printable, $0.count.grouped, "\($0.size)", $0.isComplete ? "complete" : "unfinished"]
        }
        return Table(rows: [["PACK", "FILES", "SIZE", "STATE"]] + rows, alignedRight: [1, 2]).lines
    }

    private static func remove(_ wanted: String, services: Services) throws {
        let names = services.pipeline.packs.list().map(\.name)
        guard
            let name = names.first(where: { $0 == wanted })
                ?? names.first(where: { $0.lowercased() == wanted.lowercased() })
        else { throw Failure("there is no pack called \"\(wanted)\"; britmap download --list names them") }
        try services.pipeline.packs.remove(name)
        try? services.folders.records(ofPack: name).map(FileManager.default.removeItem)
        try? services.folders.towns(ofPack: name).map(FileManager.default.removeItem)
        try Console.print(["Removed \(name.printable)."])
    }

    private static func download(_ invocation: Invocation, services: Services) throws {
        let collection = try invocation.openAll(services: services).collection
        let title = String(decoding: (collection.title ?? "places").utf8.prefix(64), as: UTF8.self)
        let name =
            try invocation.value(.packName, expecting: "a name of 1 to 70 bytes") {
                (1...70).contains($0.utf8.count) ? $0 : nil
            }
            ?? title
        let places = collection.places.filter { !$0.photoReferences.allSatisfy(\.isLocal) }
        guard !places.isEmpty else { return try Console.print(["Nothing to download: no picture here is on the web."]) }
        guard !services.pipeline.isOffline else {
            throw Failure("cannot download while offline; unset BRITMAP_OFFLINE or leave out --offline")
        }

        let maker = PackMaker(name: name, places: places, services: services)
        if invocation.has(.town) {
            let town = try invocation.wikipediaTown(in: services.encyclopedia)
            let bar = ProgressBar("Stories", for: invocation)
            let stories = try blocking { try await maker.keep(town, showing: bar) }
            let counts = "\(town.articles.count.counted("place")) and \(stories.grouped) of their stories"
            try Console.print(["\(name.printable): \(counts) kept for offline use."])
        }
        let bar = ProgressBar("Downloading", for: invocation)
        let outcomes = try blocking { try await maker.run(showing: bar) }
        try report(outcomes, pack: name, needsPhotograph: !invocation.has(.town), services: services)
    }

    private static func report(
        _ outcomes: [PackMaker.Outcome], pack name: String, needsPhotograph: Bool, services: Services
    ) throws {
        for outcome in outcomes {
            for problem in outcome.problems { Console.warn("\(outcome.placeName): \(problem)") }
        }
        let photographs = outcomes.reduce(0) { $0 + $1.kept.count }
        let missing = outcomes.flatMap(\.missing.values)
        let isEmpty = needsPhotograph && photographs == 0
        if missing.isEmpty, !isEmpty { try services.pipeline.packs.markComplete(name) }
        let size = services.pipeline.packs.list().first { $0.name == name }?.size ?? .zero
        let new = outcomes.reduce(0) { $0 + $1.newFiles }.counted("new file")
        try Console.print([
            "\(name.printable): \(photographs.counted("photograph")) kept for offline use, \(size) (\(new))."
        ])
        if !missing.isEmpty {
            let mayCome = missing.contains { $0.error.map { $0.cause != .request } ?? false }
            let advice = mayCome ? "run the command again to carry on" : "the reasons are above"
            throw Failure("\(missing.count.counted("picture")) missing from the pack; \(advice)")
        }
        if isEmpty { throw Failure("no photograph could be fetched") }
    }
}

extension PhotoReference {
    fileprivate var isLocal: Bool {
        if case .image(let image) = self, case .url(let url) = image.source { url.isFileURL } else { false }
    }
}
