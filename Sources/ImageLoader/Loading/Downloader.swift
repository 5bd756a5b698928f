import FoundationEssentials
import SystemRuntime

/// Gets a 200 or a 304 from the network: within the limits, through redirects, and in spite of passing failures.
final class Downloader: Sendable {
    private let context: PipelineContext

    init(_ context: PipelineContext) { self.context = context }

    /// `hasRemedy` picks the failures that are not worth retrying, since the caller has a stale copy to use.
    func download(
        _ resource: Resource, revalidating copy: ResponseRecord?, job: Job, hasRemedy: (ImageError) -> Bool,
        onProgress: @escaping @Sendable (Download) -> Void
    ) async throws -> Exchange {
        let retry = context.configuration.retry
        var attempt = 1
        while true {
            do {
                return try await follow(resource, revalidating: copy, job: job, onProgress: onProgress)
            } catch let error as ImageError where error.isTransient && attempt < retry.attempts && !hasRemedy(error) {
                guard context.hosts.pause(for: resource.url)?.left ?? .zero <= retry.maximumDelay else { throw error }
                let delay = retry.delay(afterAttempt: attempt, jitter: .random(in: 0...1))
                context.monitor.count { $0.retries += 1 }
                context.monitor.report(.retry, resource.label, "\(error); trying again after \(delay.inWords)")
                if delay > .zero { try await context.configuration.clock.sleep(for: delay) }
                attempt += 1
            }
        }
    }

    private func follow(
        _ resource: Resource, revalidating copy: ResponseRecord?, job: Job,
        onProgress: @escaping @Sendable (Download) -> Void
    ) async throws -> Exchange {
        let limits = context.configuration.limits
        var request = HTTPRequest(url: resource.url, headers: context.headers(for: resource))
        try Self.validate(request.headers)
        request.connectTimeout = limits.connectTimeout
        request.stallTimeout = limits.stallTimeout
        request.timeout = resource.timeout ?? limits.timeout

        var route = Route()
        for _ in 0...max(limits.redirects, 0) {
            if resource.isForPack { try context.configuration.validateForPack(request.url) }
            var conditions = HTTPHeaders()
            if let copy, copy.route.target == route.target { conditions = copy.conditions }
            var conditional = request
            if let agent = context.hosts.group(of: request.url)?.userAgent { conditional.headers["user-agent"] = agent }
            if let range = resource.range { conditional.ask(for: range) }
            for (name, value) in conditions { conditional.headers[name] = value }
            var exchange = try await send(conditional, for: resource, job: job, onProgress: onProgress)
            exchange.route = route
            let head = exchange.head
            if head.isSuccess || (head.status == 304 && !conditions.isEmpty) { return exchange }
            guard [301, 302, 303, 307, 308].contains(head.status) else { throw head.error(now: context.now) }
            let location = head.headers["location"].flatMap { URL(written: $0, relativeTo: request.url) }
            guard let target = location?.absoluteURL, target.isHTTP else {
                throw ImageError(.badRedirect, "the server redirected to something other than an http or https URL")
            }
            if target.origin != request.url.origin {
                for (name, _) in request.headers where !Resource.harmlessHeaders.contains(name) {
                    request.headers[name] = nil
                }
            }
            route.follow(exchange, to: target)
            request.url = target
        }
        throw ImageError(.badRedirect, "the server redirected more than \(limits.redirects) times")
    }

    /// Waits for a turn and for any pause to end, then makes one request.
    private func send(
        _ request: HTTPRequest, for resource: Resource, job: Job, onProgress: @escaping @Sendable (Download) -> Void
    ) async throws -> Exchange {
        let hosts = context.hosts
        let url = request.url
        let outagesSeen = hosts.outageCount
        while true {
            if let wait = try wait(for: url) { try await context.configuration.clock.sleep(for: wait) }
            let exchange: Exchange? = try await context.downloads.run(job, lane: hosts.lane(for: url)) {
                guard !context.isOffline.withLock({ $0 }) else { throw ImageError.offline }
                // Those who queued behind a failed connection share its fate, rather than each waiting to time out.
                if let outage = hosts.outage(at: url, since: outagesSeen) { throw outage.error }
                guard try wait(for: url) == nil else { return nil }
                return try await perform(request, for: resource, onProgress: onProgress)
            }
            if let exchange { return exchange }
        }
    }

    /// How long the server is to be left alone. Throws if it asked for a pause that is too long to sit out.
    private func wait(for url: URL) throws -> Duration? {
        guard let (left, status) = context.hosts.pause(for: url) else { return context.hosts.allowanceWait(for: url) }
        guard left > context.configuration.retry.maximumDelay else { return left }
        var error = ImageError(
            .httpStatus, "the server asked for no more requests for \(left.inWords)", statusCode: status)
        error.retryAfter = left
        throw error
    }

    private func perform(
        _ request: HTTPRequest, for resource: Resource, onProgress: @escaping @Sendable (Download) -> Void
    ) async throws -> Exchange {
        let download = Download(context: context, of: resource, onProgress: onProgress)
        let requested = context.now
        let start: ContinuousClock.Instant = .now
        context.monitor.count { $0.requests += 1 }
        let endActivity = context.configuration.profiler?.beginDownload()
        defer {
            context.monitor.count { $0.downloadTime += .now - start }
            endActivity?()
        }
        do {
            try await context.configuration.transport.load(request, into: download)
        } catch {
            let failure = ImageError(error, as: .transport)
            // The status of a redirect or an error stands even if its body does not arrive.
            if failure.kind == .cancelled || download.head?.isSuccess != false {
                note(failure, of: request, answer: download.head)
                throw failure
            }
        }
        context.hosts.noteContact(with: request.url, answer: download.head)
        guard let head = download.head else { throw ImageError(.transport, "the transport gave no response") }
        if head.isSuccess, let expected = download.progress.expected, download.count < expected.bytes {
            throw ImageError(.interrupted, "the download ended after \(ByteCount(download.count)) of \(expected)")
        }
        download.holdBackOtherDownloads()
        return Exchange(
            head: head, body: download, requestHeaders: context.headers(for: resource), requested: requested,
            received: context.now)
    }

    private func note(_ failure: ImageError, of request: HTTPRequest, answer head: HTTPResponseHead?) {
        if failure.kind == .unreachable {
            context.hosts.noteOutage(failure, at: request.url)
        } else if failure.kind != .cancelled || head != nil {
            context.hosts.noteContact(with: request.url, answer: head)
        }
    }

    /// A line break in a header would let it add others.
    private static func validate(_ headers: HTTPHeaders) throws {
        for (name, value) in headers {
            let isNameValid =
                !name.isEmpty && name.utf8.allSatisfy { (33...126).contains($0) && $0 != UInt8(ascii: ":") }
            let isValueValid = value.utf8.allSatisfy { !$0.isASCIIControl || $0 == UInt8(ascii: "\t") }
            guard isNameValid, isValueValid else {
                throw ImageError(.invalidRequest, "the header \"\(name)\" holds a character that HTTP forbids")
            }
        }
    }
}
