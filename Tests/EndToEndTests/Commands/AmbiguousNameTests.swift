import XCTest

/// Names that could mean several places.
final class AmbiguousNameTests: XCTestCase {
    private func london() throws -> Sandbox {
        let sandbox = try Sandbox()
        let table = """
            name,lat,lon,address
            Red Lion,51.50,-0.12,Parliament Street
            Red Lion,51.52,-0.14,1 Kingly Street
            Blue Posts,51.51,-0.13,2 Kingly Street
            Bluebell,51.53,-0.13,
            Swan,51.54,-0.13,
            Swan,51.55,-0.13,
            """
        try sandbox.home.write(table.utf8, to: "london.csv")
        return sandbox
    }

    private func nearest(to name: String, in sandbox: Sandbox) throws -> String {
        try sandbox.succeed(["list", "london.csv", "--near", name]).lines[1]
    }

    func testNamesakesAreListedWithIDsThatTellThemApart() throws {
        let sandbox = try london()
        let walk = ["walk", "--from", "london.csv", "Blue Posts"]
        try sandbox.expectFailure(walk + ["Red Lion"], status: 2, saying: "red-lion-2: Red Lion, 1 Kingly Street")
        try sandbox.expectFailure(walk + ["lion"], status: 2, saying: "could be 2 places")
        try sandbox.expectFailure(walk + ["Kingly Street"], status: 2, saying: "blue-posts: Blue Posts")
        XCTAssert(try nearest(to: "red-lion-2", in: sandbox).contains("1 Kingly Street"))
        XCTAssert(try sandbox.succeed(walk + ["swan"]).errors.contains("swan-2: Swan"))
    }

    func testTheOpenPlacesComeBeforeYork() throws {
        let sandbox = try london()
        XCTAssert(try nearest(to: "blue", in: sandbox).hasPrefix("Blue Posts"))
        XCTAssert(try nearest(to: "Parliament Street", in: sandbox).contains(/^Red Lion +(here|0 m)/))
    }

    func testYorksStreetsServeOnlyPlacesInYork() throws {
        let sandbox = try london()
        try sandbox.expectFailure(
            ["list", "london.csv", "--near", "Market Street"], status: 2, saying: "Market Street, York")
        XCTAssertEqual(try sandbox.succeed(["list", "london.csv", "--near", "York Minster"]).errors, "")
        try sandbox.expectFailure(
            ["list", "london.csv", "--near", "Mansion House"], status: 2, saying: "Mansion House, York")
        try sandbox.home.write("name,lat,lon\nA,53.8,-1.55".utf8, to: "leeds.csv")
        XCTAssert(try sandbox.succeed(["list", "leeds.csv", "--near", "Monk Bar"]).errors.contains("York's Monk Bar"))

        let pubs = "name,lat,lon,address\nA,53.963,-1.085,Gillygate\nB,53.964,-1.084,Gillygate"
        try sandbox.home.write(pubs.utf8, to: "york.csv")
        for street in ["Market Street", "Gillygate"] {
            XCTAssertEqual(try sandbox.succeed(["list", "york.csv", "--near", street]).errors, "")
        }
    }

    func testStreetsOfOneNameInTwoVillagesAreToldApart() throws {
        let sandbox = try Sandbox()
        let streets = [1, 2].map { latitude in
            #"{"properties": {"highway": "path", "name": "High Street"}, "#
                + #""geometry": {"type": "LineString", "coordinates": [[5, \#(latitude)], [5.001, \#(latitude)]]}}"#
        }
        try sandbox.home.write(streets.joined(separator: "\n").utf8, to: "streets.json")
        try sandbox.expectFailure(
            ["walk", "--streets", "streets.json", "1,5", "High Street"], status: 2, saying: "2.00000,5.00050: High")
    }

    func testAWordOfSeveralTrailsChoosesNone() throws {
        try Sandbox().expectFailure(["walk", "--trail", "e"], status: 2, saying: "could be")
    }
}
