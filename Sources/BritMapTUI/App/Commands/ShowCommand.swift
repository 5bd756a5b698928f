import BritMapBrowser
import BritMapCollection
import BritMapModel
import BritMapTerminal
import FoundationEssentials
import Glibc
import ImageLoader
import SystemRuntime

/// `britmap show`: one picture, in the flow of the shell.
@MainActor
struct ShowCommand {
    private let invocation: Invocation
    private let services: Services
    private let cells: PixelSize?
    private let mode: ContentMode
    private let aspectRatio: AspectRatio?
    private let processors: [any ImageProcessing]

    /// The quantiser's sums hold this many, and no terminal shows more.
    private static let mostPixels: Int = 16_000_000

    static func run(_ invocation: Invocation) throws {
        guard !invocation.operands.isEmpty else { throw Failure.usage("name what to show: \(Subcommand.show.usage)") }
        let command = try ShowCommand(invocation)
        if Subject.areSeveral(invocation.operands) {
            return try Probe.with(invocation) { try command.showSheet(probe: $0) }
        }
        let subject = try Subject(invocation.operands)
        Memory.reuseFreed()
        try Probe.with(invocation) { probe in
            switch subject {
            case .url(let url, let name): try command.show(url, named: name, probe: probe)
            case .stream(let path): try command.showStream(at: path, probe: probe)
            case .place(let place): try command.show(place, probe: probe)
            }
        }
    }

    private init(_ invocation: Invocation) throws(Failure) {
        self.invocation = invocation
        services = try Services(invocation)
        cells = try invocation.value(.size, expecting: "columns and rows, such as 80x24") { PixelSize(parsing: $0) }
        mode = invocation.choice(.mode) ?? .fit
        aspectRatio = try invocation.value(.aspect, expecting: "a ratio such as 4:3 or 1.5", Processors.aspectRatio)
        processors = try invocation.value(.process, expecting: "a list of \(Processors.usage)", Processors.parse) ?? []
    }

    private func show(_ url: URL, named name: String, probe: Probe) throws {
        var request = finished(ImageRequest(url: url, size: try size(on: probe), contentMode: mode), for: probe)
        if url.isFileURL, FilePath(name).exists { request.orientation = PhotoScan.sidecarOrientation(ofFileAt: name) }
        try print(name: url.isFileURL ? name : name.withoutSecrets, probe: probe) {
            try services.pipeline.loadBlocking(request)
        }
    }

    /// Files come in the order that they were named, and a folder's photos by date.
    private func showSheet(probe: Probe) throws {
        var photos: [Place] = []
        let scan = PhotoScan(paths: invocation.operands, room: PlacesLimits.places)
        let summary = scan.run { photos += $0 }
        if invocation.operands.count == 1 { photos.sortByDate() }
        summary.line.map(Console.warn)
        guard !photos.isEmpty else { throw Failure("there is no photo to show") }
        let tile = cells.map { CellSize(columns: $0.width, rows: $0.height) } ?? ContactSheet.usualTile(on: probe)
        try Self.checked(tile.pixels(cell: probe.settings.cell))
        let sheet = ContactSheet(invocation: invocation, pipeline: services.pipeline, probe: probe, tile: tile) {
            finished(ImageRequest(source: $0, size: $1, contentMode: mode), for: probe)
        }
        try sheet.print(photos)
    }

    private func showStream(at path: String?, probe: Probe) throws {
        let name = path ?? "standard input"
        let descriptor = path.map { open(FilePath($0).terminated, O_RDONLY | O_CLOEXEC) } ?? STDIN_FILENO
        guard descriptor >= 0 else { throw Failure("cannot open \(name): \(systemError())") }
        defer { if path != nil { close(descriptor) } }
        let limit = services.pipeline.configuration.limits.maximumBytes
        var bytes: [UInt8] = []
        while bytes.count <= limit.bytes, let more = Descriptors.read(descriptor) { bytes += more }
        guard bytes.count <= limit.bytes else { throw Failure("\(name) is larger than the limit of \(limit)") }
        let request = finished(ImageRequest(url: nil, size: try size(on: probe), contentMode: mode), for: probe)
        try print(name: name, probe: probe) { try services.pipeline.decode(bytes, for: request) }
    }

