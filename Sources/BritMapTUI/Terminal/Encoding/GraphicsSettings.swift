import ImageLoader
import SystemRuntime
import TerminalKernels

package enum GraphicsMethod: String, CaseIterable, Sendable {
    case sixel, kitty, blocks, none

    /// Whether the terminal draws real pixels.
    package var hasPixels: Bool { self == .sixel || self == .kitty }

    /// Only kitty shows pixels as they are. A palette or a block loses far more than a quick decode does.
    package var quality: ImageRequest.Quality { self == .kitty ? .sharp : .quick }
}

/// What the command line says about pictures; whatever is nil is left to the terminal.
package struct GraphicsChoices: Sendable {
    package var method: GraphicsMethod?
    package var cell: PixelSize?
    package var usesLibsixelThroughout: Bool = false
    /// Whether the background is to be taken for dark or for light.
    package var isDark: Bool?
    package var scroll: ScrollMethod = .auto
    package var limits: TerminalLimits = TerminalLimits()

    package init(
        method: GraphicsMethod? = nil, cell: PixelSize? = nil, usesLibsixelThroughout: Bool = false,
        scroll: ScrollMethod = .auto
    ) {
        self.scroll = scroll
        self.method = method
        self.cell = cell
        self.usesLibsixelThroughout = usesLibsixelThroughout
    }
}

/// Everything that decides which bytes a picture becomes.
package struct GraphicsSettings: Hashable, Sendable {
    package var method: GraphicsMethod
    package var cell: PixelSize
    package var background: RGB = RGB(grey: 0)
    var colourRegisters: Int = 256
    /// The user's limit on the colours of a picture, whatever draws it.
    var mostColours: Int?
    /// xterm drops a larger raster whole, and does not always say so.
    package var largestRaster: PixelSize = PixelSize(width: 1000, height: 1000)
    /// The colours that blocks can have; more than 256 means true colour.
    var textColours: Int = 256
    package var isUTF8: Bool = true
    package var isInTmux: Bool = false
    var glyphs: BlockGlyphs = .eighths
    package var habits: TerminalHabits = TerminalHabits()
    package var usesLibsixelThroughout: Bool = false
    /// Whether large pictures go in small strips, so that a key never waits behind one.
    package var isLinkSlow: Bool = false

    package init(
        method: GraphicsMethod, cell: PixelSize, background: RGB = RGB(grey: 0), colourRegisters: Int = 256,
        largestRaster: PixelSize = PixelSize(width: 1000, height: 1000), textColours: Int = 256, isUTF8: Bool = true,
        isInTmux: Bool = false, usesLibsixelThroughout: Bool = false, isLinkSlow: Bool = false
    ) {
        self.method = method
        self.cell = cell
        self.background = background
        self.colourRegisters = colourRegisters
        self.largestRaster = largestRaster
        self.textColours = textColours
        self.isUTF8 = isUTF8
        self.isInTmux = isInTmux
        self.usesLibsixelThroughout = usesLibsixelThroughout
        self.isLinkSlow = isLinkSlow
    }

    package static let usualCell: PixelSize = PixelSize(width: 10, height: 20)

    /// The error to give if a picture of this size could not be encoded in the memory that is left.
    ///
    /// The encoders fill arrays, and an array that cannot grow ends the process, so the room is checked beforehand.
    package func memoryShortage(forEncoding size: PixelSize) -> ImageError? {
        // The most that each encoder holds at once for a pixel of a photograph, its output included.
        let bytesPerPixel: Int =
            switch method {
            case .sixel: 6
            case .kitty: 14
            case .blocks, .none: 0
            }
        do {
            try MemoryHeadroom.require(ByteCount(size.width * size.height * bytesPerPixel))
            return nil
        } catch {
            return error as? ImageError
        }
    }
}

extension GraphicsSettings {
    /// Decides from what the user chose, what the terminal answered and what the kernel says of the window.
    init(
        choices: GraphicsChoices, answers: TerminalAnswers, environment: TerminalEnvironment,
        window: (cells: CellSize, pixels: PixelSize), terminfoColours: Int
    ) {
        // Terminfo gives plain `xterm` eight colours, but whatever calls itself that today has 256.
        let palette = environment.type.hasPrefix("xterm") ? 256 : min(256, terminfoColours)
        let available = environment.hasTrueColour ? 1 << 24 : palette
        let textColours = environment.wantsNoColour ? 0 : available
        let multiplexer = Multiplexer(answers: answers, environment: environment)
        // Nothing written over a sixel removes it from Konsole, but its kitty pictures can be removed by number.
        // zellij does not say which terminal is around it.
        let mayBeKonsole = answers.identity?.name == "konsole" || multiplexer.isZellij
        let prefersKitty = answers.hasKittyGraphics && mayBeKonsole
        let best: GraphicsMethod =
            if multiplexer.showsSixel, !prefersKitty {
                .sixel
            } else if answers.hasKittyGraphics || multiplexer.showsKittyPlaceholders {
                .kitty
            } else if textColours >= 8 {
                .blocks
            } else {
                .none
            }
        // iTerm2 gives no cell, and its text area in points. The kernel has that in pixels, as pictures are.
        func cell(dividing area: PixelSize) -> PixelSize {
            PixelSize(width: area.width / window.cells.columns, height: area.height / window.cells.rows)
        }
        let cells = [answers.cell, cell(dividing: window.pixels), answers.textArea.map(cell)]
        let reported = cells.compactMap(\.self).first(where: Self.isPlausible)

        self.init(method: choices.method ?? best, cell: choices.cell ?? reported ?? Self.usualCell)
        background = answers.background ?? RGB(grey: environment.hasLightBackground ? 255 : 0)
        if let isDark = choices.isDark, isDark != background.isDark { background = RGB(grey: isDark ? 0 : 255) }
        colourRegisters = (answers.registers ?? 256).clamped(2, 256)
        if let raster = answers.largestRaster { largestRaster = raster }
        self.textColours = textColours
        isUTF8 = environment.isUTF8
        isInTmux = multiplexer.tmux != nil
        glyphs = BlockGlyphs(for: answers.identity, in: environment)
        habits = TerminalHabits(of: answers.identity, tmux: multiplexer.tmux, method: method, scroll: choices.scroll)
        usesLibsixelThroughout = choices.usesLibsixelThroughout
    }

    package static func isPlausible(cell: PixelSize) -> Bool {
        (2...100).contains(cell.width) && (4...200).contains(cell.height)
    }
}

extension EncodedPicture {
    /// Encodes a bitmap, unless there is not the memory to.
    package static func checking(_ bitmap: Bitmap, settings: GraphicsSettings) throws(ImageError) -> EncodedPicture {
        if let shortage = settings.memoryShortage(forEncoding: bitmap.size) { throw shortage }
        return EncodedPicture(bitmap, settings: settings)
    }
}
