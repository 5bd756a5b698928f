import BritMapCollection
import BritMapModel

/// Changes that the list is waiting for. A small list makes them at once, and a large one on a worker.
struct Rearrangement: Sendable {
    /// What is selected afterwards. If that is no longer shown, the best match is.
    enum Selecting {
        case best
        case same
        /// The same place, once the user has moved the selection.
        case sameIfChosen
        /// When the place loses its row, the next takes over, as in any list.
        case sameOrRow
        case place(Int)
        /// A pin that has just been dropped.
        case pin(Pin.ID)
    }

    /// Any change to this many places takes a small part of a frame.
    private static let mostPlacesAtOnce: Int = 2000

    var criteria: Criteria = Criteria()
    var batches: [PlaceBatch] = []
    var completes: Bool = false
    /// The user's pins, if the places should be made to agree with them.
    var pins: [Pin]?
    var distances: WalkedDistances?
    var selecting: Selecting = .sameIfChosen
    var isRequest: Bool = false

    func isQuick(for list: PlaceList) -> Bool {
        batches.reduce(list.places.count) { $0 + $1.collection.places.count } <= Self.mostPlacesAtOnce
    }

    func applied(to old: PlaceList) -> PlaceList {
        var list = old
        list.arrange(by: criteria, adding: batches, learning: distances)
        if let pins {
            if case .pin(let id) = selecting { list.follow(pins, dropped: id) } else { list.follow(pins) }
            list.arrange(by: criteria)
        }
        if completes { list.complete() }
        return list
    }

    /// `selected` is the place that `selection` was on.
    func position(in list: PlaceList, after selection: Selection, of selected: Int?) -> Int {
        let same = selected.flatMap(list.shown.firstIndex)
        switch selecting {
        case .best: return list.bestPosition
        case .same: return same ?? list.bestPosition
        case .sameOrRow: return same ?? selection.position.clamped(0, list.shown.count - 1)
        case .place(let index): return list.shown.firstIndex(of: index) ?? list.bestPosition
        case .pin(let id): return list.open.pinRows[id].flatMap(list.shown.firstIndex) ?? same ?? list.bestPosition
        case .sameIfChosen:
            // Distances on foot replace those of the crow a moment after sorting, and the nearest stays selected.
            let followsNearest = distances != nil && criteria.sort == .distance && selection.position == 0
            guard selection.isChosen, !followsNearest else { return list.bestPosition }
            return same ?? list.bestPosition
        }
    }
}
