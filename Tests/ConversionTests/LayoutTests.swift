import NoticeText
import Testing

/// What CSS hides, raises, parts or moves is read as a reader saw it.
@Suite struct LayoutTests {
    @Test(arguments: [
        "font-size:0", "font:0/0 a", "font-size:1px", "opacity:0", "filter:opacity(0)", "color:transparent",
        "color:rgba(0, 0, 0, 0)", "color:#0000", "position:absolute;left:-9999px", "position:fixed;top:-100em",
        "position:relative;left:-200vw", "position:absolute;clip:rect(0 0 0 0)", "clip-path:inset(50%)",
        "clip-path:circle(0)", "position:absolute;width:1px;height:1px;overflow:hidden", "margin-left:-9999px",
        "display:inline-block;width:0;overflow:hidden", "display:inline-block;max-height:0;overflow:hidden",
        "display:inline-block;text-indent:-9999px", "display:inline-block;transform:scale(0)",
        "display:inline-block;transform:translateX(-9999px)",
    ])
    func textOutOfSightIsLeftOut(css: String) throws {
        let source = "<p>You may <span style='\(css)'><b>not </b></span>cancel."
        try Example(source, "<p>You may cancel.</p>", "hidden-text").check(html)
        #expect(try html(source, ReadingOptions(hiddenText: .keep)).flatText == "You may not cancel.")
    }

    @Test(arguments: [
        "left:-9999px", "clip:rect(0 0 0 0)", "width:0;overflow:hidden", "transform:scale(0)", "text-indent:-9999px",
        "opacity:.5", "opacity:0;opacity:1", "opacity:0;animation:fade 1s forwards", "font-size:.08rem",
        "display:inline-block;height:0", "color:transparent;background:linear-gradient(red,blue);background-clip:text",
        "clip-path:inset(10%)", "color:white;background:#000", "color:#fff;background:var(--brand)",
    ])
    func textInSightStays(css: String) throws {
        try Example("<p>You may <span style='\(css)'>not </span>cancel.", "<p>You may not cancel.</p>").check(html)
    }

    @Test(arguments: [
        Example("<div style='font-size:0'><p style='font-size:14px'>a</div>", "<p>a</p>"),
        Example("<p>can<span style='font-size:0'>x</span>cel", "<p>cancel</p>", "hidden-text"),
        Example("<div style='max-height:0;overflow:hidden;transition:max-height 1s'><p>a</div>", "<p>a</p>"),
        Example("<div data-w-id=1 style='opacity:0'><p>a</div>", "<p>a</p>"),
        Example("<h1 style='position:absolute;clip:rect(0 0 0 0)'>A</h1>", "<h1 id='a'>A</h1>"),
        Example("<div style='display:flex'><p style='flex:1 0 0;width:1px;overflow:hidden'>a</div>", "<p>a</p>"),
        Example("<div style='height:0;padding-bottom:56%;overflow:hidden'>a</div>", "<p>a</p>"),
        Example("<body style='opacity:0'><p>a", "<p>a</p>"),
        Example("<h1 style='text-indent:-9999px;background:url(logo.png)'>A</h1>", "<h1 id='a'>A</h1>"),
        Example("<a href=/x><span style='position:absolute;left:-999em'>a</span></a>", "<p><a href='/x'>a</a></p>"),
        Example("<ol><li style='opacity:0'>a<li>b</ol>", "<ol start='2'><li>b</li></ol>", "hidden-text"),
    ])
    func sightDependsOnTheSurroundings(example: Example) throws { try example.check(html) }

    @Test func aSectionThatAScriptMayShowIsInDoubt() throws {
        let conversion = try html("<div style='opacity:0'><p>a</div><script>show()</script>")
        #expect(conversion.brief == "")
        #expect(conversion.codes.contains("doubtful-text"))
    }

    @Test(arguments: [
        ("vertical-align:top;font-size:60%", "sup"), ("vertical-align:text-top;font-size:9px", "sup"),
        ("vertical-align:.4em", "sup"), ("vertical-align:30%;font-size:smaller", "sup"), ("vertical-align:-4px", "sub"),
        ("position:relative;top:-.5em", "sup"), ("position:relative;bottom:1ex", "sup"),
        ("position:relative;top:3.0pt", "sub"), ("display:inline-block;transform:translateY(-5px)", "sup"),
        ("font-variant-position:super", "sup"), ("font-feature-settings:\"subs\" 1", "sub"),
        ("vertical-align:top", ""), ("position:relative;top:-1px", ""), ("top:-.5em", ""),
        ("position:relative;top:-2px", ""), ("position:relative;top:-2px;font-size:70%", "sup"),
        ("vertical-align:bottom;font-size:70%", "sub"),
        ("font-feature-settings:\"sups\" 0", ""),
    ])
    func digitsOffTheBaselineAreRaisedOrLowered(css: String, tag: String) throws {
        let digits = tag.isEmpty ? "99" : "<\(tag)>99</\(tag)>"
        try Example("<p>$9<span style='\(css)'>99</span>", "<p>$9\(digits)</p>").check(html)
    }

    @Test(arguments: [
        ".n{margin-right:12px}", ".n{padding-inline-end:.5em}", ".n{margin:0 1em 0 0}", ".t{padding-left:1rem}",
        ".n{margin-right:var(--gap)}", ".n{display:inline-block;width:3em}", "p{display:flex;gap:1em}",
        ".n::after{content:' '}", ".n::after{content:'\\a0'}", ".t::before{content:'';margin-left:1em}",
        "i{display:inline-block;width:20px}", "i{padding-left:20px}",
    ])
    func aGapPartsWords(css: String) throws {
        let source = "<style>\(css)</style><p><span class=n>4.2</span><i></i><span class=t>14 days</span>"
        try Example(source, "<p>4.2 14 days</p>").check(html)
    }

