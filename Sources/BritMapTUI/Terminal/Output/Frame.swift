import SystemRuntime

/// One screenful: its text, its pictures, and what a click on each part of it does.
package struct Frame {
    package var text: TextGrid
    package var pictures: [PlacedPicture] = []
    package let habits: TerminalHabits
    /// What the terminal may be asked to scroll, if that brings pictures to where this frame has them.
    package var scrollingArea: CellRect?
    package var hitTargets: HitTargets = HitTargets()
    /// Set when a picture is only moments away, so that the frame is worth holding back rather than flickering.
    package var isAboutToChange: Bool = false
    package private(set) var redrawTime: Instant?

    /// To save bytes, ncurses writes over runs of up to five unchanged cells, which would cut into a picture.
    package static let narrowestPicture: Int = 6

    package init(size: CellSize, isUTF8: Bool, habits: TerminalHabits = TerminalHabits()) {
        text = TextGrid(size: size, isUTF8: isUTF8)
        self.habits = habits
    }

    /// Asks for another frame at `time`, even if nothing happens before then.
    package mutating func redraw(at time: Instant?) {
        if let time { redrawTime = min(time, redrawTime ?? time) }
    }

    /// Puts `picture` inside `slot`, at its left edge or in the middle, and returns the cells it covers.
    @discardableResult
    package mutating func place(
        _ picture: EncodedPicture, in slot: CellRect, centred: Bool = true, subject: Int? = nil, label: CellRect? = nil
    )
        -> CellRect
    {
        guard picture.cells.columns <= slot.columns, picture.cells.rows <= slot.rows else { return slot }
        // Invisible spaces are not blanks to ncurses, so it never sweeps over them to clear the rest of a line.
        text.fill(slot, Style(attributes: .invisible))
        let placed = PlacedPicture(
            picture: picture, origin: centred ? slot.centred(picture.cells).origin : slot.origin, subject: subject,
            label: label)
        pictures.append(placed)
        return placed.rect
    }

}
