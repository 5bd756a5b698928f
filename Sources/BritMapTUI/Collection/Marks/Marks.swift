import BritMapModel
import SystemRuntime

/// What the user has added to the open places, each of which is given by its index, and the user's walks.
package struct Marks: Equatable, Sendable {
    package internal(set) var stars: Set<Int> = []
    package internal(set) var notes: [Int: String] = [:]
    /// Quarter turns to the right that photos have been given, from 1 to 3.
    package internal(set) var turns: [Int: Int] = [:]
    /// The kept walks, oldest first.
    package internal(set) var walks: [Walk] = []
    package internal(set) var open: OpenWalk = .draft(Walk())
    /// Oldest first.
    package internal(set) var pins: [Pin] = []
    var usualStartID: Pin.ID?
    /// What the marks were last seen on that should be among the open places, but fit none of them, or several.
    package internal(set) var strays: [String] = []

    package init() {}

    /// The walk that the Walk view shows, and that stops are added to.
    package var walk: Walk {
        switch open {
        case .draft(let walk): walk
        case .kept(let id): walks.first { $0.id == id } ?? Self.noWalk
        }
    }

    private static let noWalk: Walk = Walk()

    /// The pin that new walks in its town set off from.
    package var usualStart: Pin? { pins.first { $0.id == usualStartID } }

    /// A name, after a star if the place at `index` has one.
    package func title(_ name: String, at index: Int?) -> String {
        index.map(stars.contains) == true ? "★ " + name : name
    }

    /// Where a place first comes in the open walk.
    package func stop(at index: Int) -> Int? { walk.stops.firstIndex { $0.place == index } }

    /// The place at `index`, turned as the user has turned it.
    package func turned(_ place: Place, at index: Int) -> Place {
        guard let quarters = turns[index] else { return place }
        var turned = place
        turned.photo?.turns = quarters
        return turned
    }

    /// How many of the places that some walks stop at have notes.
    package func noteCount(along walks: [Walk]) -> Int {
        Set(walks.flatMap(\.stops).compactMap(\.place)).count { notes[$0] != nil }
    }

    /// What each kept walk is called. Namesakes are numbered, so that every walk can be asked for.
    package var walkNames: [String] {
        var taken: Set<[UInt8]> = []
        return walks.map { walk in
            var name = walk.name
            var number = 1
            while !taken.insert(Folding.fold(name)).inserted {
                number += 1
                name = "\(walk.name) (\(number))"
            }
            return name
        }
    }

    /// The kept walk with just this name, whatever its case and accents.
    package func walk(named name: String) -> Walk? {
        zip(walks, walkNames).first { Folding.fold($1) == Folding.fold(name) }?.0
    }

    /// What to say of the marks that fit nothing. Nil if there are none.
    package var strayReport: String? {
        guard !strays.isEmpty else { return nil }
        let names = strays.prefix(3).joined(separator: ", ") + (strays.count > 3 ? "…" : "")
        let fit = strays.count == 1 ? "is kept, but fits" : "are kept, but fit"
        return "\(strays.count.counted("mark")) \(fit) nothing here, or more than one thing: \(names)"
    }

    package mutating func apply(_ edit: MarksEdit) {
        switch edit {
        case .star(let place, true): stars.insert(place)
        case .star(let place, false): stars.remove(place)
        case .note(let place, let old, let new): changeNote(on: place, from: old, to: new)
        case .turn(let place, let quarters): turns[place] = quarters == 0 ? nil : quarters
        case .walk(let old, let new): changeWalk(from: old, to: new)
        case .open(let walk): open = walk
        case .pin(let pin):
            if let index = pins.firstIndex(where: { $0.id == pin.id }) { pins[index] = pin } else { pins.append(pin) }
        case .removePin(let id): pins.removeAll { $0.id == id }
        case .usualStart(let id): usualStartID = id
        }
    }

    /// Takes on what the file holds. Each running copy keeps to the walk that it has open.
    package mutating func adopt(_ saved: Marks) {
        let own = open
        self = saved
        guard case .draft(let draft) = own else {
            open = own
            return
        }
        if walks.contains(where: { $0.id == draft.id }) {
            // Another copy has begun the walk that this one was about to.
            open = .kept(draft.id)
        } else if draft.isBlank || draft.id != saved.walk.id {
            open = own
        }
    }

    /// Where another running copy has written a note that this one never showed, both are kept.
    private mutating func changeNote(on place: Int, from old: String?, to new: String?) {
        guard let unseen = notes[place], unseen != old, unseen != new else {
            notes[place] = new
            return
        }
        if let new { notes[place] = "\(unseen) / \(new)" }
    }

    /// Deleting a walk takes away only the stops that `old` has, so any that another copy has added remain.
    private mutating func changeWalk(from old: Walk?, to new: Walk?) {
        guard let index = walks.firstIndex(where: { $0.id == (new ?? old)?.id }) else {
            if let new { walks.append(new) }
            return
        }
        var emptied = old ?? Walk()
        emptied.stops = []
        walks[index].merge(changesFrom: old ?? emptied, to: new ?? emptied)
        if new == nil, walks[index].stops.isEmpty { walks.remove(at: index) }
    }
}

package enum OpenWalk: Equatable, Sendable {
    case kept(Walk.ID)
    /// A trail or a proposal that has not been changed or named, or a walk that has no stops yet.
    case draft(Walk)
}

/// One thing that the user did. Saving makes it again on whatever the file holds by then, so that running copies
/// never undo each other's work.
package enum MarksEdit: Equatable, Sendable {
    case star(place: Int, Bool)
    case note(place: Int, from: String?, to: String?)
    case turn(place: Int, quarters: Int)
    /// `from` is nil for a new walk, and `to` for one that is deleted.
    case walk(from: Walk?, to: Walk?)
    case open(OpenWalk)
    /// A new one, or one with a new name.
    case pin(Pin)
    case removePin(Pin.ID)
    case usualStart(Pin.ID?)
}
