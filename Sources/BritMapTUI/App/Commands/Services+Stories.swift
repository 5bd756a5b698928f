import BritMapBrowser
import BritMapCollection
import BritMapModel
import BritMapTerminal
import SystemRuntime

extension Services {
    /// A command leaves most of a minute's calls for photographs, and for the next command.
    private static let mostStoryCalls: Int = 3

    /// Fetches the stories of the first of some places that are about to be exported, and warns of the rest.
    func stories(of rows: [Int], among open: OpenPlaces) -> PlaceBatch {
        var left = encyclopedia.untold(among: rows.compactMap(open.untoldArticle))
        var advice = "britmap download --town fetches them all"
        do {
            for _ in 0..<Self.mostStoryCalls where !left.isEmpty && !pipeline.isOffline {
                let asked = try blocking { [left] in try await encyclopedia.askForStories(of: left) }
                left.removeAll(where: asked.contains)
            }
        } catch {
            advice = "\(error)"
        }
        if !left.isEmpty { Console.warn("the story is missing from \(left.count.counted("place")); \(advice)") }
        let waiting = rows.filter { open.untoldArticle(at: $0) != nil }.map { open.places[$0] }
        return PlaceBatch(stories: encyclopedia.telling(waiting))
    }
}
