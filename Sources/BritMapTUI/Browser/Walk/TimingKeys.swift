import BritMapModel
import BritMapTerminal
import TextColumns

/// The commands for when the open walk is taken, how fast, and whether it has steps.
struct TimingKeys: KeyOwner {
    enum Command {
        case setStart, setPace, fixTime, toggleStepFree
    }

    static let keys: Keys = Keys(
        title: "Walk",
        bindings: [
            Binding("s", "Step-free, or not", ["s": .toggleStepFree]),
            Binding(inMenu: "Set the time that the walk starts", .setStart),
            Binding(inMenu: "Set your pace", .setPace),
            Binding(inMenu: "Fix the time of this stop", .fixTime) { _, session in session.selectedStop != nil },
        ])

    /// An answer that takes a time away again, as an empty one does.
    private static let noTime: String = "any"

    func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch command {
        case .toggleStepFree:
            session.changeWalk { $0.walker.isStepFree.toggle() }
            return []
        case .setPace:
            let paces = ["2.5", "3", "3.5", "4", "4.8", "5.5"]
            let prompt = PromptPane(
                prompt: "Pace, in km/h: ", editor: LineEditor(text: "", limit: 12), suggestions: paces
            ) { text, session in
                guard let pace = Walker.pace(in: text) else { return [.say("Type \(Walker.paceForms).")] }
                session.changeWalk { $0.walker.pace = pace }
                return [.close]
            }
            return [.open(prompt)]
        case .setStart:
            let times = ["09:00", "09:30", "10:00", "10:30", "11:00", "13:00", "14:00"]
            return [.open(Self.timePrompt("Start at: ", suggesting: times) { walk, time in walk.start = time })]
        case .fixTime:
            guard let stop = session.selectedStop else { return [] }
            let times = ["11:00", "12:00", "13:00", "14:00", "15:00", "17:00", "18:00", "19:00"]
            let prompt = Self.timePrompt("Be at \(stop.name.truncated(to: 28)) at: ", suggesting: times) { walk, time in
                if let index = walk.stops.firstIndex(where: { $0.id == stop.id }) { walk.stops[index].fixedTime = time }
            }
            return [.open(prompt)]
        }
    }

    private static func timePrompt(
        _ prompt: String, suggesting times: [String], set: @escaping @Sendable (inout Walk, ClockTime?) -> Void
    ) -> PromptPane {
        PromptPane(prompt: prompt, editor: LineEditor(text: "", limit: 12), suggestions: times + [noTime]) {
            text, session in
            let time = ClockTime(text)
            guard time != nil || text.isEmpty || text == noTime else { return [.say("Type \(ClockTime.forms).")] }
            session.changeWalk { set(&$0, time) }
            return [.close]
        }
    }
}

extension ViewContext {
    /// The open walk's start, pace and switch, each of which can be clicked.
    var walkSettings: ButtonLine {
        let walk = session.marks.walk
        var line = ButtonLine()
        line.add(Line(walk.start.map { "At \($0)" } ?? "Any time", theme.link), sending: TimingKeys.Command.setStart)
        line.add(Line("  "))
        line.add(Line(walk.walker.paceText, theme.link), sending: TimingKeys.Command.setPace)
        line.add(Line("  "))
        let box = Line(walk.walker.isStepFree ? "[x] " : "[ ] ", theme.accent)
        line.add(
            box + Line("step-free", theme.link) + Line(" s", theme.muted), sending: TimingKeys.Command.toggleStepFree)
        return line
    }
}
