import BritMapBrowser
import BritMapCollection
import BritMapModel
import BritMapTerminal
import SystemRuntime

/// `britmap walk`: a walk between stops, along a trail, within a time, or as it was kept.
struct WalkCommand {
    private let invocation: Invocation
    /// Those that found the town, if one was named. They know how much of Wikimedia's allowance is left.
    private let townServices: Services?
    private let opened: OpenedSources
    private let list: PlaceList
    private let streets: Streets
    private var store: MarksStore
    private var marks: Marks = Marks()

    static func run(_ invocation: Invocation) throws {
        try checkOptions(invocation)
        let services = invocation.has(.town) ? try Services(invocation) : nil
        let opened = try invocation.openAll(services: services)
        var command = WalkCommand(
            invocation: invocation, townServices: services, opened: opened, list: PlaceList(opened.open),
            streets: try invocation.openStreets(for: opened),
            store: MarksStore(file: invocation.marksFile))
        if invocation.has(.trails) { return try command.listTrails() }
        try command.loadMarks()
        if invocation.has(.walks) { try command.listWalks() } else { try command.printWalks() }
    }

    private static func checkOptions(_ invocation: Invocation) throws(Failure) {
        let choosers = [Option.trail, .trails, .walk, .walks, invocation.has(.minutes) ? .minutes : .starred]
        let ways = (invocation.operands.isEmpty ? [] : ["stops"]) + choosers.filter(invocation.has).map(\.flag)
        guard ways.count < 2 else { throw .usage("give \(ways[0]) or \(ways[1]), not both") }
        if let name = invocation.text(.save) {
            guard !name.printable.isEmpty else { throw .usage("--save needs a name, such as --save Saturday") }
            guard !invocation.has(.trails), !invocation.has(.walks), invocation.texts(.walk).count < 2 else {
                throw .usage("--save keeps one walk, not several")
            }
        }
        guard !invocation.has(.minutes), !invocation.has(.starred) else { return }
        if let filter = [Option.search, .kind, .tag, .year].first(where: invocation.has) {
            throw .usage("\(filter.flag) chooses among the places for --minutes or --starred")
        }
    }

    private var isDescribed: Bool {
        !invocation.operands.isEmpty || [Option.trail, .minutes, .starred].contains(where: invocation.has)
    }

    /// The walks in the files of `--from`, unless the arguments ask for others.
    private var exportedWalks: [Walk] {
        guard !isDescribed, !invocation.has(.walk), !invocation.has(.walks) else { return [] }
        return Walk.following(opened.trails.filter(\.isExportedWalk), among: list.places)
    }

    private var isAboutKeptWalks: Bool { !isDescribed && exportedWalks.isEmpty }

    private mutating func loadMarks() throws(Failure) {
        let isNeeded = isAboutKeptWalks || [Option.starred, .save, .notes].contains(where: invocation.has)
        marks = try store.load(among: opened.open, isNeeded: isNeeded, checkingStops: isAboutKeptWalks).marks
        if invocation.has(.starred) { marks.strayReport.map(Console.warn) }
    }

    // MARK: Printing

    private mutating func printWalks() throws {
        let start = try invocation.standing(in: list, on: streets, pins: marks.pins)?.asStart
        var chosen = isDescribed ? [try describedWalk(from: start)] : exportedWalks
        if chosen.isEmpty { chosen = try keptWalks() }
        guard chosen.count == 1 || !invocation.has(.save) else {
            throw Failure.usage("--save keeps one walk, and these files have several; choose one with --trail")
        }
        var walks = try chosen.map { try shaped($0, from: start) }
        if let name = invocation.text(.save)?.printable { walks = [try save(walks[0], as: name)] }

        var open = opened.open
        if let townServices, invocation.choice(.walkFormat) as WalkFormat? != nil {
            open.append(townServices.stories(of: walks.flatMap(\.stops).compactMap(\.place), among: open))
        }
        let export = WalkExport(
            walks: walks, among: open, marks: marks, includesNotes: invocation.has(.notes), streets: streets)
        let itineraries = export.itineraries()
        Console.warn(ofNotesLeftOut: export.notesLeftOut)
        guard let format: WalkFormat = invocation.choice(.walkFormat) else {
            let tables = itineraries.map { WalkTable.lines(of: $0, width: min(Console.columns() ?? 100, 100)) }
            return try Console.print(Array(tables.joined(separator: ["", ""])), for: invocation)
        }
        let services = try townServices ?? Services(invocation)
        let file = try blocking { await export.file(of: itineraries, as: format, services: services) }
        (file.warnings + itineraries.flatMap(\.problems)).forEach(Console.warn)
        let closed = walks.flatMap(\.stops).count(where: \.isFromClosedFile)
        if closed > 0 {
            Console.warn("to have the stories and pictures of \(closed.counted("stop")), name their files with --from")
        }
        if !itineraries.allSatisfy(\.isOnFoot) { Console.warn(WalkTable.crowAdvice) }
        try Console.write(file.text)
    }

