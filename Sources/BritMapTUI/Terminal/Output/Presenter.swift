import SystemRuntime

/// Sends frames to the terminal: text first, then as much of the pictures as the link has room for.
@MainActor
package struct Presenter {
    private let terminal: Terminal
    package private(set) var text: TextRenderer
    private var compositor: Compositor = Compositor()
    private var preamble: [UInt8] = []
    private var lastText: Instant
    private var lastPicture: Instant
    /// On a slow link, pictures wait until the keys have been still for a moment.
    var lastInput: Instant

    /// Text may run this far ahead of the window, so that it never waits for pictures.
    private static let textHeadroom: Int = 8_192
    private static let pauseAfterInput: Duration = .milliseconds(200)
    private static let renewalDelay: Duration = .milliseconds(400)
    private static let longestTextWait: Duration = .milliseconds(400)

    package init(terminal: Terminal) throws(Failure) {
        self.terminal = terminal
        lastText = terminal.clock.now
        lastPicture = terminal.clock.now
        lastInput = terminal.clock.now - .seconds(1)
        text = try TextRenderer(terminalType: terminal.environment.type)
    }

    /// The pictures of the last frame that have been written whole and, if the terminal answers, that it has got to.
    package var arrivedPictures: [EncodedPicture] { compositor.pictures(within: terminal.bytesArrived) }

    /// When a frame may next be drawn; a reply from the terminal can bring that forward.
    var readyTime: Instant {
        let hasRoomForText = terminal.backlog < terminal.link.window + Self.textHeadroom
        return hasRoomForText ? lastText : lastText + Self.longestTextWait
    }

    /// When pictures that are waiting for the keys to rest may go.
    var restTime: Instant? {
        guard awaitsStillKeys, !compositor.isComplete else { return renewalTime }
        return lastInput + Self.pauseAfterInput
    }

    /// When to send again the pictures that the terminal may have forgotten. A slow link is spared that.
    private var renewalTime: Instant? {
        guard !terminal.link.isSlow, terminal.backlog == 0, compositor.needsRenewal else { return nil }
        return max(lastInput, lastPicture) + Self.renewalDelay
    }

    /// Makes the next frame clear the screen and draw everything.
    mutating func invalidate() {
        text.invalidate()
        preamble += compositor.reset()
    }

    /// The bytes that take away pictures which clearing the screen would leave in the terminal's memory.
    package mutating func release() -> [UInt8] {
        invalidate()
        defer { preamble = [] }
        return preamble
    }

    package mutating func present(_ frame: Frame) {
        var bytes = opening + preamble
        preamble = []
        prepare(compositor.update(to: frame, budget: room, isAtomic: isSynchronised), in: &bytes)
        // An old picture keeps its old name until the moment that it is drawn over.
        text.update(to: frame.text, sparing: isSynchronised ? [] : compositor.urgentLabels)
        lastText = terminal.clock.now
        send(bytes, relabellingFrom: isSynchronised ? nil : frame.text)
    }

    mutating func sendMorePictures() {
        var bytes = opening
        if let renewalTime, terminal.clock.now >= renewalTime, let grid = text.shown {
            prepare(compositor.renew(), in: &bytes)
            text.update(to: grid)
        }
        if !compositor.isComplete { send(bytes) }
    }

    private mutating func prepare(_ preparation: Compositor.Preparation, in bytes: inout [UInt8]) {
        Self.keepingCursorAndStyle(in: &bytes) { $0 += preparation.bytes }
        for scroll in preparation.scrolls { text.note(scroll) }
    }

    private var isSynchronised: Bool { terminal.answers.synchronisesFrames(in: terminal.environment) }
    private var opening: [UInt8] { isSynchronised ? Array(Escape.beginUpdate.utf8) : [] }
    private var room: Int { awaitsStillKeys ? 0 : terminal.link.window - terminal.backlog }
    private var awaitsStillKeys: Bool { terminal.link.isSlow && terminal.clock.now < lastInput + Self.pauseAfterInput }

    /// Pictures are most of a frame's bytes, so they are copied once, into the buffer that the writer is given.
    private mutating func send(_ start: consuming [UInt8], relabellingFrom grid: TextGrid? = nil) {
        var bytes = start
        bytes += text.takeBytes()
        let first = bytes.count
        let room = room
        bytes.reserveCapacity(first + min(compositor.unsentBytes, max(0, room)) + 1024)
        while let picture = compositor.next, let size = compositor.nextStripBytes {
            let fits = bytes.count + size <= room
            // A strip larger than the whole window goes alone, once the way is clear.
            var mayGoAlone: Bool { bytes.count == first && !awaitsStillKeys && terminal.backlog == 0 }
            guard compositor.hasUrgentPictures || fits || mayGoAlone else { break }
            let label = picture.isUrgent && grid != nil ? picture.placed.label : nil
            if let label, picture.sentStrips == 0 { text.blank(label) }
            bytes += text.takeBytes()
            Self.keepingCursorAndStyle(in: &bytes) { compositor.sendNextStrip(to: &$0) }
            if let label, let grid, picture.sentStrips + 1 == picture.placed.picture.strips.count {
                text.update(label, from: grid)
            }
            lastPicture = terminal.clock.now
        }
        bytes += text.takeBytes()
        guard bytes.count > opening.count else { return }
        if isSynchronised { bytes += Escape.endUpdate.utf8 }
        terminal.send(bytes)
        compositor.noteSent(upTo: terminal.writer.totalBytes)
    }

    /// Wraps whatever `add` adds, which moves the cursor or changes the style behind ncurses' back.
    private static func keepingCursorAndStyle(in bytes: inout [UInt8], _ add: (inout [UInt8]) -> Void) {
        let before = bytes.count
        bytes += (Escape.saveCursor + Escape.resetStyle).utf8
        let opened = bytes.count
        add(&bytes)
        if bytes.count > opened { bytes += Escape.restoreCursor.utf8 } else { bytes.removeLast(opened - before) }
    }
}
