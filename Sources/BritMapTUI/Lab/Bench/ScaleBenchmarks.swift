import BritMapBrowser
import BritMapCollection
import BritMapModel
import BritMapPosters
import BritMapTerminal
import FoundationEssentials
import Glibc
import ImageLoader
import SystemRuntime

/// How the browser copes with large collections.
@MainActor
package enum ScaleBenchmarks {
    /// From reading a places file to its first map.
    package static func opening(_ source: String) throws -> Figure {
        var count = 0
        let time = try timing(.uptime) { count = try openMap(of: source).browser.session.list.places.count }
        return Figure(
            "Open and map \(URL(filePath: source).lastPathComponent.printable), \(count.counted("place"))", time)
    }

    package static func places(count: Int, scratch: ScratchFolder) throws -> [Figure] {
        let file = scratch.url.appending(path: "places.csv")
        try writePlaces(count: count, to: file)
        Memory.returnFreed()
        let before = Memory.resident()
        let start: Duration = .uptime
        let headless = try openMap(of: file.path)
        let opening = (.uptime - start).seconds
        let memory = Memory.resident() - before

        headless.frame(after: "+")
        headless.frame(after: "+")
        headless.settle()
        let pans = headless.pan(steps: 24)
        headless.frame(after: "1")
        headless.frame(after: "/")
        // The second has a plural, and a word that nothing matches, for which a spelling is sought.
        let typing = ["street st 7", "towers strete"].flatMap { query in
            query.unicodeScalars.map(Key.character) + Array(repeating: .backspace, count: query.count)
        }
        let keystrokes = typing.map { press($0, in: headless) }
        headless.frame(after: .escape)
        let sorts = (0..<3).map { _ in press("s", in: headless) }
        let name = "\(count.grouped) places: "
        return [
            Figure(name + "open and map", opening), Figure(name + "memory", Double(memory.bytes), .bytes),
            Figure(name + "slowest search keystroke, until its results", keystrokes.map(\.results).percentile(1)),
            Figure(name + "slowest sort, until its results", sorts.map(\.results).percentile(1)),
            Figure(name + "slowest frame of a search or a sort", (keystrokes + sorts).map(\.frame).percentile(1)),
            Figure(name + "slowest frame of a pan", pans.frames.percentile(1)),
            Figure(name + "a pan until its map is ready, median", pans.maps.percentile(0.5)),
        ]
    }

    /// Gives the time until the list has followed a key, and the UI thread's for the slowest frame meanwhile or after.
    private static func press(_ key: Key, in headless: HeadlessBrowser) -> (results: Double, frame: Double) {
        let revision = headless.browser.session.list.revision
        var frame = 0.0
        let results = timing(.uptime) {
            frame = headless.frame(after: key)
            frame = max(frame, headless.wait { headless.browser.session.list.revision == revision })
        }
        return (results, max(frame, headless.settle()))
    }

    /// The photos are links to one small file, which the scan and the loader cannot tell.
    package static func photoFolder(count: Int, scratch: ScratchFolder) throws -> [Figure] {
        let folder = try scratch.folder("album")
        let first = folder.appending(path: "0.jpg")
        let drawing = Illustration(motif: nil, seed: "album")
        try Data(drawing.draw(size: PixelSize(width: 320, height: 240)).encoded(as: .jpeg())).write(to: first)
        for number in 1..<count where link(first.path, "\(folder.path)/\(number).jpg") != 0 {
            throw Failure("cannot make links in \(folder.path): \(systemError())")
        }

        // Narrow and tall, for many thumbnails and no detail pane.
        let opened = try OpenedSources(sources: [folder.path], isForScreen: true)
        let headless = try HeadlessBrowser(
            Session(list: PlaceList(opened.open)), size: CellSize(columns: 60, rows: 200))
        var list: PlaceList { headless.browser.session.list }
        let start = Duration.uptime
        headless.browser.start { deliver in opened.stream(deliver: deliver) }
        headless.wait { list.places.isEmpty || headless.browser.pictures.isBusy }
        let firstScreen = (.uptime - start).seconds
        headless.wait { !list.open.isComplete }
        let scan = (.uptime - start).seconds
        let before = Memory.resident()
        var most: (cache: ByteCount, resident: ByteCount) = (.zero, before)
        while headless.browser.session.selection.position < count - 1 {
            headless.frame(after: .pageDown)
            headless.settle()
            // Pages that come too fast are taken for a fling, and not loaded.
            if headless.browser.pictures.places.store.slots.values.contains(where: { $0.started == nil }) {
                headless.rest(.milliseconds(115))
            }
            most = (max(most.cache, headless.pipeline.metrics.memoryBytes), max(most.resident, Memory.resident()))
        }
        let name = "\(count.grouped) photos: "
        return [
            Figure(name + "first screen", firstScreen), Figure(name + "whole scan", scan),
            Figure(name + "cache at most, of \(headless.pipeline.memoryCacheLimit)", Double(most.cache.bytes), .bytes),
            Figure(name + "memory added by scrolling through", Double((most.resident - before).bytes), .bytes),
        ]
    }

    private static func openMap(of source: String) throws -> HeadlessBrowser {
        let session = try Session(sources: [source])
        guard session.list.open.isComplete else { throw Failure.usage("\(source) holds photos; give it as --photos") }
        let headless = try HeadlessBrowser(session)
        headless.frame(after: "2")
        headless.settle()
        return headless
    }

    /// York's names and summaries, numbered and spread evenly over Britain.
    private static func writePlaces(count: Int, to file: URL) throws {
        let york = try OpenedSources(sources: []).places
        let places = (0..<count).map { number in
            func spread(_ step: Double) -> Double { (Double(number) * step).truncatingRemainder(dividingBy: 1) }
            let model = york[number % york.count]
            var place = Place(
                id: "\(number)", name: "\(model.name) \(number)", kind: model.kind,
                coordinate: Coordinate(
                    latitude: 50 + 8 * spread(0.754_877_666), longitude: -6 + 8 * spread(0.569_840_291)))
            place.address = model.address
            place.summary = model.summary
            return place
        }
        try Data(PlacesWriter.write(PlaceCollection(places: places), as: .csv).utf8).write(to: file)
    }
}
