import PixelKernels
import SystemRuntime

/// A URL or a cache key, as the disk may know it: with a digest in place of its query's values.
struct EntryName {
    /// What an entry calls itself: `https://tiles.example/3/4/2.png?key=… 3f0a9c41d27be6c2`, or a name with no query.
    let stored: String
    /// The digest of the whole name, in hexadecimal, which the entry's file is named after.
    let digest: String

    private static let digestLength: Int = 16

    /// Takes a whole name, or one that is already in its stored form.
    init(_ name: String) {
        if let digest = Self.digest(endingStoredName: name) {
            self.digest = digest
            stored = name
            return
        }
        digest = Checksum.of(name).hexadecimal
        let shown = name.withoutSecrets
        stored = shown == name ? name : "\(shown) \(digest)"
    }

    /// The name for a person to read. The digest is left out, since a guess at a value could be tested against it.
    var shown: String {
        Self.digest(endingStoredName: stored) == nil ? stored : String(stored.dropLast(Self.digestLength + 1))
    }

    /// No URL can pass for a stored name, because it holds neither a space nor an ellipsis.
    static func digest(endingStoredName name: String) -> String? {
        guard name.utf8.dropLast(digestLength).last == UInt8(ascii: " "), name.contains("…") else { return nil }
        let digits = name.suffix(digestLength)
        return digits.allSatisfy(\.isHexDigit) ? String(digits) : nil
    }
}
