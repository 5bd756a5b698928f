import BritMapCollection
import BritMapModel

/// What the panes share: the places, which of them is selected, the marks, and where the user stands.
package struct Session: Sendable {
    /// What does not change during a run.
    package struct Setting: Sendable {
        package var title: String = ""
        package var trails: [Walk] = []
        package var streets: Streets = .york
        /// Whether the streets have anything to do with the open places, so that a search should find them.
        package var searchesStreets: Bool = true

        package init() {}
    }

    let setting: Setting
    package private(set) var list: PlaceList
    /// What the user has asked for. A large list takes a moment to catch up with it.
    private(set) var criteria: Criteria
    package private(set) var selection: Selection = Selection()
    private(set) var marks: Marks
    /// Where the user says they are.
    var here: Walk.Stop?
    var planner: Planner = Planner()
    var reading: Reading = Reading()
    /// The last one, so that it can be brought back.
    var removedPin: Pin?
    /// How many times the user has stepped on through the sources of the map's ground.
    var groundStep: Int = 0
    /// Asking for tiles tells their server where a place is. For the user's own places that waits until this is true.
    var hasOpenedMap: Bool = false

    private var unsavedEdits: [MarksEdit] = []
    /// Those that the list has been told of.
    private var listedPins: [Pin] = []
    private var nextRearrangement: Rearrangement?
    private var isRearranging: Bool = false

    package init(list: PlaceList, marks: Marks = Marks(), here: Walk.Stop? = nil, setting: Setting = Setting()) {
        self.setting = setting
        self.list = list
        self.marks = marks
        self.here = here
        criteria = list.criteria
        selection.position = list.bestPosition
        followMarks()
    }

    // MARK: The selection

    /// The index of the selected place; nil when nothing meets the criteria.
    var selected: Int? { list.shown.indices.contains(selection.position) ? list.shown[selection.position] : nil }
    var selectedPlace: Place? { selected.map(place) }

    /// An open place, turned as the user has turned it.
    func place(_ index: Int) -> Place { marks.turned(list.places[index], at: index) }

    mutating func select(position: Int) {
        selection.isChosen = true
        let possible = position.clamped(0, list.shown.count - 1)
        guard possible != selection.position else { return }
        selection.position = possible
        selection.showFirstPicture()
        selection.requests += 1
    }

    /// If the place is hidden, whatever hides it is cleared.
    mutating func select(place index: Int) {
        guard list.places.indices.contains(index) else { return }
        if let position = list.shown.firstIndex(of: index) { return select(position: position) }
        selection.isChosen = true
        // Only a search shows an amenity.
        let query = list.open.amenityRows.contains(index) ? list.places[index].name : ""
        narrow(selecting: .place(index)) { criteria in
            criteria.filter(kind: nil)
            criteria.stars = nil
            criteria.year = nil
            criteria.cluster = nil
            criteria.query = query
        }
    }

    /// Steps through the selected place's pictures, and on to the next place's.
    mutating func stepPicture(_ step: Int) {
        let next = selection.pictureNumber + step
        guard (0..<selection.pictureCount).contains(next) else { return select(position: selection.position + step) }
        selection.pictureNumber = next
    }

    /// Steps round the selected place's own pictures.
    mutating func cyclePicture(_ step: Int) {
        selection.pictureNumber = (selection.pictureNumber + step + selection.pictureCount) % selection.pictureCount
    }

    /// Says how many pictures the selected place has, as far as is known yet.
    mutating func countPictures(_ count: Int) {
        selection.pictureCount = count
        selection.pictureNumber = min(selection.pictureNumber, count - 1)
    }

    // MARK: The list

    /// Whether the list has yet to show what the user last asked for.
    var isCatchingUp: Bool { criteria != list.criteria }
    var isListSettled: Bool { !isRearranging && nextRearrangement == nil }

    /// Changes what is shown. With `isRequest`, the user will want to see what is then selected.
    mutating func narrow(
        selecting: Rearrangement.Selecting, isRequest: Bool = true, _ change: (inout Criteria) -> Void
    ) {
        change(&criteria)
        rearrange { next in
            next.selecting = selecting
            next.isRequest = next.isRequest || isRequest
        }
    }

    /// Takes away one thing that hides places: an opened cluster, the search, the filter, the year, and last the stars.
    mutating func widen() {
        var wider = criteria
        if wider.cluster != nil {
            wider.cluster = nil
        } else if !wider.query.isEmpty {
            wider.query = ""
        } else if wider.filtersByKindOrTag {
            wider.filter(kind: nil)
        } else if wider.year != nil {
            wider.year = nil
        } else {
            wider.stars = nil
        }
        if wider != criteria { narrow(selecting: .same, isRequest: false) { $0 = wider } }
    }

    /// Adds places that a source has just read.
    mutating func append(_ batch: PlaceBatch) { rearrange { $0.batches.append(batch) } }

    /// Only now is it known which pins are near the places.
    mutating func completeList() {
        rearrange { [pins = marks.pins] next in
            next.completes = true
            if !pins.isEmpty { next.pins = pins }
        }
    }

    mutating func learn(_ distances: WalkedDistances) { rearrange { $0.distances = distances } }

    private mutating func rearrange(_ change: (inout Rearrangement) -> Void) {
        var next = nextRearrangement ?? Rearrangement()
        next.criteria = criteria
        change(&next)
        nextRearrangement = next
    }

    /// The work that the list is waiting for, unless some is under way. Its result must be given to `adopt`.
    mutating func takeRearrangement() -> Rearrangement? {
        guard !isRearranging, let next = nextRearrangement.take() else { return nil }
        isRearranging = true
        return next
    }

    mutating func adopt(_ new: PlaceList, madeBy rearrangement: Rearrangement) {
        let before = selected
        list = new
        isRearranging = false
        selection.position = rearrangement.position(in: new, after: selection, of: before)
        if selected != before { selection.showFirstPicture() }
        if rearrangement.isRequest { selection.requests += 1 }
    }

    // MARK: The marks

    mutating func edit(_ edits: [MarksEdit]) {
        for edit in edits { marks.apply(edit) }
        unsavedEdits += edits
        followMarks()
    }

    /// The edits that have been made since the last call, which are then the caller's to save.
    mutating func takeEdits() -> [MarksEdit] { exchange(&unsavedEdits, with: []) }

    mutating func adopt(_ saved: Marks) {
        marks.adopt(saved)
        followMarks()
    }

    private mutating func followMarks() {
        planner.selectedStop = planner.selectedStop.clamped(0, marks.walk.stops.count - 1)
        if exchange(&listedPins, with: marks.pins) != marks.pins {
            rearrange { [pins = marks.pins] in $0.pins = pins }
        }
        guard let shown = criteria.stars, shown != marks.stars else { return }
        narrow(selecting: .sameOrRow, isRequest: false) { [stars = marks.stars] in $0.stars = stars }
    }
}

/// Which place is selected, and which of its pictures is shown.
package struct Selection: Sendable {
    /// Where it is among the places that are shown.
    package fileprivate(set) var position: Int = 0
    /// Until the user takes over, the selection stays on top, however the list grows or is sorted.
    fileprivate(set) var isChosen: Bool = false
    /// Counts the times that the user has moved it or searched, so that a map can bring it into view.
    fileprivate(set) var requests: Int = 0
    fileprivate(set) var pictureNumber: Int = 0
    fileprivate(set) var pictureCount: Int = 1

    fileprivate mutating func showFirstPicture() {
        pictureNumber = 0
        pictureCount = 1
    }
}
