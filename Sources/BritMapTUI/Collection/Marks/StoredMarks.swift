import BritMapModel
import SystemRuntime

/// The marks file, version 2, key for key.
struct StoredMarks: Codable, Equatable {
    /// What is on one place or photo.
    struct Mark: Codable, Equatable {
        var place: PlaceEvidence?
        var photo: PhotoEvidence?
        var starred: Bool?
        var note: String?
        var turns: Int?

        var evidence: Evidence? {
            get { Evidence(place: place, photo: photo) }
            set { (place, photo) = Evidence.fields(of: newValue) }
        }

        var isBlank: Bool { starred != true && note == nil && turns == nil }
    }

    static let currentVersion: Int = 2

    var version: Int = currentVersion
    var marks: [Mark] = []
    var walks: [StoredWalk] = []
    /// The id of the walk that was open last, unless that was the draft.
    var open: String?
    var draft: StoredWalk?
    var pins: [Pin]?
    /// The id of a pin.
    var usualStart: String?

    /// What makes the file impossible, though it is well formed.
    var fault: String? {
        if let index = marks.firstIndex(where: { $0.evidence == nil }) { return ".marks[\(index)] is on nothing" }
        if let index = pins?.firstIndex(where: { abs($0.latitude) > 90 || abs($0.longitude) > 180 }) {
            return ".pins[\(index)] has an impossible position"
        }
        for walk in walks + (draft.map { [$0] } ?? []) {
            if let fault = walk.fault { return fault }
        }
        return nil
    }

    /// The file may have been edited, so its text is cleaned like any other, and each walk and stop is given an id
    /// of its own. Those are the same each time that it is read.
    mutating func tidy() {
        for index in marks.indices {
            marks[index].note = marks[index].note.map(\.printable).flatMap { $0.isEmpty ? nil : $0 }
            marks[index].turns = marks[index].turns.map { $0 & 3 }
        }
        var identifiers = Identifiers()
        for index in walks.indices { walks[index].tidy(claiming: &identifiers) }
        draft?.tidy(claiming: &identifiers)
        pins = pins?.map { original in
            var pin = original
            pin.id = identifiers.claim(pin.id.printable)
            pin.name = pin.name.printable
            return pin
        }
    }
}

/// The marks file, version 1. It knew a place by its source and id alone, and a photo by its path.
struct StoredMarksVersion1: Decodable {
    var marks: [StoredMarks.Mark]
    var walk: StoredWalk
    var formerWalk: StoredWalk?

    /// Its marks gain their evidence when their places are next seen.
    var upgraded: StoredMarks {
        var stored = StoredMarks()
        stored.marks = marks
        for index in marks.indices { stored.marks[index].evidence = marks[index].place.map(Self.evidence) }
        if let formerWalk, formerWalk != walk, !formerWalk.stops.isEmpty {
            stored.walks.append(Self.upgraded(formerWalk, id: "former"))
        }
        if !walk.stops.isEmpty {
            stored.walks.append(Self.upgraded(walk, id: "last"))
            stored.open = "last"
        }
        return stored
    }

    private static func upgraded(_ old: StoredWalk, id: String) -> StoredWalk {
        var walk = old
        walk.id = id
        for (index, stop) in old.stops.enumerated() {
            guard var key = stop.place else { continue }
            key.name = stop.name
            key.latitude = stop.latitude
            key.longitude = stop.longitude
            walk.stops[index].evidence = evidence(key)
        }
        return walk
    }

    /// A key with no id was a photo's.
    private static func evidence(_ key: PlaceEvidence) -> Evidence {
        guard key.id == nil else { return .place(key) }
        return .photo(PhotoEvidence(files: [PhotoEvidence.File(url: key.source)]))
    }
}

extension Evidence {
    init?(place: PlaceEvidence?, photo: PhotoEvidence?) {
        guard let evidence = place.map(Evidence.place) ?? photo.map(Evidence.photo) else { return nil }
        self = evidence
    }

    static func fields(of evidence: Evidence?) -> (place: PlaceEvidence?, photo: PhotoEvidence?) {
        switch evidence {
        case .place(let place): (place, nil)
        case .photo(let photo): (nil, photo)
        case nil: (nil, nil)
        }
    }

    /// What the thing was called when it was last seen.
    var name: String {
        switch self {
        case .place(let place): return (place.name ?? place.id ?? "").printable
        case .photo(let photo):
            let path = FilePath(url: photo.files.first?.url ?? "").bytes
            return String(decoding: path.lastName, as: UTF8.self).printable
        }
    }
}
