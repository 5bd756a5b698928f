import FoundationEssentials
import PixelKernels
import SystemRuntime

/// Whether a server's caching of one URL is right.
package struct CachingCheck: Sendable {
    package let status: Int
    /// Zero if no copy may be kept.
    package let lifetimeSeconds: Int
    /// Whether the server answered 304.
    package fileprivate(set) var revalidates: Bool = false
    /// How long a copy lives and why, and what came of revalidating it.
    package var findings: [String]
    package var warnings: [String]
}

extension ImagePipeline {
    /// Downloads a URL and then revalidates it. No cache is read or written. Throws an `ImageError`.
    package func checkCaching(of url: URL) async throws -> CachingCheck {
        let resource = Resource(url)
        let downloader = Downloader(context)
        let job = Job(priority: .normal)
        /// The body is let go of on return, since one that is kept holds back other downloads.
        func fetch(revalidating copy: ResponseRecord?) async throws -> (status: Int, review: ResponseReview) {
            let exchange = try await downloader.download(
                resource, revalidating: copy, job: job, hasRemedy: { _ in false }, onProgress: { _ in })
            var record = ResponseRecord(version: try Checksum.of(exchange.body), length: exchange.body.count)
            record.update(from: exchange)
            if let copy { record.noteResending(of: copy) }
            return (exchange.head.status, context.review(record, url: url, body: exchange.body))
        }

        try resource.validate()
        let (status, review) = try await fetch(revalidating: nil)
        let record = review.record
        let life = record.isStorable ? review.freshness.life : "No copy is kept."
        var check = CachingCheck(
            status: status, lifetimeSeconds: record.isStorable ? Int(review.freshness.lifetime) : 0, findings: [life],
            warnings: review.warnings)
        if record.isStorable, !record.conditions.isEmpty {
            do {
                let second = try await fetch(revalidating: record)
                check.note(status: second.status, of: second.review, revalidating: record)
            } catch let error as ImageError {
                check.warnings.append("Asked whether it had changed, the server failed: \(error).")
            }
        }
        check.findings = check.findings.map(\.printable)
        check.warnings = check.warnings.map(\.printable)
        return check
    }
}

extension CachingCheck {
    fileprivate mutating func note(status: Int, of second: ResponseReview, revalidating first: ResponseRecord) {
        revalidates = status == 304
        guard !revalidates else {
            return findings.append("Asked whether it had changed, the server said no (304), and sent nothing more.")
        }
        let change = second.record.version == first.version ? "Last-Modified date" : "content"
        let size = ByteCount(second.record.length)
        warnings.append(
            second.onResending
                ?? "Its \(change) changed between two requests a moment apart, so all \(size) came again.")
    }
}
