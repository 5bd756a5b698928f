import FoundationEssentials
import ImageLoader

// Writes a thumbnail, as NAME.thumb.jpg in the current folder, of each picture: Thumbnails WIDTH PICTURE...
let arguments = CommandLine.arguments.dropFirst()
let width = arguments.first.flatMap { Int($0) } ?? 256
let pipeline = ImagePipeline()

for path in arguments.dropFirst() {
    let url = URL(filePath: path)
    let thumbnail = try await pipeline.image(for: url, size: .width(width))
    let file = try thumbnail.encoded(as: .jpeg(quality: 85))
    try Data(file).write(to: URL(filePath: url.deletingPathExtension().lastPathComponent + ".thumb.jpg"))
}
