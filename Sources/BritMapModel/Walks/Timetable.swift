/// When a walk reaches each of its stops. Someone who is early for a fixed time waits, and someone who is late stays late.
package struct Timetable: Sendable {
    package struct Arrival: Sendable {
        package let time: ClockTime
        /// The time that the stop was fixed for.
        package let due: ClockTime?

        package var isLate: Bool { due.map { $0 < time } == true }

        /// `25 min late for 18:00`. Nil unless its time was fixed.
        package var remark: String? {
            guard let due else { return nil }
            guard due != time else { return "on time for \(due)" }
            let gap = WalkingDistance.time(minutes: abs(due.minutes - time.minutes))
            return "\(gap) \(isLate ? "late" : "early") for \(due)"
        }
    }

    /// One for each stop.
    package let arrivals: [Arrival]
    package let end: ClockTime

    /// Nil unless the walk has a start time or a fixed stop. With no start time, it sets off so as to meet the first.
    init?(_ walk: Walk, legMinutes: [Int]) {
        let spans = walk.stops.indices.map { walk.stops[$0].minutes + (legMinutes.dropFirst($0).first ?? 0) }
        let latestStart = walk.stops.indices.lazy.compactMap { index in
            walk.stops[index].fixedTime.map { $0 + -spans[..<index].reduce(0, +) }
        }
        guard !walk.stops.isEmpty, var clock = walk.start ?? latestStart.first else { return nil }
        var arrivals: [Arrival] = []
        for (stop, span) in zip(walk.stops, spans) {
            var due = stop.fixedTime
            // On an evening's walk, 00:30 is still to come.
            if let time = due, clock.minutes - time.minutes > ClockTime.day / 2 { due = time + ClockTime.day }
            arrivals.append(Arrival(time: clock, due: due))
            clock = max(clock, due ?? clock) + span
        }
        self.arrivals = arrivals
        end = clock
    }

    /// `10:00–16:20`.
    package var span: String { "\(arrivals[0].time)–\(end)" }
}
