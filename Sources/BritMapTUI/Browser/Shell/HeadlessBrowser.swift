import BritMapCollection
import BritMapMap
import BritMapModel
import BritMapTerminal
import ImageLoader
import SystemRuntime

/// The real browser on a screen that draws nowhere, stepped a frame at a time, for benchmarks and tests. Unless it
/// is given a configuration, it is offline, with no disk cache.
@MainActor
package struct HeadlessBrowser {
    package let browser: BrowserScene
    let screen: Screen

    /// Its map is 1000×700 pixels.
    package static let usualSize: CellSize = CellSize(columns: 100, rows: 41)

    package init(
        _ session: Session, store: MarksStore = MarksStore(file: nil), size: CellSize = usualSize,
        method: GraphicsMethod = .sixel, tiles: [TileSource] = [], configuration: ImagePipeline.Configuration? = nil,
        clock: FrameClock = .system
    ) throws {
        let graphics = GraphicsChoices(method: method, cell: GraphicsSettings.usualCell)
        screen = try .headless(graphics, size: size, clock: clock)
        var offline = ImagePipeline.Configuration()
        offline.isOffline = true
        let services = Services(configuration: configuration ?? offline, folders: .none)
        let pictures = PictureServices(
            services: services, mailbox: screen.mailbox, clock: clock, tiles: tiles, fades: false)
        browser = BrowserScene(session: session, store: store, services: services, pictures: pictures, screen: screen)
    }

    package var pipeline: ImagePipeline { browser.pictures.places.store.pipeline }

    /// Returns the UI thread's processor time for the key and its frame, in seconds.
    @discardableResult
    package func frame(after key: Key? = nil) -> Double {
        timing(.threadTime) {
            if let key { browser.handle(.key(key)) }
            screen.mailbox.deliver()
            screen.presenter.present(draw())
        }
    }

    func draw() -> Frame {
        browser.update(on: screen.surface)
        return browser.draw(on: screen.surface)
    }

    /// Draws frames for as long as `isWaiting`. Returns the UI thread's time for the slowest, in seconds.
    @discardableResult
    package func wait(while isWaiting: () -> Bool) -> Double {
        var slowest = 0.0
        while isWaiting() {
            _ = Descriptors.wait(for: [screen.mailbox.descriptor], limit: .milliseconds(50))
            slowest = max(slowest, frame())
        }
        return slowest
    }

    /// Draws frames until nothing on screen is being loaded, worked out or painted.
    @discardableResult
    package func settle() -> Double { wait { browser.isBusy || browser.pictures.isBusy } }

    /// Lets time pass, as between keys, and then settles.
    package func rest(_ time: Duration) {
        _ = Descriptors.wait(for: [], limit: time)
        frame()
        settle()
    }

    /// Pans there and back. Gives each step's time on the UI thread, and until its map was ready to send.
    package func pan(steps: Int) -> (frames: [Double], maps: [Double]) {
        var frames: [Double] = []
        let maps = (0..<steps).map { step in
            let goesRight = (step + 2) / 4 % 2 == 0
            return timing(.uptime) {
                frames.append(frame(after: goesRight ? .right : .left))
                settle()
            }
        }
        return (frames, maps)
    }
}

extension Session {
    /// Over the places of some files, or of York, with no marks.
    package init(sources: [String]) throws {
        let opened = try OpenedSources(sources: sources, isForScreen: true)
        var setting = Setting()
        setting.title = opened.title ?? ""
        setting.trails = Walk.following(opened.trails, among: opened.places)
        self.init(list: PlaceList(opened.open), setting: setting)
    }
}
