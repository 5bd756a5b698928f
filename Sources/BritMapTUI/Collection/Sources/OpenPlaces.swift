import BritMapModel
import SystemRuntime

/// The places that are open, and where each came from. Places are only ever added, so a place's index is its
/// name for the length of a run.
package struct OpenPlaces: Sendable {
    /// The places that came in one batch.
    struct Section: Sendable {
        let origin: Origin
        let rows: Range<Int>
        fileprivate let hasOwnID: [Bool]
        fileprivate let formerIDs: [Int: String]

        /// Whether the source gave the place its id. Others are made from names and the order of rows.
        func gaveID(to row: Int) -> Bool { hasOwnID.dropFirst(row - rows.lowerBound).first ?? false }
    }

    package private(set) var places: [Place] = []
    private(set) var sections: [Section] = []
    /// Where each of the user's pins is, by its id.
    package private(set) var pinRows: [Pin.ID: Int] = [:]
    /// Pins that have been taken away during the run. They keep their indices.
    private(set) var removedRows: Set<Int> = []
    package private(set) var streetRows: Range<Int>?
    /// The places that only a search or a filter shows, such as a town's cafés.
    package private(set) var amenityRows: Set<Int> = []
    /// False while a source is still being read.
    package var isComplete: Bool = true
    /// The encoding of the user's files that declare none, which a kept walk may need for files that are not open.
    var encoding: String = "UTF-8"

    package init() {}

    /// Places that came from no file.
    package init(_ places: [Place]) { append(PlaceBatch(places, from: .pipe)) }

    package mutating func append(_ batch: consuming PlaceBatch) {
        if case .found = batch.origin, !places.isEmpty {
            absorb(&batch)
            guard !batch.collection.places.isEmpty else { return }
        }
        let more = batch.collection.places
        let rows = places.count..<places.count + more.count
        amenityRows.formUnion(rows.dropFirst(batch.listedCount ?? more.count))
        sections.append(Section(origin: batch.origin, rows: rows, hasOwnID: batch.hasOwnID, formerIDs: batch.formerIDs))
        if places.isEmpty { places = more } else { places += more }
        if batch.origin == .streets { streetRows = rows }
        guard batch.origin == .mine, let section = sections.last else { return }
        for row in rows { pinRows[idInSource(of: row, in: section)] = row }
    }

    /// Whether a place is one of the collection, rather than a street or a pin that has gone.
    package func isListed(_ row: Int) -> Bool {
        streetRows?.contains(row) != true && (removedRows.isEmpty || !removedRows.contains(row))
    }

    /// Brings the user's pins up to date, and adds those that are near some other place, and `dropped` wherever it is.
    /// Returns whether any has a new name.
    mutating func follow(_ pins: [Pin], dropped: Pin.ID?) -> Bool {
        var isRenamed = false
        var new: [Pin] = []
        for pin in pins {
            if let row = pinRows[pin.id] {
                guard places[row].name != pin.place.name else { continue }
                places[row].name = pin.place.name
                isRenamed = true
            } else if pin.id == dropped || places.contains(where: { $0.coordinate.map(pin.isNear) == true }) {
                new.append(pin)
            }
        }
        if !new.isEmpty { append(PlaceBatch(new)) }
        removedRows = Set(pinRows.filter { id, _ in !pins.contains { $0.id == id } }.values)
        return isRenamed
    }

    /// What a map of them all should first take in. York has a few places far out, and fitting those would shrink the
    /// old city to a cluster. So would a pin at a hotel up the road.
    package var highlights: [Int] {
        let isOnlyPins = sections.allSatisfy { $0.origin == .mine || $0.origin == .streets }
        return sections.flatMap { section -> Range<Int> in
            switch section.origin {
            case .york, .found: section.rows.prefix(25)
            case .mine where !isOnlyPins, .streets: 0..<0
            default: section.rows
            }
        }.filter { !amenityRows.contains($0) }
    }

    /// Adds to what is known of a place.
    mutating func amend(_ row: Int, listing: Bool, _ change: (inout Place) -> Void) {
        change(&places[row])
        if listing { amenityRows.remove(row) }
    }

    /// Whether a place is from tiles or Wikipedia.
    package func isFound(_ row: Int) -> Bool {
        if case .found = section(of: row)?.origin { true } else { false }
    }

    package var hasTiles: Bool { sections.contains { $0.origin.source?.hasPrefix(Origin.tilesPrefix) == true } }

    /// The title of the article whose story a place is waiting for, if it is.
    package func untoldArticle(at row: Int) -> String? {
        places[row].description == nil && isFound(row) ? places[row].wikipedia : nil
    }

    /// Whether a place is from the built-in guide, and so says nothing of the user.
    package func isYorks(_ row: Int) -> Bool { section(of: row)?.origin == .york }

    /// Whether a picture on this computer, which the place at `row` names, may go into a page that is to be shared.
    /// A places file may be a stranger's, so it vouches only for what is in its own folder.
    package func mayShare(pictureAt path: [UInt8], of row: Int) -> Bool {
        guard places[row].photo == nil else { return true }
        guard let real = FilePath(bytes: path).real?.bytes else { return false }
        if case .file(_, let folder, _) = section(of: row)?.origin, real.isWithin(folder) { return true }
        return photoRoots.contains(where: real.isWithin)
    }

    /// The folders and files of photos that the user named.
    package var photoRoots: [[UInt8]] {
        for case .photos(let roots) in sections.lazy.map(\.origin) { return roots }
        return []
    }

    func section(of row: Int) -> Section? { sections.first { $0.rows.contains(row) } }

    /// The id that a place has in its own source.
    func idInSource(of row: Int, in section: Section) -> String {
        section.formerIDs[row - section.rows.lowerBound] ?? places[row].id
    }
}
