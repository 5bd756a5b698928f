import BritMapModel
import FoundationEssentials
import SystemRuntime

/// When each of some places stood or lived, and all the events of their timelines in one order.
package struct Chronicle: Sendable {
    package struct Entry: Sendable {
        package let year: Int
        package let place: Int
        package let event: Place.Event
    }

    /// From the earliest year of any place to the last, or to this one if anything still stands.
    package private(set) var span: ClosedRange<Int>?
    private var years: [Years?] = []
    private var entries: [Entry] = []

    /// A round number of years that crosses the span in some eighty steps or fewer.
    package var step: Int { [1, 5, 10, 25].first { $0 * 80 >= span?.count ?? 0 } ?? 100 }

    /// Takes in those of `places` that it has not seen.
    mutating func catchUp(with places: [Place]) {
        guard years.count < places.count else { return }
        let thisYear = Moment(Date())?.day.year ?? Years.present
        for index in years.count..<places.count {
            let own = Years(of: places[index])
            years.append(own)
            for stretch in own?.spans ?? [] {
                let last = max(stretch.lowerBound, min(stretch.upperBound, thisYear))
                span = min(stretch.lowerBound, span?.lowerBound ?? .max)...max(last, span?.upperBound ?? .min)
            }
            for event in places[index].events {
                guard let year = Years.likelyYear(of: event.when) else { continue }
                entries.append(Entry(year: year, place: index, event: event))
            }
        }
        entries.sort { ($0.year, $0.place) < ($1.year, $1.place) }
    }

    func has(_ place: Int, in year: Int) -> Bool { years[place]?.contains(year) == true }

    /// The hundred years that start with the same figures as `year`.
    package static func century(of year: Int) -> ClosedRange<Int> {
        let first = year - (year % 100 + 100) % 100
        return first...first + 99
    }

    package func events(inCenturyOf year: Int) -> [Entry] {
        let century = Self.century(of: year)
        return entries.filter { century.contains($0.year) }
    }
}
