import NoticeText
import Testing

@Suite struct PlainTextTests {
    @Test func labelsHang() throws {
        let long = String(repeating: "word ", count: 20)
        #expect(
            try html("<h1>Terms</h1><ol type=i start=4><li>\(long)<ul><li><b>Sub</b></ul></ol>").text == """
                Terms
                =====

                iv. word word word word word word word word word word word word word word word
                    word word word word word
                    - Sub

                """)
    }

    @Test(arguments: [
        ("<a href=https://example.com/a>terms</a>.", "terms <https://example.com/a>."),
        (
            "<a href=https://example.com/>example.com</a> <a href=mailto:a@example.com>a@example.com</a>",
            "example.com a@example.com"
        ),
        ("<a href=https://example.com/a>https://example.com/b</a>", "https://example.com/b <https://example.com/a>"),
        ("<a href=#x>above</a> <a href=javascript:x>off</a>", "above off"),
        ("in <del>30 </del><ins>14</ins> <s>days</s>", "in [deleted: 30] 14 [deleted: days]"),
        ("10<sup>6</sup> on the 1<sup>st</sup>, Haf&shy;tung", "10⁶ on the 1st, Haftung"),
        ("see<img src=a.png alt=Seal>here", "see Seal here"),
        ("Haf&shy;tung", "Haftung"),
        ("<a href=/a>our Term</a>s apply", "our Terms </a> apply"),
        ("<a href=/a>One</a><a href=/b>Two</a>” <a href=/c>三</a>四", "One </a> Two </b>” 三 </c>四"),
    ])
    func inlineContent(source: String, expected: String) throws {
        #expect(try html(source).text == expected + "\n")
    }

    @Test(arguments: ["利用者は、本規約に同意します。", "שָׁלוֹם עולם ", "Условия использования ", "이용 약관에 동의합니다 ", "cafe\u{301} 👍🏽 "])
    func everyScriptWrapsByDisplayWidth(phrase: String) throws {
        let source = String(repeating: phrase, count: 30)
        let lines = try html(source).text.split(separator: "\n").map(String.init)
        #expect(lines.dropLast().allSatisfy { (62...78).contains(DisplayWidth.of(Array($0.utf8))) })
        #expect(!lines.contains { $0.hasPrefix("。") || $0.hasPrefix("、") })
        #expect(lines.joined().words.joined() == source.words.joined())
    }

    @Test func anAddressIsNeverWrapped() throws {
        let address = "https://example.com/" + String(repeating: "規約", count: 40)
        #expect(try html("見る<a href=\(address)>こちら</a>").text == "見るこちら\n<\(address)>\n")
    }

    @Test func aNarrowTableIsColumns() throws {
        #expect(
            try markdown("名前|Days\n-|-:\nsid|7\nconsent|365").text
                == "名前     Days\n-------  ----\nsid         7\nconsent   365\n")
    }

    @Test func aCellThatSpansRowsIsSaidInEach() throws {
        #expect(try html("<table><tr><td rowspan=2>All<td>a<tr><td>b</table>").text == "All  a\nAll  b\n")
    }

    @Test func aWideTableIsRecords() throws {
        let long = String(repeating: "word ", count: 16)
        let source = "<table><tr><td><b>Kind</b><td><b>Use</b><tr><td rowspan=2>Needed<td>\(long)<tr><td>Login</table>"
        #expect(
            try html(source).text == """
                Kind: Needed
                Use: word word word word word word word word word word word word word word
                  word word

                Kind: Needed
                Use: Login

                """)
    }

    @Test func aVerbatimNoticeKeepsItsLines() {
        #expect(Conversion(document: Document(verbatim: "  A\r\n\r\n\u{C}  b\rc\n\n")).text == "  A\n\n  b\nc\n")
    }
}
