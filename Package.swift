// swift-tools-version: 6.0
import PackageDescription

/// A module in the folder of its layer, such as `Core/NoticeText`.
func module(_ path: String, _ dependencies: [Target.Dependency], linking: [LinkerSetting]? = nil) -> Target {
    let name = String(path.drop { $0 != "/" }.dropFirst())
    return .target(name: name, dependencies: dependencies, path: "Sources/" + path, linkerSettings: linking)
}

func library(_ name: String, pkgConfig: String? = nil, _ providers: [SystemPackageProvider]?) -> Target {
    .systemLibrary(name: name, path: "Sources/System/" + name, pkgConfig: pkgConfig, providers: providers)
}

// Its pkg-config file has a flag that SwiftPM warns of, and on Linux the compiler finds it without one.
#if os(Linux)
    let utf8procConfig: String? = nil
#else
    let utf8procConfig: String? = "libutf8proc"
#endif

let package = Package(
    name: "smallprint",
    platforms: [.macOS(.v13), .iOS(.v16)],
    products: [
        .executable(name: "smallprint", targets: ["smallprint"]),
        .library(name: "NoticeText", targets: ["NoticeText", "NoticeFoundation"]),
        .library(name: "NoticeHTML", targets: ["NoticeHTML"]),
        .library(name: "NoticeMarkdown", targets: ["NoticeMarkdown"]),
        .library(name: "NoticeDocx", targets: ["NoticeDocx"]),
    ],
    targets: [
        .executableTarget(name: "smallprint", dependencies: ["SmallprintCLI"], path: "Sources/Tool/smallprint"),
        module(
            "Tool/SmallprintCLI",
            [
                "NoticeEditing", "NoticeTranslations", "NoticeDiff", "SitePreview", "Releasing", "NoticeSite",
                "LinkCheck",
                "PublishedSite", "NoticeMarkdown", "NoticeHTML",
                "NoticeDocx", "NoticeText", "SystemAccess",
            ]),
        module("Tool/SitePreview", ["NoticeSite", "PublishedSite", "NoticeText", "SystemAccess"]),

        module("Site/Releasing", ["NoticeSite"]),
        module("Site/NoticeSite", ["SitePages", "NoticeConversion", "SiteOutput", "NoticeTranslations", "LinkCheck"]),
        module("Site/SitePages", ["NoticeConversion", "NoticeDiff", "DefaultTemplates", "Mustache"]),
        module(
            "Site/NoticeConversion",
            [
                "SiteContent", "NoticeEditing", "NoticeChecks", "NoticeDiff", "NoticeMarkdown", "NoticeHTML",
                "NoticeDocx", "NoticeTypst",
            ]),
        module("Site/SiteOutput", ["SiteContent", "PublishedSite", "NoticeText", "SystemAccess"]),
        module(
            "Site/SiteContent",
            ["SiteSettings", "PublishedSite", "NoticeHTML", "HTMLParser", "SourceDecoding", "SystemAccess"]),
        module(
            "Site/SiteSettings",
            [
                "Mustache", "LinkCheck", "PublishedSite", "NoticeTranslations", "NoticeChecks", "NoticeText",
                "SourceDecoding", "SystemAccess", "CYAML", "CUTF8Proc",
            ]),
        module(
            "Site/LinkCheck", ["PublishedSite", "HTMLParser", "SourceDecoding", "NoticeText", "SystemAccess", "CCurl"]),
        module("Site/PublishedSite", ["NoticeHTML", "HTMLParser", "NoticeText", "SystemAccess"]),
        // iconv is part of the C library on Linux, and a library of its own on macOS.
        module("Site/SourceDecoding", ["NoticeText"], linking: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
        module("Site/Mustache", ["NoticeText"]),
        .target(
            name: "DefaultTemplates", path: "Templates",
            resources: [
                .embedInCode("page.html.mustache"), .embedInCode("index.html.mustache"),
                .embedInCode("style.css.mustache"),
            ]),

        module("Review/NoticeTranslations", ["NoticeDiff", "NoticeChecks", "PublishedSite", "NoticeText"]),
        module("Review/NoticeEditing", ["NoticeDiff", "NoticeText"]),
        module("Review/NoticeDiff", ["NoticeChecks", "NoticeDocx", "PublishedSite", "NoticeText", "SystemAccess"]),
        module("Review/NoticeChecks", ["NoticeText"]),

        module("Formats/NoticeMarkdown", ["NoticeHTML", "NoticeBuilding", "HTMLParser", "NoticeText", "CCMark"]),
        module("Formats/NoticeDocx", ["NoticeBuilding", "NoticeText", "CMinizip", "CExpat"]),
        module("Formats/NoticeTypst", ["NoticeText"]),
        module("Formats/NoticeHTML", ["NoticeBuilding", "HTMLParser", "NoticeText"]),
        module("Formats/NoticeBuilding", ["NoticeText", "TextScanning"]),
        module("Formats/HTMLParser", ["TextScanning"]),

        module("Core/NoticeText", ["TextScanning"]),
        // Apart from NoticeText, so that the tool starts without loading all of Foundation.
        module("Core/NoticeFoundation", ["NoticeText"]),
        // Rounding needs the maths library, which nothing else links in an app without Foundation.
        module("Core/TextScanning", [], linking: [.linkedLibrary("m", .when(platforms: [.linux]))]),

        module(
            "System/SystemAccess",
            ["CCrypto", "CMalloc"].map { .target(name: $0, condition: .when(platforms: [.linux])) }),
        library("CCMark", pkgConfig: "libcmark", [.apt(["libcmark-dev"]), .brew(["cmark"])]),
        library("CYAML", pkgConfig: "yaml-0.1", [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
        library("CMinizip", pkgConfig: "minizip", [.apt(["libminizip-dev", "zlib1g-dev"]), .brew(["minizip"])]),
        library("CUTF8Proc", pkgConfig: utf8procConfig, [.apt(["libutf8proc-dev"]), .brew(["utf8proc"])]),
        library("CExpat", [.apt(["libexpat1-dev"])]),
        library("CCurl", [.apt(["libcurl4-openssl-dev"])]),
        library("CCrypto", [.apt(["libssl-dev"])]),
        library("CMalloc", nil),

        .target(name: "TestSupport", path: "Tests/TestSupport"),
        .target(
            name: "Fuzzing",
            dependencies: [
                "NoticeSite", "Mustache", "LinkCheck", "PublishedSite", "NoticeMarkdown", "NoticeHTML", "HTMLParser",
                "NoticeDocx", "NoticeText", "CCMark", "TestSupport",
            ],
            path: "Tests/Fuzzing", exclude: ["Dictionaries", "Seeds"]),
        .testTarget(name: "FuzzingTests", dependencies: ["Fuzzing", "TestSupport"]),
        .testTarget(name: "HTMLParserTests", dependencies: ["HTMLParser", "TestSupport"]),
        .testTarget(
            name: "ConversionTests", dependencies: ["NoticeDocx", "NoticeMarkdown", "NoticeHTML", "TestSupport"]),
        .testTarget(
            name: "LibraryTests",
            dependencies: ["NoticeFoundation", "NoticeDocx", "NoticeMarkdown", "NoticeHTML", "TestSupport"]),
        .testTarget(name: "MustacheTests", dependencies: ["Mustache", "TestSupport"]),
        .testTarget(name: "LinkCheckTests", dependencies: ["LinkCheck", "TestSupport"]),
        .testTarget(name: "SiteTests", dependencies: ["Releasing", "NoticeSite", "TestSupport"]),
        .testTarget(name: "DiffTests", dependencies: ["NoticeDiff", "NoticeSite", "NoticeMarkdown", "TestSupport"]),
        .testTarget(name: "PreviewTests", dependencies: ["SitePreview", "TestSupport"]),
        .testTarget(name: "CommandTests", dependencies: ["SmallprintCLI", "smallprint", "TestSupport"]),
    ]
)

// SwiftPM compiles a module again only when one that it names has changed, and a stale module crashes at run time. So each
// also names all that it reaches through those.
func reached(from name: String, in targets: [Target], adding names: inout Set<String>) {
    for case .byNameItem(let next, nil) in targets.first(where: { $0.name == name })?.dependencies ?? []
    where names.insert(next).inserted {
        reached(from: next, in: targets, adding: &names)
    }
}
for target in package.targets {
    var names: Set<String> = []
    reached(from: target.name, in: package.targets, adding: &names)
    for case .byNameItem(let own, _) in target.dependencies { names.remove(own) }
    target.dependencies += names.sorted().map { .byName(name: $0) }
}

// `make fuzz` links this with libFuzzer. Nobody else sees the product.
if Context.environment["SMALLPRINT_FUZZ"] != nil {
    package.products.append(.library(name: "Fuzzing", type: .static, targets: ["Fuzzing"]))
}
