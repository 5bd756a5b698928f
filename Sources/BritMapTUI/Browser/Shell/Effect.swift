import BritMapModel
import BritMapTerminal

/// What a command asks for beyond its own pane and the session.
enum Effect: Sendable {
    // The `Shell` carries these out.

    /// Closes whatever lies over the view, and turns to another.
    case show(Tab)
    case showNextTab(Int)
    case open(any Pane)
    /// Closes the top pane.
    case close
    /// Closes whatever lies over the view.
    case closeAll
    case showHelp, showMenu
    case goBack
    case move(ListMove)
    /// Has whoever owns a command perform it. If that is another view, it is turned to first.
    case send(any Sendable)

    // The `BrowserScene` carries out the rest.

    /// Shows a message until the next key.
    case say(String)
    case dismissNotice
    /// Puts text on the clipboard.
    case copy(String)
    /// Uses the pictures or the maps, on the UI thread.
    case usePictures(@MainActor @Sendable (PictureServices) -> [Effect])
    /// Works something out on a worker. Keys wait for it, so that they act on what it brings.
    case work(@Sendable () -> [Effect])
    /// Does something slow that keys need not wait for, and shows its message. Quitting waits if it `mustFinish`.
    case errand(mustFinish: Bool, @Sendable (Services) async -> String?)
    /// Reads what other running copies have saved, while keys wait, and then sends the command.
    case refreshMarks(then: (any Sendable)?)
    /// Adds Wikipedia's places within so many metres of a position.
    case findPlaces(around: Coordinate, radius: Int)
    case openLab
    case quit
}
