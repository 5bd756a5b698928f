import BritMapCollection
import BritMapModel

/// What the walk's panes share and do not save.
struct Planner: Sendable {
    /// What puts things back as they were before one change.
    fileprivate struct Undoing {
        var edits: [MarksEdit]
        var selectedStop: Int
    }

    fileprivate static let longestHistory: Int = 200

    var selectedStop: Int = 0
    /// Oldest first.
    fileprivate var history: [Undoing] = []
}

// Changes to the walks. None replaces a walk, and each can be undone.
extension Session {
    var selectedStop: Walk.Stop? { marks.walk.stops.dropFirst(planner.selectedStop).first }

    /// Changes the open walk. A trail or a proposal becomes the user's own by that, and is kept.
    mutating func changeWalk(selecting stop: Int? = nil, _ change: (inout Walk) -> Void) {
        var changed = marks.walk
        change(&changed)
        if changed != marks.walk { keep(changed, selecting: stop) }
    }

    mutating func keepWalk(named name: String) {
        var named = marks.walk
        named.title = name
        keep(named, selecting: nil)
    }

    private mutating func keep(_ walk: Walk, selecting stop: Int?) {
        var changed = walk
        let kept = marks.walks.first { $0.id == changed.id }
        if changed.isBlank {
            if kept != nil { changed.id = Walk.newID() }
            record(kept.map { ($0, nil) }, opening: .draft(changed), selecting: 0)
        } else {
            // Another running copy may have the same draft open, and make something else of it.
            if kept == nil, !marks.walk.isBlank { changed.id = Walk.newID() }
            record((kept, changed), opening: .kept(changed.id), selecting: stop)
        }
    }

    /// Has a trail, a proposal or a blank walk as the open one. A kept walk that was open stays kept.
    mutating func open(draft: Walk) {
        record(nil, opening: .draft(draft.copy), selecting: 0)
    }

    /// Whoever took the last walk is likely to take the next, so it has their pace, and keeps off steps if they do.
    func suiting(_ walk: Walk) -> Walk {
        var suited = walk
        if walk.walker.pace == Walker.usualPace { suited.walker.pace = marks.walk.walker.pace }
        if marks.walk.walker.isStepFree { suited.walker.isStepFree = true }
        return suited
    }

    /// Keeps a copy of a walk under a name of its own, and opens that.
    mutating func keepCopy(of walk: Walk) {
        var copy = walk.copy
        let names = (1...).lazy.map { "\(walk.name) (copy\($0 > 1 ? " \($0)" : ""))" }
        copy.title = names.first { marks.walk(named: $0) == nil }
        record((nil, copy), opening: .kept(copy.id), selecting: 0)
    }

    mutating func open(kept walk: Walk) { record(nil, opening: .kept(walk.id), selecting: 0) }

    mutating func delete(_ walk: Walk) {
        record((walk, nil), opening: marks.walk.id == walk.id ? .draft(Walk()) : marks.open, selecting: nil)
    }

    /// Adds a stop to the open walk if that is in the same town, or else to the latest kept walk that is, or else to
    /// a new one, which sets off from where the user stands, or usually starts.
    mutating func add(_ stop: Walk.Stop) {
        let isInReach = marks.walk.stops.isEmpty || marks.walk.isNear(stop.coordinate)
        guard isInReach else {
            let kept = marks.walks.last { $0.isNear(stop.coordinate) && $0.stops.count < Walk.mostStops }
            let extended = extending(kept ?? suiting(Walk()), with: stop)
            return record((kept, extended), opening: .kept(extended.id), selecting: 0)
        }
        let extended = extending(marks.walk, with: stop)
        changeWalk { $0 = extended }
    }

    mutating func removeStop(at index: Int) { changeWalk { $0.stops.remove(at: index) } }

    /// Undoes only this copy's own change, whatever others have done to the same walk since.
    mutating func undo() -> [Effect] {
        guard let undoing = planner.history.popLast() else {
            return [.say("There is nothing to undo." + (marks.walks.isEmpty ? "" : " Press t for your walks."))]
        }
        planner.selectedStop = undoing.selectedStop
        edit(undoing.edits)
        return []
    }

    private func extending(_ walk: Walk, with stop: Walk.Stop) -> Walk {
        var extended = walk
        if !walk.stops.contains(where: stop.isSame) { extended.stops.append(stop) }
        if walk.stops.isEmpty, let start = start(towards: stop.coordinate), extended.isNear(start.coordinate) {
            extended.begin(at: start)
        }
        return extended
    }

    private mutating func record(_ change: (old: Walk?, new: Walk?)?, opening: OpenWalk, selecting stop: Int?) {
        var edits: [MarksEdit] = [.open(opening)]
        var undoing = Planner.Undoing(edits: [.open(marks.open)], selectedStop: planner.selectedStop)
        if let change {
            edits.append(.walk(from: change.old, to: change.new))
            undoing.edits.append(.walk(from: change.new, to: change.old))
        }
        planner.history = planner.history.suffix(Planner.longestHistory - 1) + [undoing]
        planner.selectedStop = stop ?? planner.selectedStop
        edit(edits)
    }
}
