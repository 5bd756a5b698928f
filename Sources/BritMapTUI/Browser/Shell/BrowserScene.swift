import BritMapCollection
import BritMapModel
import BritMapTerminal
import Dispatch
import SystemRuntime

/// The browser. It feeds input to the shell, and does for it all that needs a worker, the disk or the terminal.
@MainActor
package final class BrowserScene: Scene {
    package enum Exit: Sendable {
        case quit, lab
    }

    /// Reads a source that is too slow to wait for, and returns what the user should be told of it.
    package typealias Stream = @Sendable (_ deliver: (PlaceBatch) -> Void) -> [String]

    package private(set) var exit: Exit?
    package var notices: Notices = Notices()
    package let pictures: PictureServices
    package let towns: TownFeed
    private(set) var shell: Shell
    let lookups: Lookups

    private let services: Services
    private let keeper: MarksKeeper
    private let terminal: Terminal
    private let mailbox: Mailbox
    private let clock: FrameClock
    private let worker: WorkerPool = WorkerPool(name: "browser", maximumThreads: 2)
    private let errands: DispatchGroup = DispatchGroup()

    /// Input that is waiting for what it should act on.
    private var typedAhead: ArraySlice<InputEvent> = []
    /// How many things keys are waiting for.
    private var awaited: Int = 0
    private var awaitsFirstResults: Bool = false
    /// The commands that are waiting for the marks. Nil if nothing is.
    private var afterRefresh: [any Sendable]?
    /// The places that the marks were last laid on.
    private var marked: (count: Int, isComplete: Bool)
    private var pointer: Pointer = Pointer()
    private var selectionPace: ScrollPace = ScrollPace()
    private var gauge: StatusGauge = StatusGauge()
    /// Whether the last command was one more step of a key that is held down.
    private var wasRepeated: Bool = false
    /// Asking every group of keys is a large part of a frame, so these two stand while one is held down.
    private var hints: [KeyHint] = []
    private var lastMove: (key: Key, move: ListMove)?

    /// Whether nothing has happened since the last frames but more steps of a held key.
    private var isMovingOn: Bool { wasRepeated && selectionPace.restTime(at: clock.now) != nil }

    /// `store` is where the session's marks came from.
    package init(session: Session, store: MarksStore, services: Services, pictures: PictureServices, screen: Screen) {
        self.services = services
        self.pictures = pictures
        terminal = screen.terminal
        mailbox = screen.mailbox
        clock = screen.clock
        // Keys can come before the first frame, and need to know how much is on screen.
        shell = Shell(session: session, surface: screen.surface)
        lookups = Lookups(setting: session.setting, mailbox: screen.mailbox)
        keeper = MarksKeeper(store: store, mailbox: screen.mailbox)
        marked = (session.list.places.count, session.list.open.isComplete)
        towns = TownFeed(services: services, mailbox: screen.mailbox, clock: screen.clock)
        towns.deliver = { [weak self] batch, message in
            if let message { self?.notices.message = message }
            if let batch { self?.change { $0.append(batch) } }
        }
    }

    package var session: Session { shell.session }
    package var tab: Tab { shell.tab }
    package var isFinished: Bool { exit != nil }

    /// Whether the screen is about to change. A save counts, so that a star that can be seen is as good as kept.
    package var isBusy: Bool {
        awaited > 0 || keeper.isBusy || lookups.isBusy || towns.isBusy || !session.isListSettled
    }

    // MARK: Starting and ending

    package func showMap(at centre: Coordinate, zoom: Int) { perform(MapPane.Command.show(centre, zoom: zoom)) }

    package func showMap(of tiles: TileSetInfo) { perform(MapPane.Command.showArea(of: tiles)) }

    /// Opens a walk that came in a file. It is kept once the user changes or names it.
    package func show(_ walk: Walk) { perform(WalkPane.Command.showImported(walk)) }

    /// Adds places as they are read. Keys wait for the first of them.
    package func start(_ stream: @escaping Stream) {
        awaitsFirstResults = true
        notices.scanned = 0
        WorkerPool(name: "photo-scan").run { [self, mailbox] in
            let report = stream { batch in
                mailbox.post { [self] in
                    notices.scanned? += batch.collection.places.count
                    change { $0.append(batch) }
                }
            }
            mailbox.post { [self] in
                notices.finishScan(reporting: report)
                change { $0.completeList() }
            }
        }
    }

    /// Takes the screen back from the lab.
    package func resume(in tab: Tab) {
        exit = nil
        perform(tab)
    }

    /// Waits for what is still being written, and warns of marks that could not be. Call it with the screen given back.
    package func finish() {
        notices.scanReport.forEach(Console.warn)
        do { try keeper.finish() } catch { Console.warn(error.description) }
        guard errands.wait(timeout: .now()) == .timedOut else { return }
        Console.warn("finishing the export…")
        errands.wait()
    }

    // MARK: Input

    package func handle(_ event: InputEvent) {
        if case .reply = event { return }
        typedAhead.append(event)
        takeInput()
    }

    private func takeInput() {
        while let event = typedAhead.first, isReady(for: event) {
            typedAhead.removeFirst()
            command(for: event).map(perform)
        }
    }

    private func isReady(for event: InputEvent) -> Bool {
        guard awaited == 0 else { return false }
        // Nobody should have to wait for a slow disk in order to leave.
        if awaitsFirstResults { return typedAhead == [.key("q")] }
        guard session.isCatchingUp else { return true }
        // More letters of a search need not wait for the results of the last.
        guard case .key(let key) = event, case .edit = shell.command(for: key) as? SearchPane.Command else {
            return false
        }
        return true
    }

    private func command(for event: InputEvent) -> (any Sendable)? {
        switch event {
        case .key(let key): return command(for: key)
        // Pasted text is never taken for keys.
        case .paste(let text): return shell.command(typing: text.printable)
        case .reply: return nil
        case .mouse(let mouse):
            switch pointer.take(mouse) {
            case .command(let command): return command
            case .gesture(let gesture): return shell.command(for: gesture)
            case nil: return nil
            }
        }
    }

    private func command(for key: Key) -> (any Sendable)? {
        if isMovingOn, let lastMove, lastMove.key == key { return lastMove.move }
        let command = shell.command(for: key)
        lastMove = (command as? ListMove).map { (key, $0) }
        return command
    }

    func perform(_ command: any Sendable) {
        notices.message = nil
        if !(command is ListMove) { lastMove = nil }
        wasRepeated = command is ListMove && selectionPace.restTime(at: clock.now) != nil
        for effect in shell.perform(command) { carryOut(effect) }
        keepUp()
    }

    // MARK: Effects

    private func carryOut(_ effects: [Effect]) {
        for effect in shell.carryOut(effects) { carryOut(effect) }
        keepUp()
    }

    private func carryOut(_ effect: Effect) {
        switch effect {
        case .say(let message): notices.message = message
        case .dismissNotice: notices.dismiss(showsLimitation: limitation != nil)
        case .copy(let text): copy(text)
        case .usePictures(let use): carryOut(use(pictures))
        case .work(let work): run(work)
        case .errand(let mustFinish, let errand): run(errand, mustFinish: mustFinish)
        case .refreshMarks(let command): refreshMarks(then: command)
        case .findPlaces(let centre, let radius): towns.findPlaces(around: centre, radius: radius)
        case .openLab: leave(for: .lab)
        case .quit: leave(for: .quit)
        case .show, .showNextTab, .open, .close, .closeAll, .showHelp, .showMenu, .goBack, .move, .send: break
        }
    }

    private func leave(for exit: Exit) {
        self.exit = exit
        typedAhead = []
        pictures.places.store.rest()
    }

    /// Not every terminal lets a program write to the clipboard, and none says whether it did, so the text is shown too.
    private func copy(_ text: String) {
        terminal.writer.write(Escape.copy(text))
        let text = text.printable
        notices.message = diagnosis.mayCopy ? "Copied \(text)" : "\(text) · not copied unless tmux has set-clipboard on"
    }

    private func run(_ work: @escaping @Sendable () -> [Effect]) {
        awaited += 1
        worker.run { [self, mailbox] in
            let effects = work()
            mailbox.post { [self] in
                awaited -= 1
                carryOut(effects)
                takeInput()
            }
        }
    }

    /// An errand may not end until another program does, so each gets threads of its own.
    private func run(_ errand: @escaping @Sendable (Services) async -> String?, mustFinish: Bool) {
        if mustFinish { errands.enter() }
        WorkerPool(name: "errand", maximumThreads: 2).start { [self, errands, mailbox, services] in
            if let message = await errand(services) { mailbox.post { [self] in notices.message = message } }
            if mustFinish { errands.leave() }
        }
    }

    // MARK: Keeping up

    /// Takes in something that a worker has brought.
    private func change(_ change: (inout Session) -> Void) {
        change(&shell.session)
        shell.settle()
        keepUp()
        takeInput()
    }

    /// Starts whatever the session now needs.
    private func keepUp() {
        if let rearrangement = shell.takeSlowRearrangement() { run(rearrangement) }
        let edits = shell.session.takeEdits()
        let open = session.list.open
        if !edits.isEmpty || marked != (open.places.count, open.isComplete) { exchangeMarks(edits) }
        shell.session.countPictures(pictures.places.count(for: session.selectedPlace))

        let hasFirstBatch = !open.photoRoots.isEmpty && !session.list.shown.isEmpty
        if hasFirstBatch || open.isComplete, !keeper.isBusy, !session.isCatchingUp { awaitsFirstResults = false }
    }

    private func run(_ rearrangement: Rearrangement) {
        worker.run { [self, mailbox, old = session.list] in
            let new = rearrangement.applied(to: old)
            mailbox.post { [self] in
                change { $0.adopt(new, madeBy: rearrangement) }
                // Letting go of many places takes time too.
                worker.run { withExtendedLifetime(old) {} }
            }
        }
    }

    private func refreshMarks(then command: (any Sendable)?) {
        if afterRefresh == nil { awaited += 1 }
        afterRefresh = (afterRefresh ?? []) + (command.map { [$0] } ?? [])
        exchangeMarks(shell.session.takeEdits(), checkingStops: true)
    }

    private func exchangeMarks(_ edits: [MarksEdit], checkingStops: Bool = false) {
        let open = session.list.open
        marked = (open.places.count, open.isComplete)
        keeper.exchange(edits, among: open, checkingStops: checkingStops) { [self] outcome in
            switch outcome {
            case .success(let saved): shell.session.adopt(saved)
            case .failure(let problem):
                notices.message = keeper.hasUnsavedEdits ? "Not saved: \(problem)" : "Note that \(problem)"
            }
            shell.settle()
            let commands = afterRefresh.take()
            if commands != nil { awaited -= 1 }
            carryOut((commands ?? []).map(Effect.send))
            takeInput()
        }
    }

    // MARK: Frames

    package func update(on surface: Surface) {
        pictures.places.beginFrame(settings: surface.graphics, isMoving: isMovingOn)
        // Clicks that are waiting were aimed at a screen of the old size.
        if surface.size != shell.surface.size { typedAhead.removeAll { if case .mouse = $0 { true } else { false } } }
        shell.resize(to: surface)
        if session.isListSettled, let distances = lookups.newDistances(for: session) {
            change { $0.learn(distances) }
        }
        selectionPace.record(session.selection.position, at: clock.now)
        carryOut(shell.update(context))
        let isNarrowing = shell.top is SearchPane || session.criteria.findsAmenities
        towns.update(for: session, isNarrowing: isNarrowing, isResting: context.isResting)
        lookups.isLoadingTiles = pictures.grounds.isLoading
        gauge.update()
        if !isMovingOn { hints = shell.hints }
    }

    package func draw(on surface: Surface) -> Frame {
        var frame = surface.blankFrame
        let context = context
        shell.main.draw(context, in: &frame)
        pictures.endFrame(&frame, places: session.list.places)
        lookups.isLoadingTiles = pictures.grounds.isLoading
        frame.redraw(at: towns.wake)
        var notices = notices
        notices.message = notices.message ?? towns.notice
        let status = gauge.text(of: services.pipeline, width: surface.size.columns)
        Surround(context: context, shell: shell, notices: notices, limitation: limitation, hints: hints, status: status)
            .draw(in: &frame)
        frame.redraw(at: selectionPace.restTime(at: context.now))
        if isBusy { frame.isAboutToChange = true }
        pointer.targets = frame.hitTargets
        return frame
    }

    private var context: ViewContext {
        let now = clock.now
        return ViewContext(
            session: session, surface: shell.surface, top: shell.top, pictures: pictures, lookups: lookups, now: now,
            isResting: selectionPace.restTime(at: now) == nil, direction: selectionPace.direction)
    }

    private var diagnosis: Diagnosis {
        Diagnosis(settings: shell.surface.graphics, answers: terminal.answers, environment: terminal.environment)
    }

    /// Why pictures are coarse, if they are.
    private var limitation: String? {
        shell.surface.isSettled && shell.surface.graphics.method == .blocks ? diagnosis.limitation : nil
    }
}
