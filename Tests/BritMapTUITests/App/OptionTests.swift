import ImageLoader
import SystemRuntime
import Testing
import TextColumns

@testable import BritMapApp
@testable import BritMapBrowser
@testable import BritMapTerminal

struct OptionTests {
    private func parse(_ line: String, environment: [String: String] = [:]) throws -> Invocation {
        try Invocation(line.split(separator: " ").map(String.init), environment: environment)
    }

    @Test func optionsGoAnywhereAndTwoHyphensEndThem() throws {
        let invocation = try parse("--offline list a.csv --near -33.9,18.4 --search=a=b - -- --kind show")
        #expect(invocation.command == .list && invocation.operands == ["a.csv", "-", "--kind", "show"])
        #expect(
            [invocation.text(.near), invocation.text(.search), invocation.text(.kind)] == ["-33.9,18.4", "a=b", nil])
        #expect(invocation.has(.offline))
    }

    @Test(arguments: [
        ("--grafics sixel", "did you mean --graphics?"), ("--graphics", "needs a value"),
        ("--cell --offline", "needs a value"), ("--graphics png", "not one of auto, sixel"),
        ("--offline=yes", "takes no value"), ("list --mode fit", "goes with britmap show"),
        ("manual page", "takes options only"), ("--cell 10", "such as 10x20"), ("--cell 0x0", "such as 10x20"),
        ("--memory-cache lots", "such as 96M"), ("--timeout 0", "such as 500ms"), ("--downloads 0", "from 1 to 64"),
        ("--at 54,-1,30", "from 0 to 19"), ("--at 95,0", "95"),
    ])
    func wrongUsageNamesItsCause(line: String, cause: String) {
        let failure = #expect(throws: Failure.self) {
            let invocation = try parse(line)
            _ = try (invocation.graphicsChoices, invocation.mapPosition, Services(invocation))
        }
        #expect(failure?.status == 2 && failure?.description.contains(cause) == true, "\(String(describing: failure))")
    }

    @Test func limitsReachThePipeline() throws {
        let line = "--memory-cache 8MB --disk-cache 2MB --ttl 2h --downloads 3 --stall-timeout 500ms"
        let configuration = try Services(parse(line, environment: ["BRITMAP_OFFLINE": "1"])).pipeline.configuration
        #expect([configuration.memoryCacheLimit.bytes, configuration.diskCacheLimit.bytes] == [8_000_000, 2_000_000])
        #expect(configuration.timeToLive == .seconds(7200) && configuration.limits.stallTimeout == .milliseconds(500))
        #expect(configuration.limits.downloads == 3 && configuration.isOffline)
    }

    @Test func foldersFollowXDGAndIgnoreRelativePaths() throws {
        let environment = ["HOME": "/h", "XDG_CACHE_HOME": "/c", "XDG_DATA_HOME": "relative"]
        let folders = try Folders(parse("", environment: environment))
        #expect([folders.cache?.path, folders.data?.path] == ["/c/britmap", "/h/.local/share/britmap"])
        #expect(try Folders(parse("--no-cache", environment: environment)).cache == nil)
    }

    @Test(arguments: ["", "circle,", "circle=2", "blur=-1", "tint=red", "crop=0:1", "resize=5", "sharpen"])
    func aBadProcessorIsRefused(text: String) { #expect(Processors.parse(text) == nil) }

    @Test(arguments: Subcommand.allCases)
    func helpListsEveryOptionWithinEightyColumns(command: Subcommand) {
        TextWidth.useUTF8Locale()
        #expect(Help.overview.count < 24 && Help.overview.allSatisfy { $0.count <= 80 })
        #expect(command == .browse || Help.overview.contains { $0.hasPrefix("  \(command.rawValue) ") })
        let lines = Help.lines(for: command)
        #expect(lines.filter { $0.columns > 80 } == [])
        for option in Option.listed(under: command) { #expect(lines.contains { $0.hasPrefix("  " + option.flag) }) }
    }
}
