import BritMapModel

extension Walk {
    /// Makes the changes that turned `old` into `new`, and leaves alone whatever another running copy has changed
    /// since `old`.
    mutating func merge(changesFrom old: Walk, to new: Walk) {
        if old.title != new.title { title = new.title }
        if old.introduction != new.introduction { introduction = new.introduction }
        if old.isRound != new.isRound { isRound = new.isRound }
        if old.walker.prefersWalls != new.walker.prefersWalls { walker.prefersWalls = new.walker.prefersWalls }
        if old.walker.isStepFree != new.walker.isStepFree { walker.isStepFree = new.walker.isStepFree }
        if old.walker.pace != new.walker.pace { walker.pace = new.walker.pace }
        if old.start != new.start { start = new.start }

        stops.removeAll { old.stop($0.id) != nil && new.stop($0.id) == nil }
        for index in stops.indices {
            guard let before = old.stop(stops[index].id), let after = new.stop(stops[index].id) else { continue }
            if before.minutes != after.minutes { stops[index].minutes = after.minutes }
            if before.fixedTime != after.fixedTime { stops[index].fixedTime = after.fixedTime }
            if before.text != after.text { stops[index].text = after.text }
        }
        mergeOrder(from: old, to: new)
        mergeAdditions(from: old, to: new)
    }

    private func stop(_ id: Stop.ID) -> Stop? { stops.first { $0.id == id } }

    /// The stops that were put in another order change places among themselves.
    private mutating func mergeOrder(from old: Walk, to new: Walk) {
        let before = old.stops.map(\.id).filter { new.stop($0) != nil }
        let after = new.stops.map(\.id).filter { old.stop($0) != nil }
        guard before != after else { return }
        let slots = stops.indices.filter { after.contains(stops[$0].id) }
        for (slot, moved) in zip(slots, after.compactMap(stop)) { stops[slot] = moved }
    }

    /// A new stop goes after the one that it followed, or last if it was last.
    private mutating func mergeAdditions(from old: Walk, to new: Walk) {
        let addedByOthers = stops.filter { old.stop($0.id) == nil }
        var next = 0
        for added in new.stops {
            if let index = stops.firstIndex(where: { $0.id == added.id }) {
                next = index + 1
            } else if old.stop(added.id) == nil, !addedByOthers.contains(where: added.isSame) {
                if added.id == new.stops.last?.id { next = stops.count }
                stops.insert(added, at: next)
                next += 1
            }
        }
    }
}
