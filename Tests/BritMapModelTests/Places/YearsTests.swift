import Testing

@testable import BritMapModel

@Suite struct YearsTests {
    private func spans(_ period: String?, kind: String? = nil, years: String? = nil) -> [ClosedRange<Int>]? {
        var place = Place(id: "a", name: "A", kind: kind)
        (place.period, place.years) = (period, years)
        return Years(of: place)?.spans
    }

    @Test func aBuildingStandsUntilTodayAndAPersonLivesAndDies() {
        #expect(spans("1220–1472") == [1220...Years.present])
        #expect(spans("c. 1556–1586", kind: "figure") == [1556...1586])
        #expect(spans("1914-18", kind: "figure") == [1914...1918])
        #expect(spans("4th century", kind: "figure") == [300...399])
        #expect(["1,300", "1.300", "1 300"].allSatisfy { spans($0) == [1300...Years.present] })
        #expect(spans("2024-06-01") == [2024...2024] && spans(nil) == nil && spans("unknown") == nil)
    }

    @Test func whatWasBuiltInACenturyIsNotThereAtItsStart() {
        #expect(spans("15th century")?[0].lowerBound == 1450 && spans("late 13th century")?[0].lowerBound == 1275)
    }

    @Test func itsOwnYearsComeFirst() {
        #expect(spans("10th century", years: "c. 900–1066, 1984–") == [900...1066, 1984...Years.present])
        for wrong in ["", "soon", "1500–1400", "1400,,x"] { #expect(Years(written: wrong) == nil, "\(wrong)") }
    }

    @Test func everyPlaceInYorkHasItsYears() {
        #expect(Town.yorkPlaces.filter { Years(of: $0) == nil }.map(\.id) == [])
        func stood(_ id: String) -> [Bool] { [300, 1400, 1600].map { Years(of: Town.place(id))!.contains($0) } }
        #expect(stood("franciscan-friary") == [false, true, false] && stood("guildhall") == [false, false, true])
        #expect(stood("constantine") == [true, false, false] && stood("guy-fawkes") == [false, false, true])
    }

    @Test func aYearIsReadWithItsEra() {
        #expect(
            ["1400", "AD 71", "55 BC", "0", "14000", "1400s", ""].map(Years.year) == [
                1400, 71, -55, nil, nil, nil, nil,
            ])
    }
}
