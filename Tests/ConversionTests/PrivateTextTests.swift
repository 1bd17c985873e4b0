import NoticeHTML
import NoticeMarkdown
import NoticeText
import Testing

/// What an author could not see, or had not agreed, in Markdown and HTML.
@Suite struct PrivateTextTests {
    @Test(arguments: [
        "%%x y%%", "%%\nx\n\ny\n%%", "{>>x<<}", "{# x #}", "{#x#}", "{#- x {{ y }} -#}", "{/* x */}", "{{/* x */}}",
        "{{- /* x */ -}}", "{{! x }}", "{{!-- x }} y --}}", "{% comment %}x{% endcomment %}", "{% # x %}",
        "{%-comment-%}\nx\n\n```\n{%-endcomment-%}", "{{< comment >}}x{{< /comment >}}", "{::comment}x{:/}",
        "<%-- x --%>", "<%# x %>", "<!— x —>", "<!- x ->",
    ])
    func aCommentIsLeftOutWhereverItStands(comment: String) throws {
        for (source, expected) in [
            ("We pay \(comment) now.", "<p>We pay now.</p>"), ("We pay \(comment).", "<p>We pay.</p>"),
            ("We pay\n\(comment)\nnow.", "<p>We pay now.</p>"), ("A\n\n\(comment)\n\nB", "<p>A</p><p>B</p>"),
            ("\(comment) A", "<p>A</p>"), ("<div>\nA \(comment)\n</div>", "<p>A</p>"),
            ("- \(comment) A", "<ul><li>A</li></ul>"), ("It`s due \(comment)", "<p>It`s due</p>"),
        ] {
            let conversion = try markdown(source)
            #expect(conversion.brief == expected, "\(source)")
            #expect(conversion.diagnostics.map(\.severity) == [.note], "\(source)")
        }
    }

    @Test(arguments: [
        Example("A\n[//]: # (x (y) z)\nB", "<p>A B</p>"), Example("A [comment]: <> (x)", "<p>A</p>"),
        Example("[//]: # (x\ny)\n\nA [//]", "<p>A [//]</p>"), Example("[//]: # x y\n\nA", "<p>A</p>"),
        Example("A\n[note]: # \"x\"", "<p>A</p>"),
        Example("[top]: # (x)\n\n[top]", "<p><a href='#'>top</a></p>"),
        Example("[A](https://a.example \"<!-- x -->\")", "<p><a href='https://a.example'>A</a></p>"),
        Example("A <!-- x —> B", "<p>A B</p>"),
        Example("`%%a b%%` 5%% or 6%% off", "<p><code>%%a b%%</code> 5%% or 6%% off</p>"),
        Example("```\n{# a #}\n```", "<pre>{# a #}</pre>"), Example("\\{>>a<<}", "<p>{&gt;&gt;a&lt;&lt;}</p>"),
        Example("By %%COMPANY%%.", "<p>By.</p>", "comment-removed"),
        Example("A %% x", "<p>A %% x</p>", "unclosed-markup"),
        Example("A\n\n[^1]: x", "<p>A</p>", "hidden-text"),
        Example("A [x]{.hidden} B", "<p>A B</p>", "hidden-text"),
        Example("A\n{: .hidden}", "<p>A</p>", "doubtful-text"),
    ])
    func commentsAreToldFromWording(example: Example) throws { try example.check(markdown) }

    @Test(arguments: [
        Example("In {--ninety --}{++**ten** ++}days.", "<p>In <strong>ten</strong> days.</p>", "tracked-changes"),
        Example("In {~~ninety~>ten~~} days.", "<p>In ten days.</p>", "tracked-changes"),
        Example("A\n\n{--B\n\nC--}\n\n{++D\n\nE++}", "<p>A</p><p>D</p><p>E</p>", "tracked-changes", "tracked-changes"),
        Example("{==A==}{>>x<<}", "<p>A</p>", "comment-removed"),
        Example(
            "In [ninety]{.deletion author=\"A\"}[ten]{.insertion author=\"A\"} days[x]{.comment-start id=\"1\"}.",
            "<p>In ten days.</p>", "tracked-changes", "comment-removed"),
        Example("In <del>ninety</del> ~~ten~~ days.", "<p>In <del>ninety ten</del> days.</p>"),
    ])
    func aTypedChangeIsReadAsAccepted(example: Example) throws {
        let conversion = try markdown(example.source)
        #expect(conversion.brief.replacing("</del> <del>", with: " ") == example.expected)
        #expect(conversion.codes == example.codes)
    }

