import NoticeText
import Testing

@Suite struct CascadeTests {
    @Test(arguments: [
        ("p{font-weight:700}", true), (".b{font:normal bold 12px/1.2 serif}", true), ("#i{font-weight:500}", false),
        ("#i{font-weight:bold} p.a.b{font-weight:400}", true),
        ("p{font-weight:bold!important} #i{font-weight:400}", true),
        ("div{font-weight:600}", true), ("div{font-weight:bold} p{font:12px serif}", false),
        ("body>p{font-weight:bold}", false), ("body p{font-weight:bold}", true),
        ("h1+div>[data-x^=le]{font-weight:bold}", true),
        ("p:not(.a){font-weight:bold}", false), ("p:nth-child(2n+1):last-child{font-weight:bold}", true),
        ("p:hover{font-weight:bold}", false), ("@media print{p{font-weight:bold}}", false),
        ("@media screen and (min-width:40em){p{font-weight:bold}}", true),
        ("@media (max-width:600px){p{font-weight:bold}}", false),
        ("<!-- /* } */ q{content:'}'} P{FONT-WEIGHT : BOLD} -->", true),
        (":root{--w:700} p{font-weight:var(--w)}", true),
        ("p{font-weight:bold} @layer base{#i{font-weight:400}}", true), ("p{font:bold}", false),
        ("div{--w:var(--v,bold)} h1{--v:400} p{font-weight:var(--w,400)}", true),
        ("p{--w:var(--w);font-weight:bold;font-weight:var(--w)}", false),
        ("@layer b,a;@layer a{p{font-weight:bold}}@layer b{p{font-weight:normal}}", true),
        ("div{color:red;p{font-weight:bold}}", true), ("h1{p{font-weight:bold}}", false),
        ("body{>p{font-weight:bold}}", false), ("h1{+div{>p{font-weight:bold}}}", true),
        ("p{&.a{font-weight:bold}&.c{font-weight:400}}", true), (".a{div>&{font-weight:bold}}", true),
        ("p{&:hover{font-weight:bold}}", false), ("p{@media screen{font-weight:bold}}", true),
        ("p{@media print{font-weight:bold}}", false), ("#none,div{p{font-weight:bold}} p.a.b{font-weight:400}", true),
        ("#none,p{@media screen{font-weight:bold}} .a{font-weight:400}", false),
        ("div{p{--w:700}} p{font-weight:var(--w)}", true), ("div:has(.a){font-weight:bold}", true),
        ("div:has(.c){font-weight:bold}", false), ("body:has(>p){font-weight:bold}", false),
        ("body:has(>div p){font-weight:bold}", true), ("h1:has(+div)~div{font-weight:bold}", true),
        ("div:has(body p){font-weight:bold}", false), ("div:has(~h1){font-weight:bold}", false),
        ("div:not(:has(ol)){font-weight:bold}", true), ("p{font-weight:bold} #i{all:revert}", false),
    ])
    func weightFollowsTheCascade(css: String, isBold: Bool) throws {
        let page = try html(
            "<!doctype html><style>\(css)</style><h1></h1><div><p id=i class='a b' data-x=legal>x</div>"
        ).brief
        #expect(page == (isBold ? "<p id='i'><strong>x</strong></p>" : "<p id='i'>x</p>"))
    }

    @Test(arguments: [
        Example(
            "<u style='text-decoration:none'>a</u> <u><i style='text-decoration:none'>b</i></u>",
            "<p>a <em><u>b</u></em></p>"),
        Example(
            "<p style='text-transform:uppercase'>as is", "<p><span style='text-transform:uppercase'>as is</span></p>"),
        Example("<p style='white-space:pre-wrap'>a\nb\n\nc", "<p>a<br>b</p><p>c</p>"),
        Example("<span style='display:block'>a</span>b<div style='display:inline'>c</div>", "<p>a</p><p>bc</p>"),
        Example("<div style='display:flex'><div>4.2</div><div>Pay</div></div>", "<p>4.2 Pay</p>"),
        Example("<span style='display:inline-block'>1.</span>Pay", "<p>1. Pay</p>"),
        Example("<style>span{display:inline-block}</style>2.<span></span>T<span></span>erms", "<p>2. Terms</p>"),
        Example(
            "<p style='visibility:hidden'>a <b style='visibility:visible'>b</b>", "<p><strong>b</strong></p>",
            "hidden-text"),
        Example(
            "<style media=print>p{display:none}</style><link rel=stylesheet href=//example.com/a.css><p>a", "<p>a</p>",
            "stylesheet-unread"),
        Example(
            "<style>sub,sup{position:relative;vertical-align:baseline}sup{top:-.5em}sub{bottom:-.25em}</style>4<sup>1</sup><sub>2</sub>",
            "<p>4<sup>1</sup><sub>2</sub></p>"),
        Example(
            "4<sup style='vertical-align:top'>1</sup><sup style='vertical-align:baseline'>2</sup>",
            "<p>4<sup>1</sup>2</p>"),
        Example(
            "<style>*{list-style:none;font:inherit;text-decoration:none}ol,li{list-style:revert}b{font-weight:revert}"
                + "em{font:revert}s{all:revert-layer}</style><ol><li><b>a</b> <em>b</em> <s>c</s> <i>d</i></ol>",
            "<ol><li><strong>a</strong> <em>b</em> <s>c</s> d</li></ol>"),
        Example(
            "<style>b::before{content:'$'}i::after{content:'%'}u::after{content:'→'}</style><b>5</b> <i>6</i> <u>7</u>",
            "<p><strong>$5</strong> <em>6%</em> <u>7</u></p>"),
        Example("<style>@container (width>1px){p{font-weight:bold}}</style><p>a", "<p>a</p>", "stylesheet-unread"),
        Example(
            "<style>@container (width>1px){p{font-weight:400;margin:0}b{font-style:italic}}</style><p>a", "<p>a</p>"),
        Example("5 <span style='font-family:Symbol'>m</span>g", "<p>5 μg</p>"),
        Example("<p>a<span style='display:none;mso-hide:screen'>.... 12</span>", "<p>a</p>"),
        Example("<p>a<span style='display:none;mso-hide:screen'>You waive</span>", "<p>a</p>", "hidden-text"),
    ])
    func stylesCarryMeaning(example: Example) throws { try example.check(html) }

