import CJPEG
import FoundationEssentials
import ImageLoader

/// libjpeg, as the standard for the parts of JPEG that we read ourselves.
package enum Libjpeg {
    package static let hasEncoder = Tool.run(["cjpeg", "-version"])

    /// What `cjpeg` makes of an opaque picture with `options`, and with the scans of `script` if there is one.
    package static func encode(_ picture: Bitmap, _ options: String, script: String? = nil) throws -> [UInt8] {
        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }
        let colours = picture.rgba.enumerated().filter { $0.offset % 4 != 3 }.map(\.element)
        let input = try folder.write(
            Array("P6 \(picture.size.width) \(picture.size.height) 255\n".utf8) + colours, to: "in")
        let output = folder.url.appending(path: "out")
        let scans = try script.map { ["-scans", try folder.write($0.utf8, to: "scans").path] } ?? []
        _ = Tool.run(
            ["cjpeg"] + options.split(separator: " ").map(String.init) + scans + ["-outfile", output.path, input.path])
        return Array(try Data(contentsOf: output))
    }

    /// A file at 1/8 scale as rows of RGBA, by our reader of means or else by libjpeg. Nil if that refuses it.
    package static func eighth(of file: [UInt8], byMeans: Bool, from top: Int = 0) -> [[UInt8]]? {
        var unread = file[...]
        return withUnsafeMutablePointer(to: &unread) { unread in
            let reader = cjpeg_reader_create(feed, unread)
            defer { cjpeg_reader_destroy(reader) }
            var header = cjpeg_header()
            guard cjpeg_read_header(reader, &header), Int(header.width) * Int(header.height) <= 1 << 22 else {
                return nil
            }
            var (column, width) = (Int32(0), (header.width + 7) / 8)
            let hasStarted =
                byMeans
                ? header.offers_means && cjpeg_start_means(reader, 1, Int32(top))
                : cjpeg_start(reader, 1, Int32(top), &column, &width)
            guard hasStarted else { return nil }
            var rows: [[UInt8]] = []
            for _ in top..<(Int(header.height) + 7) / 8 {
                guard let row = cjpeg_next_row(reader) else { return nil }
                rows.append(Array(UnsafeBufferPointer(start: row, count: Int(width) * 4)))
            }
            return rows
        }
    }

    /// The pixels of a progressive file, by libjpeg alone; or, given the same file with no AC scans as `means`, with
    /// those scans read by our reader of bands. Nil if it is refused.
    package static func pixels(of file: [UInt8], means: [UInt8]? = nil) -> [UInt8]? {
        var unread = [(means ?? file)[...], file[...]]
        return unread.withUnsafeMutableBufferPointer { unread in
            let readers = (0..<2).map { cjpeg_reader_create(feed, unread.baseAddress! + $0) }
            defer { for reader in readers { cjpeg_reader_destroy(reader) } }
            var header = cjpeg_header()
            guard readers.allSatisfy({ cjpeg_read_header($0, &header) }) else { return nil }
            if means != nil { cjpeg_keep_coefficients(readers[0], [8, 8, 8, 8], readers[1]) }
            var (column, width) = (Int32(0), header.width)
            guard cjpeg_start(readers[0], 8, 0, &column, &width) else { return nil }
            var pixels: [UInt8] = []
            for _ in 0..<header.height {
                guard let row = cjpeg_next_row(readers[0]) else { return nil }
                pixels += UnsafeBufferPointer(start: row, count: Int(width) * 4)
            }
            return pixels
        }
    }

    /// Runs `body` with our readers as they are on a processor that has no BMI2 or AVX2.
    package static func portably<Value>(_ body: () throws -> Value) rethrows -> Value {
        cjpeg_avoid_extensions(true)
        defer { cjpeg_avoid_extensions(false) }
        return try body()
    }

    /// Gives a few bytes at a time, so that markers and stuffed bytes fall across the ends of reads.
    private static let feed: cjpeg_read = { context, buffer, _ in
        let unread = context!.assumingMemoryBound(to: ArraySlice<UInt8>.self)
        let count = min(unread.pointee.count, 61)
        _ = UnsafeMutableBufferPointer(start: buffer, count: count).update(fromContentsOf: unread.pointee.prefix(count))
        unread.pointee.removeFirst(count)
        return count
    }
}
