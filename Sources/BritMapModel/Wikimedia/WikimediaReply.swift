import FoundationEssentials
import SystemRuntime

/// A reply that holds no answer.
package struct WikimediaError: Error, Hashable, CustomStringConvertible {
    package let description: String
}

/// Reads the replies to `WikimediaAPI`'s calls.
package enum WikimediaReply {
    /// The files that exist, by the names they were asked for under.
    package static func files(in bytes: [UInt8], asked: [String]) throws(WikimediaError) -> [String: CommonsFile] {
        // A `missing` page can still have image information, when the file is shared from another wiki. Only the
        // first entry counts: any others, and any continuation, are older versions.
        try pages(in: bytes, asked: asked) { "File:" + $0 }.compactMapValues { page in
            guard let info = page["imageinfo"]?.elements.first else { return nil }
            return file(title: page["title"]?.text ?? "", info: info)
        }
    }

    /// The file name of each article's lead image, by the title it was asked for under.
    package static func leadImages(in bytes: [UInt8], asked: [String]) throws(WikimediaError) -> [String: String] {
        try pages(in: bytes, asked: asked, title: { $0 }).compactMapValues { page in
            page["pageimage"]?.text.map(spaced)?.printable.nonEmpty
        }
    }

    /// An error, and a page that is no API reply at all, both arrive as HTTP 200.
    static func root(of bytes: [UInt8]) throws(WikimediaError) -> JSONValue {
        guard let root = (try? JSONDocument(bytes))?.roots.first, root.kind == .object else {
            throw WikimediaError(description: "Wikimedia's reply is not JSON; is a proxy or a sign-in page in the way?")
        }
        if let error = root["error"] ?? root["errors"]?.elements.first {
            let reason = (error["info"] ?? error["text"] ?? error["code"] ?? error).flattened
            throw WikimediaError(description: "Wikimedia refused the request: \(reason.printable.prefix(200))")
        }
        // Even a reply with nothing to tell says that its batch is complete. `{}` does not mean "no such page".
        let pages = root["query"]?["pages"]
        let hasPages = pages?.elements.first != nil || pages?.members.children.first != nil
        guard hasPages || root["batchcomplete"] != nil else {
            throw WikimediaError(description: "Wikimedia's reply holds no answer; is a proxy in the way?")
        }
        return root
    }

    /// The older format keeps them by their numbers, and the newer in a list.
    static func pages(of query: JSONValue) -> [JSONValue] {
        query["pages"].map { Array($0.elements) + $0.members.map(\.value) } ?? []
    }

    /// Pages come in any order, under the titles that normalising and redirecting led to.
    private static func pages(
        in bytes: [UInt8], asked: [String], title: (String) -> String
    ) throws(WikimediaError) -> [String: JSONValue] {
        guard let query = try root(of: bytes)["query"] else { return [:] }
        var renamed: [String: String] = [:]
        // A redirect to a section leads to an article on a wider subject, whose picture is of something else.
        var sections: Set<String> = []
        for entry in ["normalized", "redirects"].compactMap({ query[$0] }).flatMap(\.elements) {
            guard let from = entry["from"]?.text, let to = entry["to"]?.text else { continue }
            let original = entry["fromencoded"]?.text == "true" ? decoded(from) : from
            if original != to { renamed[original] = to }
            if entry["tofragment"]?.text?.isEmpty == false { sections.insert(original) }
        }
        var pages: [String: JSONValue] = [:]
        for page in Self.pages(of: query) {
            if let title = page["title"]?.text { pages[title] = page }
        }
        var found: [String: JSONValue] = [:]
        for name in asked {
            var current = title(name)
            // The bound ends a loop of redirects.
            for _ in 0..<8 where !sections.contains(current) { current = renamed[current] ?? spaced(current) }
            found[name] = pages[current]
        }
        return found
    }

    private static func file(title: String, info: JSONValue) -> CommonsFile? {
        func link(_ key: String) -> URL? {
            guard let text = info[key]?.text else { return nil }
            return ImageReference.webURL(text.hasPrefix("//") ? "https:" + text : text)
        }
        func credit(_ key: String) -> String? {
            HTMLText.plain(info["extmetadata"]?[key]?["value"]?.text ?? "").nonEmpty
        }
        guard let original = link("url"), let width = info["width"]?.text.flatMap({ Int32($0) }),
            let height = info["height"]?.text.flatMap({ Int32($0) }), width > 0, height > 0
        else { return nil }
        return CommonsFile(
            name: String(title.trimmingPrefix("File:")).printable, width: Int(width), height: Int(height),
            author: credit("Attribution") ?? credit("Artist"), licence: credit("LicenseShortName"),
            pageURL: link("descriptionurl"), original: original, thumbnail: link("thumburl"))
    }

    private static func spaced(_ title: String) -> String { title.replacing("_", with: " ") }

    private static func decoded(_ text: String) -> String { text.percentDecoded ?? text }
}
