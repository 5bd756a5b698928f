import BritMapCollection

/// How far the selected place's story has been read, and the stories that led to it.
struct Reading: Sendable {
    /// A story as it was left.
    struct Bookmark {
        let place: Int
        let scroll: Int
        let criteria: Criteria
    }

    /// At 0 the picture shows. At 1 it has given way, and each step beyond that is a line.
    private(set) var scroll: Int = 0
    /// The place of the link that has been picked with the keys.
    var link: Int?
    /// Whether that link has yet to be scrolled into view.
    var seeksLink: Bool = false
    /// Oldest first.
    fileprivate(set) var history: [Bookmark] = []
    private var place: Int?
    /// Where a link, or going back, is about to lead.
    fileprivate var destination: (place: Int, scroll: Int)?

    /// The picture's going and coming back each take a step of their own, so that no line is skipped.
    mutating func scroll(by lines: Int) {
        let isAtPicture = scroll == 0 || (scroll == 1 && lines < 0)
        scroll = isAtPicture ? (scroll + lines).clamped(0, 1) : max(1, scroll + lines)
    }

    mutating func settle(at scroll: Int) {
        self.scroll = scroll
        seeksLink = false
    }

    /// Each story starts at its top. Leaving by any way but a link forgets how one came.
    mutating func follow(_ selected: Int?) {
        guard selected != place else { return }
        let arrival = destination.take().flatMap { $0.place == selected ? $0 : nil }
        if arrival == nil { history = [] }
        place = selected
        scroll = arrival?.scroll ?? 0
        link = nil
    }
}

extension Session {
    mutating func follow(link place: Int) {
        guard let selected, selected != place else { return }
        reading.history.append(Reading.Bookmark(place: selected, scroll: reading.scroll, criteria: criteria))
        reading.destination = (place, 0)
        select(place: place)
    }

    /// Lets go of the link that is picked, or else goes back to the last story. Returns false if there is neither.
    mutating func goBackInStories() -> Bool {
        if reading.link.take() != nil { return true }
        guard let bookmark = reading.history.popLast() else { return false }
        reading.destination = (bookmark.place, bookmark.scroll)
        narrow(selecting: .place(bookmark.place)) { [stars = marks.stars] criteria in
            criteria = bookmark.criteria
            if criteria.stars != nil { criteria.stars = stars }
        }
        return true
    }
}