    @Test(arguments: [
        Example(
            "<style>.msoIns{text-decoration:underline}.msoDel{display:none}</style><p>In <span class=msoDel><del>x</del>"
                + "</span><span class=msoIns><ins cite='mailto:A'><b>ten</b></ins></span> days",
            "<p>In <strong>ten</strong> days</p>", "tracked-changes"),
        Example(
            "<p><b style='mso-prop-change:\"A\" 20260101T1000'>A</b>", "<p><strong>A</strong></p>", "tracked-changes"),
        Example("<p>A <del class=ice-del data-cid=2>x</del>", "<p>A</p>", "tracked-changes"),
        Example("<p>A <del datetime=2026-01-01>B</del>", "<p>A <del>B</del></p>"),
        Example("<p>A{% comment %}<p>x{% endcomment %}, B {# x #}", "<p>A, B</p>", "comment-removed"),
        Example("<p><code>{# a #}</code>", "<p><code>{# a #}</code></p>"),
    ])
    func exportedChangesAndTemplateComments(example: Example) throws { try example.check(html) }

    @Test(arguments: [
        Example(
            "A <span style='background:black'>x <b>y</b></span> B", "<p>A █████ B</p>", "hidden-text", "hidden-text"),
        Example("A <mark style='background:#111 none;color:#333'>x</mark>.", "<p>A █████.</p>", "hidden-text"),
        Example("<a href=x.html style='color:red;background:#f00'>x</a>", "<p>█████</p>", "hidden-text"),
        Example("A<font color=#fefefe> x </font>B", "<p>A B</p>", "hidden-text"),
        Example(
            "<link rel=stylesheet href=//a.example/a.css><p style='position:relative'>A <i style='background:#000'>x</i>",
            "<p>A <em>█████</em></p>", "stylesheet-unread", "hidden-text"),
        Example("A <div popover>x</div>", "<p>A</p>", "hidden-text"),
        Example("<p style='color:#fff;background:url(a.png)'>A", "<p>A</p>"),
        Example("<div style='position:absolute;color:#fff'>A</div>", "<p>A</p>"),
        Example("<link rel=stylesheet href=//a.example/a.css><p style='color:#fff'>A", "<p>A</p>", "stylesheet-unread"),
        Example("<body bgcolor=black text=white><div style='background:#111'>A</div>", "<p>A</p>"),
        Example("<p style='background:#222;color:#777'>A", "<p>A</p>"),
    ])
    func textInTheColourOfItsBackgroundIsLeftOut(example: Example) throws { try example.check(html) }

    @Test func keepingHiddenTextStillCoversWhatWasBlackedOut() throws {
        let source = "<span style='color:white'>A</span> <span style='background:black'>x</span>"
        #expect(try html(source, ReadingOptions(hiddenText: .keep)).brief == "<p>A █████</p>")
    }

    @Test(arguments: [
        "file:///C:/Falcon/a.docx", "C:\\Falcon\\a.docx", "\\\\server\\Falcon\\a.docx", "/Users/a/Falcon.pdf",
        "../../../Users/a/Falcon.pdf", "~/Falcon.pdf", "/home/a/Falcon.docx", "obsidian://open?vault=Falcon",
    ])
    func aPrivateAddressIsInNeitherThePageNorItsListOfLinks(path: String) throws {
        let conversion = try html("<a href='\(path)'>A</a>")
        #expect(conversion.brief == "<p><a class='inactive'>A</a></p>")
        #expect(conversion.refusedLinks.map { $0.written.contains("Falcon") } == [false])
    }

    @Test(arguments: ["/home/pricing", "/users/sign-in", "../Documents/terms.pdf", "//example.com/Users/a"])
    func anOrdinaryPathIsALink(path: String) throws {
        #expect(try html("<a href='\(path)'>A</a>").links.map(\.written) == [path])
    }

    @Test func wordsExportKeepsNeitherAFilePathNorAnUnseenTitle() throws {
        let head = "<meta name=Generator content='Microsoft Word 15'><title>Falcon terms</title>"
        let conversion = try html(head + "<p>A <img src=a.png alt='Description: C:\\Falcon\\a.png'>")
        #expect(!conversion.page.contains("Falcon"))
        #expect(conversion.declaredTitle == nil)
        #expect(try html(head + "<p>Falcon terms<p>A").declaredTitle == "Falcon terms")
    }

    @Test(arguments: ["A\n<<<<<<< HEAD\nB", "A\r\n>>>>>>> prices", "A\n||||||| base\nB", "A\n<<<<<<<\n"])
    func oneConflictMarkerIsAnError(source: String) {
        for read in [html, markdown] {
            let error = #expect(throws: Diagnostic.self) { try read(source, ReadingOptions()) }
            #expect(error?.code == .mergeConflict)
            #expect(error?.position?.line == 2)
        }
    }

    @Test func rulesAndUnderlinesAreNoConflict() throws {
        #expect(try markdown("Terms\n=======\n\n<<<<<<<<<<<< A >>>>>>> B").flatText.hasSuffix(">>>>>>> B"))
    }
}
