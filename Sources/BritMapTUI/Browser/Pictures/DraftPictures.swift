import BritMapTerminal
import ImageLoader
import SystemRuntime

/// Coarse copies of pictures that are already in memory, which cost the terminal little to show while a key is held.
@MainActor
package final class DraftPictures {
    private struct Key: Hashable, Sendable {
        var bitmap: ObjectIdentifier
        var size: PixelSize
        /// Nil for a mosaic of cells.
        var grain: Int?
        var settings: GraphicsSettings
    }

    private let mailbox: Mailbox
    private let profiler: Profiler?
    private let worker: WorkerPool = WorkerPool(name: "encode-draft")
    /// Each holds the bitmap that it was made from, so that no other can come to have its identity.
    private var drafts: LRUCache<Key, (source: Bitmap, draft: EncodedPicture?)> = LRUCache(limit: mostDrafts)
    /// Those being made, and whether the screen is waiting for each.
    private var pending: [Key: Bool] = [:]

    /// More than a gallery has tiles on screen. Their bitmaps are in the memory cache in any case, or lately were.
    private static let mostDrafts: Int = 96
    private static let mostPending: Int = 48

    init(mailbox: Mailbox, profiler: Profiler?) {
        self.mailbox = mailbox
        self.profiler = profiler
    }

    var isBusy: Bool { !pending.isEmpty }

    /// A thumbnail enlarged to fill a pane. A frame that wants it is held back for the moment that it takes to make.
    func likeness(of thumbnail: Picture, size: PixelSize, settings: GraphicsSettings, frame: inout Frame)
        -> EncodedPicture?
    {
        let key = Self.key(forLikenessOf: thumbnail, size: size, settings: settings)
        let likeness = draft(for: key, of: thumbnail.bitmap)
        if pending[key] != nil {
            pending[key] = true
            frame.isAboutToChange = true
        }
        return likeness
    }

    /// Starts on a likeness that will be wanted soon.
    func prepareLikeness(of thumbnail: Picture, size: PixelSize, settings: GraphicsSettings) {
        _ = draft(for: Self.key(forLikenessOf: thumbnail, size: size, settings: settings), of: thumbnail.bitmap)
    }

    /// The same picture in fewer bytes, or as it is until that has been made.
    func cheapened(_ picture: Picture, settings: GraphicsSettings) -> EncodedPicture {
        let size = picture.bitmap.size
        let key = Key(
            bitmap: ObjectIdentifier(picture.bitmap), size: size, grain: Self.grain(for: size), settings: settings)
        return draft(for: key, of: picture.bitmap) ?? picture.encoded
    }

    /// As coarse as leaves a picture of this size easy to recognise.
    nonisolated static func grain(for size: PixelSize) -> Int { min(size.width, size.height) < 120 ? 2 : 4 }

    /// About 3,000 squares whatever the size, since a thumbnail has little more to show.
    private static func key(forLikenessOf thumbnail: Picture, size: PixelSize, settings: GraphicsSettings) -> Key {
        let grain = settings.habits.prefersCells ? nil : 6 * max(1, (size.height + 135) / 270)
        return Key(bitmap: ObjectIdentifier(thumbnail.bitmap), size: size, grain: grain, settings: settings)
    }

    private func draft(for key: Key, of bitmap: Bitmap) -> EncodedPicture? {
        if let made = drafts.use(key) { return made.draft }
        guard pending[key] == nil, pending.count < Self.mostPending else { return nil }
        pending[key] = false
        worker.run { [mailbox, profiler, weak self] in
            // With no memory for a draft, the screen does without one.
            let draft = try? profiler.measure(.encode, by: .encoder) {
                guard let grain = key.grain else {
                    return try EncodedPicture.mosaic(of: bitmap, size: key.size, settings: key.settings)
                }
                return try EncodedPicture.draft(of: bitmap, size: key.size, grain: grain, settings: key.settings)
            }
            mailbox.send { [weak self] in self?.finish(key, source: bitmap, draft: draft) ?? false }
        }
        return nil
    }

    /// Returns whether the screen was waiting for it.
    private func finish(_ key: Key, source: Bitmap, draft: EncodedPicture?) -> Bool {
        _ = drafts.insert((source, draft), cost: 1, for: key)
        return pending.removeValue(forKey: key) ?? false
    }
}
