import NoticeSite
import NoticeText
import PublishedSite
import Testing

struct PublishingTests {
    @Test func otherOutputsLinkToThePublishedPages() throws {
        let site = try TestSite([
            "_site.yml": "outputs: [html, fragment, markdown, json]\nbase_url: https://example.com/legal/",
            "eu/a.md": "# A\n- [b](../b.md) [up](#a)", "b.html": "<p>x",
        ])
        #expect(site.build().briefs == [])
        for file in ["eu/a.fragment.html", "eu/a.md", "eu/a.json"] {
            #expect(site[file].contains("https://example.com/legal/b.html"))
        }
        #expect(site["eu/a.md"].contains("(#a)"))
        #expect(site["eu/a.json"].contains("https://example.com/legal/eu/a.html#a"))
        #expect(site["eu/a.html"].contains("<link rel=\"canonical\" href=\"https://example.com/legal/eu/a.html\">"))
        #expect(site["sitemap.xml"].contains("<loc>https://example.com/legal/</loc>"))

        try site.folder.remove("content/_site.yml")
        #expect(site.build().deleted == 7)
    }

    @Test func noNoticeTakesTheManifestsName() throws {
        let site = try TestSite(["_site.yml": "outputs: [html, json]", "links.md": "x", "a.md": "x"])
        #expect(site.build().briefs == ["content/links.md error output-collision"])
    }

    @Test func linkRulesHoldInTheBuildAndReachTheManifest() throws {
        let configuration = """
            links:
              required: ["a.html#fees"]
              deny_hosts: staging.example.com
              site_paths: [/pricing]
              external: {timeout: 30}
            files:
              b.md: {diagnostics: {broken-link: ignore}}
            """
        let site = try TestSite([
            "_site.yml": configuration, "a.md": "# Fees\n[p](/pricing) [s](https://staging.example.com/)",
            "b.md": "[x](x.md)",
        ])
        #expect(site.build().briefs == ["content/a.md:2 warning forbidden-host"])
        let rules = try Manifest(decoding: Array(site["links.json"].utf8)).rules
        #expect(rules.external.timeout == 30)
        #expect(rules.level(of: .init(rawValue: "broken-link"), in: "b.md") == .ignore)

        try site.folder.write("# Costs", to: "content/a.md")
        #expect(site.build().briefs == ["content/_site.yml:2 error missing-required"])
    }

    @Test func theThemeReachesPagesAtAnyDepth() throws {
        let theme = """
            theme:
              font: {line_height: 1.4, file: {regular: f/a b.woff2}}
              headings: {family: Georgia}
              dark: {background: black, link_color: yellow}
            """
        let site = try TestSite(["_site.yml": theme, "x/y/a.md": "x", "f/a b.woff2": "font"])
        #expect(site.build().briefs == [])
        for css in [
            "17px/1.4 smallprint-text, ", "url(\"../../f/a%20b.woff2\")", "Georgia", "--paper: #000000",
            "--link: #ffff00",
        ] {
            #expect(site["x/y/a.html"].contains(css))
        }
        try site.folder.remove("content/f/a b.woff2")
        #expect(site.build().briefs == ["content/_site.yml:2 error invalid-configuration"])
    }

    @Test(arguments: [
        "font: {color: '#777'}", "links: {color: orange}", "dark: {color: navy}", "dark: {background: silver}",
    ])
    func weakContrastIsReported(setting: String) throws {
        let site = try TestSite(["_site.yml": "theme:\n  " + setting, "a.md": "x"])
        #expect(site.build().briefs == ["content/_site.yml:2 warning low-contrast"])
    }

    @Test func anEmptyTextFileIsReported() throws {
        #expect(try TestSite(["a.txt": " \n"]).build().briefs == ["content/a.txt:1 warning empty-notice"])
    }

    @Test func aStrayZeroByteIsReadAsBrowsersReadIt() throws {
        let site = try TestSite(["a.html": "<script>x = '\0'</script><p>No\0 warranty", "b.md": "No warranty\0"])
        #expect(site.build().outcome == .current)
        for file in ["a.txt", "b.txt", "a.html", "b.html"] {
            #expect(site[file].contains("No warranty"))
            #expect(!site[file].contains("\0"))
        }
    }

    @Test func aLinkToADraftSaysSo() throws {
        let site = try TestSite(["eu/a.md": "[x](../b.md#c) [y](b.md)", "b.md": "---\ndraft: true\n---\nx"])
        #expect(
            site.build().diagnostics.map { $0.message.contains("a file that is kept back") } == [false, true, false])
    }
}
