import BritMapModel
import BritMapTerminal
import SystemRuntime
import TextColumns

/// What lies round the body of the screen: the header, the line for notices and the footer.
@MainActor
struct Surround {
    let context: ViewContext
    let shell: Shell
    let notices: Notices
    /// Why pictures are coarse, if they are.
    let limitation: String?
    let hints: [KeyHint]
    /// The cache's figures, for the footer.
    let status: String

    private var theme: Theme { context.theme }

    func draw(in frame: inout Frame) {
        let cover = shell.main.cover
        guard cover != .screen else { return }
        if cover == .body {
            let network = shell.main.networkNotice(context)
            let isSaid = drawNotice(network: network, in: &frame)
            drawHeader(saysOffline: network != nil && !isSaid, in: &frame)
        } else if let message = notices.message {
            draw(notice: Line(message, theme.cool), command: ShellKeys.Command.dismissNotice, in: &frame)
        }
        if shell.top.cover == .footer {
            shell.top.draw(context, in: &frame)
        } else {
            let gauge = shell.panes.allSatisfy { $0.showsGauge } ? Line(status, theme.muted) : Line()
            context.chrome.drawFooter(hints: hints, hintColumns: 70, status: gauge, in: &frame)
        }
    }

    /// Returns whether it was the notice about the network.
    private func drawNotice(network: String?, in frame: inout Frame) -> Bool {
        if notices.message == nil, let offer = shell.top.offer(context) ?? context.yearOffer {
            offer.draw(in: context.page.notice.inset(left: 1), frame: &frame)
            return false
        }
        guard let line = notices.line(limitation: limitation, network: network, theme: theme) else { return false }
        draw(notice: line, command: ShellKeys.Command.dismissNotice, in: &frame)
        return line.spans.first?.text == network
    }

    private func draw(notice: Line, command: some Sendable, in frame: inout Frame) {
        let area = context.page.notice
        frame.text.fill(area, .plain)
        frame.text.write(notice, in: area.inset(left: 1))
        frame.button(area, command)
    }

    private func drawHeader(saysOffline: Bool, in frame: inout Frame) {
        let list = context.session.list
        let offline = saysOffline && context.page.header.columns >= 70 ? "offline · " : ""
        let summary = Line(offline, theme.muted) + Line(choices, theme.accent) + Line(count, theme.muted)
        context.chrome.drawHeader(
            title: context.session.setting.title, tab: shell.tab, renamed: list.isOnlyPhotos ? [.first: "Photos"] : [:],
            summary: summary, in: &frame)
    }

    /// The criteria, each followed by a dot.
    private var choices: String {
        let criteria = context.session.list.criteria
        var words: [String] = []
        if !criteria.query.isEmpty, !context.isSearching { words.append("“\(criteria.query.truncated(to: 16))”") }
        if let year = criteria.year { words.append("in " + Years.name(of: year)) }
        if criteria.stars != nil { words.append("starred") }
        if let kind = criteria.kind { words.append(kind.truncated(to: 16)) }
        if !criteria.tags.isEmpty { words.append(criteria.tags.joined(separator: ", ").truncated(to: 24)) }
        if let order { words.append(order) }
        return words.map { $0 + " · " }.joined()
    }

    private var order: String? {
        let list = context.session.list
        return switch list.criteria.sort {
        case .featured: nil
        case .newest: "newest first"
        case .age where list.isOnlyPhotos || list.isInDays: "by date"
        case .age, .name, .distance: "by \(list.criteria.sort.rawValue)"
        }
    }

    private var count: String {
        let list = context.session.list
        let streets = list.shownStreets
        let shown = list.shown.count - streets
        let total = list.count + (list.criteria.findsAmenities ? list.open.amenityRows.count : 0)
        guard shown == total, streets == 0 else {
            return "\(shown.grouped) of \(total.grouped)" + (streets > 0 ? " · " + streets.counted("street") : "")
        }
        return total.counted(list.isOnlyPhotos ? "photo" : "place")
    }
}
