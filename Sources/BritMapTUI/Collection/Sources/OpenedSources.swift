import BritMapModel
import FoundationEssentials
import Glibc
import SystemRuntime

/// The sources on a command line, opened. Files are read at once. Photos take longer, and are left to `stream`.
package struct OpenedSources: Sendable {
    package private(set) var title: String?
    package private(set) var open: OpenPlaces = OpenPlaces()
    package private(set) var trails: [Trail] = []
    package private(set) var warnings: [String] = []
    package private(set) var failures: [String] = []
    /// Folders and single images.
    package private(set) var photoPaths: [String] = []
    /// Places the photos along tracks.
    package var locator: PhotoLocator?
    /// The middle of the town that is open in place of York, if one is.
    package private(set) var townCentre: Coordinate?
    private let isForScreen: Bool
    private let marksFile: MarksFile?
    private var identifiers: Identifiers = Identifiers()

    /// With no sources and no town, York. A source that does not exist may be a misspelling of one of `commands`.
    ///
    /// For the screen, places are made as the browser shows them, and a source that cannot be read is only among
    /// the `failures`, unless none can be.
    package init(
        sources: [String], townCentre: Coordinate? = nil, commands: [String] = [], isForScreen: Bool = false,
        encoding: String = "UTF-8", marksFile: MarksFile? = nil
    ) throws {
        open.encoding = encoding
        self.townCentre = townCentre
        self.isForScreen = isForScreen
        self.marksFile = marksFile
        guard !sources.isEmpty else {
            if townCentre == nil { try add(York()) }
            return
        }
        guard sources.count(where: { $0 == "-" }) < 2 else {
            throw Failure.usage("standard input can be read only once")
        }
        var opened: [String] = []
        for source in sources {
            do {
                try open(source, commands: commands)
                opened.append(source)
            } catch let error where isForScreen && (error is Failure || error is PlacesError) {
                failures.append("\(error)")
            }
            guard places.count <= PlacesLimits.places else {
                throw Failure("the sources hold more than the limit of \(PlacesLimits.places.grouped) places")
            }
        }
        guard let first = opened.first else { throw Failure(failures.joined(separator: "\n")) }
        if title == nil { title = Self.name(of: first) }
        if opened.count > 1 { title = "\(Self.name(of: first)) and \(opened.count - 1) more" }
        open.isComplete = photoPaths.isEmpty
    }

    /// Adds places from tiles or Wikipedia, after those of the files.
    package mutating func add(found batch: consuming PlaceBatch) {
        if isForScreen { batch.fitForScreen() }
        title = title ?? batch.collection.title
        open.append(batch)
    }

    package mutating func warn(_ warning: String) { warnings.append(warning) }

    package var places: [Place] { open.places }

    package var collection: PlaceCollection {
        var collection = PlaceCollection(title: title, places: places)
        collection.trails = trails
        return collection
    }

    /// Whether there are photos, alone or with the tracks and waypoints of a trip.
    package var isBestByDate: Bool { !photoPaths.isEmpty && (places.isEmpty || places.contains(where: \.isPathAlone)) }

    package var photoScan: PhotoScan {
        PhotoScan(paths: photoPaths, room: PlacesLimits.places - places.count, locator: locator)
    }

    /// Reads the sources that were left for later, and returns what the user should be told of them.
    package func stream(deliver: (PlaceBatch) -> Void) -> [String] {
        var identifiers = identifiers
        do {
            return try streamingSources.flatMap { source in
                try source.read { batch in deliver(prepared(batch, claiming: &identifiers)) }
            }
        } catch {
            return ["\(error)"]
        }
    }

    /// Waits for the photos, which follow the other places by date.
    package mutating func finish() {
        var all: PlaceBatch?
        warnings += stream { batch in
            if all == nil { all = batch } else { all?.collection.places += batch.collection.places }
        }
        all?.collection.places.sortByDate()
        if let all { open.append(all) }
        open.isComplete = true
    }

    /// With `--locate`, a scan has something to say even of no photos.
    private var streamingSources: [any PlaceSource] { photoPaths.isEmpty && locator == nil ? [] : [photoScan] }

    private static func name(of source: String) -> String {
        if York.isNamed(by: source) { return "York" }
        if source == "-" { return "standard input" }
        return URL(filePath: source).standardized.lastPathComponent.printable
    }

    private mutating func open(_ source: String, commands: [String]) throws {
        if York.isNamed(by: source) { return try add(York()) }
        if MyPins.isNamed(by: source) { return try add(MyPins(file: marksFile)) }
        if source == "-" { return try add(PlacesFile(path: source, encoding: open.encoding)) }
        let path = FilePath(source).terminated
        var status = stat()
        guard stat(path, &status) == 0 else { throw Self.unopened(source, reason: systemError(), commands: commands) }
        switch status.st_mode & S_IFMT {
        case S_IFDIR:
            guard access(path, R_OK | X_OK) == 0 else { throw Failure("cannot open \(source): \(systemError())") }
            photoPaths.append(source)
        case S_IFREG where PhotoScan.isMedia(path: source): photoPaths.append(source)
        default: try add(PlacesFile(path: source, encoding: open.encoding))
        }
    }

    private static func unopened(_ source: String, reason: String, commands: [String]) -> Failure {
        if source.hasPrefix("http://") || source.hasPrefix("https://") {
            return Failure("\(source): a source is a local file or folder; pipe a download to britmap - instead")
        }
        let isPlace = source.first?.isUppercase == true && (try? Place.inYork(named: source)) != nil
        let meant = isPlace ? "--search \"\(source)\"" : Spelling.nearest(to: source, in: commands)
        guard let meant else { return Failure("cannot open \(source): \(reason)") }
        return Failure("cannot open \(source): \(reason); did you mean britmap \(meant)?")
    }

    private mutating func add(_ source: some PlaceSource) throws {
        var batches: [PlaceBatch] = []
        warnings += try source.read { batches.append($0) }
        var identifiers = exchange(&self.identifiers, with: Identifiers())
        while !batches.isEmpty {
            var batch = prepared(batches.removeFirst(), claiming: &identifiers)
            batch.joinWalks(to: places)
            title = batch.collection.title
            trails += batch.collection.trails
            open.append(batch)
        }
        self.identifiers = identifiers
    }

    private func prepared(_ batch: consuming PlaceBatch, claiming identifiers: inout Identifiers) -> PlaceBatch {
        batch.claimIDs(from: &identifiers)
        if isForScreen { batch.fitForScreen() }
        return batch
    }
}
