import BritMapBrowser
import BritMapTerminal
import FoundationEssentials
import ImageLoader
import SystemRuntime

/// `britmap cache`: what is on disk. Only `check`, and `inspect` of a URL that is not there, ask a server.
enum CacheCommand {
    static func run(_ invocation: Invocation) throws {
        let rest = Array(invocation.operands.dropFirst())
        if invocation.operands.first == "check", !rest.isEmpty { return try CacheCheckCommand.run(rest, invocation) }
        guard !invocation.has(.json) else { throw Failure.usage("--json goes with britmap cache check URL") }
        let services = try Services(invocation)
        guard let folder = services.folders.cache else {
            if invocation.has(.noCache) { throw Failure.usage("--no-cache leaves no cache to look at") }
            throw Failure("there is no cache: set HOME or give --cache-dir")
        }
        let lines: [String]
        switch (invocation.operands.first ?? "stats", rest.isEmpty) {
        case ("stats", true): lines = stats(services, folder: folder)
        case ("list", true): lines = list(services.pipeline.diskEntries())
        case ("inspect", false): lines = try inspect(try Subject(rest), services: services, invocation)
        case ("clear", true): lines = [try clear(services, folder: folder)]
        default: throw Failure.usage("expected \(Subcommand.cache.usage)")
        }
        try Console.print(lines, for: invocation)
    }

    /// A stored download's state and headers, for a person to read.
    static func lines(for inspection: CacheInspection) -> [String] {
        let state = [
            ["stored", "\(inspection.size), \((-inspection.storedAt.timeIntervalSinceNow).asAge) ago"]
        ]
        return [inspection.explanation.printable] + lines(warning: inspection.warnings)
            + Table(rows: state + inspection.headers.map { [$0.name.printable, $0.value.printable] }).lines
    }

    static func lines(warning warnings: [String]) -> [String] { warnings.map { "Warning: " + $0 } }

    private static func stats(_ services: Services, folder: URL) -> [String] {
        let entries = services.pipeline.diskEntries()
        func summary(_ entries: [DiskEntry]) -> String {
            guard !entries.isEmpty else { return "none" }
            return "\(entries.count.grouped), \(entries.map(\.size).reduce(.zero, +))"
        }
        let configuration = services.pipeline.configuration
        let rows = [
            ["Folder", folder.path.printable],
            ["Used", "\(services.pipeline.diskUsage()) of \(configuration.diskCacheLimit)"],
            ["Downloads", summary(entries.filter { $0.thumbnailSize == nil })],
            ["Thumbnails", summary(entries.filter { $0.thumbnailSize != nil })],
            ["Time to live", configuration.timeToLive?.seconds.asAge ?? "none"],
        ]
        return Table(rows: rows).lines + [""] + DownloadCommand.lines(for: services.pipeline.packs.list())
    }

    private static func list(_ entries: [DiskEntry]) -> [String] {
        guard !entries.isEmpty else { return ["The cache is empty."] }
        let rows = entries.map { entry in
            let age = (-entry.lastUsed.timeIntervalSinceNow).asAge
            let kind = entry.thumbnailSize.map { "thumbnail \($0)" } ?? "download"
            return ["\(entry.size)", "\(age) ago", kind, entry.label]
        }
        return Table(rows: [["SIZE", "USED", "ENTRY", "URL"]] + rows, alignedRight: [0, 1]).lines
    }

    private static func inspect(_ subject: Subject, services: Services, _ invocation: Invocation) throws -> [String] {
        let (name, urls): (String, [URL])
        switch subject {
        case .stream: throw Failure.usage("name a URL or a place to inspect")
        case .url(let url, let text):
            name = text.withoutSecrets
            urls = [url]
        case .place(let place):
            let lookups = place.photoReferences.map(services.catalogue.records.lookUp)
            name = place.name
            urls = lookups.flatMap { if case .found(let photo) = $0 { photo.urls(coveringWidth: 1) } else { [URL]() } }
        }
        let entries = services.pipeline.diskEntries()
        var seen: Set<URL> = []
        let blocks = urls.compactMap { url -> [String]? in
            guard seen.insert(url).inserted else { return nil }
            var details = services.pipeline.inspect(url).map(lines) ?? []
            let sizes = entries.filter { $0.isEntry(for: url) }.compactMap(\.thumbnailSize?.description)
            if !sizes.isEmpty { details.append("Thumbnails: " + sizes.joined(separator: ", ")) }
            guard !details.isEmpty else { return nil }
            return [url.absoluteString.withoutSecrets.printable] + details.map { "  " + $0 }
        }
        guard !blocks.isEmpty else {
            guard case .url(let url, _) = subject, !url.isFileURL else {
                throw Failure("nothing is cached for \(name)")
            }
            // What may not be kept leaves no trace, so only its server can say why.
            let reasons =
                services.pipeline.isOffline
                ? ["Online, this asks its server whether no-store or Vary: * is the reason."]
                : try CacheCheckCommand.explanation(of: url, invocation)
            throw Failure((["nothing is cached for \(name)"] + reasons).joined(separator: "\n"))
        }
        return Array(blocks.joined(separator: [""]))
    }

    private static func clear(_ services: Services, folder: URL) throws(Failure) -> String {
        let before = services.pipeline.diskUsage()
        services.pipeline.removeAllFromDisk()
        try? services.folders.cachedRecords.map(FileManager.default.removeItem)
        try? services.folders.cachedTowns.map(FileManager.default.removeItem)
        let left = services.pipeline.diskUsage()
        guard left == .zero || left < before else {
            throw Failure("cannot remove \(left) in \(folder.path); is it read-only?")
        }
        return "Freed \(before - left). Offline packs are kept; britmap download --remove deletes one."
    }
}
