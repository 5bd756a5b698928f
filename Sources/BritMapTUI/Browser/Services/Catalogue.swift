import BritMapModel
import FoundationEssentials
import Glibc
import ImageLoader
import SystemRuntime

/// Finds photographs and their credits on Wikimedia, and remembers the answers on disk.
package final class Catalogue: Sendable {
    private let pipeline: ImagePipeline
    private let api: WikimediaAPI
    private let store: RecordsStore

    package init(pipeline: ImagePipeline, api: WikimediaAPI, folders: Folders) {
        self.pipeline = pipeline
        self.api = api
        store = RecordsStore(cache: folders.cachedRecords, packsFolder: folders.packRecordsFolder)
    }

    package static var now: Int { time(nil) }

    /// All that is known. The first use reads the cache and the packs.
    package var records: WikimediaRecords { store.records }

    /// How long until Wikimedia's allowance has room for another call; nil if it has now.
    package var wait: Duration? { pipeline.allowanceWait(for: api.imageInfoURL(files: [])) }

    /// Why there is a wait, and how to be rid of it.
    package var allowance: String {
        pipeline.configuration.hostGroups.allSatisfy { $0.userAgent == nil }
            ? "Wikimedia allows ten look-ups a minute; set BRITMAP_CONTACT to your email"
            : "Wikimedia allows 200 look-ups a minute"
    }

    /// Makes one call, about as many of `titles` as fit and are of the first one's sort. Returns those it settled.
    @discardableResult
    func ask(about titles: [WikimediaTitle], policy: CachePolicy = .followProtocol) async throws(ImageError)
        -> [WikimediaTitle]
    {
        let files = titles.compactMap { if case .file(let name) = $0 { name } else { nil } }
        let articles = titles.compactMap { if case .article(let name) = $0 { name } else { nil } }
        let isAboutFiles: Bool = if case .file = titles.first { true } else { false }
        let names = isAboutFiles ? files : articles
        // No batch at all means that no page could have any of these titles.
        let batch = WikimediaAPI.batches(of: names).first
        var news = WikimediaRecords()
        if isAboutFiles {
            let (found, time) = try await call(batch, at: api.imageInfoURL, policy, reading: WikimediaReply.files)
            news.record(found, asked: batch ?? names, at: time)
        } else {
            let (found, time) = try await call(batch, at: api.leadImageURL, policy, reading: WikimediaReply.leadImages)
            news.record(leads: found, asked: batch ?? names, at: time)
        }
        store.add(news)
        return (batch ?? names).map { isAboutFiles ? .file($0) : .article($0) }
    }

    /// Asks until all the references are settled. What was learnt before an error is kept.
    /// `onWait` is called whenever the next call has to wait for the allowance.
    func resolve(_ references: [PhotoReference], onWait: () -> Void) async throws(ImageError) {
        var settled: Set<WikimediaTitle> = []
        while true {
            let records = records
            let open = references.flatMap(records.titles).filter {
                !settled.contains($0) && !records.isCurrent($0, at: Self.now)
            }
            guard !open.isEmpty else { return }
            if wait != nil { onWait() }
            settled.formUnion(try await ask(about: open))
        }
    }

    /// The answers about a batch, and the time that they are from.
    private func call<Value>(
        _ batch: [String]?, at address: ([String]) -> URL, _ policy: CachePolicy,
        reading read: ([UInt8], [String]) throws -> [String: Value]
    ) async throws(ImageError) -> (found: [String: Value], time: Int) {
        guard let batch else { return ([:], Self.now) }
        return try await reply(to: address(batch), policy: policy) { try read($0, batch) }
    }

    /// Makes any call to the API. Gives what `read` made of the reply, and the time that it is from.
    func reply<Value>(to url: URL, policy: CachePolicy, reading read: ([UInt8]) throws -> Value)
        async throws(ImageError) -> (found: Value, time: Int)
    {
        do {
            let reply = try await pipeline.data(for: url, cachePolicy: policy, priority: .high)
            return (try read(reply.bytes), reply.isStale ? 0 : Self.now)
        } catch let error as ImageError {
            guard error.statusCode == 429 else { throw error }
            // The allowance is for the whole address, so other programs and other runs use it up too.
            var explained = ImageError(error.kind, "\(allowance) (\(error))", statusCode: error.statusCode)
            explained.retryAfter = error.retryAfter
            throw explained
        } catch {
            // The API's errors arrive as HTTP 200, so the pipeline has kept this one.
            pipeline.remove(url)
            throw ImageError(.rejected, "\(error)")
        }
    }
}
