/// Ways joined where they share a vertex, ready for routing. It never changes, so any thread may ask it anything.
package final class StreetNetwork: Sendable {
    /// The stretch of one way between two junctions. Searches step over whole links, and never see the bends.
    struct Link {
        var way: Int
        var start: Int
        var end: Int
        /// Its vertices in `points`.
        var points: Range<Int>
        var metres: Double
        var kind: Way.Kind

        var isWall: Bool { kind == .wall }

        func end(opposite junction: Int) -> Int { junction == start ? end : start }
    }

    /// A link as it is seen from one of its ends. It repeats what a search needs, to spare a look-up at each step.
    struct Exit {
        var link: Int
        var junction: Int
        var metres: Double
        var kind: Way.Kind
    }

    /// A network with no streets, on which every distance is as the crow flies.
    package static let none: StreetNetwork = StreetNetwork(ways: [])

    package let ways: [Way]
    let links: [Link]
    let points: [Coordinate]
    /// How far along its link each of `points` is, in metres.
    let along: [Double]
    /// The ways out of every junction, side by side in memory, since a search spends its time reading them.
    let exits: [Exit]
    /// Which of `exits` are each junction's.
    let exitRanges: [Range<Int>]
    /// For each junction, a number shared by all those that can be reached from it without climbing the walls.
    let regions: [Int]
    let grid: SegmentGrid
    let names: StreetNames
    /// Only tiles say where these are.
    let barriers: Barriers?

    package convenience init(ways: [Way]) { self.init(ways: ways, barriers: nil) }

    init(ways mapped: [Way], barriers: Barriers?) {
        self.barriers = barriers
        let ways = mapped + SquareCrossings.ways(among: mapped)
        let cut = LinkCutter(ways: ways)
        var exits: [[Exit]] = Array(repeating: [], count: cut.junctionCount)
        for (number, link) in cut.links.enumerated() {
            exits[link.start].append(Exit(link: number, junction: link.end, metres: link.metres, kind: link.kind))
            exits[link.end].append(Exit(link: number, junction: link.start, metres: link.metres, kind: link.kind))
        }
        self.ways = ways
        self.exits = Array(exits.joined())
        var count = 0
        exitRanges = exits.map { own in
            count += own.count
            return count - own.count..<count
        }
        links = cut.links
        points = cut.points
        along = cut.along
        regions = Self.regions(exits: exits)
        let aboveGround = Self.joinable(cut.links, regions: regions).filter { !ways[cut.links[$0].way].isTunnel }
        grid = SegmentGrid(links: cut.links, among: aboveGround, points: cut.points)
        names = StreetNames(ways: mapped)
    }

    private static func regions(exits: [[Exit]]) -> [Int] {
        var regions = Array(repeating: -1, count: exits.count)
        for seed in exits.indices where regions[seed] < 0 {
            regions[seed] = seed
            var open = [seed]
            while let junction = open.popLast() {
                for exit in exits[junction] where exit.kind != .wall && regions[exit.junction] < 0 {
                    regions[exit.junction] = seed
                    open.append(exit.junction)
                }
            }
        }
        return regions
    }

    /// Real data is strewn with scraps that lead nowhere, such as a platform or a path cut off by the file's edge.
    /// A place must not join one of those in preference to the street beside it.
    private static func joinable(_ links: [Link], regions: [Int]) -> [Int] {
        var lengths: [Double] = Array(repeating: 0, count: regions.count)
        for link in links where !link.isWall { lengths[regions[link.start]] += link.metres }
        let least = min(2000, (lengths.max() ?? 0) / 20)
        return links.indices.filter { links[$0].isWall || lengths[regions[links[$0].start]] >= least }
    }

    // MARK: Joining

    /// Where a place joins the network: at the nearest point of the nearest way.
    struct Join {
        var place: Coordinate
        var point: Coordinate
        var link: Int
        /// Metres from the start of the link to `point`.
        var along: Double
        /// Metres from `place` to `point`.
        var approach: Double
    }

    /// A place further than this many metres from every way is off the network.
    package static let reach: Double = 400

    /// Whether a position is near enough to some way for a walk to start there.
    package func reaches(_ position: Coordinate) -> Bool { join(position) != nil }

    func join(_ place: Coordinate, for walker: Walker = Walker()) -> Join? {
        let flat = FlatEarth(around: place)
        // Nearly every place is beside a street, so a small search comes first.
        for radius in [40, Self.reach] {
            var best: (segment: SegmentGrid.Segment, share: Double)?
            var nearest = radius
            grid.visit(within: radius, of: flat) { segment in
                guard walker.mayTake(links[segment.link].kind) else { return }
                let found = flat.approach(from: points[segment.point], to: points[segment.point + 1])
                guard found.metres < nearest else { return }
                let foot = points[segment.point].towards(points[segment.point + 1], found.share)
                guard barriers?.lie(between: place, and: foot) != true else { return }
                nearest = found.metres
                best = (segment, found.share)
            }
            guard let (segment, share) = best else { continue }
            let index = segment.point
            let point = points[index].towards(points[index + 1], share)
            return Join(
                place: place, point: point, link: segment.link,
                along: along[index] + (along[index + 1] - along[index]) * share, approach: place.distance(to: point))
        }
        return nil
    }

    /// The vertices of a link that lie between two distances along it, in the order that they are passed.
    func vertices(of link: Int, from start: Double, to end: Double) -> [Coordinate] {
        let nearer = min(start, end)
        let further = max(start, end)
        let indices = links[link].points.filter { index in along[index] >= nearer && along[index] <= further }
        let between = indices.map { points[$0] }
        return start <= end ? between : between.reversed()
    }
}