    /// Applies `--step-free` and `--pace`.
    private func walker(from usual: Walker) throws(Failure) -> Walker {
        var walker = usual
        if invocation.has(.stepFree) { walker.isStepFree = true }
        walker.pace = try invocation.value(.pace, expecting: Walker.paceForms, Walker.pace(in:)) ?? usual.pace
        return walker
    }

    /// Applies those, and `--near`, `--start`, `--round` and `--best-order`.
    private func shaped(_ chosen: Walk, from start: Walk.Stop?) throws(Failure) -> Walk {
        var walk = chosen
        if let start { walk.begin(at: start) }
        guard walk.stops.count <= Walk.mostStops || isAboutKeptWalks else {
            throw .usage("a walk of \(walk.stops.count.grouped) stops is over the limit of \(Walk.mostStops)")
        }
        guard walk.stops.count > 1 || invocation.operands.isEmpty else {
            throw .usage("a walk needs two stops, or one and --near")
        }
        walk.walker = try walker(from: walk.walker)
        walk.start = try invocation.value(.start, expecting: ClockTime.forms, ClockTime.init) ?? walk.start
        if invocation.has(.round) { walk.isRound = true }
        return invocation.has(.bestOrder) ? walk.inBestOrder(on: streets.network(for: walk)) : walk
    }

    /// Nothing replaces a kept walk. Saving the very same one again is no fault, so that a script can be run twice.
    private mutating func save(_ walk: Walk, as name: String) throws(Failure) -> Walk {
        if let taken = marks.walk(named: name) {
            let isSame = taken.stops.elementsEqual(walk.stops) { $0.isSame(as: $1) && $0.minutes == $1.minutes }
            guard isSame, taken.isRound == walk.isRound, taken.walker == walk.walker, taken.start == walk.start else {
                throw Failure(
                    "you have another walk called \"\(name)\"; choose another name, or delete it under t in the Walk view"
                )
            }
            return taken
        }
        var kept = walk.copy
        kept.title = name
        marks = try store.exchange([.walk(from: nil, to: kept)], among: opened.open)
        return kept
    }

    // MARK: Choosing

    private func keptWalks() throws(Failure) -> [Walk] {
        var walks: [Walk] = []
        for name in invocation.texts(.walk) { walks.append(try keptWalk(named: name)) }
        guard walks.isEmpty else { return walks }
        guard marks.walk.stops.isEmpty else { return [marks.walk] }
        guard marks.walks.isEmpty else {
            throw Failure("no walk is open in the browser; name one with --walk: \(keptNames)")
        }
        throw Failure("there is no saved walk; name some stops, try --trails, or press w on places in the browser")
    }

    private var keptNames: String { marks.walkNames.map(\.quoted).joined(separator: ", ") }

    /// A whole name, or a part of only one.
    private func keptWalk(named name: String) throws(Failure) -> Walk {
        let folded = Folding.fold(name)
        let partial = zip(marks.walks, marks.walkNames).filter { !folded.isEmpty && Folding.fold($1).contains(folded) }
        let exported = Walk.following(opened.trails.filter(\.isExportedWalk), among: list.places)
        let whole = marks.walk(named: name) ?? exported.first { Folding.fold($0.name) == folded }
        guard let walk = whole ?? (partial.count == 1 ? partial[0].0 : nil) else {
            guard partial.isEmpty else {
                throw .usage("--walk \"\(name)\" could be " + partial.map(\.1.quoted).joined(separator: " or "))
            }
            let known = marks.walks.isEmpty ? "you have none yet" : "there are " + keptNames
            throw .usage("--walk \"\(name)\" is no walk of yours; \(known)")
        }
        guard !walk.stops.isEmpty else { throw Failure("the walk \(walk.name.quoted) has no stops yet") }
        return walk
    }

