import BritMapCollection
import BritMapLab
import BritMapModel
import BritMapTerminal
import CacheSimulator
import ImageLoader

extension Option {
    static let all: [Option] = [
        size, mode, aspect, process, from, trail, trails, walk, walks, save, minutes, bestOrder, round, stepFree, pace,
        start, walkFormat,
        search, kind, tag, year, starred, notes, sort, format, null, skipped, locate, clockOffset,
        packName, listPacks, removePack, checkPhotos,
        strategy, with, without, link, colours, profile, report,
        memoryLimit, photos, rows, manual, json, part, trace, requestLog, policy, noPrefetch, autoScroll,
        latency, bandwidth, failures, cacheControl, step, budget, eviction, target, maxAge, warmUp, columns, pattern,
        seed, steps, noThumbnails, record,
        town, near, streets, at, tiles, tilesCredit, graphics, cell, encoder, scroll, noFade, offline, cacheFolder,
        noCache,
        memoryCache, diskCache, timeToLive, downloads, stallTimeout, timeout, theme, noConfig, help, version,
        encoding,
    ]

    private static let drawing: Set<Subcommand> = [.browse, .show, .demo, .lab, .doctor]
    private static let loading: Set<Subcommand> = [.browse, .show, .walk, .download, .doctor]
    private static let defaults: ImagePipeline.Configuration = ImagePipeline.Configuration()

    static let size: Option = Option(
        "size", "COLSxROWS", for: [.show], "The cells that a picture fills (default: the window; smaller for several)")
    static let mode: Option = Option(
        "mode", "MODE", choices: ContentMode.allCases.map(\.rawValue), for: [.show],
        "How the picture suits the size (default: fit)")
    static let aspect: Option = Option("aspect", "RATIO", for: [.show], "Crop to a shape first: 4:3, 1.5 or square")
    static let process: Option = Option(
        "process", "NAME[,NAME]", for: [.show], "Change the picture, in order: \(Processors.usage)")

    static let from: Option = Option(
        "from", "SOURCE", for: [.walk], "Take places from this file, folder or archive, not York; may be repeated")
    static let trail: Option = Option("trail", "NAME", for: [.walk], "A ready-made walk")
    static let trails: Option = Option("trails", for: [.walk], "List the ready-made walks")
    static let walk: Option = Option("walk", "NAME", for: [.walk], "One of your kept walks; may be repeated")
    static let walks: Option = Option("walks", for: [.walk], "List your kept walks")
    static let save: Option = Option("save", "NAME", for: [.walk], "Keep the walk under this name")
    static let notes: Option = Option("notes", for: [.list, .walk], "Include your private notes")
    static let minutes: Option = Option(
        "minutes", "N", for: [.walk], "Propose a walk that takes this long, from --near or your usual start")
    static let bestOrder: Option = Option(
        "best-order", for: [.walk], "Put the stops in the shortest order, keeping the first one first")
    static let round: Option = Option("round", for: [.walk], "Come back to the first stop")
    static let stepFree: Option = Option("step-free", for: [.walk], "Keep off steps and the walls")
    static let pace: Option = Option("pace", "KM/H", for: [.walk], "How fast you walk (default: \(Walker.usualPace))")
    static let start: Option = Option("start", "HH:MM", for: [.walk], "When you set off, so that each stop has a time")
    static let walkFormat: Option = Option(
        "format", "FORMAT", choices: ["table"] + WalkFormat.allCases.map(\.rawValue), for: [.walk],
        "What to print (default: table)")
    static let starred: Option = Option(
        "starred", for: [.browse, .list, .walk], "Only the places that you have starred")
    static let streets: Option = Option(
        "streets", "FILE", for: [.browse, .list, .walk, .bench], isCommon: true,
        "Walk on these GeoJSON lines, with OpenStreetMap's tags (default: York's streets, and the tiles')")

    static let search: Option = Option(
        "search", "TEXT", for: [.browse, .list, .walk], "Only places that match every word")
    static let kind: Option = Option("kind", "KIND", for: [.browse, .list, .walk], "Only places of one kind")
    static let sort: Option = Option(
        "sort", "ORDER", choices: Sort.names, for: [.browse, .list],
        "The order (default: featured, or date for photos, or distance with --near)")
    static let tag: Option = Option(
        "tag", "TAG[,TAG]", for: [.browse, .list, .walk],
        "Only places with all these tags, such as free, children or indoors")
    static let year: Option = Option(
        "year", "N", for: [.browse, .list, .walk], "Only what stood, and who lived, in that year")
    static let locate: Option = Option(
        "locate", for: [.browse, .list], "Place photos that have no position along the tracks, by their time")
    static let clockOffset: Option = Option(
        "clock-offset", "H:MM[:SS]", for: [.browse, .list],
        "--locate, for a camera that states no zone and was this far ahead of UTC: +1:00, -4:58:30 (default: this computer's zone)"
    )
    static let format: Option = Option(
        "format", "FORMAT", choices: ["table"] + PlacesFormat.allCases.map(\.rawValue) + ["paths"],
        for: [.list],
        "What to print (default: table)")
    static let null: Option = Option(
        "null", for: [.list], "With --format paths, end each path with a zero byte, for xargs -0")
    static let skipped: Option = Option("skipped", for: [.list], "List the files that are not shown, and why")

