import TextColumns

/// The text of `--help`, and the parts that the manual page shares with it.
enum Help {
    static let version: String = "2.0.0"
    static let tagline: String = "a terminal map and gallery of York, and of your own photos and places"

    static let sources: String =
        "A SOURCE is a folder of photos, an image, a places file (JSON, GeoJSON, CSV, TSV, GPX, KML or KMZ), "
        + "an exported walk, or a PMTiles or MBTiles archive of a town; - reads a places file from standard input, "
        + "york is the guide to York, and mine is your own pins."

    static let variables: [(name: String, meaning: String)] = [
        ("BRITMAP_OFFLINE", "Set to 1, the same as --offline"),
        ("BRITMAP_CONTACT", "Your email address, URL or User:NAME, which Wikimedia asks for"),
        ("BRITMAP_WIKIMEDIA_URL", "The scheme and host of a mirror of Wikimedia's API"),
        ("SSL_CERT_FILE", "The certificate authorities to trust; CURL_CA_BUNDLE and SSL_CERT_DIR work too"),
        ("XDG_CONFIG_HOME", "Holds your usual options, as name = value lines in britmap/config (default: ~/.config)"),
        ("XDG_CACHE_HOME", "Holds the cache, in britmap (default: ~/.cache)"),
        ("XDG_DATA_HOME", "Holds your marks and offline packs, in britmap (default: ~/.local/share)"),
        ("NO_COLOR", "Plain text, and no pictures made of coloured blocks"),
    ]

    static let exitStatus: String = "Exit status: 0 done, 1 failed, 2 wrong usage."

    /// With `--help` and no command, the word that asks for the browser's own options.
    static let browsing: String = "browse"

    /// One screen of 80×24.
    static var overview: [String] {
        let commands = Subcommand.named.map { "  " + $0.rawValue.padded(to: 13) + $0.summary }
        let examples = [
            ("britmap", "Browse York. There, : opens a menu"),
            ("britmap ~/Pictures trip.gpx", "Browse your own photos and places"),
            ("britmap edinburgh.pmtiles", "Browse another town; --town Bath does so online"),
        ]
        return ["BritMap: \(tagline).", "", "Usage: britmap [COMMAND] [SOURCE...] [OPTION...]"]
            + examples.map { "  " + $0.padded(to: 29) + $1 } + ["", "Commands:"] + commands + [
                "", "For options: britmap COMMAND --help, or britmap \(browsing) --help.",
            ]
    }

    static func lines(for command: Subcommand) -> [String] {
        let notes = command.operands.contains("SOURCE") ? sources.wrapped(to: width) : []
        let ending = ["", "The manual has more: man britmap, or britmap manual | man -l -"]
        return ["Usage: \(command.usage) [OPTION...]", "", command.summary + "."] + notes + ["", "Options:"]
            + entries(Option.listed(under: command).map { ($0.synopsis, $0.explanation) }) + ending
    }

    private static let width: Int = 80
    private static let indent: Int = 28

    private static func entries(_ entries: [(term: String, meaning: String)]) -> [String] {
        entries.flatMap { term, meaning in
            var lines = meaning.wrapped(to: width - indent).map { "".padded(to: indent) + $0 }
            if term.columns + 4 > indent { return ["  " + term] + lines }
            lines[0] = "  " + term + lines[0].dropFirst(term.columns + 2)
            return lines
        }
    }
}
