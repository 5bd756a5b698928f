import FoundationEssentials
import TestSupport
import Testing

@Suite struct GuideTests {
    /// The guide's Swift: a manifest, a whole program, and then the shorter examples.
    let printed: [[Substring]]

    init() throws { printed = try Guide.printedExamples(in: "docs/library.md") }

    @Test func theManifestIsValid() throws {
        let manifest = Array(printed[0].joined(separator: "\n").utf8)
        let dump = try Encoders.run(
            "swift package dump-package > out", on: manifest, named: "Package.swift", reading: "out")
        #expect(String(decoding: dump, as: UTF8.self).contains("\"ImageLoader\""))
    }

    @Test func theProgramIsTheOneThatThePackageBuilds() throws {
        let program = try String(
            contentsOf: packageRoot.appending(path: "Examples/Thumbnails/main.swift"), encoding: .utf8)
        #expect(printed[1].joined(separator: "\n") + "\n" == program)
    }

    @Test func theOtherExamplesAreExactlyWhatIsCompiled() throws {
        let compiled = try Guide.compiledExamples(in: "Tests/ImageLoaderTests/Guide/GuideExamples.swift")
        #expect(printed.count == 2 + compiled.count)
        for (inGuide, inTest) in zip(printed.dropFirst(2), compiled) { #expect(inGuide == inTest) }
    }
}
