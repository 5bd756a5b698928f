import FoundationEssentials
import SystemRuntime

/// Something that Wikimedia can be asked about.
package enum WikimediaTitle: Hashable, Sendable {
    /// A file on Commons, without `File:`.
    case file(String)
    /// An article, for its lead image.
    case article(String)
}

/// What Wikimedia has said about files and articles, title by title.
///
/// A reply is cached under a URL that names fifty titles, so it is lost as soon as the batches fall differently.
/// These records outlive that, and are what lets a cached photograph be found and credited with no network.
package struct WikimediaRecords: Codable, Hashable, Sendable {
    package struct Answer<Value: Codable & Hashable & Sendable>: Codable, Hashable, Sendable {
        /// Nil if there is no such thing.
        package var value: Value?
        /// When it was given, in seconds since 1970.
        package var checked: Int

        /// An answer from the future was given before the clock was set back, so it counts as older than any.
        fileprivate func age(at time: Int) -> Int {
            guard checked >= 0, checked <= time + 60 else { return .max }
            return time - checked
        }

        fileprivate func orNewer(_ other: Answer, at time: Int) -> Answer {
            age(at: time) < other.age(at: time) ? self : other
        }

        /// An answer that is not current is asked for again, and serves until the new one comes. That there is no
        /// such thing is believed for less long, since it is what a faulty reply looks like.
        fileprivate func isCurrent(at time: Int) -> Bool {
            let lifetime = value == nil ? 3600 : 7 * 86_400
            return age(at: time) <= lifetime
        }
    }

    /// Why stored records cannot be read.
    package enum Problem: Error, Hashable {
        case damaged
        case newer(version: Int)
    }

    private static let currentVersion: Int = 1

    private var version: Int = currentVersion
    package private(set) var files: [String: Answer<CommonsFile>] = [:]
    /// The name of each article's lead image.
    package private(set) var leads: [String: Answer<String>] = [:]
    /// By the name or the position that was asked for. This and `stories` are absent from files of photographs.
    private var towns: [String: Answer<WikipediaTown>]?
    /// The opening paragraphs of each article.
    private var stories: [String: Answer<String>]?

    package init() {}

    /// Reads stored records. A file whose size is impossible is left out, and so is asked about again.
    package init(json: [UInt8]) throws(Problem) {
        struct Header: Decodable {
            let version: Int
        }
        let data = Data(json)
        guard let records = try? JSONDecoder().decode(Self.self, from: data), records.version == Self.currentVersion
        else {
            let version = (try? JSONDecoder().decode(Header.self, from: data))?.version ?? 0
            throw version > Self.currentVersion ? .newer(version: version) : .damaged
        }
        self = records
        files = files.filter { $0.value.value?.isPlausible != false }
        towns = towns?.filter { $0.value.value?.centre.isOnEarth == true }
    }

    package var json: [UInt8] { (try? JSONEncoder().encode(self)).map(Array.init) ?? [] }

    package mutating func record(_ found: [String: CommonsFile], asked: [String], at time: Int) {
        for name in asked { files[name] = Answer(value: found[name], checked: time) }
    }

    package mutating func record(leads found: [String: String], asked: [String], at time: Int) {
        for title in asked { leads[title] = Answer(value: found[title], checked: time) }
    }

    /// Takes in other records. Where both have an answer, the later one stays.
    package mutating func merge(_ other: WikimediaRecords, at time: Int) {
        func merged<Value>(_ own: [String: Answer<Value>]?, _ other: [String: Answer<Value>]) -> [String: Answer<Value>]
        {
            own?.merging(other) { own, other in own.orNewer(other, at: time) } ?? other
        }
        files = merged(files, other.files)
        leads = merged(leads, other.leads)
        if let more = other.towns { towns = merged(towns, more) }
        if let more = other.stories { stories = merged(stories, more) }
    }

    package func isCurrent(_ title: WikimediaTitle, at time: Int) -> Bool {
        switch title {
        case .file(let name): files[name]?.isCurrent(at: time) ?? false
        case .article(let name): leads[name]?.isCurrent(at: time) ?? false
        }
    }

    /// Drops what has not been asked about for half a year, and the oldest of what is over `limit` of each sort.
    package mutating func prune(at time: Int, limit: Int = 10_000) {
        func pruned<Value>(_ answers: [String: Answer<Value>], to limit: Int) -> [String: Answer<Value>] {
            let recent = answers.filter { $0.value.checked > time - 182 * 86_400 }
            guard recent.count > limit else { return recent }
            let newest = recent.sorted { $0.value.age(at: time) < $1.value.age(at: time) }.prefix(limit)
            return Dictionary(uniqueKeysWithValues: newest.map { ($0.key, $0.value) })
        }
        files = pruned(files, to: limit)
        leads = pruned(leads, to: limit)
        // These are far larger, and the whole file is written for each that is added.
        towns = towns.map { pruned($0, to: limit / 200) }
        stories = stories.map { pruned($0, to: limit / 4) }
    }

    /// Only the answers about `titles`.
    package func keeping(_ titles: Set<WikimediaTitle>) -> WikimediaRecords {
        var kept = WikimediaRecords()
        kept.files = files.filter { titles.contains(.file($0.key)) }
        kept.leads = leads.filter { titles.contains(.article($0.key)) }
        return kept
    }
}

// MARK: Towns and their stories

extension WikimediaRecords {
    /// The same for a name whatever its case, accents and punctuation.
    package static func key(ofTown name: String) -> String {
        let words = Folding.fold(name).split { " ,()".utf8.contains($0) }
        return String(decoding: Array(words.joined(separator: [.space])), as: UTF8.self)
    }

    package mutating func record(_ town: WikipediaTown, as key: String, at time: Int) {
        towns = towns ?? [:]
        for key in [key] + (town.title.map { [Self.key(ofTown: $0)] } ?? []) {
            towns?[key] = Answer(value: town, checked: time)
        }
    }

    package mutating func record(story: String?, of title: String, at time: Int) {
        stories = stories ?? [:]
        stories?[title] = Answer(value: story, checked: time)
    }

    package func currentTown(keptAs key: String, at time: Int) -> WikipediaTown? {
        towns?[key].flatMap { $0.isCurrent(at: time) ? $0.value : nil }
    }

    /// However old. A bare `Bath` finds Bath, Somerset, if that is the only Bath that was kept.
    package func town(named name: String) -> WikipediaTown? {
        let key = Self.key(ofTown: name)
        let namesakes = keptTowns.filter { $0.title != nil && Self.key(ofTown: $0.name) == key }
        return towns?[key]?.value ?? (Set(namesakes.map(\.title)).count == 1 ? namesakes.first : nil)
    }

    /// The one whose middle is nearest, of those that reach as far as a position.
    package func town(holding position: Coordinate) -> WikipediaTown? {
        keptTowns.filter { $0.centre.distance(to: position) <= Double($0.radius) }
            .min { $0.centre.distance(to: position) < $1.centre.distance(to: position) }
    }

    package func story(of title: String) -> String? { stories?[title]?.value }

    package func hasCurrentStory(of title: String, at time: Int) -> Bool {
        stories?[title]?.isCurrent(at: time) == true
    }

    /// Only a town and its stories.
    package func keeping(_ town: WikipediaTown) -> WikimediaRecords {
        let titles = Set(town.articles.map(\.title))
        var kept = WikimediaRecords()
        kept.towns = towns?.filter { $0.value.value == town }
        kept.stories = stories?.filter { titles.contains($0.key) }
        return kept
    }

    private var keptTowns: [WikipediaTown] { towns?.values.compactMap(\.value) ?? [] }
}
