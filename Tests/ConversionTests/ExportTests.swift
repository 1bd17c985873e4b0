import NoticeText
import Testing

/// Markup in the manner of each exporter, with wording of our own.
@Suite struct ExportTests {
    static let gap = "<span style='font:7.0pt \"Times New Roman\"'>&nbsp;&nbsp; </span>"

    static func clause(
        _ label: String, _ text: String, list: Int = 0, level: Int = 1, margin: Int = 36, tag: String = "p"
    ) -> String {
        "<\(tag) style='margin-left:\(margin)pt;text-indent:-18pt;mso-list:l\(list) level\(level) lfo1'><![if !supportLists]>"
            + "<span style='mso-list:Ignore'>\(label)\(gap)</span><![endif]>\(text)<o:p></o:p></\(tag)>"
    }

    static func filtered(_ label: String, _ text: String, margin: Int) -> String {
        "<p class=MsoListParagraph style='margin-left:\(margin)pt;text-indent:-18pt'>\(label)\(gap)\(text)</p>"
    }

    @Test(arguments: [
        Example(
            clause("4.", "Pay") + clause("4.1", "Monthly", level: 2) + "<p>&nbsp;</p>"
                + clause("(a)", "Card", list: 1, margin: 72) + clause("5.", "End"),
            "<ol start='4'><li>Pay<ol labelled><li>⟦4.1⟧ Monthly<ol labelled><li>⟦(a)⟧ Card</li></ol></li></ol></li><li>End</li></ol>"
        ),
        Example(
            filtered("1.", "A", margin: 36) + filtered(gap + "i.", "B", margin: 72)
                + "<p style='margin-left:36pt'>More</p><p>After",
            "<ol><li><p>A</p><ol type='i'><li>B</li></ol><p>More</p></li></ol><p>After</p>"),
        Example(
            clause("<span style='font-family:Symbol'>·</span>", "A") + clause("o", "B", level: 2)
                + clause("<span style='font-family:Wingdings'>§</span>", "C", level: 3),
            "<ul><li>A<ul><li>B<ul><li>C</li></ul></li></ul></li></ul>"),
        Example(
            clause("<b>1.</b>", "<b>Term</b>"), "<ol labelled><li>⟦<strong>1.</strong>⟧ <strong>Term</strong></li></ol>"
        ),
        Example(
            clause("Article 2", "<a name=_Toc1>Fees</a>", tag: "h1"),
            "<h1 id='article-2-fees'>⟦Article 2⟧ <span id='_Toc1'></span>Fees</h1>"),
        Example(
            "<p style='margin-left:36pt;text-indent:-36pt'>(a)<span style='mso-tab-count:1'>&nbsp;&nbsp; </span>Typed",
            "<ol labelled><li>⟦(a)⟧ Typed</li></ol>"),
        Example(
            "<p class=MsoTitle>Terms<p><a href='#_Toc1'>Fees<span style='display:none;mso-hide:screen'>. 3</span></a>",
            "<h1 id='terms'>Terms</h1><p><a href='#_Toc1'>Fees</a></p>"),
        Example("<p>Paid <span style='font-family:Wingdings'>ü</span>", "<p>Paid ✓</p>"),
        Example("<p>the owner\u{92}s fee", "<p>the owner’s fee</p>"),
        Example(
            "<p>Fee<a class=msocomanchor href='#_msocom_1'>[AB1]</a>.<div style='mso-element:comment-list'><hr><p>Too high?</div>",
            "<p>Fee.</p>", "comment-removed"),
        Example(
            "<del cite='mailto:R'>30</del><ins cite='mailto:R'>14</ins>", "<p>14</p>",
            "tracked-changes"),
        Example(
            "<meta name=Generator content='Microsoft Word 15'><body lang=EN-US><span lang=EN-GB>a</span> <span lang=FR>b</span> <u><a href=/x>c</a></u>",
            "<p>a <span lang='fr'>b</span> <a href='/x'>c</a></p>"),
    ])
    func word(example: Example) throws { try example.check(html) }

    @Test(arguments: [
        Example(
            "<b style='font-weight:normal' id=g><p dir=ltr><span style='font-weight:700;white-space:pre-wrap'>A</span> b</p></b>",
            "<p id='g'><strong>A</strong> b</p>"),
        Example(
            "<style>.c1{text-decoration:underline}</style><span class=c1><a href='https://www.google.com/url?q=https://example.com/a%2520b&amp;sa=D'>x</a></span>",
            "<p><a href='https://example.com/a%20b'>x</a></p>"),
        Example(
            "<style>ul{list-style:none}.lst-kix_a-0>li:before{content:'\\0025cf  '}.lst-kix_a-1>li:before{content:'\\0025cb  '}</style>"
                + "<p class=title>T<ul class=lst-kix_a-0><li>a</ul><ul class=lst-kix_a-1><li>b</ul><ul class=lst-kix_a-0><li>c</ul>",
            "<h1 id='t'>T</h1><ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"),
        Example(
            "<p>Fee<sup><a href=#cmnt1 id=cmnt_ref1>[a]</a></sup></p><div><p><a href=#cmnt_ref1 id=cmnt1>[a]</a>Check</p></div>",
            "<p>Fee</p>", "comment-removed"),
        Example(
            "<p style='margin-left:36pt;text-indent:-36pt'><span>&nbsp;&nbsp;&bull;&nbsp;&nbsp;No copies;</span>",
            "<ul><li>No copies;</li></ul>"),
    ])
    func googleDocs(example: Example) throws { try example.check(html) }

    @Test(arguments: [
        Example(
            "<ol><li><p>a</p><ol type=a><li><p>b</p></ol></ol><p><br/>\n<br/></p><ol><ol type=a start=2><li><p>c</ol></ol>",
            "<ol><li>a<ol type='a'><li>b</li></ol></li></ol><ol type='a' start='2'><li>c</li></ol>"),
        Example(
            "<style>p.p1{font:12.0px Helvetica}p.p2{font:bold 12.0px Helvetica}</style><p class=p2>A<p class=p1><br><p class=p1>b<span class=Apple-converted-space>&nbsp; </span>c",
            "<p><strong>A</strong></p><p>b c</p>"),
        Example(
            "<div><span><bdt class=block></bdt><strong><span><bdt>We</bdt> </span></strong><strong>may</strong></span></div><div><br></div>",
            "<p><strong>We may</strong></p>"),
        Example(
            "<style>p{display:inline-block}</style><p>We may.</p><p>You must.</p>", "<p>We may.</p><p>You must.</p>"),
    ])
    func libreOfficeTextEditAndGenerators(example: Example) throws { try example.check(html) }
}
