import BritMapModel
import PixelKernels
import SystemRuntime

/// Knows places again, after their files have been edited, sorted, moved or piped.
///
/// It errs towards no answer: a mark that is attached to nothing is still kept, but one on the wrong place misleads.
struct PlaceMatcher {
    /// The rows that have something in common with a piece of evidence.
    private struct Lookalikes {
        var byID: [Int] = []
        var byName: [Int] = []
        var byPosition: [Int] = []

        /// Those with both its name and its position, or like it no position.
        var exact: [Int] = []

        func within(_ section: OpenPlaces.Section) -> Lookalikes {
            let isIn = section.rows.contains as (Int) -> Bool
            return Lookalikes(
                byID: byID.filter(isIn), byName: byName.filter(isIn), byPosition: byPosition.filter(isIn),
                exact: exact.filter(isIn))
        }
    }

    /// Positions this close are the same. Saving with five decimal places moves one by less.
    private static let sameMetres: Double = 1
    /// Where the source is not known to be the same, a namesake further off than this is another place.
    private static let correctionMetres: Double = 250

    let open: OpenPlaces

    func matches(of all: [PlaceEvidence]) -> [Match] { zip(all, lookalikes(of: all)).map(match) }

    func evidence(of rows: [Int]) -> [PlaceEvidence] {
        var all = rows.map(bareEvidence)
        for (index, everywhere) in lookalikes(of: all).enumerated() {
            guard let section = open.section(of: rows[index]) else { continue }
            let alike = everywhere.within(section)
            if alike.byName.count > 1 { all[index].sharesName = true }
            if alike.byPosition.count > 1 { all[index].sharesPosition = true }
            guard alike.exact.count > 1 else { continue }
            all[index].twin = alike.exact.count { $0 < rows[index] && details(of: $0) == all[index].details }
        }
        return all
    }

    // MARK: Deciding

    private func match(_ evidence: PlaceEvidence, among alike: Lookalikes) -> Match {
        if evidence.source == Pin.source {
            guard let row = evidence.id.flatMap({ open.pinRows[$0] }), open.isListed(row) else { return .elsewhere }
            return .fits([row], isItself: true)
        }
        let own = open.sections.filter { $0.origin.source == evidence.source }
        let isPiped = evidence.source == Origin.pipeSource
        guard evidence.name != nil else {
            let rows = own.flatMap { alike.within($0).byID }
            return rows.isEmpty ? unmatched(evidence) : .fits(rows, isItself: true)
        }
        if !isPiped, let section = own.first {
            let rows = fitsInOwnFile(evidence, among: alike.within(section), in: section)
            guard rows.count < 2 else { return .stray }
            if let row = rows.first {
                // One file may have been named twice.
                return .fits(own.map { $0.rows.lowerBound + row - section.rows.lowerBound }, isItself: true)
            }
        }
        // One pipe is no more the same source as another than two files are, though it is the likelier.
        let others = open.sections.filter { $0.origin.source != evidence.source && $0.origin != .mine }
        for sections in [isPiped ? own : [], others] {
            var rows = sections.flatMap { copies(of: evidence, among: alike.within($0)) }
            if rows.isEmpty { rows = sections.flatMap { corrections(of: evidence, among: alike.within($0), in: $0) } }
            guard let row = rows.first else { continue }
            // Two pipes may each bring the same place.
            let isOncePerPipe = rows.allSatisfy { other in
                open.section(of: other).map { $0.origin == .pipe && rows.count(where: $0.rows.contains) == 1 } == true
            }
            guard rows.count == 1 || (isPiped && isOncePerPipe) else { return .stray }
            let hasMoved = isGone(evidence.source) && open.section(of: row)?.origin != .pipe
            return .fits(rows, isItself: isPiped || hasMoved)
        }
        return unmatched(evidence)
    }

    private func fitsInOwnFile(_ evidence: PlaceEvidence, among alike: Lookalikes, in section: OpenPlaces.Section)
        -> [Int]
    {
        let identified = alike.byID.filter(section.gaveID)
        if identified.contains(where: alike.exact.contains) { return identified }
        // Between twins that have ids, nothing else can decide.
        if evidence.twin != nil, evidence.id != nil, section.rows.contains(where: section.gaveID) { return identified }
        // Some programs number their rows afresh at every save, so an id gives way to a name and a position.
        let exact = twins(of: evidence, among: alike.exact)
        guard exact.isEmpty else { return exact }
        if identified.contains(where: (alike.byName + alike.byPosition).contains) { return identified }
        let halves = halfMatches(of: evidence, among: alike)
        guard identified.isEmpty else { return identified + halves }
        // A row with another id of its own is another place.
        return halves.filter { evidence.id == nil || !section.gaveID(to: $0) }
    }

    /// The rows of another source that are the same place. A name with no position is too little to go by.
    private func copies(of evidence: PlaceEvidence, among alike: Lookalikes) -> [Int] {
        let rows = twins(of: evidence, among: alike.exact)
        return evidence.coordinate == nil ? rows.filter { details(of: $0) == evidence.details } : rows
    }

