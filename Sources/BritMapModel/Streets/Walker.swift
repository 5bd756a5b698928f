/// What decides the way that someone takes, and how long it takes them.
package struct Walker: Hashable, Sendable {
    /// In km/h.
    package static let usualPace: Double = 4.8
    package static let paces: ClosedRange<Double> = 1...10
    package static let paceForms: String = "a pace from 1 to 10 km/h, such as 3.5"

    /// In km/h.
    package var pace: Double = usualPace
    /// Keeps off steps, and so off the walls.
    package var isStepFree: Bool = false
    /// Keeps to the walks along city walls where it can. They close at dusk, so other routes keep off them.
    package var prefersWalls: Bool = false

    package init() {}

    var takesWalls: Bool { prefersWalls && !isStepFree }

    /// `3.5 km/h`.
    package var paceText: String { "\(pace.decimal) km/h" }

    /// Reads `3.5`, `3,5` or `3.5 km/h`.
    package static func pace(in text: String) -> Double? {
        let number = text.lowercased().replacing("km/h", with: "").replacing(",", with: ".").filter { $0 != " " }
        return Double(decimal: number).flatMap { paces.contains($0) ? $0 : nil }
    }

    func mayTake(_ kind: Way.Kind) -> Bool {
        switch kind {
        case .level: true
        case .steps: !isStepFree
        case .wall: takesWalls
        }
    }
}

extension Way {
    /// All that a search needs to know of a way.
    enum Kind: UInt8 {
        case level, steps, wall
    }

    var isSteps: Bool { highway == "steps" }

    var kind: Kind {
        if isWall { return .wall }
        return isSteps ? .steps : .level
    }
}
