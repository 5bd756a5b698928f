import Foundation
import ImageLoader
import LoopbackHTTP
import SystemRuntime
import TestSupport

/// Commons, Wikipedia and their media hosts on one loopback port, as strict as the real ones are said to be.
final class StandInWikimedia: Sendable {
    struct File {
        var colour: Colour
        var size = PixelSize(width: 1500, height: 1000)
        /// These two are HTML.
        var artist =
            #"<a href="//example.org/User:Ann">Ann&nbsp;Lister</a><span style="display: none;">Ann Lister</span>"#
        var attribution: String?
        var licence = "CC BY-SA 4.0"
    }

    struct State {
        /// By name, without `File:`.
        var files: [String: File] = [:]
        /// Serves for every other name.
        var anyFile: File?
        /// From a file's old name to its new one.
        var renames: [String: String] = [:]
        /// From an article to its lead image.
        var leads: [String: String] = [:]
        /// Wikipedia's articles, the best known first.
        var articles: [Article] = []
        /// The most pages of a reply that have their positions, whatever is asked.
        var mostCoordinates = 500
        /// If set, API calls beyond this many in a minute are refused, unless the agent has a contact.
        var allowance: Int?
        fileprivate var calls: [ContinuousClock.Instant] = []
        /// While set, the API answers with this error, and status 200.
        var apiError: String?
        /// Whether pictures are refused, with 429 and a `Retry-After`, for a second from when the first is asked for.
        var throttles = false
        /// Sees each request first, and says whether it has dealt with it.
        var intercept: @Sendable (LoopbackRequest, LoopbackConnection) -> Bool = { _, _ in false }
        /// The rules that the client has broken.
        var offences: [String] = []
        fileprivate(set) var mostPicturesAtOnce = 0
        fileprivate var busy = [true: 0, false: 0]
        fileprivate(set) var refusals = 0
        fileprivate var endOfPause: ContinuousClock.Instant?
    }

    static let widths = [20, 40, 60, 120, 250, 330, 500, 960, 1280, 1920, 3840]

    let state: Locked<State>
    let url: String
    private let server: Locked<LoopbackServer>
    private let closedPort = Locked<ClosedPort?>(nil)

    init(_ configure: (inout State) -> Void = { _ in }) throws {
        let state = Locked(State())
        state.withLock(configure)
        let server = try LoopbackServer { Self.serve($0, $1, state) }
        (self.state, self.server, url) = (state, Locked(server), server.url())
    }

    /// Since it last started.
    var requests: [LoopbackRequest] { server.withLock { $0.requests } }
    var pictureRequests: [String] { requests.map(\.path).filter { $0.hasPrefix("/wikipedia/") } }
    var offences: [String] { state.withLock { $0.offences } }

    /// Keeps requests for pictures waiting, after the first `allowed`, until the test leaves the group.
    func holdPictures(after allowed: Int = 0) -> DispatchGroup {
        let (gate, count) = (DispatchGroup(), Locked(0))
        gate.enter()
        state.withLock {
            $0.intercept = { request, _ in
                guard request.path.hasPrefix("/wikipedia/") else { return false }
                count.withLock { $0 += 1 }
                if count.withLock({ $0 > allowed }) { gate.wait() }
                return false
            }
        }
        return gate
    }

    /// Refuses connections until `restart()`.
    func stop() throws {
        let port = try ClosedPort(stopping: server.withLock { $0 })
        closedPort.withLock { $0 = port }
    }

    /// Comes back on the same port.
    func restart() throws {
        try eventually("the port") {
            server.withLock { [state] server in
                (try? LoopbackServer(port: server.port) { Self.serve($0, $1, state) }).map { server = $0 } != nil
            }
        }
    }

    private static func serve(_ request: LoopbackRequest, _ connection: LoopbackConnection, _ state: Locked<State>) {
        guard !state.withLock({ $0.intercept })(request, connection) else { return }
        let isAPI = request.path == "/w/api.php"
        state.withLock { state in
            state.busy[isAPI]! += 1
            state.mostPicturesAtOnce = max(state.mostPicturesAtOnce, state.busy[false]!)
        }
        // Long enough for requests that overlap to be seen to.
        usleep(5000)
        let (status, headers, body) = state.withLock { state in
            // A request that the client has cancelled still counts here, so only the API's limit is exact.
            if state.busy[true]! > 1 { state.offences.append("two API calls at once") }
            state.busy[isAPI]! -= 1
            let agent = request.header("User-Agent") ?? ""
            guard agent.wholeMatch(of: /britmap\/\S+ \(.+\) libcurl\/\S+/) != nil else {
                state.offences.append("the agent \(agent)")
                return (403, [:], { [] }) as Reply
            }
            return isAPI ? state.answer(request) : state.picture(request)
        }
        connection.respond(status: status, headers: headers, body: body())
    }
}

