import NoticeText
import TestSupport
import Testing

@Suite struct WordEmphasisTests {
    @Test(arguments: [
        ("<w:b/>", Traits.bold), ("<w:b w:val='false'/>", Traits()), ("<w:i w:val='1'/>", Traits.italic),
        ("<w:caps/>", Traits.capitals),
        ("<w:smallCaps/>", Traits.smallCapitals), ("<w:u w:val='double'/>", Traits.underline),
        ("<w:u w:val='none'/>", Traits()),
        ("<w:strike/>", Traits.strikethrough), ("<w:dstrike/>", Traits.strikethrough),
        ("<w:highlight w:val='yellow'/>", Traits.highlighted),
        ("<w:vertAlign w:val='superscript'/>", Traits.superscript),
        ("<w:vertAlign w:val='subscript'/>", Traits.subscript),
        ("<w:position w:val='8'/>", Traits()), ("<w:em w:val='dot'/>", Traits.italic), ("<w:bCs/>", Traits()),
        ("<w:rtl/><w:bCs/>", Traits.bold),
    ])
    func directFormatting(properties: String, traits: Traits) throws {
        let runs = try word(W.p(W.r("word", properties))).document.blocks.first?.runs
        #expect(runs?.map(\.format.traits) == [traits])
    }

    @Test func emphasisComesFromDefaultsAndStylesUnlessARunTurnsItOff() throws {
        let styles =
            "<w:docDefaults><w:rPrDefault><w:rPr><w:i/></w:rPr></w:rPrDefault></w:docDefaults>"
            + W.style("Loud", run: "<w:b/>") + W.style("Own", W.set("basedOn", "Loud"))
        let body = W.p(W.r("We ", "<w:i w:val='0'/>") + W.r("pay.", "<w:b w:val='0'/>"), W.set("pStyle", "Own"))
        #expect(try word(body, styles: styles).brief == "<p><strong>We</strong> <em>pay.</em></p>")
    }

    @Test func aCharacterStyleTogglesWhatTheParagraphStyleSet() throws {
        let styles = W.style("Quote", run: "<w:i/>") + W.style("Term", kind: "character", run: "<w:i/>")
        let body = W.p(W.r("Our ") + W.r("Fees.", W.set("rStyle", "Term")), W.set("pStyle", "Quote"))
        #expect(try word(body, styles: styles).brief == "<p><em>Our</em> Fees.</p>")
    }

    @Test func aTableStyleEmphasizesOnlyTheRegionsThatTheTableUses() throws {
        let regions = ["firstCol", "lastRow"].map {
            "<w:tblStylePr w:type='\($0)'><w:rPr><w:i/></w:rPr></w:tblStylePr>"
        }
        let table = W.table(
            W.cell("a") + W.cell("b"),
            properties: W.set("tblStyle", "Grid") + "<w:tblLook w:firstColumn='1' w:lastRow='0'/>")
        let conversion = try word(table, styles: W.style("Grid", kind: "table", regions.joined()))
        #expect(conversion.brief == "<table><tr><td><em>a</em></td><td>b</td></tr></table>")
    }

    @Test func stylesThatAreBasedOnEachOtherEnd() throws {
        let styles = W.style("A", run: "<w:i/>", W.set("basedOn", "B")) + W.style("B", W.set("basedOn", "A"))
        #expect(try word(W.p("We pay.", W.set("pStyle", "B")), styles: styles).brief == "<p><em>We pay.</em></p>")
    }

    @Test func symbolFontsAndCheckBoxesBecomeCharacters() throws {
        let box =
            W.r(
                "<w:fldChar w:fldCharType='begin'><w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData></w:fldChar>"
            )
            + W.r("<w:instrText>FORMCHECKBOX</w:instrText>") + W.r("<w:fldChar w:fldCharType='end'/>")
        let body =
            W.r("Pick ") + box + W.r("<w:sym w:font='Wingdings' w:char='F0A8'/>")
            + W.r("\u{F0B3}", "<w:rFonts w:ascii='Symbol'/>")
        let conversion = try word(W.p(body))
        #expect(conversion.text == "Pick ☒☐≥\n")
        #expect(conversion.codes == [])
    }

    @Test func anUnknownSymbolIsReported() throws {
        let conversion = try word(W.p(W.r("See ") + W.r("<w:sym w:font='Webdings' w:char='F021'/>")))
        #expect(conversion.text == "See □\n")
        #expect(conversion.codes == ["text-lost"])
    }
}
