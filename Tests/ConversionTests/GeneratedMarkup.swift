import TestSupport

/// Random, badly nested markup whose visible words are known.
struct GeneratedMarkup {
    private static let harmless = [
        "p", "div", "span", "b", "i", "u", "s", "em", "strong", "sup", "sub", "ins", "del", "code", "mark", "font",
        "h1", "h2", "h3",
        "ul", "ol", "li", "li", "dl", "dt", "dd", "blockquote", "pre", "table", "tr", "td", "td", "th", "caption",
        "thead", "tfoot",
        "a", "a", "form", "center", "x-y", "br", "hr", "details", "summary",
    ]
    private static let attributes = [
        "href='https://example.com/?a=1&b=\"2'", "href=terms.md#fees", "href=' java\tscript:alert(1)'",
        "href='data:text/html,x'",
        "href=#x", "id=x", "id='a b'", "name=y", "onclick=x()", "style='font-weight:700'",
        "style='font-style:italic;color:red'",
        "style='display:block'", "style='display:flex'", "style='list-style:lower-greek'", "style='list-style:none'",
        "style='text-transform:uppercase;background:url(//example.com)'", "type=a", "start=3", "value=9", "reversed",
        "colspan=2",
        "rowspan=3", "align=center", "dir=rtl", "lang=de", "title='<\"\u{301}'", "class=c",
    ]
    private static let dangers = [
        "<script>alert(1)</script>", "<style>.c{font-weight:bold}</style>", "<iframe src=//example.com></iframe>",
        "<input autofocus>",
        "<svg onload=x()><script>y</script></svg>", "<img src=a.png onerror=x()>", "<!-- <p> -->", "<embed src=x>",
        "<meta http-equiv=refresh content=0>", "&lt;script&gt;", "&amp;lt;", "\"\u{301}", "&nbsp;", "\n", " ", "(a) ",
    ]
    private static let markdown = [
        "\n\n", "\n", "\n\n## ", "\n\n- ", "\n1. ", "\n3) ", "\n> ", "**", "*", "`", "~~", "\\", " | ",
        "\n\n|a|b|\n|-|-|\n", "[", "](/x)",
        "](javascript:x)", " https://example.com/_a_ ", "<Name> ", "\n(b) ", "\n\n---\n\n",
    ]

    private(set) var source = ""
    private(set) var words: [String] = []

    init(seed: Int, isMarkdown: Bool) {
        var random = SeededGenerator(seed: seed)
        var open: [String] = []
        for _ in 0..<random.number(5...40) {
            switch random.number(0...9) {
            case 0...3:
                words.append(random.pick(["w", "é", "語"]) + "\(words.count)x")
                source += words[words.count - 1] + random.pick([" ", " ", ""])
            case 4...8 where isMarkdown && !random.oneIn(4):
                source += random.pick(Self.markdown)
            case 4...6:
                open.append(random.pick(Self.harmless))
                source +=
                    "<"
                    + ([open[open.count - 1]] + (0..<random.number(0...2)).map { _ in random.pick(Self.attributes) })
                    .joined(separator: " ") + ">"
            case 7...8:
                source += "</\(random.oneIn(4) ? random.pick(Self.harmless) : open.popLast() ?? "p")>"
            default:
                source += random.pick(Self.dangers)
            }
        }
    }
}
