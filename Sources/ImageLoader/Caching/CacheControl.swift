import SystemRuntime

/// The directives of a `Cache-Control` header.
struct CacheControl {
    private var directives: [String: String] = [:]
    /// All of them, in order.
    private var written: [(name: String, value: String)] = []

    private static let timed: [String] = ["max-age", "s-maxage", "stale-while-revalidate", "stale-if-error"]
    private static let known: [String] =
        timed + [
            "no-cache", "no-store", "no-transform", "must-revalidate", "proxy-revalidate", "must-understand", "public",
            "private", "immutable",
        ]

    init(_ header: String?) {
        var item = ""
        var isQuoted = false
        var isEscaped = false
        for character in header ?? "" {
            if isEscaped {
                isEscaped = false
                item.append(character)
            } else if character == "\\" && isQuoted {
                isEscaped = true
            } else if character == "\"" {
                isQuoted.toggle()
            } else if character == "," && !isQuoted {
                add(item)
                item = ""
            } else {
                item.append(character)
            }
        }
        add(item)
    }

    func has(_ name: String) -> Bool { directives[name] != nil }

    /// A directive's seconds. One that is malformed counts as zero, which errs towards asking the server.
    func seconds(_ name: String) -> Double? { directives[name].map { Self.deltaSeconds($0) ?? 0 } }

    /// Whole seconds, capped at 2³¹ as RFC 9111 asks.
    static func deltaSeconds(_ text: String) -> Double? {
        guard !text.isEmpty, text.utf8.allSatisfy(\.isASCIIDigit) else { return nil }
        return min(Double(text) ?? .infinity, 0x1p31)
    }

    /// A directive as it was written, if its value is not a number of seconds.
    func malformed(_ name: String) -> String? {
        guard let value = directives[name], Self.deltaSeconds(value) == nil else { return nil }
        return Self.text(name, value)
    }

    /// The directives that do not say what was surely meant, in sentences.
    var faults: [String] {
        var seen: Set<String> = []
        return written.prefix(32).compactMap { name, value in
            let text = Self.text(name, value)
            if !seen.insert(name).inserted {
                guard Self.timed.contains(name), let first = directives[name], first != value else { return nil }
                return "\(text) contradicts \(Self.text(name, first)), and caches differ over which counts."
            }
            if Self.timed.contains(name), Self.deltaSeconds(value) == nil {
                return "\(text) is malformed: it takes whole seconds and nothing else, as in \(name)=3600."
            }
            guard !Self.known.contains(name), let meant = Self.meaning(ofUnknown: name) else { return nil }
            if name.contains(";") { return "\(text) is malformed, and is ignored: commas part directives." }
            return "\(text) is a misspelling of \(meant), and is ignored."
        }
    }

    /// Nil for what is more likely an extension.
    private static func meaning(ofUnknown name: String) -> String? {
        let letters = name.filter(\.isLetter)
        let alike = known.filter { letters.hasPrefix($0.filter(\.isLetter)) }
        return alike.first ?? Spelling.nearest(to: name, in: known)
    }

    private static func text(_ name: String, _ value: String) -> String {
        String((value.isEmpty ? name : "\(name)=\(value)").printable.prefix(60))
    }

    /// Of two directives with one name, the first counts.
    private mutating func add(_ item: String) {
        let name = item.prefix { $0 != "=" }
        let key = name.trimmed.lowercased()
        let value = item[name.endIndex...].dropFirst().trimmed
        if !key.isEmpty { written.append((key, value)) }
        if directives[key] == nil { directives[key] = value }
    }
}
