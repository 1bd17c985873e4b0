import NoticeText
import TestSupport

/// Makes HTML whose words are everything that some reader takes for syntax, in every kind of block and emphasis.
struct RandomNotice {
    private static let words = [
        "terms", "a", "I", "4", "1.", "2)", "4.2", "(a)", "-", "+", "*", "**", "_", "__x__", "a_b", "#", "##", "=",
        "===",
        "---", "`", "```", "~", "~~", "[", "]", "[x]", "[x]:", "](y)", "[^1]", "^", "[!NOTE]", "!", "|", "|-|", "\\",
        "\\*", "<", ">", "<b>", "<Company Name>", "<!--", "&", "&amp;", "&#35;", "&copy", "{#id}", "{{ name }}",
        "{: .x}",
        "https://example.com/a_b_", "www.example.com", "legal@example.com", ":", ".", ",", "\"", "'", "(", ")", "“",
        "”",
        "€", "§", "é", "e\u{301}", "👩‍👩‍👧", "日本語", "。", "\u{2E19}", "\u{F8F0}", "$", "%",
    ]
    private static let tags = [
        "b", "b", "b", "i", "i", "i", "u", "s", "del", "del", "ins", "mark", "sup", "sub", "code", "code",
        "span lang=de",
        "span style='text-transform:uppercase'", "span style='color:red;letter-spacing:2px'",
        "u style='text-decoration-color:green'", "s style='text-decoration-color:blue'",
    ]
    private static let links = [
        "href='https://example.com/terms'", "href='/a(b).html?x=1&amp;amp;y=|\\'", "href='mailto:a@example.com'",
        "href='#top' title='Back up'", "href='é.html' title='a \"b\" | c'", "href='ftp://example.com'",
    ]

    private var random: SeededGenerator
    private var anchorCount = 0

    init(seed: Int) {
        random = SeededGenerator(seed: seed)
    }

    mutating func blocks(depth: Int = 0) -> String {
        several(1...3) { $0.block(depth: depth) }
    }

    mutating func line(depth: Int = 0, isLinked: Bool = false) -> String {
        several(1...3) { notice in
            let gap = notice.random.oneIn(2) ? " " : ""
            switch notice.random.number(0...(depth < 3 ? 19 : 9)) {
            case 0...9:
                var escaped: [UInt8] = []
                escaped.putEscaped(notice.random.pick(Self.words))
                return String(utf8: escaped) + gap
            case 10...15:
                let tag = notice.random.pick(Self.tags)
                return "<\(tag)>\(notice.line(depth: depth + 1, isLinked: isLinked))</\(tag.words[0])>" + gap
            case 16...17 where !isLinked:
                return "<a \(notice.random.pick(Self.links))>\(notice.line(depth: depth + 1, isLinked: true))</a>" + gap
            case 18:
                return "x<br>" + notice.line(depth: depth + 1, isLinked: isLinked)
            default:
                notice.anchorCount += 1
                return notice.random.pick([
                    "<img src='a.png' alt='a*]b'>", "<span id='n\(notice.anchorCount)'>y</span>",
                ])
            }
        }
    }

    private mutating func block(depth: Int) -> String {
        switch random.number(0...(depth < 2 ? 13 : 6)) {
        case 0...3: return "<p\(random.pick(["", "", "", "", " lang=fr", " dir=rtl", " align=center"]))>\(line())</p>"
        case 4: return "<h2>\(line())</h2>"
        case 5: return "<pre>\(random.pick(["a\n\n  b\n\tc", "```\n \n&lt;b&gt;", "\n\na <b>b</b>\n\n* c"]))</pre>"
        case 6: return "<hr>"
        case 7...10:
            let list = random.pick([
                "ul", "ul", "ol", "ol start=9", "ol type=a", "ol reversed", "ol style='list-style:lower-greek'",
            ])
            return "<\(list)>" + several(1...3) { "<li>\($0.content(depth: depth))</li>" } + "</\(list.words[0])>"
        case 11:
            return "<blockquote\(random.pick(["", " class=alert-note"]))>\(blocks(depth: depth + 1))</blockquote>"
        case 12:
            return "<dl><dt>\(line())</dt><dd>\(content(depth: depth))</dd></dl>"
        default:
            let rows = several(1...2) { "<tr><td>\($0.line())<td>\($0.content(depth: depth))" }
            return "<table><tr><th>h \(line())<th>h \(line())\(rows)</table>"
        }
    }

    private mutating func content(depth: Int) -> String {
        random.oneIn(3) ? blocks(depth: depth + 1) : line()
    }

    private mutating func several(_ range: ClosedRange<Int>, _ make: (inout Self) -> String) -> String {
        (0..<random.number(range)).map { _ in make(&self) }.joined()
    }
}
