/// A query often holds a key to a service, and no rule can tell which of its values that is. So none is ever shown, and
/// nor is a user name or a password.
extension String {
    /// This address with `…` for its login and for each value in its query: `https://…@tiles.example/3/4/2.png?key=…`.
    package var withoutSecrets: String {
        var address = self
        if let query = queryRange {
            address.replaceSubrange(query, with: queryItems.map { item in item.label + "…" }.joined(separator: "&"))
        }
        if let login = address.loginRange { address.replaceSubrange(login, with: "…") }
        return address
    }

    /// This text, such as a message or a header, with any address in it `withoutSecrets`.
    package var hidingSecrets: String {
        guard utf8.contains(where: "?@".utf8.contains) else { return self }
        var result = ""
        var word = ""
        for scalar in unicodeScalars {
            if " \n\"<>".unicodeScalars.contains(scalar) {
                result += word.hiddenIfAddress + String(scalar)
                word = ""
            } else {
                word.unicodeScalars.append(scalar)
            }
        }
        return result + word.hiddenIfAddress
    }

    /// The values in this address's query, as they are written.
    package var queryValues: [String] { queryItems.map(\.value) }

    /// What lies between the `://` and the host's `@`.
    private var loginRange: Range<Index>? {
        guard utf8.contains(UInt8(ascii: "@")), let start = firstRange(of: "://")?.upperBound else { return nil }
        return self[start...].prefix { !"/?#".contains($0) }.lastIndex(of: "@").map { start..<$0 }
    }

    /// What lies between the `?` and any fragment. Nil if that is nothing.
    private var queryRange: Range<Index>? {
        guard let mark = utf8.firstIndex(of: UInt8(ascii: "?")) else { return nil }
        let start = utf8.index(after: mark)
        let end = utf8[start...].firstIndex(of: UInt8(ascii: "#")) ?? endIndex
        return start < end ? start..<end : nil
    }

    /// A label is a name and its `=`. An item with no name, such as a bare token in Base64, is all value.
    private var queryItems: [(label: String, value: String)] {
        guard let query = queryRange else { return [] }
        let equals = UInt8(ascii: "=")
        return utf8[query].split(separator: UInt8(ascii: "&")).map { item in
            let value = item.drop { $0 != equals }.dropFirst()
            let isNamed = value.contains { $0 != equals }
            guard isNamed else { return ("", String(decoding: item, as: UTF8.self)) }
            let label = item[..<value.startIndex]
            return (String(decoding: label, as: UTF8.self), String(decoding: value, as: UTF8.self))
        }
    }

    /// Punctuation at the end of a word belongs to the sentence round it.
    private var hiddenIfAddress: String {
        let hasNamedValue = queryRange.map { utf8[$0].contains(UInt8(ascii: "=")) } ?? false
        guard hasNamedValue || prefix(while: { $0 != "?" }).contains("://") else { return self }
        guard let last, ":;,)".contains(last) else { return withoutSecrets }
        return String(dropLast()).withoutSecrets + String(last)
    }
}
