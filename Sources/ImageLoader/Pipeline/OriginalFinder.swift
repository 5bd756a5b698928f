import FoundationEssentials
import SystemRuntime

/// Chooses what a request's picture is made from: the preferred URL if it can be had, and otherwise a stand-in.
struct OriginalFinder: Sendable {
    let context: PipelineContext
    let fetcher: Fetcher
    let renderer: Renderer

    func find(
        _ request: ImageRequest, job: Job, ignoresStored: Bool, onUpdate: @escaping @Sendable (FetchUpdate) -> Void
    ) async throws -> Original {
        if case .bytes(let bytes, let key) = request.source { return Original(bytes: bytes, key: key) }
        guard let url = request.url else { throw ImageError.noURL }
        let resource = Resource(url, for: request)
        if !url.isFileURL, !ignoresStored {
            var refused: Original?
            let survivingPicture = try await context.lookups.run(job) {
                self.survivingPicture(request, of: resource) { original in
                    let isAllowed = allows(original, request.cachePolicy)
                    if !isAllowed, original.origin == .disk { refused = original }
                    return isAllowed
                }
            }
            if let survivingPicture { return survivingPicture }
            if let refused, mayShowMeanwhile(refused, for: request) { onUpdate(.checking(refused)) }
        }
        do {
            return try await fetcher.fetch(
                resource, policy: request.cachePolicy, job: job, ignoresStored: ignoresStored, onUpdate: onUpdate)
        } catch let error as ImageError where error.kind != .cancelled && !ignoresStored {
            guard let copy = try await context.lookups.run(job, { standIn(request, for: resource, after: error) })
            else { throw error }
            let what = copy.isAlternative ? "a cached alternative" : "the stale copy"
            context.monitor.report(.stale, resource.label, "using \(what), because \(error)")
            return copy
        }
    }

    /// Whether a picture made from `original` may be used without asking the server.
    func allows(_ original: Original, _ policy: CachePolicy) -> Bool {
        guard original.validity.isReusable, policy != .reload else { return false }
        if context.isOffline.withLock({ $0 }) || policy == .cacheOnly { return true }
        if policy == .cacheElseLoad { return !original.isAlternative }
        return original.validity.isFresh(at: context.now)
    }

    private func mayShowMeanwhile(_ original: Original, for request: ImageRequest) -> Bool {
        guard request.cachePolicy == .followProtocol, !original.isAlternative, let url = request.url else {
            return false
        }
        return original.validity.isReusable && !context.freshness(of: original.record, url: url).mustRevalidate
    }

    /// An original of which only a picture remains: in memory, or as a thumbnail that outlived its download.
    private func survivingPicture(_ request: ImageRequest, of resource: Resource, where isUsable: (Original) -> Bool)
        -> Original?
    {
        var inMemory = context.memory.entry(for: request.memoryKey)?.original
        if inMemory.map(isUsable) != true { inMemory = renderer.larger(than: request, where: isUsable)?.entry.original }
        if var original = inMemory {
            original.origin = .memory
            original.isStale = !original.validity.isFresh(at: context.now)
            return original
        }
        guard context.disk?.holdsDownload(named: resource.name) == false,
            let record = renderer.thumbnailEntry(request, of: resource)?.metadata.record
        else { return nil }
        let original = context.original(resource, record: record, body: .absent, origin: .disk)
        return isUsable(original) ? original : nil
    }

    private func standIn(_ request: ImageRequest, for preferred: Resource, after error: ImageError) -> Original? {
        guard case .alternatives(let urls) = request.source else {
            guard request.cachePolicy != .reload, !preferred.url.isFileURL else { return nil }
            return survivingPicture(request, of: preferred) {
                $0.validity.isReusable && context.freshness(of: $0.record, url: preferred.url).serves(after: error)
            }
        }
        let resources = urls.map { Resource($0, for: request) }
        let copies = resources.compactMap { resource -> Original? in
            guard resource.url.isFileURL else { return fetcher.stored(resource) }
            return try? Original(file: resource, now: context.now)
        }
        // The longest file is taken to be the largest picture, since lengths are known without opening anything.
        let best =
            copies.first { $0.resource?.url == preferred.url } ?? copies.max { $0.record.length < $1.record.length }
        let survivors = resources.lazy.compactMap { survivingPicture(request, of: $0, where: \.validity.isReusable) }
        let found = best ?? survivors.first
        guard var copy = found else { return nil }
        copy.isAlternative = copy.resource?.url != preferred.url
        // The next request should try for the preferred picture again.
        if copy.isAlternative { copy.validity.expires = .distantPast }
        return copy
    }
}
