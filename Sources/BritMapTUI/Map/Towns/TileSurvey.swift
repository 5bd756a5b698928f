import BritMapModel
import ImageLoader
import SystemRuntime

/// Reads what a source's vector tiles say, rather than drawing them. Every call blocks, and so is for a worker.
package final class TileSurvey: Sendable {
    /// What some tiles held.
    struct Reading<Value> {
        var values: [Value] = []
        /// The tiles that could not be had or read, and why.
        var problems: [(address: TileAddress, reason: String)] = []
    }

    /// The schemas have every street and place by this zoom, and Protomaps has more at the next.
    static let fullZoom: Int = 14

    package let source: TileSource
    private let configuration: ImagePipeline.Configuration
    /// The source as it has been opened with and without the right to use the network.
    private let opened: Locked<[Bool: GroundSource]> = Locked([:])

    /// Nothing is opened until it is needed.
    package init(_ source: TileSource, configuration: ImagePipeline.Configuration) {
        self.source = source
        self.configuration = configuration
    }

    /// Unless it `mayFetch`, a source on a server gives only the tiles that are in the disk cache. OpenStreetMap's
    /// own server never gives more, since its rules allow only tiles that someone looks at.
    package func ground(mayFetch: Bool = false) throws -> GroundSource {
        guard mayFetch, (try? open(online: false))?.isLocal != true else { return try open(online: false) }
        let online = try open(online: true)
        return online.isOpenStreetMap ? try open(online: false) : online
    }

    private func open(online: Bool) throws -> GroundSource {
        try opened.withLock { opened in
            if let ground = opened[online] { return ground }
            var own = configuration
            own.isOffline = own.isOffline || !online
            own.memoryCacheLimit = min(own.memoryCacheLimit, .megabytes(16))
            let pipeline = ImagePipeline(configuration: own)
            let ground = try blocking { [source] in try await source.open(with: pipeline) }
            opened[online] = ground
            return ground
        }
    }
}

extension GroundSource {
    /// The zoom at which its streets and places are read. Nil if it has only pictures.
    var surveyZoom: Int? {
        guard info.format != .raster else { return nil }
        guard let zooms = info.zooms else { return TileSurvey.fullZoom }
        return (TileSurvey.fullZoom + 1).clamped(zooms.lowerBound, zooms.upperBound)
    }

    /// Why it has fewer streets and places than a town has, if it does.
    package var shortcoming: String? {
        guard let zoom = surveyZoom else { return "its tiles are pictures, so it has a map but no places or streets" }
        guard zoom < TileSurvey.fullZoom else { return nil }
        return "its tiles stop at zoom \(zoom), and streets and most places need zoom \(TileSurvey.fullZoom)"
    }

    /// The tiles of one zoom that it may have in an area. Nil if there are more than `limit`.
    func tiles(in area: MapRect, at zoom: Int, limit: Int) -> [TileAddress]? {
        let count = 1 << zoom
        func span(_ low: Double, _ high: Double) -> ClosedRange<Int> {
            Int(low * Double(count)).clamped(0, count - 1)...Int(high * Double(count)).clamped(0, count - 1)
        }
        let (columns, rows) = (span(area.x, area.maxX), span(area.y, area.maxY))
        guard columns.count * rows.count <= limit else { return nil }
        return rows.flatMap { y in columns.map { TileAddress(zoom: zoom, x: $0, y: y) } }.filter {
            info.covers($0.frame)
        }
    }

    /// Reads tiles a few at a time, and gives what they held in the order that they were named.
    func read<Value: Sendable>(
        _ addresses: [TileAddress], with reader: @escaping @Sendable (VectorTile, TileAddress) throws -> Value
    ) -> TileSurvey.Reading<Value> {
        typealias Outcome = (number: Int, result: Result<Value, any Error>)
        let outcomes = try? blocking {
            await withTaskGroup(of: Outcome.self) { group in
                var outcomes: [Outcome] = []
                for (number, address) in addresses.enumerated() {
                    if number >= 4, let outcome = await group.next() { outcomes.append(outcome) }
                    group.addTask {
                        do { return (number, .success(try reader(await layers(at: address), address))) } catch {
                            return (number, .failure(error))
                        }
                    }
                }
                for await outcome in group { outcomes.append(outcome) }
                return outcomes.sorted { $0.number < $1.number }
            }
        }
        var reading = TileSurvey.Reading<Value>()
        for (number, result) in outcomes ?? [] {
            switch result {
            case .success(let value): reading.values.append(value)
            case .failure(let error): reading.problems.append((addresses[number], "\(error)"))
            }
        }
        return reading
    }
}

extension MapRect {
    /// The part of Mercator's unit square that holds some positions, with a margin in metres. There must be one.
    init(around positions: [Coordinate], margin: Double) {
        let box = MapRect(around: positions.map(Mercator.project)) ?? MapRect(x: 0, y: 0, width: 0, height: 0)
        self = box.expanded(by: margin / Mercator.metresPerUnit(at: positions[0]))
    }
}
