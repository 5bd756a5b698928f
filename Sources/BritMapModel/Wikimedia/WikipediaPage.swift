import SystemRuntime

/// An article as a reply describes it. Which parts it has depends on what was asked.
package struct WikipediaPage: Hashable, Sendable {
    package let title: String
    package var position: Coordinate?
    /// What the article's author said that its position is of, such as `landmark`, `city` or `event`.
    var type: String?
    /// Its one line, such as "Church in Somerset, England".
    package var description: String?
    /// Its opening paragraphs, as plain text.
    package var extract: String?
    package var isDisambiguation: Bool = false
    /// Its rank in a search. The first can be -1.
    var index: Double?

    /// Nil if there is no such article.
    init?(_ page: JSONValue) {
        guard let title = page["title"]?.text?.printable.nonEmpty, page["missing"] == nil, page["invalid"] == nil else {
            return nil
        }
        self.title = title
        let point = page["coordinates"]?.elements.first
        if let latitude = point?["lat"]?.number, let longitude = point?["lon"]?.number,
            point?["globe"]?.text ?? "earth" == "earth"
        {
            let position = Coordinate(latitude: latitude, longitude: longitude)
            self.position = position.isOnEarth ? position : nil
        }
        type = point?["type"]?.text
        // Older replies keep the description among the terms.
        description = (page["description"] ?? page["terms"]?["description"]?.elements.first)?.text?.printable.nonEmpty
        extract = page["extract"]?.text.flatMap(Self.paragraphs)
        isDisambiguation = page["pageprops"]?["disambiguation"] != nil
        index = page["index"]?.number
    }

    /// Takes in what a continuation added.
    mutating func merge(_ later: WikipediaPage) {
        position = position ?? later.position
        type = type ?? later.type
        description = description ?? later.description
        extract = extract ?? later.extract
        isDisambiguation = isDisambiguation || later.isDisambiguation
        index = index ?? later.index
    }

    /// The title without what tells it from its namesakes: `Theatre Royal, Bath` is the Theatre Royal.
    package var name: String {
        let end = [", ", " ("].compactMap { title.firstRange(of: $0)?.lowerBound }.min() ?? title.endIndex
        // In "1, Royal Crescent" the comma is a part of the name.
        return title[..<end].contains(where: \.isLetter) ? String(title[..<end]) : title
    }

    private static func paragraphs(in extract: String) -> String? {
        let text = extract.hasPrefix("<") ? HTMLText.lines(extract) : extract.printableLines
        // Where a pronunciation has been taken out, its brackets remain.
        let lines = text.replacing(" ()", with: "").replacing(" ( )", with: "").split(separator: "\n")
        return lines.map { String($0).printable }.filter { !$0.isEmpty }.joined(separator: "\n\n").nonEmpty
    }
}

/// The pages of one question, gathered over as many replies as it takes.
package struct WikipediaPages: Sendable {
    private var byTitle: [String: WikipediaPage] = [:]
    private var titles: [String] = []
    /// The titles that were asked for, and what they turned out to be called.
    private var renamed: [String: String] = [:]
    /// What to add to the request to be sent more. Nil once the batch is complete.
    package private(set) var continuation: [String: String]? = [:]

    package init() {}

    package mutating func add(reply bytes: [UInt8]) throws(WikimediaError) {
        let root = try WikimediaReply.root(of: bytes)
        for page in root["query"].map(WikimediaReply.pages)?.compactMap(WikipediaPage.init) ?? [] {
            if byTitle[page.title] == nil { titles.append(page.title) }
            byTitle[page.title, default: page].merge(page)
        }
        for entry in ["normalized", "redirects"].compactMap({ root["query"]?[$0] }).flatMap(\.elements) {
            if let from = entry["from"]?.text { renamed[from] = entry["to"]?.text }
        }
        // After a complete batch, a continuation leads to further pages, which are not wanted.
        let keys = root["batchcomplete"] == nil ? root["continue"].map { Array($0.members) } ?? [] : []
        continuation = keys.isEmpty ? nil : Dictionary(keys.map { ($0.key.flattened, $0.value.flattened) }) { $1 }
    }

    /// In the order of their ranks, since they arrive in any.
    package var all: [WikipediaPage] {
        titles.compactMap { byTitle[$0] }.sorted { $0.index ?? .infinity < $1.index ?? .infinity }
    }

    package func page(askedAs title: String) -> WikipediaPage? {
        // A title is normalised once and redirected at most twice.
        byTitle[(0..<3).reduce(title) { current, _ in renamed[current] ?? current }]
    }
}
