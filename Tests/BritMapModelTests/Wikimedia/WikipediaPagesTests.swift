import FoundationEssentials
import TestSupport
import Testing

@testable import BritMapModel

@Suite struct WikipediaPagesTests {
    func page(_ title: String, _ description: String?, type: String = "landmark") throws -> WikipediaPage {
        let described = description.map { #","description":"\#($0)""# } ?? ""
        let page = #"{"title":"\#(title)","coordinates":[{"lat":51,"lon":-2,"type":"\#(type)"}]\#(described)}"#
        var pages = WikipediaPages()
        try pages.add(reply: Array(#"{"batchcomplete":true,"query":{"pages":[\#(page)]}}"#.utf8))
        return try #require(pages.all.first)
    }

    @Test(
        arguments: [
            ("Bath Abbey", "Parish church in Abbey ward, Bath", "abbey"),
            ("Bath Spa", "Railway station in Bath", "station"),
            ("Holburne Museum", "Grade I listed building in Bath", "museum"),
            ("The Bell", "Public house in Bath", "pub"),
            ("Old School", "Former school building", "building"), ("City Museum", nil, "museum"),
            ("Royal Crescent", "Georgian crescent in Bath", "street"), ("Sham Thing", "Folly in Somerset", "place"),
            ("Kingsmead", "Electoral ward in Bath", nil), ("Kingsmead (ward)", nil, nil),
            ("Battle of Lansdowne", nil, nil),
            ("Bath Blitz", "1942 air raids on Bath", nil), ("Future plc", "British publishing company", nil),
            ("Bath FM", "Radio station in Bath", nil), ("Natural Theatre", "Street theatre company", nil),
            ("Bath City F.C.", "Association football club in England", nil),
            ("Bath (constituency)", "UK Parliament constituency since 1295", nil),
        ] as [(String, String?, String?)])
    func onlyWhatCanBeVisitedHasAKind(title: String, description: String?, kind: String?) throws {
        #expect(try page(title, description).kindOfPlace == kind)
    }

    @Test func aTownIsKeptAndReadBackWithItsStoriesCredited() throws {
        let pages = [try page("Theatre Royal, Bath", "theatre in Bath"), try page("Fair", "Market", type: "event")]
        let centre = Coordinate(latitude: 51, longitude: -2)
        let town = WikipediaTown(try page("Bath, Somerset", nil), around: centre, radius: 3000, pages: pages)
        var records = WikimediaRecords()
        records.record(town, as: "bath somerset", at: 1000)
        records.record(story: "It opened in 1805.", of: "Theatre Royal, Bath", at: 1000)
        let read = try WikimediaRecords(json: records.json)
        let places = try #require(read.town(named: "Bath")).places(story: read.story)
        #expect(places.map(\.name) == ["Theatre Royal"])
        #expect(places[0].description?.hasPrefix("It opened in 1805.\n\nFrom Wikipedia") == true)
        #expect(places[0].description?.contains("https://en.wikipedia.org/wiki/Theatre_Royal,_Bath") == true)
        #expect(read.currentTown(keptAs: "bath somerset", at: 1000 + 8 * 86_400) == nil)
        #expect(read.town(holding: Coordinate(latitude: 51.1, longitude: -2)) == nil)
    }
}

/// Replies that Wikipedia really gave.
@Suite(.enabled(if: Samples.areAvailable)) struct WikipediaSamplesTests {
    func pages(_ name: String) throws -> WikipediaPages {
        var pages = WikipediaPages()
        try pages.add(reply: Array(Data(contentsOf: Samples.url("wikimedia/\(name).json"))))
        return pages
    }

    func places(_ name: String) throws -> [Place] {
        let centre = Coordinate(latitude: 37.25, longitude: -122.4)
        return WikipediaTown(nil, around: centre, radius: 10_000, pages: try pages(name).all).places { _ in nil }
    }

    @Test func nearbyPagesBecomePlacesIfTheyHavePositions() throws {
        let found = try places("nearby-2017")
        #expect(
            found.filter { $0.kind == "beach" }.map(\.name) == ["Bean Hollow State Beach", "Pescadero State Beach"])
        #expect(found[0].summary == "State beach in California")
        #expect(found[0].coordinate == Coordinate(latitude: 37.22583333, longitude: -122.40888889))
        #expect(try places("nearby-empty-2017").isEmpty)
        #expect(try places("nearby-missing-coords-2017").isEmpty)
    }

    @Test func aListOfMeaningsIsToldFromAnArticle() throws {
        #expect(try pages("disambiguation").all.map(\.isDisambiguation) == [true])
        let article = try #require(try pages("extract-and-pageprops").page(askedAs: "Douglas Adams"))
        #expect(!article.isDisambiguation)
        #expect(article.extract?.hasPrefix("Douglas Noel Adams (11 March 1952") == true)
        #expect(article.extract?.contains("\n\nAdams was author of The Hitchhiker") == true)
    }

    @Test func aSearchIsPutInOrderAndNotFollowedPastItsBatch() throws {
        let search = try pages("prefix-search")
        let ranks = search.all.compactMap(\.index)
        #expect(ranks.count > 10 && ranks == ranks.sorted())
        #expect(search.continuation == nil)
        #expect(search.page(askedAs: "Abama")?.title == "Narthecium")
    }

    @Test(arguments: ["errors-list", "error-unknown-action-2019"]) func anErrorIsQuoted(name: String) {
        let error = #expect(throws: WikimediaError.self) { try pages(name) }
        #expect(error?.description.contains("Unrecognized value") == true)
    }
}
