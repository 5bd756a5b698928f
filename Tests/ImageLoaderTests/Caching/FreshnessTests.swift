import FoundationEssentials
import TestSupport
import Testing

@testable import ImageLoader

@Suite struct FreshnessTests {
    /// Sun, 06 Nov 1994 08:49:37 GMT.
    let epoch = Date(timeIntervalSince1970: 784_111_777)

    func freshness(_ headers: [String: String], after seconds: Double = 0, delay: Double = 0) -> Freshness {
        let record = ResponseRecord(headers: HTTPHeaders(headers), requested: epoch - delay, received: epoch)
        return Freshness(record, now: epoch + seconds)
    }

    @Test(
        arguments: [
            (["Cache-Control": "max-age=60"], 60),
            (["Cache-Control": "private, MAX-AGE=\"60\""], 60),
            (["Cache-Control": "max-age=60, max-age=5"], 60),
            (["Cache-Control": "s-maxage=60"], 0),
            (["Cache-Control": "max-age=-1"], 0),
            (["Cache-Control": "max-age=99999999999999999999"], 2_147_483_648),
            (["Cache-Control": "x=\"a, max-age=9\", max-age=60"], 60),
            (["Cache-Control": "no-cache, max-age=60"], 0),
            (["Cache-Control": "immutable"], 31_536_000),
            (["Cache-Control": "immutable, max-age=60"], 60),
            (["Cache-Control": "max-age=60", "Expires": "Sun, 06 Nov 1994 09:49:37 GMT"], 60),
            (["Expires": "Sun, 06 Nov 1994 09:49:37 GMT"], 3600),
            (["Expires": "Sun, 06 Nov 1994 09:49:37 GMT", "Date": "Sun, 06 Nov 1994 09:48:37 GMT"], 60),
            (["Expires": "0", "Last-Modified": "Sun, 06 Nov 1994 07:49:37 GMT"], 0),
            (["Last-Modified": "Sun, 06 Nov 1994 07:49:37 GMT"], 360),
            (["Last-Modified": "Sun, 06 Nov 1983 07:49:37 GMT"], 604_800),
            (["Last-Modified": "Sun, 06 Nov 1983 07:49:37 GMT", "Pragma": "no-cache"], 0),
            ([:], 0),
        ] as [([String: String], Double)])
    func lifetime(headers: [String: String], seconds: Double) {
        #expect(freshness(headers).lifetime == seconds)
    }

    @Test func ageCountsOtherCachesTheJourneyAndTheTimeSince() {
        #expect(freshness(["Age": "30"], after: 5, delay: 2).age == 37)
        #expect(freshness(["Date": "Sun, 06 Nov 1994 08:48:37 GMT", "Age": "30"], after: 5).age == 65)
        #expect(freshness(["Date": "Sun, 06 Nov 2094 08:48:37 GMT", "Age": "soon"], after: 5).age == 5)
        #expect(freshness([:], after: -500).age == 0)
    }

    @Test func aResponseIsStaleTheMomentItsAgeReachesItsLifetime() {
        #expect(freshness(["Cache-Control": "max-age=60"], after: 59.9).isFresh)
        #expect(!freshness(["Cache-Control": "max-age=60"], after: 60).isFresh)
    }

    @Test func theExplanationSaysWhyAndWhatNext() {
        let headers = ["Cache-Control": "max-age=600", "ETag": "\"1\""]
        #expect(
            freshness(headers, after: 5).explanation == "Fresh: it is 5 seconds old, and max-age allows 10 minutes.")
        #expect(
            freshness(headers, after: 7200).explanation
                == "Stale: it is 2 hours old, and max-age allows 10 minutes. It will be revalidated.")
    }

    @Test func aServersControlCharactersStayOutOfTheExplanation() {
        let explanation = freshness(["cache-control": "max-age=1\u{1B}[2Jh"], after: 5).explanation
        #expect(explanation.contains("max-age=1h is malformed"))
    }

    @Test(arguments: ["Sun, 06 Nov 1994 08:49:37 GMT", "Sunday, 06-Nov-94 08:49:37 GMT", "Sun Nov  6 08:49:37 1994"])
    func allThreeFormsOfDateAreRead(text: String) {
        #expect(HTTPDate.parse(text) == epoch)
        #expect(HTTPDate.format(epoch) == "Sun, 06 Nov 1994 08:49:37 GMT")
    }

    @Test(arguments: ["", "-1", "Sun, 06 Nov 1994 08:49:37 PST", "Sun, 06 Nov 1994 25:49:37 GMT", "a b c d e f g"])
    func otherDatesAreRefused(text: String) { #expect(HTTPDate.parse(text) == nil) }

    @Test func mangledHeadersStillGiveAFiniteAnswer() {
        var random = SeededGenerator(seed: 1)
        let pieces = [
            "max-age", "=", ",", "\"", "\\", " ", "-", ":", "9", "99999999999", "Nov", "GMT", "é", "06", "\0",
        ]
        for _ in 0..<1000 {
            var headers: [String: String] = [:]
            for name in ["Cache-Control", "Age", "Date", "Expires", "Last-Modified"] where Bool.random(using: &random) {
                headers[name] = (0..<16).map { _ in pieces.randomElement(using: &random)! }.joined()
            }
            let result = freshness(headers)
            #expect((0..<1e12).contains(result.age) && (0..<1e12).contains(result.lifetime), "\(headers)")
        }
    }
}
