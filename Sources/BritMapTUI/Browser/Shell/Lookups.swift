import BritMapCollection
import BritMapMap
import BritMapModel
import SystemRuntime

/// Works out, on workers, what frames want to show of the streets. Each answer is nothing until it is ready, and
/// another frame then follows.
@MainActor
final class Lookups {
    /// A question is asked again when a scan has found more places.
    private struct Question<Subject: Equatable & Sendable>: Equatable, Sendable {
        var subject: Subject
        var placeCount: Int
    }

    private struct NotedWalk: Equatable, Sendable {
        var walk: Walk
        var notes: [Int: String]
        /// A walk that lacked streets is tried again when the map has loaded more tiles.
        var tileLoads: Int = 0
    }

    private let setting: Session.Setting
    private let distances: LatestValueWorker<Question<Coordinate>, WalkedDistances>
    private let neighbours: LatestValueWorker<Question<Int>, [Neighbour]>
    private let itineraries: LatestValueWorker<Question<NotedWalk>, (walk: Itinerary, overlay: MapOverlay)>
    private let previews: LatestValueWorker<Walk, (walk: Itinerary, overlay: MapOverlay)>
    private let times: LatestValueWorker<[Walk], [Walk.ID: Int]>
    /// How many times the map has finished loading tiles.
    private var tileLoads: Int = 0
    var isLoadingTiles: Bool = false {
        didSet { if oldValue, !isLoadingTiles { tileLoads += 1 } }
    }

    init(setting: Session.Setting, mailbox: Mailbox) {
        self.setting = setting
        distances = LatestValueWorker(mailbox: mailbox)
        neighbours = LatestValueWorker(mailbox: mailbox)
        itineraries = LatestValueWorker(mailbox: mailbox)
        times = LatestValueWorker(mailbox: mailbox)
        previews = LatestValueWorker(mailbox: mailbox)
    }

    var isBusy: Bool {
        distances.isBusy || neighbours.isBusy || itineraries.isBusy || times.isBusy || previews.isBusy
    }

    /// Distances on foot from where the user stands, once there are newer ones than the list has.
    func newDistances(for session: Session) -> WalkedDistances? {
        guard let origin = session.here?.coordinate ?? session.list.criteria.origin else { return nil }
        let places = session.list.places
        let known = session.list.distances.flatMap { $0.origin == origin ? $0.count : nil }
        guard known != places.count else { return nil }
        distances.want(Question(subject: origin, placeCount: places.count)) { [setting] in
            WalkedDistances(from: origin, to: places, on: setting.streets.network(around: origin))
        }
        guard let (question, answer) = distances.latest else { return nil }
        guard question.subject == origin, question.placeCount != known else { return nil }
        return answer
    }

    func neighbours(of place: Int, in list: PlaceList) -> [Neighbour] {
        guard let position = list.places[place].coordinate else { return [] }
        neighbours.want(Question(subject: place, placeCount: list.places.count)) { [setting] in
            list.neighbours(of: place, count: Story.nearbyCount, on: setting.streets.network(around: position))
        }
        guard let (question, answer) = neighbours.latest, question.subject == place else { return [] }
        return answer
    }

    /// The open walk worked out. For a moment after a change, it is the walk as it was.
    func itinerary(in session: Session) -> (walk: Itinerary, overlay: MapOverlay)? {
        let settled = itineraries.latest.flatMap { $0.work.walk.isOnFoot ? $0.key.subject.tileLoads : nil }
        let noted = NotedWalk(walk: session.marks.walk, notes: session.marks.notes, tileLoads: settled ?? tileLoads)
        guard !noted.walk.stops.isEmpty else { return nil }
        let places = session.list.places
        itineraries.want(Question(subject: noted, placeCount: places.count)) { [setting] in
            let walk = Itinerary(
                noted.walk, among: places, notes: noted.notes, on: setting.streets.network(for: noted.walk))
            return (walk, walk.overlay)
        }
        return itineraries.latest?.work
    }

    /// A walk that is not the open one, worked out. Until it is ready, the last one stands in.
    func preview(of plan: Walk, in session: Session) -> (walk: Itinerary, overlay: MapOverlay)? {
        previews.want(plan) { [setting, places = session.list.places] in
            let walk = Itinerary(plan, among: places, on: setting.streets.network(for: plan))
            return (walk, walk.overlay)
        }
        return previews.latest?.work
    }

    /// How many minutes each walk takes, with its stops.
    func minutes(of walks: [Walk]) -> [Walk.ID: Int] {
        times.want(walks) { [setting] in
            let minutes = walks.map { ($0.id, $0.minutes(on: setting.streets.network(for: $0))) }
            return Dictionary(minutes) { first, _ in first }
        }
        return times.latest?.work ?? [:]
    }
}
