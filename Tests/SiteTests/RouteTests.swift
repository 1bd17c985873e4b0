import Foundation
import NoticeText
import Testing

@testable import NoticeSite
@testable import SiteContent
@testable import SiteSettings

@Suite struct RouteTests {
    @Test func noticesBecomePagesAndAssetsAreCopied() throws {
        let site = try TestSite([
            "a/Terms.MD": "x", "b.htm": "<p>x", "MIT.txt": "x", "robots.txt": "User-agent: *", "a/form.PDF": "%PDF",
            "_draft.md": "x", ".git/x.md": "x", "style.css": "", "Thumbs.db": "", "~$b.docx": "", "b.docx": "",
        ])
        #expect(site.build().briefs == ["content/_draft.md note unpublished-file"])
        #expect(
            site.files == [
                "MIT.html", "MIT.txt", "a/Terms.html", "a/Terms.txt", "a/form.PDF", "b.html", "b.txt", "index.html",
                "links.json", "robots.txt",
            ])
        #expect(site["robots.txt"] == "User-agent: *")
    }

    @Test(arguments: [
        ("../terms.md#fees", "../terms.html#fees"), ("../terms", "../terms.html"), ("../terms/", "../terms.html"),
        ("../privacy/", "../privacy/index.html"), ("../privacy#x", "../privacy/index.html#x"), ("..", "../index.html"),
        ("../privacy/index.md?v=2", "../privacy/index.html?v=2"), ("my file.md", "my%20file.html"),
        ("C#.md#x", "C%23.html#x"), ("C%23.md", "C%23.html"), ("/legal/terms.md", "../terms.html"),
        ("/legal/a/form.pdf#page=2", "form.pdf#page=2"), ("/terms", "/terms"), ("../terms.txt", "../terms.txt"),
        ("../mit.txt", "../mit.html"), ("caf%C3%A9.md", "caf%C3%A9.html"), ("cafe\u{301}.md", "caf%C3%A9.html"),
        ("upper.md", "upper.html"), ("a%20b.md", "a%2520b.html"), ("../../terms.md", "../../terms.md"),
        ("gone.md", "gone.md"), ("https://example.org/terms.md", "https://example.org/terms.md"),
        ("https://example.com/legal/terms.md#x", "https://example.com/legal/terms.html#x"),
    ])
    func linksLeadToBuiltPages(written: String, expected: String) throws {
        let sources = [
            "terms.md", "privacy/index.md", "a/my file.md", "a/C#.md", "mit.txt", "a/cafe\u{301}.md", "a/upper.MD",
            "a/a%20b.md",
        ]
        let notices = sources.map { Route(source: $0, location: $0, kind: .notice(.markdown)) }
        var table = RouteTable(
            notices + [Route(source: "a/form.pdf", location: "", kind: .asset)], formats: [.html, .text])
        table.add(index: SiteFile.indexPage)
        var configuration = SiteConfiguration()
        configuration.baseURL = BaseURL("https://example.com/legal/")
        let rewriter = LinkRewriter(
            routes: table, addresses: SiteAddresses(configuration: configuration), folder: "a", page: "a/page.html")
        #expect(rewriter.rewrite(try #require(Destination(written))).address == expected)
    }

    @Test(arguments: [
        ("../b.html#x", "https://example.com/legal/b.html#x"), ("/about/", "https://example.com/about/"),
        ("?v=1", "https://example.com/legal/a/p.html?v=1"), ("../../..", "https://example.com/"),
        ("//example.org/x", "https://example.org/x"), ("mailto:a@example.com", "mailto:a@example.com"),
    ])
    func textHasFullAddressesUnderABaseURL(written: String, expected: String) throws {
        let base = try #require(BaseURL("https://example.com/legal"))
        #expect(base.absolute(try #require(Destination(written)), from: "a/p.html") == expected)
    }

    @Test(arguments: [
        ("a.html", "a.md"), ("A.md", "a.markdown"), ("robots.md", "robots.txt"), ("caf\u{E9}.md", "cafe\u{301}.txt"),
        ("a.md", "a.html/b.md"),
    ])
    func twoSourcesForOneOutputNameBoth(first: String, second: String) throws {
        let site = try TestSite([first: "x", second: "y"])
        let report = site.build()
        #expect(report.outcome == .failed)
        #expect(report.diagnostics.map(\.code) == [.outputCollision])
        #expect(report.diagnostics.allSatisfy { $0.description.contains(first) && $0.description.contains(second) })
    }

    @Test func filesThatAreNotPublishedAreReported() throws {
        let site = try TestSite(["a.md": "x", "t.docx": "", "p.pages/Index.txt": "", "logo.svg": ""])
        let report = site.build()
        #expect(
            report.briefs == [
                "content/logo.svg note unpublished-file", "content/p.pages warning unsupported-format",
                "content/t.docx warning unsupported-format",
            ])
        #expect(report.diagnostics.last?.message.contains("docx: true") == true)
    }

    @Test func aSavedPagesFolderGivesOnlyWhatThePageUses() throws {
        let site = try TestSite([
            "t.md": "![seal](t_files/seal.png)", "t_files/seal.png": "", "t_files/advert.png": "",
            "t_files/header.htm": "x", "t_files/filelist.xml": "",
        ])
        #expect(site.build().briefs == [])
        #expect(site.files == ["index.html", "links.json", "t.html", "t.txt", "t_files/seal.png"])
    }

    @Test func linksStayInsideAndNothingHangs() throws {
        let site = try TestSite(["v2/terms.md": "Inside"], others: ["outside.md": "Outside"])
        try site.folder.link("content/latest", to: "v2")
        try site.folder.link("content/out.md", to: "../outside.md")
        try site.folder.link("content/self.md", to: "self.md")
        try site.folder.link("content/up", to: ".")
        #expect(mkfifo(site.folder["content/pipe.md"], 0o600) == 0)
        let skipped = ["out.md", "pipe.md", "self.md", "up"].map { "content/\($0) warning unpublished-file" }
        #expect(site.build().briefs == skipped)
        #expect(site.files.filter { $0.hasSuffix(".txt") } == ["latest/terms.txt", "v2/terms.txt"])
    }

    @Test(arguments: ["content", "content/out/deep", ".", "gone/../content/x", "alias/out"])
    func anOutputThatOverlapsTheContentIsRefused(output: String) throws {
        let site = try TestSite(["a.md": "x"])
        try site.folder.link("alias", to: "content")
        let report = site.build { $0.output = site.folder[output] }
        #expect(report.outcome == .couldNotRun)
        #expect(report.diagnostics.map(\.code) == [.overlappingFolders])
        #expect(try site.folder.files(in: "content") == ["a.md"])
    }

    @Test(arguments: [
        "données", "Nutzungsbedingungen für Österreich", "điều khoản sử dụng", "이용약관", "プライバシーポリシー", "ข้อกำหนดที่ใช้",
        "শর্তাবলী নি\u{9DF}ম", "\u{95B}रूरी", "όροι \u{1F71}", "\u{212B}", "a\u{301}\u{323}b", "\u{301}e", "கொள்கை", "йё",
    ])
    func namesArePublishedInNFC(name: String) {
        let expected = Array(name.precomposedStringWithCanonicalMapping.utf8)
        #expect(Array(name.precomposed.utf8) == expected)
        #expect(Array(name.decomposedStringWithCanonicalMapping.precomposed.utf8) == expected)
    }
}
