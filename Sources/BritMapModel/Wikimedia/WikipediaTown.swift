import SystemRuntime

/// The articles about places round a point, as they are kept.
package struct WikipediaTown: Codable, Hashable, Sendable {
    package struct Article: Codable, Hashable, Sendable {
        package let title: String
        let name: String
        let kind: String
        let summary: String?
        let latitude: Double
        let longitude: Double
    }

    /// How far from its middle a town's places are looked for, in metres.
    package static let usualRadius: Int = 3000

    package let name: String
    /// Its own article's, if it was found by name.
    package let title: String?
    package let radius: Int
    /// The best known first.
    package let articles: [Article]
    private let latitude: Double
    private let longitude: Double

    /// Keeps the pages that are about something to visit. With no `page` of its own, it is called after the nearest
    /// settlement.
    package init(_ page: WikipediaPage?, around centre: Coordinate, radius: Int, pages: [WikipediaPage]) {
        let settlement = pages.first { $0.type == "city" }
        name = (page ?? settlement)?.name ?? "\(centre.latitude.fixed(4)), \(centre.longitude.fixed(4))"
        title = page?.title
        self.radius = radius
        latitude = centre.latitude
        longitude = centre.longitude
        articles = pages.compactMap { found in
            guard found.title != page?.title, let position = found.position, let kind = found.kindOfPlace else {
                return nil
            }
            return Article(
                title: found.title, name: found.name, kind: kind, summary: found.description?.capitalisedFirst,
                latitude: position.latitude, longitude: position.longitude)
        }
    }

    package var centre: Coordinate { Coordinate(latitude: latitude, longitude: longitude) }

    /// `story` gives the opening paragraphs of an article, if they are known.
    package func places(story: (_ title: String) -> String?) -> [Place] {
        articles.compactMap { article in
            // A stored record may have been edited.
            let position = Coordinate(latitude: article.latitude, longitude: article.longitude)
            guard position.isOnEarth else { return nil }
            let id = "wikipedia:" + article.title.printable.replacing(" ", with: "_")
            var place = Place(id: id, name: article.name.printable, kind: article.kind.printable, coordinate: position)
            place.wikipedia = article.title.printable
            place.summary = article.summary?.printable
            place.visit = SightKind.named(article.kind)?.visit
            return place.telling(story(article.title))
        }
    }
}

extension Place {
    package static let wikipediaLicence: String = "https://creativecommons.org/licenses/by-sa/4.0/"

    package var articleLink: String? {
        wikipedia.map { title in
            let spaced = title.escaping { $0 == .space ? "_" : nil }
            return "https://en.wikipedia.org/wiki/" + spaced.percentEncoded(keeping: "-_.(),#")
        }
    }

    /// The paragraph that ends a story from Wikipedia. As a part of the story, it goes into every export.
    package var wikipediaCredit: String? {
        articleLink.map { "From Wikipedia, \($0) under CC BY-SA 4.0, \(Self.wikipediaLicence)" }
    }

    /// The place with its article's opening paragraphs as its story.
    package func telling(_ story: String?) -> Place {
        guard let story, let wikipediaCredit else { return self }
        var place = self
        place.description = story.printableLines + "\n\n" + wikipediaCredit
        return place
    }
}
