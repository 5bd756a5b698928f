import CSQLite
import FoundationEssentials
import Glibc
import SystemRuntime

/// An SQLite database that somebody else made, open for reading. Any thread may ask it.
final class Database: @unchecked Sendable {  // `sqlite` is a table of functions that never changes.
    /// A query is stopped after this many of SQLite's instructions, some seconds' worth: a view need never end.
    private static let mostInstructions: Int32 = 100_000_000

    private let sqlite: UnsafePointer<britmap_sqlite>
    private let connection: Locked<OpaquePointer?>

    init(file: URL, largestValue: ByteCount) throws(TileError) {
        guard let sqlite = britmap_sqlite_open() else {
            let reason = String(cString: britmap_sqlite_failure())
            throw TileError("MBTiles needs SQLite: \(SystemLibrary.sqlite.remedy()) (\(reason))")
        }
        self.sqlite = sqlite
        // Even to read a database that keeps a write-ahead log, SQLite makes files beside it, unless it is immutable.
        let hasLog = access(file.path(percentEncoded: false) + "-wal", F_OK) == 0
        let address = "file://" + file.path(percentEncoded: true) + (hasLog ? "" : "?immutable=1")
        var opened: OpaquePointer?
        let status = sqlite.pointee.open_v2(address, &opened, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nil)
        connection = Locked(opened)
        guard status == SQLITE_OK else { throw failure(of: opened) }
        _ = sqlite.pointee.limit(opened, SQLITE_LIMIT_LENGTH, Int32(largestValue.bytes))
        sqlite.pointee.progress_handler(opened, Self.mostInstructions, { _ in 1 }, nil)
        _ = try value("PRAGMA trusted_schema = OFF")
    }

    deinit { _ = connection.withLock { sqlite.pointee.close($0) } }

    /// The first column of the first row, or nil if there is no row or it is null.
    func value(_ query: String) throws(TileError) -> [UInt8]? {
        try connection.withLock { connection throws(TileError) in
            var statement: OpaquePointer?
            guard sqlite.pointee.prepare_v2(connection, query, -1, &statement, nil) == SQLITE_OK else {
                throw failure(of: connection)
            }
            defer { _ = sqlite.pointee.finalize(statement) }
            let status = sqlite.pointee.step(statement)
            guard status == SQLITE_ROW || status == SQLITE_DONE else { throw failure(of: connection) }
            guard status == SQLITE_ROW, sqlite.pointee.column_type(statement, 0) != SQLITE_NULL else { return nil }
            let start = sqlite.pointee.column_blob(statement, 0)
            return Array(UnsafeRawBufferPointer(start: start, count: Int(sqlite.pointee.column_bytes(statement, 0))))
        }
    }

    private func failure(of connection: OpaquePointer?) -> TileError {
        switch sqlite.pointee.errcode(connection) {
        case SQLITE_CORRUPT, SQLITE_NOTADB: TileError("it is damaged or cut short")
        case SQLITE_INTERRUPT: TileError("finding a tile in it takes too long; its tiles may lack an index")
        case SQLITE_TOOBIG: TileError("a part of it is too large")
        default:
            TileError("SQLite says: \(sqlite.pointee.errmsg(connection).map { String(cString: $0) } ?? "")".mapLabel)
        }
    }
}
