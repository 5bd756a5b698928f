import BritMapBrowser
import BritMapLab
import BritMapTerminal
import SystemRuntime

/// `britmap`: the browser, or the list if there is no terminal to browse on.
@MainActor
enum BrowseCommand {
    /// Files that are read within this time are never announced, and their errors need no screen.
    private static let quickOpening: Duration = .milliseconds(250)

    static func run(_ invocation: Invocation) throws {
        let options = try LabOptions(invocation)
        try options.profiling { try browse(invocation, options: options) }
    }

    private static func browse(_ invocation: Invocation, options: LabOptions) throws {
        let choices = try invocation.graphicsChoices
        let tiles = try invocation.tileSources
        let position = try invocation.mapPosition
        let profiler = options.profile.map { file in
            let process = file.addProcess(named: "browser")
            return Profiler { file.add([$0], of: process) }
        }
        let services = try Services(invocation, profiler: profiler)
        let archive = try tiles.first?.inspect(with: services.pipeline)
        let lab = LabVisits(options: options)
        guard invocation.isInteractive else {
            guard invocation.command == .lab else { return try ListCommand.run(invocation) }
            throw Failure("the lab needs a terminal; britmap lab --json and britmap simulate run without one")
        }

        let reading = BackgroundJob(name: "opening") { try Opening(invocation, services: services) }
        // Whatever feeds a pipe may need the terminal, as for a password.
        try reading.wait(atMost: invocation.operands.contains("-") ? nil : quickOpening)
        if invocation.command == .browse, let path = invocation.text(.record) {
            services.pipeline.recordAccesses(to: try LogFile(path: path))
        }
        let screen = try Screen(role: .owner, choices: choices, environment: invocation.terminalEnvironment())
        screen.profiler = profiler
        let pictures = PictureServices(
            services: services, mailbox: screen.mailbox, tiles: tiles, fades: !invocation.has(.noFade))
        var started: BrowserScene?
        defer { started?.finish() }
        try screen.use {
            guard let (opening, typedAhead) = try finish(reading, of: invocation, on: screen) else { return }
            let browser = BrowserScene(
                session: opening.session, store: opening.store, services: services, pictures: pictures, screen: screen)
            started = browser
            browser.notices.report = opening.report
            browser.notices.isReportGrave = opening.hasFailures
            if let position {
                browser.showMap(at: position.centre, zoom: position.zoom)
            } else if let walk = opening.exportedWalk {
                browser.show(walk)
            } else if let centre = opening.mapCentre {
                browser.showMap(at: centre, zoom: min(15, (archive?.zooms?.upperBound ?? 15) + 1))
            } else if let archive, opening.isFarFrom(archive) {
                browser.showMap(of: archive)
            }
            opening.stream.map(browser.start)
            browser.towns.amenities = opening.amenities
            typedAhead.forEach(browser.handle)
            try alternate(browser, with: lab, titled: opening.title, for: invocation, on: screen)
        }
    }

    /// Waits for the sources to be read. Nil if the user would rather not.
    private static func finish(_ reading: BackgroundJob<Opening>, of invocation: Invocation, on screen: Screen) throws
        -> (opening: Opening, typedAhead: [InputEvent])?
    {
        let names = invocation.operands + invocation.texts(.town).suffix(1)
        let name = names.count == 1 ? names[0].printable : "the places"
        let scene = OpeningScene(name: name) { reading.isDone }
        reading.whenDone { [mailbox = screen.mailbox] in mailbox.send() }
        try EventLoop.run(scene, on: screen)
        guard !scene.isAbandoned else { return nil }
        return (try reading.take(), scene.typedAhead)
    }

    /// Runs the browser, and the lab whenever the user turns to it, until either is told to quit.
    private static func alternate(
        _ browser: BrowserScene, with lab: LabVisits, titled title: String, for invocation: Invocation,
        on screen: Screen
    ) throws {
        var isInLab = invocation.command == .lab
        while browser.exit != .quit {
            if isInLab {
                do {
                    guard let tab = try lab.visit(from: title, on: screen) else { return }
                    browser.resume(in: tab)
                } catch let error where invocation.command == .browse && !(error is Interruption) {
                    browser.resume(in: browser.tab)
                    browser.notices.message = "The lab cannot run: \(error)"
                }
            }
            try EventLoop.run(browser, on: screen)
            isInLab = true
        }
    }
}
