import SystemRuntime

/// Takes a query's values out of a response that repeats them, as a TileJSON document does with the key in its URL.
struct QueryEchoes {
    /// Longest first, so that one which starts with another is found whole.
    private let values: [(number: UInt8, text: String, bytes: [UInt8])]

    /// Anything shorter is no key, and would be found by chance.
    private static let shortestValue: Int = 6
    /// Stands before a value's number in a body. Text never holds it.
    private static let mark: UInt8 = 0
    /// Caching needs these as they came.
    private static let exactHeaders: Set<String> = [
        "age", "cache-control", "content-length", "content-range", "content-type", "date", "etag", "expires",
        "last-modified", "pragma", "vary",
    ]

    init(of name: String) {
        values = zip(0...UInt8.max, name.queryValues)
            .map { number, text in (number: number, text: text, bytes: Array(text.utf8)) }
            .filter { $0.bytes.count >= Self.shortestValue }
            .sorted { $0.bytes.count > $1.bytes.count }
    }

    /// The headers with `…` for these values, and for those of any address that they hold.
    func removed(from headers: HTTPHeaders) -> HTTPHeaders {
        var result = headers
        for (name, original) in headers where !Self.exactHeaders.contains(name) {
            let isAddress = name == "location" || name == "content-location"
            var text = isAddress ? original.withoutSecrets : original.hidingSecrets
            for value in values { text.replace(value.text, with: "…") }
            result[name] = text
        }
        return result
    }

    /// The body with a mark and a number for each value. Nil if it is not text, or holds none.
    func removed(from body: any ByteSource) throws -> [UInt8]? {
        guard !values.isEmpty, try !body.bytes(0..<ImageFormat.sniffedLength).contains(Self.mark) else { return nil }
        var rest = try body.allBytes()[...]
        var result: [UInt8] = []
        while let byte = rest.first {
            guard byte != Self.mark else { return nil }
            if let value = values.first(where: { $0.bytes[0] == byte && rest.starts(with: $0.bytes) }) {
                result += [Self.mark, value.number]
                rest = rest.dropFirst(value.bytes.count)
            } else {
                result.append(byte)
                rest = rest.dropFirst()
            }
        }
        return result.count < body.count ? result : nil
    }

    /// Undoes `removed(from:)` for a body.
    func restored(in body: [UInt8]) -> [UInt8] {
        var rest = body[...]
        var result: [UInt8] = []
        while let byte = rest.popFirst() {
            guard byte == Self.mark, let number = rest.popFirst() else {
                result.append(byte)
                continue
            }
            result += values.first { $0.number == number }?.bytes ?? []
        }
        return result
    }
}
