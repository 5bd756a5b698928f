import ImageLoader

/// The first screen of a list: what the program would want if it were started again.
struct FirstScreen: Codable, Sendable {
    let rows: Int
    let width: Int
    let height: Int
    let isQuick: Bool
}

extension Trial {
    /// How many of the first screen's pictures a new loader has to decode, over the disk cache that this trial left.
    /// It asks no server: a photo that is not on disk would have to be decoded once it came. It blocks.
    func decodesAtNextStart(of screen: FirstScreen) -> Int {
        var configuration = settings.mixture.configuration(cacheFolder: cacheFolder, uiThread: nil)
        configuration.diskCacheLimit = ByteCount(diskBudget)
        let pipeline = ImagePipeline(configuration: configuration)
        let size = PixelSize(width: screen.width, height: screen.height)
        let missing = (0..<screen.rows).count { row in
            var request = ImageRequest(url: url(ofRow: row), size: size, contentMode: .fill)
            request.quality = screen.isQuick ? .quick : .sharp
            request.cachePolicy = .cacheOnly
            return (try? pipeline.loadBlocking(request)) == nil
        }
        return missing + pipeline.metrics.decodes
    }
}
