import NoticeDocx
import NoticeText
import TestSupport
import Testing

/// What the author of a Word document could not see, or had not agreed.
@Suite struct WordPrivacyTests {
    static let white = W.set("color", "FFFFFF")
    static let blackHighlight = W.set("highlight", "black")

    static func shading(_ fill: String) -> String { "<w:shd w:val='clear' w:fill='\(fill)'/>" }

    static func box(_ fill: String, _ content: String, anchor: String = "<wp:anchor>") -> String {
        W.r(
            "<w:drawing>\(anchor)<wp:extent cx='900000' cy='200000'/><wp:wrapNone/><a:wsp><a:spPr>\(fill)</a:spPr>"
                + "<w:txbxContent>\(content)</w:txbxContent></a:wsp></wp:anchor></w:drawing>")
    }

    static func solid(_ color: String) -> String { "<a:solidFill><a:srgbClr val='\(color)'/></a:solidFill>" }

    @Test(arguments: [
        (W.p(W.r("In ") + "<w:del>\(W.r("<w:delText>x</w:delText>"))</w:del><w:ins>\(W.r("ten"))</w:ins>"), "In ten"),
        (W.p("<w:moveFrom>\(W.r("x"))</w:moveFrom>" + W.r("A ") + "<w:moveTo>\(W.r("B"))</w:moveTo>"), "A B"),
        (
            W.item("A.") + W.p("<w:del>\(W.r("x"))</w:del>", W.inList(1) + "<w:rPr><w:del/></w:rPr>") + W.item("B."),
            "1. A. 2. B."
        ),
        (W.p("We ", "<w:rPr><w:del/></w:rPr>") + W.p("pay."), "We pay."),
        (W.table("<w:trPr><w:del/></w:trPr>" + W.cell("x")) + W.p("A."), "A."),
        (W.table(W.cell("A.") + W.cell("x", "<w:cellDel/>")), "A."),
        (W.p(W.r("A.", "<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>")), "A."),
        (W.p("A.", "<w:pPrChange><w:pPr>\(W.inList(1))</w:pPr></w:pPrChange>"), "A."),
        (W.p("A.", "<w:numPr>\(W.set("numId", 1))<w:ins/></w:numPr>"), "1. A."),
        (W.p(W.r("A.") + "<m:oMath><m:f><m:num><m:r><w:del><m:t>x</m:t></w:del></m:r></m:num></m:f></m:oMath>"), "A."),
        (W.p(W.r("A.") + "<w:del>\(W.picture("none", description: "x"))</w:del>"), "A."),
    ])
    func aTrackedChangeIsReadAsAccepted(body: String, text: String) throws {
        let conversion = try word(body)
        #expect(conversion.flatText == text)
        #expect(conversion.codes == ["tracked-changes"])
        #expect(conversion.page.firstMatch(of: /<(ins|del|u|s)>/) == nil)
    }

