import FoundationEssentials
import SystemRuntime

/// The URLs of calls to Wikimedia's API.
package struct WikimediaAPI: Sendable, Hashable {
    /// The most titles that one call may name.
    package static let batchSize: Int = 50
    /// The most articles whose opening paragraphs one reply gives.
    package static let storiesAtOnce: Int = 20
    /// Servers refuse a request line past about 8 KB, which fifty long or non-Latin titles would pass.
    static let titlesByteLimit: Int = 7_000

    private static let wikipedia: String = "en.wikipedia.org"
    /// Without `colimit`, only ten pages of a reply have their positions.
    private static let aboutPlaces: String = "prop=coordinates%7Cdescription%7Cpageprops&colimit=max&coprop=type%7Cdim"

    private let base: URL?

    /// `base` replaces the scheme, host and port of every call, for a mirror or a test server.
    package init(base: URL? = nil) { self.base = base }

    /// Asks Commons for the size, credit and URLs of files, named without `File:`.
    ///
    /// It asks for the narrowest thumbnail, from whose URL the others follow. For a file narrower than the one asked
    /// for, the API names only the original, and that does not tell which host has the thumbnails.
    package func imageInfoURL(files: [String]) -> URL {
        url(
            host: "commons.wikimedia.org",
            query: "prop=imageinfo&iiprop=url%7Csize%7Cmime%7Cextmetadata"
                + "&iiextmetadatafilter=Artist%7CAttribution%7CLicenseShortName"
                + "&iiurlwidth=\(CommonsFile.thumbnailWidths[0])",
            titles: files.map { "File:" + $0 })
    }

    /// Asks English Wikipedia for the lead images of articles. This call names free images only.
    package func leadImageURL(articles: [String]) -> URL {
        url(host: Self.wikipedia, query: "prop=pageimages&piprop=name", titles: articles)
    }

    /// Asks for the articles round a point, best known first. Pictures and stories are left for later calls, since
    /// they come only a few to a reply.
    package func placesURL(around centre: Coordinate, radius: Int) -> URL {
        let point = "\(centre.latitude.fixed(5))%7C\(centre.longitude.fixed(5))"
        let search = "ggscoord=\(point)&ggsradius=\(radius.clamped(10, 10_000))&ggslimit=500&ggssort=relevance"
        return url(host: Self.wikipedia, query: "generator=geosearch&\(search)&\(Self.aboutPlaces)")
    }

    /// Asks what the article with some title is about, and where.
    package func articleURL(title: String) -> URL {
        url(host: Self.wikipedia, query: Self.aboutPlaces, titles: [title])
    }

    /// Asks the same of the articles that a search finds.
    package func searchURL(for words: String) -> URL {
        let search = "generator=search&gsrsearch=\(Self.encoded(words))&gsrlimit=50"
        return url(host: Self.wikipedia, query: "\(search)&\(Self.aboutPlaces)")
    }

    /// Asks for the opening paragraphs of up to `storiesAtOnce` articles.
    package func storiesURL(articles: [String]) -> URL {
        url(host: Self.wikipedia, query: "prop=extracts&exintro=1&explaintext=1&exlimit=max", titles: articles)
    }

    /// The same call, for the rest of its answer.
    package static func url(_ url: URL, continuing keys: [String: String]) -> URL {
        let query = keys.sorted(by: <).map { "&\(encoded($0.key))=\(encoded($0.value))" }.joined()
        return URL(string: url.absoluteString + query) ?? url
    }

    /// Splits file names or article titles into calls, each within `batchSize` and short enough for one URL.
    package static func batches(of names: [String]) -> [[String]] {
        var batches: [[String]] = []
        var length = 0
        var seen: Set<String> = []
        for name in names where isTitle(name) && seen.insert(name).inserted {
            let cost = encoded("File:" + name + "|").utf8.count
            if batches.isEmpty || batches[batches.count - 1].count == batchSize || length + cost > titlesByteLimit {
                batches.append([])
                length = 0
            }
            batches[batches.count - 1].append(name)
            length += cost
        }
        return batches
    }

    /// No page has these characters in its title. Sent anyway, `|` and `#` would ask for some other page:
    /// the lead image of `York#Walls` is not a picture of the walls.
    package static func isTitle(_ title: String) -> Bool {
        (1...260).contains(title.utf8.count) && !title.utf8.contains { $0 < .space || "|#<>[]{}".utf8.contains($0) }
    }

    private func url(host: String, query: String, titles: [String]? = nil) -> URL {
        var components = base.flatMap { URLComponents(url: $0, resolvingAgainstBaseURL: true) } ?? URLComponents()
        if base == nil {
            components.scheme = "https"
            components.host = host
        }
        components.path = "/w/api.php"
        components.fragment = nil
        let named = titles.map { "&titles=" + Self.encoded($0.filter(Self.isTitle).joined(separator: "|")) } ?? ""
        components.percentEncodedQuery = "action=query&format=json&formatversion=2&redirects=1&\(query)\(named)"
        // Components fail to make a URL only when the path is relative or begins with two slashes.
        return components.url!
    }

    /// URLComponents would leave `+` as it is, and the server would read a space.
    private static func encoded(_ text: String) -> String { text.percentEncoded(keeping: "-._~:,()") }
}