    /// The rows that are the place with its name or its position corrected, in a pipe or in a file that has moved.
    private func corrections(of evidence: PlaceEvidence, among alike: Lookalikes, in section: OpenPlaces.Section)
        -> [Int]
    {
        guard let position = evidence.coordinate else { return [] }
        let near = halfMatches(of: evidence, among: alike).filter { row in
            open.places[row].coordinate.map { $0.distance(to: position) <= Self.correctionMetres } == true
        }
        if evidence.source == Origin.pipeSource, section.origin == .pipe {
            return near.filter { details(of: $0) == evidence.details }
        }
        return near.filter { alike.byID.contains($0) && section.gaveID(to: $0) && isGone(evidence.source) }
    }

    /// Narrows rows that have one name and position by their other fields.
    private func twins(of evidence: PlaceEvidence, among rows: [Int]) -> [Int] {
        guard rows.count > 1 || evidence.twin != nil else { return rows }
        let same = rows.filter { details(of: $0) == evidence.details }
        guard !same.isEmpty else { return rows.count > 1 ? rows : [] }
        // Nothing but their order tells these apart.
        return [same[(evidence.twin ?? 0).clamped(0, same.count - 1)]]
    }

    /// The rows that have its name or its position, where that was the place's alone.
    private func halfMatches(of evidence: PlaceEvidence, among alike: Lookalikes) -> [Int] {
        // A stand-in name such as "Unnamed place 7" goes with the row's number.
        let nameTells = evidence.sharesName != true && evidence.name?.hasPrefix("Unnamed ") != true
        var rows = Set(nameTells ? alike.byName : [])
        if evidence.sharesPosition != true { rows.formUnion(alike.byPosition) }
        return rows.sorted()
    }

    private func unmatched(_ evidence: PlaceEvidence) -> Match {
        let sources = open.sections.compactMap(\.origin.source)
        let mayHaveMovedHere =
            isGone(evidence.source) && sources.contains { $0 != Origin.yorkSource && $0 != Pin.source }
        return sources.contains(evidence.source) || mayHaveMovedHere ? .stray : .elsewhere
    }

    private func isGone(_ source: String) -> Bool { source.hasPrefix("file:") && !FilePath(url: source).exists }

    // MARK: Looking

    private func lookalikes(of all: [PlaceEvidence]) -> [Lookalikes] {
        guard !all.isEmpty else { return [] }
        var ids: [String: [Int]] = [:]
        var names: [String: [Int]] = [:]
        var bands: [Int: [Int]] = [:]
        for (index, evidence) in all.enumerated() {
            if let id = evidence.id { ids[id, default: []].append(index) }
            if let name = evidence.name { names[Self.comparable(name), default: []].append(index) }
            guard let band = evidence.coordinate.map(Self.band) else { continue }
            for near in band - 1...band + 1 { bands[near, default: []].append(index) }
        }
        var found = Array(repeating: Lookalikes(), count: all.count)
        for section in open.sections where section.origin.source != nil {
            for row in section.rows {
                let position = open.places[row].coordinate
                for index in ids[open.idInSource(of: row, in: section)] ?? [] { found[index].byID.append(row) }
                for index in position.flatMap({ bands[Self.band(of: $0)] }) ?? []
                where Self.areSame(all[index].coordinate, position) {
                    found[index].byPosition.append(row)
                }
                for index in names[Self.comparable(open.places[row].name)] ?? [] {
                    found[index].byName.append(row)
                    if Self.areSame(all[index].coordinate, position) { found[index].exact.append(row) }
                }
            }
        }
        return found
    }

    /// Bands of latitude about a metre wide, so that a row's position is compared with few others.
    private static func band(of position: Coordinate) -> Int { Int(position.latitude.clamped(-90, 90) * 100_000) }

    private static func areSame(_ first: Coordinate?, _ second: Coordinate?) -> Bool {
        guard let first, let second else { return first == second }
        return first.distance(to: second) <= sameMetres
    }

    /// The browser cuts absurdly long names short, and the commands do not.
    private static func comparable(_ name: String) -> String {
        name.utf8.count > 100 ? String(name.prefix(100)) : name
    }

    private func bareEvidence(of row: Int) -> PlaceEvidence {
        let place = open.places[row]
        let section = open.section(of: row)
        var evidence = PlaceEvidence(source: section?.origin.source ?? Origin.pipeSource)
        if let section, section.gaveID(to: row) { evidence.id = open.idInSource(of: row, in: section) }
        evidence.name = Self.comparable(place.name).composed
        evidence.latitude = place.coordinate?.latitude
        evidence.longitude = place.coordinate?.longitude
        evidence.details = details(of: row)
        return evidence
    }

    /// The same whether or not the place has been made ready for the screen, which puts a path's length in its summary.
    private func details(of row: Int) -> String {
        let place = open.places[row].fittedForScreen
        let summary = place.geometry == nil ? place.summary : nil
        let fields = [place.kind, place.address, place.period, summary, place.description].map { $0 ?? "" }
        let text = (fields + place.tags).joined(separator: "\u{0}").composed
        return String(Array(text.utf8).withUnsafeBytes(Checksum.of), radix: 16)
    }
}
