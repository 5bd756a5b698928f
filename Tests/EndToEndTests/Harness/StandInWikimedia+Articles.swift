import Foundation

extension StandInWikimedia {
    struct Article {
        var title: String
        var position: (latitude: Double, longitude: Double)?
        var description: String?
        var type = "landmark"
        var isDisambiguation = false
        /// Other titles that lead to it.
        var aliases: [String] = []

        var story: String { "The tale of \(title) begins long ago." }

        fileprivate func metres(from latitude: Double, _ longitude: Double) -> Double {
            guard let position else { return .infinity }
            let east = (position.longitude - longitude) * cos(latitude * .pi / 180)
            return hypot(position.latitude - latitude, east) * 111_195
        }
    }
}

// Searches, positions and extracts, with the limits and the paging that Wikipedia documents.
extension StandInWikimedia.State {
    mutating func encyclopedia(_ query: [String: String]) -> [String: Any] {
        func refusal(_ code: String) -> [String: Any] {
            offences.append(code)
            return ["error": ["code": code, "info": code]]
        }
        var found: [StandInWikimedia.Article] = []
        var missing: [[String: Any]] = []
        var redirects: [[String: String]] = []
        switch query["generator"] {
        case "geosearch":
            let point = (query["ggscoord"] ?? "").split(separator: "|").compactMap { Double($0) }
            guard point.count == 2, abs(point[0]) <= 90, abs(point[1]) <= 180 else { return refusal("invalid-coord") }
            guard let radius = Double(query["ggsradius"] ?? "500"), (10...10_000).contains(radius),
                let limit = Int(query["ggslimit"] ?? "10"), limit <= 500
            else { return refusal("toobig") }
            found = articles.filter { $0.metres(from: point[0], point[1]) <= radius }
            if query["ggssort"] != "relevance" {
                found.sort { $0.metres(from: point[0], point[1]) < $1.metres(from: point[0], point[1]) }
            }
            found = Array(found.prefix(limit))
        case "search":
            found = articles.filter { $0.title.lowercased().contains(query["gsrsearch"]?.lowercased() ?? "") }
        default:
            for title in (query["titles"] ?? "").split(separator: "|").map(String.init) {
                guard let article = articles.first(where: { $0.title == title || $0.aliases.contains(title) }) else {
                    missing.append(["title": title, "missing": true])
                    continue
                }
                if article.title != title { redirects.append(["from": title, "to": article.title]) }
                found.append(article)
            }
        }
        guard !found.isEmpty || !missing.isEmpty else { return ["batchcomplete": true] }

        var continuation: [String: Any] = [:]
        let pages = pages(of: found, for: query, continuation: &continuation)
        var reply: [String: Any] = ["query": ["redirects": redirects, "pages": pages.reversed() + missing]]
        if continuation.isEmpty {
            reply["batchcomplete"] = true
        } else {
            reply["continue"] = continuation.merging(["continue": "||description|pageprops"]) { own, _ in own }
        }
        return reply
    }

    private mutating func pages(
        of found: [StandInWikimedia.Article], for query: [String: String], continuation: inout [String: Any]
    ) -> [[String: Any]] {
        let properties = (query["prop"] ?? "").split(separator: "|")
        let isContinued = query["cocontinue"] != nil || query["excontinue"] != nil
        if isContinued, query["continue"] != "||description|pageprops" { offences.append("a key of continue left out") }
        func window(_ property: Substring, key: String, size: Int) -> Range<Int> {
            guard properties.contains(property), !isContinued || query[key] != nil else { return 0..<0 }
            let start = Int(query[key] ?? "") ?? 0
            if start + size < found.count { continuation[key] = start + size }
            return start..<start + size
        }
        let placed = window("coordinates", key: "cocontinue", size: query["colimit"] == "max" ? mostCoordinates : 10)
        let told = window("extracts", key: "excontinue", size: query["exintro"] == nil ? 1 : 20)
        return found.enumerated().map { number, article in
            var page: [String: Any] = [
                "title": article.title, "pageid": articles.firstIndex { $0.title == article.title }!,
            ]
            if query["generator"] != nil { page["index"] = number - 1 }
            if placed.contains(number), let position = article.position {
                page["coordinates"] = [["lat": position.latitude, "lon": position.longitude, "type": article.type]]
            }
            if told.contains(number) {
                page["extract"] = query["explaintext"] == nil ? "<p>\(article.story)</p>" : article.story
            }
            guard !isContinued else { return page }
            if properties.contains("description") { page["description"] = article.description }
            if properties.contains("pageprops"), article.isDisambiguation { page["pageprops"] = ["disambiguation": ""] }
            return page
        }
    }
}
