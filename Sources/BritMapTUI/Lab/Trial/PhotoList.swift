import BritMapBrowser
import BritMapTerminal
import SystemRuntime

/// The scrolling list of photos that every scene of a trial is built on, with its loader and its measurements.
@MainActor
final class PhotoList {
    let trial: Trial
    let bench: Workbench
    let recorder: Recorder
    let clock: FrameClock
    let charts: LiveCharts
    /// Whether the time that passes counts as the scroll's.
    var isTimed: Bool = true
    private(set) var position: ListCursor
    /// As they were at the last update.
    private(set) var surface: Surface
    private(set) var layout: LabLayout
    /// The pictures of `loadedRows`.
    private(set) var pictures: [RowPicture] = []
    /// Whether this update has asked for the rows on screen.
    private(set) var isUpToDate: Bool = false
    /// When another frame is wanted, even if nothing happens before then.
    private(set) var wakeTime: Instant?

    private let start: Instant
    private let screen: Screen
    private let sheets: ContactSheets
    private var pace: ScrollPace = ScrollPace()
    /// The rows that were on screen when pictures were last asked for.
    private var loadedRows: Range<Int> = 0..<0
    /// Whether a move is being held back until a picture reaches the terminal.
    private var awaitsTerminal: Bool = false
    /// How things stood when the scroll's time was last added up.
    private var lastLook: (time: Instant, decoding: Duration, picturesUp: Double)?

    init(trial: Trial, screen: Screen, recorder: Recorder) throws {
        self.trial = trial
        self.recorder = recorder
        clock = screen.clock
        start = clock.now
        self.screen = screen
        screen.profiler = recorder.profiler
        screen.limits = trial.settings.limits
        bench = try Workbench(trial: trial, mailbox: screen.mailbox, frameClock: clock, profiler: recorder.profiler)
        sheets = ContactSheets(mailbox: screen.mailbox, profiler: recorder.profiler)
        charts = LiveCharts(mailbox: screen.mailbox)
        surface = screen.surface
        layout = LabLayout(surface)
        position = ListCursor(count: trial.titles.count)
        position.update(pageSize: layout.list.rowCount)
    }

    var elapsed: Duration { clock.now - start }

    /// Whether every row on screen has its picture, or has failed to get it.
    var isScreenFull: Bool { !pictures.isEmpty && pictures.allSatisfy(\.isSettled) }

    var isMoving: Bool { pace.restTime(at: clock.now) != nil }

    // MARK: Reaching the terminal

    /// Whether the `number`th row on screen has been seen, or has nothing to be seen. If it is only on its way to the
    /// terminal, there is another update when it gets there.
    func awaitRow(_ number: Int) -> Bool {
        guard pictures[number].isSettled else { return false }
        let hasPicture = pictures[number].picture != nil && layout.list.thumbnail.columns > 0
        guard hasPicture, !bench.hasShown(loadedRows.lowerBound + number) else { return true }
        awaitsTerminal = true
        return false
    }

    /// The same for every row.
    func awaitScreen() -> Bool { !pictures.isEmpty && pictures.indices.allSatisfy(awaitRow) }

    /// Counts the pictures that are up, and adds up the scroll's time. Returns whether a move was waiting for that.
    func notePicturesArriving() -> Bool {
        guard !pictures.isEmpty else { return false }
        let arrived = screen.presenter.arrivedPictures
        var rows: [Int] = []
        for (row, shown) in zip(loadedRows, pictures) {
            if let picture = shown.picture, sheets.finds(picture, among: arrived) { rows.append(row) }
        }
        addUpTime(picturesUp: Double(rows.count) / Double(pictures.count))
        return bench.noteShown(rows) && awaitsTerminal
    }

    /// `picturesUp` holds from now on.
    private func addUpTime(picturesUp: Double) {
        let now = clock.now
        let decoding = bench.pipeline.metrics.ownThreadDecodeTime
        defer { lastLook = isTimed && recorder.isMeasuring ? (now, decoding, picturesUp) : nil }
        guard let lastLook else { return }
        recorder.totals.scroll.add(
            seconds: (now - lastLook.time).seconds, decoding: max(0, (decoding - lastLook.decoding).seconds),
            picturesUp: lastLook.picturesUp)
    }

    // MARK: Moving

    func move(_ move: ListMove) {
        switch move {
        case .rows(let count): select(by: count)
        case .halfPages(let count): scroll(by: position.rows(inHalfPages: count))
        case .first: select(by: -position.count)
        case .last: select(by: position.count)
        }
    }

    /// Moves the page, and the selection with it.
    func scroll(by rows: Int) { count(steps: position.scroll(by: rows)) }

    private func select(by rows: Int) { count(steps: position.move(by: rows)) }

    private func count(steps: Int) {
        recorder.totals.rowsScrolled += steps
        recorder.history.noteScroll()
    }

    /// The rows there appear afresh.
    func goToTop() {
        position.update(selection: 0)
        pace = ScrollPace()
        forgetPictures()
        bench.askAgain()
    }

    private func forgetPictures() {
        pictures = []
        loadedRows = 0..<0
    }

    // MARK: Settings

    func apply(_ change: LabChange) {
        bench.apply(change)
        if change.startsCold {
            forgetPictures()
            recorder.zeroFrames()
        }
        screen.limits = bench.settings.limits
        recorder.tell(.settings(bench.settings))
    }

