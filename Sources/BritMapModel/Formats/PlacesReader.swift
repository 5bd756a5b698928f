import FoundationEssentials
import Glibc
import SystemRuntime

/// Reads places from the places format, GeoJSON, CSV, TSV, GPX, KML or KMZ, telling which from the content.
///
/// A bad row costs a warning and the rest still load. Every place has a name and an id of its own, its text has
/// no control characters but the line feeds in `description`, and its pictures are web addresses or image files.
public enum PlacesReader {
    /// What a file held.
    public struct Result: Sendable {
        /// The places, in the file's order.
        public var collection: PlaceCollection
        /// What was left out or assumed.
        public var warnings: [PlacesWarning]
        /// For each place, whether its file gave it an id that no other has. Tracks that stand alone are left out.
        package var hasOwnID: [Bool] = []
    }

    /// Reads a file's bytes.
    ///
    /// `name` is what messages call the file. Relative image paths start from the folder `baseURL`, or from the
    /// current folder if it is nil. `encoding` is any name that iconv knows, and is for a file that declares none.
    public static func read(
        _ bytes: [UInt8], name: String, baseURL: URL? = nil, encoding: String = "UTF-8"
    ) throws(PlacesError) -> Result {
        try read(bytes, encoding: encoding, into: CollectionBuilder(file: name, folder: baseURL))
    }

    /// Reads a local file. Messages call it `name`, or by its last path component.
    public static func read(
        contentsOf url: URL, name: String? = nil, encoding: String = "UTF-8"
    ) throws(PlacesError) -> Result {
        let name = name ?? url.lastPathComponent
        guard url.isFileURL else { throw PlacesError(file: name, reason: "only local files can be read") }
        let descriptor = url.withUnsafeFileSystemRepresentation { path in
            path.map { open($0, O_RDONLY | O_CLOEXEC | O_NOCTTY) } ?? -1
        }
        guard descriptor >= 0 else { throw systemError(name: name) }
        defer { close(descriptor) }
        let folder = url.absoluteURL.deletingLastPathComponent()
        return try read(descriptor: descriptor, name: name, baseURL: folder, encoding: encoding)
    }

    /// Reads to the end of a file or a pipe, or until it passes the size limit. The descriptor stays open.
    package static func read(
        descriptor: Int32, name: String, baseURL: URL?, encoding: String
    ) throws(PlacesError) -> Result {
        let bytes = try contents(of: descriptor, name: name, limit: PlacesLimits.bytes)
        return try read(bytes, name: name, baseURL: baseURL, encoding: encoding)
    }

    static func read(
        _ bytes: [UInt8], encoding: String, into builder: consuming CollectionBuilder
    ) throws(PlacesError) -> Result {
        let isArchive = try KMZArchive.open(bytes, log: builder.log) { archive throws(PlacesError) in
            try KMZReader.read(archive, encoding: encoding, into: &builder)
        }
        if isArchive { return try builder.finish() }
        let (text, start) = try text(of: bytes, encoding: encoding, for: &builder)
        if let plans = WalkPlans.text(inPage: text) {
            builder.add(walks: plans, line: nil)
        } else if text[start] == UInt8(ascii: "<") {
            let links = try XMLPlaces.read(text, from: start, as: .wholeFile, into: &builder)
            builder.unfollowedLinks = links.count
        } else if isJSON(text[start...]) {
            try JSONPlacesReader.read(text, into: &builder)
        } else {
            try TableReader.read(text, into: &builder)
        }
        return try builder.finish()
    }

    /// A file's text as UTF-8, and the offset of the first byte that is not a space.
    static func text(
        of bytes: [UInt8], encoding: String, for builder: inout CollectionBuilder
    ) throws(PlacesError) -> (text: [UInt8], start: Int) {
        guard bytes.count <= PlacesLimits.bytes else { throw builder.error(PlacesLimits.tooLarge) }
        if let refusal = FileSignature.refusal(of: bytes) { throw builder.error(refusal) }
        var text: [UInt8]
        do {
            text = try TextDecoder.utf8(from: bytes, encoding: encoding)
        } catch {
            throw builder.error(error.reason, line: error.line)
        }
        guard builder.memory.spend(on: text) else { throw builder.error(MemoryBudget.refusal) }
        blankCodeFence(in: &text)
        guard let start = text.firstIndex(where: { !$0.isSpaceOrControl }) else {
            throw builder.error("the file is empty")
        }
        return (text, start)
    }

    /// Text copied from a chat or a README comes between lines of backticks. Spaces keep the line numbers right.
    private static func blankCodeFence(in text: inout [UInt8]) {
        guard let start = text.firstIndex(where: { !$0.isSpaceOrControl }), text[start...].starts(with: "```".utf8)
        else { return }
        for index in text[start...].prefix(while: { !$0.isLineBreak }).indices { text[index] = .space }
        guard let last = text.lastIndex(where: { !$0.isSpaceOrControl }),
            text[...last].suffix(3).elementsEqual("```".utf8)
        else {
            return
        }
        for index in last - 2...last { text[index] = .space }
    }

    /// A table's title may open with a bracket too, as in `[Draft] My trip`.
    private static func isJSON(_ text: ArraySlice<UInt8>) -> Bool {
        if text.starts(with: "//".utf8) || text.starts(with: "/*".utf8) {
            let lines = text.prefix(4096).split(separator: .lineFeed)
            return lines.contains { $0.first == UInt8(ascii: "{") || $0.first == UInt8(ascii: "[") }
        }
        guard text.first == UInt8(ascii: "[") else { return text.first == UInt8(ascii: "{") }
        guard let next = text.dropFirst().first(where: { !$0.isSpaceOrControl }) else { return true }
        return "{[]\"/".utf8.contains(next)
    }

    static func contents(of descriptor: Int32, name: String, limit: Int) throws(PlacesError) -> [UInt8] {
        var status = stat()
        let isFile = fstat(descriptor, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
        let size = isFile ? status.st_size : 0
        let mostInMemory = MemoryBudget().largestFile
        func check(_ size: Int) throws(PlacesError) {
            guard size <= limit else { throw PlacesError(file: name, reason: PlacesLimits.tooLarge) }
            guard size <= mostInMemory else { throw PlacesError(file: name, reason: MemoryBudget.refusal) }
        }
        try check(size)
        var bytes: [UInt8] = []
        bytes.reserveCapacity(size)
        var chunk: [UInt8] = Array(repeating: 0, count: 1 << 16)
        while true {
            let count = Glibc.read(descriptor, &chunk, chunk.count)
            if count == 0 { return bytes }
            if count > 0 {
                try check(bytes.count + count)
                bytes.append(contentsOf: chunk[..<count])
            } else if errno == EAGAIN {
                // Another program may have left standard input non-blocking.
                var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
                poll(&request, 1, -1)
            } else if errno != EINTR {
                throw systemError(name: name)
            }
        }
    }

    private static func systemError(name: String) -> PlacesError {
        let reason = String(cString: strerror(errno))
        return PlacesError(file: name, reason: reason.prefix(1).lowercased() + reason.dropFirst())
    }
}
