import Testing

@testable import BritMapModel

@Suite struct DateReadingTests {
    func read(_ dates: [String], heading: String = "Date") throws -> PlacesReader.Result {
        try Reading.read("name;lat;lon;\(heading)\n" + dates.map { "A;1;2;\($0)\n" }.joined())
    }

    @Test(arguments: [
        ["01/02/2024", "31/01/2024 14:30"], ["2/1/2024", "1/31/2024 14:30"], ["1.2.2024", "31.01.2024 14:30"],
        ["1-Feb-2024", "31 January 2024 14:30"], ["Feb 1st, 2024", "2024-01-31 14:30"],
        ["2024/2/1", "2024:01:31 14:30"],
    ])
    func oneClearDateShowsTheOrderOfTheRest(dates: [String]) throws {
        let result = try read(dates)
        #expect(result.places.map(\.period) == ["2024-02-01", "2024-01-31 14:30"])
        #expect(result.warnings == [])
    }

    @Test(arguments: [
        (["1900", "01/02/2024"], "f:3: \"01/02/2024\" could have the day or the month first"),
        (["31/01/2024", "01/31/2024", "01/02/2024"], "f:4: \"01/02/2024\" could have"),
        (["31/01/24"], "f:2: \"Date\" has dates with no century"), (["45322"], "f:2: \"Date\" seems to hold"),
    ])
    func aDoubtfulDateStaysAsWrittenAndIsReported(dates: [String], message: String) throws {
        let result = try read(dates)
        #expect(result.places.last?.period == dates.last)
        let starts = result.messages.map { String($0.prefix(message.count)) }
        #expect(starts == [message])
    }

    @Test func aPeriodIsNeverRewritten() throws {
        #expect(try read(["5 November 1605"], heading: "period").places.map(\.period) == ["5 November 1605"])
    }

    @Test(arguments: ["31/01/24", "3.4.24", "31-Jan-24", "Jan-24", "45322"])
    func aDateWithNoCenturyHasNoYear(date: String) throws {
        let place = try #require(read([date]).places.first)
        #expect(place.startYear == nil && Years(of: place) == nil)
    }

    @Test func aDoubtfulDateCountsForItsOwnYear() throws {
        #expect(try read(["03/04/2024"]).places.map { Years(of: $0)?.spans } == [[2024...2024]])
    }
}
