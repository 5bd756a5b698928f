import BritMapModel
import SystemRuntime

/// Lays the saved marks on the open places, and saves what the user does to them.
package struct MarksStore: Sendable {
    /// Nil if there is no home folder.
    private let file: MarksFile?
    private var matcher: Matcher = Matcher()
    private var closedFiles: ClosedFiles = ClosedFiles()

    package init(file: MarksFile?) { self.file = file }

    /// Saves `edits`, and returns the marks as they then are, with whatever other running copies have saved.
    ///
    /// Evidence of the open places is brought up to date on the way. With `checkingStops`, so are the stops that came
    /// from files which are not open.
    package mutating func exchange(_ edits: [MarksEdit] = [], among open: OpenPlaces, checkingStops: Bool = false)
        throws(Failure) -> Marks
    {
        guard let file else {
            guard edits.isEmpty else { throw Failure("neither XDG_DATA_HOME nor HOME is set") }
            return Marks()
        }
        matcher.look(among: open)
        // A first go without the lock does all the slow looking, and mostly finds nothing to write.
        let saved = try file.read()
        var updated = saved
        var marks = reconcile(&updated, with: edits, checkingStops: checkingStops)
        guard updated != saved else { return marks }
        do {
            try file.update { marks = reconcile(&$0, with: edits, checkingStops: checkingStops) }
        } catch {
            // Evidence that could not be renewed is as good as it was.
            guard edits.isEmpty else { throw error }
        }
        return marks
    }

    private mutating func reconcile(_ stored: inout StoredMarks, with edits: [MarksEdit], checkingStops: Bool) -> Marks
    {
        let before = attach(stored)
        var after = before.marks
        for edit in edits { after.apply(edit) }
        write(changesFrom: before.marks, to: after, attached: before.marksByRow, into: &stored)
        renewMarks(in: &stored)
        stored.pins = after.pins.isEmpty ? nil : after.pins
        stored.usualStart = after.usualStart?.id

        for index in after.walks.indices {
            renew(&after.walks[index], pins: after.pins, checkingClosedFiles: checkingStops)
        }
        stored.walks = after.walks.map(StoredWalk.init)
        switch after.open {
        case .kept(let id):
            stored.open = id
            stored.draft = nil
        case .draft(var draft):
            renew(&draft, pins: after.pins, checkingClosedFiles: checkingStops)
            stored.open = nil
            stored.draft = draft.isBlank ? nil : StoredWalk(draft)
        }
        return attach(stored).marks
    }

    /// The marks as they lie on the open places, and which of the stored ones each place has. A place has several
    /// when it was marked in two files that both hold it.
    private mutating func attach(_ stored: StoredMarks) -> (marks: Marks, marksByRow: [Int: [Int]]) {
        var marks = Marks()
        marks.pins = stored.pins ?? []
        marks.usualStartID = stored.usualStart
        var marksByRow: [Int: [Int]] = [:]
        let evidence = stored.marks.compactMap(\.evidence)
        for (index, match) in matcher.matches(of: evidence).enumerated() {
            let mark = stored.marks[index]
            for row in match.rows { marksByRow[row, default: []].append(index) }
            if match == .stray, mark.starred == true || mark.note != nil { marks.strays.append(evidence[index].name) }
        }
        for (row, indices) in marksByRow {
            var notes: [String] = []
            for mark in indices.map({ stored.marks[$0] }) {
                if mark.starred == true { marks.stars.insert(row) }
                if let note = mark.note, !notes.contains(note) { notes.append(note) }
                if let turns = mark.turns, turns != 0 { marks.turns[row] = turns }
            }
            if !notes.isEmpty { marks.notes[row] = notes.joined(separator: " / ") }
        }
        // Asking about every stop at once takes one pass over the places.
        _ = matcher.matches(of: stored.walks.flatMap(\.stops).compactMap(\.evidence))
        marks.walks = stored.walks.map { attach($0.walk) }
        if let draft = stored.draft {
            marks.open = .draft(attach(draft.walk))
        } else if let id = stored.open, marks.walks.contains(where: { $0.id == id }) {
            marks.open = .kept(id)
        } else {
            // Copies that start with no walk agree on the id of the next, and so build it together.
            var blank = Walk()
            var taken = Identifiers()
            for walk in marks.walks { _ = taken.claim(walk.id) }
            blank.id = taken.claim("walk")
            marks.open = .draft(blank)
        }
        return (marks, marksByRow)
    }

    private mutating func attach(_ stored: Walk) -> Walk {
        var walk = stored
        for (index, match) in matches(ofStopsIn: stored) { walk.stops[index].place = match.rows.first }
        return walk
    }

    private mutating func matches(ofStopsIn walk: Walk) -> [(stop: Int, match: Match)] {
        let known = walk.stops.indices.filter { walk.stops[$0].evidence != nil }
        return Array(zip(known, matcher.matches(of: walk.stops.compactMap(\.evidence))))
    }

    private mutating func write(
        changesFrom old: Marks, to new: Marks, attached: [Int: [Int]], into stored: inout StoredMarks
    ) {
        let starred = old.stars.symmetricDifference(new.stars)
        let noted = Set(old.notes.keys).union(new.notes.keys).filter { old.notes[$0] != new.notes[$0] }
        let turned = Set(old.turns.keys).union(new.turns.keys).filter { old.turns[$0] != new.turns[$0] }
        var attached = attached
        let unmarked = starred.union(noted).union(turned).filter { attached[$0] == nil }.sorted()
        for (row, evidence) in zip(unmarked, matcher.evidence(of: unmarked.map { ($0, nil) })) {
            var mark = StoredMarks.Mark()
            mark.evidence = evidence
            attached[row] = [stored.marks.count]
            stored.marks.append(mark)
        }
        for (row, indices) in attached {
            for index in indices {
                if starred.contains(row) { stored.marks[index].starred = new.stars.contains(row) ? true : nil }
                if noted.contains(row) { stored.marks[index].note = new.notes[row] }
                if turned.contains(row) { stored.marks[index].turns = new.turns[row] }
            }
        }
        stored.marks.removeAll(where: \.isBlank)
    }

    private mutating func renewMarks(in stored: inout StoredMarks) {
        let evidence = stored.marks.compactMap(\.evidence)
        let seen = rowsToRenew(Array(zip(evidence.indices, matcher.matches(of: evidence))))
        let renewed = matcher.evidence(of: seen.map { ($0.row, evidence[$0.index]) })
        for (mark, evidence) in zip(seen, renewed) { stored.marks[mark.index].evidence = evidence }
    }

    /// Gives new stops their evidence, and has the others follow their places' names and positions.
    private mutating func renew(_ walk: inout Walk, pins: [Pin], checkingClosedFiles: Bool) {
        if checkingClosedFiles { closedFiles.renew(&walk, unlessAmong: matcher.open) }
        var seen = rowsToRenew(matches(ofStopsIn: walk))
        for (index, stop) in walk.stops.enumerated() where stop.evidence == nil {
            if let row = stop.place { seen.append((index, row)) }
        }
        let renewed = matcher.evidence(of: seen.map { ($0.row, walk.stops[$0.index].evidence) })
        for (stop, evidence) in zip(seen, renewed) {
            walk.stops[stop.index].follow(matcher.open.places[stop.row], knownBy: evidence)
        }
        // A pin's name is in this file, which is newer than any place that was made from it.
        for (index, stop) in walk.stops.enumerated() {
            guard case .place(let evidence) = stop.evidence, evidence.source == Pin.source else { continue }
            if let pin = pins.first(where: { $0.id == evidence.id }) { walk.stops[index].name = pin.name }
        }
    }

    /// A file that has changed since it was read has nothing to teach: another copy may have seen it as it is now.
    private func rowsToRenew(_ matches: [(Int, Match)]) -> [(index: Int, row: Int)] {
        let outdated = matcher.open.sections.filter(\.origin.isOutdated)
        return matches.compactMap { index, match in
            guard case .fits(let rows, isItself: true) = match, let row = rows.first else { return nil }
            return outdated.contains { $0.rows.contains(row) } ? nil : (index, row)
        }
    }
}

extension Walk.Stop {
    mutating func follow(_ place: Place, knownBy evidence: Evidence) {
        self.evidence = evidence
        name = place.name
        coordinate = place.coordinate ?? coordinate
    }
}
