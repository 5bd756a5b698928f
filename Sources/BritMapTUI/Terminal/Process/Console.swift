import CProcess
import FoundationEssentials
import Glibc
import SystemRuntime
import TextColumns

/// Standard output and standard error, for the commands that print.
package enum Console {
    package static var outputIsTerminal: Bool { isatty(STDOUT_FILENO) == 1 }
    static var errorsAreTerminal: Bool { isatty(STDERR_FILENO) == 1 }

    package static func write(_ text: String) throws(Failure) { try write(Array(text.utf8)) }
    package static func print(_ lines: [String]) throws(Failure) { try write(lines.map { $0 + "\n" }.joined()) }

    package static func print(json value: some Encodable) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
        try write(Array(encoder.encode(value)) + [0x0A])
    }

    /// A reader that has had enough, such as `head`, ends the command quietly.
    package static func write(_ bytes: [UInt8]) throws(Failure) {
        guard !Descriptors.write(bytes[...], to: STDOUT_FILENO) else { return }
        if errno == EPIPE { throw Failure("", status: 0) }
        throw Failure("cannot write the output: \(systemError())")
    }

    /// A message may repeat an address that the user gave, and ends up in logs and bug reports.
    package static func warn(_ text: String) {
        let lines = text.split(separator: "\n").map { String($0).printable.hidingSecrets }
        writeError("britmap: " + lines.joined(separator: "\n") + "\n")
    }

    /// Keeps the decoders' own complaints off standard error. Their failures reach the user as errors of ours.
    package static func silenceLibraries() { process_silence_libraries() }

    package static func writeError(_ text: String) { Descriptors.write(Array(text.utf8)[...], to: STDERR_FILENO) }
}

extension Console {
    /// The width of the terminal that a descriptor leads to, if it leads to one.
    package static func columns(of descriptor: Int32 = STDOUT_FILENO) -> Int? {
        var size = winsize()
        guard ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return nil }
        return Int(size.ws_col)
    }

    /// Prints text for a person. A terminal that is not in UTF-8 gets ASCII; a pipe always gets the text whole.
    package static func print(_ lines: [String], in environment: TerminalEnvironment, cutToFit: Bool = false)
        throws(Failure)
    {
        guard outputIsTerminal else { return try print(lines) }
        let width = cutToFit ? columns() ?? .max : .max
        let fitted = lines.map { $0.truncated(to: width) }
        try print(environment.isUTF8 ? fitted : fitted.map(\.asASCII))
    }
}
