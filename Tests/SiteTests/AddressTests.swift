import Foundation
import NoticeText
import Testing

@Suite struct AddressTests {
    static let notices = [
        "terms.md":
            "---\nredirect_from: /old/tos\n---\n# Terms\n\n[Rights](eu/privacy.md#rights), [home](./), ![Seal](seal.png)",
        "eu/privacy.md": "# Privacy\n\n## Rights\n\n[Terms](../terms.md)", "seal.png": "",
    ]

    private func site(_ configuration: String, _ more: [String: String] = [:]) throws -> TestSite {
        try TestSite(Self.notices.merging(more) { $1 }.merging(["_site.yml": configuration]) { $1 })
    }

    @Test(arguments: [
        ("files", "terms.html", ["eu/privacy.html#rights", "index.html", "seal.png"], "terms.html"),
        ("directories", "terms/index.html", ["../eu/privacy/#rights", "../", "../seal.png"], "terms/"),
        ("bare", "terms.html", ["eu/privacy#rights", "./", "seal.png"], "terms"),
    ])
    func everyAddressFollowsTheStyle(style: String, file: String, links: [String], address: String) throws {
        let site = try site("urls: \(style)\nbase_url: https://example.com/legal/")
        #expect(site.build().briefs == [])
        #expect(try site.page(file)?.links.map(\.url) == links)
        #expect(site[file].contains("rel=\"canonical\" href=\"https://example.com/legal/\(address)\""))
        #expect(site["sitemap.xml"].contains("<loc>https://example.com/legal/\(address)</loc>"))
        #expect(site["index.html"].contains("href=\"\(address)\""))
        #expect(site["old/tos/index.html"].contains("url=/legal/\(address)\""))
    }

    @Test(arguments: [
        ("files", "permalink: /a/b/", "a/b/index.html", "a/b/"), ("files", "url: /a/b", "a/b/index.html", "a/b/"),
        ("files", "slug: b", "eu/b.html", "eu/b.html"), ("directories", "slug: b", "eu/b/index.html", "eu/b/"),
        ("directories", "permalink: b.html", "b.html", "b.html"), ("bare", "permalink: /b", "b.html", "b"),
        ("bare", "url: /b.html\nslug: c", "b.html", "b.html"), ("bare", "permalink: /b/", "b/index.html", "b/"),
    ])
    func frontMatterGivesAnAddress(style: String, line: String, file: String, address: String) throws {
        let site = try site("urls: \(style)", ["eu/other.md": "---\n\(line)\n---\n[Terms](../terms.md)"])
        #expect(site.build().briefs == [])
        #expect(try site.page(file)?.source == "eu/other.md")
        #expect(site["index.html"].contains("href=\"\(address)\""))
    }

    @Test func frontMatterAndTheErrorPageNeedNoSetting() throws {
        let site = try site("", ["other.md": "---\npermalink: /b/\n---\nText", "404.md": "# Lost"])
        #expect(site.build().briefs == [])
        #expect(site.files.contains("b/index.html"))
        #expect(try !site.folder.read("site/index.html").contains("404.html"))
    }

    @Test(arguments: ["../b", "/:title/", "/.git/b", "https://elsewhere.example/b", "/b.php", "/b#c"])
    func anImpossibleAddressIsAnError(written: String) throws {
        let site = try site("urls: files", ["other.md": "---\npermalink: '\(written)'\n---\nText"])
        #expect(site.build().briefs == ["content/other.md:2 error invalid-front-matter"])
    }

    @Test func twoNoticesCannotShareAnAddress() throws {
        let site = try site("urls: directories", ["z.md": "---\nslug: terms\n---\nText"])
        #expect(site.build().briefs == ["content/z.md error output-collision"])
    }

    @Test func aLinkMayBeWrittenFromThePagesAddress() throws {
        let site = try site("urls: directories", ["other.md": "[A](../terms/) [B](terms.html) [C](/eu/privacy)"])
        #expect(site.build().briefs == [])
        #expect(try site.page("other/index.html")?.links.map(\.url) == ["../terms/", "../terms/", "../eu/privacy/"])
    }

