import FoundationEssentials
import SystemRuntime

/// A building, a person's story, a photograph: one row of the list and one pin on the map.
public struct Place: Hashable, Sendable, Identifiable {
    /// A dated line in a place's timeline.
    public struct Event: Hashable, Sendable {
        /// The date as written, such as `1984` or `c. 1080`.
        public var when: String
        /// What happened.
        public var text: String

        /// Makes an event.
        public init(when: String, text: String) {
            self.when = when
            self.text = text
        }
    }

    /// A picture of a place.
    public struct Image: Hashable, Sendable {
        /// Where a picture is kept.
        public enum Source: Hashable, Sendable {
            /// A file on Wikimedia Commons, by name, without `File:`.
            case commons(String)
            /// An absolute http, https or file URL.
            case url(URL)
        }

        /// Where the picture is kept.
        public var source: Source
        /// Whom to credit. Commons files bring their own credit.
        public var credit: String?

        /// Makes a picture reference.
        public init(source: Source, credit: String? = nil) {
            self.source = source
            self.credit = credit
        }

        /// The picture's path, if it is a file on this computer. It need not be UTF-8.
        package var localPath: [UInt8]? {
            guard case .url(let url) = source, url.isFileURL else { return nil }
            return url.path(percentEncoded: true).percentDecodedBytes
        }
    }

    /// Unique within a collection.
    public var id: String
    /// What the place is called.
    public var name: String
    /// York's kinds are `building`, `figure` and `secret`; other collections bring their own.
    public var kind: String?
    /// Further words to find the place by.
    public var tags: [String] = []
    /// Where it is, if that is known.
    public var coordinate: Coordinate?
    /// The street or address.
    public var address: String?
    /// When it dates from, as written: `1220–1472`, `13th century`, or `2024-06-01 14:30:05` for a photograph.
    public var period: String?
    /// When it stood or lived, where its period does not say: `1088–1539`, or `1220–` for what still stands.
    public var years: String?
    /// One line about it.
    public var summary: String?
    /// Its story.
    public var description: String?
    /// Its timeline, oldest first.
    public var events: [Event] = []
    /// The ids of other places in its collection that it leads on to.
    public var related: [String] = []
    /// The title of its English Wikipedia article.
    public var wikipedia: String?
    /// The motif of the illustration that stands in for a photograph.
    public var drawing: String?
    /// Its pictures, best first.
    public var images: [Image] = []
    /// What it takes to see it.
    public var visit: Visit?
    var boxedPhoto: BoxedPhoto = .absent
    /// Its lines and areas.
    public var geometry: PlacePath.Geometry?
    /// Whether it is only a track, a route or an area, with no waypoint of its own. Its `kind` says which.
    public var isPathAlone: Bool = false

    /// Makes a place; set the other properties afterwards.
    public init(id: String, name: String, kind: String? = nil, coordinate: Coordinate? = nil) {
        self.id = id
        self.name = name
        self.kind = kind
        self.coordinate = coordinate
    }
}

// A kind is any word that a file gives. These are the few that the program treats in a way of their own.
extension Place {
    package static let photoKind: String = "photo"
    package static let pinKind: String = "my pin"
    package static let stepFreeTag: String = "step-free"

    /// Whether it is a photo, found by a scan or listed in a file.
    package var isPhoto: Bool { kind == Self.photoKind }
    package var isPin: Bool { kind == Self.pinKind }
    package var isFigure: Bool { kind == "figure" }
    package var isSecret: Bool { kind == "secret" }
    /// Whether a visit needs stairs.
    package var hasSteps: Bool { tags.contains("steps") }
}

/// Places that belong together, in their author's order.
public struct PlaceCollection: Hashable, Sendable {
    /// What the collection is called.
    public var title: String?
    /// The places. Read from a file, the tracks and routes that stand alone come last.
    public var places: [Place]
    /// Ready-made walks between them. Only the places format holds these.
    public var trails: [Trail] = []

    /// Makes a collection.
    public init(title: String? = nil, places: [Place]) {
        self.title = title
        self.places = places
    }
}