    @Test(arguments: [
        Example("<p>Un<span style='margin:0 1px'>less</span>", "<p>Unless</p>"),
        Example("<p>(<span style='margin:0 4px'>Acme</span>’s)", "<p>(Acme’s)</p>"),
        Example("<p><code style='padding:4px'>id</code>s", "<p><code>id</code>s</p>"),
        Example("<p>本<span style='margin:0 4px'>規約</span>に", "<p>本規約に</p>"),
        Example("<p><span style='float:left;margin-right:6px'>T</span>he fee", "<p>The fee</p>"),
        Example("<p><span style='border-bottom:.05em solid'>a</span> b", "<p><u>a</u> b</p>"),
        Example("<p style='border-bottom:1px solid'><span style='border:1px solid'>a</span>", "<p>a</p>"),
        Example("<p><span style='border-style:solid;border-width:0 0 1px'>a</span>", "<p><u>a</u></p>"),
        Example(
            "<style>*{border:0 solid}</style><p><b>a</b> <i style='border-bottom-width:1px'>b</i>",
            "<p><strong>a</strong> <em><u>b</u></em></p>"),
        Example("<p>$9<small>99</small>", "<p>$999</p>", "words-joined"),
        Example("<p><span style='border-bottom:1px solid transparent'>a</span>", "<p>a</p>"),
        Example("<p><a href=/x style='border-bottom:1px solid'>a</a>", "<p><a href='/x'>a</a></p>"),
    ])
    func boxesInsideALine(example: Example) throws { try example.check(html) }

    @Test(arguments: [
        Example("<p>To <bdo dir=rtl>(moc.b@a)</bdo>", "<p>To (a@b.com)</p>"),
        Example(
            "<p><bdo dir=rtl>ab<b>c</b></bdo>", "<p><span dir='rtl'>ab<strong>c</strong></span></p>", "reading-order"),
        Example(
            "<p style='display:flex;flex-direction:row-reverse'><b>a</b><b>b</b>", "<p><strong>a b</strong></p>",
            "reading-order"),
        Example(
            "<div style='display:flex;flex-flow:column-reverse'><p>a<p>b</div>", "<p>a</p><p>b</p>", "reading-order"),
        Example("<div style='display:flex'><p style='order:2'>a<p>b</div>", "<p>a</p><p>b</p>", "reading-order"),
        Example("<div style='display:grid'><p>a<p style='order:-1'>b</div>", "<p>a</p><p>b</p>", "reading-order"),
        Example("<p><span style='float:right'>a</span>b", "<p>a b</p>", "reading-order"),
        Example("<p style='display:flex'><span style='order:1'>a</span>b", "<p>a b</p>", "reading-order"),
        Example("<p>a<span style='float:right'>b</span>", "<p>a b</p>"),
        Example("<div style='display:flex'><p style='order:1'>a<p style='order:2'>b</div>", "<p>a</p><p>b</p>"),
        Example("<div style='display:flex;flex-direction:row-reverse'><p>a<aside>b</div>", "<p>a</p><p>b</p>"),
    ])
    func anotherOrderIsFollowedOrReported(example: Example) throws { try example.check(html) }

    @Test(arguments: [
        (".r{display:table-row}.r>*{display:table-cell}", ""), (".r{display:table}.r>*{display:table-cell}", ""),
        (".t{display:table-row-group}.r{display:table-row}.r>*{display:table-cell}", ""), (".r{display:flex}", ""),
        (".r{display:grid;grid-template-columns:1fr 1fr 1fr}", ""), ("", "role"),
    ])
    func drawnTablesKeepTheirColumns(css: String, roles: String) throws {
        let row = "<div class=r \(roles.isEmpty ? "" : "role=row")>"
        let cell = "<div \(roles.isEmpty ? "" : "role=cell")>"
        let rows = [["a", "b", "c"], ["d", "", "e"]].map { row + $0.map { cell + $0 + "</div>" }.joined() + "</div>" }
        try Example(
            "<style>\(css)</style>x<div class=t>\(rows.joined(separator: "\n"))</div>y",
            "<p>x</p><table><tr><td>a</td><td>b</td><td>c</td></tr><tr><td>d</td><td></td><td>e</td></tr></table><p>y</p>"
        ).check(html)
    }

    @Test(arguments: [
        Example(
            "<div style='display:grid;grid-template-columns:repeat(3,1fr)'><p>a<p>b<p>c<p>d<p><p>e</div>y",
            "<table><tr><td>a</td><td>b</td><td>c</td></tr><tr><td>d</td><td></td><td>e</td></tr></table><p>y</p>"),
        Example(
            "<style>p{display:table-cell}</style><div style='display:table'><p>a<p>b</div>c", "<p>a</p><p>b</p><p>c</p>"
        ),
        Example(
            "<style>li{display:table-row}p{display:table-cell}</style><ul><li><p>a<p>b<li><p><p>c</ul>",
            "<table><tr><td>a</td><td>b</td></tr><tr><td></td><td>c</td></tr></table>"),
        Example(
            "<style>ul{display:table-row}li{display:table-cell}</style><ul><li>a<li>b</ul><ul><li><li>c</ul>",
            "<table><tr><td>a</td><td>b</td></tr><tr><td></td><td>c</td></tr></table>"),
        Example("<div style='display:table-row'><p>a<p>b</div>", "<p>a</p><p>b</p>"),
    ])
    func onlyRowsOfCellsMakeATable(example: Example) throws { try example.check(html) }
}