    static let packName: Option = Option(
        "name", "NAME", for: [.download], "The pack's name (default: the collection's title)")
    static let listPacks: Option = Option("list", for: [.download], "List the packs")
    static let removePack: Option = Option("remove", "NAME", for: [.download], "Remove a pack")
    static let checkPhotos: Option = Option(
        "photos", for: [.doctor], "List the places whose photograph cannot be fetched, and why")

    private static let trials: Set<Subcommand> = [.demo, .lab, .bench]

    static let strategy: Option = Option(
        "strategy", "NAME[,NAME]", for: trials,
        "Which of \(Strategy.allCases.map(\.rawValue).joined(separator: ", ")) to run (default: all; the lab takes one, and starts on pipeline)"
    )
    static let with: Option = Option(
        "with", "SWITCH[,SWITCH]", for: trials,
        "Turn these on in each strategy: \(Switch.allCases.map(\.rawValue).joined(separator: ", "))")
    static let without: Option = Option("without", "SWITCH[,SWITCH]", for: trials, "Turn these off in each strategy")
    static let link: Option = Option(
        "link", "RATE", for: [.browse, .demo, .lab], "Send the terminal no more than this a second: 256kbit, 2Mbit")
    static let colours: Option = Option(
        "colours", "N", for: [.browse, .demo, .lab], "Use no more than N colours in a picture, such as 16")
    static let profile: Option = Option(
        "profile", "FILE", for: [.browse, .demo, .lab], "Save what each thread does as trace events, for Perfetto")
    static let report: Option = Option(
        "report", "FILE", for: [.demo, .simulate], "Save the results and their charts as a web page")
    static let memoryLimit: Option = Option(
        "memory-limit", "SIZE", for: trials,
        "Kill the list at this much resident memory (default: a screenful of full-size photos, and four more)")
    static let photos: Option = Option("photos", "DIR", for: trials, "Serve these photos (default: drawn ones)")
    static let rows: Option = Option(
        "rows", "N", for: trials.union([.simulate]), "The length of the list (default: \(LabOptions.usualRows))")
    static let manual: Option = Option("manual", for: [.demo], "Scroll by hand")
    static let json: Option = Option(
        "json", for: trials.union([.simulate, .cache]), "Run without a terminal, and print JSON")
    static let part: Option = Option(
        "only", "PART", choices: BenchCommand.Part.allCases.map(\.rawValue), for: [.bench], "Measure one thing")
    static let trace: Option = Option("trace", "FILE", for: [.lab], "Add the event log to a file")
    static let requestLog: Option = Option("request-log", "FILE", for: trials, "Add the server's requests to a file")
    static let policy: Option = Option(
        "policy", "POLICY", choices: CachePolicy.allCases.map(\.rawValue), for: [.lab],
        "How to use cached copies (default: follow-protocol)")
    static let noPrefetch: Option = Option("no-prefetch", for: [.lab], "Load only the rows on screen")
    static let autoScroll: Option = Option("auto-scroll", "N", for: [.lab], "Start scrolling, at N rows a second")
    static let latency: Option = Option(
        "latency", "TIME", for: trials, "The server's delay, such as 200ms (default: none)")
    static let bandwidth: Option = Option(
        "bandwidth", "SIZE", for: trials, "What each download gets in a second (default: no limit)")
    static let failures: Option = Option(
        "failure-rate", "PERCENT", for: trials, "The share of requests that the server fails (default: 0)")
    static let cacheControl: Option = Option(
        "cache-control", "TEXT", for: trials,
        "The server's Cache-Control header (default: \(ServerSettings().cacheControl))")

    static let budget: Option = Option(
        "budget", "N[,N]", for: [.simulate],
        "Entries, or bytes when given a unit (default: 1%, 10% and 50% of the keys, or of a log's bytes; for a pattern, 24 entries)"
    )
    static let target: Option = Option(
        "target", "PERCENT", for: [.simulate], "The hit rate to find each policy's budget for (default: 90)")
    static let maxAge: Option = Option(
        "max-age", "TIME", for: [.simulate], "A copy older than this, such as 5m, is a miss (default: it never ages)")
    static let warmUp: Option = Option(
        "warm-up", "N|PERCENT", for: [.simulate], "Requests that are played but not counted, such as 10000 or 20%")
    static let columns: Option = Option(
        "columns", "NAME[,NAME]", for: [.simulate], "What each column is: time, key, size, or - to pass over")
    static let eviction: Option = Option(
        "eviction", "NAME[,NAME]", for: [.simulate, .lab],
        "Which of \(SimulatedPolicy.allCases.map(\.name).joined(separator: ", ")) to play "
            + "(default: all; the lab takes one of the first five, and starts on lru)")
    static let pattern: Option = Option(
        "pattern", "NAME", choices: AccessPattern.allCases.map(\.rawValue), for: [.simulate, .lab],
        "Play a way of moving through the list")
    static let seed: Option = Option("seed", "N", for: [.simulate, .lab], "Varies the pattern (default: 1)")
    static let steps: Option = Option(
        "steps", "N", for: [.simulate, .lab], "The pattern's moves (default: four for each row)")
    static let noThumbnails: Option = Option(
        "no-thumbnails", for: [.lab], "Keep no thumbnails on disk, so that every miss in memory costs a decode")
    static let record: Option = Option(
        "record", "FILE", for: [.browse, .lab], "Add the memory cache's accesses to a file, for britmap simulate")
    static let step: Option = Option("step", for: [.demo], "Wait for a key at each caption, as a presenter would")

