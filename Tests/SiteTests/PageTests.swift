import Foundation
import NoticeText
import PublishedSite
import TestSupport
import Testing

@testable import NoticeSite
@testable import SiteContent

@Suite struct PageTests {
    @Test(arguments: [
        ("a.md", "---\ntitle: Stated\n---\n# Heading", "Stated"),
        ("a.html", "<title>Tab</title><h2>Heading</h2>", "Heading"),
        ("a.html", "<title>Tab</title><p>x", "Tab"), ("terms_of-use 2026-03.md", "x", "Terms of use 2026-03"),
        ("a.md", "# ~~Old~~ New", "New"),
    ])
    func theTitleComesFromTheFirstPlaceThatHasOne(name: String, source: String, title: String) throws {
        let site = try TestSite([name: source])
        site.build()
        #expect(try site.page(name.removingPathExtension + ".html")?.title == title)
    }

    @Test func aTitleIsShownOnceAndOutsideTheNotice() throws {
        let site = try TestSite([
            "a.md": "---\ntitle: Refunds\n---\nBody", "b.md": "---\ntitle: Refunds\n---\n# Our refunds",
        ])
        site.build()
        let parts = site["a.html"].components(separatedBy: "<main")
        #expect(parts.count == 2)
        #expect(parts[0].contains("<h1>Refunds</h1>"))
        #expect(!parts[1].contains("Refunds"))
        #expect(site["a.txt"].hasPrefix("Refunds\n"))
        #expect(site["b.txt"].hasPrefix("Our refunds\n"))
        #expect(site["b.html"].components(separatedBy: "<h1").count == 2)
    }

    @Test func aTextNoticeIsKeptAsTyped() throws {
        let site = try TestSite(["mit.txt": "---\r\ntitle: MIT\r\n---\r\n\r\n   The  <year>\r\n* one\r\n"])
        site.build()
        #expect(site["mit.txt"] == "   The  <year>\n* one\n")
        #expect(site["mit.html"].contains("   The  &lt;year&gt;\n* one"))
    }

    @Test func languageSetsDirection() throws {
        let site = try TestSite(["_site.yml": "language: de", "a.md": "x", "b.md": "---\nlang: AR\n---\nx"])
        site.build()
        #expect(site["a.html"].contains("<html lang=\"de\" dir=\"ltr\">"))
        #expect(site["b.html"].contains("<html lang=\"ar\" dir=\"rtl\">"))
    }

    @Test func onlyALongNoticeHasContents() throws {
        let headings = ["One", "Two", "Three"].map { "## \($0)\n\n" }
        let filler = String(repeating: "word ", count: 300) + "\n\n"
        let site = try TestSite([
            "long.md": "# Title\n\n" + headings.joined(separator: filler), "short.md": headings.joined(),
        ])
        site.build()
        #expect(site["long.html"].contains("<li><a href=\"#two\">Two</a></li>"))
        #expect(!site["long.html"].contains("<li><a href=\"#title\""))
        #expect(!site["short.html"].contains("<nav"))
    }

    @Test func ownTemplatesSeeFrontMatterAndReplaceOnlyTheirNamesakes() throws {
        let site = try TestSite(
            ["a/b.md": "---\ntitle: <b>\nowner: {name: Legal}\nbeta: false\ncontent: no\n---\nBody"],
            others: [
                "Templates/page.html.mustache":
                    "{{> top}}|{{owner.name}}|{{#beta}}β{{/beta}}|{{page.content}}|{{content}}",
                "Templates/top.mustache": "{{{title}}}\r\n{{root}}", "Templates/index.html": "",
            ])
        #expect(site.build().briefs == ["Templates/index.html warning unused-template"])
        #expect(site["a/b.html"] == "&lt;b&gt;\n../|Legal||no|<p>Body</p>\n")
        #expect(site["index.html"].contains("<a href=\"a/b.html\" lang=\"en\" dir=\"auto\">&lt;b&gt;</a>"))
    }

    @Test func theIndexNamesFoldersInWords() throws {
        let site = try TestSite(["a.md": "x", "eu/data-rights/b.md": "x"])
        site.build()
        #expect(site["index.html"].components(separatedBy: "<h2>").count == 2)
        #expect(site["index.html"].contains("<h2>EU / Data rights</h2>"))
    }

