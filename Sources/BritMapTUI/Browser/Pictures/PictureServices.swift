import BritMapMap
import BritMapModel
import BritMapTerminal
import ImageLoader
import SystemRuntime

/// The things that outlast a frame and that views get their pictures from.
@MainActor
package final class PictureServices {
    package let places: PlacePictures
    package let sheets: ContactSheets
    package let map: MapPictures
    let inset: MapPictures
    let fade: CrossFade
    let zoom: ZoomedPicture = ZoomedPicture()
    let grounds: MapGrounds
    private let tiles: [TileSource]
    private var offlineGrounds: MapGrounds?

    package init(services: Services, mailbox: Mailbox, clock: FrameClock = .system, tiles: [TileSource], fades: Bool) {
        self.tiles = tiles
        places = PlacePictures(services: services, mailbox: mailbox, clock: clock)
        if let source = tiles.first, source.isLocalDocument {
            places.archive = TileSurvey(source, configuration: services.pipeline.configuration)
        }
        let profiler = services.pipeline.configuration.profiler
        sheets = ContactSheets(mailbox: mailbox, profiler: profiler)
        fade = CrossFade(mailbox: mailbox, clock: clock, isEnabled: fades, profiler: profiler)
        grounds = MapGrounds(sources: tiles, pipeline: services.pipeline, mailbox: mailbox, clock: clock)
        let paths = PathShapes()
        map = MapPictures(store: places.store, paths: paths)
        inset = MapPictures(store: places.store, paths: paths)
    }

    /// The same sources, with only those tiles that are on this computer. It has a pipeline of its own, which can
    /// open no connection, so that nothing that opens or reads a source can give a position away.
    var groundsOnDisk: MapGrounds {
        let store = places.store
        if store.pipeline.isOffline || tiles.isEmpty { return grounds }
        if let offlineGrounds { return offlineGrounds }
        var configuration = store.pipeline.configuration
        configuration.isOffline = true
        configuration.memoryCacheLimit = min(configuration.memoryCacheLimit, .megabytes(8))
        let made = MapGrounds(
            sources: tiles, pipeline: ImagePipeline(configuration: configuration), mailbox: store.mailbox,
            clock: store.clock)
        offlineGrounds = made
        return made
    }

    /// Whether anything that the last frame asked for is still being loaded or painted.
    package var isBusy: Bool {
        let isLoadingTiles = grounds.isLoading || offlineGrounds?.isLoading == true
        return map.isBusy || inset.isBusy || isLoadingTiles || places.store.slots.values.contains { $0.attempt != nil }
    }

    /// Stops work on whatever the frame did not ask for.
    func endFrame(_ frame: inout Frame, places all: [Place]) {
        places.endFrame(&frame, places: all)
        sheets.endFrame()
        frame.redraw(at: grounds.endFrame())
        frame.redraw(at: offlineGrounds?.endFrame())
    }
}
