import SystemRuntime

/// OpenStreetMap's raw data, which is what people find first when they look for a map of their town.
package enum OpenStreetMapExtract {
    /// What to do with such a file, if that is what `path` names. It is judged by name, since it may be huge.
    package static func refusal(ofFile path: String) -> String? {
        let ending = ".osm.pbf"
        guard path.lowercased().hasSuffix(ending) else { return nil }
        let archive = word(path.dropLast(ending.count) + ".mbtiles")
        return "\(path) is raw OpenStreetMap data, which is not read; make an archive of tiles from it:\n"
            + "tilemaker --input \(word(path)) --output \(archive) && britmap \(archive)"
    }

    private static func word(_ path: String) -> String {
        let isPlain = path.allSatisfy { $0.isLetter || $0.isNumber || "/._-".contains($0) }
        return isPlain ? path : "'" + path.replacing("'", with: #"'\''"#) + "'"
    }
}
