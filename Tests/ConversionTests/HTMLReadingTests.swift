import NoticeText
import Testing

@Suite struct HTMLReadingTests {
    @Test(arguments: [
        Example(
            "<b>No <u>warranty</u> </b>is<i> given</i>", "<p><strong>No <u>warranty</u></strong> is <em>given</em></p>"),
        Example("<b>a <a href=/x>b</b> c</a>", "<p><strong>a </strong><a href='/x'><strong>b</strong> c</a></p>"),
        Example("<a href=/x>Terms<a/> apply", "<p><a href='/x'>Terms</a> apply</p>"),
        Example("<font face=Arial color=red size=7><b>x</b></font>", "<p><strong>x</strong></p>"),
        Example(
            "m<sup>2</sup> H<sub>2</sub> <ins>a</ins><del>b</del> <q>c</q>",
            "<p>m<sup>2</sup> H<sub>2</sub> <ins>a</ins><del>b</del> “c”</p>"),
        Example("a<br>b<br><br>c<br>", "<p>a<br>b</p><p>c</p>"),
        Example("<p>&nbsp;</p><p>&nbsp;&nbsp; §&nbsp;4&nbsp;&nbsp;&nbsp;x</p>", "<p>§\u{A0}4 x</p>"),
        Example("I, <u>&nbsp;&nbsp;&nbsp;</u>, agree", "<p>I, <u>\u{A0}\u{A0}\u{A0}</u>, agree</p>"),
        Example("<pre>\n\n a  <b>b</b>\n</pre>", "<pre>\n a  <strong>b</strong></pre>"),
        Example("<dl><dt>A<dd>b<dd><p>c<p>d</dl>", "<dl><dt>A</dt><dd>b</dd><dd><p>c</p><p>d</p></dd></dl>"),
        Example(
            "<p dir=rtl lang=HE>א <span lang=en dir=ltr>a</span>",
            "<p lang='he' dir='rtl'>א <span lang='en' dir='ltr'>a</span></p>"),
        Example("<p dir=ltr align=justify>a<p align=center>b", "<p>a</p><p style='text-align:center'>b</p>"),
        Example(
            "<h2>A<div>b</div></h2><details><summary>S</summary>t</details>", "<h2 id='a-b'>A<br>b</h2><p>S</p><p>t</p>"
        ),
        Example("a\u{1}\u{FEFF}b\"\u{301}", "<p>ab&quot;\u{301}</p>"),
    ])
    func structureAndEmphasisAreKept(example: Example) throws { try example.check(html) }

    @Test(arguments: [
        Example(
            "<ol type=i start=4><li>a<li value=9>b<li>c</ol>",
            "<ol type='i' start='4'><li>a</li><li value='9'>b</li><li>c</li></ol>"),
        Example("<ol reversed><li>a<li>b</ol>", "<ol start='2'><li>a</li><li value='1'>b</li></ol>"),
        Example(
            "<ol><li>a</li><ol type=a><li>b</ol><li>c</ol>", "<ol><li>a<ol type='a'><li>b</li></ol></li><li>c</li></ol>"
        ),
        Example("<ol><li>a<li type=A>b<li></ol>", "<ol labelled><li>⟦1.⟧ a</li><li>⟦B.⟧ b</li><li>⟦3.⟧</li></ol>"),
        Example("<ul><li style='list-style:none'><ul><li>a</ul></ul><li>b", "<ul><li>a</li></ul><ul><li>b</li></ul>"),
        Example(
            "<ul style='list-style:none'><li><b>(a)</b> x<li>(b) y</ul>",
            "<ol labelled><li>⟦<strong>(a)</strong>⟧ x</li><li>⟦(b)⟧ y</li></ol>"),
    ])
    func listsKeepTheirNumbers(example: Example) throws { try example.check(html) }

    @Test(arguments: [
        Example(
            "<table><caption>C<tfoot><tr><td>f<td>g<tbody><tr><td rowspan=9 align=right>a<td>b<tr><td>c<thead><tr><th colspan=2>h</table>",
            "<table><caption>C</caption><thead><tr><th colspan='2'>h</th></tr></thead><tr><td rowspan='2' style='text-align:right'>a</td><td>b</td></tr><tr><td>c</td></tr><tr><td>f</td><td>g</td></tr></table>"
        ),
        Example("<table><tr><td>&nbsp;<td><h2>A</h2>b<tr><td><td>c</table>", "<h2 id='a'>A</h2><p>b</p><p>c</p>"),
        Example("<table role=presentation><tr><td>a<td>b<tr><td>c<td>d</table>", "<p>a</p><p>b</p><p>c</p><p>d</p>"),
        Example(
            "<table><tr><td>(a)<td>x<tr><td>(b)<td>y</table>", "<ol labelled><li>⟦(a)⟧ x</li><li>⟦(b)⟧ y</li></ol>"),
    ])
    func tablesHoldDataOrBecomeProse(example: Example) throws { try example.check(html) }

