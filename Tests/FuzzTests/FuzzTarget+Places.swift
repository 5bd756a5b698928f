import BritMapCollection
import FoundationEssentials
import SystemRuntime
import TestSupport

@testable import BritMapModel

extension FuzzTarget {
    static let csv = places(
        "csv", exported: [.csv],
        written: [
            "\u{FEFF}My trip;;\r\nTitle;Lat;Lng;Date\r\nCafé;53,961;1°05'W;31/01/2024\r\n\"=1+1\";;;1 May 1900\r\nTotal;54;;",
            "name\teasting\tnorthing\tphoto\nA\t460,300\t452,200\ta%20b.jpg; File:C.png\n",
            "WKT|grid ref|wiki\nPOLYGON ((179 0, -179 0, -179 1))||en:York\n|SE 603 521|https://en.wikipedia.org/wiki/A_b",
        ])

    static let json = places(
        "json", exported: [.json, .geojson],
        written: [
            #"[{"name": "Caf\u00e9 \ud83c\udff0", "location": {"lat": 1, "lng": "2"}, "more": [null, {"a": 1e3}]}, /**/]"#,
            #"{"crs": {"properties": {"name": "EPSG:3857"}}, "features": [{"type": "Feature", "geometry": "#
                + #"{"geometries": [{"type": "MultiPolygon", "coordinates": [[[[0,0],[4,0],[4,2]],[[1,1]]]]}]}}]}"#,
            #"[{"name": "W", "start": "9:30", "pace": 3, "stepFree": true, "legs": [], "stops": [\#(stop), \#(stop)]}]"#,
            #"<meta name="britmap-walks-1" content="\#(#"[{"stops": [\#(stop)]}]"#.markupEscaped)">"#,
        ])

    private static let stop = #"{"name": "A", "latitude": 1, "longitude": 2, "minutes": 5, "at": "6pm"}"#

    static let gpx = places(
        "gpx", exported: [.gpx],
        written: [
            " <gpx><name>T</name><trk/><wpt lat='1' lon='2'><name><![CDATA[A]]>&amp;</name><time>2024-06-01</time>"
                + "<ele>3</ele><link href='a.jpg'/><link href='b'><text>C</text></link><extensions><x:address>B</x:address></extensions></wpt></gpx>",
            "<gpx><rte><rtept lat='1' lon='2'/></rte><trk><type>run</type><trkseg><trkpt lat='1' lon='179'><ele>3</ele>"
                + "<time>2024-06-01T10:00:00.5+01:00</time></trkpt><trkpt lat='2' lon='-179'/></trkseg></trk></gpx>",
        ])

    static let kml = places("kml", exported: [.kml], written: [placemarks])

    /// Few mutations get past the archive's checksum, so this tries libzip and the limits, and `kml` what is inside.
    static let kmz = FuzzTarget(
        description: "kmz", seeds: { [ZipFixture.archive([("a.png", "x"), ("doc.kml", placemarks)])] }, check: kml.check
    )

    private static let placemarks = """
        <kml><Document><name>T</name><NetworkLink/><Folder><name>F</name><Placemark><name>A</name>
        <description><![CDATA[<img src="a.jpg">x<br>&amp;]]></description><ExtendedData><Data name="visit_minutes">
        <value>5</value></Data></ExtendedData><MultiGeometry><Point><coordinates>1, 2,3</coordinates></Point><Polygon>
        <outerBoundaryIs><LinearRing><coordinates>1,1 2,1 2,2</coordinates></LinearRing></outerBoundaryIs></Polygon>
        <gx:Track><when>2024-06-01T10:00:00Z</when><gx:coord>1 2 3</gx:coord></gx:Track></MultiGeometry></Placemark>
        </Folder></Document></kml>
        """

    static let coordinates = FuzzTarget(description: "coordinates") {
        [
            "53.9623,-1.0819", "53,9623; −1,0819", "1°04'55\"W 53°57'44\"N", "geo:53.9,-1.1;u=3", "(1e1 2-)",
            "SE 603 521",
        ].bytes
    } check: { bytes in
        let text = String(decoding: bytes, as: UTF8.self)
        try requireOnEarth(NationalGrid.coordinate(reference: text))
        guard let position = try? Coordinate(parsing: text) else { return }
        try requireOnEarth(position)
        let written = "\(position.latitude.decimal), \(position.longitude.decimal)"
        try require(Coordinate(parsing: written) == position, "\(written) reads back")
    }

