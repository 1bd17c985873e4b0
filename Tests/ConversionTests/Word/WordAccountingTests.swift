import NoticeText
import TestSupport
import Testing

/// Nothing leaks from a Word document, and nothing goes without a word.
@Suite struct WordAccountingTests {
    @Test func commentsAreLeftOutWithAWarning() throws {
        var package = WordPackage(W.p(W.r("We pay.") + W.r("<w:commentReference w:id='0'/>")))
        package.add("comments", "<w:comment w:id='0' w:author='Reviewer'>\(W.p("Too generous"))</w:comment>")
        #expect(try package.read().brief == "<p>We pay.</p>")
        #expect(try package.read().codes == ["comment-removed"])
    }

    @Test func hiddenTextIsLeftOutWithAWarningUnlessItIsAskedFor() throws {
        let package = WordPackage(W.p(W.r("We pay.") + W.r(" Or not.", "<w:vanish/>")))
        #expect(try package.read().text == "We pay.\n")
        #expect(try package.read().codes == ["hidden-text"])
        #expect(try package.read(ReadingOptions(hiddenText: .keep)).text == "We pay. Or not.\n")
    }

    @Test(arguments: [("Company confidential", ["header-removed"]), ("- 1 -", [])])
    func wordingInAHeaderIsLeftOutWithANote(header: String, codes: [String]) throws {
        var package = WordPackage(W.p("We pay.") + "<w:sectPr><w:headerReference r:id='header'/></w:sectPr>")
        package.add("header", W.p(header))
        let conversion = try package.read()
        #expect(conversion.text == "We pay.\n")
        #expect(conversion.codes == codes)
        #expect(conversion.diagnostics.allSatisfy { $0.severity == .note })
    }

    @Test(arguments: [
        ("REF _Ref1 \\r", "1.1", []), ("REF _Ref1 \\w", "2.1", ["stale-field"]), ("REF _Ref1", "Late fees", []),
        ("REF _Ref1", "Early fees", ["stale-field"]), ("REF _Ref2 \\r", "1.1", ["stale-field"]),
    ])
    func aCrossReferenceKeepsItsTextAndIsComparedWithItsTarget(field: String, shown: String, codes: [String]) throws {
        let target = W.item("We pay:") + W.item(W.bookmark("_Ref1", W.r("Late fees")) + W.r(" too."), level: 1)
        let conversion = try word(target + W.p(W.r("See ") + W.field(field, showing: shown)))
        #expect(conversion.flatText.hasSuffix("See " + shown))
        #expect(conversion.codes == codes)
    }

    @Test func aPositionNamesTheClauseAndItsFirstWords() throws {
        let hidden = W.item(W.r("in good time;") + W.r("secretly", "<w:vanish/>"), level: 2)
        let found = try #require(word(W.item("We pay:") + W.item("all fees:", level: 1) + hidden).diagnostics.first)
        #expect(found.position?.line == 3)
        #expect(found.message.hasPrefix("at 1.1(a) 'in good time;': left out 1 word"))
    }

    @Test func aPlaceHasItsWholeCitation() throws {
        let heading = W.p("<w:pPr><w:outlineLvl w:val='0'/></w:pPr>" + W.r("Schedule 3"))
        let hidden = W.item("in good time").replacing(
            "</w:p>", with: "<w:r><w:rPr><w:vanish/></w:rPr><w:t>no</w:t></w:r></w:p>")
        let conversion = try word(heading + W.item("We pay.") + hidden)
        let citation = try #require(ClauseOutline(conversion.document).clauses.last?.citation)
        #expect(citation == "Schedule 3, 2")
        #expect(conversion.diagnostics.first?.message.hasPrefix("at Schedule 3, 2 'in good time'") == true)
    }

    @Test func theAuditReportsWordingThatTheReaderDoesNotKnow() throws {
        let conversion = try word(W.p(W.r("We pay.") + W.r("<w:novelty><w:t>Never late.</w:t></w:novelty>")))
        #expect(conversion.codes == ["text-lost"])
    }

    @Test func whatCannotBePublishedIsReported() throws {
        let chart = W.p(W.r("<w:drawing><a:chart/></w:drawing>"))
        #expect(
            try word(W.p("We pay.") + chart + "<w:altChunk r:id='x'/>").codes == ["embed-removed", "embed-removed"])
    }

    @Test func aScriptAddressIsRefusedAndMarkupStaysText() throws {
        let conversion = try word(W.p(W.field("HYPERLINK \"javascript:go()\"", showing: "&lt;b&gt;")))
        #expect(conversion.codes == ["link-refused"])
        #expect(!conversion.page.contains("javascript"))
        #expect(conversion.page.contains("&lt;b&gt;"))
    }
}
