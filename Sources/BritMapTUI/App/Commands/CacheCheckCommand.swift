import BritMapBrowser
import BritMapTerminal
import FoundationEssentials
import ImageLoader
import SystemRuntime
import TextColumns

/// `britmap cache check`: whether a server's caching is right. The user's own cache has no part in it.
enum CacheCheckCommand {
    private struct Row: Encodable {
        let url: String
        /// Zero if the server gave none.
        let status: Int
        var lifetimeSeconds: Int = 0
        var revalidates: Bool = false
        var findings: [String] = []
        let warnings: [String]

        var sentences: [String] { findings + CacheCommand.lines(warning: warnings) }
    }

    static func run(_ addresses: [String], _ invocation: Invocation) throws {
        let urls = try addresses.map { address in
            guard let url = URL(written: address), ["http", "https"].contains(url.scheme?.lowercased()) else {
                throw Failure.usage("\(address.withoutSecrets.quoted) is not an http or https URL")
            }
            return url
        }
        let pipeline = try pipeline(for: invocation)
        var rows: [Row] = []
        for url in urls {
            let row = try check(url, with: pipeline)
            if !invocation.has(.json) {
                try Console.print((rows.isEmpty ? [] : [""]) + lines(for: row), for: invocation)
            }
            rows.append(row)
        }
        if invocation.has(.json) { try Console.print(json: rows) }
        guard rows.allSatisfy(\.warnings.isEmpty) else { throw Failure("") }
    }

    /// What the check says of one URL.
    static func explanation(of url: URL, _ invocation: Invocation) throws -> [String] {
        try check(url, with: pipeline(for: invocation)).sentences
    }

    private static func pipeline(for invocation: Invocation) throws -> ImagePipeline {
        var configuration = try Services.configuration(invocation)
        // The question is what the server says, and not what BritMap would assume for it.
        configuration.defaultFreshness = { _ in nil }
        return ImagePipeline(configuration: configuration)
    }

    private static func check(_ url: URL, with pipeline: ImagePipeline) throws -> Row {
        let name = url.absoluteString.withoutSecrets.printable
        do {
            let check = try blocking { try await pipeline.checkCaching(of: url) }
            return Row(
                url: name, status: check.status, lifetimeSeconds: check.lifetimeSeconds, revalidates: check.revalidates,
                findings: check.findings, warnings: check.warnings)
        } catch let error as ImageError {
            return Row(
                url: name, status: error.statusCode ?? 0, warnings: ["It cannot be fetched: \(error).".printable])
        }
    }

    private static func lines(for row: Row) -> [String] {
        let width = (Console.columns() ?? .max) - 2
        return [row.url] + row.sentences.flatMap { $0.wrapped(to: width) }.map { "  " + $0 }
    }
}
