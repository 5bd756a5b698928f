import BritMapModel
import FoundationEssentials
import SystemRuntime

/// Wikimedia's answers as the cache and the offline packs have them, with what has been learnt since.
final class RecordsStore: Sendable {
    private let cache: RecordsFile?
    private let packsFolder: URL?
    /// Nil until first needed, so that a command that shows a file never reads it.
    private let known: Locked<WikimediaRecords?> = Locked(nil)

    init(cache: URL?, packsFolder: URL?) {
        self.cache = cache.map { RecordsFile($0, isCache: true) }
        self.packsFolder = packsFolder
    }

    /// All that is known. The first use reads the cache and the packs.
    var records: WikimediaRecords { update { _ in } }

    func add(_ news: WikimediaRecords) {
        update { $0.merge(news, at: Catalogue.now) }
        // A cache that cannot be written only costs the same call next time.
        try? cache?.add(news)
    }

    @discardableResult
    private func update(_ change: (inout WikimediaRecords) -> Void) -> WikimediaRecords {
        known.withLock { known in
            var records = known ?? stored()
            change(&records)
            known = records
            return records
        }
    }

    private func stored() -> WikimediaRecords {
        var files = cache.map { [$0] } ?? []
        if let packsFolder {
            let names = (try? FileManager.default.contentsOfDirectory(atPath: packsFolder.path)) ?? []
            files += names.filter { $0.hasSuffix(".json") }.map {
                RecordsFile(packsFolder.appending(path: $0), isCache: false)
            }
        }
        return files.compactMap { try? $0.read() }.reduce(into: WikimediaRecords()) { $0.merge($1, at: Catalogue.now) }
    }
}
