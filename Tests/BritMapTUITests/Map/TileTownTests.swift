import BritMapModel
import TestSupport
import Testing

@testable import BritMapMap

/// A town's name and places, from its tiles.
@Suite struct TileTownTests {
    let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    func read(_ town: TownFixture, in schema: TownFixture.Schema = .protomaps, around centre: SIMD2<Int>? = nil) throws
        -> TileTown
    {
        let ground = try town.survey(in: schema, folder: folder).ground()
        return TileTown(TownArea(of: ground, around: centre.map(town.coordinate)), in: ground)
    }

    @Test(arguments: TownFixture.Schema.allCases)
    func sightsComeBestKnownFirstAndEachOnce(schema: TownFixture.Schema) throws {
        let town = try read(.small, in: schema)
        #expect(town.name == "Fixton")
        #expect(town.sights.map(\.name) == ["Fixton Castle", "Mill Museum", "St Anne's Church", "Border Park"])
        #expect(town.sights.map(\.kind) == ["castle", "museum", "church", "park"])
        #expect(town.others.map(\.name).sorted() == ["Eastside", "Fixton", "The Copper Kettle", "Toilets"])
        #expect(town.others.first { $0.kind == "toilets" }?.address == "near Mill Lane")
        #expect(try #require(town.sights[0].coordinate).distance(to: TownFixture.small.coordinate([1000, 1950])) < 1)
    }

    @Test func thePartsOfACastleAreNotListedAndBranchesOfACafeStayApart() throws {
        var fixture = TownFixture.small
        fixture.place("attraction", "Gatehouse", at: [1100, 1950])
        fixture.place("cafe", "The Copper Kettle", at: [4300, 2030])
        let town = try read(fixture)
        #expect(!town.sights.contains { $0.name == "Gatehouse" })
        #expect(town.others.contains { $0.name == "Gatehouse" })
        #expect(Set(town.others.filter { $0.kind == "cafe" }.map(\.id)).count == 2)
    }

    @Test func ofACountryOnlyOneTownIsRead() throws {
        var country = TownFixture.small
        country.town("city", "Farborough", at: [200_000, 2000])
        country.place("museum", "Far Museum", at: [200_100, 2000])
        #expect(try read(country, around: [3000, 2000]).sights.count == 4)
        let far = try read(country, around: [199_000, 2000])
        #expect(far.name == "Farborough")
        #expect(far.sights.map(\.name) == ["Far Museum"])
    }

    @Test func anArchiveThatDoesNotSayWhereItIsOpensAtItsTiles() throws {
        let entries = TownFixture.small.entries(in: .shortbread)
        let database = folder.url.appending(path: "town.mbtiles")
        TileFixture.writeMBTiles(entries, to: database)
        for file in [database, try folder.write(TileFixture.pmtiles(entries), to: "world.pmtiles")] {
            let ground = try TileSurvey(file: file).ground()
            #expect(TileTown(TownArea(of: ground, around: nil), in: ground).sights.count == 4)
        }
    }

    @Test func aDamagedTileIsNamedAndTheRestIsRead() throws {
        let entries = TownFixture.small.entries(in: .shortbread).map {
            $0.x == 8085 ? TileFixture.Entry(14, $0.x, $0.y, Array("Sorry".utf8)) : $0
        }
        let ground = try TileSurvey(file: folder.write(TileFixture.pmtiles(entries), to: "cut.pmtiles")).ground()
        let town = TileTown(TownArea(of: ground, around: TownFixture.small.coordinate([3000, 2000])), in: ground)
        #expect(town.sights.first?.name == "Fixton Castle")
        #expect(town.warning?.hasPrefix("tile 14/8085/5456 cannot be read") == true)
    }
}