    @Test func aChangeToAStyleCountsAndTheGridThatGoogleDocsWritesDoesNot() throws {
        #expect(try word(W.p("A."), styles: W.style("a", run: "<w:rPrChange/>")).codes == ["tracked-changes"])
        #expect(
            try word("<w:tbl><w:tblGrid><w:tblGridChange/></w:tblGrid><w:tr>\(W.cell("A."))</w:tr></w:tbl>").codes == []
        )
    }

    @Test(arguments: [
        (W.p(W.r("A ") + W.r("x ", blackHighlight) + W.r("y", blackHighlight + "<w:b/>") + W.r(".")), "A █████ ."),
        (W.p(W.r("A ") + W.r("x", W.set("color", "0D0D0D") + shading("000000")) + W.r(".")), "A █████."),
        (W.table(W.cell(W.p(W.r("x", W.set("color", "FF0000"))), shading("FF0000"))), "█████"),
        (W.p(W.r("A") + W.r(" x ", W.set("color", "FEFEFE")) + W.r("B.")), "A B."),
        (W.p(W.r("A.") + box(solid("FFFFFF"), W.p(W.r("x", white)))), "A."),
        (W.p(W.r("A.") + W.field("ASK a \"b\"", showing: "x")), "A."),
    ])
    func unseenWordsAreLeftOut(body: String, text: String) throws {
        let conversion = try word(body)
        #expect(conversion.flatText == text)
        #expect(conversion.codes == ["hidden-text"])
    }

    @Test(arguments: [
        W.p(W.r("A.", shading("000000"))), W.p(W.r("A.", white + blackHighlight)),
        W.p(W.r("A.", white), shading("1F3864")), W.table(W.cell(W.p(W.r("A.", white)), shading("1F3864"))),
        W.p(box(solid("1F3864"), W.p(W.r("A.", white)))), W.p(box("<a:gradFill/>", W.p(W.r("A.", white)))),
        W.p(box(solid("1F3864"), "", anchor: "<wp:anchor behindDoc='1'>")) + W.p(W.r("A.", white)),
        W.table(W.cell(W.p(W.r("A.", white))), properties: W.set("tblStyle", "dark")),
    ])
    func wordsThatMayBeSeenStay(body: String) throws {
        let head = "<w:tblStylePr w:type='firstRow'><w:tcPr>\(Self.shading("000000"))</w:tcPr></w:tblStylePr>"
        let conversion = try word(body, styles: W.style("dark", kind: "table", head))
        #expect(conversion.flatText == "A.")
        #expect(conversion.codes == [])
    }

    @Test func aCoverPictureDoesNotReachTheNextPage() throws {
        let cover = W.p(Self.box(Self.solid("1F3864"), "", anchor: "<wp:anchor behindDoc='1'>"))
        #expect(try word(cover + W.p(W.r("A.") + W.r("x", Self.white), "<w:pageBreakBefore/>")).flatText == "A.")
    }

    @Test func aBlackBoxDrawnOverTheTextLeavesTheWordingInDoubt() throws {
        #expect(try word(W.p(W.r("A.") + Self.box(Self.solid("000000"), ""))).codes == ["doubtful-text"])
    }

    @Test func theLinkOfABlackedOutPassageGoesWithIt() throws {
        var package = WordPackage(W.p("<w:hyperlink r:id='a'>\(W.r("x", Self.blackHighlight))</w:hyperlink>"))
        package.relate("a", "hyperlink", "mailto:x@example.com", isExternal: true)
        #expect(try package.read().brief == "<p>█████</p>")
    }

    func stored(_ image: [UInt8], drawing: String = W.picture("a", description: "Seal")) throws -> (
        bytes: [UInt8]?, conversion: Conversion
    ) {
        var package = WordPackage(W.p(drawing))
        package.add(image: image, as: "a")
        var bytes: [UInt8]?
        let conversion = try DocxReader().read(package.bytes) { stored, _ in
            bytes = stored
            return Destination("a.png")
        }
        return (bytes, conversion)
    }

    @Test(arguments: [
        "<w:drawing><wp:docPr descr='Seal'/><a:blipFill><a:blip r:embed='a'/><a:srcRect b='2000'/></a:blipFill></w:drawing>",
        "<w:pict><a:shape alt='Seal'><a:imagedata r:id='a' croptop='6554f'/></a:shape></w:pict>",
    ])
    func aCroppedPictureGivesWayToItsDescription(drawing: String) throws {
        let (bytes, conversion) = try stored(WordPackage.image, drawing: W.r(drawing))
        #expect(bytes == nil)
        #expect(conversion.brief == "<p>Seal</p>")
        #expect(conversion.codes == ["image-cropped"])
    }

    @Test(arguments: [
        "C:\\Falcon\\a.png", "Macintosh HD:Users:Falcon:a.png", "Falcon seal.JPG", "https://a.example/Falcon.png",
    ])
    func aFileNameIsNoDescription(description: String) throws {
        let conversion = try stored(WordPackage.image, drawing: W.picture("a", description: description)).conversion
        #expect(conversion.brief.contains("alt=''"))
    }

    @Test func aPictureKeepsOnlyItsPixelsColoursAndOrientation() throws {
        func bytes(_ text: String) -> [UInt8] { text.unicodeScalars.map { UInt8($0.value) } }
        func segment(_ marker: UInt8, _ text: String) -> [UInt8] {
            [0xFF, marker, 0, UInt8(bytes(text).count + 2)] + bytes(text)
        }
        func chunk(_ text: String) -> [UInt8] { [0, 0, 0, UInt8(bytes(text).count - 4)] + bytes(text) + [0, 0, 0, 0] }
        let exif = "II*\0\u{8}\0\0\0\u{1}\0\u{12}\u{1}\u{3}\0\u{1}\0\0\0\u{6}\0\0\0\0\0\0\0drafter"
        let turned = "MM\0*\0\0\0\u{8}\0\u{1}\u{1}\u{12}\0\u{3}\0\0\0\u{1}\0\u{6}\0\0\0\0\0\0"

        let scan = segment(0xDA, "s") + [1, 0xFF, 0, 0xFF, 0xD0, 2]
        let profile = segment(0xE2, "ICC_PROFILE\0p")
        let jpeg = [[0xFF, 0xD8], segment(0xE1, "Exif\0\0" + exif), profile, segment(0xED, "drafter"), scan]
        let tail = segment(0xFE, "drafter") + [0xFF, 0xD9] + bytes("drafter")
        let bareJPEG = [[0xFF, 0xD8], segment(0xE1, "Exif\0\0" + turned), profile, scan, [0xFF, 0xD9]]
        #expect(try stored(jpeg.joined() + tail).bytes == Array(bareJPEG.joined()))

        let drawing = WordPackage.image + chunk("IHDRh") + chunk("iCCPp") + chunk("IDATd")
        let png = drawing + chunk("iTXtdrafter") + chunk("IEND") + bytes("drafter")
        #expect(try stored(png).bytes == drawing + chunk("IEND"))

        let screen = bytes("GIF89a\u{1}\0\u{1}\0\0\0\0")
        let frame = bytes(",\0\0\0\0\u{1}\0\u{1}\0\0\u{2}\u{1}d\0;")
        #expect(try stored(screen + bytes("!\u{FE}\u{7}drafter\0") + frame).bytes == screen + frame)

        let webP = bytes("RIFF\0\0\0\0WEBPVP8X\u{2}\0\0\0\u{2C}\0XMP \u{7}\0\0\0drafter\0")
        #expect(try stored(webP).bytes == bytes("RIFF\u{E}\0\0\0WEBPVP8X\u{2}\0\0\0\u{20}\0"))
    }
}
