/// A parser, with inputs to start from and a check of what must hold whatever it is given.
struct FuzzTarget: Sendable, CustomStringConvertible {
    struct Violation: Error {
        let claim: String
    }

    /// Its name for `make fuzz`.
    let description: String
    let seeds: @Sendable () throws -> [[UInt8]]
    /// Refusing the input is no failure: this throws only when a claim is broken.
    let check: @Sendable ([UInt8]) throws -> Void

    static let all: [FuzzTarget] = [
        .input, .csv, .json, .gpx, .kml, .kmz, .coordinates, .streets, .wikimedia, .headers, .entries, .pictures,
        .formats, .xmp, .takeout,
        .means, .inflate,
        .marks, .vectorTiles, .archives, .tileJSON,
        .traces, .config,
    ]

    static func require(_ holds: Bool, _ claim: @autoclosure () -> String) throws {
        if !holds { throw Violation(claim: claim()) }
    }

    static func requirePrintable(_ texts: [String?]) throws {
        for text in texts.compactMap(\.self) {
            try require(
                !text.unicodeScalars.contains { $0.properties.generalCategory == .control },
                "\(text.debugDescription) has no control character")
        }
    }
}

extension [String] {
    var bytes: [[UInt8]] { map { [UInt8]($0.utf8) } }
}
