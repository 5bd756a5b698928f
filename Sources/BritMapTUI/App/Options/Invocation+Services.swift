import BritMapBrowser
import FoundationEssentials
import ImageLoader
import SystemRuntime

extension Invocation {
    /// BritMap's folder within one of XDG's, whose specification has relative paths ignored.
    func folder(_ variable: String, or fallback: String) -> URL? {
        let chosen = self.variable(variable).flatMap { $0.hasPrefix("/") ? $0 : nil }
        let base = chosen ?? self.variable("HOME").map { $0 + "/" + fallback }
        return base.map { URL(filePath: $0).appending(path: "britmap") }
    }
}

extension Folders {
    init(_ invocation: Invocation) throws(Failure) {
        let named = try invocation.value(.cacheFolder, expecting: "a folder") {
            $0.isEmpty ? nil : URL(filePath: $0).absoluteURL
        }
        let isOff = invocation.has(.noCache)
        let cache = isOff ? nil : named ?? invocation.folder("XDG_CACHE_HOME", or: ".cache")
        let usesPacks = !isOff || invocation.command == .download
        let data = usesPacks ? invocation.folder("XDG_DATA_HOME", or: ".local/share") : nil
        self.init(cache: cache, data: data)
    }
}

extension Services {
    init(_ invocation: Invocation, profiler: Profiler? = nil) throws(Failure) {
        let folders = try Folders(invocation)
        var configuration = try Self.configuration(invocation, keepingIn: folders)
        configuration.profiler = profiler
        self.init(configuration: configuration, folders: folders, mirror: try Self.mirror(invocation))
    }

    /// With no `folders`, for a pipeline that keeps nothing on disk.
    static func configuration(_ invocation: Invocation, keepingIn folders: Folders = .none) throws(Failure)
        -> ImagePipeline.Configuration
    {
        let mirror = try mirror(invocation)
        var configuration = ImagePipeline.Configuration()
        configuration.cacheFolder = folders.cache
        configuration.packsFolder = folders.packs
        configuration.isOffline = invocation.has(.offline) || (invocation.variable("BRITMAP_OFFLINE") ?? "0") != "0"
        configuration.memoryCacheLimit = try invocation.bytes(.memoryCache) ?? configuration.memoryCacheLimit
        configuration.diskCacheLimit = try invocation.bytes(.diskCache) ?? configuration.diskCacheLimit
        configuration.timeToLive = try invocation.duration(.timeToLive)
        if let count = try invocation.number(.downloads, in: 1...64) {
            configuration.limits.downloads = count
            configuration.limits.downloadsPerHost = count
        }
        configuration.limits.stallTimeout = try invocation.duration(.stallTimeout) ?? configuration.limits.stallTimeout
        configuration.limits.timeout = try invocation.duration(.timeout) ?? configuration.limits.timeout
        ServiceRules(version: Help.version, mirror: mirror, contact: invocation.variable("BRITMAP_CONTACT"))
            .apply(to: &configuration)
        return configuration
    }

    private static func mirror(_ invocation: Invocation) throws(Failure) -> URL? {
        guard let text = invocation.variable("BRITMAP_WIKIMEDIA_URL") else { return nil }
        guard let url = URL(string: text), ["http", "https"].contains(url.scheme), url.host() != nil else {
            throw .usage("BRITMAP_WIKIMEDIA_URL \"\(text)\" is not an http or https URL")
        }
        return url
    }
}
