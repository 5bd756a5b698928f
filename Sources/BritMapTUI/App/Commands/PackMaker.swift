import BritMapBrowser
import BritMapModel
import BritMapTerminal
import FoundationEssentials
import SystemRuntime

/// Fills an offline pack with the photographs that the browser would show for some places, and their credits.
struct PackMaker: Sendable {
    /// What came of one place.
    struct Outcome: Sendable {
        let placeName: String
        var kept: Set<Photo> = []
        var newFiles: Int = 0
        var problems: [String] = []
        /// The photographs that could not be fetched, and those that do not exist and have nothing to stand in.
        var missing: [PhotoReference: PhotoChain.Miss] = [:]
    }

    private let name: String
    private let places: [Place]
    private let services: Services
    private let finder: PhotoFinder
    private let credits: RecordsFile?

    /// One width for list rows and gallery tiles, and one for the whole screen.
    private static let widths: [Int] = [330, 1920]

    init(name: String, places: [Place], services: Services) {
        self.name = name
        self.places = places
        self.services = services
        finder = PhotoFinder(catalogue: services.catalogue, places: places)
        credits = services.folders.records(ofPack: name).map { RecordsFile($0, isCache: false) }
    }

    func run(showing bar: ProgressBar) async throws -> [Outcome] {
        if let error = await finder.prepare() { throw Failure("cannot ask Wikimedia: \(error)") }
        // Credits go first, so that an interrupted pack never holds a photograph without its author.
        let credited = services.catalogue.records
        try saveCredits(of: places)
        let outcomes = await places.concurrentMap(showing: bar, note: \.name) {
            await keep($0, credited: credited)
        }
        try saveCredits(of: places)
        return outcomes
    }

    /// Keeps a town's places and their stories, and says how many have one. What came before a failure is kept too.
    func keep(_ town: WikipediaTown, showing bar: ProgressBar) async throws -> Int {
        let encyclopedia = services.encyclopedia
        let titles = town.articles.map(\.title)
        var left = encyclopedia.untold(among: titles)
        defer { bar.clear() }
        while true {
            try services.folders.towns(ofPack: name).map {
                try encyclopedia.keep(town, in: RecordsFile($0, isCache: false))
            }
            guard !left.isEmpty else { return encyclopedia.places(of: town).count { $0.description != nil } }
            let note = services.catalogue.wait == nil ? "" : "waiting, as \(services.catalogue.allowance)"
            bar.show(titles.count - left.count, of: titles.count, note: note)
            do { left.removeAll(where: try await encyclopedia.askForStories(of: left).contains) } catch {
                throw Failure("cannot ask Wikipedia for stories: \(error); run the command again to carry on")
            }
        }
    }

    private func keep(_ place: Place, credited: WikimediaRecords) async -> Outcome {
        var outcome = Outcome(placeName: place.name)
        for number in 0..<max(place.images.count, 1) {
            var chain = PhotoChain(place, number: number)
            var newFiles = 0
            let found = await finder.first(in: &chain) { photo in
                guard !photo.isLocal, !outcome.kept.contains(photo) else { return }
                if !place.photoReferences.map(credited.lookUp).contains(.found(photo)) { try saveCredits(of: [place]) }
                for url in Set(Self.widths.compactMap { photo.urls(coveringWidth: $0).first }) {
                    if try await services.pipeline.packs.addPicture(url, toPack: name) { newFiles += 1 }
                }
            }
            outcome.newFiles += newFiles
            outcome.problems += chain.reasons.filter { !outcome.problems.contains($0) }
            for miss in chain.misses where miss.error != nil || found == nil { outcome.missing[miss.reference] = miss }
            guard let photo = found?.photo, !photo.isLocal else { continue }
            outcome.kept.insert(photo)
            // It may have failed a moment ago, when it was tried as a stand-in for the first.
            if let reference = chain.current { outcome.missing[reference] = nil }
        }
        return outcome
    }

    private func saveCredits(of places: [Place]) throws(Failure) {
        let records = services.catalogue.records
        let titles = Set<WikimediaTitle>(places.flatMap(\.photoReferences).flatMap(records.titles))
        guard !titles.isEmpty else { return }
        do { try credits?.add(records.keeping(titles)) } catch { throw Failure("cannot save the credits: \(error)") }
    }
}
