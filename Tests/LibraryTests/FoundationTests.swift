import Foundation
import NoticeFoundation
import NoticeHTML
import NoticeMarkdown
import NoticeText
import Testing

@Suite struct FoundationTests {
    @Test func anAttributedStringHasLinksAndOurScope() throws {
        let text = try StyledText(markdown: "# 😀\n\ne\u{301} [Terms](https://example.com/t)")
        let attributed = AttributedString(text)
        #expect(String(attributed.characters) == text.string)
        #expect(attributed.runs.map { $0.link?.absoluteString } == [nil, nil, nil, "https://example.com/t"])
        #expect(attributed.runs.map { $0.noticeRun?.isBold } == [true, false, false, true])
        #expect(attributed.runs.map { $0.noticeParagraph?.headingLevel } == [1, 1, nil, nil])
    }

    @Test(arguments: [
        ("https://example.com/é a%20b?q=[1]#x#y", "https://example.com/%C3%A9%20a%20b?q=%5B1%5D#x%23y"),
        ("https://[::1]:8/100%", "https://[::1]:8/100%25"), ("mailto:a@example.com", "mailto:a@example.com"),
        ("#fees", "#fees"),
    ])
    func addressesAreEncodedOnce(written: String, expected: String) {
        #expect(Destination(written)?.url?.absoluteString == expected)
    }

    @Test func ourAttributedTextReadsBack() throws {
        let source = "## Fees\n\n😀 *a* **b** <u>c</u> <s>d</s> `e` 10<sup>6</sup> [Terms](é.html)\n"
        let attributed = NSAttributedString(try StyledText(markdown: source, theme: Theme().linkBold(false)))
        let conversion = AttributedTextReader().read(attributed)
        #expect(conversion.document.markdown() == source)
        #expect(conversion.diagnostics.isEmpty)
    }

    @Test func otherAttributedTextIsCheckedAndLossesAreReported() {
        let text = NSMutableAttributedString(string: "One two\r\n\r\nthree\u{FFFC}\u{2028}four")
        text.addAttribute(.init("NSLink"), value: "javascript:go()", range: NSRange(0..<3))
        text.addAttribute(.init("NSFont"), value: "Heavy", range: NSRange(4..<7))
        text.addAttribute(.init("NSUnderline"), value: 1, range: NSRange(11..<16))
        let plain = AttributedTextReader().read(text)
        #expect(plain.diagnostics.map(\.code.rawValue) == ["link-refused", "fonts-unread", "embed-removed"])
        #expect(plain.diagnostics.map { $0.position?.line } == [1, 1, 3])
        let styled = AttributedTextReader().read(text) { $1.isBold = $0[.init("NSFont")] != nil }
        #expect(
            styled.document.htmlFragment()
                == "<p><a class=\"inactive\">One</a> <strong>two</strong></p>\n<p><u>three</u><br>four</p>\n")
    }
}