    private func describedWalk(from start: Walk.Stop?) throws -> Walk {
        if let name = invocation.text(.trail) { return Walk.following([try trail(named: name)], among: list.places)[0] }
        guard invocation.operands.isEmpty else {
            let finder = StopFinder(list: list, streets: streets, pins: marks.pins)
            return Walk(stops: try invocation.operands.map { try finder.stop($0) })
        }
        var chosen = list
        chosen.arrange(by: try invocation.criteria(for: list, here: nil, usualSort: .featured, stars: marks.stars))
        let minutes = try invocation.value(.minutes, expecting: WalkProposal.timeForms, WalkProposal.minutes(in:))
        guard let minutes else {
            let stops = chosen.shown.compactMap { Walk.Stop(list.places[$0], at: $0) }
            guard !stops.isEmpty else { throw Failure("no place with a position is starred; press * in the browser") }
            return Walk(stops: stops)
        }
        let usual = marks.usualStart.flatMap { pin in
            list.places.contains { $0.coordinate.map(pin.isNear) == true } ? pin.stop : nil
        }
        guard let start = start ?? usual else {
            throw Failure.usage("--minutes needs --near, to say where the walk starts")
        }
        let proposal = WalkProposal(
            start: start, minutes: minutes, isRound: invocation.has(.round), walker: try walker(from: Walker()))
        let network = streets.network(around: start.coordinate, mayFetch: true)
        guard let walk = proposal.plan(among: list.places, chosen: chosen.shown, stars: marks.stars, on: network) else {
            throw Failure(chosen.shown.isEmpty ? "no place matches" : proposal.refusal)
        }
        return walk
    }

    private func trail(named name: String) throws(Failure) -> Trail {
        let trails = opened.trails
        let folded = Folding.fold(name)
        var found = trails.filter { Folding.fold($0.id) == folded || Folding.fold($0.name) == folded }
        if found.isEmpty {
            found = trails.filter { !folded.isEmpty && Folding.fold("\($0.id) \($0.name)").contains(folded) }
        }
        guard Set(found.map(\.id)).count < 2 else {
            throw .usage("--trail \"\(name)\" could be " + found.map(\.id).joined(separator: " or "))
        }
        if let trail = found.first { return trail }
        let known = trails.isEmpty ? "these places have none" : "there are " + trails.map(\.id).joined(separator: ", ")
        throw .usage("--trail \"\(name)\" is no trail here; \(known)")
    }

    // MARK: Listing

    private func listTrails() throws {
        let walks = try zip(opened.trails, Walk.following(opened.trails, among: list.places)).map { trail, plan in
            var walk = plan
            walk.walker = try walker(from: plan.walker)
            return (id: trail.id, walk: Itinerary(walk, among: list.places, on: streets.network(for: walk)))
        }
        switch invocation.choice(.walkFormat) as WalkFormat? {
        case .json: try Console.write(WalkJSON.trails(walks))
        case .some: throw Failure.usage("--trails prints a table or JSON; to export one, name it with --trail")
        case nil where walks.isEmpty: Console.warn("these places have no trails")
        case nil: try Console.print(WalkTable.lines(ofTrails: walks), for: invocation, cutToFit: true)
        }
    }

    private func listWalks() throws {
        var walks = marks.walks
        for (index, name) in marks.walkNames.enumerated() { walks[index].title = name }
        let export = WalkExport(
            walks: walks, among: opened.open, marks: marks, includesNotes: invocation.has(.notes), streets: streets)
        switch invocation.choice(.walkFormat) as WalkFormat? {
        case .json:
            Console.warn(ofNotesLeftOut: export.notesLeftOut)
            try Console.write(WalkJSON.array(of: export.itineraries()))
        case .some: throw Failure.usage("--walks prints a table or JSON; to export one, name it with --walk")
        case nil where walks.isEmpty:
            Console.warn("you have no walks yet; keep one with --save, or press w in the browser")
        case nil: try Console.print(WalkTable.lines(ofKept: export.itineraries()), for: invocation, cutToFit: true)
        }
    }
}

extension Walk.Stop {
    /// Whether it has a place with more to say, in a file that is not open. A pin has no more than its name.
    fileprivate var isFromClosedFile: Bool {
        if case .place(let known) = evidence, known.source == Pin.source { return false }
        return place == nil && evidence != nil
    }
}
