import BritMapBrowser
import BritMapCollection
import BritMapModel
import BritMapTerminal
import SystemRuntime

/// Finds what a word on the command line means: a position, a place or a street. It never picks one of several.
struct StopFinder {
    /// Something that a name could mean.
    private struct Candidate {
        var name: String
        /// Nil for a place that has no position.
        var stop: Walk.Stop?
        /// What to type to mean only this.
        var key: String
        var address: String?

        var line: String { "\(key): \([name, address].compactMap(\.self).joined(separator: ", "))" }
    }

    /// Places within this many metres of each other are in one town.
    private static let townMetres: Double = 10_000
    /// One of York's sights, by its whole name, may be meant from as far off as a day out.
    private static let dayTripMetres: Double = 100_000
    private static let mostListed: Int = 10

    let list: PlaceList
    let streets: Streets
    /// The user's own, which are found by their whole names.
    let pins: [Pin]
    /// What begins each message, as `--near: ` does.
    var label: String = ""

    func stop(_ text: String) throws -> Walk.Stop {
        let problem: CoordinateError
        do {
            let position = try Coordinate(parsing: text)
            return Walk.Stop(name: position.text, coordinate: position)
        } catch {
            problem = error
        }
        if let stop = try only(of: candidates(for: text), for: text) { return stop }
        guard text.contains(where: \.isLetter), !text.contains(where: \.isNumber) else {
            throw Failure.usage("\(label)\(problem)")
        }
        throw Failure.usage("\(label)there is no place called \"\(text)\"\(try suggestion(for: text) ?? "")")
    }

    // MARK: Looking

    /// A whole name beats a part of one, so `Micklegate` is the street and `Micklegate Bar` the gate.
    private func candidates(for text: String) throws -> [Candidate] {
        let named = list.places(named: text)
        if let index = list.places.firstIndex(where: { $0.id == text }) {
            // An id that was made from a name of one word is typed just as the name is.
            let namesakes = named.whole.filter { $0 != index && list.places[$0].name.lowercased() == text }
            if !namesakes.isEmpty {
                let heading = "\(text.quoted) was taken as an id; the others of that name are"
                Console.warn(message(heading, listing: namesakes.map(openPlace)))
            }
            return [openPlace(at: index)]
        }
        guard text.contains(where: \.isLetter) else { return [] }
        // A pub may be called after a sight, a street or a district, and gives way to them.
        func sights(_ rows: [Int]) -> [Int] { rows.filter { !list.open.amenityRows.contains($0) } }
        guard sights(named.whole).isEmpty else { return sights(named.whole).map(openPlace) }
        let own = pins.filter { Folding.fold($0.name) == Folding.fold(text) }
        guard own.isEmpty else { return own.map { Candidate(name: $0.name, stop: $0.stop, key: $0.coordinate.key) } }

        let wholeStreets = streets.network.streets(named: text).map(Self.candidate)
        let districts = named.whole.filter { list.places[$0].kind == Amenity.district }
        if wholeStreets.isEmpty, !named.whole.isEmpty {
            return (districts.isEmpty ? named.whole : districts).map(openPlace)
        }
        let partial = sights(named.partial).isEmpty ? named.partial : sights(named.partial)
        let inOpen = (partial.isEmpty ? list.places(at: text) : partial).map(openPlace)
        if !streets.areYorks, !wholeStreets.isEmpty { return wholeStreets }
        let york = try candidatesInYork(for: text)
        guard inOpen.isEmpty else {
            // What York has of just that name may be only a namesake of what the open places are at.
            let whole = york.whole.isEmpty ? wholeStreets : york.whole
            let isTheSame = !whole.isEmpty && inOpen.allSatisfy { isNear(whole, $0.stop) }
            return isTheSame ? whole : inOpen
        }
        if !streets.areYorks, !partialStreets(text).isEmpty { return partialStreets(text) }
        let choices = [york.whole, wholeStreets, york.partial, partialStreets(text)]
        guard let found = choices.first(where: { !$0.isEmpty }) else { return [] }
        try vouch(for: found, asMeantBy: text, isWholePlace: !york.whole.isEmpty)
        return found
    }

