import BritMapCollection
import BritMapModel
import SystemRuntime

/// The commands for the user's own pins. They are all in the menu.
struct PinKeys: KeyOwner {
    enum Command {
        case drop, rename, toggleUsualStart, remove, restore
    }

    let subject: Subject?
    /// Where a new pin goes.
    let spot: Subject?

    private static let usualNames: [String] = ["Hotel", "Home", "Car park", "Dinner", "Meeting point"]

    static let keys: Keys = Keys(
        title: "Pins",
        bindings: [
            Binding(inMenu: "Drop a pin here, and keep it", .drop) { keys, _ in keys.spot?.stop != nil },
            Binding(inMenu: "Start walks from this pin, or not", .toggleUsualStart, when: hasPin),
            Binding(inMenu: "Rename this pin", .rename, when: hasPin),
            Binding(inMenu: "Remove this pin", .remove, when: hasPin),
            Binding(inMenu: "Bring back the pin that you removed", .restore) { _, session in session.removedPin != nil
            },
        ])

    private static func hasPin(_ situation: (PinKeys, Session)) -> Bool { situation.0.pin(in: situation.1) != nil }

    private func pin(in session: Session) -> Pin? {
        guard let index = subject?.index else { return nil }
        return session.marks.pins.first { session.list.open.pinRows[$0.id] == index }
    }

    func perform(_ command: Command, in session: inout Session) -> [Effect] {
        switch (command, pin(in: session)) {
        case (.drop, _):
            guard let spot, let position = spot.place.coordinate else { return [] }
            let own = spot.place.name == position.text ? [] : [spot.place.name]
            return [.open(Self.namePrompt(for: Pin(name: "", at: position), suggesting: Self.usualNames + own))]
        case (.rename, let pin?): return [.open(Self.namePrompt(for: pin, suggesting: Self.usualNames))]
        case (.toggleUsualStart, let pin?):
            let wasUsual = session.marks.usualStart == pin
            session.edit([.usualStart(wasUsual ? nil : pin.id)])
            return [.say("New walks \(wasUsual ? "no longer" : "now") set off from \(pin.name).")]
        case (.remove, let pin?):
            session.removedPin = pin
            session.edit([.removePin(pin.id)])
            return [.say("\(pin.name) is removed. The menu can bring it back.")]
        case (.restore, _):
            session.removedPin.take().map { session.keep($0) }
            return []
        case (_, nil): return []
        }
    }

    private static func namePrompt(for old: Pin, suggesting names: [String]) -> PromptPane {
        let editor = LineEditor(text: old.name, limit: Pin.longestName)
        return PromptPane(prompt: "Name the pin: ", editor: editor, suggestions: names) { name, session in
            guard !name.isEmpty else { return [.say("Type a name, such as Hotel.")] }
            var pin = old
            pin.name = name
            session.keep(pin)
            let advice = session.marks.usualStart == nil ? " The menu can make it the start of your walks." : ""
            return [.close, .say("\(name) is kept." + advice)]
        }
    }
}

extension Session {
    fileprivate mutating func keep(_ pin: Pin) {
        edit([.pin(pin)])
        narrow(selecting: .pin(pin.id)) { $0.query = "" }
    }

    /// Where a new walk to `position` sets off from: where the user stands, or else their usual start.
    func start(towards position: Coordinate?) -> Walk.Stop? {
        if let here { return here.asStart }
        guard let pin = marks.usualStart, position.map(pin.isNear) != false else { return nil }
        var stop = pin.stop
        stop.place = list.open.pinRows[pin.id]
        return stop
    }
}
