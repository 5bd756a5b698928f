import BritMapCollection
import BritMapModel
import ImageLoader
import SystemRuntime

/// Brings the browser what a town has beyond its first list, as it comes to be wanted: the stories of what is looked
/// at, the tiles' amenities once there is a search, and Wikipedia's places wherever the user asks.
@MainActor
package final class TownFeed {
    /// Reads the tiles' cafés, toilets and the like. Nil once they have been read, or if there are none to read.
    package var amenities: (@Sendable () -> PlaceBatch?)?
    /// Why the selected place has no story yet, if that is worth saying.
    private(set) var notice: String?
    /// When another frame is wanted, to try a call that cannot be made yet.
    private(set) var wake: Instant?
    /// Takes what has arrived, and what to say of it.
    var deliver: (PlaceBatch?, String?) -> Void = { _, _ in }

    private let services: Services
    private let mailbox: Mailbox
    private let clock: FrameClock
    private let worker: WorkerPool = WorkerPool(name: "amenities")
    private var stories: Fetch = Fetch()
    private var search: Fetch = Fetch()
    /// The articles that have been asked about in this run. Some have no opening paragraphs.
    private var asked: Set<String> = []
    private var isReadingAmenities: Bool = false
    private var wasNarrowing: Bool = false

    init(services: Services, mailbox: Mailbox, clock: FrameClock) {
        self.services = services
        self.mailbox = mailbox
        self.clock = clock
    }

    var isBusy: Bool { isReadingAmenities }

    /// `isNarrowing` is whether the user is searching or filtering, or about to.
    func update(for session: Session, isNarrowing: Bool, isResting: Bool) {
        // A server's tiles count only once they have been viewed, so each new search looks again until it finds some.
        if !exchange(&wasNarrowing, with: isNarrowing), isNarrowing { readAmenities() }
        notice = nil
        wake = nil
        if isResting, !services.pipeline.isOffline { fetchStories(for: session) }
    }

    func findPlaces(around centre: Coordinate, radius: Int) {
        let encyclopedia = services.encyclopedia
        let wait = services.catalogue.wait == nil ? "" : " (\(services.catalogue.allowance))"
        deliver(nil, "Asking Wikipedia…" + wait)
        search.begin(at: clock.now).run(on: services.pipeline, mailbox: mailbox) {
            let town = try await encyclopedia.town(around: centre, radius: radius)
            var batch = PlaceBatch(town, from: encyclopedia)
            batch.fitForScreen()
            return (batch: batch, radius: town.radius)
        } then: { [weak self] outcome in
            self?.search.stop()
            switch outcome {
            case .success(let (batch, radius)):
                let count = batch.collection.places.count.counted("place")
                self?.deliver(
                    batch, "Wikipedia has \(count) within \(WalkingDistance.distance(metres: Double(radius))).")
            case .failure(let error): self?.deliver(nil, error.description.capitalisedFirst)
            }
            return true
        }
    }

    private func readAmenities() {
        guard let amenities, !isReadingAmenities else { return }
        isReadingAmenities = true
        worker.run { [mailbox, weak self] in
            var batch = amenities()
            batch?.fitForScreen()
            mailbox.post { [weak self, batch] in
                self?.isReadingAmenities = false
                if batch != nil { self?.amenities = nil }
                self?.deliver(batch, nil)
            }
        }
    }

    /// The walk's stops count as looked at, since its page will tell their stories.
    private func fetchStories(for session: Session) {
        let open = session.list.open
        func untold(_ rows: some Sequence<Int>) -> [Int] {
            rows.filter { open.untoldArticle(at: $0).map { !asked.contains($0) } == true }
        }
        let wanted = untold(([session.selected] + session.marks.walk.stops.map(\.place)).compactMap(\.self))
        guard !wanted.isEmpty else { return }
        if let error = stories.error, !error.isUnreachable { notice = "No story for now: \(error)" }
        guard stories.isDue(at: clock.now, waking: &wake) else { return }
        if let wait = services.catalogue.wait {
            notice = "The story follows soon: \(services.catalogue.allowance)."
            wake = clock.now + wait
            return
        }
        // Calls are few, so each is filled up from the rows that come next, and then from those just passed.
        let shown = session.list.shown
        let position = session.selection.position
        let near = untold(shown.dropFirst(position).prefix(100) + shown.prefix(position).suffix(100).reversed())
        let places = (wanted + near.filter { !wanted.contains($0) }).map { open.places[$0] }
        stories.begin(at: clock.now).run(on: services.pipeline, mailbox: mailbox) { [services] in
            let titles = places.compactMap(\.wikipedia)
            let untold = services.encyclopedia.untold(among: titles)
            let left = Set(untold).subtracting(try await services.encyclopedia.askForStories(of: untold))
            var batch = PlaceBatch(stories: services.encyclopedia.telling(places))
            batch.fitForScreen()
            return (batch: batch, settled: titles.filter { !left.contains($0) })
        } then: { [weak self] outcome in
            self?.finish(outcome)
            return true
        }
    }

    private func finish(_ outcome: Result<(batch: PlaceBatch, settled: [String]), ImageError>) {
        switch outcome {
        case .success(let (batch, settled)):
            stories.succeed()
            asked.formUnion(settled)
            deliver(batch, nil)
        case .failure(let error): stories.fail(with: error, at: clock.now)
        }
    }
}
