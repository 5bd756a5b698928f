import BritMapModel

/// The colour and shape that mark a kind of place, the same on the map and in the list, and from run to run.
package struct KindStyle: Hashable, Sendable {
    /// Kinds differ in shape too, for those who can't tell the colours apart and for terminals that have few.
    package enum Shape: Sendable, CaseIterable { case circle, square, diamond, triangle }

    private static let otherColours: [UInt32] = [
        0x3D8BE0, 0xE0609F, 0x58A83C, 0xE8732E, 0x2FB0D6, 0xB5A11E, 0xC062D0, 0xB07A4F,
    ]

    /// As `0xRRGGBB`.
    let rgb: UInt32
    package let shape: Shape

    package init(kind: String?) {
        switch kind?.lowercased() {
        case nil, "":
            rgb = 0xE2574C
            shape = .circle
        case "building":
            rgb = 0xF0A020
            shape = .square
        case "figure":
            rgb = 0x9468E0
            shape = .circle
        case "secret":
            rgb = 0x14A89A
            shape = .diamond
        case Place.pinKind:
            rgb = 0x3D8BE0
            shape = .triangle
        case let other?:
            // FNV-1a, because Swift's own hashes change with every run.
            let hash = other.utf8.reduce(2_166_136_261) { hash, byte in (hash ^ UInt32(byte)) &* 16_777_619 }
            rgb = Self.otherColours[Int(hash >> 8) % Self.otherColours.count]
            shape = Shape.allCases[Int(hash >> 20) % Shape.allCases.count]
        }
    }

    package var red: UInt8 { UInt8(truncatingIfNeeded: rgb >> 16) }
    package var green: UInt8 { UInt8(truncatingIfNeeded: rgb >> 8) }
    package var blue: UInt8 { UInt8(truncatingIfNeeded: rgb) }

    /// The shape as one column of text.
    package func symbol(ascii: Bool) -> String {
        switch shape {
        case .circle: ascii ? "o" : "●"
        case .square: ascii ? "+" : "■"
        case .diamond: ascii ? "*" : "◆"
        case .triangle: ascii ? "^" : "▲"
        }
    }
}
