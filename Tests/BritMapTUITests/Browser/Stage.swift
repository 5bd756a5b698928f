import BritMapModel
import FoundationEssentials
import ImageLoader
import SystemRuntime
import TestSupport
import Testing

@testable import BritMapBrowser
@testable import BritMapTerminal

/// Places' pictures, with a clock that moves only when told to and servers that answer as the test says.
@MainActor
final class Stage {
    /// A transport that opens no connection.
    struct Servers: DataLoading {
        typealias Answer = @Sendable (URL) throws -> (status: Int, body: [UInt8])

        static let picture = PhotoFixture.quarters(PixelSize(width: 8, height: 8)).png()

        let answer = Locked<Answer>({ _ in (200, picture) })
        let asked = Locked<[URL]>([])

        func load(_ request: HTTPRequest, into receiver: any HTTPReceiving) throws {
            asked.withLock { $0.append(request.url) }
            let (status, body) = try answer.withLock { $0 }(request.url)
            let headers: HTTPHeaders = status == 200 ? ["Cache-Control": "max-age=9999"] : [:]
            try receiver.receive(HTTPResponseHead(url: request.url, status: status, headers: headers))
            try body.withUnsafeBytes(receiver.receive)
        }
    }

    let servers = Servers()
    let services: Services
    let pictures: PlacePictures
    /// When the last frame asked for another.
    private(set) var nextFrame: Duration?
    private let time = Locked(Instant.now)
    let screen: Screen

    init() throws {
        var configuration = ImagePipeline.Configuration()
        configuration.transport = servers
        configuration.retry = .never
        ServiceRules(version: "1", mirror: nil, contact: nil).apply(to: &configuration)
        services = Services(configuration: configuration, folders: .none)
        let clock = FrameClock { [time] in time.withLock { $0 } }
        screen = try Screen.headless(GraphicsChoices(), clock: clock)
        pictures = PlacePictures(services: services, mailbox: screen.mailbox, clock: clock)
    }

    var paths: [String] { servers.asked.withLock { $0 }.map(\.lastPathComponent) }

    func answer(_ answer: @escaping Servers.Answer) { servers.answer.withLock { $0 = answer } }

    func advance(_ seconds: Double) { time.withLock { $0 += .seconds(seconds) } }

    /// Draws frames that show `places` until no work is under way, and says in a word what each then shows.
    @discardableResult
    func show(_ places: [Place]) throws -> [String] {
        while true {
            var frame = screen.surface.blankFrame
            pictures.beginFrame(settings: screen.surface.graphics)
            let framing = Framing(size: PixelSize(width: 18, height: 18))
            let shown = places.map { pictures.picture(of: $0, framing, need: .visible) }
            pictures.endFrame(&frame, places: places)
            nextFrame = frame.redrawTime.map { $0 - time.withLock { $0 } }
            guard pictures.feed.isAsking || pictures.store.slots.values.contains(where: { $0.attempt != nil }) else {
                return shown.map(Self.word)
            }
            try #require(Descriptors.wait(for: [screen.mailbox.descriptor], limit: .seconds(60))[0])
            screen.mailbox.deliver()
        }
    }

    private static func word(for shown: PlacePictureState) -> String {
        switch shown.status {
        case .photo(_, let response): response.url?.lastPathComponent ?? ""
        case .failed(let reason): reason
        case .loading: "loading"
        case .cutOff: "cut off"
        case .drawing: "drawing"
        }
    }
}

extension Place {
    /// A place with pictures of these names, on the web if they are in lower case and on Commons if not.
    static func showing(_ names: String..., article: String? = nil) -> Place {
        var place = Place(id: names.joined(), name: "Hall")
        place.wikipedia = article
        place.images = names.map {
            Image(source: $0 == $0.lowercased() ? .url(URL(string: "https://example.org/\($0)")!) : .commons($0))
        }
        return place
    }
}
