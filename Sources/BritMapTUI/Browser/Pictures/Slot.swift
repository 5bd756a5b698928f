import ImageLoader
import SystemRuntime

/// One picture that the screen wants, and how far it has got.
@MainActor
package final class Slot {
    /// How much a picture is wanted.
    package enum Need: Comparable, Sendable {
        /// Only if it is in memory: it will have gone by before it could be loaded.
        case passing
        /// Not on screen yet.
        case ahead
        case visible
        /// The picture that the user is looking at.
        case main

        var priority: ImageRequest.Priority {
            switch self {
            case .main: .veryHigh
            case .visible: .high
            case .ahead, .passing: .low
            }
        }
    }

    package let key: PictureKey
    package let request: ImageRequest
    let memoryKey: MemoryKey
    /// Set together with `picture`.
    package var response: ImageResponse?
    package var picture: Picture?
    var preview: Picture?
    package var progress: ImageProgress?
    /// Stays set during a retry, so that the slot does not blink.
    package var error: ImageError?
    /// Its delay may also be for a picture that came, but is not the right one.
    var fetch: Fetch = Fetch()
    /// Whether the delay is because the host is down, so that it ends as soon as the host is back.
    var waitsForHost: Bool = false
    package var need: Need = .passing
    var lastFrame: Int = 0
    /// When the first attempt began; nil if there has been none.
    package var started: Instant?
    package var attempt: Attempt? { fetch.attempt }

    package init(key: PictureKey, quality: ImageRequest.Quality) {
        self.key = key
        request = key.request(quality: quality)
        memoryKey = request.memoryKey
    }

    package var host: String? { request.host }

    var isLocalFile: Bool { request.url?.isFileURL == true }

    /// Whether the picture that there was is known to be gone. After any other failure it is better than none.
    var hasLostPicture: Bool { error.map { $0.isWithdrawal || isLocalFile } ?? false }
}
