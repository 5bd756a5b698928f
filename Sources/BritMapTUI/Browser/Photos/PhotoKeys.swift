import Glibc
import SystemRuntime

/// The keys for a library of photos. They work in every view of it, and in the viewer.
struct PhotoKeys: KeyOwner {
    enum Command {
        case jumpMonths(by: Int)
        case reverseDates
        case turn(quarters: Int)
        case startSlideshow, copyPath, openInDesktop
    }

    static let keys: Keys = Keys(
        title: "Photos",
        bindings: [
            Binding("] [", "Next, previous month", ["]": .jumpMonths(by: 1), "[": .jumpMonths(by: -1)])
                .listed([("]", "Next month"), ("[", "Previous month")]),
            Binding(inMenu: "Newest or oldest first", .reverseDates),
            Binding("R L", "Turn it right, left", ["R": .turn(quarters: 1), "L": .turn(quarters: -1)])
                .listed([("R", "Turn it right"), ("L", "Turn it left")]),
            Binding("P", "Start or stop a slideshow", ["P": .startSlideshow]),
            Binding(inMenu: "Copy its path", .copyPath),
            Binding(inMenu: "Open it on the desktop", .openInDesktop),
        ])

    private static let noFile: Effect = .say("This is not a photo on this computer.")

    func isListed(in session: Session) -> Bool { session.list.hasPhotos }

    func perform(_ command: Command, in session: inout Session) -> [Effect] {
        let place = session.selectedPlace
        switch command {
        case .jumpMonths(let step): return jumpMonths(by: step, in: &session)
        case .reverseDates:
            session.narrow(selecting: .sameIfChosen) { $0.sort(by: $0.sort == .newest ? .age : .newest) }
        case .turn(let quarters):
            guard let index = session.selected, let photo = place?.photo else { return [Self.noFile] }
            session.edit([.turn(place: index, quarters: (photo.turns + quarters + 4) % 4)])
        case .startSlideshow: return session.openViewer(isSlideshow: true)
        case .copyPath:
            let image = place?.images.dropFirst(session.selection.pictureNumber).first
            guard let path = place?.photo?.path ?? image?.localPath else { return [Self.noFile] }
            return [.copy(String(decoding: path, as: UTF8.self))]
        case .openInDesktop:
            // A places file may come from a stranger, so only what a scan has read as a picture is handed on.
            guard let path = place?.photo?.path else { return [Self.noFile] }
            return openInDesktop(FilePath(bytes: path))
        }
        return []
    }

    private func jumpMonths(by step: Int, in session: inout Session) -> [Effect] {
        guard session.list.hasDays else { return [.say("Nothing here has a full date.")] }
        guard let days = session.list.calendar else {
            return [.say("To jump by month, first sort by date, with s.")]
        }
        if session.selected != nil {
            session.select(position: days.startOfMonth(step, from: session.selection.position))
        }
        return []
    }

    private func openInDesktop(_ path: FilePath) -> [Effect] {
        guard getenv("DISPLAY") != nil || getenv("WAYLAND_DISPLAY") != nil else {
            return [.say("There is no desktop here to open it on. The menu can copy its path.")]
        }
        let open = Effect.errand(mustFinish: false) { _ in
            do {
                let ending = try ChildProcess(["xdg-open", path.text], detached: true).wait()
                return ending == .exited(0) ? nil : "xdg-open could not open it."
            } catch {
                return "Opening it needs xdg-open, from the package xdg-utils: \(error)"
            }
        }
        return [.say("Opening it on the desktop."), open]
    }
}
