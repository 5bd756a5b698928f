import FoundationEssentials

/// Where the user's cache and offline packs are.
package struct Folders: Sendable {
    /// Nil when nothing is to be read from disk or written to it.
    package let cache: URL?
    /// Holds the packs and their credits.
    package let data: URL?

    package init(cache: URL?, data: URL?) {
        self.cache = cache
        self.data = data
    }

    /// For a browser that keeps nothing.
    package static let none: Folders = Folders(cache: nil, data: nil)

    package var packs: URL? { data?.appending(path: "packs") }
    package var cachedRecords: URL? { cache?.appending(path: "wikimedia.json") }
    var packRecordsFolder: URL? { data?.appending(path: "credits") }
    package var cachedTowns: URL? { cache?.appending(path: "wikipedia.json") }
    var packTownsFolder: URL? { data?.appending(path: "towns") }

    package func records(ofPack name: String) -> URL? { packRecordsFolder?.appending(path: Self.file(ofPack: name)) }
    package func towns(ofPack name: String) -> URL? { packTownsFolder?.appending(path: Self.file(ofPack: name)) }

    private static func file(ofPack name: String) -> String {
        name.utf8.map { String(256 + Int($0), radix: 16).dropFirst() }.joined() + ".json"
    }
}
