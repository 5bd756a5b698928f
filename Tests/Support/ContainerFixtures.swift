extension Int {
    package func bigEndian(_ width: Int) -> [UInt8] { littleEndian(width).reversed() }

    package func littleEndian(_ width: Int) -> [UInt8] {
        (0..<width).map { UInt8(truncatingIfNeeded: self >> ($0 * 8)) }
    }
}

/// Builds little-endian TIFF structures, as RAW files and MPF indexes are.
package enum TIFFFixture {
    package indirect enum Value {
        case number(Int)
        case text(String)
        /// Exif 3.0's text.
        case utf8(String)
        case bytes([UInt8])
        /// Fractions over 1.
        case rationals([Int])
        /// The offset of these bytes.
        case pointer([UInt8])
        case directory([Int: Value])
    }

    /// `start` is the file's first bytes, and ends with room for the first directory's offset.
    package static func file(_ chain: [Int: Value]..., start: String = "II*\0\0\0\0\0") -> [UInt8] {
        var bytes = Array(start.utf8)
        func place(_ data: [UInt8]) -> Int {
            defer { bytes += data }
            return bytes.count
        }
        func write(_ tags: [Int: Value], next: Int) -> Int {
            var table = tags.count.littleEndian(2)
            for (tag, value) in tags.sorted(by: { $0.key < $1.key }) {
                let (type, data): (Int, [UInt8]) =
                    switch value {
                    case .number(let number): (4, number.littleEndian(4))
                    case .text(let text): (2, Array(text.utf8) + [0])
                    case .utf8(let text): (129, Array(text.utf8) + [0])
                    case .bytes(let data): (7, data)
                    case .rationals(let numbers): (5, numbers.flatMap { $0.littleEndian(4) + 1.littleEndian(4) })
                    case .pointer(let data): (4, place(data).littleEndian(4))
                    case .directory(let inner): (4, write(inner, next: 0).littleEndian(4))
                    }
                let width = [4: 4, 5: 8][type] ?? 1
                table += tag.littleEndian(2) + type.littleEndian(2) + (data.count / width).littleEndian(4)
                table += data.count > 4 ? place(data).littleEndian(4) : Array((data + [0, 0, 0, 0]).prefix(4))
            }
            return place(table + next.littleEndian(4))
        }
        let first = chain.reversed().reduce(0) { write($1, next: $0) }
        bytes[start.utf8.count - 4..<start.utf8.count] = first.littleEndian(4)[...]
        return bytes
    }

    /// A RAW file laid out as Nikon's are, with a mosaic in one directory and each preview in another.
    package static func raw(previews: [[UInt8]], tags: [Int: Value] = [:]) -> [UInt8] {
        func pointing(to jpeg: [UInt8]?) -> [Int: Value] {
            jpeg.map { [0x0201: .pointer($0), 0x0202: .number($0.count)] } ?? [:]
        }
        let mosaic: [Int: Value] = [256: .number(6000), 257: .number(4000), 262: .number(32803)]
        var main = tags
        main[330] = .directory(pointing(to: previews.first))
        return file(main, pointing(to: previews.dropFirst().first), mosaic)
    }
}

