import SystemRuntime

/// Turns the terminal's bytes into events, however they are split between reads.
struct InputParser {
    /// Whether a query is unanswered, so that what follows a lone Esc may be the rest of a reply.
    var expectsReply: Bool = false

    private var pending: [UInt8] = []
    private var pasted: [UInt8]?
    private var gaveUpOnEscape: Bool = false

    private enum Step {
        case incomplete
        case took(Int, InputEvent?)
    }

    private static let controlC: UInt8 = 0x03
    private static let bell: UInt8 = 0x07
    private static let escape: UInt8 = 0x1B
    private static let longestSequence: Int = 1024
    private static let longestPaste: Int = 256 * 1024

    /// Whether the bytes so far end in an Esc that may be a key or the start of a sequence.
    var isHoldingEscape: Bool { pending == [Self.escape] }

    mutating func feed(_ bytes: some Collection<UInt8>) -> [InputEvent] {
        if gaveUpOnEscape, expectsReply, let first = bytes.first, "[]_".utf8.contains(first) {
            pending = [Self.escape]
        }
        gaveUpOnEscape = false
        var rest = (pending + bytes)[...]
        var events: [InputEvent] = []
        while !rest.isEmpty, case .took(let count, let event) = next(in: rest) {
            rest = rest.dropFirst(count)
            if let event { events.append(event) }
        }
        pending = rest.count > Self.longestSequence ? [] : Array(rest)
        return events
    }

    /// Takes a held Esc to be the key, once nothing has followed it for a moment.
    mutating func releaseEscape() -> [InputEvent] {
        guard isHoldingEscape else { return [] }
        pending = []
        pasted = nil
        gaveUpOnEscape = true
        return [.key(.escape)]
    }

    private mutating func next(in bytes: ArraySlice<UInt8>) -> Step {
        let first = bytes[bytes.startIndex]
        if first == Self.escape { return sequence(in: bytes) }
        // Ctrl-C gets out of a paste whose end never came.
        if first == Self.controlC { pasted = nil }
        if let count = pasted?.count {
            if count < Self.longestPaste { pasted?.append(first.isASCIIControl ? .space : first) }
            return .took(1, nil)
        }
        switch first {
        case 0x0A, 0x0D: return .took(1, .key(.enter))
        case 0x09: return .took(1, .key(.tab))
        case 0x08, 0x7F: return .took(1, .key(.backspace))
        case 0x01...0x1A: return .took(1, .key(.control(Unicode.Scalar(first + 0x60))))
        case 0x20..<0x7F: return .took(1, .key(.character(Unicode.Scalar(first))))
        case 0xC2...0xF4: return Self.scalar(in: bytes, length: (~first).leadingZeroBitCount)
        default: return .took(1, nil)
        }
    }

    private static func scalar(in bytes: ArraySlice<UInt8>, length: Int) -> Step {
        guard bytes.prefix(length).dropFirst().allSatisfy(\.isUTF8Continuation) else { return .took(1, nil) }
        guard bytes.count >= length else { return .incomplete }
        let scalar = String(validating: bytes.prefix(length), as: UTF8.self)?.unicodeScalars.first
        // Those below U+00A0 are controls.
        guard let scalar, scalar.value >= 0xA0 else { return .took(length, nil) }
        return .took(length, .key(.character(scalar)))
    }

    private mutating func sequence(in bytes: ArraySlice<UInt8>) -> Step {
        guard let introducer = bytes.dropFirst().first else { return .incomplete }
        let body = bytes.dropFirst(2)
        switch Unicode.Scalar(introducer) {
        case "[": return controlSequence(body)
        case "O":
            guard let final = body.first else { return .incomplete }
            if final.isASCIIControl { return .took(2, nil) }
            return .took(3, ControlSequence(parameters: [], final: final).event)
        case "]", "_", "P": return Self.string(introducer: introducer, body)
        default: return .took(1, pasted == nil ? .key(.escape) : nil)
        }
    }

    private mutating func controlSequence(_ body: ArraySlice<UInt8>) -> Step {
        guard let end = body.firstIndex(where: { !(0x20..<0x40).contains($0) }) else { return .incomplete }
        let length = end - body.startIndex + 3
        guard (0x40..<0x7F).contains(body[end]) else { return .took(length - 1, nil) }
        let sequence = ControlSequence(parameters: body[..<end], final: body[end])
        // Terminals without SGR mouse reports send three raw bytes, which must not be taken for keys.
        if length == 3, sequence.final == "M" { return body.count < 4 ? .incomplete : .took(6, nil) }
        if sequence.final == "~", sequence.numbers == [200] { pasted = [] }
        if sequence.final == "~", sequence.numbers == [201], let text = pasted {
            pasted = nil
            return .took(length, .paste(String(decoding: text, as: UTF8.self)))
        }
        return .took(length, sequence.event)
    }

    /// OSC, APC and DCS, which run to BEL or ST. Alt with `]`, `_` or `P` starts the same way, and must not eat keys.
    private static func string(introducer: UInt8, _ body: ArraySlice<UInt8>) -> Step {
        guard let first = body.first else { return .incomplete }
        guard "0123456789>!G".utf8.contains(first) else { return .took(2, nil) }
        guard let end = body.firstIndex(where: \.isASCIIControl) else { return .incomplete }
        var length = end - body.startIndex + 2
        if body[end] == escape {
            guard end + 1 < body.endIndex else { return .incomplete }
            if body[end + 1] == .backslash { length += 2 }
        } else if body[end] == bell {
            length += 1
        }
        let text = String(decoding: body[..<end], as: UTF8.self)
        return .took(length, TerminalReply(introducer: Unicode.Scalar(introducer), text: text).map(InputEvent.reply))
    }
}
