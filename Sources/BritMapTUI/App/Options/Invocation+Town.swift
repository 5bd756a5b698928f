import BritMapBrowser
import BritMapCollection
import BritMapMap
import BritMapModel
import SystemRuntime

/// The town that a command line names, by `--town` or by an archive of tiles, and the places found there.
struct FoundTown {
    static let york: Coordinate = Coordinate(latitude: 53.9595, longitude: -1.0825)
    /// A position further than this many metres from the middle of York is in another town.
    private static let yorkReach: Double = 20_000

    /// Wikipedia's first, since it knows better what is famous.
    private(set) var batches: [PlaceBatch] = []
    private(set) var warnings: [String] = []
    /// Nil if no town is named.
    private(set) var centre: Coordinate?

    private let invocation: Invocation

    /// `services` are made only if they are needed and none are given.
    init(_ invocation: Invocation, services: Services?) throws {
        self.invocation = invocation
        if invocation.has(.town) {
            let encyclopedia = try (services ?? Services(invocation)).encyclopedia
            let town = try invocation.wikipediaTown(in: encyclopedia)
            batches.append(PlaceBatch(town, from: encyclopedia))
            centre = town.centre
            if town.articles.isEmpty { warnings.append("Wikipedia has no places within 3 km of \(town.name)") }
        }
        guard invocation.has(.tiles) || invocation.archivePath != nil, let survey = try invocation.tileSurvey() else {
            return
        }
        if survey.source.isLocalDocument, case let ground = try survey.ground(), try isTown(ground) {
            try addPlaces(of: ground, from: survey.source)
        } else if invocation.asksForAmenities {
            batches += PlaceBatch(amenitiesAround: centre ?? Self.york, in: survey).map { [$0] } ?? []
        }
    }

    /// Tiles that were given only as a map are the town too, when nothing else is named and they are not of York.
    private func isTown(_ ground: GroundSource) throws -> Bool {
        guard invocation.archivePath == nil else { return true }
        guard invocation.sources.isEmpty, ground.isLocal, ground.info.format == .vector else { return false }
        // A map in the config file must not take York away from a script.
        guard invocation.command == .browse || invocation.origins[Option.tiles.flag] == nil else { return false }
        guard let position = try centre ?? statedPosition() else { return !ground.info.covers(Self.york) }
        return ground.info.covers(position) && (centre != nil || position.distance(to: Self.york) > Self.yorkReach)
    }

    private mutating func addPlaces(of ground: GroundSource, from source: TileSource) throws {
        let position = try centre ?? statedPosition()
        var area = TownArea(of: ground, around: position)
        var isChosen = position != nil
        if !area.isWhole, position == nil, let settlement = try namedSettlement(in: ground) {
            area = TownArea(of: ground, around: settlement)
            isChosen = true
        }
        guard ground.info.covers(area.centre) else {
            throw Failure("\(source.name) has no map of \(area.centre.text)")
        }
        let town = TileTown(area, in: ground)
        batches.append(PlaceBatch(town, from: source, listsSights: true))
        centre = centre ?? area.centre
        warnings += [town.warning, ground.shortcoming].compactMap(\.self).map { "\(source.name): \($0)" }
        if !area.isWhole, !isChosen, let name = town.name {
            warnings.append("\(source.name) was opened at \(name); --near or --at opens another part of it")
        }
    }

    private func statedPosition() throws -> Coordinate? {
        let words = invocation.texts(.near).suffix(1) + (invocation.command == .walk ? invocation.operands : [])
        return try invocation.mapPosition?.centre ?? words.lazy.compactMap { try? Coordinate(parsing: $0) }.first
    }

    /// The town that `--near` names, in an archive of many.
    private func namedSettlement(in ground: GroundSource) throws(Failure) -> Coordinate? {
        guard let name = invocation.text(.near) else { return nil }
        let found = TownArea.settlements(named: name, in: ground)
        guard found.count < 2 else {
            let choices = found.prefix(10).map { "\($0.position.text.filter { $0 != " " }): \($0.name)" }
            let heading = "--near: \(name.quoted) could be \(found.count.counted("town")); give a position:"
            throw .usage(([heading] + choices).joined(separator: "\n"))
        }
        return found.first?.position
    }
}

extension Invocation {
    /// Where the places come from. For a walk, the operands are its stops.
    var sources: [String] { command == .walk ? texts(.from) : operands }

    var archivePath: String? { sources.first(where: TileSource.isArchive) }

    /// Whether the open places are York's or a town's, beside which the tiles' cafés and toilets are offered.
    var offersAmenities: Bool { sources.allSatisfy(York.isNamed) }

    /// Whether the command could show one of those.
    fileprivate var asksForAmenities: Bool {
        let namesStops = command == .walk && !operands.isEmpty
        return offersAmenities && (namesStops || [Option.search, .kind, .starred].contains(where: has))
    }

    /// Call it only with `--town`.
    func wikipediaTown(in encyclopedia: Encyclopedia) throws -> WikipediaTown {
        let name = text(.town)?.printable ?? ""
        do {
            let position = try Coordinate(parsing: name)
            return try blocking { try await encyclopedia.town(around: position) }
        } catch let problem as CoordinateError {
            guard name.contains(where: \.isLetter) else { throw Failure.usage("--town: \(problem)") }
            return try blocking { try await encyclopedia.town(named: name) }
        }
    }

    /// The tiles that streets and places are read from: the archive among the sources, or else the map's.
    func tileSurvey() throws -> TileSurvey? {
        do {
            guard let source = try archiveSource ?? tileSources.first else { return nil }
            let survey = TileSurvey(source, configuration: try Services.configuration(self, keepingIn: Folders(self)))
            do { if source.isLocalDocument { _ = try survey.ground() } } catch {
                throw Failure("cannot open \(source.name): \(error)")
            }
            return survey
        } catch is Failure where archivePath == nil && origins[Option.tiles.flag] != nil {
            // A map that the config file names may be on a disk that is not there. Only the browser needs it.
            return nil
        }
    }
}
