/// Dijkstra's search outwards from one place, which goes only as far as the questions put to it need.
struct PathSearch {
    typealias Join = StreetNetwork.Join

    /// The best way to reach a place.
    struct Arrival {
        /// Metres, unless the walls are preferred.
        var cost: Double
        /// The last junction; nil if the place is reached without leaving the first link.
        var junction: Int?
        /// Where the last link is entered, in metres from its start.
        var entry: Double
    }

    /// On a walk along the walls, a metre of street counts for this many, so it comes down only where it must.
    private static let streetPenalty: Double = 3

    private let network: StreetNetwork
    private let start: Join
    private let walker: Walker
    private var costs: [Double]
    /// The link by which each junction is best reached; -1 for those reached straight from the start.
    private var arrivals: [Int]
    private var frontier: JunctionHeap = JunctionHeap()

    init(on network: StreetNetwork, from start: Join, for walker: Walker) {
        self.network = network
        self.start = start
        self.walker = walker
        costs = Array(repeating: .infinity, count: network.exitRanges.count)
        arrivals = Array(repeating: -1, count: network.exitRanges.count)
        let link = network.links[start.link]
        offer(link.start, cost: start.along * weight(of: link.kind), by: -1)
        offer(link.end, cost: (link.metres - start.along) * weight(of: link.kind), by: -1)
    }

    /// Nil if no way leads there. The cost leaves out the steps between each place and its street.
    mutating func arrival(at goal: Join) -> Arrival? {
        let link = network.links[goal.link]
        guard walker.takesWalls || network.regions[link.start] == network.regions[network.links[start.link].start]
        else {
            return nil
        }
        let weight = weight(of: link.kind)
        var best = Arrival(cost: .infinity, junction: nil, entry: start.along)
        if goal.link == start.link { best.cost = abs(goal.along - start.along) * weight }
        repeat {
            let byStart = costs[link.start] + goal.along * weight
            let byEnd = costs[link.end] + (link.metres - goal.along) * weight
            if byStart < best.cost { best = Arrival(cost: byStart, junction: link.start, entry: 0) }
            if byEnd < best.cost { best = Arrival(cost: byEnd, junction: link.end, entry: link.metres) }
        } while settleNext(below: best.cost)
        return best.cost.isFinite ? best : nil
    }

    /// The parts of links that lead to a place, from the start onwards.
    func stretches(to goal: Join, by arrival: Arrival) -> [Route.Stretch] {
        var backwards = [stretch(of: goal.link, from: arrival.entry, to: goal.along)]
        guard var junction = arrival.junction else { return backwards }
        var onward = goal.link
        func noteTurning(from link: Int) {
            backwards[backwards.count - 1].turning = network.turning(at: junction, from: link, to: onward)
            onward = link
        }
        while arrivals[junction] >= 0 {
            let link = network.links[arrivals[junction]]
            let end = junction == link.end ? link.metres : 0
            noteTurning(from: arrivals[junction])
            backwards.append(stretch(of: arrivals[junction], from: link.metres - end, to: end))
            junction = link.end(opposite: junction)
        }
        let first = network.links[start.link]
        // A loop has the same junction at both ends, and is left by the nearer.
        let leavesByEnd = first.start == first.end ? start.along > first.metres / 2 : junction == first.end
        noteTurning(from: start.link)
        backwards.append(stretch(of: start.link, from: start.along, to: leavesByEnd ? first.metres : 0))
        return backwards.reversed()
    }

    private func stretch(of link: Int, from: Double, to: Double) -> Route.Stretch {
        Route.Stretch(
            way: network.ways[network.links[link].way], metres: abs(to - from),
            vertices: network.vertices(of: link, from: from, to: to))
    }

    private func weight(of kind: Way.Kind) -> Double { walker.takesWalls && kind != .wall ? Self.streetPenalty : 1 }

    /// Returns false once no junction that is left could be reached for less than `limit`.
    private mutating func settleNext(below limit: Double) -> Bool {
        guard let next = frontier.pop(below: limit) else { return false }
        guard next.cost <= costs[next.junction] else { return true }
        for index in network.exitRanges[next.junction] {
            let exit = network.exits[index]
            guard walker.mayTake(exit.kind) else { continue }
            offer(exit.junction, cost: next.cost + exit.metres * weight(of: exit.kind), by: exit.link)
        }
        return true
    }

    private mutating func offer(_ junction: Int, cost: Double, by link: Int) {
        guard cost < costs[junction] else { return }
        costs[junction] = cost
        arrivals[junction] = link
        frontier.push(JunctionHeap.Entry(cost: cost, junction: junction))
    }
}
