// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "smallprint",
    platforms: [.macOS(.v13), .iOS(.v16)],
    products: [
        .executable(name: "smallprint", targets: ["smallprint"]),
        .library(name: "NoticeText", targets: ["NoticeText", "NoticeFoundation"]),
        .library(name: "NoticeHTML", targets: ["NoticeHTML"]),
        .library(name: "NoticeMarkdown", targets: ["NoticeMarkdown"]),
    ],
    targets: [
        // The command-line tool.
        .executableTarget(name: "smallprint", dependencies: ["SmallprintCLI"]),
        .target(
            name: "SmallprintCLI",
            dependencies: [
                "SiteDiff", "SitePreview", "NoticeSite", "LinkCheck", "LinkManifest", "NoticeMarkdown", "NoticeHTML",
                "NoticeText", "SystemAccess",
            ]),
        .target(name: "SiteDiff", dependencies: ["LinkManifest", "HTMLParser", "NoticeText", "SystemAccess"]),
        .target(name: "SitePreview", dependencies: ["NoticeSite", "LinkManifest", "NoticeText", "SystemAccess"]),
        .target(
            name: "NoticeSite",
            dependencies: [
                "DefaultTemplates", "Mustache", "LinkCheck", "LinkManifest", "NoticeMarkdown", "NoticeHTML",
                "NoticeText", "SystemAccess", "CYAML",
            ]),
        .target(
            name: "DefaultTemplates", path: "Templates",
            resources: [
                .embedInCode("page.html.mustache"), .embedInCode("index.html.mustache"),
                .embedInCode("style.css.mustache"),
            ]),
        .target(name: "Mustache", dependencies: ["NoticeText"]),
        .target(name: "LinkCheck", dependencies: ["LinkManifest", "NoticeText", "SystemAccess", "CCurl"]),
        .target(name: "LinkManifest", dependencies: ["NoticeText", "SystemAccess"]),
        .target(
            name: "SystemAccess",
            dependencies: ["CCrypto", "CMalloc"].map { .target(name: $0, condition: .when(platforms: [.linux])) }),

        // The conversion core: no disk, network or clock.
        .target(name: "NoticeMarkdown", dependencies: ["NoticeHTML", "HTMLParser", "NoticeText", "CCMark"]),
        .target(name: "NoticeHTML", dependencies: ["HTMLParser", "NoticeText"]),
        .target(name: "HTMLParser"),
        // Rounding needs the maths library, which nothing else links in an app without Foundation.
        .target(name: "NoticeText", linkerSettings: [.linkedLibrary("m", .when(platforms: [.linux]))]),
        // Apart from NoticeText, so that the tool starts without loading all of Foundation.
        .target(name: "NoticeFoundation", dependencies: ["NoticeText"]),

        .systemLibrary(name: "CCMark", pkgConfig: "libcmark", providers: [.apt(["libcmark-dev"]), .brew(["cmark"])]),
        .systemLibrary(name: "CYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
        .systemLibrary(name: "CCurl", providers: [.apt(["libcurl4-openssl-dev"])]),
        .systemLibrary(name: "CCrypto", providers: [.apt(["libssl-dev"])]),
        .systemLibrary(name: "CMalloc"),

        .target(name: "TestSupport", path: "Tests/TestSupport"),
        .target(
            name: "Fuzzing",
            dependencies: [
                "NoticeSite", "Mustache", "LinkCheck", "LinkManifest", "NoticeMarkdown", "NoticeHTML", "HTMLParser",
                "NoticeText",
                "CCMark",
            ],
            path: "Tests/Fuzzing", exclude: ["Dictionaries", "Seeds"]),
        .testTarget(name: "FuzzingTests", dependencies: ["Fuzzing", "TestSupport"]),
        .testTarget(name: "HTMLParserTests", dependencies: ["HTMLParser", "TestSupport"]),
        .testTarget(name: "ConversionTests", dependencies: ["NoticeMarkdown", "NoticeHTML", "TestSupport"]),
        .testTarget(
            name: "LibraryTests", dependencies: ["NoticeFoundation", "NoticeMarkdown", "NoticeHTML", "TestSupport"]),
        .testTarget(name: "MustacheTests", dependencies: ["Mustache", "TestSupport"]),
        .testTarget(name: "LinkCheckTests", dependencies: ["LinkCheck", "TestSupport"]),
        .testTarget(name: "SiteTests", dependencies: ["NoticeSite", "TestSupport"]),
        .testTarget(name: "DiffTests", dependencies: ["SiteDiff", "NoticeSite", "NoticeMarkdown", "TestSupport"]),
        .testTarget(name: "PreviewTests", dependencies: ["SitePreview", "TestSupport"]),
        .testTarget(name: "CommandTests", dependencies: ["SmallprintCLI", "smallprint", "TestSupport"]),
    ]
)

// `make fuzz` links this with libFuzzer. Nobody else sees the product.
if Context.environment["SMALLPRINT_FUZZ"] != nil {
    package.products.append(.library(name: "Fuzzing", type: .static, targets: ["Fuzzing"]))
}