    @Test(arguments: [("☐", "☒", "☐ a ☒ b"), ("✓", "✗", "✓ a ✗ b"), ("☑", "☑", "☑ a ☑ b"), ("✓", "✓", "- a - b")])
    func ticksAndBoxesThatAnswerStay(first: String, second: String, text: String) throws {
        let word = {
            "<p style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>\($0 as String)</span>\($1 as String)"
        }
        let sources = [
            word(first, "a") + word(second, "b"),
            "<ul style='list-style:none'><li>\(first) a<li>\(second) b</ul>",
            "<style>li::before{content:'\(first)'}li+li::before{content:'\(second)'}</style><ul><li>a<li>b</ul>",
        ]
        for source in sources { #expect(try html(source).flatText == text) }
    }

    @Test func raisedDigitsDoNotJoinANumberInPlainText() throws {
        #expect(try html("2<sup>10th</sup> 4<sup>th</sup> 4<sup>1</sup>").flatText == "2^10th 4th 4¹")
    }

    @Test(arguments: [
        ("ol{list-style:upper-roman inside}", "I. a I. b II. c II. d"),
        ("li::marker{content:'(' counter(list-item,lower-alpha) ') '}", "(a) a (a) b (b) c (b) d"),
        (
            "ol{counter-reset:n}li{display:block}li:before{content:counters(n,'.')' ';counter-increment:n}",
            "1 a 1.1 b 1.2 c 2 d"
        ),
        (
            "ol{list-style:none;counter-reset:n 4}li{counter-increment:n 2}li::before{content:'\\A7\\A0' counter(n)}",
            "§ 6 a § 6 b § 8 c § 8 d"
        ),
        ("ol{list-style-type:lower-greek}ol ol{list-style-type:decimal-leading-zero}", "α. a 01. b 02. c β. d"),
        ("ol{list-style:cjk-ideographic}ol ol{list-style:arabic-indic}", "一、 a ١. b ٢. c 二、 d"),
        (
            "@counter-style p{system:extends lower-roman;prefix:'(';suffix:') '}ol{list-style:p}",
            "(i) a (i) b (ii) c (ii) d"
        ),
        ("li{list-style:none}li::before{content:'\\f00c'}", "- a - b - c - d"),
        (
            "ol{--t:decimal}ol ol{--t:lower-alpha}li{list-style:none}li:before{content:counter(list-item,var(--t))'.'}",
            "1. a a. b b. c 2. d"
        ),
    ])
    func drawnLabelsBecomeText(css: String, expected: String) throws {
        #expect(try html("<style>\(css)</style><ol><li>a<ol><li>b<li>c</ol><li>d</ol>").flatText == expected)
    }

    @Test func headingsCountAcrossSiblings() throws {
        let css =
            "body{counter-reset:a}h2{counter-increment:a;counter-reset:b}h2:before{content:counter(a)'. '}h3:before{counter-increment:b;content:counter(a)'.'counter(b)}"
        #expect(
            try html("<style>\(css)</style><h2>A</h2><h3>B</h3><h3>C</h3><h2 hidden></h2><h2>D</h2><h3>E</h3>").document
                .outline.map(\.text)
                == ["1. A", "1.1 B", "1.2 C", "2. D", "2.1 E"])
    }

    @Test func localStylesheetsCount() throws {
        var surroundings = Surroundings()
        let sheets = ["css/a.css": "@import url(b.css);", "css/b.css": "@import 'b.css'; p{font-style:italic}"]
        surroundings.stylesheet = { sheets[$0.address].map { Array($0.utf8) } }
        let conversion = try read("<link rel=stylesheet href=css/a.css><p>a", as: .html, in: surroundings)
        #expect(conversion.brief == "<p><em>a</em></p>")
        #expect(conversion.codes == [])
    }
}
