import BritMapModel
import BritMapPosters
import BritMapTerminal
import FoundationEssentials
import ImageLoader

/// Names what a slot shows. Every frame makes these afresh, so they are cheap, unlike the requests they stand for.
package struct PictureKey: Hashable, Sendable {
    package enum Subject: Hashable, Sendable {
        case photo(Photo)
        case standIn(StandIn, badge: Badge?)
    }

    package var subject: Subject
    package var framing: Framing
    /// Credentials to send, which make it another user's picture.
    package var authorisation: String?

    package init(subject: Subject, framing: Framing) {
        self.subject = subject
        self.framing = framing
    }

    package func request(quality: ImageRequest.Quality) -> ImageRequest {
        var request: ImageRequest
        switch subject {
        case .photo(let photo):
            request = ImageRequest(photo: photo, size: framing.size, contentMode: framing.mode)
            if framing.isFullDetail { request.source = ImageSource(photo, coveringWidth: .max) }
            request.region = framing.region
            request.quality = quality
            if let authorisation { request.headers["Authorization"] = authorisation }
            request.orientation = framing.orientation
        case .standIn(let standIn, let badge):
            request = standIn.request(framing)
            request.processors += badge.map { [$0.processor(isInRound: framing.isRound)] } ?? []
        }
        if framing.turns != 0 { request.processors.append(.turned(quarters: framing.turns)) }
        if framing.isRound { request.processors.append(.circle) }
        return request
    }
}

/// How a picture is cut to its slot.
package struct Framing: Hashable, Sendable {
    package var size: PixelSize
    package var mode: ContentMode = .fill
    var isRound: Bool = false
    /// Whether to take the largest copy there is, to zoom into.
    var isFullDetail: Bool = false
    /// The part to show, in the pixels of that copy.
    var region: PixelRect?
    /// The orientation that a photo's sidecar gives it.
    var orientation: Int?
    /// Quarter turns to the right, given to the picture once it has been cut.
    var turns: Int = 0

    package init(
        size: PixelSize, mode: ContentMode = .fill, isRound: Bool = false, isFullDetail: Bool = false,
        region: PixelRect? = nil
    ) {
        self.size = size
        self.mode = mode
        self.isRound = isRound
        self.isFullDetail = isFullDetail
        self.region = region
    }
}

/// A bitmap, and the bytes that draw it.
package struct Picture: Sendable {
    package let bitmap: Bitmap
    /// What the pipeline gave: the same bitmap, unless the lab has it decode at full size.
    let decoded: Bitmap
    let encoded: EncodedPicture

    /// Slow: for workers only.
    package init(_ bitmap: Bitmap, scaledFrom decoded: Bitmap? = nil, settings: GraphicsSettings) {
        self.bitmap = bitmap
        self.decoded = decoded ?? bitmap
        encoded = EncodedPicture(bitmap, settings: settings)
    }
}

/// Compares objects by identity, and keeps them alive so that the comparison stays true.
package struct ByIdentity<Object: AnyObject & Sendable>: Equatable, Sendable {
    let object: Object

    package init(_ object: Object) { self.object = object }

    package static func == (left: ByIdentity, right: ByIdentity) -> Bool { left.object === right.object }
}
