import BritMapModel
import Glibc
import SystemRuntime

/// The open places, as the user has searched, filtered and sorted them.
package struct PlaceList: Sendable {
    package private(set) var open: OpenPlaces
    package private(set) var criteria: Criteria = Criteria()
    /// The indices of the places that meet the criteria, in order.
    package private(set) var shown: [Int] = []
    /// Where in `shown` the best match for the search is. A chosen order can put weaker matches before it.
    package private(set) var bestPosition: Int = 0
    /// When the search finds nothing, the nearest spelling of it that does.
    package private(set) var suggestion: String?
    /// The last distances on foot to have been measured, which may be from an earlier origin.
    package private(set) var distances: WalkedDistances?
    /// The days of what is shown. Nil unless it is in order of date.
    package private(set) var calendar: ShownDays?
    /// Changes whenever `shown` may have, so that what is derived from it can be kept until then.
    package private(set) var revision: Int = 0

    /// How many of `shown` are streets.
    package private(set) var shownStreets: Int = 0
    /// It is filled in once a year has been asked for.
    package private(set) var chronicle: Chronicle = Chronicle()

    /// Has amenities shown though nothing asks for them, so that they can be counted.
    var showsAmenities: Bool = false

    /// Every kind in the collection, in order of first appearance.
    package private(set) var kinds: [String] = []
    /// For each of `kinds`, how many are shown.
    package private(set) var shownOfKind: [Int] = []
    /// For each place that has lines or areas, the positions that reach furthest.
    package private(set) var extremes: [Int: [Coordinate]] = [:]
    package private(set) var hasDays: Bool = false
    /// Whether some period is not a full date, such as a century.
    private var hasOtherPeriods: Bool = false
    private var tagCounts: [String: Int] = [:]
    /// Both ways, whichever of two places names the other.
    private var links: [Int: [Int]] = [:]
    private var kindNumbers: [String: Int] = [:]

    // What sorting and filtering read is packed apart from the places, which are large.
    private var index: SearchIndex = SearchIndex()
    private var kindOfPlace: [Int] = []
    private var coordinates: [Coordinate?] = []
    /// Each place's day, if its period is a full date.
    private var days: [Day?] = []
    private var dateOrder: DateOrder = DateOrder()
    private var isTagged: [Bool] = []
    /// Every index, in the order of the criteria. Nil when it must be worked out again.
    private var sorted: [Int]?

    package init(_ open: OpenPlaces = OpenPlaces()) {
        self.open = open
        indexNewPlaces()
        arrange(by: criteria)
    }

    package var places: [Place] { open.places }
    package var hasPhotos: Bool { kindNumbers[Place.photoKind] != nil }

    /// Whether a position is known to be out of the town of every place, leaving aside the user's pins.
    package func isFar(from position: Coordinate) -> Bool {
        var hasPositions = false
        for (index, other) in coordinates.enumerated() {
            guard let other, hasPositions || !places[index].isPin else { continue }
            hasPositions = true
            let isNear = abs(other.latitude - position.latitude) < 1 && other.distance(to: position) <= Walk.townMetres
            if isNear && !places[index].isPin { return false }
        }
        return hasPositions && open.isComplete
    }

    package var isOnlyPhotos: Bool { hasPhotos && kinds.allSatisfy { $0 == Place.photoKind || $0 == Place.pinKind } }
    package var hasPeriods: Bool { hasDays || hasOtherPeriods }
    /// How many are shown when nothing narrows them.
    package var count: Int {
        places.count - open.removedRows.count - (open.streetRows?.count ?? 0) - open.amenityRows.count
    }

    /// Every tag in lower case, the commonest first.
    package var commonTags: [String] {
        let counts = Dictionary(tagCounts.map { ($0.key.lowercased(), $0.value) }, uniquingKeysWith: +)
        return counts.sorted { first, second in (second.value, first.key) < (first.value, second.key) }.map(\.key)
    }

    // MARK: Arranging

    /// Takes in any new places and distances, and finds what meets `new`. It takes time in a large collection.
    package mutating func arrange(
        by new: Criteria, adding batches: [PlaceBatch] = [], learning newDistances: WalkedDistances? = nil
    ) {
        for batch in batches { open.append(batch) }
        indexNewPlaces()
        distances = newDistances ?? distances
        let hasNewOrder = new.sort != criteria.sort || new.origin != criteria.origin
        if hasNewOrder || (newDistances != nil && new.sort == .distance) { sorted = nil }
        if new.tags != criteria.tags { isTagged = [] }
        criteria = new

        let order = sorted ?? order()
        sorted = order
        var candidates = filtered(order)
        var query = new.query
        if tagCounts[Place.stepFreeTag] != nil, let rest = Self.withoutStepFree(query) {
            // As two words, it would find every free staircase.
            candidates = candidates.filter { places[$0].tags.contains(Place.stepFreeTag) }
            query = rest
        }
        if let matches = matchesByDate(among: candidates) {
            shown = matches
            bestPosition = 0
        } else {
            (shown, bestPosition) = index.filter(candidates, by: query, ranked: new.sort == .featured)
        }
        if new.sort == .featured, !open.amenityRows.isEmpty {
            shown = shown.filter { !open.amenityRows.contains($0) } + shown.filter(open.amenityRows.contains)
        }
        shownStreets = open.streetRows.map { shown.count(where: $0.contains) } ?? 0
        shownOfKind = Array(repeating: 0, count: kinds.count)
        for place in shown where kindOfPlace[place] >= 0 { shownOfKind[kindOfPlace[place]] += 1 }
        suggestion = shown.isEmpty ? index.respelling(of: new.query, among: candidates) : nil
        calendar = hasDays && new.sort.isByDate ? ShownDays(days: days, shown: shown) : nil
        revision += 1
    }

    /// Has the places agree with the user's pins. They must then be arranged.
    package mutating func follow(_ pins: [Pin], dropped: Pin.ID? = nil) {
        guard open.follow(pins, dropped: dropped) else { return }
        index = SearchIndex()
        for place in places.prefix(coordinates.count) { index.append(place) }
        sorted = nil
    }

    /// Says that no more places will come.
    package mutating func complete() { open.isComplete = true }

    private mutating func indexNewPlaces() {
        guard coordinates.count < places.count else { return }
        indexLinks(among: coordinates.count..<places.count)
        for place in places[coordinates.count...] {
            if let geometry = place.geometry { extremes[coordinates.count] = geometry.extremes }
            index.append(place)
            coordinates.append(place.coordinate)
            let day = place.day
            days.append(day)
            if day != nil { hasDays = true } else if place.period != nil { hasOtherPeriods = true }
            for tag in place.tags { tagCounts[tag, default: 0] += 1 }
            if let kind = place.kind, kindNumbers[kind] == nil, open.isListed(coordinates.count - 1) {
                kindNumbers[kind] = kinds.count
                kinds.append(kind)
            }
            kindOfPlace.append(place.kind.flatMap { kindNumbers[$0] } ?? -1)
        }
        sorted = nil
    }

    /// A link never leaves its own source, and so never leaves the places that came with it.
    private mutating func indexLinks(among rows: Range<Int>) {
        guard places[rows].contains(where: { !$0.related.isEmpty }) else { return }
        let indices = Dictionary(zip(places[rows].map(\.id), rows)) { first, _ in first }
        let pairs = rows.flatMap { row in places[row].related.compactMap { indices[$0] }.map { [row, $0] } }
        var seen: Set<[Int]> = []
        for pair in pairs + pairs.map({ [$0[1], $0[0]] }) where pair[0] != pair[1] && seen.insert(pair).inserted {
            links[pair[0], default: []].append(pair[1])
        }
    }

    /// The rest of a search that asks for `step-free`. Nil if it does not.
    private static func withoutStepFree(_ query: String) -> String? {
        let text = query.lowercased()
        return ["step-free", "step free", "stepfree"].first(where: text.contains).map { text.replacing($0, with: "") }
    }

    /// Places that lack what is sorted on go last; ties keep the collection's order.
    private mutating func order() -> [Int] {
        switch criteria.sort {
        case .featured: return Array(places.indices)
        case .name: return index.orderByName
        case .age, .newest:
            for place in places[dateOrder.count...] { dateOrder.append(place) }
            return dateOrder.indices(newestFirst: criteria.sort == .newest)
        case .distance:
            // Until distances on foot have been learnt, the order is as the crow flies.
            let origin = criteria.origin
            let walked = distances?.origin == origin ? distances : nil
            let metres = coordinates.map { end -> Double in
                guard let end, let origin else { return .infinity }
                return walked?.metres(to: end) ?? origin.distance(to: end)
            }
            return Self.indices(ascendingIn: metres)
        }
    }

    private static func indices(ascendingIn keys: [Double]) -> [Int] { keys.indices.sorted { keys[$0] < keys[$1] } }

    private mutating func filtered(_ all: [Int]) -> [Int] {
        var candidates = all
        if count < places.count {
            let streets = criteria.findsStreets ? open.streetRows : nil
            candidates = candidates.filter { open.isListed($0) || streets?.contains($0) == true }
            if !criteria.findsAmenities, !showsAmenities { candidates.removeAll(where: open.amenityRows.contains) }
        }
        if let year = criteria.year {
            chronicle.catchUp(with: places)
            candidates = candidates.filter { chronicle.has($0, in: year) }
        }
        if let kind = criteria.kind {
            let number = kindNumbers[kind]
            candidates = candidates.filter { kindOfPlace[$0] == number }
        }
        if !criteria.tags.isEmpty {
            isTagged += places[isTagged.count...].map(criteria.hasTags)
            candidates = candidates.filter { isTagged[$0] }
        }
        if let stars = criteria.stars { candidates = candidates.filter(stars.contains) }
        if let cluster = criteria.cluster { candidates = candidates.filter(cluster.contains) }
        return candidates
    }

    /// The candidates that match a search which names a date; nil if it names none.
    private func matchesByDate(among candidates: [Int]) -> [Int]? {
        guard hasDays, let date = DateQuery(criteria.query) else { return nil }
        let onDate = candidates.filter { days[$0].map(date.matches) == true }
        // Figures are matched one by one as words, which would take 1 November for 11 July.
        let others = date.isNumeric ? candidates.filter { days[$0] == nil } : candidates
        var found = Set(index.filter(onDate, by: date.rest, ranked: false).matches)
        found.formUnion(index.filter(others, by: criteria.query, ranked: false).matches)
        return candidates.filter(found.contains)
    }

    // MARK: Looking things up

    /// Whether photos, and any tracks among them, are in order of date, and so under a heading for each day.
    package var isInDays: Bool {
        hasDays && criteria.sort.isByDate && hasPhotos && (kinds.count == 1 || !hasOtherPeriods)
    }

    /// The positions of some places, and the extremes of their paths: all that a map of them must take in.
    package func extent(of chosen: [Int]) -> [Coordinate] {
        let pins = chosen.compactMap { coordinates[$0] }
        return extremes.isEmpty ? pins : pins + chosen.flatMap { extremes[$0] ?? [] }
    }

    /// The places that one links to, and then those that link to it.
    package func related(to place: Int) -> [Int] { links[place] ?? [] }

    /// Nil until distances from `start` have been learnt.
    package func distance(from start: Coordinate, to place: Place) -> WalkingDistance? {
        guard let distances, distances.origin == start else { return nil }
        return place.coordinate.map(distances.walk)
    }

    /// The `count` places that are the shortest walk from one, nearest first, whatever the criteria.
    package func neighbours(of place: Int, count: Int, on network: StreetNetwork) -> [Neighbour] {
        guard let start = coordinates[place] else { return [] }
        // The nearest as the crow flies may all be across the river, so several times as many are measured.
        let near = neighbours(of: place, count: count * 5)
        let walked = WalkedDistances(from: start, to: near.map { places[$0] }, on: network)
        let all = near.compactMap { index in
            coordinates[index].map { Neighbour(index: index, distance: walked.walk(to: $0)) }
        }
        return Array(all.sorted { $0.distance.metres < $1.distance.metres }.prefix(count))
    }

    /// The `count` places nearest to one as the crow flies, nearest first.
    func neighbours(of place: Int, count: Int) -> [Int] {
        guard let centre = coordinates[place], count > 0 else { return [] }
        // A flat approximation ranks near places correctly, with no trigonometry for each one.
        let squeeze = cos(centre.latitude * .pi / 180)
        var nearest: [(index: Int, distance: Double)] = []
        var limit = Double.infinity
        for other in coordinates.indices {
            guard let coordinate = coordinates[other], other != place else { continue }
            let north = coordinate.latitude - centre.latitude
            let degreesEast = abs(coordinate.longitude - centre.longitude)
            let east = min(degreesEast, 360 - degreesEast) * squeeze
            let distance = north * north + east * east
            guard distance < limit, open.isListed(other), !open.amenityRows.contains(other) else { continue }
            nearest.insert((other, distance), at: nearest.firstIndex { $0.distance > distance } ?? nearest.count)
            if nearest.count > count { nearest.removeLast() }
            if nearest.count == count { limit = nearest[count - 1].distance }
        }
        return nearest.map(\.index)
    }

    /// The place with this id or name, or else the best match for it as a search.
    package func place(named name: String) -> Int? {
        if let index = places.firstIndex(where: { $0.id == name }) { return index }
        let named = places(named: name)
        return named.whole.first ?? named.partial.first
    }

    /// The places that are called just this, and those that have its words in their names, best first.
    package func places(named name: String) -> (whole: [Int], partial: [Int]) {
        let words = Self.words(in: name)
        guard !words.isEmpty else { return ([], []) }
        let matches = index.filter(Array(places.indices), by: name, ranked: true).matches
        let withLetters = matches.filter { match in words.allSatisfy(Folding.fold(places[match].name).contains) }
        // "Bell" means the Blue Bell sooner than Bellevue.
        let withWords = withLetters.filter { match in words.allSatisfy(Self.words(in: places[match].name).contains) }
        return (index.places(among: matches, called: name), withWords.isEmpty ? withLetters : withWords)
    }

    /// The places whose addresses have these words in a row.
    package func places(at address: String) -> [Int] {
        let words = Self.words(in: address)
        guard !words.isEmpty else { return [] }
        return index.filter(Array(places.indices), by: address, ranked: false).matches.filter { match in
            Self.words(in: places[match].address ?? "").contains(words)
        }
    }

    private static func words(in text: String) -> [ArraySlice<UInt8>] {
        Folding.fold(text).split { $0 == .space || $0 == .comma }
    }
}

/// A place near another.
package struct Neighbour: Sendable {
    package let index: Int
    package let distance: WalkingDistance
}
