import BritMapTerminal
import ImageLoader
import SystemRuntime
import TerminalKernels

/// Places groups of small pictures. tmux holds as few as nine sixel pictures, across all its panes, so there a column
/// of thumbnails or a row of tiles is joined into one.
@MainActor
package final class ContactSheets {
    package typealias Item = (picture: Picture, slot: CellRect, label: CellRect)

    private typealias Tiles = [ObjectIdentifier: (picture: Picture, encoded: EncodedPicture)]

    private struct Part: Equatable, Sendable {
        var bitmap: ByIdentity<Bitmap>
        var origin: CellPoint
    }

    private struct Sheet: Equatable, Sendable {
        var parts: [Part]
        var area: CellRect
        var isDraft: Bool
        var settings: GraphicsSettings
    }

    let drafts: DraftPictures
    private let mailbox: Mailbox
    private let profiler: Profiler?
    /// How each tile was drawn, in this frame and the last, by its bitmap. A picture holds that, so none is mistaken.
    private var tiles: (last: Tiles, current: Tiles) = ([:], [:])
    private var workers: [Int: LatestValueWorker<Sheet, EncodedPicture?>] = [:]

    package init(mailbox: Mailbox, profiler: Profiler? = nil) {
        self.mailbox = mailbox
        self.profiler = profiler
        drafts = DraftPictures(mailbox: mailbox, profiler: profiler)
    }

    func endFrame() { tiles = (tiles.current, [:]) }

    /// Starts on the draft of a tile that is about to scroll into view.
    func prepare(tile picture: Picture, settings: GraphicsSettings) {
        if Self.draftsNewTiles(settings) { _ = drafts.cheapened(picture, settings: settings) }
    }

    /// Places a row of the gallery. A terminal that paints slowly would leave a hole while it painted a sharp one, so
    /// while they are moving, tiles come in as drafts. Those that are on screen stay as they are, and only scroll.
    func place(
        tiles items: [Item], in area: CellRect, group: Int, isMoving: Bool, settings: GraphicsSettings,
        frame: inout Frame
    ) {
        guard Self.draftsNewTiles(settings) else {
            return place(items, in: area, group: group, isMoving: isMoving, settings: settings, frame: &frame)
        }
        for (picture, slot, label) in items {
            let identity = ObjectIdentifier(picture.bitmap)
            let encoded =
                isMoving
                ? tiles.last[identity]?.encoded ?? drafts.cheapened(picture, settings: settings) : picture.encoded
            tiles.current[identity] = (picture, encoded)
            frame.place(encoded, in: slot, subject: Int(bitPattern: identity), label: label)
        }
    }

    private static func draftsNewTiles(_ settings: GraphicsSettings) -> Bool {
        settings.habits.paintsSlowly && settings.habits.movesPictures
    }

    /// Whether `picture` is one of `placed`, or a part of a sheet that is.
    package func finds(_ picture: Picture, among placed: [EncodedPicture]) -> Bool {
        if placed.contains(where: { $0 === picture.encoded }) { return true }
        return workers.values.compactMap(\.latest).contains { sheet, encoded in
            placed.contains { $0 === encoded } && sheet.parts.contains { $0.bitmap.object === picture.bitmap }
        }
    }

    /// How many sheets of this width tmux can hold at once; nil if there is no limit.
    nonisolated static func mostSheets(ofWidth columns: Int, settings: GraphicsSettings) -> Int? {
        guard settings.isInTmux, let rasters = settings.habits.rememberedRasters else { return nil }
        let across = (columns * settings.cell.width - 1) / settings.largestRaster.width + 1
        return max(1, rasters / max(1, across))
    }

    /// `area` holds all the slots and no text. `group` tells the groups of one frame apart.
    ///
    /// While they are moving, pictures that have to be sent again at every step are sent as drafts.
    package func place(
        _ items: [Item], in area: CellRect, group: Int, isMoving: Bool, settings: GraphicsSettings, frame: inout Frame
    ) {
        let isDraft = isMoving && settings.method == .sixel && !settings.habits.movesPictures
        guard settings.isInTmux, settings.method == .sixel, !area.isEmpty else {
            for item in items {
                let picture = isDraft ? drafts.cheapened(item.picture, settings: settings) : item.picture.encoded
                frame.place(picture, in: item.slot, label: item.label)
            }
            return
        }
        guard !items.isEmpty else { return }
        let sheet = Sheet(
            parts: items.map {
                Part(bitmap: ByIdentity($0.picture.bitmap), origin: $0.slot.centred($0.picture.encoded.cells).origin)
            },
            area: area, isDraft: isDraft, settings: settings)
        let worker = workers[group] ?? LatestValueWorker(mailbox: mailbox, profiler: profiler)
        workers[group] = worker
        worker.want(sheet) { try? Self.encode(sheet) }
        if worker.isBusy { frame.isAboutToChange = true }
        // An earlier sheet may lack a picture, but must not show one beside the wrong text.
        guard let (made, picture) = worker.latest, made.area == area, made.parts.allSatisfy(sheet.parts.contains) else {
            return
        }
        guard let picture else {
            // With no memory for a sheet, tmux shows as many of its pictures as it can hold.
            for item in items { frame.place(item.picture.encoded, in: item.slot, label: item.label) }
            return
        }
        frame.place(picture, in: area, centred: false, label: items.reduce(items[0].label) { $0.union($1.label) })
    }

    private nonisolated static func encode(_ sheet: Sheet) throws -> EncodedPicture {
        let bitmap = try compose(sheet)
        guard sheet.isDraft else { return try .checking(bitmap, settings: sheet.settings) }
        return try .draft(
            of: bitmap, size: bitmap.size, grain: DraftPictures.grain(for: bitmap.size), settings: sheet.settings)
    }

    private nonisolated static func compose(_ sheet: Sheet) throws -> Bitmap {
        let cell = sheet.settings.cell
        let size = sheet.area.size.pixels(cell: cell)
        return try Bitmap(checking: size) { target in
            for part in sheet.parts {
                part.bitmap.object.withUnsafePixels {
                    Compositing.add(
                        $0, width: part.bitmap.object.size.width, share: 1, to: target, width: size.width,
                        x: (part.origin.column - sheet.area.column) * cell.width,
                        y: (part.origin.row - sheet.area.row) * cell.height)
                }
            }
            // tmux draws the picture again in its own way, which does not keep holes.
            Compositing.makeOpaque(target, on: sheet.settings.background)
        }
    }
}
