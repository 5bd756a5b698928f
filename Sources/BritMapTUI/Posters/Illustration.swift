import BritMapCanvas
import ImageLoader

/// A picture of a place in the manner of a 1930s railway poster, for when there is no photograph.
///
/// The same motif and seed give the same scene at every size. The subject stays whole and the scenery grows to fill.
package struct Illustration: Hashable, Sendable {
    /// Every name that a place's `drawing` may have.
    package static let motifs: [String] = Poster.Motif.allCases.map(\.rawValue) + Sight.named.keys.sorted()

    /// The size that a drawing is taken to have when it is zoomed into.
    package static let naturalSize: PixelSize = PixelSize(width: 3600, height: 2400)

    private let name: String?
    private let seed: String

    /// Makes an illustration, which is of open country if `motif` is missing or unknown.
    ///
    /// The seed chooses the weather, the season, the composition and the details of the subject. Of one of York's own
    /// drawings it chooses only the scenery.
    package init(motif: String?, seed: String) {
        name = motif.flatMap { Poster.Motif(rawValue: $0) != nil || Sight.named[$0] != nil ? $0 : nil }
        self.seed = seed
    }

    /// Whether its motif is one that can be drawn.
    package var isKnown: Bool { name != nil }

    /// Identifies the picture in a cache.
    package var key: String { "illustration/\(name ?? "landscape")/\(seed)" }

    /// Draws an opaque picture of exactly `size`: the whole scene, or a region of it at its natural size.
    package func draw(size: PixelSize, showing region: PixelRect? = nil) throws -> Bitmap {
        let canvas = try Canvas(size: size)
        if let region {
            canvas.scale(x: Double(size.width) / Double(region.width), y: Double(size.height) / Double(region.height))
            canvas.translate(x: -Double(region.x), y: -Double(region.y))
        }
        Poster(canvas: canvas, size: region == nil ? size : Self.naturalSize, name: name, seed: seed).draw()
        return try canvas.finishedBitmap()
    }
}
