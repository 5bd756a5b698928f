import SystemRuntime

/// All the ways that share a name.
package struct Street: Hashable, Sendable {
    package let name: String
    package let lines: [[Coordinate]]
    /// A point on the street, near its middle.
    package let middle: Coordinate

    /// The street as a row among search results.
    package var place: Place { Place(id: Identifiers.slug(name), name: name, kind: "street", coordinate: middle) }

    /// Its parts that are too far apart to be one street, such as the High Streets of two villages.
    package var namesakes: [Street] {
        var rest = lines
        var parts: [Street] = []
        while !rest.isEmpty {
            var part = [rest.removeFirst()]
            var next = 0
            while next < part.count {
                let line = part[next]
                let firstNear = rest.partition { Self.areNear(line, $0) }
                part += rest[firstNear...]
                rest.removeSubrange(firstNear...)
                next += 1
            }
            parts.append(Street(name: name, lines: part))
        }
        return parts
    }

    /// The longest break in one street, in metres, as for a roundabout or a stretch that is closed to walkers.
    private static let longestGap: Double = 500

    private static func areNear(_ one: [Coordinate], _ other: [Coordinate]) -> Bool {
        func endsNear(_ line: [Coordinate], _ target: [Coordinate]) -> Bool {
            [line[0], line[line.count - 1]].contains { target.approach(to: $0).metres <= longestGap }
        }
        return endsNear(one, other) || endsNear(other, one)
    }

    init(name: String, lines: [[Coordinate]]) {
        self.name = name
        self.lines = lines
        let points = lines.flatMap { line in
            [0.1, 0.3, 0.5, 0.7, 0.9].compactMap { line.point(after: line.metres * $0) }
        }
        let centre = Coordinate(
            latitude: points.map(\.latitude).reduce(0, +) / Double(points.count),
            longitude: points.map(\.longitude).reduce(0, +) / Double(points.count))
        middle = (points.min { $0.distance(to: centre) < $1.distance(to: centre) } ?? centre).rounded
    }
}

/// The names of a network's ways, folded for searching.
struct StreetNames {
    struct Entry {
        var words: [ArraySlice<UInt8>]
        var name: String
        var ways: [Int]
    }

    /// Shortest first, since a query is a larger part of a short name.
    let entries: [Entry]

    init(ways: [Way]) {
        var named: [String: [Int]] = [:]
        for (index, way) in ways.enumerated() where !way.isWall {
            if let name = way.name { named[name, default: []].append(index) }
        }
        let unsorted = named.map { name, ways in Entry(words: Self.words(in: name), name: name, ways: ways) }
        entries = unsorted.sorted { left, right in
            (left.name.utf8.count, left.name) < (right.name.utf8.count, right.name)
        }
    }

    static func words(in text: String) -> [ArraySlice<UInt8>] { Folding.fold(text).split(separator: .space) }
}

extension StreetNetwork {
    /// The streets in whose names every word of `query` begins a word, best first.
    package func streets(matching query: String, limit: Int = .max) -> [Street] {
        let wanted = StreetNames.words(in: query)
        guard !wanted.isEmpty else { return [] }
        let matches = names.entries.filter { entry in
            wanted.allSatisfy { word in entry.words.contains { $0.starts(with: word) } }
        }
        return matches.prefix(limit).map(street)
    }

    /// The streets with just this name, whatever its case and punctuation.
    package func streets(named name: String) -> [Street] {
        let wanted = StreetNames.words(in: name)
        let spellings = names.entries.filter { $0.words == wanted }
        guard let first = spellings.first else { return [] }
        return Street(name: first.name, lines: spellings.flatMap(\.ways).map { ways[$0].coordinates }).namesakes
    }

    /// Shortest name first, and each of several namesakes apart.
    package var allStreets: [Street] { names.entries.map(street).flatMap(\.namesakes) }

    package var streetNames: [String] { names.entries.map(\.name) }

    private func street(_ entry: StreetNames.Entry) -> Street {
        Street(name: entry.name, lines: entry.ways.map { ways[$0].coordinates })
    }
}