    private func candidatesInYork(for text: String) throws -> (whole: [Candidate], partial: [Candidate]) {
        let york = PlaceList(try OpenedSources(sources: []).open)
        let named = york.places(named: text)
        func candidate(_ index: Int) -> Candidate {
            let place = york.places[index]
            return Candidate(name: place.name, stop: Walk.Stop(place, at: nil), key: place.id)
        }
        let byID = york.places.indices.filter { york.places[$0].id == text }
        return ((byID.isEmpty ? named.whole : byID).map(candidate), named.partial.map(candidate))
    }

    /// York's places and streets serve other collections too, but most towns have a Market Street.
    private func vouch(for found: [Candidate], asMeantBy text: String, isWholePlace: Bool) throws(Failure) {
        let positions = list.places.lazy.compactMap { Walk.Stop($0, at: nil) }
        let saysYork = Folding.fold(text).split(separator: .space).contains { $0.elementsEqual("york".utf8) }
        if saysYork || positions.contains(where: { isNear(found, $0) }) { return }
        let isDayTrip = isWholePlace && positions.contains { isNear(found, $0, within: Self.dayTripMetres) }
        guard !isDayTrip, !positions.isEmpty else {
            if found.count == 1 { Console.warn("\(label)\(text.quoted) was taken for York's \(found[0].name)") }
            return
        }
        let inYork = found.map { Candidate(name: $0.name, key: $0.stop?.coordinate.key ?? $0.key, address: "York") }
        throw refusal("\(text.quoted) is not among these places, and York is far from them", offering: inYork)
    }

    private func partialStreets(_ text: String) -> [Candidate] {
        streets.network.streets(matching: text).flatMap(\.namesakes).map(Self.candidate)
    }

    private func isNear(_ candidates: [Candidate], _ stop: Walk.Stop?, within metres: Double = townMetres) -> Bool {
        guard let position = stop?.coordinate else { return false }
        return candidates.compactMap(\.stop).contains { $0.coordinate.distance(to: position) <= metres }
    }

    private func openPlace(at index: Int) -> Candidate {
        let place = list.places[index]
        return Candidate(
            name: place.name, stop: Walk.Stop(place, at: index), key: place.id,
            address: place.address ?? place.coordinate?.text)
    }

    private static func candidate(_ street: Street) -> Candidate {
        let stop = Walk.Stop(name: street.name, coordinate: street.middle)
        return Candidate(name: street.name, stop: stop, key: street.middle.key)
    }

    // MARK: Answering

    /// A place that is listed twice, with one name and one position, is still only one.
    private func only(of candidates: [Candidate], for text: String) throws(Failure) -> Walk.Stop? {
        guard let first = candidates.first else { return nil }
        guard candidates.allSatisfy({ $0.name == first.name && $0.stop?.coordinate == first.stop?.coordinate }) else {
            throw refusal("\(text.quoted) could be \(candidates.count.counted("place"))", offering: candidates)
        }
        guard let stop = first.stop else { throw Failure("\(label)\(first.name) has no position") }
        return stop
    }

    private func refusal(_ reason: String, offering candidates: [Candidate]) -> Failure {
        .usage(message("\(reason); give an id or a position", listing: candidates))
    }

    private func message(_ heading: String, listing candidates: [Candidate]) -> String {
        var lines = ["\(label)\(heading):"] + candidates.prefix(Self.mostListed).map(\.line)
        if candidates.count > Self.mostListed {
            lines.append("and \((candidates.count - Self.mostListed).grouped) more")
        }
        return lines.joined(separator: "\n")
    }

    private func suggestion(for text: String) throws -> String? {
        if !list.open.hasTiles, let suggestion = try Place.suggestion(for: text) { return suggestion }
        let names =
            list.places.indices.filter(list.open.isFound).map { list.places[$0].name } + streets.network.streetNames
        let nearest = Spelling.nearest(to: text.lowercased(), in: names.map { $0.lowercased() })
        return names.first { $0.lowercased() == nearest }.map { "; did you mean \($0)?" }
    }
}

extension Coordinate {
    /// As one word of a command line.
    fileprivate var key: String { text.filter { $0 != " " } }
}
