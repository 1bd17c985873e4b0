import LinkCheck
import NoticeText
import PublishedSite
import Testing

@Suite struct OfflineCheckTests {
    static let base = "https://example.com/legal/"

    /// Checks one link in `eu/privacy.md`.
    private func check(_ url: String, base: String? = nil, kind: Manifest.Link.Kind? = nil) -> OfflineCheck {
        let kind = kind ?? (Destination(url)?.kind == .web ? .external : .internal)
        let link = Manifest.Link(
            url: url, written: url, kind: kind, text: "see here", section: "rights",
            position: SourcePosition(line: 12, column: 5))
        let pages: [Manifest.Page] = [
            .init(source: "eu/privacy.md", html: "eu/privacy.html", anchors: ["rights"], links: [link]),
            .init(source: "eu/index.md", html: "eu/index.html", anchors: ["list"]),
            .init(source: "terms.md", html: "terms.html", anchors: ["5-fees", "Law", "caf\u{E9}", "100%25"]),
            .init(source: "a b#c.md", html: "a b#c.html"),
            .init(source: "long.md", html: "long.html", anchors: (1...200).map { "s\($0)" }),
        ]
        let files = pages.map(\.html) + ["terms.txt", "index.html", "forms/opt-out.pdf", "caf\u{E9}.pdf"]
        let hashes = Dictionary(uniqueKeysWithValues: files.map { ($0, "") })
        return OfflineCheck(Manifest(baseURL: base, pages: pages, files: hashes))
    }

    @Test(arguments: [
        "#rights", "#", "#top", "#TOP", "#:~:text=anything", "#rights:~:text=a", "?print#rights", "privacy.html", ".",
        "./", "./#list", "..", "../eu", "../eu#list", "../terms.html?a=b/c#Law", "../terms.txt", "%2E%2e/terms.html",
        "../terms.html#caf%C3%A9", "../terms.html#caf\u{E9}", "../terms.html#100%25", "../a%20b%23c.html",
        "../forms/opt-out.pdf#page=2", "../forms//opt-out.pdf", "../links.json", "../long.html#s200",
    ])
    func resolves(url: String) {
        for base in [nil, Self.base] {
            let result = check(url, base: base)
            #expect(result.findings == [])
            #expect(result.checkedCount == 1)
        }
    }

    @Test(arguments: [
        "#Rights", "#law", "../terms.html#law", "./#rights", "../eu#rights", "#gone:~:text=a", "../long.html#s201",
        "../terms.html#cafe\u{301}", "#%", "#%FF",
    ])
    func findsBrokenFragments(url: String) {
        #expect(check(url).findings.map(\.code) == [.brokenFragment])
    }

    @Test(arguments: [
        "terms.html", "../Terms.html", "../terms", "../terms.html/", "../forms/", "../../terms.html", "/pricing",
        "../cafe\u{301}.pdf", "%",
    ])
    func findsBrokenLinks(url: String) {
        #expect(check(url).findings.map(\.code) == [.brokenLink])
    }

    @Test func aMissingAssetHasItsOwnCode() {
        #expect(check("map.png", kind: .asset).findings.map(\.code) == [.brokenAsset])
    }

    @Test(
        arguments: [
            ("/terms.html", nil, true), ("/", nil, true), ("/legal/terms.html", base, true), ("/legal", base, true),
            ("/terms.html", base, false), ("../../legal/terms.html", base, true), ("../../about", base, false),
            ("/legal/terms.html", "https://example.com/legal", true), ("/legal/terms.html", "/legal/", true),
            ("/a%20b/terms.html", "https://example.com/a%20b/", true),
            ("https://example.com", "https://example.com", true),
            ("https://EXAMPLE.com:443/legal/terms.html#Law", base, true), ("//example.com/legal/eu/", base, true),
            ("https://example.com/legal/gone.html", base, false),
            ("https://example.com/legal/terms.html#no", base, false),
        ] as [(String, String?, Bool)])
    func followsTheBaseURL(url: String, base: String?, resolves: Bool) {
        let result = check(url, base: base)
        #expect(result.findings.isEmpty == resolves)
        #expect((result.checkedCount, result.externalCount) == (1, 0))
    }

    @Test(arguments: [
        "https://example.com/legalese", "https://example.com/pricing", "https://example.org/legal/gone",
        "http://example.com/legal/gone", "https://example.com:8443/legal/gone", "https://example.com/legal/../x",
    ])
    func countsExternalLinksWithoutJudgingThem(url: String) {
        for base in [nil, Self.base] {
            let result = check(url, base: base)
            #expect(result.findings.map(\.code) == (url.hasPrefix("http:") ? [.insecureLink] : []))
            #expect((result.checkedCount, result.externalCount) == (0, 1))
        }
    }

    @Test(
        arguments: [
            ("#Rights", "#rights"), ("#rigths", "#rights"), ("../terms.html#fees", "#5-fees"), ("#zebra", nil),
            ("../terms.html#4-fees", "#5-fees"), ("../trems.md", "../terms.md"), ("terms.md", "../terms.md"),
            ("/en/policies/Terms/", "../terms.md"), ("../../terms.md", "../terms.md"), ("../zebra.md", nil),
            ("opt-out.pdf", "../forms/opt-out.pdf"), ("../EU/", "index.md"), ("a%20b%23c.md", "../a%20b%23c.md"),
        ] as [(String, String?)])
    func suggestsWhatTheAuthorWouldWrite(url: String, suggestion: String?) {
        #expect(check(url).findings.map(\.suggestion) == [suggestion])
    }

    @Test func aFullAddressUnderTheBaseURLLacksNoScheme() throws {
        let finding = try #require(check(Self.base + "terms/", base: Self.base).findings.first)
        #expect(finding.code == .brokenLink)
        #expect(finding.suggestion == "../terms.md")
    }

    @Test func saysWhereAndWhat() throws {
        var finding = try #require(check("../terms.html#law").findings.first)
        #expect(finding.link.section == "rights")
        #expect(
            finding.diagnostic(.warning, contentFolder: "content/").description == """
                content/eu/privacy.md:12:5: warning: the link 'see here' leads to '../terms.html#law', \
                but terms.md has no such anchor; did you mean '#Law'? [broken-fragment]
                """)
        finding.link.file = "_partials/law.md"
        #expect(finding.diagnostic(.error).file == "_partials/law.md")
        #expect(finding.diagnostic(.error).problem.hasSuffix("(included in eu/privacy.md)"))
    }

    @Test func everyBrokenLinkOfALargeSiteIsFoundAndGetsItsOwnFoldersPage() {
        let link = Manifest.Link(url: "/old/terms", written: "/old/terms", kind: .internal, text: "")
        let pages = (0..<2000).flatMap { number -> [Manifest.Page] in
            [
                .init(source: "\(number)/a.md", html: "\(number)/a.html", links: [link]),
                .init(source: "\(number)/terms.md", html: "\(number)/terms.html"),
            ]
        }
        #expect(
            OfflineCheck(Manifest(pages: pages)).findings.map(\.suggestion)
                == pages.prefix(2000).map { _ in "terms.md" })
    }
}
