import BritMapModel

/// What a piece of evidence points to among the open places.
enum Match: Equatable, Sendable {
    /// There are several rows only when one thing was opened twice. With `isItself`, it is the very thing that was
    /// marked, rather than a copy of one that still exists, and the evidence should be brought up to date.
    case fits([Int], isItself: Bool)
    /// It fits several things, or nothing where it should be.
    case stray
    /// It belongs to places that are not open.
    case elsewhere

    var rows: [Int] {
        guard case .fits(let rows, _) = self else { return [] }
        return rows
    }
}

/// Goes between the open places and evidence of them. Either way takes a pass over all the places, so questions are
/// asked together, and the answers are remembered.
struct Matcher: Sendable {
    private(set) var open: OpenPlaces = OpenPlaces()
    private var matches: [Evidence: Match] = [:]
    private var evidenceOfRows: [Int: Evidence] = [:]
    private var photos: PhotoMatcher = PhotoMatcher()

    /// `places` are those of the last call, and perhaps more photos or pins. What was found of those is forgotten, since
    /// unlike other places they may have changed.
    mutating func look(among places: OpenPlaces) {
        open = places
        func isSettled(_ evidence: Evidence) -> Bool {
            Evidence.fields(of: evidence).place.map { $0.source != Pin.source } == true
        }
        matches = matches.filter { isSettled($0.key) }
        evidenceOfRows = evidenceOfRows.filter { isSettled($0.value) }
    }

    mutating func matches(of all: [Evidence]) -> [Match] {
        let unknown = Set(all.filter { matches[$0] == nil }).map(Evidence.fields)
        let ofPlaces = unknown.compactMap(\.place)
        let ofPhotos = unknown.compactMap(\.photo)
        for (evidence, match) in zip(ofPlaces, PlaceMatcher(open: open).matches(of: ofPlaces)) {
            matches[.place(evidence)] = match
        }
        for (evidence, match) in zip(ofPhotos, photos.matches(of: ofPhotos, in: open)) {
            matches[.photo(evidence)] = match
        }
        return all.map { matches[$0] ?? .elsewhere }
    }

    /// The evidence of each row. `formerly` is what it was known by until now, if anything.
    mutating func evidence(of rows: [(row: Int, formerly: Evidence?)]) -> [Evidence] {
        let unknown = Array(Set(rows.map(\.row).filter { evidenceOfRows[$0] == nil && open.places[$0].photo == nil }))
        for (row, evidence) in zip(unknown, PlaceMatcher(open: open).evidence(of: unknown)) {
            evidenceOfRows[row] = .place(evidence)
        }
        return rows.map { row, formerly in
            if let known = evidenceOfRows[row] { return known }
            let former = Evidence.fields(of: formerly).photo
            return .photo(photos.evidence(of: open.places[row].photo?.files ?? [], formerly: former))
        }
    }
}
