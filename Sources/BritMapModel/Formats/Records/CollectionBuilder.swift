import FoundationEssentials
import SystemRuntime

/// Turns a file's records into a collection.
struct CollectionBuilder {
    var title: String?
    /// Whether what has no field is shown in the description. The places format promises to ignore it instead.
    var showsExtras: Bool = true
    var placeLimit: Int = PlacesLimits.places
    var places: [Place] = []
    /// How many of KML's network links lead to other files.
    var unfollowedLinks: Int = 0
    var memory: MemoryBudget = MemoryBudget()
    var log: ReadingLog

    private let pictures: PictureReader
    private var dates: DateColumn = DateColumn()
    private var trails: TrailReader = TrailReader()
    /// Those that an export carried.
    private var walks: [Walk] = []
    private var stopsSeen: [String: Set<Coordinate>] = [:]
    private var links: LinkChecker = LinkChecker()
    /// Those that the file lists apart from its places.
    private var paths: [PathRecord] = []
    private var identifiers: Identifiers = Identifiers()
    private var extraBytes: Int = 0
    /// The ids that the file used twice, and those given to the later places instead.
    private var sharedIDs: Set<String> = []

    /// `folder` is where relative image paths start from.
    init(file: String, folder: URL?) {
        log = ReadingLog(file: file)
        pictures = PictureReader(folder: folder)
    }

    func error(_ reason: String, line: Int? = nil) -> PlacesError { log.error(reason, line: line) }
    mutating func warn(_ reason: @autoclosure () -> String, line: Int? = nil) { log.warn(reason(), line: line) }
    mutating func warnOnce(_ reason: String, line: Int? = nil) { log.warnOnce(reason, line: line) }

    /// A picture for a reader to put in a record. One that is not safe to open costs a warning.
    mutating func image(commons: String? = nil, url: String?, credit: String? = nil, line: Int) -> Place.Image? {
        pictures.image(commons: commons, url: url, credit: credit, line: line, log: &log)
    }

    /// Refuses a file before it is read, if it has too many places for the limit or for the memory.
    mutating func expect(places count: Int) throws(PlacesError) {
        guard count <= placeLimit else { throw error(PlacesLimits.tooMany) }
        guard memory.spend(onPlaces: count) else { throw error(MemoryBudget.refusal) }
    }

    /// A receiver that has no fix writes 0,0, which would take a line to the Gulf of Guinea and back.
    mutating func withoutUnknownPoints(_ original: PlacePath.Geometry?, line: Int) -> PlacePath.Geometry? {
        guard var geometry = original else { return nil }
        if geometry.lines.joined().contains(where: { $0.coordinate == .unknown }) {
            warnOnce("points at 0,0 were left out of a line, as having no position", line: line)
            geometry.lines = geometry.lines.map { points in points.filter { $0.coordinate != .unknown } }
            geometry.lines.removeAll(where: \.isEmpty)
        }
        return geometry.isEmpty ? nil : geometry
    }

    mutating func add(_ record: consuming PlaceRecord) throws(PlacesError) {
        guard places.count < placeLimit else { throw error(PlacesLimits.tooMany, line: record.line) }
        var place = Place(id: "", name: record.takeText(.name) ?? "")
        PositionReader.readShape(in: &record)
        place.geometry = withoutUnknownPoints(record.geometry, line: record.line)
        place.coordinate = PositionReader.take(from: &record, log: &log)
        // Walks that share a stop each have a waypoint there.
        if !walks.isEmpty, let position = place.coordinate,
            !stopsSeen[place.name, default: []].insert(position).inserted
        {
            return
        }
        place.kind = record.takeKind()
        place.tags = record.tags + (record.take(.tags)?.words ?? [])
        place.address = record.takeText(.address)
        place.period = dates.takePeriod(from: &record, place: places.count, log: &log)
        place.years = takeYears(from: &record)
        place.summary = record.takeText(.summary)
        place.events = record.events + record.takeEvents()
        let related = record.take(.related)
        place.related = record.related + (related?.words ?? [])
        place.wikipedia = record.takeArticle()
        if !showsExtras, let refused = record[.wikipedia] {
            warn("\(refused.flattened.quoted) is not an English Wikipedia article", line: refused.line)
        }
        place.drawing = record.takeText(.drawing)
        place.visit = VisitReader.take(from: &record, showsExtras: showsExtras, log: &log)
        place.images = record.images + pictures.take(from: &record, log: &log)
        place.description = record.takeText(.description)
        if !walks.isEmpty { WalkXML.restoreSummary(of: &place) }

        let id = record.takeText(.id)
        if place.name.isEmpty { place.name = Self.standInName(for: place, id: id ?? String(places.count + 1)) }
        if let id {
            place.id = identifiers.claim(id)
            if place.id != id {
                warn("id \(id.quoted) is used already; this is \(place.id.quoted)", line: record.line)
                sharedIDs.formUnion([id, place.id])
            }
        }
        links.add(linksOf: place, line: related?.line ?? record.line)
        if showsExtras { try describe(leftoversOf: record, in: &place) }
        places.append(place)
        try repeatLastPlace(at: record.furtherPoints, line: record.line)
    }

