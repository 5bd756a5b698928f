import TestSupport

@testable import BritMapCollection
@testable import ImageLoader

extension FuzzTarget {
    /// The containers that the library parses itself, and the decoders behind them.
    static let formats = FuzzTarget(description: "formats") {
        let picture = PhotoFixture.quarters(PixelSize(width: 16, height: 12))
        let exif = ExifFixture(
            orientation: 6, position: (54, -1), date: "2024:06:01 14:30:05", thumbnail: picture.jpeg(quality: 10))
        let tile = HEIFFixture.Item("hvc1", [0, 0, 0, 1, 0], [HEIFFixture.size(8, 6)])
        let aperture = HEIFFixture.box(
            "clap", [12, 1, 8, 1, 0, 1, 0, 1].flatMap { (value: Int) in value.bigEndian(4) })
        let grid = HEIFFixture.grid(
            columns: 2, rows: 1, width: 16, height: 6, properties: [aperture, HEIFFixture.box("irot", [1])])
        let notes = [
            HEIFFixture.Item("Exif", [0, 0, 0, 0] + exif.block, [], ["cdsc": [1]]),
            HEIFFixture.Item("mime", packet, [], ["cdsc": [1]]),
        ]
        let text = Array("XML:com.adobe.xmp\0\u{1}\0\0\0".utf8) + MetadataFixture.deflated(packet)
        let record = Array("Photoshop 3.0\08BIM\u{4}\u{4}\0\0\0\0\0\u{8}\u{1C}\u{2}x\0\u{3}Bar".utf8)
        let larger = PhotoFixture.quarters(PixelSize(width: 64, height: 48)).jpeg(quality: 10)
        let own = [
            HEIFFixture.file([grid, tile, tile] + notes),
            TIFFFixture.raw(previews: [larger, picture.jpeg(quality: 10)], tags: [700: .bytes(packet)]),
            MetadataFixture.adding(chunk: "iTXt", text, toPNG: picture.png(), last: true),
            exif.added(to: PhotoFixture.adding(segment: 0xED, record, to: larger)),
        ]
        guard Encoders.areInstalled else { return own }
        let kinds = [
            ("heic", ""), ("avif", ""), ("jxl", "-d 0"), ("jxl", ""), ("gif", "-interlace GIF"),
            ("tiff", "-compress LZW"),
            ("bmp", "-type Palette -compress RLE"), ("bmp", "-define bmp:subtype=ARGB4444"),
        ]
        return try own + kinds.map { try Encoders.encode(picture.png(), as: $0, $1) }
    } check: { bytes in
        if let metadata = try? ImageMetadata(bytes: bytes) { try check(metadata.facts) }
        for size in [3, 24].map({ PixelSize(width: $0, height: $0) }) {
            let decoder = PictureDecoder(maximumPixels: 1 << 16).salvaging
            let recipe = Recipe(sizing: Sizing(size: size, contentMode: .fill, quality: .quick))
            guard let picture = try? decoder.render(decoder.open(bytes), recipe: recipe) else { continue }
            try require(picture.bitmap.size == size, "a picture is the size asked for")
        }
    }

    static let xmp = FuzzTarget(description: "xmp") {
        [packet]
    } check: { bytes in
        if let packet = XMP(bytes: bytes) { try check(packet.facts) }
    }

    /// Google Takeout's sidecars, with the weighing of their times against a camera's.
    static let takeout = FuzzTarget(description: "takeout") {
        [
            """
            {"title": "IMG_20231006-edited(1)", "description": "Up the tower", "trashed": false,
             "photoTakenTime": {"timestamp": "1696573800"}, "geoData": {"latitude": 48.5, "longitude": 2.25},
             "people": [{"name": "Mum"}]}
            """,
            #"{"photoTakenTime": {"timestamp": -1e10}, "geoDataExif": {"latitude": "9", "longitude": "2"}}"#,
        ].bytes
    } check: { bytes in
        guard let record = try? TakeoutRecord(bytes) else { return }
        try check(record.facts)
        let title = record.title ?? ""
        try require(TakeoutName.cut(title).utf16.count <= TakeoutName.longestBase, "a cut name fits")
        _ = TakeoutName.original(ofEdited: title)
        for file in [PhotoFacts(), XMP(bytes: packet)?.facts ?? PhotoFacts()] {
            let moment = PhotoMoment(file: file, xmp: PhotoFacts(), takeout: record.facts.taken, stem: title)
            try require(moment != nil || record.facts.taken == nil, "a sidecar's time gives a photo a date")
            let shown = moment?.shown(among: NearbyZones())
            try require([nil, 10, 19].contains(shown?.date.text.count), "a date has one of two forms")
        }
    }

    private static let packet = MetadataFixture.xmp(
        "exif:GPSLatitude='53,57.7N' exif:GPSLongitude='1,4,54W' xmp:CreateDate='2024-06-01T14:30:05+01:00' "
            + "xmp:Rating='3' exif:FNumber='18/10' tiff:Orientation='3'",
        "<dc:description><rdf:Alt><rdf:li xml:lang='x-default'>Bar</rdf:li></rdf:Alt></dc:description>")

    private static func check(_ facts: PhotoFacts) throws {
        try requirePrintable([facts.caption, facts.camera, facts.lens] + facts.keywords)
        try require([nil, 10, 19].contains(facts.taken?.text.count), "a date has one of two forms")
        try require(abs(facts.position?.latitude ?? 0) <= 90, "a position is on the globe")
        try require(
            [facts.fNumber, facts.iso, facts.exposureSeconds].allSatisfy { $0?.isFinite ?? true }, "numbers are finite")
    }
}
