/// Knows which pictures are on screen. It moves those that have only scrolled, erases those that have gone, and hands
/// out the strips of new ones singly, so that whatever has not been sent when the screen changes again is dropped.
struct Compositor {
    /// What must reach the terminal before a frame's text.
    struct Preparation {
        var bytes: [UInt8] = []
        /// What those bytes do to the text.
        var scrolls: [RowScroll] = []
    }

    /// Small pictures first.
    private var pictures: [ShownPicture] = []
    private var uploads: KittyUploads = KittyUploads()
    private var memory: RasterMemory = RasterMemory()
    private var screenRows: Int = 0

    private static let mostLayers: Int = 8

    var isComplete: Bool { pictures.allSatisfy(\.isComplete) }

    /// At most this much is still to be sent.
    var unsentBytes: Int {
        var total = 0
        for shown in pictures where !shown.isComplete { total += shown.placed.picture.byteCount }
        return total
    }

    /// The labels of the pictures that are to be drawn over those of other things.
    var urgentLabels: [CellRect] { pictures.filter(\.isUrgent).compactMap(\.placed.label) }
    var hasUrgentPictures: Bool { pictures.contains(where: \.isUrgent) }

    /// The picture that the next strip belongs to.
    var next: ShownPicture? { pictures.first { !$0.isComplete } }

    /// Whether the terminal may have forgotten pictures that are on screen.
    var needsRenewal: Bool {
        isComplete && memory.needsRenewal(live: pictures.reduce(0) { $0 + $1.placed.picture.strips.count })
    }

    /// Forgets everything, because the screen is about to be cleared.
    mutating func reset() -> [UInt8] {
        pictures = []
        return uploads.freeAll()
    }

    /// Takes the pictures of a new frame.
    ///
    /// An old picture is left to be drawn over, which does not flicker, only if its replacement is of the same subject,
    /// or is among the first `budget` bytes and so follows at once. `isAtomic` says that the terminal shows a whole
    /// frame or none of it.
    mutating func update(to frame: Frame, budget: Int, isAtomic: Bool) -> Preparation {
        memory.habits = frame.habits
        screenRows = frame.text.size.rows
        var old = pictures.filter(\.isVisible)
        let scroll: RowScroll? = frame.scrollingArea.flatMap { area in
            guard frame.habits.movesPictures else { return nil }
            return RowScroll.best(
                in: area, hasMargins: frame.habits.hasMargins, from: old.filter(\.isComplete).map(\.placed),
                to: frame.pictures)
        }

        var preparation = Preparation()
        var remaining = budget
        let wanted = frame.pictures.sorted { $0.picture.size.area < $1.picture.size.area }
        let kept = wanted.map { Self.take($0, from: &old, after: scroll) }
        pictures = zip(wanted, kept).map { placed, kept in
            if kept?.isComplete != true { remaining -= placed.picture.byteCount }
            if let kept { return kept }
            var new = ShownPicture(placed: placed)
            let isPrompt = remaining >= 0
            if scroll?.carries(placed.rect) != true {
                Self.lay(&new, over: &old, isPrompt: isPrompt)
            } else if let scroll, isPrompt, !isAtomic {
                preparation.bytes += Self.lay(&new, over: &old, after: scroll)
            }
            return new
        }
        // ncurses believes these cells have not changed, so it would never clear the old picture.
        preparation.bytes += old.flatMap(\.layers).flatMap { $0.removal() }

        if kept.allSatisfy({ $0 == nil }), !wanted.isEmpty {
            forget(in: &preparation)
            memory.restart()
        } else if let scroll, scroll.count < 0, frame.habits.forgetsByScrolling {
            forget(in: &preparation)
            memory.noteLoss()
        }
        if let scroll {
            preparation.bytes += scroll.bytes
            preparation.scrolls.append(scroll)
        }
        return preparation
    }

    /// Has every picture sent again, over itself.
    mutating func renew() -> Preparation {
        var preparation = Preparation()
        forget(in: &preparation)
        memory.restart()
        pictures = pictures.map { ShownPicture(placed: $0.placed, beneath: $0.layers) }
        return preparation
    }

    /// The size of the next strip to be sent, if any is left.
    var nextStripBytes: Int? {
        guard let next else { return nil }
        let strip = next.placed.picture.strips[next.sentStrips]
        if let image = strip.kittyImage, uploads.holds(image) { return 0 }
        return strip.bytes.count
    }

