import BritMapBrowser
import BritMapCollection
import BritMapMap
import BritMapModel
import BritMapTerminal
import FoundationEssentials
import Glibc
import SystemRuntime

extension Invocation {
    /// The encoding of the user's text files that declare none.
    var encoding: String {
        get throws(Failure) {
            let form = "an encoding that iconv -l lists, such as windows-1252"
            return try value(.encoding, expecting: form) { TextDecoder.knows($0) ? $0 : nil } ?? "UTF-8"
        }
    }

    /// Opens the sources and the town. Photos are left to be read.
    func openSources(services: Services? = nil, isForScreen: Bool = false) throws -> OpenedSources {
        let town = try FoundTown(self, services: services)
        var opened = try OpenedSources(
            sources: sources.filter { $0 != archivePath }, townCentre: town.centre,
            commands: command == .walk ? [] : Subcommand.names, isForScreen: isForScreen, encoding: encoding,
            marksFile: marksFile)
        for batch in town.batches { opened.add(found: batch) }
        for warning in town.warnings { opened.warn(warning) }
        opened.locator = try photoLocator(along: opened.places)
        return opened
    }

    /// Opens the sources, waits for their photos, and prints the warnings.
    func openAll(services: Services? = nil) throws -> OpenedSources {
        var opened = try openSources(services: services)
        opened.finish()
        opened.warnings.forEach(Console.warn)
        return opened
    }

    /// Nil unless the user has asked for photos to be placed along the tracks among `places`.
    func photoLocator(along places: [Place]) throws(Failure) -> PhotoLocator? {
        let ahead = try value(.clockOffset, expecting: "a time ahead of UTC such as +1:00 or -4:58:30", Self.seconds)
        guard has(.locate) || ahead != nil else { return nil }
        return try PhotoLocator(along: places, clockOffset: ahead)
    }

    private static func seconds(inOffset text: String) -> Int? {
        let digits = text.dropFirst(text.hasPrefix("+") || text.hasPrefix("-") ? 1 : 0)
        let fields = digits.split(separator: ":", omittingEmptySubsequences: false)
        let numbers = fields.compactMap { UInt16($0).map(Int.init) }
        // Hours have at most two digits, so that `+0100` is not taken for a hundred of them.
        guard numbers.count == fields.count, numbers.count <= 3, fields.allSatisfy({ $0.count <= 2 }),
            numbers.dropFirst().allSatisfy({ $0 < 60 })
        else { return nil }
        return zip(numbers, [3600, 60, 1]).reduce(0) { $0 + $1.0 * $1.1 } * (text.hasPrefix("-") ? -1 : 1)
    }

    /// York's streets or those of `--streets`, and beyond them the tiles'.
    func openStreets(for opened: OpenedSources) throws -> Streets {
        var streets = try text(.streets).map(readStreets) ?? .york
        streets.tiles = try tileSurvey().map { TileStreets($0, home: opened.townCentre) }
        return streets
    }

    /// Prints the file's warnings.
    private func readStreets(at path: String) throws -> Streets {
        if let refusal = OpenStreetMapExtract.refusal(ofFile: path) { throw Failure("--streets: \(refusal)") }
        let descriptor = open(FilePath(path).terminated, O_RDONLY | O_CLOEXEC | O_NOCTTY)
        guard descriptor >= 0 else { throw Failure("--streets: cannot open \(path): \(systemError())") }
        defer { close(descriptor) }
        let result = try StreetsReader.read(descriptor: descriptor, name: path, encoding: encoding)
        for warning in result.warnings { Console.warn(warning.description) }
        return Streets(ways: result.ways, name: path)
    }

    /// York's streets would only be noise in a search of places elsewhere.
    func searchesStreets(beside opened: OpenedSources) -> Bool {
        guard opened.townCentre == nil else { return archivePath != nil || text(.tiles) != "none" || has(.streets) }
        return operands.isEmpty || has(.streets)
    }

    /// The marks are the user's own work and no cache, so `--no-cache` has no say. Nil if there is no home folder.
    var marksFile: MarksFile? { folder("XDG_DATA_HOME", or: ".local/share").map(MarksFile.init) }
}

extension MarksStore {
    /// The saved marks. Unless the command is about them, a file that cannot be read costs only a warning.
    mutating func load(among open: OpenPlaces, isNeeded: Bool, checkingStops: Bool = false) throws(Failure) -> (
        marks: Marks, problem: String?
    ) {
        do {
            return (try exchange(among: open, checkingStops: checkingStops), nil)
        } catch {
            guard !isNeeded else { throw error }
            Console.warn(error.description)
            return (Marks(), error.description)
        }
    }
}

extension Console {
    static func warn(ofNotesLeftOut count: Int) {
        guard count > 0 else { return }
        warn("\(count.counted("private note")) left out; --notes includes \(count == 1 ? "it" : "them")")
    }
}
