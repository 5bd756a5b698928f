import BritMapModel

// Tiles and Wikipedia know many of the same places as each other, and as York or a user's file.
extension OpenPlaces {
    /// Folds a batch's places into the open ones that they are the same as, and leaves it with the rest.
    mutating func absorb(_ batch: inout PlaceBatch) {
        var byTitle: [String: Int] = [:]
        for (row, place) in places.enumerated().reversed() {
            if let title = place.wikipedia { byTitle[title] = row }
        }
        // Stories are matched by title alone, and are spared the cost of this.
        var likeness: PlaceLikeness?
        func twin(of place: Place) -> Int? {
            if let row = place.wikipedia.flatMap({ byTitle[$0] }) { return row }
            likeness = likeness ?? PlaceLikeness(among: places)
            guard let row = likeness?.row(of: place) else { return nil }
            // Two articles are about two things, however alike their titles.
            return place.wikipedia != nil && places[row].wikipedia != nil && isFound(row) ? nil : row
        }
        let all = batch.collection.places
        let twins = all.map(twin)
        likeness = nil
        let listedCount = batch.listedCount ?? all.count
        var amended: Set<Int> = []
        for (number, row) in twins.enumerated() {
            guard let row, isFound(row), amended.insert(row).inserted else { continue }
            amend(row, listing: number < listedCount) { $0.learn(from: all[number], isSight: number < listedCount) }
        }
        batch.collection.places = all.indices.filter { twins[$0] == nil }.map { all[$0] }
        batch.listedCount = twins.prefix(listedCount).count { $0 == nil }
    }
}

extension Place {
    fileprivate mutating func learn(from twin: Place, isSight: Bool) {
        guard twin.wikipedia == nil else {
            wikipedia = twin.wikipedia
            summary = twin.summary ?? summary
            description = twin.description ?? description
            return
        }
        guard isSight else { return }
        // The map's name and pin are the ones that a star was put on, if the archive was ever opened alone.
        name = twin.name
        coordinate = twin.coordinate
        address = twin.address
        visit = visit ?? twin.visit
    }
}
