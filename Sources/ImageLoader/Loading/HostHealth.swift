import FoundationEssentials
import SystemRuntime

/// What is known of the servers: which cannot be reached, which have asked for a pause, and which have had their
/// share of requests. The downloader writes it, and anyone who decides whether to ask reads it.
final class HostHealth: Sendable {
    /// The time for which `Retry-After` has stopped requests.
    private struct Pause {
        var start: Date
        var end: Date
        var status: Int
    }

    private struct State {
        /// For each origin that is down, its latest failure to connect, numbered in order of time.
        var outages: [String: (number: Int, retryDelay: RetryDelay)] = [:]
        var outageCount: Int = 0
        var pauses: [String: Pause] = [:]
        /// For each lane with an allowance, when its latest requests were answered.
        var requests: [Lane: [Date]] = [:]
    }

    private let configuration: ImagePipeline.Configuration
    private let state: Locked<State> = Locked(State())

    init(_ configuration: ImagePipeline.Configuration) { self.configuration = configuration }

    func lane(for url: URL) -> Lane {
        let groups = configuration.hostGroups
        guard let index = groups.firstIndex(where: { $0.matches(url) }) else {
            return Lane(name: url.origin, limit: configuration.limits.downloadsPerHost)
        }
        return Lane(name: "\(index)", limit: groups[index].limit)
    }

    /// How many connections have failed so far.
    var outageCount: Int { state.withLock { $0.outageCount } }

    var hasOutages: Bool { state.withLock { !$0.outages.isEmpty } }

    /// Why the URL's host is down, if it has failed since `outageCount` was `count` and has not answered since.
    func outage(at url: URL, since count: Int = 0) -> RetryDelay? {
        state.withLock { state in
            guard !state.outages.isEmpty, let outage = state.outages[url.origin] else { return nil }
            return outage.number > count ? outage.retryDelay : nil
        }
    }

    /// What is left of the pause that the server asked for.
    func pause(for url: URL) -> (left: Duration, status: Int)? {
        let scope = pauseScope(of: url)
        let now = configuration.clock.now
        // A pause that has yet to start was timed by a clock that has since been set back.
        guard let pause = state.withLock({ $0.pauses[scope] }), now < pause.end, !pause.start.isFuture(at: now) else {
            return nil
        }
        return (.seconds(pause.end.timeIntervalSince(now)), pause.status)
    }

    /// How long until the allowance of the URL's group has room for another request.
    func allowanceWait(for url: URL) -> Duration? {
        guard let allowance = group(of: url)?.allowance else { return nil }
        let lane = lane(for: url)
        let now = configuration.clock.now
        let times = state.withLock { $0.requests[lane] ?? [] }
        guard times.count >= allowance.requests, let oldest = times.first, !oldest.isFuture(at: now) else { return nil }
        let left = allowance.period.seconds - now.timeIntervalSince(oldest)
        return left > 0 ? .seconds(left) : nil
    }

    func noteOutage(_ error: ImageError, at url: URL) {
        state.withLock { state in
            if state.outages.count >= 1024 { state.outages = [:] }
            state.outageCount += 1
            let previous = state.outages[url.origin]?.retryDelay
            // Connections that were tried together count as one failure.
            let current = previous?.hasExpired() == false ? previous : nil
            state.outages[url.origin] = (state.outageCount, current ?? RetryDelay(error, after: previous))
        }
    }

    /// Records that a request reached its server, whatever came of it.
    func noteContact(with url: URL, answer head: HTTPResponseHead?) {
        let now = configuration.clock.now
        let allowance = group(of: url)?.allowance
        let lane = lane(for: url)
        let scope = pauseScope(of: url)
        state.withLock { state in
            state.outages[url.origin] = nil
            if let allowance {
                state.requests[lane] = (state.requests[lane, default: []] + [now]).suffix(allowance.requests)
            }
            guard let head, head.status == 429 || head.status == 503, let wait = head.retryAfter(now: now) else {
                return
            }
            state.pauses = state.pauses.filter { $0.value.end > now && !$0.value.start.isFuture(at: now) }
            let end = max(now + wait.seconds, state.pauses[scope]?.end ?? now)
            state.pauses[scope] = Pause(start: now, end: end, status: head.status)
        }
    }

    func group(of url: URL) -> HostGroup? { configuration.hostGroups.first { $0.matches(url) } }

    private func pauseScope(of url: URL) -> String {
        let name = lane(for: url).name
        guard group(of: url)?.isPausedApart(url) == true else { return name }
        return name + " apart"
    }
}

extension HTTPResponseHead {
    /// The wait that `Retry-After` asks for.
    func retryAfter(now: Date) -> Duration? {
        guard let text = headers["retry-after"] else { return nil }
        let sent = headers["date"].flatMap(HTTPDate.parse) ?? now
        let seconds = CacheControl.deltaSeconds(text) ?? HTTPDate.parse(text)?.timeIntervalSince(sent)
        return seconds.map { .seconds(max($0, 0)) }
    }

    /// The error that this status stands for, with the time for which the headers say that it will hold.
    func error(now: Date) -> ImageError {
        let freshness = Freshness(ResponseRecord(headers: headers, requested: now, received: now), now: now)
        var error = ImageError.status(status)
        error.retryAfter = retryAfter(now: now)
        let statesLifetime = freshness.basis == .maxAge || freshness.basis == .expires
        if error.retryAfter == nil, statesLifetime {
            // Servers often give their error pages the year that they meant for their pictures.
            error.retryAfter = .seconds(min(max(freshness.lifetime - freshness.age, 0), 3600))
        }
        return error
    }
}

extension ImagePipeline {
    /// Whether any host could not be reached when it was last tried.
    package var hasOutages: Bool { context.hosts.hasOutages }

    /// Why the URL's host could not be reached when it was last tried, and when to try it again.
    package func outage(at url: URL) -> RetryDelay? { context.hosts.outage(at: url) }

    /// How long a request for the URL would wait for its group's allowance.
    package func allowanceWait(for url: URL) -> Duration? { context.hosts.allowanceWait(for: url) }
}