private typealias Reply = (status: Int, headers: [String: String], body: () -> [UInt8])

extension StandInWikimedia.State {
    fileprivate mutating func answer(_ request: LoopbackRequest) -> Reply {
        calls = calls.filter { .now - $0 < .seconds(60) } + [.now]
        if let allowance, calls.count > allowance, request.header("User-Agent")?.contains(/@|https?:/) == false {
            offences.append("\(calls.count) calls in a minute")
            return (429, ["Retry-After": "60"], { [] })
        }
        let titles = (request.query["titles"] ?? "").split(separator: "|").map(String.init)
        if titles.count > 50 { offences.append("\(titles.count) titles in one call") }
        var (normalised, redirects, pages): ([[String: String]], [[String: String]], [[String: Any]]) = ([], [], [])
        for asked in titles {
            var title = asked.replacing("_", with: " ")
            if title != asked { normalised.append(["from": asked, "to": title]) }
            if let name = renames[String(title.dropFirst(5))] {
                redirects.append(["from": title, "to": "File:" + name])
                title = "File:" + name
            }
            var page: [String: Any] = ["title": title]
            if request.query["prop"] == "pageimages" {
                page["pageimage"] = leads[title]?.replacing(" ", with: "_")
            } else if let info = info(String(title.dropFirst(5)), for: request) {
                page["imageinfo"] = [info]
            } else {
                page["missing"] = true
            }
            pages.insert(page, at: 0)
        }
        let isAboutArticles = !["pageimages", "imageinfo"].contains(request.query["prop"])
        let json: [String: Any] =
            apiError.map { ["error": ["code": "internal_api_error", "info": $0]] }
            ?? (isAboutArticles ? encyclopedia(request.query) : nil)
            ?? ["batchcomplete": true, "query": ["normalized": normalised, "redirects": redirects, "pages": pages]]
        let body = Array(try! JSONSerialization.data(withJSONObject: json))
        return (
            200, ["Content-Type": "application/json", "Cache-Control": "private, must-revalidate, max-age=0"], { body }
        )
    }

    private func info(_ name: String, for request: LoopbackRequest) -> [String: Any]? {
        guard let file = files[name] ?? anyFile else { return nil }
        let host = request.header("Host") ?? ""
        let width = request.query["iiurlwidth"].flatMap { Int($0) } ?? .max
        let plain = CharacterSet(charactersIn: "a"..."z").union(.init(charactersIn: "A"..."Z")).union(
            .init(charactersIn: "0123456789._-"))
        let escaped = name.replacing(" ", with: "_").addingPercentEncoding(withAllowedCharacters: plain)!
        let original = "http://\(host)/wikipedia/commons/a/ab/\(escaped)"
        let thumbnail =
            "http://\(host)/wikipedia/commons/thumb/a/ab/\(escaped)/\(width)px-\(escaped)?utm_source=commons"
        let credits = ["Artist": file.artist, "Attribution": file.attribution, "LicenseShortName": file.licence]
        return [
            "url": original, "width": file.size.width, "height": file.size.height, "mime": "image/jpeg",
            "thumburl": file.size.width > width ? thumbnail : original, "thumbwidth": width,
            "descriptionurl": "http://\(host)/wiki/File:\(escaped)",
            "extmetadata": credits.compactMapValues { $0.map { ["value": $0] } },
        ]
    }

    fileprivate mutating func picture(_ request: LoopbackRequest) -> Reply {
        if throttles, endOfPause == nil { endOfPause = .now + .milliseconds(950) }
        if let endOfPause, .now < endOfPause {
            refusals += 1
            // Pictures are fetched two at a time, so a second request may already have been on its way.
            if refusals > 2 { offences.append("a request during Retry-After") }
            return (429, ["Retry-After": "1"], { [] })
        }
        let parts = request.path.split(separator: "/")
        let isThumbnail = parts.dropFirst(2).first == "thumb"
        let name = String(parts.dropLast(isThumbnail ? 1 : 0).last ?? "").replacing("_", with: " ")
        guard let file = files[name] ?? anyFile else { return (404, [:], { [] }) }
        let width = isThumbnail ? Int(parts.last!.prefix(while: \.isNumber)) ?? 0 : file.size.width
        guard !isThumbnail || (StandInWikimedia.widths.contains(width) && width < file.size.width) else {
            offences.append("a width of \(width)")
            return (400, [:], { [] })
        }
        let size = PixelSize(width: width, height: max(1, width * file.size.height / file.size.width))
        let headers = ["Content-Type": "image/jpeg", "Last-Modified": "Wed, 01 Jan 2020 00:00:00 GMT"]
        return (200, headers, { Swatch.jpeg(file.colour, size: size) })
    }
}
