import CSQLite
import CZlib
import FoundationEssentials

/// Writes vector tiles and archives of them, from the specifications and with none of the readers' code.
package enum TileFixture {
    package struct Feature {
        package enum Geometry: Int, Sendable { case unknown, point, line, polygon }

        let geometry: Geometry
        let parts: [[SIMD2<Int>]]
        let tags: [String: String]

        /// Positions run from 0 to 4096. A tag's value of `true`, or of digits, is written as that type.
        package init(_ geometry: Geometry, _ parts: [[SIMD2<Int>]], _ tags: [String: String] = [:]) {
            self.geometry = geometry
            self.parts = parts
            self.tags = tags
        }
    }

    package struct Entry {
        let zoom: Int
        package let x: Int
        package let y: Int
        package let bytes: [UInt8]

        package init(_ zoom: Int, _ x: Int, _ y: Int, _ bytes: [UInt8]) {
            self.zoom = zoom
            self.x = x
            self.y = y
            self.bytes = bytes
        }

        /// Its place along the Hilbert curve, after the tiles of all shallower zooms.
        var number: Int {
            var number = (0..<zoom).reduce(0) { $0 + 1 << (2 * $1) }
            var point = SIMD2(x, y)
            for half in (0..<zoom).reversed().map({ 1 << $0 }) {
                let quarter = [[0, 1], [3, 2]][point.x / half][point.y / half]
                number += quarter * half * half
                point %= half
                if quarter == 0 { point = SIMD2(point.y, point.x) }
                if quarter == 3 { point = SIMD2(half - 1 - point.y, half - 1 - point.x) }
            }
            return number
        }
    }

    /// A clockwise ring.
    package static func square(_ low: Int, _ high: Int) -> [SIMD2<Int>] {
        [[low, low], [high, low], [high, high], [low, high]]
    }

    /// A Shortbread tile: a lake with an island in the north-west, and a named street across the south.
    package static func town(street: String = "Long Street") -> [UInt8] {
        let line: [[SIMD2<Int>]] = [[[-64, 3072], [4160, 3072]]]
        return tile([
            "water_polygons": [
                Feature(.polygon, [square(256, 2048), square(1024, 1536).reversed()], ["kind": "water"])
            ],
            "streets": [Feature(.line, line, ["kind": "primary"])],
            "street_labels": [Feature(.line, line, ["kind": "primary", "name": street])],
        ])
    }

    package static func tile(_ layers: KeyValuePairs<String, [Feature]>) -> [UInt8] {
        layers.flatMap { name, features in
            let keys = Set(features.flatMap(\.tags.keys)).sorted()
            let values = Set(features.flatMap(\.tags.values)).sorted()
            var layer = [0x78, 2] + field(1, Array(name.utf8))
            for feature in features {
                let tags = feature.tags.sorted(by: <).flatMap {
                    [keys.firstIndex(of: $0)!, values.firstIndex(of: $1)!]
                }
                let type: [UInt8] = [0x18, UInt8(feature.geometry.rawValue)]
                layer += field(2, field(2, tags.flatMap(number)) + type + field(4, commands(feature).flatMap(number)))
            }
            layer += keys.flatMap { field(3, Array($0.utf8)) }
            for value in values {
                let typed: [UInt8]? = value == "true" ? [0x38, 1] : Int(value).map { [0x28] + number($0) }
                layer += field(4, typed ?? field(1, Array(value.utf8)))
            }
            return field(3, layer)
        }
    }

    /// An archive of the whole world. With `leaves`, each tile has a leaf directory of its own.
    package static func pmtiles(_ entries: [Entry], credit: String = "", leaves: Bool = false, type: UInt8 = 1)
        -> [UInt8]
    {
        var tiles: [UInt8] = []
        var leafBytes: [UInt8] = []
        var root: [[Int]] = []
        func directory(_ rows: [[Int]]) -> [UInt8] {
            let steps = zip([0] + rows.map { $0[0] }, rows).map { $1[0] - $0 }
            let columns: [Int] = (1...3).flatMap { column in rows.map { $0[column] } }
            return gzip(([rows.count] + steps + columns).flatMap(number))
        }
        for entry in entries.sorted(by: { $0.number < $1.number }) {
            let row = [entry.number, 1, entry.bytes.count, tiles.count + 1]
            let leaf = leaves ? directory([row]) : []
            root.append(leaves ? [entry.number, 0, leaf.count, leafBytes.count + 1] : row)
            tiles += entry.bytes
            leafBytes += leaf
        }
        func little(_ value: Int, _ count: Int) -> [UInt8] {
            (0..<count).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
        }
        // The padding puts everything but the root beyond a reader's first request.
        let sections = [directory(root), gzip(Array(#"{"attribution":"\#(credit)"}"#.utf8)), leafBytes, tiles]
        var header = Array("PMTiles".utf8) + [3]
        var body: [UInt8] = []
        for (index, section) in sections.enumerated() {
            header += little(127 + body.count, 8) + little(section.count, 8)
            body += section + [UInt8](repeating: 0, count: index == 1 && leaves ? 16_384 : 0)
        }
        header += [UInt8](repeating: 0, count: 24) + [1, 2, 2, type]
        header += [entries.map(\.zoom).min()!, entries.map(\.zoom).max()!].map(UInt8.init)
        header += [-180, -85, 180, 85].flatMap { little($0 * 10_000_000, 4) }
        return header + [UInt8](repeating: 0, count: 9) + body
    }

    /// Writes an MBTiles file, whose metadata says nothing unless more `statements` make it.
    package static func writeMBTiles(_ entries: [Entry], to file: URL, statements: [String] = []) {
        let rows = entries.map { entry in
            let hex = entry.bytes.map { String(Int($0) + 256, radix: 16).dropFirst() }.joined()
            return "INSERT INTO tiles VALUES (\(entry.zoom), \(entry.x), \(1 << entry.zoom - 1 - entry.y), x'\(hex)')"
        }
        let tables = [
            "CREATE TABLE tiles (zoom_level, tile_column, tile_row, tile_data)", "CREATE TABLE metadata (name, value)",
        ]
        let sqlite = britmap_sqlite_open()!.pointee
        var connection: OpaquePointer?
        _ = sqlite.open_v2(file.path, &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nil)
        for text in tables + rows + statements {
            var statement: OpaquePointer?
            _ = sqlite.prepare_v2(connection, text, -1, &statement, nil)
            precondition([SQLITE_DONE, SQLITE_ROW].contains(sqlite.step(statement)), text)
            _ = sqlite.finalize(statement)
        }
        _ = sqlite.close(connection)
    }

    package static func gzip(_ bytes: [UInt8]) -> [UInt8] {
        var stream = z_stream()
        deflateInit2_(&stream, 6, Z_DEFLATED, 31, 8, 0, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
        defer { deflateEnd(&stream) }
        var input = bytes
        return Array(unsafeUninitializedCapacity: bytes.count + bytes.count / 100 + 64) { output, count in
            input.withUnsafeMutableBufferPointer {
                stream.next_in = $0.baseAddress
                stream.avail_in = UInt32($0.count)
                stream.next_out = output.baseAddress
                stream.avail_out = UInt32(output.count)
                deflate(&stream, Z_FINISH)
            }
            count = Int(stream.total_out)
        }
    }

    private static func commands(_ feature: Feature) -> [Int] {
        var pen = SIMD2<Int>.zero
        var commands: [Int] = []
        for part in feature.parts {
            for (index, point) in part.enumerated() {
                if index < 2 { commands.append(index == 0 ? 9 : (part.count - 1) << 3 | 2) }
                commands += [point.x - pen.x, point.y - pen.y].map { $0 < 0 ? -2 * $0 - 1 : 2 * $0 }
                pen = point
            }
            if feature.geometry == .polygon { commands.append(15) }
        }
        return commands
    }

    private static func number(_ value: Int) -> [UInt8] {
        value < 128 ? [UInt8(value)] : [UInt8(value & 127 | 128)] + number(value >> 7)
    }

    private static func field(_ tag: Int, _ bytes: [UInt8]) -> [UInt8] {
        number(tag << 3 | 2) + number(bytes.count) + bytes
    }
}
