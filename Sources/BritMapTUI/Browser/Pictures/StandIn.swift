import BritMapMap
import BritMapModel
import BritMapPosters
import ImageLoader

/// What is shown for a place that has no photograph: the drawing that its file names, or else a map, which invents
/// nothing.
package enum StandIn: Hashable, Sendable {
    case drawing(Illustration)
    case map(PlaceMap)

    init(for place: Place, isDark: Bool, archive: TileSurvey?) {
        let illustration = place.illustration
        self =
            illustration.isKnown ? .drawing(illustration) : .map(PlaceMap(of: place, isDark: isDark, archive: archive))
    }

    var isMap: Bool {
        if case .map = self { true } else { false }
    }

    /// Whether it is the map of a place that has no position.
    var isBlank: Bool {
        if case .map(let map) = self { map.isBlank } else { false }
    }

    /// What its caption calls it.
    var name: String { isBlank ? "No picture" : isMap ? "Map" : "Drawing" }

    func request(_ framing: Framing) -> ImageRequest {
        switch self {
        case .drawing(let illustration): ImageRequest(illustration: illustration, framing: framing)
        case .map(let map):
            ImageRequest(
                source: .generated(ImageGenerator(key: map.key) { try map.paint(size: $0) }), size: framing.size,
                contentMode: .fill)
        }
    }
}
