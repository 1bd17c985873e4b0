import Foundation
import NoticeText
import TestSupport
import Testing

@testable import NoticeSite
@testable import SiteSettings

private func read(_ bytes: [UInt8]) -> (configuration: SiteConfiguration, diagnostics: [Diagnostic]) {
    var diagnostics: [Diagnostic] = []
    return (SiteConfiguration(bytes, file: "_site.yml", diagnostics: &diagnostics), diagnostics)
}

@Suite struct ConfigurationTests {
    private static let complete = """
        title: Légal
        language: no
        Base-URL: https://Example.com/legal
        outputs: [HTML]
        app_schemes: [Shop://]
        theme:
          font: {family: "Georgia, serif", size: 18px, color: "#1a1a1a"}
          links:
            color: Purple
            bold: No
            underline: true
            active: {color: "#80008099"}
            inactive: {color: gray}
          source_styles: preserve
        """

    @Test(arguments: [String.Encoding.utf8, .utf16], ["\n", "\r\n", "\r"])
    func readsEveryKeyHoweverItWasSaved(encoding: String.Encoding, end: String) throws {
        let text = Self.complete.replacingOccurrences(of: "\n", with: end)
        let (site, diagnostics) = read(Array(try #require(text.data(using: encoding))))
        #expect(diagnostics == [])
        #expect(site.title == "Légal")
        #expect(site.language?.description == "no")
        #expect(site.outputs == [.html])
        #expect(site.baseURL?.description == "https://example.com/legal/")
        #expect(site.appSchemes == ["shop"])
        #expect(site.theme.fontFamily.names == ["Georgia", "serif"])
        #expect(site.theme.fontSize == 18)
        #expect(site.theme.link == LinkStyle(color: .purple, isBold: false, isItalic: false, isUnderlined: true))
        #expect(site.theme.activeLink.color?.alpha == 0x99)
        #expect(site.theme.inactiveLink.color == .gray)
        #expect(site.theme.sourceStyles == .preserve)
    }

    @Test(arguments: [
        ("titel: x", "did you mean 'title'?"), ("lang: en", "did you mean 'language'?"),
        ("theme: {links: {colour: red}}", "did you mean 'color'?"), ("font: {size: 3}", "under 'theme'"),
        ("theme:\n  font:\n    color: #333", "# starts a comment"), ("theme: {font: {size: nan}}", "from 6 to 200"),
        ("theme: {font: {family: 'x;}</style>'}}", "font names"), ("base_url: example.com", "https://"),
        ("app_schemes: [javascript]", "link scheme"), ("outputs: [text]", "must include html"),
        ("diagnostics: {broken-lnk: error}", "'broken-link'"), ("diagnostics: {broken-link: loud}", "ignore or"),
        ("files:\n  a.html:\n    select: #terms", "# starts a comment"), ("title: a\nTitle: b", "on line 1"),
        ("title:x", "space after"), ("encoding: klingon", "an encoding"), ("a: 1\n---\nb: 2", "second YAML document"),
    ])
    func faultsNameTheirRemedy(source: String, remedy: String) {
        let diagnostics = read(Array(source.utf8)).diagnostics
        #expect(diagnostics.count == 1)
        #expect(diagnostics.first?.position != nil)
        #expect(diagnostics.first?.message.contains(remedy) == true, "\(diagnostics)")
    }

    @Test func allFaultsComeInOneRunAndNothingIsBuilt() throws {
        let site = try TestSite(
            ["a.md": "x", "_site.yml": "titel: x\nhidden: maybe\n"], others: ["Templates/page.html.mustache": "{{#a}}"])
        let report = site.build()
        #expect(report.outcome == .couldNotRun)
        #expect(!site.folder.has("site"))
        #expect(
            report.briefs == [
                "Templates/page.html.mustache:1 error invalid-template",
                "content/_site.yml:1 error invalid-configuration",
                "content/_site.yml:2 error invalid-configuration",
            ])
    }

    @Test(arguments: [
        ("*.html", "a/b.HTML", true), ("/*.html", "a/b.html", false), ("b.html", "a/b.html", false),
        ("saved", "saved/x/y.html", true), ("saved/*.html", "saved/x/y.html", false), ("./a/**/z.md", "a/z.md", true),
        ("a/**/z.md", "a/b/c/z.md", true), ("caf?.md", "cafe\u{301}.md", true), ("a\\b.md", "a/b.md", true),
    ])
    func globs(pattern: String, path: String, matches: Bool) {
        #expect(Glob(pattern).matches(Glob.Path(path)) == matches)
    }

    @Test func laterRulesOverrideAndSelectorsSpareMarkdown() {
        let source =
            "files:\n  saved: {select: main, remove: nav}\n  saved/a.html: {select: p, remove: [b], hidden: keep}"
        let site = read(Array(source.utf8)).configuration
        func options(_ path: String) -> ReadingOptions { site.readingOptions(with: site.settings(for: path)) }
        #expect(options("saved/a.html") == ReadingOptions(hiddenText: .keep, select: ["p"], remove: ["nav", "b"]))
        #expect(options("saved/b.html") == ReadingOptions(select: ["main"], remove: ["nav"]))
        #expect(options("saved/c.md") == ReadingOptions())
    }

    @Test func levelsApplyByCodeAndPathButNeverSilenceAnError() throws {
        let settings = """
            diagnostics: {broken-link: error, invalid-front-matter: ignore}
            files:
              old/: {diagnostics: {broken-link: ignore}}
              c.mdd: {hidden: keep}
            """
        let site = try TestSite([
            "_site.yml": settings, "a.md": "[x](gone.md)", "old/b.md": "[x](gone.md)",
            "c.md": "---\ntitle: a: b\n---\n",
        ])
        #expect(
            site.build().briefs == [
                "content/_site.yml:4 warning unused-rule", "content/a.md:1 error broken-link",
                "content/c.md:2 error invalid-front-matter",
            ])
    }
}
