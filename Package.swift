// swift-tools-version: 6.2
import Glibc
import PackageDescription

/// A C library behind a small shim in `Sources/System`.
func shim(_ name: String, linking libraries: [String] = [], on dependencies: [Target.Dependency] = []) -> Target {
    .target(
        name: name, dependencies: dependencies, path: "Sources/System/\(name)",
        linkerSettings: libraries.map { .linkedLibrary($0) })
}

/// One part of the program, in a folder of `Sources/BritMapTUI`. `without` names folders that are targets themselves.
func part(_ folder: String, on dependencies: [Target.Dependency], without inner: [String] = []) -> Target {
    .target(name: "BritMap\(folder)", dependencies: dependencies, path: "Sources/BritMapTUI/\(folder)", exclude: inner)
}

/// Pixel loops run about 18 times slower unoptimised, so they are optimised in debug builds too.
func kernels(_ name: String, in path: String, on dependencies: [Target.Dependency] = []) -> Target {
    .target(name: name, dependencies: dependencies, path: path, swiftSettings: [.unsafeFlags(["-Ounchecked"])])
}

/// Like `kernels`, for loops that read users' files and so keep their checks.
func optimised(_ name: String, in path: String, on dependencies: [Target.Dependency] = []) -> Target {
    .target(name: name, dependencies: dependencies, path: path, swiftSettings: [.unsafeFlags(["-O"])])
}

/// The tests of one part of the program, in a folder of `Tests/BritMapTUITests`.
func tests(of folder: String, on dependencies: [Target.Dependency]) -> Target {
    .testTarget(name: "\(folder)Tests", dependencies: dependencies, path: "Tests/BritMapTUITests/\(folder)")
}

/// Most of a short run's memory is pages of the program itself, so a release keeps those that it needs together.
func compactLinking() -> LinkerSetting {
    var flags: [String] = [
        "--symbol-ordering-file=\(Context.packageDirectory)/scripts/start-up.order", "--no-warn-symbol-ordering",
        // Nothing looks the program's own symbols up, and their table is over half a megabyte.
        "--no-export-dynamic",
    ]
    // Packing shrinks the relocations, all of which are read at start-up, by a megabyte. glibc knows it from 2.36.
    var name: [CChar] = Array(repeating: 0, count: 32)
    confstr(Int32(_CS_GNU_LIBC_VERSION), &name, name.count)
    let version: [Int] = name.map { Character(Unicode.Scalar(UInt8($0))) }.split { !$0.isNumber }
        .compactMap { Int(String($0)) }
    if !version.lexicographicallyPrecedes([2, 36]) { flags += ["-z", "pack-relative-relocs"] }
    let driver = ["-use-ld=lld", "-L", "\(Context.packageDirectory)/scripts/linking"]
    return .unsafeFlags(driver + flags.flatMap { ["-Xlinker", $0] }, .when(configuration: .release))
}

