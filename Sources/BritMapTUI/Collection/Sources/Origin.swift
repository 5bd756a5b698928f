import FoundationEssentials
import Glibc
import SystemRuntime

/// Where some of the open places came from.
package enum Origin: Equatable, Sendable {
    case york
    /// `url` is of its real path. `folder` is where its pictures' relative paths start, with links followed.
    case file(url: String, folder: [UInt8], state: FileState)
    case pipe
    /// The user's pins.
    case mine
    /// Streets, which are rows only when a search finds them.
    case streets
    /// The folders and files that were named, with links followed.
    case photos(roots: [[UInt8]])
    /// In map tiles or on Wikipedia. `source` says which, and of where.
    case found(source: String)

    /// What changes when a file is written.
    package struct FileState: Hashable, Sendable {
        let size: Int
        private let inode: ino_t
        private let changed: Duration

        /// Nil unless the path leads to a regular file.
        init?(of path: FilePath) {
            var status = stat()
            guard stat(path.terminated, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return nil }
            size = status.st_size
            inode = status.st_ino
            changed = .seconds(status.st_ctim.tv_sec) + .nanoseconds(status.st_ctim.tv_nsec)
        }
    }

    static let yorkSource: String = "york"
    package static let tilesPrefix: String = "tiles:"
    static let pipeSource: String = "-"

    /// A path that leads to no regular file, as the shell makes for `<(…)`, is a pipe.
    init(of path: FilePath) {
        guard let state = FileState(of: path), let url = path.realURL else {
            self = .pipe
            return
        }
        let folder = FilePath(bytes: path.absolute.bytes.parentPath + [0x2F])
        self = .file(url: url, folder: (folder.real ?? folder).bytes, state: state)
    }

    /// What the marks file calls it. Nil for photos, which are known by their content, and for streets.
    var source: String? {
        switch self {
        case .york: Self.yorkSource
        case .file(let url, _, _): url
        case .pipe: Self.pipeSource
        case .mine: Pin.source
        case .photos, .streets: nil
        case .found(let source): source
        }
    }

    /// Whether its file has been written or removed since it was read, so that its places are out of date.
    var isOutdated: Bool {
        guard case .file(let url, _, let state) = self else { return false }
        return FileState(of: FilePath(url: url)) != state
    }
}

extension FilePath {
    /// The path in a URL that `realURL` gave.
    init(url: String) { self.init(bytes: url.dropFirst("file://".count).percentDecodedBytes) }

    /// The same for a file however it is reached: by a relative path, through a link, or from any folder.
    var realURL: String? { real?.url?.absoluteString }
}

extension [UInt8] {
    /// Of a path, what comes after its last slash.
    var lastName: [UInt8] { Array(self[(lastIndex(of: 0x2F).map { $0 + 1 } ?? 0)...]) }
    var parentPath: [UInt8] { Array(self[..<(lastIndex(of: 0x2F) ?? 0)]) }

    /// Whether a path is `root`, or lies in that folder.
    func isWithin(_ root: [UInt8]) -> Bool { split(separator: 0x2F).starts(with: root.split(separator: 0x2F)) }
}
