import Testing

@testable import BritMapModel

@Suite struct TimetableTests {
    /// Three stops of 30 minutes, 800 m apart along one street.
    private func itinerary(start: String? = nil, fixing times: [Int: String] = [:], pace: Double = 4.8) -> Itinerary {
        var walk = Walk(
            stops: (0..<3).map { number in
                var stop = Walk.Stop(name: "Stop \(number)", coordinate: Town.point(Double(number) * 800, 0))
                stop.minutes = 30
                stop.fixedTime = times[number].flatMap(ClockTime.init)
                return stop
            })
        walk.start = start.flatMap(ClockTime.init)
        walk.walker.pace = pace
        return Itinerary(walk, among: [], on: StreetNetwork(ways: [Town.way("Long Street", (0, 0), (1600, 0))]))
    }

    private func times(_ walk: Itinerary) -> String? {
        walk.timetable.map { ($0.arrivals.map(\.time) + [$0.end]).map(\.description).joined(separator: " ") }
    }

    @Test func eachStopIsReachedAfterTheStaysAndTheLegsBeforeIt() {
        #expect(times(itinerary()) == nil)
        #expect(times(itinerary(start: "10:00")) == "10:00 10:40 11:20 11:50")
        #expect(times(itinerary(start: "10:00", pace: 2.4)) == "10:00 10:50 11:40 12:10")
    }

    @Test func theEarlyWaitAndTheLateAreTold() {
        let early = itinerary(start: "10:00", fixing: [1: "11:00"])
        #expect(times(early) == "10:00 10:40 11:40 12:10" && early.problems.isEmpty)
        #expect(early.timetable?.arrivals[1].remark == "20 min early for 11:00")
        let late = itinerary(start: "10:00", fixing: [2: "11:00"])
        #expect(late.problems == ["You would reach Stop 2 20 min late for 11:00."])
    }

    @Test func withNoStartItSetsOffInTimeForTheFirstFixedStop() {
        #expect(times(itinerary(fixing: [2: "18:00"])) == "16:40 17:20 18:00 18:30")
        #expect(times(itinerary(fixing: [2: "00:20"])) == "23:00 23:40 00:20 00:50")
    }

    @Test func aTimeAfterMidnightIsStillToCome() {
        let walk = itinerary(start: "23:00", fixing: [2: "00:30"])
        #expect(walk.problems.isEmpty && times(walk) == "23:00 23:40 00:20 01:00")
    }

    @Test func timesAreReadAsPeopleWriteThem() {
        let written = ["9", "9:30", "09.30", "0930", "6pm", "6:30 PM", "12am", "12pm"]
        #expect(written.compactMap(ClockTime.init).map(\.minutes) == [540, 570, 570, 570, 1080, 1110, 0, 720])
        for wrong in ["", "24:00", "9:60", "9:5", "13pm", "0pm", "-1", "9:30:00", ":", "noon", "٩"] {
            #expect(ClockTime(wrong) == nil, "\(wrong)")
        }
    }
}
