import BritMapModel
import BritMapTerminal
import FoundationEssentials
import ImageLoader
import SystemRuntime
import TextColumns

/// A place's words, set as lines.
package struct Story {
    package let place: Place
    package let theme: Theme

    package init(place: Place, theme: Theme) {
        self.place = place
        self.theme = theme
    }

    /// Longer lines are hard to read.
    static let measure: Int = 92
    static let nearbyCount: Int = 5

    /// The name and the facts.
    package func heading(width: Int, title: String? = nil, distance: WalkingDistance? = nil) -> [Line] {
        let facts = [
            place.photo == nil ? place.kindLabel : nil, qualifiedPeriod,
            place.address ?? place.coordinate?.text ?? "no position",
            distance?.summary,
        ].compactMap { $0 }
        return Line.paragraph(title ?? place.name, width: width, theme.accent.bold)
            + Line.paragraph(facts.joined(separator: " · "), width: width, theme.muted) + visitLines(width: width)
    }

    package func summary(width: Int) -> [Line] { Line.paragraph(place.summary ?? "", width: width, theme.title) }

    /// What follows the story itself.
    func particulars(width: Int) -> [Line] { Self.spaced([practicalities(width: width), photoDetails(width: width)]) }

    func timeline(width: Int) -> [Line] {
        guard !place.events.isEmpty else { return [] }
        let indent = min(width / 3, place.events.map(\.when.columns).max() ?? 0)
        let lines = place.events.flatMap { event in
            let when = event.when.wrapped(to: indent)
            let text = event.text.wrapped(to: width - indent - 2)
            return (0..<max(when.count, text.count)).map { row in
                Line((row < when.count ? when[row] : "").alignedRight(in: indent) + "  ", theme.accent)
                    + Line(row < text.count ? text[row] : "")
            }
        }
        return [sectionTitle("Timeline", width: width)] + lines
    }

    func sectionTitle(_ title: String, width: Int) -> Line {
        Line(title + " ", theme.muted.bold)
            + Line(String(repeating: "─", count: max(0, width - title.columns - 1)), theme.faint)
    }

    package func wholeText(width: Int) -> [Line] {
        Self.spaced([
            heading(width: width), summary(width: width), Line.paragraph(place.description ?? "", width: width),
            particulars(width: width), timeline(width: width),
        ])
    }

    /// The blocks that are not empty, with a blank line between them.
    package static func spaced(_ blocks: [[Line]]) -> [Line] {
        Array(blocks.filter { !$0.isEmpty }.joined(separator: [Line()]))
    }

    // MARK: A visit

    /// What goes under the facts: how to get in, when, and how long to allow, or that the position is a guess.
    private func visitLines(width: Int) -> [Line] {
        let isEstimated = place.tags.contains(Place.estimatedTag)
        let text = isEstimated ? "position estimated from a track" : place.visitSummary
        return [text, place.visit?.season].flatMap {
            Line.paragraph($0?.capitalisedFirst ?? "", width: width, theme.cool)
        }
    }

    /// A photo's tags are its folders and keywords, which are among its details.
    private func practicalities(width: Int) -> [Line] {
        let tags = place.isPhoto ? "" : place.tags.joined(separator: ", ")
        return Line.paragraph(place.visit?.access.map { "Access: " + $0 } ?? "", width: width, theme.cool)
            + Line.paragraph(place.visit?.website?.absoluteString ?? "", width: width, theme.cool)
            + Line.paragraph(tags.isEmpty ? "" : "Tags: " + tags, width: width, theme.muted)
    }

    // MARK: A photo

    /// What is known about a photo, a labelled line each. Empty for any other place.
    private func photoDetails(width: Int) -> [Line] {
        guard let photo = place.photo else { return [] }
        let rows: [(label: String, text: String?)] = [
            ("Rating", photo.rating.map(Self.stars)), ("Keywords", photo.keywords.joined(separator: ", ")),
            ("Camera", photo.camera), ("Exposure", photo.exposure.joined(separator: " · ")),
            ("File", "\(photo.formatAndSize) · \(ByteCount(photo.byteCount))"),
            ("Path", String(decoding: photo.path, as: UTF8.self).printable),
            ("With", photo.companions.joined(separator: ", ")), ("Lens", photo.lens),
        ]
        let indent = 10
        return rows.flatMap { label, text -> [Line] in
            guard let text, !text.isEmpty else { return [] }
            let room: Int = max(width - indent, 8)
            let lines = label == "Path" ? Self.wrapped(path: text, to: room) : text.wrapped(to: room)
            return lines.enumerated().map { number, line in
                Line((number == 0 ? label : "").padded(to: indent), theme.muted)
                    + Line(line, label == "Rating" ? theme.accent : .plain)
            }
        }
    }

    /// The period, with a word on where a photo's came from unless that was its camera.
    private var qualifiedPeriod: String? {
        guard let period = place.period, let photo = place.photo else { return place.period }
        return switch photo.dateSource {
        case .fileName: period + ", by its name"
        case .lastEdit: "edited " + period
        case .instant: period + " " + Self.zone(ahead: photo.date?.offset ?? 0)
        case .sidecar where photo.date?.offset == 0: period + " UTC"
        case .camera, .sidecar, nil: period
        }
    }

    /// As `UTC` or `UTC+5:30`.
    private static func zone(ahead seconds: Int) -> String {
        guard seconds != 0 else { return "UTC" }
        let minutes = abs(seconds) / 60
        return "UTC\(seconds < 0 ? "-" : "+")\(minutes / 60):\((minutes % 60).zeroPadded(to: 2))"
    }

    private static func stars(_ rating: Int) -> String {
        rating < 0 ? "Rejected" : String(repeating: "★", count: rating) + " \(rating) of 5"
    }

    /// Breaks after slashes where it can.
    private static func wrapped(path: String, to width: Int) -> [String] {
        var lines = [""]
        let names = path.split(separator: "/", omittingEmptySubsequences: false)
        for (number, name) in names.enumerated() {
            let piece: String = name + (number < names.count - 1 ? "/" : "")
            if lines[lines.count - 1].columns + piece.columns > width { lines.append("") }
            lines[lines.count - 1] += piece
        }
        return lines.flatMap { $0.wrapped(to: width) }
    }
}

extension PhotoDetails {
    /// `HEIC · 3024×4032`.
    var formatAndSize: String {
        "\(format) · \(width)×\(height)" + (format == ImageFormat.raw.description ? " preview" : "")
    }
}

extension Place {
    /// Its kind as a word to show. A photo is plainly one, and says instead what it is a file of if it has no date.
    var kindLabel: String? {
        guard isPhoto else { return noun?.capitalisedFirst }
        return period == nil ? photo?.formatAndSize : nil
    }
}
