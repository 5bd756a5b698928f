import BritMapCollection
import BritMapModel
import BritMapTerminal

/// The keys that show only what stood, and who lived, in one year.
struct YearKeys: KeyOwner {
    enum Command {
        case toggle, listEvents
        case step(by: Int)
        /// From a click on the slider.
        case go(to: Int)
    }

    static let keys: Keys = Keys(
        title: "Years",
        bindings: [
            Binding("Y", "Go through the years, or back to today", ["Y": .toggle])
                .offered(as: "today", rank: .first, when: isInAYear),
            Binding("< >", "Earlier, later", ["<": .step(by: -1), ">": .step(by: 1)])
                .offered(as: "year", rank: .first, when: isInAYear),
            Binding(inMenu: "All the events of this century", .listEvents, when: isInAYear),
        ])

    private static func isInAYear(_ situation: (YearKeys, Session)) -> Bool { situation.1.criteria.year != nil }

    func isListed(in session: Session) -> Bool { session.list.hasPeriods }

    func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch (command, session.criteria.year) {
        case (.toggle, _) where session.yearSought != nil:
            let year = session.yearSought
            session.narrow(selecting: .best, isRequest: false) { criteria in
                criteria.query = ""
                criteria.year = year
            }
        case (.toggle, .some): session.narrow(selecting: .same, isRequest: false) { $0.year = nil }
        case (.toggle, nil):
            guard let year = firstYear(in: session) else { return [.say("Nothing here has a date.")] }
            return perform(.go(to: year), in: &session)
        case (.step(let steps), let year?):
            let chronicle = session.list.chronicle
            guard let span = chronicle.span else { return [] }
            let round = (Double(year) / Double(chronicle.step)).rounded(steps > 0 ? .down : .up)
            let next = (Int(round) + steps) * chronicle.step
            return perform(.go(to: next.clamped(span.lowerBound, span.upperBound)), in: &session)
        case (.go(let year), _): session.narrow(selecting: .same, isRequest: false) { $0.year = year }
        case (.listEvents, let year?):
            let events = session.list.chronicle.events(inCenturyOf: year)
            return events.isEmpty ? [.say("No timeline has an event in this century.")] : [.open(EventsPane(events))]
        case (_, nil): break
        }
        return []
    }

    /// The selected place's, so that it stays in the list.
    private func firstYear(in session: Session) -> Int? {
        guard session.list.hasPeriods else { return nil }
        let years = session.selectedPlace.flatMap(Years.init) ?? session.list.places.lazy.compactMap(Years.init).first
        return years?.spans.first?.lowerBound
    }
}

extension Session {
    /// The year that the search is for, if that is all it is. Photos have their own search by date.
    var yearSought: Int? {
        guard list.hasPeriods, !list.isOnlyPhotos, criteria.query.count >= 3 else { return nil }
        return Years.year(in: criteria.query)
    }
}

extension ViewContext {
    var yearOffer: ButtonLine? {
        guard let year = session.yearSought,
            isSearching || top.sharedKeys(in: session).contains(where: { $0 is YearKeys })
        else { return nil }
        let title = Line("\(session.setting.title) in \(Years.name(of: year))".printable, theme.link)
        let key: Key = isSearching ? .tab : "Y"
        let rest = Line("  \(key.label ?? "") ", theme.accent) + Line("shows what stood, and who lived", theme.muted)
        return ButtonLine(title + rest, sending: key)
    }
}
