import FoundationEssentials
import SystemRuntime

/// A named set of downloads that is kept until it is removed.
public struct OfflinePack: Hashable, Sendable {
    /// The pack's name.
    public let name: String
    /// The number of downloads in it.
    public let count: Int
    /// The size of its files.
    public let size: ByteCount
    /// Whether it was marked complete, and has neither gained nor lost a download since.
    public let isComplete: Bool
}

/// A pipeline's offline packs. What is in one loads without the network, and the cache's budget does not count it.
///
/// All its methods but the two that add work on the calling thread.
public struct OfflinePacks: Sendable {
    let fetcher: Fetcher
    let store: PackStore?

    /// Puts a picture in a pack, making the pack if need be. Returns false if it was there already and decodes, so an
    /// interrupted job resumes, and a damaged pack is mended, by adding everything again.
    ///
    /// Only a picture that decodes from end to end is kept.
    @discardableResult
    public func addPicture(
        _ url: URL, toPack name: String, priority: ImageRequest.Priority = .low
    ) async throws(ImageError) -> Bool {
        var resource = Resource(url)
        resource.isPicture = true
        do { return try await add(resource, toPack: name, priority: priority) } catch { throw ImageError(error) }
    }

    /// Like `addPicture`, but also takes what is not a picture, for `ImagePipeline.data(for:)`. An empty body, an HTML
    /// page and a damaged picture are refused.
    @discardableResult
    public func add(_ url: URL, toPack name: String, priority: ImageRequest.Priority = .low) async throws(ImageError)
        -> Bool
    {
        do { return try await add(Resource(url), toPack: name, priority: priority) } catch { throw ImageError(error) }
    }

    /// Records that everything meant for a pack has been added.
    public func markComplete(_ name: String) throws(ImageError) {
        try ImageError.catching { try requireStore().markComplete(name) }
    }

    /// The packs, in order of name.
    public func list() -> [OfflinePack] { store?.list() ?? [] }

    /// Deletes a pack. Returns false if there is none of that name.
    @discardableResult
    public func remove(_ name: String) throws(ImageError) -> Bool {
        try ImageError.catching { try store?.remove(name) ?? false }
    }

    private func add(_ wanted: Resource, toPack name: String, priority: ImageRequest.Priority) async throws -> Bool {
        let store = try requireStore()
        var resource = wanted
        resource.isForPack = true
        guard !resource.url.isFileURL, !resource.hasCredentials else {
            throw ImageError(.invalidRequest, "a pack takes only http and https URLs without credentials")
        }
        let context = fetcher.context
        try context.configuration.validateForPack(resource.url)
        let job = Job(priority: priority)
        let isHeld = try await withTaskExecutorPreference(context.coordinators) { [resource] in
            guard let entry = try store.entry(named: resource.name, pack: name), let body = try? entry.openBody()
            else { return false }
            let flaw = try await flaw(in: body, of: resource, job: job)
            if flaw != nil { store.passOver(entry) }
            return flaw == nil
        }
        guard !isHeld else { return false }
        try await fetcher.read(resource, policy: .followProtocol, priority: priority) { [resource] original, body in
            if let flaw = try await flaw(in: body, of: resource, job: job) {
                throw context.discard(original, because: flaw)
            }
            guard original.storage == .allowed || !original.record.isStorable else {
                throw ImageError(.rejected, "the storage policy keeps this response off the disk")
            }
            try store.store(EntryMetadata(name: resource.name, record: original.record), body: body, pack: name)
        }
        return true
    }

    /// Why a body may not be in a pack.
    private func flaw(in body: any ByteSource, of resource: Resource, job: Job) async throws -> ImageError? {
        let start = try body.bytes(0..<ImageFormat.sniffedLength)
        let format = ImageFormat(sniffing: start)
        let shouldBePicture = resource.isPicture || start.isEmpty || format == .html || format?.isDecodable == true
        guard shouldBePicture else { return nil }
        return try await fetcher.context.flaw(inPicture: body, job: job)
    }

    private func requireStore() throws -> PackStore {
        guard let store else { throw ImageError(.invalidRequest, "the pipeline has no folder for offline packs") }
        return store
    }
}