    /// A place has one pin, so what has several points becomes several places.
    private mutating func repeatLastPlace(at points: [Coordinate], line: Int) throws(PlacesError) {
        guard !points.isEmpty, var place = places.last else { return }
        try expect(places: places.count + points.count)
        place.id = ""
        place.geometry = nil
        for point in points where point != .unknown {
            place.coordinate = point
            dates.repeatDate(ofPlace: places.count - 1)
            links.add(linksOf: place, line: line)
            places.append(place)
        }
    }

    private mutating func takeYears(from record: inout PlaceRecord) -> String? {
        guard let entry = record[.years] else { return nil }
        if Years(written: entry.flattened) != nil { return record.takeText(.years) }
        warn("\(entry.flattened.quoted) was not used: it must be \(Years.forms)", line: entry.line)
        return nil
    }

    /// Adds a path that a file lists apart from its places. An empty id or name is made up.
    mutating func add(path original: PathRecord, line: Int) throws(PlacesError) {
        guard places.count + paths.count < placeLimit else { throw error(PlacesLimits.tooMany, line: line) }
        var path = original
        path.id = path.id.printable
        path.name = path.name.printable
        let noun = path.isRoute ? "route" : "track"
        if path.name.isEmpty { path.name = "Unnamed \(noun) \(paths.count + 1)" }
        path.description = path.description?.printableLines.nonEmpty
        path.activity = path.activity?.printable.nonEmpty
        guard let geometry = withoutUnknownPoints(path.geometry, line: line) else {
            return warn("\(path.name.quoted) has no points, and was left out", line: line)
        }
        path.geometry = geometry
        paths.append(path)
    }

    mutating func add(trail: JSONValue, line: Int) { trails.add(trail, line: line, log: &log) }

    /// Takes what `WalkPlans` wrote.
    mutating func add(walks: JSONValue, line: Int?) { self.walks += WalkPlans.read(walks, line: line, log: &log) }

    mutating func add(walks text: String, line: Int?) {
        guard let list = (try? JSONDocument(Array(text.utf8)))?.roots.first else {
            return warn("its walks are damaged, and were left out", line: line)
        }
        add(walks: list, line: line)
    }

    mutating func finish() throws(PlacesError) -> PlacesReader.Result {
        let stopPlaces = WalkPlans.placeStops(of: walks, among: &places)
        try reportUnfollowedLinks()
        dates.settle(in: &places, log: &log)
        let hasOwnID = places.indices.map { !places[$0].id.isEmpty && !sharedIDs.contains(places[$0].id) }
        // Ids are made up last, so that none takes an id that a later place asks for.
        for index in places.indices where places[index].id.isEmpty {
            places[index].id = identifiers.claim(Identifiers.slug(places[index].name))
        }
        let checkedTrails = trails.trails(among: places, log: &log)
        settlePaths()
        links.check(&places, log: &log)
        var collection = PlaceCollection(title: title?.printable.nonEmpty, places: places)
        collection.trails =
            checkedTrails + zip(walks, stopPlaces).map { Trail(exported: $0, at: $1.map { places[$0].id }) }
        return PlacesReader.Result(collection: collection, warnings: log.warnings, hasOwnID: hasOwnID)
    }

    private mutating func reportUnfollowedLinks() throws(PlacesError) {
        guard unfollowedLinks > 0 else { return }
        let advice = "export the map again with its places in the file"
        guard !places.isEmpty else {
            throw error("this KML holds only a network link to another file, which is never followed; \(advice)")
        }
        let subject = unfollowedLinks == 1 ? "a network link was" : "\(unfollowedLinks) network links were"
        warn("\(subject) not followed; \(advice)")
    }

    /// Adds a line to the description for each value that no field has taken.
    private mutating func describe(leftoversOf record: PlaceRecord, in place: inout Place) throws(PlacesError) {
        let lines = record.leftovers.compactMap { entry -> String? in
            guard let value = entry.flattened.printable.nonEmpty else { return nil }
            return entry.label.text.isEmpty ? value : "\(entry.label.text): \(value)"
        }
        guard let extras = lines.joined(separator: "\n").nonEmpty else { return }
        // Headings are repeated in every description, so a wide table can grow far past its own size.
        extraBytes += extras.utf8.count
        guard extraBytes <= PlacesLimits.bytes else { throw error(PlacesLimits.tooWordy, line: record.line) }
        place.description = place.description.map { $0 + "\n\n" + extras } ?? extras
    }

    /// Gives each path to the place that has its id, or else a row of its own after all the places.
    private mutating func settlePaths() {
        guard !paths.isEmpty else { return }
        let indices = Dictionary(uniqueKeysWithValues: zip(places.map(\.id), places.indices))
        for var path in paths {
            if let index = indices[path.id], places[index].geometry == nil {
                places[index].geometry = path.geometry
            } else {
                path.id = identifiers.claim(path.id.nonEmpty ?? Identifiers.slug(path.name))
                places.append(path.place)
            }
        }
    }

    /// The best that the rest of the record offers, so that unnamed places can be told apart in a list.
    private static func standInName(for place: Place, id: String) -> String {
        let firstLine = place.description.map { story in String(story.unicodeScalars.prefix { $0 != "\n" }) }
        guard let text = place.address ?? place.summary ?? firstLine else {
            return "Unnamed \(place.kind ?? "place") \(id)"
        }
        guard text.count > 60 else { return text.printable }
        return String(text.prefix(59)).printable + "…"
    }
}
