import BritMapModel
import FoundationEssentials
import ImageLoader
import SystemRuntime

/// Finds towns, their places and their stories on Wikipedia, in as few calls as it can, and remembers them on disk.
package final class Encyclopedia: Sendable {
    /// A question is continued at most this often, so that a faulty server cannot use up the allowance.
    private static let mostReplies: Int = 4
    private static let mostChoices: Int = 12

    private let catalogue: Catalogue
    private let api: WikimediaAPI
    private let isOffline: Bool
    /// Apart from the photographs' records, which every start has to read.
    private let store: RecordsStore

    init(catalogue: Catalogue, api: WikimediaAPI, folders: Folders, isOffline: Bool) {
        self.catalogue = catalogue
        self.api = api
        self.isOffline = isOffline
        store = RecordsStore(cache: folders.cachedTowns, packsFolder: folders.packTownsFolder)
    }

    // MARK: Towns

    /// Takes two calls, or three if the name is not just that of an article.
    package func town(named name: String) async throws -> WikipediaTown {
        let key = WikimediaRecords.key(ofTown: name)
        return try await town(keptAs: key, called: name.quoted) { records in
            records.town(named: name)
        } ask: {
            let page = try await article(aboutTown: name)
            return try await search(around: page.position, radius: WikipediaTown.usualRadius, of: page.article)
        }
    }

    package func town(around centre: Coordinate, radius: Int = WikipediaTown.usualRadius) async throws -> WikipediaTown
    {
        let key = "\(centre.latitude.fixed(4)),\(centre.longitude.fixed(4)),\(radius)"
        return try await town(keptAs: key, called: "the places here") { records in
            records.town(holding: centre)
        } ask: {
            try await search(around: centre, radius: radius, of: nil)
        }
    }

    /// With the stories that are known already.
    package func places(of town: WikipediaTown) -> [Place] {
        let records = store.records
        return town.places(story: records.story)
    }

    /// What was kept serves while it is current, and after that whenever Wikipedia cannot be asked.
    private func town(
        keptAs key: String, called name: String, orElse kept: (WikimediaRecords) -> WikipediaTown?,
        ask: () async throws -> WikipediaTown
    ) async throws -> WikipediaTown {
        let records = store.records
        if let town = records.currentTown(keptAs: key, at: Catalogue.now) { return town }
        do {
            guard !isOffline else { throw ImageError(.offline, "offline") }
            let town = try await ask()
            var news = WikimediaRecords()
            news.record(town, as: key, at: Catalogue.now)
            store.add(news)
            return town
        } catch let error as ImageError {
            if let town = kept(records) { return town }
            guard error.isUnreachable || isOffline else {
                throw Failure("cannot ask Wikipedia about \(name): \(error)")
            }
            let cause = isOffline ? "while offline" : "with no network (\(error))"
            throw Failure("cannot look up \(name) \(cause); britmap download --town keeps a town for such times")
        }
    }

    private func search(around centre: Coordinate, radius: Int, of page: WikipediaPage?) async throws -> WikipediaTown {
        let pages = try await pages(at: api.placesURL(around: centre, radius: radius))
        return WikipediaTown(page, around: centre, radius: radius, pages: pages.all)
    }

    /// It never picks one of several.
    private func article(aboutTown name: String) async throws -> (article: WikipediaPage, position: Coordinate) {
        guard WikimediaAPI.isTitle(name) else { throw Failure.usage("--town \(name.quoted) is no name of a town") }
        let named = try await pages(at: api.articleURL(title: name)).all.first
        if let named, let position = named.position, !named.isDisambiguation { return (named, position) }

        let found = try await pages(at: api.searchURL(for: name)).all.filter {
            $0.position != nil && !$0.isDisambiguation
        }
        let key = WikimediaRecords.key(ofTown: name)
        let namesakes = found.filter { [$0.name, $0.title].map(WikimediaRecords.key).contains(key) }
        if namesakes.count == 1, let position = namesakes[0].position { return (namesakes[0], position) }
        let choices = (namesakes.isEmpty ? found : namesakes).prefix(Self.mostChoices).map { page in
            "--town \(page.title.quoted)" + (page.description.map { "  " + $0 } ?? "")
        }
        let heading: String
        if !namesakes.isEmpty || named?.isDisambiguation == true {
            heading = "\(name.quoted) could be several places; " + (choices.isEmpty ? "add its county" : "choose one:")
        } else {
            heading = "Wikipedia has no town called \(name.quoted); " + (choices.isEmpty ? "try LAT,LON" : "it has:")
        }
        throw Failure.usage(([heading] + choices).joined(separator: "\n"))
    }

    // MARK: Stories

    /// Those of some titles whose stories have not been asked for lately.
    package func untold(among titles: [String]) -> [String] {
        let records = store.records
        return titles.filter { !records.hasCurrentStory(of: $0, at: Catalogue.now) }
    }

    /// Asks for the stories of as many of the first titles as one call takes. Returns those titles.
    @discardableResult
    package func askForStories(of titles: [String]) async throws(ImageError) -> [String] {
        let asked = Array(titles.prefix(WikimediaAPI.storiesAtOnce))
        guard let batch = WikimediaAPI.batches(of: asked).first else { return asked }
        let pages = try await pages(at: api.storiesURL(articles: batch))
        var news = WikimediaRecords()
        for title in batch { news.record(story: pages.page(askedAs: title)?.extract, of: title, at: Catalogue.now) }
        store.add(news)
        return batch
    }

    /// The places, with whatever stories are known for them by now.
    package func telling(_ places: [Place]) -> [Place] {
        let records = store.records
        return places.map { $0.telling($0.wikipedia.flatMap(records.story)) }
    }

    /// Writes a town and its stories beside an offline pack, where clearing the cache does not reach.
    package func keep(_ town: WikipediaTown, in file: RecordsFile) throws { try file.add(store.records.keeping(town)) }

    private func pages(at url: URL) async throws(ImageError) -> WikipediaPages {
        var pages = WikipediaPages()
        for _ in 0..<Self.mostReplies {
            guard let continuation = pages.continuation else { break }
            let next = WikimediaAPI.url(url, continuing: continuation)
            _ = try await catalogue.reply(to: next, policy: .followProtocol) { try pages.add(reply: $0) }
        }
        return pages
    }
}
