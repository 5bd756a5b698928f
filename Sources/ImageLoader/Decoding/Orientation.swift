/// How a stored picture must be turned to stand upright, as EXIF numbers it.
struct Orientation: Equatable, Sendable {
    let rawValue: Int

    /// Anything outside 1 to 8 counts as upright.
    init(_ value: Int) { rawValue = (1...8).contains(value) ? value : 1 }

    static let upright: Orientation = Orientation(1)

    var swapsAxes: Bool { rawValue >= 5 }
    var reversesColumns: Bool { [2, 3, 7, 8].contains(rawValue) }
    var reversesRows: Bool { [3, 4, 6, 7].contains(rawValue) }

    /// This orientation, followed by a quarter turn.
    var turnedAnticlockwise: Orientation {
        Orientation(swapsAxes: !swapsAxes, reversesColumns: reversesColumns, reversesRows: reversesRows)
            .mirrored(leftToRight: false)
    }

    /// This orientation, followed by so many quarter turns clockwise, or anticlockwise if negative.
    func turned(quarters: Int) -> Orientation {
        let anticlockwise = (4 - (quarters & 3)) % 4
        return (0..<anticlockwise).reduce(self) { orientation, _ in orientation.turnedAnticlockwise }
    }

    /// This orientation, followed by exchanging left and right, or else top and bottom.
    func mirrored(leftToRight: Bool) -> Orientation {
        let movesColumns = leftToRight != swapsAxes
        return Orientation(
            swapsAxes: swapsAxes, reversesColumns: reversesColumns != movesColumns,
            reversesRows: reversesRows == movesColumns)
    }

    private init(swapsAxes: Bool, reversesColumns: Bool, reversesRows: Bool) {
        let values = swapsAxes ? [5, 8, 6, 7] : [1, 2, 4, 3]
        switch (reversesColumns, reversesRows) {
        case (false, false): rawValue = values[0]
        case (true, false): rawValue = values[1]
        case (false, true): rawValue = values[2]
        case (true, true): rawValue = values[3]
        }
    }

    /// The stored size from the upright one, or the other way round.
    func turn(_ size: PixelSize) -> PixelSize { swapsAxes ? PixelSize(width: size.height, height: size.width) : size }

    /// Where a window on the upright picture lies in the stored one.
    func locate(_ window: Window, inStored size: PixelSize) -> Window {
        var stored = swapsAxes ? Window(x: window.y, y: window.x, width: window.height, height: window.width) : window
        if reversesColumns { stored.x = Double(size.width) - stored.x - stored.width }
        if reversesRows { stored.y = Double(size.height) - stored.y - stored.height }
        return stored
    }
}
