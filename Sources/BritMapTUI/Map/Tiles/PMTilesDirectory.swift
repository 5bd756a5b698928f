import BritMapModel

/// A list of where tiles are in a PMTiles archive, or of where further lists are.
struct PMTilesDirectory: Sendable {
    /// A range of bytes, counted from the start of the archive's section for such things.
    enum Target: Equatable {
        case tile(Range<Int>)
        case leaf(Range<Int>)
    }

    private struct Entry {
        var firstTile: UInt64
        /// How many tiles in a row have these same bytes. Zero marks a leaf directory.
        var run: UInt32 = 0
        var length: UInt32 = 0
        var offset: Int = 0
    }

    private var entries: [Entry] = []

    var byteCount: Int { entries.count * MemoryLayout<Entry>.stride }

    /// Takes a directory that has been inflated. It holds each field for every entry, and then the next field.
    init(_ bytes: [UInt8]) throws(TileError) {
        let damaged = TileError("a directory is damaged")
        var reader = ProtobufReader(bytes)
        let count = try reader.number()
        guard count <= min(TileLimits.items, reader.remaining / 4) else { throw damaged }
        entries.reserveCapacity(Int(count))
        var tile: UInt64 = 0
        for _ in 0..<count {
            let step = try reader.number()
            guard step <= .max - tile else { throw damaged }
            tile += step
            entries.append(Entry(firstTile: tile))
        }
        for index in entries.indices { entries[index].run = UInt32(clamping: try reader.number()) }
        for index in entries.indices { entries[index].length = UInt32(clamping: try reader.number()) }
        var following: Int?
        for index in entries.indices {
            // Zero stands for "straight after the last", and any other offset is stored plus one.
            let stored = try reader.number()
            guard stored < 1 << 56, let offset = stored == 0 ? following : Int(stored) - 1 else { throw damaged }
            entries[index].offset = offset
            following = offset + Int(entries[index].length)
        }
    }

    func target(for tile: UInt64) -> Target? {
        var low = 0
        var high = entries.count
        while low < high {
            let middle = (low + high) / 2
            if entries[middle].firstTile <= tile { low = middle + 1 } else { high = middle }
        }
        guard low > 0 else { return nil }
        let entry = entries[low - 1]
        let range = entry.offset..<entry.offset + Int(entry.length)
        if entry.run == 0 { return .leaf(range) }
        return tile - entry.firstTile < entry.run ? .tile(range) : nil
    }

    /// The number of its largest tile, or else of the first tile of its last leaf, where the deepest tiles are.
    var busyTile: UInt64? {
        guard let last = entries.last, last.run > 0 else { return entries.last?.firstTile }
        let zoom = Self.address(numbered: last.firstTile)?.zoom ?? 0
        let first = Self.number(of: TileAddress(zoom: zoom, x: 0, y: 0))
        return entries.filter { $0.firstTile >= first }.max { $0.length < $1.length }?.firstTile
    }

    /// The reverse of `number(of:)`. The curve keeps each quarter together, so it is found a quarter at a time.
    static func address(numbered number: UInt64) -> TileAddress? {
        func first(at zoom: Int) -> UInt64 { Self.number(of: TileAddress(zoom: zoom, x: 0, y: 0)) }
        guard let zoom = (0..<30).first(where: { number < first(at: $0 + 1) }) else { return nil }
        var address = TileAddress(zoom: 0, x: 0, y: 0)
        while address.zoom < zoom {
            let level = address.zoom + 1
            let wanted = first(at: level) + (number - first(at: zoom)) >> (2 * (zoom - level))
            let quarters = (0..<4).map {
                TileAddress(zoom: level, x: 2 * address.x + $0 % 2, y: 2 * address.y + $0 / 2)
            }
            guard let quarter = quarters.first(where: { Self.number(of: $0) == wanted }) else { return nil }
            address = quarter
        }
        return address
    }

    /// A tile's number: those of all the zooms above it come first, and then its own zoom's along a Hilbert curve.
    static func number(of address: TileAddress) -> UInt64 {
        var number = (1 << (2 * address.zoom) - 1) / 3
        var x = address.x
        var y = address.y
        for level in (0..<address.zoom).reversed() {
            let right = x >> level & 1
            let down = y >> level & 1
            number += (3 * right ^ down) << (2 * level)
            guard down == 0 else { continue }
            // The curve through the upper quarters is turned, so the position is turned to match.
            if right == 1 {
                x = ~x
                y = ~y
            }
            swap(&x, &y)
        }
        return UInt64(number)
    }
}
