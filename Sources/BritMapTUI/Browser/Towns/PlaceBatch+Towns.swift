import BritMapCollection
import BritMapMap
import BritMapModel
import SystemRuntime

extension PlaceBatch {
    /// With `listsSights`, they are in the list from the start. All the rest are found only by searching or filtering.
    package init(_ town: TileTown, from source: TileSource, listsSights: Bool) {
        self.init(found: town.sights + town.others, in: Origin.tilesPrefix + source.name)
        collection.title = town.name ?? source.name
        listedCount = listsSights ? town.sights.count : 0
    }

    package init(_ town: WikipediaTown, from encyclopedia: Encyclopedia) {
        let area = town.title ?? "\(town.centre.latitude),\(town.centre.longitude),\(town.radius)"
        self.init(found: encyclopedia.places(of: town), in: "wikipedia:" + area)
        collection.title = town.name.printable
    }

    /// The places that some tiles have round a town whose own places come from elsewhere. It fetches nothing, and is
    /// nil if there are none to hand.
    package init?(amenitiesAround centre: Coordinate, in survey: TileSurvey) {
        guard let ground = try? survey.ground(), ground.info.covers(centre) else { return nil }
        self.init(TileTown(TownArea(of: ground, around: centre), in: ground), from: survey.source, listsSights: false)
        if collection.places.isEmpty { return nil }
    }

    /// Stories for places that are open already.
    package init(stories places: [Place]) { self.init(found: places, in: "wikipedia") }
}
