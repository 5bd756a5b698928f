import FoundationEssentials
import SystemRuntime

/// Reads the pictures that a record names, and reports those that are not safe to open.
struct PictureReader {
    /// The folder that relative paths start from.
    let folder: URL?

    func take(from record: inout PlaceRecord, log: inout ReadingLog) -> [Place.Image] {
        var images: [Place.Image] = []
        if let entry = record.take(.images) {
            var refused: [String] = []
            func add(_ image: Place.Image?, writtenAs text: String) {
                if let image { images.append(image) } else if !text.meansNothing { refused.append(text) }
            }
            if let items = entry.list {
                for item in items { add(image(from: item, line: entry.line, log: &log), writtenAs: item.flattened) }
            } else {
                for text in ImageReference.split(entry.text) {
                    add(image(named: text, line: entry.line, log: &log), writtenAs: text)
                }
            }
            record.add(FieldLabel(entry.label.text, as: nil), text: refused.joined(separator: ", "), line: entry.line)
        }
        // OpenStreetMap's key for Commons more often names a category, which is no picture.
        if let text = record[.commons]?.flattened, !text.hasPrefix("Category:") {
            record.take(.commons)
            for title in text.split(separator: "|") {
                guard let name = ImageReference.commonsName(String(title).printable) else { continue }
                images.append(Place.Image(source: .commons(name)))
            }
        }
        if !images.isEmpty, let credit = record.takeText(.credit) {
            for index in images.indices where images[index].credit == nil { images[index].credit = credit }
        }
        return images
    }

    /// A picture from the places format's `commons`, `url` and `credit`.
    func image(commons: String?, url: String?, credit: String?, line: Int, log: inout ReadingLog) -> Place.Image? {
        let credit = credit?.printable.nonEmpty
        if let commons, let name = ImageReference.commonsName(commons.printable) {
            return Place.Image(source: .commons(name), credit: credit)
        }
        guard let text = url?.printable.nonEmpty else {
            log.warn("an image has neither \"url\" nor \"commons\", and was left out", line: line)
            return nil
        }
        guard let url = ImageReference.url(text, folder: folder) else {
            log.warn(Self.refusal(of: text), line: line)
            return nil
        }
        return Place.Image(source: .url(url), credit: credit)
    }

    private func image(from item: JSONValue, line: Int, log: inout ReadingLog) -> Place.Image? {
        guard item.kind == .object else { return image(named: item.flattened.printable, line: line, log: &log) }
        return image(
            commons: item["commons"]?.text, url: item["url"]?.text, credit: item["credit"]?.text, line: line, log: &log)
    }

    private func image(named text: String, line: Int, log: inout ReadingLog) -> Place.Image? {
        if text.meansNothing { return nil }
        guard let source = ImageReference.source(text, folder: folder) else {
            log.warn(Self.refusal(of: text), line: line)
            return nil
        }
        return Place.Image(source: source)
    }

    private static func refusal(of reference: String) -> String {
        "image \(reference.quoted) was not used: it must be an http(s) URL or the path of an image file"
    }
}
