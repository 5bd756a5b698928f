import BritMapCollection
import BritMapTerminal
import SystemRuntime

/// The places that a story leads on to, and where its words name them.
struct StoryLinks {
    /// More than this would be a list to search, not to read.
    private static let most: Int = 100

    /// Those that the story names come first, in its order.
    let places: [Int]
    private let text: [UInt8]
    /// The first mention of each, in order. None overlaps another.
    private var mentions: [(bytes: Range<Int>, place: Int)] = []

    init(of place: Int, in list: PlaceList) {
        let related = list.related(to: place).prefix(Self.most)
        text = Array((list.places[place].description ?? "").utf8)
        // The longest go first, so that the Minster Library is not taken for the Minster.
        for other in related.sorted(by: { list.places[$0].name.utf8.count > list.places[$1].name.utf8.count }) {
            let found = Self.forms(of: list.places[other].name).lazy.compactMap { [text, mentions] name in
                Self.occurrences(of: name, in: text).first { range in !mentions.contains { $0.bytes.overlaps(range) } }
            }
            if let range = found.first { mentions.append((range, other)) }
        }
        mentions.sort { $0.bytes.lowerBound < $1.bytes.lowerBound }
        let named = mentions.map(\.place)
        places = named + related.filter { !named.contains($0) }
    }

    /// The story as lines, with each mention as a button.
    func lines(width: Int, style: (Int) -> Style) -> [ButtonLine] {
        func words(_ bytes: Range<Int>) -> String { String(decoding: text[bytes], as: UTF8.self) }
        var start = 0
        return words(text.indices).wrapped(to: width).map { row in
            let end = start + row.utf8.count
            var line = ButtonLine()
            for (bytes, place) in mentions where bytes.overlaps(start..<end) {
                let part = bytes.clamped(to: start..<end)
                line.add(Line(words(start..<part.lowerBound)))
                line.add(Line(words(part), style(place)), sending: StoryKeys.Command.follow(link: place))
                start = part.upperBound
            }
            line.add(Line(words(start..<end)))
            // Wrapping drops the space or the line feed that it breaks at.
            let isAtABreak = end < text.count && (text[end] == .space || text[end] == .lineFeed)
            start = isAtABreak ? end + 1 : end
            return line
        }
    }

    /// Stories say "the Shambles" and "the Minster".
    private static func forms(of name: String) -> [[UInt8]] {
        let shorter = ["The ", "York "].filter(name.hasPrefix).map { String(name.dropFirst($0.count)) }
        return ([name] + shorter).map { Array($0.utf8) }
    }

    /// Only as whole words.
    private static func occurrences(of name: [UInt8], in text: [UInt8]) -> [Range<Int>] {
        func isLetter(at index: Int) -> Bool {
            text.indices.contains(index) && text[index].asciiLowercased.isASCIILowercase
        }
        guard let first = name.first, name.count <= text.count else { return [] }
        let starts = (0...text.count - name.count).filter { text[$0] == first && text[$0...].starts(with: name) }
        return starts.map { $0..<$0 + name.count }.filter {
            !isLetter(at: $0.lowerBound - 1) && !isLetter(at: $0.upperBound)
        }
    }
}