    @Test(arguments: [
        Example(
            "<h2>Fees</h2><h2>Fees</h2><p id=fees>x",
            "<h2 id='fees-1'>Fees</h2><h2 id='fees-2'>Fees</h2><p id='fees'>x</p>"),
        Example(
            "<a name=fees></a><h2>Fees</h2><h2 id=x><a name=y></a>É, 日本!</h2>",
            "<h2 id='fees'>Fees</h2><h2 id='x'><span id='y'></span>É, 日本!</h2>"),
        Example("<h2>É, 日本!</h2><h2>?</h2>", "<h2 id='é-日本'>É, 日本!</h2><h2 id='section'>?</h2>"),
        Example("<p id=a>x<h2 id=a>B</h2>", "<p id='a'>x</p><h2 id='b'>B</h2>", "duplicate-anchor"),
        Example("<a id=a name=a></a>x<a name='z\"'></a>", "<p id='a'>x<span id='z&quot;'></span></p>"),
    ])
    func everyAnchorAppearsOnce(example: Example) throws { try example.check(html) }

    @Test(arguments: [
        Example("<a href=' jAva\tscript:x()'>a</a>", "<p><a class='inactive'>a</a></p>", "link-refused"),
        Example(
            "<a href='data:text/html,x'>a</a> <a href='shop://x'>b</a>",
            "<p><a class='inactive'>a</a> <a class='inactive'>b</a></p>", "link-refused", "link-refused"),
        Example("<a href='a b%20c\"\\d?\\'>a</a>", "<p><a href='a%20b%20c%22/d?\\'>a</a></p>"),
        Example(
            "<base href='https://example.com/a/b'><a href='../c?d'>a</a> <a href='#e'>b</a>",
            "<p><a href='https://example.com/c?d'>a</a> <a href='#e'>b</a></p>"),
        Example("a<a href=/gone></a> <a href=/x></a><a href=/x>b</a>", "<p>a <a href='/x'>b</a></p>", "empty-link"),
        Example(
            "<img src=//example.com/i.png alt=Logo>", "<p><a href='//example.com/i.png'>Logo</a></p>", "remote-image"),
        Example("<img src='data:image/png;base64,AA' alt=Seal>", "<p>Seal</p>", "image-removed"),
        Example("<iframe src=/x>No frames</iframe>a", "<p>a</p>", "embed-removed", "embed-removed"),
        Example(
            "<form><label>Agree<input></label><button>Send</button></form>", "<p>Agree</p>", "control-removed",
            "control-removed"),
        Example(
            "Use <button>Cookie settings</button>.<h3><button>Q</button></h3>",
            "<p>Use Cookie settings.</p><h3 id='q'>Q</h3>"),
        Example("<textarea readonly>a\n\nb</textarea>", "<p>a</p><p>b</p>"),
        Example(
            "<svg><title>t</title><a href=/x><text>w</text></a></svg><math><mi>x</mi></math>", "<p>w x</p>",
            "embed-removed", "embed-removed"),
    ])
    func activeContentIsRemoved(example: Example) throws { try example.check(html) }

    @Test func appSchemesAreOptIn() throws {
        let options = ReadingOptions(appSchemes: ["shop", "javascript"])
        let conversion = try html("<a href='Shop://x'>a</a><a href='javascript:y'>b</a>", options)
        #expect(conversion.brief == "<p><a href='shop://x'>a</a><a class='inactive'>b</a></p>")
        #expect(conversion.refusedLinks.map(\.written) == ["javascript:y"])
    }

    @Test func linksKnowTheirTextSectionAndPosition() throws {
        let link = try #require(try html("<h2>Fees</h2>\r\n<p>é <a href=x.md>our <b>fees</b></a>").links.first)
        #expect((link.text, link.section, link.position.line, link.position.column) == ("our fees", "fees", 2, 6))
    }
}