    private func print(name: String, probe: Probe, load: () throws -> ImageResponse) throws {
        let response: ImageResponse
        do { response = try load() } catch { throw Failure("\(name): \(error)") }
        defer { if response.isDamaged { Console.warn("\(name.printable) is damaged: part of the picture is missing") } }
        guard probe.settings.method == .none else { return try draw(response.bitmap, probe: probe) }
        try Console.print(["\(name.printable): \(response.nativeSize)"], for: invocation)
        if !invocation.has(.graphics) {
            Console.warn("no picture drawn here; to write one anyway, give --graphics sixel, kitty or blocks")
        }
    }

    private func show(_ place: Place, probe: Probe) throws {
        let width = min(Console.columns() ?? 80, 88)
        let story = Story(place: place, theme: .plain).wholeText(width: width).map(\.text)
        guard probe.settings.method != .none else { return try Console.print(story, for: invocation) }

        let usual = CellSize(columns: width, rows: (probe.window.cells.rows / 2).clamped(4, 24))
        let size = try size(on: probe, or: usual)
        let outcome: (found: (photo: Photo, value: Bitmap)?, reasons: [String]) = try blocking {
            [services, mode, aspectRatio, processors, quality = probe.settings.method.quality] in
            var chain = PhotoChain(place)
            let finder = PhotoFinder(catalogue: services.catalogue, places: [place])
            let found = await finder.first(in: &chain) { photo in
                var request = ImageRequest(photo: photo, size: size, contentMode: mode, aspectRatio: aspectRatio)
                request.processors = processors
                request.quality = quality
                return try await services.pipeline.image(for: request)
            }
            return (found, chain.reasons)
        }
        // A story that would scroll the picture away goes above it.
        let height = CellSize(covering: size, cell: probe.settings.cell).rows + story.count + 4
        let isStoryFirst = invocation.isInteractive && height > probe.window.cells.rows
        if isStoryFirst { try Console.print(story + [""], for: invocation) }
        var caption = ["Drawing"]
        if let (photo, bitmap) = outcome.found {
            try draw(bitmap, probe: probe)
            caption = ["Photo: " + photo.credit.joined(separator: " · ")]
            if let page = photo.page { caption.append(page.absoluteString) }
        } else {
            let framing =
                aspectRatio.map { Framing(size: size.fitting(shape: $0.value)) } ?? Framing(size: size, mode: mode)
            var request = ImageRequest(illustration: place.illustration, framing: framing)
            request.processors += processors
            try draw(try services.pipeline.loadBlocking(request).bitmap, probe: probe)
            if let reason = outcome.reasons.first { caption = ["Drawing · no photograph: \(reason)"] }
        }
        caption = caption.map(\.printable)
        // A piped picture stays a picture, but its author is still credited.
        guard invocation.isInteractive else { return Console.writeError(caption.map { $0 + "\n" }.joined()) }
        if isStoryFirst {
            try Console.print(story.prefix(1) + caption, for: invocation)
        } else {
            try Console.print(caption + [""] + story, for: invocation)
        }
    }

    private func finished(_ request: ImageRequest, for probe: Probe) -> ImageRequest {
        var request = request
        request.quality = probe.settings.method.quality
        request.aspectRatio = aspectRatio
        request.processors = processors
        return request
    }

    private func size(on probe: Probe, or usual: CellSize? = nil) throws(Failure) -> PixelSize {
        let window = CellSize(columns: probe.window.cells.columns, rows: max(1, probe.window.cells.rows - 2))
        let wanted = cells.map { CellSize(columns: $0.width, rows: $0.height) } ?? usual ?? window
        return try Self.checked(wanted.pixels(cell: probe.settings.cell))
    }

    @discardableResult
    private static func checked(_ size: PixelSize) throws(Failure) -> PixelSize {
        guard size.width * size.height > mostPixels else { return size }
        throw .usage("a picture of \(size) is over the limit of \(mostPixels / 1_000_000) megapixels for a terminal")
    }

    private func draw(_ bitmap: Bitmap, probe: Probe) throws(Failure) {
        try Self.checked(bitmap.size)
        let picture = EncodedPicture(bitmap, settings: probe.settings)
        let isInline = invocation.isInteractive && probe.settings.method.hasPixels
        try Console.write(isInline ? picture.inline : picture.bare)
    }
}
