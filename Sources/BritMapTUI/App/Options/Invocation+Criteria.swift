import BritMapBrowser
import BritMapCollection
import BritMapModel
import SystemRuntime

extension Invocation {
    /// Where `--near` says the user is.
    func standing(in list: PlaceList, on streets: Streets, pins: [Pin]) throws -> Walk.Stop? {
        try text(.near).map { try StopFinder(list: list, streets: streets, pins: pins, label: "--near: ").stop($0) }
    }

    /// What `--search`, `--kind`, `--tag`, `--year`, `--starred` and `--sort` ask for.
    func criteria(for list: PlaceList, here: Coordinate?, usualSort: Sort, stars: Set<Int>) throws(Failure) -> Criteria
    {
        var criteria = Criteria()
        let sort = text(.sort).flatMap(Sort.init(name:)) ?? (here == nil ? usualSort : .distance)
        guard sort != .distance || here != nil else { throw .usage("--sort distance needs --near") }
        criteria.sort(by: sort, from: here)
        if let wanted = text(.kind) { criteria.kind = try kind(named: wanted, in: list) }
        if has(.tag) { criteria.tags = try tags(in: list) }
        criteria.year = try value(.year, expecting: "a year such as 1400, or 55BC", Years.year(in:))
        if has(.starred) { criteria.stars = stars }
        criteria.query = text(.search) ?? ""
        return criteria
    }

    private func kind(named wanted: String, in list: PlaceList) throws(Failure) -> String {
        let kinds = list.kinds + (list.open.isComplete ? [] : [Place.photoKind])
        let singular = wanted.hasSuffix("s") ? String(wanted.dropLast()) : wanted
        let spellings = [wanted.lowercased(), singular.lowercased()]
        let found = kinds.first { $0 == wanted } ?? kinds.first { spellings.contains($0.lowercased()) }
        if let found { return found }
        let known = kinds.isEmpty ? "these places have none" : "there are " + kinds.prefix(20).joined(separator: ", ")
        throw .usage("--kind \"\(wanted)\" is no kind here; \(known)")
    }

    /// While photos are still to be added, any word may be one of their tags.
    private func tags(in list: PlaceList) throws(Failure) -> [String] {
        let text = texts(.tag).joined(separator: ",").lowercased()
        let known = list.commonTags
        if known.contains(text) { return [text] }
        var tags: [String] = []
        for word in text.split(separator: ",", omittingEmptySubsequences: false) {
            let wanted = String(word).printable
            let singulars = ["s", "es"].filter(wanted.hasSuffix).map { String(wanted.dropLast($0.count)) }
            let spellings = [wanted] + (wanted == "kids" ? ["children"] : []) + singulars
            if let tag = spellings.first(where: known.contains) {
                tags.append(tag)
            } else if list.open.isComplete {
                throw .usage("--tag \"\(wanted)\" is no tag here; \(Self.advice(onTag: wanted, among: known))")
            } else {
                tags.append(wanted)
            }
        }
        return tags
    }

    private static func advice(onTag wanted: String, among known: [String]) -> String {
        if let nearest = Spelling.nearest(to: wanted, in: known) { return "did you mean \(nearest)?" }
        return known.isEmpty
            ? "these places have none" : "the commonest are " + known.prefix(20).joined(separator: ", ")
    }
}