let package: Package = Package(
    name: "BritMap",
    products: [
        .library(name: "ImageLoader", targets: ["ImageLoader"]),
        .library(name: "BritMapModel", targets: ["BritMapModel"]),
        .executable(name: "britmap", targets: ["BritMapApp"]),
    ],
    targets: [
        .target(
            name: "ImageLoader",
            dependencies: [
                "Eviction", "PixelKernels", "SystemRuntime", "CJPEG", "CPNG", "CWebP", "CLCMS", "CCurl", "CZlib",
                "PictureFormats", "CHEIF", "CJXL", "CGIF", "CTIFF", "CPages",
            ],
            exclude: ["Kernels"]),
        kernels("PixelKernels", in: "Sources/ImageLoader/Kernels"),
        // The program that docs/library.md starts with, and that `make bench` holds against vipsthumbnail.
        .executableTarget(name: "Thumbnails", dependencies: ["ImageLoader"], path: "Examples/Thumbnails"),
        .target(name: "BritMapModel", dependencies: ["SystemRuntime", "PictureFormats", "CZip"]),

        .executableTarget(
            name: "BritMapApp",
            dependencies: [
                "BritMapBrowser", "BritMapCanvas", "BritMapCollection", "BritMapLab", "BritMapMap", "BritMapModel",
                "BritMapPosters", "BritMapTerminal", "CacheSimulator", "Eviction", "ImageLoader", "SystemRuntime",
                "PictureFormats", "TerminalKernels", "TextColumns",
            ],
            path: "Sources/BritMapTUI/App", linkerSettings: [compactLinking()]),
        part(
            "Lab",
            on: [
                "BritMapBrowser", "BritMapCanvas", "BritMapCollection", "BritMapMap", "BritMapModel", "BritMapPosters",
                "BritMapTerminal", "CacheSimulator", "Eviction", "ImageLoader", "LoopbackHTTP", "PixelKernels",
                "SystemRuntime", "TextColumns",
            ],
            without: ["Server", "Simulator"]),
        optimised(
            "CacheSimulator", in: "Sources/BritMapTUI/Lab/Simulator",
            on: ["Eviction", "SystemRuntime", "CDecompressors", "CPages"]),
        .target(name: "LoopbackHTTP", dependencies: ["SystemRuntime"], path: "Sources/BritMapTUI/Lab/Server"),
        part(
            "Browser",
            on: [
                "BritMapCollection", "BritMapMap", "BritMapModel", "BritMapPosters", "BritMapTerminal", "ImageLoader",
                "SystemRuntime", "TerminalKernels", "TextColumns", "CQRCode", "CYorkData",
            ]),
        part(
            "Collection",
            on: ["BritMapModel", "ImageLoader", "PictureFormats", "PixelKernels", "SystemRuntime", "CYorkData"]),
        part(
            "Map",
            on: [
                "BritMapCanvas", "BritMapModel", "ImageLoader", "SystemRuntime", "TextColumns", "CDecompressors",
                "CSQLite", "CYorkData", "CZlib",
            ]),
        // A drawing's time goes in Cairo, and optimising its long tables of shapes for speed only slows the build.
        .target(
            name: "BritMapPosters", dependencies: ["BritMapCanvas", "ImageLoader", "SystemRuntime"],
            path: "Sources/BritMapTUI/Posters",
            swiftSettings: [.unsafeFlags(["-Osize"], .when(configuration: .release))]),
        part("Canvas", on: ["ImageLoader", "SystemRuntime", "CCairo"]),
        part(
            "Terminal",
            on: [
                "ImageLoader", "SystemRuntime", "TerminalKernels", "TextColumns", "CNcurses", "CSixel", "CZlib",
                "CProcess",
            ],
            without: ["Kernels"]),
        kernels("TerminalKernels", in: "Sources/BritMapTUI/Terminal/Kernels", on: ["PixelKernels", "CPages"]),

        .target(
            name: "SystemRuntime", dependencies: ["CExpat", "CPackages", "CProcess", "Eviction"],
            path: "Sources/System/Runtime"),
        optimised("Eviction", in: "Sources/System/Eviction", on: ["CPages"]),
        .target(name: "PictureFormats", path: "Sources/System/PictureFormats"),
        .target(name: "TextColumns", dependencies: ["SystemRuntime", "CProcess"], path: "Sources/System/TextColumns"),

        shim("CJPEG", linking: ["jpeg"], on: ["CPages"]),
        shim("CPNG", linking: ["png16", "z"]),
        shim("CWebP", linking: ["webp"]),
        shim("CLCMS", linking: ["lcms2"]),
        shim("CNcurses", linking: ["ncursesw", "tinfo"]),
        shim("CZlib", linking: ["z"]),
        shim("CSixel", linking: ["sixel"]),
        // These two open their library on first use: loading them costs more than a whole thumbnail does.
        shim("CCurl", on: ["CLazyLibrary"]),
        shim("CCairo", on: ["CLazyLibrary"]),
        // So do these, which also declare what they use, so that ImageLoader builds without their headers.
        shim("CHEIF", on: ["CLazyLibrary"]),
        shim("CJXL", on: ["CLazyLibrary", "CDecompressors"]),
        shim("CGIF", on: ["CLazyLibrary"]),
        shim("CTIFF", on: ["CLazyLibrary"]),
        shim("CExpat", on: ["CLazyLibrary"]),
        shim("CDecompressors", linking: ["z"], on: ["CLazyLibrary"]),
        shim("CSQLite", on: ["CLazyLibrary"]),
        shim("CQRCode", on: ["CLazyLibrary"]),
        shim("CZip", on: ["CLazyLibrary"]),
        shim("CLazyLibrary"),
        shim("CPackages"),
        shim("CPages"),
        shim("CProcess"),
        shim("CYorkData"),

        .target(
            name: "TestSupport",
            dependencies: ["ImageLoader", "LoopbackHTTP", "SystemRuntime", "CJPEG", "CSQLite", "CZlib"],
            path: "Tests/Support"),
        .testTarget(
            name: "ImageLoaderTests",
            dependencies: [
                "Eviction", "ImageLoader", "LoopbackHTTP", "PictureFormats", "PixelKernels", "SystemRuntime",
                "TestSupport",
            ]),
        .testTarget(name: "BritMapModelTests", dependencies: ["BritMapModel", "SystemRuntime", "TestSupport"]),
        tests(
            of: "App",
            on: [
                "BritMapApp", "BritMapBrowser", "BritMapTerminal", "ImageLoader", "SystemRuntime", "TestSupport",
                "TextColumns",
            ]),
        tests(
            of: "Lab",
            on: [
                "BritMapBrowser", "BritMapLab", "BritMapTerminal", "CacheSimulator", "Eviction", "ImageLoader",
                "SystemRuntime", "TestSupport",
            ]),
        tests(of: "Simulator", on: ["CacheSimulator", "Eviction", "SystemRuntime", "TestSupport"]),
        tests(
            of: "Browser",
            on: [
                "BritMapBrowser", "BritMapCollection", "BritMapMap", "BritMapModel", "BritMapTerminal", "ImageLoader",
                "SystemRuntime", "TestSupport",
            ]),
        tests(
            of: "Collection", on: ["BritMapCollection", "BritMapModel", "ImageLoader", "SystemRuntime", "TestSupport"]),
        tests(
            of: "Map",
            on: ["BritMapCanvas", "BritMapMap", "BritMapModel", "ImageLoader", "LoopbackHTTP", "TestSupport"]),
        tests(of: "Posters", on: ["BritMapCanvas", "BritMapModel", "BritMapPosters", "ImageLoader", "CYorkData"]),
        tests(of: "Canvas", on: ["BritMapCanvas", "ImageLoader"]),
        tests(
            of: "Terminal",
            on: [
                "BritMapMap", "BritMapModel", "BritMapTerminal", "ImageLoader", "SystemRuntime", "TerminalKernels",
                "TestSupport", "TextColumns", "CSixel", "CZlib",
            ]),
        .testTarget(
            name: "FuzzTests",
            dependencies: [
                "BritMapCollection", "BritMapMap", "BritMapModel", "BritMapTerminal", "ImageLoader", "SystemRuntime",
                "TestSupport", "CacheSimulator", "Eviction",
            ]),
        .testTarget(
            name: "EndToEndTests",
            dependencies: [
                "ImageLoader", "LoopbackHTTP", "SystemRuntime", "TestSupport", "CProcess", "CSixel", "CZlib",
            ]),
    ],
    swiftLanguageModes: [.v6]
)
