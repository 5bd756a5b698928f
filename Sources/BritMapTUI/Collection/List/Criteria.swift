import BritMapModel

/// Which places to show, and in what order. The keys, the command line and proposals all narrow a collection by this.
package struct Criteria: Equatable, Sendable {
    package var query: String = ""
    package var kind: String?
    /// The tags, in lower case, that a place must all have.
    package var tags: [String] = []
    /// When given, only what stood and who lived in that year.
    package var year: Int?
    /// The starred places, when only they are wanted.
    package var stars: Set<Int>?
    /// The places of a cluster that has been opened on the map.
    package var cluster: Set<Int>?
    package var sort: Sort = .featured
    /// The position that an order by distance is measured from.
    package var origin: Coordinate?

    package init() {}

    package var filtersByKindOrTag: Bool { kind != nil || !tags.isEmpty }

    /// `origin` counts only for an order by distance.
    package mutating func sort(by new: Sort, from origin: Coordinate? = nil) {
        sort = new
        self.origin = new == .distance ? origin : nil
    }

    package mutating func filter(kind: String?, tags: [String] = []) {
        self.kind = kind
        self.tags = tags
    }

    /// Streets have no kind, tags or years to pass a filter with, and one or two letters would find most of them.
    package var findsStreets: Bool { query.count >= 3 && !filtersByKindOrTag && stars == nil && year == nil }
    /// Whether a town's cafés, toilets and the like may be shown. Unasked, they would bury its sights.
    package var findsAmenities: Bool { !query.isEmpty || filtersByKindOrTag || stars != nil }

    func hasTags(_ place: Place) -> Bool {
        tags.allSatisfy { wanted in place.tags.contains { $0.lowercased() == wanted } }
    }
}

/// An order of places.
package enum Sort: String, CaseIterable, Sendable {
    /// As the collection lists them.
    case featured
    case name
    /// Oldest first.
    case age
    case distance
    case newest

    /// What `--sort` takes. For photos, `date` reads better than `age`.
    package static let names: [String] = allCases.map(\.rawValue) + ["date"]

    package init?(name: String) { self.init(rawValue: name == "date" ? "age" : name) }

    package var isByDate: Bool { self == .age || self == .newest }
}
