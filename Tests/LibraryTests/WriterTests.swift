import Foundation
import NoticeHTML
import NoticeMarkdown
import NoticeText
import Testing

@Suite struct WriterTests {
    @Test(arguments: [
        "# Terms\n\nWe may **update** *our* [Terms](/t \"All\"), ~~old~~ `code` and <https://example.com/a_b>.",
        "- a\n  1. b\n  2. c\n- d\n\n---\n\n9. e\n\n   f\n\n10. g",
        "> [!NOTE]\n>\n> a\\\n> (a) b\n\n````\n```\n\n x\n````",
        "| A | B |\n| --- | --: |\n| a\\|b | c<br>d |",
        "**_both_** and un<em>believ</em>able, Q&A, snake_case, 4.2 and #1",
        "1\\. \\* \\[x\\] \\<y> \\{#z} \\~\\~ https\\://a.example a\\@b.example",
    ])
    func ordinaryMarkdownIsWrittenAsTyped(source: String) throws {
        #expect(try document(markdown: source).markdown() == source + "\n")
    }

    @Test(arguments: [
        ("a<b>(b)</b>c <u>d</u>", "a<strong>(b)</strong>c <u>d</u>"),
        ("<h2>Fee</h2><h2>Fees</h2><h2>Fee</h2>", "## Fee\n\n## Fees\n\n## Fee<span id=\"fee-1\"></span>"),
        ("<pre><b>{{ a }}</b></pre>", "<pre>\n<strong>{<wbr>{ a }}</strong></pre>"),
        ("<h2 id=cost>Fees</h2>", "## Fees<span id=\"cost\"></span>"),
        ("<html lang=he><p>a", "<div lang=\"he\" dir=\"rtl\">\n\na\n\n</div>"),
        (
            "<ol><li value=4>a<li value=6>b</ol>",
            "<ol type=\"1\">\n<li value=\"4\">\n\na\n\n</li>\n<li value=\"6\">\n\nb\n\n</li>\n</ol>"
        ),
    ])
    func htmlSaysWhatMarkdownCannot(source: String, expected: String) throws {
        #expect(try document(html: source).markdown() == expected + "\n")
    }

    @Test(arguments: [
        ("See <a href=/t>a*b]</a>.", "See [**a\\*b\\]**](/t)."),
        ("<s>x</s>www.example.com", "~~x~~&#119;ww\\.example.com"),
        ("10<sup>6</sup> m<sub>2</sub>", "10⁶ m₂"),
        ("<h1>Fees</h1><ol><li><u>One</u></ol>", "**Fees**\n\n1\\. One"),
        ("a<b>(b)</b>c <a href='ftp://x'>d</a>", "&#97;**(b)**&#99; **d**"),
    ])
    func inlineMarkdownHasNoHTMLOrBlocks(source: String, expected: String) throws {
        #expect(try StyledText(html: source).inlineMarkdown() == expected)
    }

    @Test func aHeadingUnderAnItemsLabelKeepsItsAnchor() throws {
        let notice = try document(html: "<ol style='list-style:lower-greek'><li><h2>1.</h2></ol>")
        #expect(StyledText(try document(markdown: notice.markdown())).anchors["1"] != nil)
    }

    @Test func aFragmentCarriesItsLanguageAndDirection() throws {
        #expect(try document(html: "<p>a").htmlFragment() == "<p>a</p>\n")
        #expect(
            try document(html: "<html lang=ar><p>a").htmlFragment()
                == "<div lang=\"ar\" dir=\"rtl\">\n<p>a</p>\n</div>\n")
    }

    @Test func aPageHasTheThemeAndReadsBack() throws {
        let notice = try document(html: "<html lang=de><h1>A &lt;/title></h1><p><a href=/t>b</a>")
        let page = notice.htmlPage(theme: Theme().fontSize(22).linkColor(.purple))
        #expect(page.contains("<title>A &lt;/title&gt;</title>"))
        #expect(page.contains("font: 22px/1.5 system-ui"))
        #expect(page.contains("a { color: #800080; font-weight: bold;"))
        #expect(try document(html: notice.htmlPage(theme: Theme().linkBold(false))) == notice)
    }

    @Test func eachColouredLineIsDrawnByOneElement() throws {
        let source = "<u style='text-decoration-color:red'><s style='text-decoration-color:blue'>a</s></u>"
        #expect(
            try document(html: source, preserving).htmlFragment()
                == "<p><span><u style=\"text-decoration-color:#ff0000\"><s style=\"text-decoration-color:#0000ff\">a</s></u></span></p>\n"
        )
    }
}
