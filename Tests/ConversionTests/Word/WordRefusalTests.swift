import NoticeDocx
import NoticeText
import TestSupport
import Testing

@Suite struct WordRefusalTests {
    private let good = WordPackage(W.item("We pay."), numbering: W.clauses)

    private func expect(
        _ file: [UInt8], _ code: String, saying words: String, at place: SourceLocation = #_sourceLocation
    ) {
        do {
            _ = try DocxReader().read(file)
            Issue.record("the file was read", sourceLocation: place)
        } catch {
            #expect(error.code.rawValue == code, sourceLocation: place)
            #expect(error.message.contains(words), sourceLocation: place)
        }
    }

    @Test(arguments: [
        ("", "is empty"), ("%PDF-1.7", "a PDF"), ("{\\rtf1", "rich text"), ("<!doctype html><html>", "a web page"),
        ("version https://git-lfs.github.com/spec/v1", "git lfs pull"), ("Terms", "another kind of file"),
    ])
    func aRenamedFileIsNamedForWhatItIs(start: String, words: String) {
        expect(Array(start.utf8), "unreadable-document", saying: words)
    }

    @Test func wordsOlderContainerIsADocOrAnEncryptedFile() {
        let container: [UInt8] = [0xD0, 0xCF, 0x11, 0xE0]
        expect(container, "unreadable-document", saying: "Word 97")
        expect(
            container + "EncryptedPackage".utf8.flatMap { [$0, 0] }, "unreadable-document", saying: "clear its password"
        )
    }

    @Test(arguments: [("content.xml", "OpenDocument"), ("Index/Document.iwa", "Pages"), ("a.txt", "unpack it")])
    func anArchiveOfAnotherKindIsNamed(part: String, words: String) {
        var package = good
        package.parts = [part: [1]]
        expect(package.bytes, "unreadable-document", saying: words)
    }

    @Test func aFileThatIsCutShortIsDamaged() {
        expect(good.bytes.dropLast(30), "unreadable-document", saying: "cut short")
    }

    @Test func aChangedLetterFailsTheChecksum() {
        expect(
            good.bytes.replacing("We pay".utf8, with: "We say".utf8), "unreadable-document",
            saying: "cannot be unpacked")
    }

    @Test func aDocumentWithoutItsNumberingIsNotPublishedWithOtherNumbers() {
        var package = good
        package.parts["word/numbering.xml"] = nil
        expect(package.bytes, "unreadable-document", saying: "'word/numbering.xml' is missing")
    }

    @Test func brokenXMLIsDamage() {
        expect(WordPackage("<w:p>").bytes, "unreadable-document", saying: "not well-formed")
    }

    @Test func noEntityCanBeDeclared() {
        var package = WordPackage(W.p("&name;"))
        package["word/document.xml"] = "<!DOCTYPE a [<!ENTITY name 'x'>]>" + package["word/document.xml"]
        expect(package.bytes, "unreadable-document", saying: "document type")
    }

    @Test func anImageOutsideTheFileIsNotFetchedAndOnlyImagesAreStored() throws {
        let folder = try TemporaryFolder()
        try folder.write(WordPackage.image, to: "a.png")
        var package = WordPackage(W.p(W.picture("outside", description: "A") + W.picture("script", description: "B")))
        package.relate("outside", "image", folder["a.png"], isExternal: true)
        package.add(image: Array("<svg onload=''>".utf8), as: "script")
        let conversion = try DocxReader().read(package.bytes) { _, _ in Destination("a.png") }
        #expect(conversion.codes == ["image-removed", "image-removed"])
        #expect(conversion.links.isEmpty)
    }

    @Test func aPartIsRefusedByItsStatedSizeBeforeItIsUnpacked() {
        var package = good
        package.statedSizes["word/document.xml"] = Limits.inflatedBytes + 1
        expect(package.bytes, "limit-exceeded", saying: "64 MiB")
    }

    @Test func aPartThatUnderstatesItsSizeIsDamaged() {
        var package = good
        package.statedSizes["word/document.xml"] = 100
        expect(package.bytes, "unreadable-document", saying: "cannot be unpacked")
    }

    @Test func tooManyParts() {
        var package = good
        for number in 0..<Limits.docxParts { package.parts["\(number)"] = [] }
        expect(package.bytes, "limit-exceeded", saying: "parts")
    }

    @Test func tooDeep() {
        let elements = String(repeating: "<w:sdt>", count: 200) + String(repeating: "</w:sdt>", count: 200)
        expect(WordPackage(elements).bytes, "limit-exceeded", saying: "XML elements inside one another")
        let tables = (0..<35).reduce(W.p("x")) { inner, _ in W.table(W.cell(inner) + W.cell("y")) }
        expect(WordPackage(tables).bytes, "limit-exceeded", saying: "tables and lists inside one another")
        let fields = String(repeating: W.r("<w:fldChar w:fldCharType='begin'/>"), count: 65)
        expect(WordPackage(W.p(fields)).bytes, "limit-exceeded", saying: "fields inside one another")
    }

    @Test func tooManyNames() {
        let elements = (0...Limits.xmlNames).map { "<a\($0)/>" }.joined()
        expect(WordPackage(elements).bytes, "limit-exceeded", saying: "different XML names")
    }

    @Test func tooManyCells() {
        let package = WordPackage(W.table(String(repeating: W.cell("x", W.set("gridSpan", 1000)), count: 1001)))
        expect(package.bytes, "limit-exceeded", saying: "cells in its tables")
    }

    @Test func tooLongATag() {
        let tag = "<w:p w:x='\(String(repeating: "x", count: 2 * Limits.xmlTagBytes))'/>"
        expect(WordPackage(tag).bytes, "limit-exceeded", saying: "in one XML tag")
    }

    @Test func labelsCannotGrowWithoutBound() {
        let level = W.level(0, "russianLower", String(repeating: "%1", count: 127), start: 1000)
        let numbering = W.list(1, level) + W.list(2, level)
        let body = String(repeating: W.item("x"), count: 600)
        // The body and the text boxes count their lists apart, but share the limit.
        let box = W.p(W.r("<w:pict><w:txbxContent>\(body)</w:txbxContent></w:pict>"))
        expect(
            WordPackage(body + box + box.replacing(W.inList(1), with: W.inList(2)), numbering: numbering).bytes,
            "limit-exceeded", saying: "MiB of labels")
    }
}