    /// Appends the bytes that draw the next strip.
    mutating func sendNextStrip(to bytes: inout [UInt8]) {
        guard let index = pictures.firstIndex(where: { !$0.isComplete }) else { return }
        let placed = pictures[index].placed
        let strip = placed.picture.strips[pictures[index].sentStrips]
        let at = CellPoint(
            column: placed.origin.column + strip.offset.column, row: placed.origin.row + strip.offset.row)
        bytes += Escape.move(to: at).utf8
        if let image = strip.kittyImage {
            if !uploads.holds(image) { bytes += strip.bytes }
            let size = placed.picture.size
            uploads.notePlacement(of: image, pixels: size.width * size.height / placed.picture.strips.count)
            uploads.isThroughTmux = strip.placeholders != nil
            bytes +=
                strip.placeholders
                ?? Array(Escape.Kitty.place(image: image, placement: pictures[index].kittyPlacement).utf8)
        } else {
            bytes += strip.bytes
            memory.noteRaster()
        }
        pictures[index].sentStrips += 1
        guard pictures[index].isComplete else { return }
        // A picture that is placed by number leaves the cells under it as they were.
        bytes += pictures[index].beneath.filter { $0.placed.picture !== placed.picture }.flatMap { old in
            placed.picture.isPlacedByNumber ? old.removal() : old.unplacing
        }
        pictures[index].beneath = []
        pictures[index].isUrgent = false
        bytes += uploads.freeIfFull { [pictures] in Set(pictures.flatMap(\.layers).flatMap(\.sentKittyImages)) }
    }

    /// Call this after each batch, with how many bytes the terminal has now been sent in all.
    mutating func noteSent(upTo total: Int) {
        for index in pictures.indices where pictures[index].endOfBytes == nil && pictures[index].isComplete {
            pictures[index].endOfBytes = total
        }
    }

    /// The pictures of the frame that lie wholly within the first `bytes` that were sent.
    func pictures(within bytes: Int) -> [EncodedPicture] {
        pictures.filter { $0.endOfBytes ?? .max <= bytes }.map(\.placed.picture)
    }

    private func forget(in preparation: inout Preparation) {
        guard let (bytes, scroll) = memory.forgetting(screenRows: screenRows) else { return }
        preparation.bytes += bytes
        preparation.scrolls.append(scroll)
    }

    /// The old picture that already is `wanted`, or will be after the scroll.
    private static func take(_ wanted: PlacedPicture, from old: inout [ShownPicture], after scroll: RowScroll?)
        -> ShownPicture?
    {
        let index = old.firstIndex { shown in
            guard shown.placed.picture === wanted.picture else { return false }
            guard let scroll, scroll.carries(shown.placed.rect) else { return shown.placed.origin == wanted.origin }
            return shown.isComplete && scroll.destination(of: shown.placed.rect) == wanted.origin
        }
        guard var shown = index.map({ old.remove(at: $0) }) else { return nil }
        shown.placed = wanted
        return shown
    }

    /// Leaves the old picture that is in the place of `new` to be drawn over, if that is safe.
    private static func lay(_ new: inout ShownPicture, over old: inout [ShownPicture], isPrompt: Bool) {
        guard let index = old.firstIndex(where: { $0.placed.origin == new.placed.origin }) else { return }
        let previous = old[index]
        let continues = new.placed.subject != nil && new.placed.subject == previous.placed.subject
        guard continues || isPrompt, new.placed.picture.covers(previous.placed.picture),
            previous.beneath.count < mostLayers
        else { return }
        new.beneath = old.remove(at: index).layers
        new.isUrgent = !continues
    }

    /// The same for a picture that stays where it is while the rows scroll, as the large one beside a list does.
    /// Returns the bytes that erase the rows of the old one that the scroll would carry out from under the new.
    private static func lay(_ new: inout ShownPicture, over old: inout [ShownPicture], after scroll: RowScroll)
        -> [UInt8]
    {
        let rect = new.placed.rect
        guard abs(scroll.count) < rect.rows,
            let index = old.firstIndex(where: { $0.isComplete && $0.placed.rect == rect }),
            new.placed.picture.covers(old[index].placed.picture)
        else { return [] }
        let previous = old.remove(at: index)
        new.beneath = previous.layers
        new.isUrgent = true
        return previous.removal(sparing: (rect.row + scroll.count)..<(rect.endRow + scroll.count))
    }
}
