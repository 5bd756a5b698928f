import BritMapModel
import BritMapTerminal
import SystemRuntime
import TextColumns

extension PlacePictureState {
    /// The line under a large picture: whose it is, or why it is a drawing.
    package func caption(theme: Theme, width: Int) -> Line {
        let start = standIn.map { $0.name + " · " } ?? ""
        switch status {
        case .photo(let photo, let response):
            guard !response.isDamaged else {
                return Line("Photo · ", theme.muted) + Line("damaged: part of it is missing", theme.bad)
            }
            var credit = photo.credit
            guard !credit.isEmpty else { return Line("Photo · \(response.nativeSize)", theme.muted) }
            // The licence matters more than the source's name, or the end of a long author's.
            if credit.count > 2, credit.joined(separator: " · ").columns + 7 > width { credit.removeLast() }
            let rest = credit.dropFirst().reduce(7) { $0 + $1.columns + 3 }
            credit[0] = credit[0].truncated(to: max(12, width - rest))
            return Line("Photo: " + credit.joined(separator: " · "), theme.muted)
        case .loading(let progress):
            guard picture != nil || progress != nil else { return Line() }
            let opening = standIn?.isBlank == true ? "Loading" : start + "loading"
            return Line("\(opening) the photograph… \(progress?.fraction?.percentage ?? "")", theme.muted)
        case .failed(let reason): return Line(start, theme.muted) + Line(reason, theme.bad)
        case .cutOff:
            return Line(standInName + (width < 40 ? " · no network" : " · the photograph needs a network"), theme.muted)
        case .drawing: return Line(standInName, theme.muted)
        }
    }

    var standInName: String { standIn?.name ?? "No picture" }

    var isLoading: Bool {
        if case .loading = status { true } else { false }
    }

    var hasFailed: Bool {
        if case .failed = status { true } else { false }
    }
}
