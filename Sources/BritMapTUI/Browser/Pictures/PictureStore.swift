import BritMapTerminal
import FoundationEssentials
import ImageLoader
import SystemRuntime

/// Loads and encodes whatever each frame asks for. Work on a picture stops when a frame ends without asking for it.
@MainActor
package final class PictureStore {
    package let pipeline: ImagePipeline
    package let mailbox: Mailbox
    package let clock: FrameClock
    package var cachePolicy: CachePolicy = .followProtocol
    package private(set) var encoder: PictureEncoder
    package private(set) var slots: [PictureKey: Slot] = [:]
    /// Failures that outlast their slots, so that a picture is not asked for each time that it scrolls into view.
    private var remembered: [PictureKey: RetryDelay] = [:]

    private let prefetcher: ImagePrefetcher
    private var distant: [PictureKey] = []
    private var prefetched: [PictureKey: ImageRequest] = [:]
    private var frame: Int = 0
    /// This frame's slots, in the order they were asked for.
    private var asked: [Slot] = []
    private var hasNewSlots: Bool = false

    package init(pipeline: ImagePipeline, mailbox: Mailbox, clock: FrameClock = .system) {
        self.clock = clock
        self.pipeline = pipeline
        self.mailbox = mailbox
        encoder = PictureEncoder(
            pipeline: pipeline, settings: GraphicsSettings(method: .none, cell: GraphicsSettings.usualCell))
        prefetcher = ImagePrefetcher(pipeline: pipeline, priority: .veryLow)
    }

    package var settings: GraphicsSettings { encoder.settings }
    private var quality: ImageRequest.Quality { settings.method.quality }

    package func beginFrame(settings: GraphicsSettings) {
        frame += 1
        if settings.ignoringLink != encoder.settings.ignoringLink { dropSlots { _ in true } }
        encoder.settings = settings
    }

    /// Drops what this frame did not ask for. Returns when another frame is wanted, to retry failures.
    package func endFrame() -> Instant? {
        dropSlots { $0.lastFrame != frame }
        // What is in use counts as just used, however long ago the cache handed it out.
        if hasNewSlots { pipeline.promote(asked.reversed().map(\.memoryKey)) }
        asked = []
        hasNewSlots = false
        // A scroll brings one new row a frame. They are far off, so they can wait to be handed over a few at a time.
        let new = distant.count { prefetched[$0] == nil }
        let hasBatch = !distant.isEmpty && (new * 2 >= distant.count || new >= 4)
        let wantsNoMore = distant.isEmpty && !prefetched.isEmpty
        if hasBatch || wantsNoMore {
            prefetched = Dictionary(distant.map { ($0, prefetched[$0] ?? $0.request(quality: quality)) }) { first, _ in
                first
            }
            prefetcher.setRequests(distant.compactMap { prefetched[$0] })
        }
        distant = []
        return retryIfDue()
    }

    /// Stops all work, as when another scene takes the screen.
    package func rest() {
        frame += 1
        _ = endFrame()
    }

    package func slot(_ key: PictureKey, _ need: Slot.Need) -> Slot {
        let slot = slots[key] ?? makeSlot(key)
        want(slot, need)
        return slot
    }

    /// Asks for a slot that the last frame asked for too.
    func want(_ slot: Slot, _ need: Slot.Need) {
        let wanted = slot.lastFrame == frame ? max(need, slot.need) : need
        if wanted != slot.need, wanted != .passing { slot.attempt?.task?.priority = wanted.priority }
        if slot.lastFrame != frame { asked.append(slot) }
        slot.need = wanted
        slot.lastFrame = frame
        if slot.started == nil, need != .passing { begin(slot) }
    }

    /// Has a picture decoded into the cache, but not encoded: it is more than a screenful away.
    package func prefetch(_ key: PictureKey) {
        let isCutOff = pipeline.hasOutages && outage(for: key.request(quality: quality)) != nil
        if remembered[key] == nil, !isCutOff { distant.append(key) }
    }

    /// Loads pictures again from their source, and gives every failed one another chance.
    package func reload(where isChosen: (PictureKey) -> Bool) {
        remembered = [:]
        for slot in slots.values where isChosen(slot.key) || slot.error != nil {
            slot.error = nil
            slot.fetch.stop()
            slot.fetch = Fetch()
            slot.started = clock.now
            load(slot, policy: isChosen(slot.key) && !pipeline.isOffline ? .reload : cachePolicy)
        }
    }

    /// Whatever memory holds is shown at once, even while the server is asked whether it is still current.
    private func makeSlot(_ key: PictureKey) -> Slot {
        let slot = Slot(key: key, quality: quality)
        slots[key] = slot
        hasNewSlots = true
        recall(slot)
        if !slot.hasLostPicture, var response = pipeline.peek(slot.request) {
            response.origin = .memory
            slot.picture = encoder.cached(response.bitmap, for: slot.request)
            if slot.picture != nil { slot.response = response }
        }
        return slot
    }

    private func dropSlots(where isUnwanted: (Slot) -> Bool) {
        for slot in slots.values.filter(isUnwanted) {
            slot.fetch.stop()
            slots[slot.key] = nil
        }
    }

    // MARK: Loading

    /// Makes a slot's first attempt, unless memory has given it a picture that is known to be current.
    private func begin(_ slot: Slot) {
        slot.started = clock.now
        var request = slot.request
        // A host that is down is not asked, so that no picture waits for a connection to time out.
        request.cachePolicy = outage(for: request) == nil ? cachePolicy : .cacheOnly
        // Whether a file has changed takes I/O to find out, which a load does on a worker.
        if slot.response != nil, !slot.isLocalFile, pipeline.cachedResponse(for: request) != nil { return }
        load(slot, policy: request.cachePolicy)
    }

    package func load(_ slot: Slot, policy: CachePolicy) {
        var request = slot.request
        request.cachePolicy = policy
        request.priority = slot.need.priority
        let attempt = slot.fetch.begin(at: clock.now)
        let relay = PhaseRelay(slot: slot, store: self, attempt: attempt, request: request)
        attempt.task = pipeline.load(request) { relay.receive($0) }
    }

    /// Returns whether that needs a frame.
    func finish(_ slot: Slot, with response: ImageResponse, picture: Picture) -> Bool {
        let wasInTrouble = slot.fetch.retryDelay != nil
        slot.response = response
        slot.picture = picture
        slot.preview = nil
        noteSuccess(of: slot, with: response)
        // A picture that is not on screen yet needs no frame, unless it changes what is to be tried next.
        return slot.need != .ahead || wasInTrouble || slot.fetch.retryDelay != nil
    }

    // MARK: Failures

    /// Whether something on screen is missing for want of a network.
    var isCutOff: Bool {
        slots.values.contains { $0.response == nil && $0.error?.isUnreachable == true }
    }

    private func outage(for request: ImageRequest) -> RetryDelay? {
        pipeline.hasOutages ? request.url.flatMap(pipeline.outage) : nil
    }

    /// Gives a new slot the failure that its picture last had.
    private func recall(_ slot: Slot) {
        guard !remembered.isEmpty, let retryDelay = remembered[slot.key] else { return }
        slot.fetch = Fetch(after: retryDelay)
        guard !retryDelay.hasExpired(at: clock.now) else { return }
        slot.error = retryDelay.error
        slot.started = clock.now
    }

    private func noteSuccess(of slot: Slot, with response: ImageResponse) {
        slot.error = nil
        if !remembered.isEmpty { remembered[slot.key] = nil }
        guard response.isAlternative else {
            slot.fetch.succeed()
            slot.waitsForHost = false
            return
        }
        let outage = outage(for: slot.request)
        let error = outage?.error ?? ImageError(.interrupted, "only another size could be had")
        slot.fetch.fail(with: error, at: clock.now)
        slot.waitsForHost = outage != nil
    }

    func noteFailure(of slot: Slot, with failure: ImageError) {
        let outage = failure.cause == .noNetwork ? outage(for: slot.request) : nil
        let isNewOutage = failure.kind == .unreachable && !slot.waitsForHost
        let error = outage?.error ?? failure
        slot.error = error
        slot.preview = nil
        slot.progress = nil
        slot.fetch.fail(with: error, at: clock.now)
        slot.waitsForHost = outage != nil
        if slot.hasLostPicture {
            slot.response = nil
            slot.picture = nil
        }
        // A network or a server that was in trouble is worth asking whenever the picture comes into view.
        if error.cause != .noNetwork, !error.isTransient {
            if remembered.count >= 4096 { remembered = [:] }
            remembered[slot.key] = slot.fetch.retryDelay
        }
        // What is on screen keeps its pictures, so this frees only what can be made again.
        if error.kind == .outOfMemory { pipeline.removeAllFromMemory() }
        guard isNewOutage, outage != nil else { return }
        for other in slots.values where other.attempt != nil && other.host == slot.host {
            load(other, policy: .cacheOnly)
        }
    }

    /// Starts the attempts that are due, and returns when the next one will be.
    private func retryIfDue() -> Instant? {
        let troubled = slots.values.filter { $0.fetch.retryDelay != nil && $0.started != nil }
        // While a host is down, one picture at a time tests the way.
        var testedHosts = Set<String?>(troubled.filter { $0.waitsForHost && $0.attempt != nil }.map(\.host))
        var next: Instant?
        for slot in troubled.sorted(by: { $0.need > $1.need }) where slot.attempt == nil && slot.need != .passing {
            guard slot.fetch.retryDelay?.expiry != nil, !pipeline.isOffline || slot.host == nil else { continue }
            let outage = slot.waitsForHost ? outage(for: slot.request) : nil
            if outage != nil, testedHosts.contains(slot.host) { continue }
            let isHostBack = slot.waitsForHost && outage == nil
            guard isHostBack || slot.fetch.isDue(at: clock.now, notBefore: outage?.expiry, waking: &next) else {
                continue
            }
            if outage != nil { testedHosts.insert(slot.host) }
            load(slot, policy: cachePolicy)
        }
        return next
    }
}
