import BritMapModel
import SystemRuntime

/// A walk in the marks file, key for key.
struct StoredWalk: Codable, Equatable {
    struct Stop: Codable, Equatable {
        var id: String?
        var place: PlaceEvidence?
        var photo: PhotoEvidence?
        var name: String
        var latitude: Double
        var longitude: Double
        var minutes: Int
        var at: String?
        var text: String?

        var evidence: Evidence? {
            get { Evidence(place: place, photo: photo) }
            set { (place, photo) = Evidence.fields(of: newValue) }
        }
    }

    /// Copies that add to one walk at the same moment may take it past the usual limit, and no stop is dropped.
    private static let mostStops: Int = 5 * Walk.mostStops

    var id: String?
    var title: String?
    var introduction: String?
    var round: Bool
    var walls: Bool
    var stepFree: Bool?
    var pace: Double?
    var start: String?
    var stops: [Stop]

    init(_ walk: Walk) {
        id = walk.id
        title = walk.title
        introduction = walk.introduction
        round = walk.isRound
        walls = walk.walker.prefersWalls
        stepFree = walk.walker.isStepFree ? true : nil
        pace = walk.walker.pace == Walker.usualPace ? nil : walk.walker.pace
        start = walk.start?.description
        stops = walk.stops.map { stop in
            var stored = Stop(
                id: stop.id, name: stop.name, latitude: stop.coordinate.latitude, longitude: stop.coordinate.longitude,
                minutes: stop.minutes, at: stop.fixedTime?.description, text: stop.text)
            stored.evidence = stop.evidence
            return stored
        }
    }

    /// What makes the walk impossible, though it is well formed.
    var fault: String? {
        if stops.count > Self.mostStops { return "a walk has more than \(Self.mostStops.grouped) stops" }
        if let time = ([start] + stops.map(\.at)).compactMap(\.self).first(where: { ClockTime($0) == nil }) {
            return "in \(walk.name.quoted), \(time.quoted) is no time of day"
        }
        if let pace, !Walker.paces.contains(pace) { return "\(walk.name.quoted) needs \(Walker.paceForms)" }
        let impossible = stops.firstIndex { stop in
            abs(stop.latitude) > 90 || abs(stop.longitude) > 180 || !(0...Walk.mostMinutes).contains(stop.minutes)
        }
        return impossible.map { "in \(walk.name.quoted), stop \($0 + 1) has an impossible position or time" }
    }

    mutating func tidy(claiming identifiers: inout Identifiers) {
        id = identifiers.claim(id ?? "walk")
        title = title?.printable
        introduction = introduction?.printableLines
        var stopIDs = Identifiers()
        for index in stops.indices {
            stops[index].id = stopIDs.claim(stops[index].id ?? "stop")
            stops[index].name = stops[index].name.printable
            stops[index].text = stops[index].text?.printable
        }
    }

    var walk: Walk {
        var walk = Walk()
        walk.id = id ?? walk.id
        walk.title = title
        walk.introduction = introduction
        walk.isRound = round
        walk.walker.prefersWalls = walls
        walk.walker.isStepFree = stepFree == true
        walk.walker.pace = pace ?? Walker.usualPace
        walk.start = start.flatMap(ClockTime.init)
        walk.stops = stops.map { stored in
            let position = Coordinate(latitude: stored.latitude, longitude: stored.longitude)
            var stop = Walk.Stop(name: stored.name, coordinate: position)
            stop.id = stored.id ?? stop.id
            stop.evidence = stored.evidence
            stop.minutes = stored.minutes
            stop.fixedTime = stored.at.flatMap(ClockTime.init)
            stop.text = stored.text
            return stop
        }
        return walk
    }
}
