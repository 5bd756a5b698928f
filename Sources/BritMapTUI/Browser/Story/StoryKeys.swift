import BritMapModel
import BritMapTerminal

/// The keys for the selected place's story, wherever that is shown.
struct StoryKeys: KeyOwner {
    enum Command: Equatable {
        case scroll(by: Int)
        case stepLink(by: Int)
        case follow(link: Int)
        /// From the worker that found what is nearby.
        case step(by: Int, among: [Int])
        /// From the layout, which knows where the story ends and where its links are.
        case settle(at: Int)
    }

    static let keys: Keys = Keys(
        title: "Stories",
        bindings: [
            Binding("", "", [:]).offered(as: "follow", key: "Enter", rank: .first) { _, session in
                session.reading.link != nil
            },
            Binding("J K", "Scroll the story", ["J": .scroll(by: 3), "K": .scroll(by: -3)])
                .listed([("J", "Scroll the story down"), ("K", "Scroll the story up")])
                .offered(as: "story", rank: .spare) { _, session in session.selectedPlace?.description != nil },
            Binding("n p", "Pick a link, for Enter; Esc comes back", ["n": .stepLink(by: 1), "p": .stepLink(by: -1)])
                .listed([("n", "Pick the story's next link"), ("p", "Pick its previous link")])
                .offered(as: "links", rank: .first) { _, session in
                    session.reading.scroll > 0 || session.reading.link != nil
                },
        ])

    func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .scroll(let lines): session.reading.scroll(by: lines)
        case .settle(let scroll): session.reading.settle(at: scroll)
        case .follow(let place): session.follow(link: place)
        case .stepLink(let step):
            guard let place = session.selected else { return [] }
            return [
                .work { [list = session.list, streets = session.setting.streets] in
                    let related = StoryLinks(of: place, in: list).places
                    let network =
                        list.places[place].coordinate.map { streets.network(around: $0) } ?? StreetNetwork.none
                    let nearby = list.neighbours(of: place, count: Story.nearbyCount, on: network).map(\.index)
                    return [.send(Command.step(by: step, among: related + nearby.filter { !related.contains($0) }))]
                }
            ]
        case .step(let step, let links):
            guard !links.isEmpty else { return [.say("Nothing leads on from here.")] }
            let current = session.reading.link.flatMap(links.firstIndex) ?? (step > 0 ? -1 : 0)
            session.reading.link = links[(current + step + links.count) % links.count]
            session.reading.seeksLink = true
        }
        return []
    }
}