/// Builds HEIF files. Items are numbered from 1, and the first is the primary one.
package enum HEIFFixture {
    package struct Item: Sendable {
        package var type: String
        package var data: [UInt8]
        /// Whole boxes.
        package var properties: [[UInt8]]
        package var references: [String: [Int]]

        package init(_ type: String, _ data: [UInt8], _ properties: [[UInt8]] = [], _ references: [String: [Int]] = [:])
        {
            self.type = type
            self.data = data
            self.properties = properties
            self.references = references
        }
    }

    package static func box(_ type: String, _ parts: [UInt8]...) -> [UInt8] {
        let body = Array(parts.joined())
        return (body.count + 8).bigEndian(4) + Array(type.utf8) + body
    }

    package static func size(_ width: Int, _ height: Int) -> [UInt8] {
        box("ispe", [0, 0, 0, 0], width.bigEndian(4), height.bigEndian(4))
    }

    /// A grid of `width` × `height` pixels whose tiles are the items from 2 on.
    package static func grid(columns: Int, rows: Int, width: Int, height: Int, properties: [[UInt8]] = []) -> Item {
        let layout = [0, 0, UInt8(rows - 1), UInt8(columns - 1)] + width.bigEndian(2) + height.bigEndian(2)
        return Item("grid", layout, [size(width, height)] + properties, ["dimg": Array(2..<2 + rows * columns)])
    }

    package static func file(_ items: [Item], brand: String = "heic") -> [UInt8] {
        let start = box("ftyp", Array("\(brand)\0\0\0\0mif1".utf8))
        let version: [UInt8] = [0, 0, 0, 0]
        var (types, references, associations): ([UInt8], [UInt8], [UInt8]) = ([], [], [])
        var properties: [[UInt8]] = []
        for (index, item) in items.enumerated() {
            let number = (index + 1).bigEndian(2)
            let contentType = item.type == "mime" ? "application/rdf+xml\0" : ""
            types += box("infe", [2, 0, 0, 0], number, [0, 0], Array("\(item.type)\0\(contentType)".utf8))
            for (kind, targets) in item.references {
                references += box(kind, number, targets.count.bigEndian(2), targets.flatMap { $0.bigEndian(2) })
            }
            associations += number + [UInt8(item.properties.count)]
            for property in item.properties {
                if !properties.contains(property) { properties.append(property) }
                associations.append(UInt8(properties.firstIndex(of: property)! + 1))
            }
        }
        func meta(dataOffset: Int) -> [UInt8] {
            var offset = dataOffset
            var locations = [0x44, 0] + items.count.bigEndian(2)
            for (index, item) in items.enumerated() {
                locations +=
                    (index + 1).bigEndian(2) + [0, 0, 0, 1] + offset.bigEndian(4) + item.data.count.bigEndian(4)
                offset += item.data.count
            }
            let lists =
                box("ipco", Array(properties.joined())) + box("ipma", version, items.count.bigEndian(4), associations)
            return box(
                "meta", version, box("hdlr", version, version, Array("pict".utf8), [UInt8](repeating: 0, count: 13)),
                box("pitm", version, [0, 1]), box("iloc", version, locations),
                box("iinf", version, items.count.bigEndian(2), types), box("iref", version, references),
                box("iprp", lists))
        }
        return start + meta(dataOffset: start.count + meta(dataOffset: 0).count + 8)
            + box("mdat", items.flatMap(\.data))
    }
}

/// Writes XMP packets, and puts metadata into files.
package enum MetadataFixture {
    /// A packet whose description has these attributes and this content, with the usual prefixes declared.
    package static func xmp(_ attributes: String, _ content: String = "") -> [UInt8] {
        Array(
            """
            <x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
            <rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" xmlns:tiff="http://ns.adobe.com/tiff/1.0/"
              xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/" \(attributes)>
            \(content)</rdf:Description></rdf:RDF></x:xmpmeta>
            """.utf8)
    }

    package static func adding(exif tags: [Int: TIFFFixture.Value], toJPEG jpeg: [UInt8]) -> [UInt8] {
        PhotoFixture.adding(segment: 0xE1, Array("Exif\0\0".utf8) + TIFFFixture.file(tags), to: jpeg)
    }

    package static func adding(xmp: [UInt8], toJPEG jpeg: [UInt8]) -> [UInt8] {
        PhotoFixture.adding(segment: 0xE1, Array("http://ns.adobe.com/xap/1.0/\0".utf8) + xmp, to: jpeg)
    }

    /// `png` with one more chunk, straight after its header or else just before its end.
    package static func adding(chunk type: String, _ body: [UInt8], toPNG png: [UInt8], last: Bool = false) -> [UInt8] {
        let split = last ? png.count - 12 : 33
        return Array(png[..<split]) + PNGFixture.chunk(type, body) + png[split...]
    }

    /// A zlib stream of one block that is not compressed.
    package static func deflated(_ bytes: [UInt8]) -> [UInt8] {
        let sums = bytes.reduce((1, 0)) { (($0.0 + Int($1)) % 65521, ($0.1 + $0.0 + Int($1)) % 65521) }
        let lengths = bytes.count.littleEndian(2) + (~bytes.count).littleEndian(2)
        return [0x78, 0x01, 0x01] + lengths + bytes + sums.1.bigEndian(2) + sums.0.bigEndian(2)
    }
}