    @Test func aNoticeDoesNotTakeTheTemplatesIDs() throws {
        let site = try TestSite(
            ["a.md": "# Menu"], others: ["Templates/page.html.mustache": "<nav id=\"menu\">{{content}}"])
        site.build()
        #expect(site["a.html"].components(separatedBy: "id=\"menu\"").count == 2)
    }

    @Test(arguments: ["", "<meta content=x>{{contents}} {{! content }}", "{{ body }}"])
    func aTemplateMustShowTheNotice(template: String) throws {
        let site = try TestSite(["a.md": "x"], others: ["Templates/page.html.mustache": template])
        #expect(site.build().briefs == ["Templates/page.html.mustache error invalid-template"])
    }

    @Test(arguments: ["{{{ content }}}", "{{> body}}", "{{=< >=}}<content>"])
    func aTemplateMayShowItInAnyWay(template: String) throws {
        let site = try TestSite(
            ["a.md": "x"],
            others: ["Templates/page.html.mustache": template, "Templates/body.mustache": "{{&content}}"])
        site.build()
        #expect(site["a.html"] == "<p>x</p>\n")
    }

    @Test func aMissingPartialIsAnError() throws {
        let site = try TestSite(["a.md": "x"], others: ["Templates/page.html.mustache": "\n{{> ../content/a.md}}"])
        #expect(site.build().briefs == ["Templates/page.html.mustache:2 error invalid-template"])
    }

    @Test func theContentsOwnIndexReplacesOurs() throws {
        let site = try TestSite(["INDEX.md": "Welcome"])
        site.build()
        #expect(site.files == ["index.html", "index.txt", "links.json"])
        #expect(site["index.html"].contains("Welcome"))
    }

    @Test func aThemeChangesThePageButNotTheWordingHash() throws {
        let site = try TestSite(["a.md": "Body"])
        site.build()
        let before = try #require(try site.page("a.html"))
        try site.folder.write(
            "theme: {font: {family: Book Antiqua, size: 19}, links: {color: purple}}", to: "content/_site.yml")
        site.build()
        #expect(site["a.html"].contains("19px/1.6 'Book Antiqua', system-ui"))
        #expect(site["a.html"].contains("--link: #800080"))
        #expect(try site.page("a.html") == before)
    }

    @Test(arguments: ["blue", "purple", "black", "#80008099", "yellow"])
    func darkColoursAreLegible(name: String) throws {
        let background = try #require(ThemeColor("#15171a"))
        #expect(try #require(ThemeColor(name)).lightened(toContrast: 7, on: background).contrast(on: background) >= 7)
        #expect(abs(ThemeColor.blue.contrast(on: .white) - 8.59) < 0.01)
    }

    @Test func aLinkedStylesheetInTheContentCounts() throws {
        let page = "<link rel=stylesheet href='../_Styles/a.css?v=2'><p class=key>No warranty"
        let site = try TestSite(["a/t.html": page, "_styles/a.css": ".key {font-weight: bold}"])
        #expect(site.build().briefs == [])
        #expect(site["a/t.html"].contains("<strong>No warranty</strong>"))
    }

    @Test func theCommittedExampleIsCurrentAndClean() {
        var options = BuildOptions()
        let root = SharedData.packageRoot.path
        options.content = root + "/content"
        options.output = root + "/site"
        options.templates = root + "/Templates"
        options.isCheck = true
        #expect(SiteBuild.run(options).briefs == [])
    }

    @Test(.enabled(if: SharedData.has("corpus/github-site-policy")))
    func aRealSiteBuildsWithoutConfigurationAndAlwaysAlike() throws {
        let sites = try [TestSite([:]), TestSite([:])]
        for site in sites {
            let report = site.build { $0.content = SharedData.url("corpus/github-site-policy").path }
            #expect(report.outcome == .current)
            #expect(report.warnings < 40)
        }
        let manifest = try Manifest(decoding: Array(sites[0]["links.json"].utf8))
        #expect(manifest.pages.count == 57)
        #expect(sites[0].files.count { $0.hasSuffix(".txt") } == 57)
        #expect(manifest.redirects["ncii/index.html"]?.hasSuffix("intimate-imagery.html") == true)
        #expect(sites[0].snapshot == sites[1].snapshot)
    }
}
