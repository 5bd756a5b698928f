/// How many places would be shown with each kind in place of the present one, or with each tag besides the present ones.
package struct FilterCounts: Sendable {
    package private(set) var ofKind: [String: Int] = [:]
    /// By the tag in lower case.
    package private(set) var ofTag: [String: Int] = [:]

    /// It takes time in a large collection.
    package init(of list: PlaceList, under criteria: Criteria) {
        var anyKind = criteria
        anyKind.kind = nil
        var list = list
        list.showsAmenities = true
        list.arrange(by: anyKind)
        for index in list.shown {
            let place = list.places[index]
            if let kind = place.kind { ofKind[kind, default: 0] += 1 }
            guard criteria.kind == nil || place.kind == criteria.kind else { continue }
            for tag in Set(place.tags.map { $0.lowercased() }) { ofTag[tag, default: 0] += 1 }
        }
    }
}