    /// Starts again at the top, from empty caches.
    func restart(with settings: LabSettings) {
        goToTop()
        bench.restart(with: settings)
        screen.limits = settings.limits
        recorder.tell(.settings(settings))
    }

    // MARK: Updating

    /// Every update starts with this.
    func layOut(on surface: Surface) {
        self.surface = surface
        layout = LabLayout(surface)
        position.update(pageSize: layout.list.rowCount)
        isUpToDate = false
        wakeTime = nil
        awaitsTerminal = false
        guard trial.kind.hasTerminal else { return }
        // The charts must not use up a slow link.
        let interval = Duration.milliseconds(surface.graphics.isLinkSlow ? 1000 : 200)
        wake(at: recorder.tick(at: clock.now, elapsed: elapsed, every: interval))
    }

    func wake(at time: Instant?) {
        if let time { wakeTime = min(time, wakeTime ?? time) }
    }

    /// Asks for the pictures of the rows on screen. `makeMove` scrolls if it is time to, and says when it next will.
    ///
    /// A pattern waits for every screen, so it is never taken for a fling, and looks as far ahead on any machine.
    func load(isPlayingPattern: Bool = false, makeMove: (Instant) -> Instant? = { _ in nil }) {
        guard surface.isSettled, !bench.isPurging else { return }
        func offerMove() -> Instant? {
            if isScreenFull, recorder.totals.secondsToFullScreen == nil {
                recorder.totals.secondsToFullScreen = elapsed.seconds
                recorder.totals.firstScreen = FirstScreen(
                    rows: pictures.count, width: layout.thumbnail.width, height: layout.thumbnail.height,
                    isQuick: surface.graphics.method.quality == .quick)
            }
            return makeMove(clock.now)
        }
        let before = position.visible
        var nextMove: Instant?
        if loadedRows == before { nextMove = offerMove() }
        askForPictures(asIfAtRest: isPlayingPattern)
        // The picture that the move was waiting for may have just come.
        if position.visible == before {
            nextMove = offerMove()
            if position.visible != before { askForPictures(asIfAtRest: isPlayingPattern) }
        }
        wake(at: nextMove)
        isUpToDate = true
    }

    private func askForPictures(asIfAtRest: Bool) {
        var moment = clock.now
        pace.record(position.top, at: moment)
        let restTime = pace.restTime(at: moment)
        wake(at: restTime)
        if asIfAtRest, let restTime { moment = restTime }
        loadedRows = position.visible
        pictures = bench.pictures(
            visible: loadedRows, lookahead: pace.lookahead(from: loadedRows, count: position.count, at: moment),
            size: layout.thumbnail, graphics: surface.graphics)
        wake(at: bench.loader.retryTime)
    }

    /// Sends the totals so far to the supervisor.
    func report() {
        readTotals()
        recorder.report()
    }

    /// Ends the measurements, though the list stays on screen.
    func stopMeasuring() {
        readTotals()
        recorder.stop(elapsed: elapsed)
    }

    private func readTotals() {
        let metrics = bench.pipeline.metrics
        recorder.totals.row = position.selection + 1
        recorder.totals.counters = bench.counters
        recorder.totals.decodeSeconds = metrics.decodeCPUTime.seconds
        recorder.totals.uiDecodeSeconds = metrics.ownThreadDecodeCPUTime.seconds
        recorder.totals.terminalBytes = screen.terminal.writer.totalBytes
    }

    // MARK: Drawing

    var chrome: Chrome { Chrome(page: layout.page, theme: surface.theme) }
    var gauges: Gauges { Gauges(of: self) }

    /// "row 3 of 120", for the header.
    var summary: Line { Line("row \(position.selection + 1) of \(position.count)", surface.theme.muted) }

    /// An empty frame, which asks for the next in time.
    var blankFrame: Frame {
        var frame = surface.blankFrame
        frame.redraw(at: wakeTime)
        return frame
    }

    /// Draws the rows and the scroll bar. A click on a row means the `ListMove` that selects it.
    func draw(in frame: inout Frame) {
        let hasPictures = loadedRows == position.visible
        var rows: [ListRow] = []
        for (number, row) in position.visible.enumerated() {
            frame.button(layout.list.row(number), ListMove.rows(row - position.selection))
            rows.append(listRow(row, showing: hasPictures ? pictures[number] : RowPicture()))
        }
        RowsView(layout: layout.list, surface: surface, sheets: sheets).draw(rows, in: &frame)
        chrome.drawScrollBar(in: layout.divider, visible: position.visible, count: position.count, in: &frame)
    }

    private func listRow(_ row: Int, showing shown: RowPicture) -> ListRow {
        let slot = layout.list.thumbnail
        var lines = shown.lines(theme: surface.theme, width: layout.list.text(0).columns - 2)
        var title = trial.titles[row]
        // A row with no slot for a picture has only two lines, so where the picture came from takes the title's place.
        if slot.rows < 3, lines.count > 1 { title = lines.removeLast().text }
        return ListRow(
            title: "\(row + 1)  \(title)", lines: lines, picture: slot.columns > 0 ? shown.picture : nil,
            isSelected: row == position.selection)
    }
}
