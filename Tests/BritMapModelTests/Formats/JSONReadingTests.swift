import FoundationEssentials
import TestSupport
import Testing

@testable import BritMapModel

@Suite struct JSONReadingTests {
    @Test func everyKeyOfThePlacesFormatIsReadAndOthersAreIgnored() throws {
        let result = try Reading.read(
            #"""
            { "version": 1, "title": "York", "colour": 3, "places": [
              { "id": "m", "name": "Minster \ud83c\udff0", "kind": "building", "tags": ["church", "a, b"],
                "latitude": 53.9623, "longitude": -1.0819, "address": "Deangate", "period": 1220,
                "summary": "One\nline.", "description": "Two\r\nlines \\", "title": "Other", "rating": {"stars": 5},
                "events": [{ "when": "1984", "text": "Fire." }], "wikipedia": "York Minster", "drawing": "cathedral",
                "images": [{ "commons": "File:M&S.JPG" }, { "url": "photos/nave.jpg", "credit": "Me" }] } ] }
            """#)
        var place = Place(id: "m", name: "Minster 🏰", kind: "building", coordinate: Reading.minster)
        (place.tags, place.address, place.period) = (["church", "a, b"], "Deangate", "1220")
        (place.summary, place.description) = ("One line.", "Two\nlines \\")
        (place.events, place.wikipedia, place.drawing) = (
            [.init(when: "1984", text: "Fire.")], "York Minster", "cathedral"
        )
        place.images = [
            .init(source: .commons("M&S.JPG")),
            .init(source: .url(URL(string: "file:///trips/york/photos/nave.jpg")!), credit: "Me"),
        ]
        #expect(result.collection == PlaceCollection(title: "York", places: [place]))
        #expect(result.warnings == [])
    }

    @Test func faultsInAPlaceNameTheirLines() throws {
        let result = try Reading.read(
            """
            {"version": 1, "places": [
              {"name": "A", "latitude": 1,
               "longitude": 200},
              7,
              {"summary": "No name"},
              {"name": "B", "name": "C"},
              {"name": "D", "coordinates": [1, 2]}]}
            """)
        #expect(result.places.map(\.name) == ["A", "No name", "B", "D"])
        #expect(result.warnings.map(\.line) == [3, 4, 5, 6, 7])
        #expect(result.messages[0] == #"f:3: longitude "200" is outside -180…180"#)
    }

    @Test(arguments: [
        (
            "{\"places\": [],\n\"version\": 2}",
            "f:2: this is version 2 of the places format; this BritMap reads version 1"
        ),
        ("{\"places\": [\n{\"name\": \"A\"}\n{}]}", #"f:3: the JSON needs a comma or ] where it has "{}]}""#),
        ("{\"places\": [\n{\"name\": \"A}\n]}", "f:2: the JSON has text with no closing quotation mark on its line"),
        ("{\"places\": [\n{\"name\":", "f:2: the JSON ends too soon; was the file cut short?"),
        ("{\"places\":\n{}}", "f:2: the places must be a list in [ ]"),
    ])
    func aBrokenFileIsRefusedWithItsLine(text: String, message: String) {
        #expect(Reading.refusal(text) == message)
    }

    @Test func yorkReadsWithoutWarnings() throws {
        let result = try PlacesReader.read(contentsOf: packageRoot.appending(path: "Data/york-places.json"))
        #expect(result.warnings == [])
        #expect(result.places.contains { $0.name == "York Minster" })
    }

    @Test func numbersAreReadExactly() {
        var random = SeededGenerator(seed: 3)
        for _ in 0..<2000 {
            let digits = String(UInt64.random(in: 0..<10_000_000_000_000_000, using: &random))
            let text =
                "\(Int.random(in: -180...180, using: &random)).\(digits.prefix(.random(in: 1...16, using: &random)))"
            #expect(Double(decimal: text) == Double(text))
        }
        for text in ["", "-", ".", "1.2.3", "1-2", "1e999", "inf", "nan", "0x1p3"] {
            #expect(Double(decimal: text) == nil)
        }
    }
}
