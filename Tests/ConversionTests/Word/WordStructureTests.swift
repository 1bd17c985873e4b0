import NoticeDocx
import NoticeText
import TestSupport
import Testing

@Suite struct WordStructureTests {
    private let prose = W.p("You must pay each invoice within thirty days of its date.")
    private let headingStyles = (1...2).map { W.style("H\($0)", W.set("name", "heading \($0)")) }.joined()

    @Test func headingStylesGoByTheirNamesAndNotTheirIds() throws {
        let body = W.p("Terms", W.set("pStyle", "H1")) + W.p("Fees", W.set("pStyle", "H2")) + prose
        #expect(try word(body, styles: headingStyles).headings == ["1 Terms", "2 Fees"])
    }

    @Test func aWholeClauseInAHeadingStyleIsNoHeading() throws {
        let clause = W.p("You must pay each invoice within thirty days.", W.set("pStyle", "H2") + W.inList(1, level: 1))
        let conversion = try word(
            W.p("Fees", W.set("pStyle", "H1") + W.inList(1)) + clause + clause, styles: headingStyles)
        #expect(conversion.headings == ["1 Fees"])
        #expect(conversion.labels == ["1.", "1.1", "1.2"])
    }

    @Test func boldLinesOverTextAreHeadings() throws {
        let title = W.p(W.r("Terms of Sale", "<w:b/>"), W.set("jc", "center"))
        let sections = ["Fees", "Notices"].map { W.p(W.r($0, "<w:b/>")) + prose }.joined()
        #expect(
            try word(title + sections + W.p(W.r("Signed", "<w:b/>"))).headings == [
                "1 Terms of Sale", "2 Fees", "2 Notices",
            ])
    }

    @Test(arguments: [
        ("제1조 [목적]", true), ("第１条（定義）", true), ("§ 3 Preise", true), ("PRIMERA.- DESTINO.", true),
        ("ALL SALES ARE FINAL.", false), ("– SEE BELOW", false), ("Fees", false),
    ])
    func aPlainLineIsAHeadingByItsLabel(line: String, isHeading: Bool) throws {
        #expect(try word(prose + W.p(line) + prose).headings.count == (isHeading ? 1 : 0))
    }

    @Test func aPlainNumberedLineOverProseAndSubclausesIsAHeading() throws {
        let section = W.item("Fees") + prose + W.item("We pay.", level: 1)
        #expect(try word(prose + section + section).document.outline.map(\.label?.text) == ["1.", "2."])
    }

    @Test func levelsStartUnderTheTitleAndClausesOfOneListArePeers() throws {
        let styles = (4...5).map { W.style("H\($0)", run: "<w:b/>", W.set("name", "heading \($0)")) }.joined()
        let sections = ["H4", "H5"].map { W.p("Fees", W.set("pStyle", $0) + W.inList(1)) + prose }.joined()
        let body = W.p(W.r("Terms", "<w:b/>"), W.set("jc", "center")) + sections
        #expect(try word(body, styles: styles).headings == ["1 Terms", "2 Fees", "2 Fees"])
    }

    @Test func noLevelIsSkippedUnderATitle() throws {
        let styles = headingStyles + W.style("H5", W.set("name", "heading 5")) + W.style("Title")
        let body = ["Title", "H5", "H1", "H5"].map { W.p("Fees", W.set("pStyle", $0)) + prose }.joined()
        #expect(try word(body, styles: styles).document.outline.map(\.level) == [1, 2, 2, 3])
    }

    @Test func aTypedBulletBecomesAMarkerAndIsNotMissed() throws {
        let conversion = try word(W.p("· In office hours") + W.p("· At night"))
        #expect(conversion.brief == "<ul><li>In office hours</li><li>At night</li></ul>")
        #expect(conversion.codes == [])
    }

    @Test func mergedCellsBecomeSpans() throws {
        let table = W.table(
            W.cell("a", W.set("vMerge", "restart")) + W.cell("b", W.set("gridSpan", 2)),
            W.cell("", "<w:vMerge/>") + W.cell("c") + W.cell("d"))
        #expect(
            try word(table).brief
                == "<table><tr><td rowspan='2'>a</td><td colspan='2'>b</td></tr><tr><td>c</td><td>d</td></tr></table>")
    }

    @Test func aRowThatRepeatsOnEachPageHeadsTheTable() throws {
        let table = W.table(
            "<w:trPr><w:tblHeader/></w:trPr>" + W.cell("Item") + W.cell("Fee"), W.cell("Seat") + W.cell("10"))
        #expect(try word(table).brief.contains(/<thead><tr><th[^>]*>Item<\/th>/))
    }

    @Test func notesAreNumberedInTheOrderOfTheTextAndFollowIt() throws {
        let marks = ["footnoteReference w:id='9'", "endnoteReference w:id='1'", "footnoteReference w:id='2'"]
        var package = WordPackage(W.p(marks.map { W.r(" Fee") + W.r("<w:\($0)/>") }.joined()))
        package.add(
            "footnotes",
            "<w:footnote w:id='2'>\(W.p("Later."))</w:footnote><w:footnote w:id='9'>\(W.p("Sooner."))</w:footnote>")
        package.add("endnotes", "<w:endnote w:id='1'>\(W.p("Last."))</w:endnote>")
        let conversion = try package.read()
        #expect(conversion.links.map(\.text) == ["1", "i", "2"])
        #expect(conversion.links.map(\.destination.address) == ["#fn-1", "#endnote-1", "#fn-2"])
        #expect(Set(conversion.anchors) == ["fn-1", "endnote-1", "fn-2"])
        #expect(conversion.flatText.contains(/1 Sooner\. 2 Later\..* i Last\.$/))
    }

    @Test func aTextBoxIsReadOnceAfterItsParagraph() throws {
        let box = "<w:txbxContent>\(W.p("In the box."))</w:txbxContent>"
        let both =
            "<mc:AlternateContent><mc:Choice Requires='wps'><w:drawing>\(box)</w:drawing></mc:Choice>"
            + "<mc:Fallback><w:pict>\(box)</w:pict></mc:Fallback></mc:AlternateContent>"
        #expect(try word(W.p(W.r("Before ") + W.r(both) + W.r("it."))).brief == "<p>Before it.</p><p>In the box.</p>")
    }

    @Test func contentControlsShowTheirContent() throws {
        func control(_ content: String) -> String {
            "<w:sdt><w:sdtPr>\(W.set("alias", "Secret"))</w:sdtPr><w:sdtContent>\(content)</w:sdtContent></w:sdt>"
        }
        #expect(try word(control(W.p(W.r("Pay ") + control(W.r("ten."))))).brief == "<p>Pay ten.</p>")
    }

    @Test func aControlThatShowsItsPromptIsReported() throws {
        let control =
            "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>\(W.r("Pick a day."))</w:sdtContent></w:sdt>"
        let conversion = try word(W.p(W.r("Pay by ") + control))
        #expect(conversion.brief == "<p>Pay by Pick a day.</p>")
        #expect(conversion.diagnostics.map(\.code) == [.unfinishedText])
    }

    @Test func anImageIsStoredOnceAndKeepsItsDescription() throws {
        var package = WordPackage(
            W.p(W.picture("logo", description: "Our logo") + W.picture("logo", description: "Again")))
        package.add(image: WordPackage.image, as: "logo")
        var stored: [[UInt8]] = []
        let conversion = try DocxReader().read(package.bytes) { bytes, suffix in
            stored.append(bytes)
            return Destination("a.\(suffix)")
        }
        #expect(stored == [WordPackage.image])
        #expect(conversion.brief.contains("<img src='a.png' alt='Our logo' width='100' height='50'"))
        #expect(try package.read().flatText == "Our logo Again")
        #expect(try package.read().codes == ["image-removed", "image-removed"])
    }

    @Test func linksComeFromRelationshipsFieldsAndBookmarks() throws {
        let links =
            "<w:hyperlink r:id='web' w:anchor='part'>\(W.r("one"))</w:hyperlink>"
            + W.field("HYPERLINK \"mailto:legal@example.com\"", showing: "two")
            + W.field("REF _Ref1 \\h", showing: "Fees.")
        var package = WordPackage(W.p(links) + W.p(W.bookmark("_Ref1", W.bookmark("_GoBack", W.r("Fees.")))))
        package.relate("web", "hyperlink", "https://example.com/a", isExternal: true)
        let conversion = try package.read()
        #expect(
            conversion.links.map(\.destination.address) == [
                "https://example.com/a#part", "mailto:legal@example.com", "#_Ref1",
            ])
        #expect(conversion.anchors == ["_Ref1"])
        #expect(conversion.codes == [])
    }

    @Test func languageAndDirectionAreKept() throws {
        let hebrew = W.p(W.r("תנאי השימוש באתר.", "<w:rtl/><w:lang w:val='en-US' w:bidi='he-IL'/>"), "<w:bidi/>")
        let document = try word(hebrew + W.p(W.r("Bitte.", "<w:lang w:val='de-DE'/>"))).document
        #expect(document.language?.description == "he-IL")
        #expect(document.direction == .rightToLeft)
        #expect(document.blocks.last?.language?.description == "de-DE")
        #expect(document.blocks.last?.direction == .leftToRight)
    }

    @Test func aStrictFileReadsAsATransitionalOneDoes() throws {
        let package = WordPackage(W.item(W.r("We ") + W.r("pay.", "<w:b/>")), numbering: W.clauses)
        var strict = package
        for name in strict.parts.keys {
            strict[name] = strict[name].replacing("schemas.openxmlformats.org", with: "purl.oclc.org/ooxml")
                .replacing("/2006", with: "").replacing("<w:", with: "<x:").replacing("</w:", with: "</x:")
                .replacing(" w:", with: " x:").replacing("xmlns:w=", with: "xmlns:x=")
        }
        #expect(try strict.read().text == "1. We pay.\n")
        #expect(try strict.read().brief == package.read().brief)
    }
}