    static let town: Option = Option(
        "town", "NAME|LAT,LON", for: [.browse, .list, .walk, .download], isCommon: true,
        "Wikipedia's places there, in place of York's")
    static let near: Option = Option(
        "near", "LAT,LON|PLACE", for: [.browse, .list, .walk], isCommon: true,
        "Where you are, which may be a street: sorts by distance, and starts a walk")
    static let at: Option = Option(
        "at", "LAT,LON[,ZOOM]", for: [.browse, .list], isCommon: true,
        "Open the map, or a large archive of tiles, there")
    static let tiles: Option = Option(
        "tiles", "SOURCE|none", for: [.browse, .list, .walk, .bench], isCommon: true,
        "The map, and streets to walk on: PMTiles, MBTiles, TileJSON or a {z}/{x}/{y} template (default: OpenStreetMap)"
    )
    static let tilesCredit: Option = Option(
        "tiles-credit", "TEXT", for: [.browse], "The credit to show on the map, in place of the tiles' own")
    static let graphics: Option = Option(
        "graphics", "METHOD", choices: ["auto"] + GraphicsMethod.allCases.map(\.rawValue), for: drawing,
        isCommon: true, "How to draw pictures (default: auto)")
    static let cell: Option = Option(
        "cell", "WxH", for: drawing, isCommon: true, "A cell's size in pixels (default: ask the terminal)")
    static let encoder: Option = Option(
        "encoder", "ENCODER", choices: ["auto", "libsixel"], for: drawing, isCommon: true,
        "What writes sixels (default: auto, which keeps libsixel for thumbnails)")
    static let scroll: Option = Option(
        "scroll", "METHOD", choices: ScrollMethod.allCases.map(\.rawValue), for: [.browse, .demo, .lab, .doctor],
        isCommon: true,
        "Have the terminal move pictures as they scroll, or send them again (default: auto, which moves them where that is known to work)"
    )
    static let theme: Option = Option(
        "theme", "THEME", choices: ["auto", "dark", "light"], for: drawing, isCommon: true,
        "The background that colours are chosen for (default: auto, which asks the terminal)")
    static let noFade: Option = Option("no-fade", for: [.browse], isCommon: true, "Never cross-fade a picture in")

    static let offline: Option = Option("offline", for: loading, isCommon: true, "Open no connection")
    static let cacheFolder: Option = Option(
        "cache-dir", "DIR", for: loading.union([.cache]), isCommon: true,
        "The disk cache (default: $XDG_CACHE_HOME/britmap)")
    static let noCache: Option = Option(
        "no-cache", for: loading, isCommon: true, "Read nothing from disk, and write nothing to it")
    static let memoryCache: Option = Option(
        "memory-cache", "SIZE", for: [.browse, .lab], isCommon: true,
        "The budget for decoded pictures (default: \(defaults.memoryCacheLimit); in the lab, three screenfuls)")
    static let diskCache: Option = Option(
        "disk-cache", "SIZE", for: loading.union([.cache]), isCommon: true,
        "The budget on disk (default: \(defaults.diskCacheLimit))")
    static let timeToLive: Option = Option(
        "ttl", "TIME", for: loading.union([.cache]), isCommon: true,
        "Drop what has been on disk for this long, such as 12h or 30d (default: no time to live)")
    static let downloads: Option = Option(
        "downloads", "N", for: loading, isCommon: true, "Downloads at once (default: \(defaults.limits.downloads))")
    static let stallTimeout: Option = Option(
        "stall-timeout", "TIME", for: loading, isCommon: true,
        "Give up on a stalled download (default: \(defaults.limits.stallTimeout.components.seconds) s)")
    static let timeout: Option = Option(
        "timeout", "TIME", for: loading, isCommon: true,
        "Give up on each of a download's three attempts (default: \(defaults.limits.timeout.components.seconds) s)")

    static let noConfig: Option = Option("no-config", for: [.browse], isCommon: true, "Ignore the config file")
    static let help: Option = Option("help", for: Set(Subcommand.allCases), "Show the help")
    static let version: Option = Option("version", for: [.browse], isCommon: true, "Show the version")

    static let encoding: Option = Option(
        "encoding", "NAME", for: [.browse, .list, .walk, .simulate, .download], isCommon: true,
        "The encoding of text files that declare none, such as windows-1252 (default: UTF-8)")
}
