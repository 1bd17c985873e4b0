import HTMLParser
import NoticeBuilding
import NoticeText
import Testing

@testable import NoticeHTML

@Suite struct AccountingTests {
    static let savedPage = """
        <nav><a href=/a>Home</a> <a href=/b>Shop</a> <a href=/c>Help</a></nav><main>Menu</main>
        <div id=terms><ol><li class=ad>Offer<li>We may change these terms at any time.</ol></div>
        """

    @Test func hiddenTextIsCountedOrKept() throws {
        let source = "<p>Shown\n<p hidden>Three <b>more</b> words"
        let warning = try #require(try html(source).diagnostics.first)
        #expect(
            warning.description.hasPrefix("2:1: warning: left out 3 words that a browser hides: 'Three more words'"))
        try Example(source, "<p>Shown</p><p>Three <strong>more</strong> words</p>").check(
            html, ReadingOptions(hiddenText: .keep))
    }

    @Test func repeatsAreFolded() throws {
        let diagnostics = try html("x" + (1...50).map { "\n<p hidden>word \($0)" }.joined()).diagnostics
        #expect(diagnostics.count == 6)
        #expect(diagnostics.last?.message.hasPrefix("45 more of this kind with 90 words, on lines 7, 8, 9") == true)
    }

    @Test(arguments: [
        Example("<div id=app></div><script src=a.js></script>", "<p id='app'></p>", "empty-notice", "script-removed"),
        Example("<title>T<p>We may charge.", "", "empty-notice", "unclosed-markup"),
        Example("a<p class='x>We may charge.", "<p>a</p>", "unclosed-markup"),
        Example("a<noscript><p>Enable it</p></noscript>", "<p>a</p>", "hidden-text"),
        Example("By <Company Name>, <x>a</x>", "<p>By , a</p>", "text-lost"),
        Example(
            "[email&#160;protected] **a b** Fee** <?php echo $n ?>", "<p>[email\u{A0}protected] **a b** Fee**</p>",
            "masked-email", "stray-markup", "template-tag"),
        Example("<code>{{ x }}</code>", "<p><code>{{ x }}</code></p>"),
    ])
    func nothingGoesSilently(example: Example) throws {
        let conversion = try html(example.source)
        #expect(conversion.brief == example.expected)
        #expect(conversion.codes.sorted() == example.codes)
    }

    @Test func theAuditCatchesWordsThatAReaderDrops() throws {
        try Array("<p>You may<p>not<p>resell".utf8).withBytes { source in
            let parsed = try ParsedSource(html: source, in: Surroundings())
            let map = SourceFiles(notice: source, firstLine: 1)
            let faulty = try html("<p>You may<p>resell").document
            var findings = Findings()
            _ = SourceTree.borrow(parsed.tree) { tree in
                tree.audit(faulty, omissions: Array(repeating: nil, count: tree.nodeCount), findings: &findings)
            }
            #expect(
                findings.diagnostics(locate: map.places).map { "\($0.position?.column ?? 0) \($0.code.rawValue)" } == [
                    "14 text-lost"
                ])
        }
    }

    @Test func aSavedPageIsKeptWholeWithASuggestion() throws {
        let conversion = try html(Self.savedPage)
        #expect(conversion.flatText.hasPrefix("Home </a> Shop </b> Help </c> Menu 1. Offer"))
        #expect(conversion.diagnostics.map { $0.message.contains("select: \"#terms\"") } == [true])
    }

    @Test func selectorsChooseThePartAndKeepItsNumbers() throws {
        let conversion = try html(Self.savedPage, ReadingOptions(select: ["#terms"], remove: [".ad"]))
        #expect(conversion.flatText == "2. We may change these terms at any time.")
        #expect(conversion.codes == [])
    }

    @Test(arguments: ["article", "p:has(a)", "", "li::before"])
    func aUselessSelectorIsAnError(selector: String) throws {
        let diagnostics = try html("<p>a", ReadingOptions(remove: [selector])).diagnostics
        #expect(diagnostics.map { "\($0.severity) \($0.code.rawValue)" } == ["error selector-unmatched"])
    }
}
