import BritMapModel
import BritMapTerminal
import TextColumns

/// Walks as plain text.
enum WalkTable {
    static let crowAdvice: String =
        "where no known streets lead, distances are as the crow flies; --tiles or --streets FILE gives real routes"

    static func lines(of walk: Itinerary, width: Int) -> [String] {
        func paragraph(_ text: String?, indent: Int = 0) -> [String] {
            (text?.wrapped(to: max(20, width - indent)) ?? []).map { String(repeating: " ", count: indent) + $0 }
        }
        var blocks = [
            [walk.plan.name]
                + paragraph(
                    "\(walk.total): \(walk.timeSpent)" + (walk.plan.walker == Walker() ? "" : " · " + walk.manner)),
            paragraph(walk.plan.introduction),
            walk.cautions.flatMap { paragraph($0) },
        ]
        for (index, stop) in walk.plan.stops.enumerated() {
            let arrival = walk.timetable?.arrivals[index]
            let facts = [stop.name, arrival.map { "at \($0.time)" }, arrival?.remark] + walk.facts(ofStop: index)
            blocks.append(
                ["\(index + 1)".alignedRight(in: 2) + "  " + facts.compactMap(\.self).joined(separator: " · ")]
                    + paragraph(walk.line(atStop: index), indent: 4)
                    + paragraph(walk.note(atStop: index).map { "Your note: " + $0 }, indent: 4))
            guard index < walk.legs.count else { continue }
            let steps = walk.legs[index].directions.flatMap { direction in
                paragraph(direction.text, indent: 6)
                    + direction.passes.flatMap { paragraph("passing \($0.name)", indent: 8) }
            }
            blocks.append(
                ["    ↓ " + walk.legs[index].route.walk.lengthAndTime]
                    + paragraph(walk.legs[index].hasUnwantedSteps ? walk.legs[index].caution : nil, indent: 6) + steps)
        }
        if !walk.isOnFoot { blocks.append(paragraph(crowAdvice.capitalisedFirst + ".")) }
        blocks.append(paragraph(walk.credit.map { "Streets " + $0 }))
        return Array(blocks.filter { !$0.isEmpty }.joined(separator: [""]))
    }

    static func lines(ofTrails walks: [(id: String, walk: Itinerary)]) -> [String] {
        let rows = walks.map { id, walk in [id] + totals(of: walk) }
        return Table(rows: [["TRAIL"] + totalsTitles] + rows, alignedRight: [2, 3, 4, 5]).lines
    }

    static func lines(ofKept walks: [Itinerary]) -> [String] {
        Table(rows: [totalsTitles] + walks.map(totals), alignedRight: [1, 2, 3, 4]).lines
    }

    private static let totalsTitles: [String] = ["NAME", "STOPS", "DISTANCE", "WALKING", "WITH VISITS"]

    private static func totals(of walk: Itinerary) -> [String] {
        let times = [walk.walkingMinutes, walk.minutes].map(WalkingDistance.time)
        return [walk.plan.name, "\(walk.plan.stops.count)", walk.distance] + times
    }
}
