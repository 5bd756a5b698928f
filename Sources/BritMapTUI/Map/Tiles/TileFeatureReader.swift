import BritMapModel

/// Turns the layers of a vector tile into what the map draws.
struct TileFeatureReader {
    private typealias Feature = VectorTile.Feature

    private let layer: SchemaLayer
    /// Nil for a layer that is drawn plainly.
    private let role: TileSchema.Role?
    /// Whether a layer with no role may add more than lines. Beside a known schema, its areas and dots are clutter.
    private let isAlone: Bool

    /// Takes a tile that is not compressed.
    static func read(_ bytes: [UInt8], at address: TileAddress, id: String) throws(TileError) -> GroundFeatures {
        let tile = try VectorTile(bytes)
        let schema: TileSchema = .recognise(layers: tile.layers.map(\.name))
        var builder = GroundBuilder(frame: address.frame)
        var tangle = Tangle()
        var followsSchema = false
        for (name, message) in tile.layers where schema.roles[name] != .unused {
            let reader = TileFeatureReader(
                try SchemaLayer(message, in: schema), named: name, in: schema, of: tile.layers.count)
            followsSchema = followsSchema || (reader.role != nil && reader.layer.hasClasses)
            try reader.layer.forEachFeature { feature throws(TileError) in
                try reader.add(feature, to: &builder, counting: &tangle)
                guard builder.pointCount <= TileLimits.items else { throw TileError("it has too many points") }
                guard !tangle.isTooGreat else { throw TileError("too many of its shapes lie over each other to paint") }
            }
        }
        return builder.finish(id: id, credit: followsSchema ? schema.credit : nil)
    }

    private init(_ layer: SchemaLayer, named name: String, in schema: TileSchema, of layerCount: Int) {
        self.layer = layer
        // Somebody's own layer may happen to be called "places" or "roads".
        let needsClass = [.roads, .namedRoads, .land, .settlements, .sights].contains(schema.roles[name])
        let isNamesake = needsClass && !layer.hasClasses && layerCount <= 2
        role = isNamesake ? nil : schema.roles[name]
        isAlone = schema == .unknown || isNamesake
    }

    private func add(_ feature: Feature, to builder: inout GroundBuilder, counting tangle: inout Tangle)
        throws(TileError)
    {
        let (shape, label) = meaning(of: feature)
        let name = label == nil ? nil : layer.name(of: feature)
        guard shape != nil || name != nil else { return }
        let level = shape?.isArea == false ? layer.level(of: feature) : .surface
        var isReversed: Bool?
        try feature.forEachPart(extent: layer.extent) { points in
            tangle.add(points, isRing: feature.type == .polygon)
            // A polygon's first ring is its outside, whichever way round its writer went.
            if feature.type == .polygon, isReversed == nil { isReversed = GroundBuilder.area(of: points) < 0 }
            if let shape { builder.add(isReversed == true ? points.reversed() : points, as: shape, level: level) }
            guard let label, let name, feature.type != .polygon, level != .tunnel else { return }
            builder.name(points, name, as: label, weight: feature.type == .point ? weight(of: feature) : 0)
        }
    }

    /// What the feature is drawn as, and what it is named as.
    private func meaning(of feature: Feature) -> (GroundKind?, GroundName.Kind?) {
        switch (role, feature.type) {
        case (.roads, .line): (way(feature), nil)
        case (.roadNames, .line): (nil, way(feature)?.nameKind)
        case (.namedRoads, .line): (way(feature), way(feature)?.nameKind)
        case (.roadNames, .point) where layer.classes(of: feature) == ["pedestrian"]: (nil, .sight)
        case (.roads, .polygon) where way(feature) != nil: (.square, nil)
        // Shortbread keeps glaciers among its waters.
        case (.water, .polygon) where layer.lookUp(feature, in: FeatureClasses.land) == .ice: (.ice, nil)
        case (.water, .polygon): (.water, nil)
        case (.water, .line) where layer.classes(of: feature).contains(where: Self.isRiver): (.river, .river)
        case (.water, .line): (.stream, .stream)
        case (.water, .point) where layer.classes(of: feature).contains(where: Self.isSea): (nil, .sea)
        case (.water, .point): (nil, .lake)
        case (.buildings, .polygon) where !layer.classes(of: feature).contains("building_part"): (.building, nil)
        case (.land, .polygon): (layer.lookUp(feature, in: FeatureClasses.land), nil)
        case (.settlements, .point): (nil, layer.lookUp(feature, in: FeatureClasses.settlements) ?? territory(feature))
        case (.sights, .point): (nil, layer.lookUp(feature, in: FeatureClasses.sights))
        case (.boundaries, .line) where isNationalBorder(feature): (.border, nil)
        case (nil, .line): (.plainLine, .plain)
        case (nil, .polygon) where isAlone: (.plainArea, nil)
        case (nil, .point) where isAlone: (.plainPoint, .plain)
        default: (nil, nil)
        }
    }

    private func way(_ feature: Feature) -> GroundKind? {
        let words = layer.classes(of: feature) + [layer.value("service", of: feature)?.text].compactMap(\.self)
        guard !words.contains(where: FeatureClasses.clutter.contains), layer.number("indoor", of: feature) != 1,
            layer.value("footway", of: feature)?.text.map(FeatureClasses.clutter.contains) != true
        else { return nil }
        let kind = words.lazy.compactMap { FeatureClasses.ways[$0] }.first
        // Sidings would turn a station into a black smear.
        let isSiding = kind == .railway && layer.value("service", of: feature)?.text?.isEmpty == false
        return isSiding ? .tramway : kind
    }

    /// Of two names of a kind, the one with more weight has first choice of room.
    private func weight(of feature: Feature) -> Double {
        let weight =
            layer.number("population", of: feature) ?? layer.number("way_area", of: feature)
            ?? -(layer.number("rank", of: feature) ?? layer.number("min_zoom", of: feature) ?? 100)
        return weight.isFinite ? weight : 0
    }

    /// Shortbread names countries and states by their level alone.
    private func territory(_ feature: Feature) -> GroundName.Kind? {
        layer.number("admin_level", of: feature).map { $0 <= 2 ? .country : .region }
    }

    private func isNationalBorder(_ feature: Feature) -> Bool {
        let isNational = layer.number("admin_level", of: feature) == 2 || layer.classes(of: feature).contains("country")
        return isNational && layer.number("maritime", of: feature) != 1
    }

    private static func isRiver(_ word: String) -> Bool { word == "river" || word == "canal" }
    private static func isSea(_ word: String) -> Bool { word == "ocean" || word == "sea" }
}
