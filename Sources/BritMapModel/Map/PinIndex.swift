/// One place on a map, or a cluster of places too close to tell apart.
package struct MapPin: Hashable, Sendable {
    /// How many places it stands for.
    package var places: Int
    /// The position, in the array given to `PinIndex`, of the earliest of them.
    package var index: Int
    package var point: MapPoint
    package var coordinate: Coordinate
    /// Whether a cluster has a starred place in it.
    package var holdsStar: Bool = false

    package init(places: Int, index: Int, point: MapPoint, coordinate: Coordinate) {
        self.places = places
        self.index = index
        self.point = point
        self.coordinate = coordinate
    }
}

extension [MapPin] {
    /// The pin closest to `point`, if one is within `reach` pixels.
    package func nearest(to point: MapPoint, within reach: Double = .infinity) -> MapPin? {
        filter { $0.point.distance(to: point) <= reach }
            .min { $0.point.distance(to: point) < $1.point.distance(to: point) }
    }
}

/// Places projected once, ready to be clustered for any view.
///
/// There is no tree. A search changes the set on every keystroke, and one pass over a flat array of 100,000
/// positions costs far less than sorting them would.
package struct PinIndex: Sendable {
    /// A position in 2³²ths of the world, about a centimetre.
    struct Entry: Sendable {
        var x: UInt32
        var y: UInt32
        var index: Int
    }

    /// Clusters of this many places gather from twice as far, so that a crowd is not a carpet of bubbles.
    private static let crowd: Int = 5

    private let places: [Place]
    private let entries: [Entry]

    /// Indexes the places at the positions `shown`, leaving out those with no coordinate.
    package init(places: [Place], shown: [Int]) {
        var entries: [Entry] = []
        entries.reserveCapacity(shown.count)
        for index in shown {
            guard let coordinate = places[index].coordinate, coordinate.latitude.isFinite,
                abs(coordinate.longitude) <= 360
            else { continue }
            let world = Mercator.project(coordinate)
            entries.append(
                Entry(
                    x: UInt32(truncatingIfNeeded: Int(world.x * ClusterGrid.worldSide)),
                    y: UInt32(clamping: Int(world.y * ClusterGrid.worldSide)), index: index))
        }
        self.places = places
        self.entries = entries
    }

    /// How many places have a pin.
    package var count: Int { entries.count }

    /// The pins in view or within half of `spacing` of it, in the order of their places.
    ///
    /// Pins are at least `spacing` pixels apart, and a pan never regroups them. The exception is the place at the
    /// position `selected`, which always has a pin of its own at its true position, however near the others are.
    package func pins(in viewport: MapViewport, spacing: Double, selected: Int?, stars: Set<Int> = []) -> [MapPin] {
        var (pins, hosts) = clusters(in: viewport, spacing: spacing, selected: selected)
        guard !stars.isEmpty else { return pins }
        let grid = ClusterGrid(spacing: max(8, spacing), viewport: viewport)
        let starredCells = Set(
            entries.lazy.filter { $0.index != selected && stars.contains($0.index) }.map(grid.key(of:)))
        let cells = Dictionary(
            grouping: entries.filter { $0.index != selected && starredCells.contains(grid.key(of: $0)) },
            by: grid.key(of:))
        let starred = Set(cells.values.compactMap { Self.host(of: $0, among: hosts) })
        for index in pins.indices {
            pins[index].holdsStar = pins[index].places > 1 && starred.contains(pins[index].index)
        }
        return pins
    }

    /// The places that one of those pins stands for, in their order.
    package func members(of pin: MapPin, in viewport: MapViewport, spacing: Double, selected: Int?) -> [Int] {
        let hosts = clusters(in: viewport, spacing: spacing, selected: selected).hosts
        let grid = ClusterGrid(spacing: max(8, spacing), viewport: viewport)
        let cells = Dictionary(grouping: entries.filter { $0.index != selected }, by: grid.key(of:))
        return cells.values.filter { Self.host(of: $0, among: hosts) == pin.index }.joined().map(\.index).sorted()
    }

    /// The place that the cluster which took in one cell's entries goes by.
    private static func host(of cell: [Entry], among hosts: [Int: Int]) -> Int? {
        guard var earliest = cell.lazy.map(\.index).min() else { return nil }
        while let host = hosts[earliest] { earliest = host }
        return earliest
    }

    /// A cluster goes by its earliest place, so in `hosts` each merge points a later place at an earlier one.
    private func clusters(in viewport: MapViewport, spacing: Double, selected: Int?) -> (
        pins: [MapPin], hosts: [Int: Int]
    ) {
        var hosts: [Int: Int] = [:]
        func merging(_ one: Int, _ other: Int) { hosts[max(one, other)] = min(one, other) }
        let spacing = max(8, spacing)
        let fine = ClusterGrid(spacing: spacing, viewport: viewport)
        let coarse = fine.doubled
        // Looking as far beyond the edges as both grids can be influenced from is what keeps clusters still in a pan.
        let margin = 3 * ClusterGrid.influence + 1
        let (gathered, foundSelected) = fine.gather(
            entries, around: viewport, margin: margin, except: selected ?? -1)
        var clusters = fine.separate(gathered, merging: merging)
        clusters =
            clusters.filter { $0.count < Self.crowd }
            + coarse.separate(clusters.filter { $0.count >= Self.crowd }, merging: merging)
        if foundSelected, let selected { clusters.append(Cluster(x: 0, y: 0, count: 1, index: selected)) }

        let visible = viewport.bounds.expanded(by: spacing / 2)
        let pins = clusters.compactMap { cluster -> MapPin? in
            let own = cluster.count == 1 ? places[cluster.index].coordinate : nil
            let coordinate = own ?? cluster.coordinate
            let point = viewport.point(for: coordinate)
            guard visible.contains(point) else { return nil }
            return MapPin(places: cluster.count, index: cluster.index, point: point, coordinate: coordinate)
        }
        return (pins.sorted { $0.index < $1.index }, hosts)
    }
}
