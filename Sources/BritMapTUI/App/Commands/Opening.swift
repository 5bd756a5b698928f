import BritMapBrowser
import BritMapCollection
import BritMapModel
import BritMapTerminal
import SystemRuntime

/// All that the browser needs read before its first frame: the places, the streets and the marks.
struct Opening: Sendable {
    let title: String
    let session: Session
    let store: MarksStore
    /// Reads the photos, if there are any.
    private(set) var stream: BrowserScene.Stream?
    /// Reads the tiles' cafés, toilets and the like, if they are not among the places already.
    private(set) var amenities: (@Sendable () -> PlaceBatch?)?
    /// The one line that the browser has for what was wrong. The rest has been printed.
    private(set) var report: String?
    /// The first walk in the files, if any is an export of one.
    let exportedWalk: Walk?
    let hasFailures: Bool
    /// Whether the user has named neither any places nor where they are.
    private let isOpenEnded: Bool
    private let townCentre: Coordinate?

    init(_ invocation: Invocation, services: Services) throws {
        let opened = try invocation.openSources(services: services, isForScreen: true)
        title = opened.title?.composed ?? ""
        var setting = Session.Setting()
        setting.title = title
        setting.trails = Walk.following(opened.trails, among: opened.places)
        setting.streets = try invocation.openStreets(for: opened)
        setting.searchesStreets = invocation.searchesStreets(beside: opened)
        exportedWalk = zip(opened.trails, setting.trails).first { trail, _ in trail.isExportedWalk }?.1

        var store = MarksStore(file: invocation.marksFile)
        let (marks, marksProblem) = try store.load(among: opened.open, isNeeded: invocation.has(.starred))
        self.store = store
        var list = PlaceList(opened.open)
        let here = try invocation.standing(in: list, on: setting.streets, pins: marks.pins)
        let criteria = try invocation.criteria(
            for: list, here: here?.coordinate, usualSort: opened.isBestByDate ? .age : .featured, stars: marks.stars)
        let distances = here.map {
            WalkedDistances(from: $0.coordinate, to: list.places, on: setting.streets.network(around: $0.coordinate))
        }
        let findsStreets = criteria.findsStreets && setting.searchesStreets
        let streets = findsStreets ? [PlaceBatch(streetsOf: setting.streets.network, beside: list.places)] : []
        list.arrange(by: criteria, adding: streets, learning: distances)
        session = Session(list: list, marks: marks, here: here, setting: setting)
        isOpenEnded = here == nil && invocation.operands.isEmpty && !invocation.has(.town)
        townCentre = opened.townCentre
        if invocation.offersAmenities, !opened.open.hasTiles, let survey = setting.streets.tiles?.survey {
            amenities = { PlaceBatch(amenitiesAround: opened.townCentre ?? FoundTown.york, in: survey) }
        }

        for warning in opened.failures + opened.warnings { Console.warn(warning) }
        hasFailures = !opened.failures.isEmpty
        report = Self.report(of: opened) ?? marksProblem.map { "Marks cannot be saved yet: \($0)" }
        if report == nil, invocation.has(.starred) { report = marks.strayReport }
        if !opened.open.isComplete { stream = { [opened] deliver in opened.stream(deliver: deliver) } }
    }

    /// Where to start on the map, if a town was opened only by naming its map, or has no places to list.
    var mapCentre: Coordinate? { isOpenEnded || session.list.places.isEmpty ? townCentre : nil }

    /// Whether some tiles are of a town that has none of the places, so that they are what the user came to see.
    func isFarFrom(_ tiles: TileSetInfo) -> Bool {
        guard isOpenEnded, tiles.middle != nil else { return false }
        return !session.list.places.contains { $0.coordinate.map(tiles.covers) == true }
    }

    private static func report(of opened: OpenedSources) -> String? {
        if let failure = opened.failures.first {
            let others = opened.failures.count - 1
            return others == 0 ? failure : "\(failure) (and \(others) more; quit to read)"
        }
        guard opened.warnings.count > 1 else { return opened.warnings.first }
        return "\(opened.warnings.count.counted("warning")) about the files; quit to read"
    }
}
