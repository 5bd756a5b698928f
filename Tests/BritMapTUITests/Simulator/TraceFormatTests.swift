import Eviction
import Foundation
import TestSupport
import Testing

@testable import CacheSimulator

/// Access logs, oracleGeneral, and files that are compressed.
@Suite struct TraceFormatTests {
    private let log = #"""
        10.0.0.1 - - [01/Jun/2024:14:30:05 +0100] "GET /a.jpg HTTP/1.1" 304 0 "-" "curl/8"
        ::1 - ann [01/Jun/2024:13:30:06 +0000] "GET /a.jpg?w=\"1\" HTTP/2.0" 200 70
        10.0.0.1 - - [01/Jun/2024:14:30:07 +0100] "POST /a.jpg HTTP/1.1" 200 5 "-" "a [b] \"c\""
        10.0.0.1 - - [01/Jun/2024:14:30:07 +0100] "\x16\x03\x01" 400 150 "-" "-"
        10.0.0.1 - - [01/Jun/2024:14:30:08 +0100] "GET /none HTTP/1.1" 404 153 "-" "-"
        10.0.0.1 - - [01/Jun/2024:08:30:09 -0500] "GET /a.jpg HTTP/1.0" 200 900 "-" "-"
        10.0.0.1 - - [01/Jun/2024:14:30:08 +0100] "GET /a.jpg HTTP/1.1" 304 -
        10.0.0.1 - - [01/Jun/2024:14:30:10 +0100] "GET /old.jpg HTTP/1.1" 304 0 "-" "-"
        10.0.0.1 - - [01/Jun/2024:14:30:11 +0100] "GET /a.j
        """#

    private func record(time: UInt32, key: UInt64, size: UInt32) -> [UInt8] {
        func bytes(_ number: some FixedWidthInteger) -> [UInt8] { withUnsafeBytes(of: number.littleEndian, Array.init) }
        return Array([bytes(time), bytes(key), bytes(size), bytes(Int64(-1))].joined())
    }

    @Test func aLogGivesItsAnsweredGETsAndAccountsForTheRest() throws {
        let file = try TraceFile(log)
        #expect(file.isAccessLog)
        #expect(file.brief == "0:900@0 1:70@1000 0:900@4000 0:900@4000 2:0@5000")
        #expect(
            file.remarks == [
                "f: passed over 4 of 9 lines: 2 not GET, 1 not answered 200 or 304, 1 not in the log's format (line 9)",
                "f: 3 requests answered 304: a hit saves no bytes, and a miss fetches them all, "
                    + "taken as none for 1 key never answered 200",
            ])
    }

    @Test func aLogMayStartInTheMiddleOfALine() throws {
        #expect(try TraceFile(String(log.dropFirst(30))).remarks[0].contains("(lines 1, 9)"))
    }

    @Test func aFileThatIsMostlyNoLogIsRefused() {
        let message = refusal { try TraceFile(log + String(repeating: "\nother words", count: 20)) }
        #expect(message.hasPrefix("f, line 9: this and most other lines"), "\(message)")
    }

    @Test func theSitesOfOneServerKeepTheirPathsApart() throws {
        let lines = ["a.example:80", "b.example:80", "a.example:443"].map {
            "\($0) 10.0.0.1 - - [01/Jun/2024:14:30:05 +0100] \"GET / HTTP/1.1\" 200 5\n"
        }
        #expect(try TraceFile(lines.joined()).events.map(\.item) == [0, 1, 0])
    }

    @Test(arguments: ["w.oracleGeneral.bin", "standard input"]) func oracleGeneralIsKnownByNameOrShape(name: String)
        throws
    {
        var all: [UInt8] = []
        for number in 0..<40 {
            all += record(time: number == 39 ? 8 : 7, key: .max - UInt64(number % 2), size: number == 1 ? 0 : 512)
        }
        let file = try TraceFile(all, named: name)
        #expect(file.brief.hasPrefix("0:512@0 0:512@0 1:512@0 ") && file.brief.hasSuffix(" 1:512@1000"))
        #expect(file.remarks.joined().contains("1 of 40 records"))
        #expect(refusal { try TraceFile(all.dropLast(), named: name) }.contains("record 40 is cut short"))
    }

    @Test(arguments: ["gzip", "xz", "zstd"]) func aPackedFileReadsAsItsPartsDo(program: String) throws {
        let text = (0..<60_000).map { "key-\($0 * $0 % 977) \($0 % 13)\n" }.joined()
        let packed = try Encoders.run("\(program) < in > out", on: Array(text.utf8), named: "in", reading: "out")
        let plain = try TraceFile(Array((text + text).utf8), piece: 9999).events
        #expect(try TraceFile(packed + packed, piece: 999).events == plain)
        #expect(refusal { try TraceFile(packed.dropLast(3), piece: 999) }.hasSuffix("is cut short"))
        var damaged = packed
        damaged[damaged.count - 2] ^= 0xFF
        #expect(refusal { try TraceFile(damaged, piece: 999) }.hasSuffix("is damaged"))
    }

    @Test func aWindowOfGigabytesIsRefusedFromTheHeader() {
        let frame: [UInt8] = [0x28, 0xB5, 0x2F, 0xFD, 0, 0xA8, 0x09, 0, 0, 0x61]
        #expect(refusal { try TraceFile(frame) }.contains("asks for too much memory"))
    }

    /// The figures are libCacheSim 0.3.5's.
    @Test(
        .enabled(if: Samples.areAvailable),
        arguments: [
            "cloudphysics.txt", "libcachesim/made_cloudphysics.csv.gz",
            "libcachesim/made_cloudphysics.oracleGeneral.zst",
        ])
    func aRealTraceMissesAsInLibCacheSim(name: String) throws {
        let simulator = Simulator(try TraceFile(path: Samples.url("traces/" + name).path).trace)
        let budgets = [500, 5000, 20_000].map { Budget($0, .entries) }
        #expect(simulator.trace.requests == 113_872 && simulator.trace.keys == 48_974)
        #expect(
            SimulatedPolicy.allCases.map { simulator.misses(of: $0, at: budgets) } == [
                [95_398, 91_527, 72_053], [96_483, 91_581, 72_229], [95_293, 91_458, 72_151],
                [94_379, 89_798, 64_431], [94_559, 85_689, 59_311], [90_175, 71_311, 51_843],
            ])
    }
}
