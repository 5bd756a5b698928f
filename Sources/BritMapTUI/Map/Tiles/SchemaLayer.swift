/// A layer of a vector tile, whose features are asked what they are in the words of its schema.
struct SchemaLayer {
    typealias Feature = VectorTile.Feature

    private let layer: VectorTile.Layer
    private let keyPositions: [String: Int]
    private let classKeys: [Int]
    private let nameKeys: [Int]
    /// For each key, whether it is the name in some language.
    private let isTranslation: [Bool]

    init(_ message: ProtobufReader, in schema: TileSchema) throws(TileError) {
        layer = try VectorTile.Layer(message)
        let positions = Dictionary(zip(layer.keys, 0...)) { first, _ in first }
        keyPositions = positions
        classKeys = schema.classKeys.compactMap { positions[$0] }
        nameKeys = ["name", "name:en", "name_en", "name:latin", "NAME", "Name"].compactMap { positions[$0] }
        isTranslation = layer.keys.map { $0.hasPrefix("name:") && !$0.hasSuffix("latin") }
    }

    var extent: Int { layer.extent }
    var hasClasses: Bool { !classKeys.isEmpty }

    func forEachFeature(_ body: (Feature) throws(TileError) -> Void) throws(TileError) {
        try layer.forEachFeature(body)
    }

    /// The words for what a feature is, the more particular first.
    func classes(of feature: Feature) -> [String] {
        classKeys.compactMap { layer.value(of: feature, forKey: $0)?.text }
    }

    func lookUp<Meaning>(_ feature: Feature, in table: [String: Meaning]) -> Meaning? {
        classes(of: feature).lazy.compactMap { table[$0] }.first
    }

    func value(_ key: String, of feature: Feature) -> VectorTile.Value? {
        layer.value(of: feature, forKey: keyPositions[key])
    }

    func number(_ key: String, of feature: Feature) -> Double? { value(key, of: feature)?.number }

    /// The local name, unless it is in a script that the map's font cannot set and there is an English one.
    func name(of feature: Feature) -> String? {
        let names = nameKeys.compactMap { layer.value(of: feature, forKey: $0)?.text }.filter { !$0.isEmpty }
        guard names.count > 1 else { return names.first?.mapLabel }
        return (names.first(where: \.isInMapFont) ?? names.first)?.mapLabel
    }

    /// In how many languages it is named.
    func translations(of feature: Feature) -> Int {
        stride(from: 0, to: feature.tags.count, by: 2).count { pair in
            let key = Int(feature.tags[pair])
            return key < isTranslation.count && isTranslation[key]
        }
    }

    func level(of feature: Feature) -> GroundLevel {
        func isSet(_ word: String) -> Bool {
            number(word, of: feature) == 1 || number("is_" + word, of: feature) == 1
                || value("brunnel", of: feature)?.text == word
        }
        if isSet("tunnel") { return .tunnel }
        return isSet("bridge") ? .bridge : .surface
    }
}
