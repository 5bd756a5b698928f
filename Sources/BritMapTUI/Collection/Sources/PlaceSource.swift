import BritMapModel
import CYorkData
import FoundationEssentials
import Glibc
import SystemRuntime

/// Somewhere that places come from: York, a file, a pipe, folders of photos.
package protocol PlaceSource: Sendable {
    /// Hands over its places, all at once or a batch at a time, and returns what the user should be told of them.
    func read(deliver: (PlaceBatch) -> Void) throws -> [String]
}

/// Places that a source has read.
package struct PlaceBatch: Sendable {
    package var origin: Origin
    package var collection: PlaceCollection
    /// Whether the source gave each place its id. Any beyond the end of this have made-up ones.
    var hasOwnID: [Bool] = []
    /// The ids that places had in their source, where another source had taken them already.
    var formerIDs: [Int: String] = [:]
    /// How many of the first places are listed unasked. Nil for all.
    package var listedCount: Int?

    package init(_ places: [Place], from origin: Origin) {
        self.origin = origin
        collection = PlaceCollection(places: places)
    }

    /// Places from tiles or Wikipedia, whose ids are their own and like no other source's.
    package init(found places: [Place], in source: String) {
        self.init(places, from: .found(source: source))
        hasOwnID = Array(repeating: true, count: places.count)
    }

    init(_ result: PlacesReader.Result, from origin: Origin) {
        self.origin = origin
        collection = result.collection
        hasOwnID = result.hasOwnID
    }

    /// A network's streets, but for those that one of `places` is about.
    package init(streetsOf network: StreetNetwork, beside places: [Place]) {
        func key(_ name: String) -> [UInt8] { Folding.fold(name.hasPrefix("The ") ? String(name.dropFirst(4)) : name) }
        let taken = Set(places.lazy.filter { $0.tags.contains("street") }.map { key($0.name) })
        let rows = network.allStreets.filter { !taken.contains(key($0.name)) }.map { street in
            var place = street.place
            place.id = "street-" + place.id
            place.name = place.name.composed
            place.geometry = PlacePath.Geometry(lines: street.lines.map { line in line.map { PlacePath.Point($0) } })
            return place
        }
        self.init(rows, from: .streets)
    }

    /// Gives each place an id that is unique among all that are open, and has the links and the trails follow.
    mutating func claimIDs(from identifiers: inout Identifiers) {
        var renamed: [String: String] = [:]
        for index in collection.places.indices {
            let own = collection.places[index].id
            let claimed = identifiers.claim(own)
            guard claimed != own else { continue }
            collection.places[index].id = claimed
            formerIDs[index] = own
            renamed[own] = claimed
        }
        guard !renamed.isEmpty else { return }
        for index in collection.places.indices {
            collection.places[index].related = collection.places[index].related.map { renamed[$0] ?? $0 }
        }
        redirectTrails(renamed)
    }

    /// Has an exported walk stop at the places that are open already, which have the stories that its file lacks.
    /// Its own rows for them go, unless they have words of their own. The ids must have been claimed.
    mutating func joinWalks(to open: [Place]) {
        guard collection.trails.contains(where: \.isExportedWalk), !open.isEmpty else { return }
        let wanted = Set(collection.places.map(\.name))
        let namesakes = Dictionary(grouping: open.filter { wanted.contains($0.name) }, by: \.name)
        var ids: [String: String] = [:]
        for place in collection.places {
            ids[place.id] = namesakes[place.name]?.first { $0.coordinate == place.coordinate }?.id
        }
        redirectTrails(ids)
        // Only a page or plain JSON has such rows, and those have no ids of their own to keep in step.
        guard !hasOwnID.contains(true) else { return }
        collection.places.removeAll { ids[$0.id] != nil && $0.description == nil && $0.summary == nil }
        formerIDs = [:]
    }

    private mutating func redirectTrails(_ ids: [String: String]) {
        for index in collection.trails.indices {
            for (number, stop) in collection.trails[index].stops.enumerated() {
                collection.trails[index].stops[number].place = ids[stop.place] ?? stop.place
            }
        }
    }

    /// Makes the places as the browser shows them, without copying a large collection.
    package mutating func fitForScreen() {
        for index in collection.places.indices {
            collection.places[index] = collection.places[index].measured.fittedForScreen
        }
    }
}

/// The built-in guide.
package struct York: PlaceSource {
    /// Whether a word on the command line stands for it. A file or folder of that name comes first.
    package static func isNamed(by source: String) -> Bool {
        source.lowercased() == "york" && !FilePath(source).exists
    }

    package func read(deliver: (PlaceBatch) -> Void) throws -> [String] {
        let file = york_places()
        let bytes = Array(UnsafeBufferPointer(start: file.bytes, count: file.count))
        let result = try PlacesReader.read(bytes, name: "York")
        deliver(PlaceBatch(result, from: .york))
        return result.warnings.map(\.description)
    }
}

/// A file or a pipe, in any format that holds places.
struct PlacesFile: PlaceSource {
    /// `-` for standard input.
    let path: String
    /// For a file that declares none.
    let encoding: String

    func read(deliver: (PlaceBatch) -> Void) throws -> [String] {
        guard path != "-" else {
            let result = try PlacesReader.read(
                descriptor: STDIN_FILENO, name: "standard input", baseURL: nil, encoding: encoding)
            deliver(PlaceBatch(result, from: .pipe))
            return result.warnings.map(\.description)
        }
        if let refusal = OpenStreetMapExtract.refusal(ofFile: path) { throw Failure(refusal) }
        let origin = Origin(of: FilePath(path))
        let descriptor = open(FilePath(path).terminated, O_RDONLY | O_CLOEXEC | O_NOCTTY)
        guard descriptor >= 0 else { throw Failure("cannot open \(path): \(systemError())") }
        defer { close(descriptor) }
        let folder = URL(filePath: path).absoluteURL.deletingLastPathComponent()
        let result = try PlacesReader.read(descriptor: descriptor, name: path, baseURL: folder, encoding: encoding)
        deliver(PlaceBatch(result, from: origin))
        return result.warnings.map(\.description)
    }
}
