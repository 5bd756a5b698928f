import BritMapCollection
import BritMapModel
import Glibc
import SystemRuntime

/// Walks on their way out, to be shared. What is private stays behind.
package struct WalkExport: Sendable {
    private let walks: [Walk]
    private let open: OpenPlaces
    private let marks: Marks
    private let includesNotes: Bool
    private let streets: Streets

    package init(walks: [Walk], among open: OpenPlaces, marks: Marks, includesNotes: Bool, streets: Streets) {
        self.walks = walks
        self.open = open
        self.marks = marks
        self.includesNotes = includesNotes
        self.streets = streets
    }

    package var notesLeftOut: Int { includesNotes ? 0 : marks.noteCount(along: walks) }

    /// Finds the routes, which is no work for the UI thread.
    package func itineraries() -> [Itinerary] {
        let notes = includesNotes ? marks.notes : [:]
        return walks.map { Itinerary($0, among: open.places, notes: notes, on: streets.network(for: $0)) }
    }

    /// The whole file, and what had to be left out of it.
    package func file(of itineraries: [Itinerary], as format: WalkFormat, services: Services) async -> (
        text: String, warnings: [String]
    ) {
        switch format {
        case .json: return (WalkJSON.plain(itineraries), [])
        case .geojson: return (WalkJSON.features(itineraries), [])
        case .gpx: return (WalkXML.gpx(itineraries), [])
        case .kml: return (WalkXML.kml(itineraries), [])
        case .html:
            var parts: [WalkPage] = []
            var warnings: [String] = []
            for walk in itineraries {
                let illustrator = PageIllustrator(
                    walk: walk, open: open, marks: marks, streets: streets, services: services)
                parts.append(await illustrator.page(warnings: &warnings))
            }
            return (WalkPage.html(of: parts), warnings)
        }
    }

    /// Writes a new file in the current folder, under a name that is not taken, and says how that went.
    func save(as format: WalkFormat, services: Services) async -> String {
        let itineraries = itineraries()
        let (text, warnings) = await file(of: itineraries, as: format, services: services)
        do {
            let name = try Self.create(Identifiers.slug(itineraries.name), type: format.rawValue, holding: text)
            let without = notesLeftOut > 0 ? ", without your \(notesLeftOut.counted("note"))," : ""
            guard let warning = warnings.first else {
                return "Saved \(name)\(without) in \(FilePath(".").absolute.text.printable)"
            }
            return "Saved \(name)\(without.isEmpty ? "," : without) but \(warning)"
        } catch {
            return error.description
        }
    }

    /// Returns the file's name.
    private static func create(_ stem: String, type: String, holding text: String) throws(Failure) -> String {
        var name = "\(stem).\(type)"
        var number = 1
        while true {
            let descriptor = Glibc.open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
            guard descriptor >= 0 else {
                guard errno == EEXIST else { throw Failure("Cannot save in the current folder: \(systemError())") }
                number += 1
                name = "\(stem)-\(number).\(type)"
                continue
            }
            defer { close(descriptor) }
            guard Descriptors.write(Array(text.utf8)[...], to: descriptor) else {
                defer { unlink(name) }
                throw Failure("Cannot save \(name): \(systemError())")
            }
            return name
        }
    }
}
