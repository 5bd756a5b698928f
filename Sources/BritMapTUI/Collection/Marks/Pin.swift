import BritMapModel
import SystemRuntime

/// A spot that the user has named and kept, as the marks file has it.
package struct Pin: Codable, Equatable, Identifiable, Sendable {
    /// The word for them all among the sources.
    package static let source: String = "mine"
    package static let longestName: Int = 80

    package var id: String = "pin-" + Walk.newID()
    package var name: String
    let latitude: Double
    let longitude: Double

    package init(name: String, at coordinate: Coordinate) {
        self.name = name
        latitude = coordinate.rounded.latitude
        longitude = coordinate.rounded.longitude
    }

    package var coordinate: Coordinate { Coordinate(latitude: latitude, longitude: longitude) }
    package var place: Place { Place(id: id, name: name.composed, kind: Place.pinKind, coordinate: coordinate) }
    package var stop: Walk.Stop { Walk.Stop(name: name, coordinate: coordinate) }

    /// Whether it is in the same town as `position`.
    package func isNear(_ position: Coordinate) -> Bool {
        // Most of a large collection is ruled out by its latitude, with no trigonometry.
        abs(position.latitude - latitude) < 1 && position.distance(to: coordinate) <= Walk.townMetres
    }
}

extension PlaceBatch {
    init(_ pins: [Pin]) {
        self.init(pins.map(\.place), from: .mine)
        hasOwnID = pins.map { _ in true }
    }
}

/// All the user's pins, as a source of places.
struct MyPins: PlaceSource {
    /// Nil if there is no home folder.
    let file: MarksFile?

    /// A file or folder of that name comes first.
    static func isNamed(by source: String) -> Bool { source.lowercased() == Pin.source && !FilePath(source).exists }

    func read(deliver: (PlaceBatch) -> Void) throws -> [String] {
        var batch = PlaceBatch(try file?.read().pins ?? [])
        batch.collection.title = "My pins"
        deliver(batch)
        return []
    }
}
