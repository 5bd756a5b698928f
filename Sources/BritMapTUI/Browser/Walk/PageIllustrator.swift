import BritMapCollection
import BritMapMap
import BritMapModel
import ImageLoader

/// Gives a walk's page its maps and pictures.
struct PageIllustrator {
    /// Twice a phone's width in points, to be sharp there and on paper.
    private static let pictureSize: PixelSize = PixelSize(width: 720, height: 480)
    private static let margin: Int = 60

    let walk: Itinerary
    let open: OpenPlaces
    let marks: Marks
    let streets: Streets
    let services: Services

    /// A page may be passed on, so it has no tiles but those of an archive on this computer.
    private var archive: TileSurvey? { streets.tiles.flatMap { $0.survey.source.isLocalDocument ? $0.survey : nil } }

    func page(warnings: inout [String]) async -> WalkPage {
        var page = WalkPage(walk)
        let places = shareablePlaces(warnings: &warnings)
        let finder = PhotoFinder(catalogue: services.catalogue, places: places.map(\.place))
        for (stop, place) in places { page.pictures[stop] = await picture(of: place, finder: finder) }
        do {
            page.map = try map(leg: nil, tallest: 900)
            // The map of a walk with one leg is that leg's map already.
            for leg in walk.legs.indices where walk.legs.count > 1 && walk.legs[leg].route.walk.metres >= 100 {
                page.legMaps[leg] = try map(leg: leg, tallest: 600)
            }
        } catch {
            warnings.append("the page has no maps: \(error)")
        }
        return page
    }

    /// The stops' places, without the pictures on this computer that their files had no business naming.
    private func shareablePlaces(warnings: inout [String]) -> [(stop: Int, place: Place)] {
        walk.plan.stops.enumerated().compactMap { number, stop in
            guard let index = stop.place else { return nil }
            var place = marks.turned(open.places[index], at: index)
            let first = place.images.first
            place.images.removeAll { image in image.localPath.map { !open.mayShare(pictureAt: $0, of: index) } == true }
            if place.images.first != first {
                warnings.append("the picture of \(place.name) was left out, as it is not in its file's own folder")
            }
            return (number, place)
        }
    }

    /// A photograph with its credit, or else the place's drawing or map.
    private func picture(of place: Place, finder: PhotoFinder) async -> WalkPage.Figure? {
        var chain = PhotoChain(place)
        let found = await finder.first(in: &chain) { photo in
            let framing = Framing(size: Self.pictureSize).unturned(for: place)
            let key = PictureKey(subject: .photo(photo), framing: framing)
            return try await services.pipeline.image(for: key.request(quality: .sharp))
        }
        let standIn = StandIn(for: place, isDark: false, archive: archive)
        let drawing = standIn.request(Framing(size: Self.pictureSize))
        var bitmap = found?.value
        if bitmap == nil { bitmap = try? await services.pipeline.image(for: drawing) }
        guard let bitmap, var figure = try? Self.figure(bitmap, quality: 75) else { return nil }
        let credit = found?.photo.credit ?? []
        figure.credit = found == nil && !standIn.isMap ? "Drawing by BritMap" : nil
        if !credit.isEmpty { figure.credit = "Photo: " + credit.joined(separator: " · ") }
        figure.source = found?.photo.page
        return figure
    }

    /// Maps have whole zooms only, so the picture is then cut down to what the route needs.
    private func map(leg: Int?, tallest: Int) throws -> WalkPage.Figure? {
        let extent = walk.extent(leg: leg)
        guard var viewport = MapViewport.fitting(extent, width: 840, height: tallest, maximumZoom: 18) else {
            return nil
        }
        let points = extent.map(viewport.point)
        func span(_ values: [Double]) -> Int { Int((values.max() ?? 0) - (values.min() ?? 0)) + 2 * Self.margin }
        let height = span(points.map(\.y))
        viewport.width = max(span(points.map(\.x)), height * 9 / 10, 600)
        viewport.height = max(height, viewport.width * 3 / 5)
        var scene = MapScene(viewport: viewport)
        scene.textSize = (Double(viewport.width) / 36).rounded()
        scene.overlay = walk.overlay.apartFromPlaces
        if let leg { scene.overlay.pickOut(leg: leg, of: walk) } else { scene.overlay.keepNames(of: []) }
        scene.overlay.streets = streets.sheet
        scene.setPins([], of: [], selection: nil)
        scene.layGround(from: archive)
        var figure = try Self.figure(MapPainter.paint(scene), quality: 82)
        if leg == nil { figure.credit = scene.attribution.map { "Map: " + $0 } }
        return figure
    }

    private static func figure(_ bitmap: Bitmap, quality: Int) throws -> WalkPage.Figure {
        let jpeg = try bitmap.encoded(as: .jpeg(quality: quality))
        return WalkPage.Figure(jpeg: jpeg, width: bitmap.size.width, height: bitmap.size.height)
    }
}
