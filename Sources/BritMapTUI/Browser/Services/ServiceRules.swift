import FoundationEssentials
import ImageLoader
import SystemRuntime
import TextColumns

/// How Wikimedia and OpenStreetMap ask to be treated.
package struct ServiceRules: Sendable {
    private let version: String
    private let mirror: URL?
    private let contact: String?

    /// A `contact` that Wikimedia would not count as one is left out, since it brings no larger allowance.
    package init(version: String, mirror: URL?, contact: String?) {
        self.version = version
        self.mirror = mirror
        let text = contact?.printable.asASCII ?? ""
        self.contact = Self.isContact(text) ? text : nil
    }

    package func apply(to configuration: inout ImagePipeline.Configuration) {
        // Wikimedia refuses generic agents. No address is made up: the user or the packager supplies one.
        configuration.userAgent = "britmap/\(version) (terminal picture browser)"

        // Wikimedia allows one API call at a time, and two pictures across all its hosts.
        var calls = HostGroup(limit: 1) { isWikimedia($0) && $0.path() == "/w/api.php" }
        calls.allowance = HostGroup.Allowance(requests: contact == nil ? 10 : 200, period: .seconds(60))
        var pictures = HostGroup(limit: 2) { isWikimedia($0) }
        // It throttles originals for ten minutes at a time, while thumbnails are still served.
        pictures.isPausedApart = { !$0.path().contains("/thumb/") }
        // The contact is for Wikimedia alone, and not for any server that a places file happens to name.
        calls.userAgent = contact.map { "britmap/\(version) (\($0))" }
        pictures.userAgent = calls.userAgent
        configuration.hostGroups = [calls, pictures, HostGroup(limit: 2) { Self.isOpenStreetMapTile($0) }]

        // OpenStreetMap has tiles kept for a week when their headers do not say.
        configuration.defaultFreshness = { Self.isOpenStreetMapTile($0) ? .seconds(7 * 86_400) : nil }
        configuration.validateForPack = { url in
            guard Self.isOpenStreetMapTile(url) else { return }
            throw ImageError(.invalidRequest, "OpenStreetMap forbids saving its tiles for offline use")
        }
        // A blocked client can be sent status 200 and a valid picture that says so.
        configuration.validateResponse = { head in
            if let reason = head.headers["x-blocked"] {
                throw ImageError(.rejected, "blocked by the server: \(reason)")
            }
        }
    }

    /// Whether some word of it is an email address, a web address or a wiki user's name, as in `User:Ann`.
    private static func isContact(_ text: String) -> Bool {
        func isHost(_ name: Substring) -> Bool {
            let labels = name.split(separator: ".")
            return labels.count >= 2 && labels.allSatisfy { $0.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" } }
        }
        let words = text.lowercased().split { " ;,()<>".contains($0) }
        return words.contains { word in
            if word.hasPrefix("http://") || word.hasPrefix("https://") {
                return URL(string: String(word))?.host().map { isHost($0[...]) } ?? false
            }
            let address = word.split(separator: "@")
            if address.count == 2 { return isHost(address[1]) }
            return word.split(separator: ":").dropLast().contains("user")
        }
    }

    private func isWikimedia(_ url: URL) -> Bool {
        if let mirror, url.host() == mirror.host(), url.port == mirror.port { return true }
        // A mirror's pictures may come from anywhere, but keep the paths of the originals.
        if mirror != nil, url.path().hasPrefix("/wikipedia/") { return true }
        return ["wikimedia.org", "wikipedia.org"].contains(Self.labels(of: url).suffix(2).joined(separator: "."))
    }

    /// The tile servers answer to `osm.org` too, and with a letter in front.
    private static func isOpenStreetMapTile(_ url: URL) -> Bool {
        let name: [Substring] = labels(of: url).suffix(3)
        return name.count == 3 && ["tile", "vector"].contains(name[0]) && ["openstreetmap", "osm"].contains(name[1])
            && name[2] == "org"
    }

    /// The parts of the host's name. Neither case nor a final dot makes it another host.
    private static func labels(of url: URL) -> [Substring] { url.host()?.lowercased().split(separator: ".") ?? [] }
}