    @Test func aFolderCanBePublishedUnderAnotherName() throws {
        let site = try site(
            "urls: bare\nfolders: {eu: legal/europe, typo: x}", ["eu/map.png": "", "eu/a.md": "![Map](map.png)"])
        #expect(site.build().briefs == ["content/_site.yml:2 warning unused-rule"])
        #expect(try site.page("terms.html")?.links.first?.url == "legal/europe/privacy#rights")
        #expect(site.files.contains("legal/europe/map.png"))
    }

    @Test func aRedirectWorksWithoutTheLastSlash() throws {
        let site = try site("", ["eu/privacy.md": "---\nredirect_from: /eu/old\n---\n## Rights"])
        site.build()
        #expect(site["eu/old/index.html"].contains("url=../../eu/privacy.html\""))
    }

    @Test func theErrorPageWorksAtAnyDepth() throws {
        let site = try site(
            "urls: directories\nbase_url: https://example.com/legal/", ["404.md": "# Lost\n\n[Terms](terms.md)"])
        #expect(site.build().briefs == [])
        #expect(
            site["404.html"].matches(of: /<a [^>]*href="([^"#]+)"/).map { String($0.1) } == [
                "/legal/", "/legal/terms/",
            ])
        #expect(site["404.html"].contains("noindex"))
        #expect(site.files.filter { $0.contains("404") } == [])
        #expect(!site["index.html"].contains("Lost"))
        #expect(!site["sitemap.xml"].contains("404"))
    }

    @Test func translationsHaveAbsoluteAlternatesAndADefault() throws {
        let site = try TestSite([
            "_site.yml": "urls: directories\nbase_url: https://example.com/", "terms.md": "Text", "de/terms.md": "Wort",
        ])
        #expect(site.build().briefs == [])
        #expect(site["de/terms/index.html"].contains("hreflang=\"x-default\" href=\"https://example.com/terms/\""))
        #expect(site["terms/index.html"].contains("hreflang=\"de\" href=\"https://example.com/de/terms/\""))
    }

    @Test func excludedFilesAreLeftOut() throws {
        let more = ["README.md": "Hello", "drafts/a/b.md": "Secret", "drafts/c.xyz": ""]
        let site = try site("exclude: [README.md, \"drafts/**\", tpyo.md]", more)
        #expect(site.build().briefs == ["content/_site.yml:1 note unused-rule"])
        #expect(site.files.allSatisfy { !$0.contains("README") && !$0.contains("drafts") })
    }

    @Test func staticFilesAreCopiedReplacedAndWithdrawn() throws {
        let names = [".well-known/security.txt", "_redirects", ".nojekyll", "google1.html", "img/logo.svg"]
        let files = Dictionary(uniqueKeysWithValues: (names + [".DS_Store"]).map { ("_static/" + $0, "<script>1\r\n") })
        let site = try site("", files.merging(["a.md": "![Logo](img/logo.svg) ![Again](_static/img/logo.svg)"]) { $1 })
        #expect(site.build().briefs == [])
        #expect(names.allSatisfy { site[$0] == "<script>1\r\n" })
        #expect(!site.files.contains(".DS_Store"))
        for name in names { try site.folder.write("new", to: "content/_static/" + name) }
        #expect(site.build().briefs == [])
        #expect(names.allSatisfy { site[$0] == "new" })
        try site.folder.write("exclude: [_static, a.md]", to: "content/_site.yml")
        #expect(site.build().briefs == [])
        #expect(Set(names).isDisjoint(with: site.files))
    }

    @Test(arguments: ["terms.html", "index.html", "links.json", "sitemap.xml"])
    func aStaticFileCannotTakeABuiltOnesPlace(name: String) throws {
        let report = try site("base_url: https://example.com/", ["_static/" + name: ""]).build()
        #expect(report.diagnostics.contains { $0.code.rawValue == "output-collision" && $0.severity == .error })
    }

    @Test(arguments: [".well-known/security.txt", "_headers", "eu/key.asc", "logo.svg"])
    func aHostsFileElsewhereGetsANote(name: String) throws {
        let report = try site("", [name: "x"]).build()
        #expect(report.diagnostics.map(\.severity) == [.note])
        #expect(report.diagnostics.first?.message.contains("_static") == true)
    }
}