    static let wikimedia = FuzzTarget(description: "wikimedia") {
        [
            #"{"query": {"normalized": [{"fromencoded": true, "from": "File%3AA", "to": "File:B"}], "pages": [{"#
                + #""title": "File:B", "imageinfo": [{"width": 800, "height": 600, "#
                + #""url": "https://example.org/c/a/ab/B.jpg", "thumburl": "//example.org/c/thumb/B.jpg/500px-B.jpg", "#
                + #""extmetadata": {"Artist": {"value": "<i style='display:none'>x</i>Zo&#235; &amp; <br>Al"}}}]}]}}"#,
            #"{"query": {"redirects": [{"from": "A", "to": "B", "tofragment": ""}], "#
                + #""pages": {"1": {"title": "B", "pageimage": "C_d.jpg"}}}}"#,
            #"{"error": {"code": "maxlag", "info": "Wait."}}"#,
        ].bytes
    } check: { bytes in
        try requirePrintable(Array(((try? WikimediaReply.leadImages(in: bytes, asked: ["A"])) ?? [:]).values))
        for file in ((try? WikimediaReply.files(in: bytes, asked: ["A", "B"])) ?? [:]).values {
            try requirePrintable([file.name, file.author, file.licence])
            let urls = file.urls(coveringWidth: 300)
            try require(!urls.isEmpty && urls.allSatisfy(isWeb), "a file has web addresses only")
        }
    }

    private static func places(_ name: String, exported formats: [PlacesFormat], written: [String]) -> FuzzTarget {
        FuzzTarget(description: name) {
            var york = try PlacesReader.read(contentsOf: packageRoot.appending(path: "Data/york-places.json"))
                .collection
            york.places = Array(york.places[1...2])
            for index in 0...1 {
                york.places[index].description = "One,\n\"two\""
                york.places[index].events.removeSubrange(1...)
            }
            york.places[0].coordinate = nil
            let line = [1.0, 2].map {
                PlacePath.Point(Coordinate(latitude: $0, longitude: 3), time: Date(timeIntervalSince1970: $0))
            }
            let geometry = PlacePath.Geometry(lines: [line], areas: [[line.map(\.coordinate)]])
            york.places[1].geometry = geometry
            york.places.append(PathRecord(id: "t", name: "T", geometry: geometry).place)
            return (written + formats.map { PlacesWriter.write(york, as: $0) }).bytes
        } check: { bytes in
            guard let file = try? PlacesReader.read(bytes, name: "f", baseURL: URL(filePath: "/trip")) else { return }
            let places = file.collection.places
            try requirePrintable(file.warnings.map(\.description) + [file.collection.title])
            try require(Set(places.map(\.id)).count == places.count, "ids are unique")
            try places.forEach(check(place:))
            var byAge = Criteria()
            byAge.sort = .age
            var list = PlaceList(OpenPlaces(places))
            list.arrange(by: byAge)
            _ = Moment(iso8601: "2024-06-01T10:00:00Z").map { TrackTimeline(of: places)?.position(at: $0) }
            try checkExport(of: file.collection, choice: bytes.count)
        }
    }

    /// One format an input keeps runs quick.
    private static func checkExport(of collection: PlaceCollection, choice: Int) throws {
        let format = PlacesFormat.allCases[choice % PlacesFormat.allCases.count]
        let text = PlacesWriter.write(collection, as: format)
        let again = try PlacesReader.read(Array(text.utf8), name: "export")
        let read = again.collection.places
        let context = "\(collection.places) read back from \(text) \(again.warnings)"
        var expected = collection.places.filter { !$0.isPathAlone }
        try require(read.count == collection.places.count, context)
        guard format == .csv || format == .kml else {
            // GPX has its routes before its tracks, so the paths that stand alone may change their order.
            return try require(read.starts(with: expected) && Set(read) == Set(collection.places), context)
        }
        // In CSV and KML a track is a place, a place with only a shape is given a position, and a line may lose detail.
        for index in expected.indices where expected[index].geometry != nil {
            expected[index].coordinate = expected[index].coordinate ?? read[index].coordinate
            expected[index].geometry = read[index].geometry
        }
        try require(read.starts(with: expected), context)
        try require(read.map { $0.geometry == nil } == collection.places.map { $0.geometry == nil }, context)
    }

    private static func check(place: Place) throws {
        try require(!place.name.isEmpty, "a place has a name")
        try requireOnEarth(place.coordinate)
        try place.geometry?.extremes.forEach(requireOnEarth)
        try requirePrintable([place.id, place.name, place.kind, place.address, place.period, place.summary, place.link])
        try requirePrintable(place.tags + place.events.flatMap { [$0.when, $0.text] } + place.images.map(\.credit))
        try requirePrintable(place.related + [place.visit?.access, place.visit?.season])
        for case .url(let url) in place.images.map(\.source) where !isWeb(url) {
            try require(url.isFileURL && ImageReference.hasImageExtension(url.path), "\(url) is an image file")
        }
    }

    private static func isWeb(_ url: URL) -> Bool { ["http", "https"].contains(url.scheme?.lowercased()) }

    private static func requireOnEarth(_ position: Coordinate?) throws {
        guard let position else { return }
        try require(abs(position.latitude) <= 90 && abs(position.longitude) <= 180, "\(position) is on the Earth")
    }
}
