import BritMapMap
import BritMapModel
import BritMapPosters
import BritMapTerminal
import ImageLoader
import SystemRuntime

/// What a place's slot shows at this moment, and why.
package struct PlacePictureState {
    package enum Status {
        case photo(Photo, ImageResponse)
        case loading(ImageProgress?)
        case failed(reason: String)
        /// There may be a photograph, but it cannot be fetched just now.
        case cutOff
        /// The place has no photograph.
        case drawing
    }

    package var status: Status
    /// Nil while the slot is empty.
    package var picture: Picture?
    /// What `picture` is of, unless that is a photograph or its preview.
    var standIn: StandIn?
    /// Where `picture` is from, unless a better one may yet come.
    var finalSlot: Slot?

    var isDrawing: Bool { standIn?.isMap == false }
}

/// Chooses each place's picture: its own, then its article's lead image, then a drawing or a map.
@MainActor
package final class PlacePictures {
    private struct Thumbnail: Hashable {
        var place: Int
        var size: PixelSize
    }

    private typealias Thumbnails = [Thumbnail: PlacePictureState]

    package let store: PictureStore
    let feed: CatalogueFeed
    /// Gives the maps that stand in for pictures their ground.
    var archive: TileSurvey?
    /// Whether a place on screen could not be looked up.
    private(set) var lacksAnswers: Bool = false
    /// Whether a place has yet to be looked up, for whatever reason.
    private(set) var awaitsAnswers: Bool = false
    /// Whether a picture on screen is only moments away.
    private var isAboutToChange: Bool = false
    private var redrawTime: Instant?
    /// When each place on screen began to wait, through however many lookups and downloads.
    private var waits: (previous: [String: Instant], current: [String: Instant]) = ([:], [:])

    /// The thumbnails that needed nothing more, in the last frame and in this one.
    private var finished: (previous: Thumbnails, current: Thumbnails) = ([:], [:])

    /// A photograph from the disk arrives within this time, and a drawing shown meanwhile would only flicker.
    private static let grace: Duration = .milliseconds(150)

    package init(services: Services, mailbox: Mailbox, clock: FrameClock) {
        store = PictureStore(pipeline: services.pipeline, mailbox: mailbox, clock: clock)
        feed = CatalogueFeed(services: services, mailbox: mailbox, clock: clock)
    }

    /// `isMoving` says that a key is being held. Thumbnails that were finished then stay as they are until it is let go.
    package func beginFrame(settings: GraphicsSettings, isMoving: Bool = false) {
        let keepsThumbnails = isMoving && settings == store.settings
        finished = (keepsThumbnails ? finished.current : [:], [:])
        if !keepsThumbnails {
            lacksAnswers = false
            awaitsAnswers = false
        }
        store.beginFrame(settings: settings)
        isAboutToChange = false
        redrawTime = nil
        waits = (waits.current, [:])
    }

    package func endFrame(_ frame: inout Frame, places: [Place]) {
        for time in [redrawTime, store.endFrame(), feed.endFrame(places: places)] { frame.redraw(at: time) }
        if isAboutToChange { frame.isAboutToChange = true }
    }

    /// The first picture of the place at `index`, in slots of `size`. A scroll moves most thumbnails and changes none, so
    /// `describe` is called only for those that have to be chosen.
    func thumbnail(ofPlace index: Int, size: PixelSize, need: Slot.Need, describe: () -> (Place, Framing))
        -> PlacePictureState
    {
        let key = Thumbnail(place: index, size: size)
        if let kept = finished.previous[key], let slot = kept.finalSlot {
            store.want(slot, need)
            finished.current[key] = kept
            return kept
        }
        let (place, framing) = describe()
        let state = picture(of: place, framing, need: need)
        if state.picture != nil, state.finalSlot != nil { finished.current[key] = state }
        return state
    }

    /// `drawingFraming` is for slots that a drawing should fill, though a photograph is fitted.
    @discardableResult
    package func picture(
        of place: Place, number: Int = 0, _ framing: Framing, drawingFraming: Framing? = nil, need: Slot.Need
    )
        -> PlacePictureState
    {
        func standIn(_ status: PlacePictureState.Status, _ badge: Badge?) -> PlacePictureState {
            let standIn = StandIn(for: place, isDark: store.settings.background.isDark, archive: archive)
            let key = PictureKey(subject: .standIn(standIn, badge: badge), framing: drawingFraming ?? framing)
            let slot = store.slot(key, need)
            noteWait(for: slot)
            if let error = slot.error, case .drawing = status {
                return PlacePictureState(status: .failed(reason: error.description))
            }
            return PlacePictureState(
                status: status, picture: slot.picture, standIn: standIn, finalSlot: badge == nil ? slot : nil)
        }
        func waiting(_ progress: ImageProgress? = nil) -> PlacePictureState {
            isPatient(with: "\(place.id)/\(framing.size.width)")
                ? PlacePictureState(status: .loading(progress)) : standIn(.loading(progress), .loading)
        }

        var chain = PhotoChain(place, number: number)
        var isCutOff: Bool { chain.misses.contains { $0.error?.isUnreachable == true } }
        while let reference = chain.current {
            switch feed.lookUp(reference) {
            case .absent(let reason): chain.skip(reason: reason)
            case .unknown:
                awaitsAnswers = true
                guard feed.failure != nil || isCutOff else { return waiting() }
                // The notice says why, once for all the places.
                chain.fail(with: ImageError(.unreachable, "no answer"))
                lacksAnswers = true
            case .found(let photo):
                let slot = store.slot(PictureKey(subject: .photo(photo), framing: framing.unturned(for: place)), need)
                if let response = slot.response {
                    return PlacePictureState(
                        status: .photo(photo, response), picture: slot.picture,
                        finalSlot: slot.attempt == nil ? slot : nil)
                }
                guard let error = slot.error else {
                    noteWait(for: slot)
                    // A file on this machine never takes long enough to need a drawing.
                    guard slot.preview == nil, !photo.isLocal else {
                        return PlacePictureState(status: .loading(slot.progress), picture: slot.preview)
                    }
                    return waiting(slot.progress)
                }
                chain.fail(with: error)
            }
        }
        if let miss = chain.misses.first(where: { $0.error?.isUnreachable != true }) {
            return standIn(.failed(reason: miss.reason), .failed)
        }
        return standIn(isCutOff ? .cutOff : .drawing, nil)
    }

    /// Why the last frame has drawings where it might have had photographs.
    var notice: String? {
        if awaitsAnswers, let wait = feed.waitNotice { return "Photographs soon: \(wait)." }
        if lacksAnswers, let failure = feed.failure, !failure.isUnreachable {
            return "Drawings for now, as Wikimedia cannot be asked: \(failure)"
        }
        guard lacksAnswers || store.isCutOff else { return nil }
        if store.pipeline.isOffline { return "Offline: drawings stand in for photographs that are not saved." }
        return "No network: drawings stand in until it is back."
    }

    /// How many pictures there are to step through. While none can be looked up, each would be the same drawing.
    package func count(for place: Place?) -> Int {
        guard let images = place?.images, images.count > 1 else { return 1 }
        guard feed.failure != nil else { return images.count }
        return images.allSatisfy { if case .unknown = feed.lookUp(.image($0)) { true } else { false } }
            ? 1 : images.count
    }

    /// Starts on a place that is more than a screenful away.
    package func prefetch(_ place: Place, _ framing: Framing) {
        guard let reference = place.images.first.map(PhotoReference.image) ?? place.wikipedia.map(PhotoReference.lead),
            case .found(let photo) = feed.lookUp(reference)
        else {
            return
        }
        store.prefetch(PictureKey(subject: .photo(photo), framing: framing.unturned(for: place)))
    }

    /// Fetches a place's pictures again, and retries all that have failed.
    package func reload(_ place: Place) {
        let lookups = place.photoReferences.map(feed.lookUp)
        feed.refresh(zip(place.photoReferences, lookups).compactMap { if case .found = $1 { nil } else { $0 } })
        store.reload { if case .photo(let photo) = $0.subject { lookups.contains(.found(photo)) } else { false } }
    }

    private func isPatient(with name: String) -> Bool {
        let start = waits.previous[name] ?? store.clock.now
        waits.current[name] = start
        let end = start + Self.grace
        guard store.clock.now < end else { return false }
        redrawTime = min(end, redrawTime ?? end)
        return true
    }

    private func noteWait(for slot: Slot) {
        guard slot.need >= .visible, slot.picture == nil, slot.attempt != nil, let started = slot.started else {
            return
        }
        if store.clock.now < started + .milliseconds(30) { isAboutToChange = true }
    }
}
