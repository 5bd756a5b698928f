import FoundationEssentials
import SystemRuntime

/// Writes walks as one page of HTML, for a phone or a printer. It has no scripts, and fetches nothing.
package struct WalkPage {
    /// A picture to embed.
    package struct Figure: Sendable {
        package var jpeg: [UInt8]
        package var width: Int
        package var height: Int
        package var credit: String?
        /// The page with the licence's terms.
        package var source: URL?

        package init(jpeg: [UInt8], width: Int, height: Int) {
            self.jpeg = jpeg
            self.width = width
            self.height = height
        }
    }

    private let walk: Itinerary
    package var map: Figure?
    /// By the index of the leg, and of the stop.
    package var legMaps: [Int: Figure] = [:]
    package var pictures: [Int: Figure] = [:]

    /// Starts the ids of this walk's stops, which on a page of several walks must differ from the others'.
    private var anchor: String = "stop"

    package init(_ walk: Itinerary) { self.walk = walk }

    package static func html(of parts: [WalkPage]) -> String {
        let walks = parts.map(\.walk)
        var lines = [
            "<!DOCTYPE html>", "<html lang=\"en-GB\">", "<head>", "<meta charset=\"utf-8\">",
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
            WalkPlans.pageOpening + WalkPlans.json(walks).markupEscaped + "\">",
            "<title>\(walks.name.printable.markupEscaped)</title>", "<style>", style, "</style>", "</head>", "<body>",
        ]
        for (number, var part) in parts.enumerated() {
            if number > 0 { part.anchor = "walk-\(number + 1)-stop" }
            lines += part.body
        }
        lines += [footer(crediting: walks.credit), "</body>", "</html>\n"]
        return lines.filter { !$0.isEmpty }.joined(separator: "\n")
    }

    private var body: [String] {
        var lines = header + ["<article>"]
        for index in walk.plan.stops.indices {
            lines += stop(index)
            if index < walk.legs.count { lines += leg(index) }
        }
        return lines + ["</article>"]
    }

    private var header: [String] {
        let contents = walk.plan.stops.indices.map { index in
            "<li><a href=\"#\(anchor)-\(index + 1)\">\(title(ofStop: index))</a></li>"
        }
        return [
            "<header>", "<h1>\(text(walk.plan.name))</h1>", paragraph(walk.total, "total"),
            paragraph(walk.timeSpent + " · " + walk.manner, "facts"), paragraph(walk.plan.introduction, "lead"),
            paragraph(walk.cautions.joined(separator: " "), "note"), figure(map, showing: "Map of the walk"),
            "<ol class=\"contents\">\(contents.joined())</ol>", "</header>",
        ]
    }

    private func stop(_ index: Int) -> [String] {
        let stop = walk.plan.stops[index]
        let place = walk.places[index]
        let free = place?.visit?.entry == .free ? place?.visit?.entry?.words : nil
        let remark = walk.timetable?.arrivals[index].remark
        let facts = ([place?.address, place?.period] + walk.facts(ofStop: index) + [free, remark]).compactMap(\.self)
        // The credit that ends a story from Wikipedia is given with links instead.
        let paragraphs = place?.description?.split(separator: "\n").map(String.init) ?? []
        let story = paragraphs.filter { $0 != place?.wikipediaCredit }
        let article = story.count < paragraphs.count ? place?.articleLink.flatMap(URL.init) : nil
        let licence = link(URL(string: Place.wikipediaLicence), "CC BY-SA 4.0")
        let credit = article.map { "<p class=\"facts\">From \(link($0, "Wikipedia")), under \(licence).</p>" }
        let links = [
            link(Place(id: "", name: "", coordinate: stop.coordinate).link.flatMap(URL.init), "Open in a map"),
            link(place?.visit?.website, "Opening times"),
        ]
        return [
            "<section class=\"stop\" id=\"\(anchor)-\(index + 1)\">", "<h2>\(title(ofStop: index))</h2>",
            paragraph(facts.joined(separator: " · "), "facts"), figure(pictures[index], showing: stop.name),
            paragraph(stop.text, "lead"), paragraph(walk.note(atStop: index).map { "Your note: " + $0 }, "note"),
            paragraph(place?.summary, "summary"),
        ] + story.map { paragraph($0, "story") } + [
            credit ?? "", paragraph(place?.visit?.season, "facts"),
            paragraph(place?.visit?.access.map { "Access: " + $0 }, "facts"),
            "<p class=\"links\">\(links.joined(separator: " "))</p>", "</section>",
        ]
    }

    private func leg(_ index: Int) -> [String] {
        let leg = walk.legs[index]
        let steps = leg.directions.map { direction in
            let secrets = direction.passes.map {
                "<span class=\"secret\"><b>On the way: \(text($0.name)).</b> \(text($0.summary ?? ""))</span>"
            }
            return "<li>\(text(direction.text))\(secrets.joined())</li>"
        }
        return [
            "<section class=\"leg\">", "<h3>To \(text(walk.plan.stops[leg.to].name))</h3>",
            paragraph(leg.route.walk.lengthAndTime, "facts"),
            paragraph(leg.hasUnwantedSteps ? leg.caution : nil, "note"),
            figure(legMaps[index], showing: "Map of " + walk.name(of: leg)),
            "<ol>",
        ] + steps + ["</ol>", "</section>"]
    }

    private static func footer(crediting credit: String?) -> String {
        let streets = credit.map { "Streets <a href=\"\(Itinerary.streetsLicence)\">\($0)</a>." }
        let sentences = [
            "Planned with BritMap.", streets, "Pictures belong to the authors named under them.",
        ]
        return "<footer>\(sentences.compactMap(\.self).joined(separator: " "))</footer>"
    }

    private func figure(_ figure: Figure?, showing subject: String) -> String {
        guard let figure else { return "" }
        let source = "data:image/jpeg;base64,\(Data(figure.jpeg).base64EncodedString())"
        let caption =
            figure.credit.map { "<figcaption>\(text($0)) \(link(figure.source, "Source"))</figcaption>" } ?? ""
        return
            "<figure><img alt=\"\(text(subject))\" width=\"\(figure.width)\" height=\"\(figure.height)\" src=\"\(source)\">"
            + "\(caption)</figure>"
    }

    /// Only web addresses become links, since any other kind could run something.
    private func link(_ url: URL?, _ words: String) -> String {
        guard let url, ["http", "https"].contains(url.scheme) else { return "" }
        return "<a href=\"\(text(url.absoluteString))\">\(words)</a>"
    }

    private func title(ofStop index: Int) -> String {
        let time = walk.timetable.map { "<time>\($0.arrivals[index].time)</time>" } ?? ""
        return "<span class=\"number\">\(index + 1)</span>\(text(walk.plan.stops[index].name))\(time)"
    }

    private func paragraph(_ words: String?, _ role: String) -> String {
        guard let words, !words.isEmpty else { return "" }
        return "<p class=\"\(role)\">\(text(words))</p>"
    }

    private func text(_ words: String) -> String { words.printable.markupEscaped }
}
