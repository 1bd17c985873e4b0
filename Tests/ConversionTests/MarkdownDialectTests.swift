import NoticeText
import Testing

@Suite struct MarkdownDialectTests {
    @Test(arguments: [
        Example(
            "!!! danger\n    No **refunds**.\n\n??? note \"\"\n\n    b\n\nc",
            "<blockquote class='alert alert-caution'><p><strong>Danger</strong></p><p>No <strong>refunds</strong>.</p></blockquote><blockquote class='alert alert-note'><p>b</p></blockquote><p>c</p>"
        ),
        Example("```\n!!! note\n    a\n```", "<pre>!!! note\n    a</pre>"),
        Example(
            "[a **b** [c]]{.underline} [d]{lang=fr} [e]",
            "<p><u>a <strong>b</strong> [c]</u> <span lang='fr'>d</span> [e]</p>"),
        Example("![a](a.png){width=\"1in\"} {a=b}", "<p><img src='a.png' alt='a'> {a=b}</p>"),
        Example("## A & b? {#a-&-b?-\\(c\\)}", "<h2 id='a-&amp;-b?-(c)'>A &amp; b?</h2>"),
        Example("<div>\n## Fees\n- a\n</div>", "<h2 id='fees'>Fees</h2><ul><li>a</li></ul>"),
        Example("<p>**a** and [b](/c)</p>", "<p><strong>a</strong> and <a href='/c'>b</a></p>"),
        Example("<div markdown=\"1\">\n*a*\n</div>", "<p><em>a</em></p>"),
        Example("<aside>\n_a_ `b`\n</aside>", "<p><em>a</em> <code>b</code></p>"),
        Example("<p>__a__ ~~b~~</p>", "<p><strong>a</strong> <del>b</del></p>"),
        Example("- a\n\n    b {/* c */}", "<ul><li><p>a</p><p>b</p></li></ul>", "comment-removed"),
        Example("<p>Price**</p><p>**Tax</p>", "<p>Price**</p><p>**Tax</p>", "stray-markup"),
    ])
    func otherToolsSyntaxIsRead(example: Example) throws { try example.check(markdown) }

    @Test(arguments: [
        "<!-- x -- y -->", "<!--- x --->", "<!-- x\n\n- y -- z\n-->", "{/* x */}", "{/*x\n\ny*/}",
        "{::comment}x{:/comment}", "{% comment %}\nx\n{% endcomment %}",
    ])
    func commentsAreNotPublished(comment: String) throws {
        let conversion = try markdown("We keep logs. \(comment) Ask [us](/us).")
        #expect(conversion.brief == "<p>We keep logs. Ask <a href='/us'>us</a>.</p>")
        #expect(conversion.diagnostics.allSatisfy { $0.severity == .note })
        #expect(try markdown("```\n\(comment)\n```").wording == comment.words.joined(separator: " ") + "\n")
    }

    @Test func aCommentThatIsNeverClosedTakesNoWording() throws {
        try Example("a <!-- b\n\nc <!-- d --> e", "<p>a &lt;!-- b</p><p>c e</p>", "unclosed-markup").check(markdown)
    }

    @Test(arguments: [
        ":::tip\na\n:::", "::: {.note}", "=== \"Tab\"", "> [!info] Title", "Term\n: meaning", "+---+---+\n| a | b |",
        "#. First", "[TOC]", "*[EU]: European Union", "import Tabs from '@theme/Tabs';",
        "a ==b== c", "see [[Privacy]]", "10^6^ and", "CO~2~ and", "a^[note]", "## A {-}",
        "<div>\n*a*\n</div>", "A     B\n----- -----\n1     2", "[AUTOTITLE](/a)", "a\n{: hidden}",
        "{:.lower-alpha}\n1. a", "a <Fee title=\"b\" />", "[button url=\"/a\"]",
    ])
    func syntaxThatIsNotReadIsReported(source: String) throws {
        #expect(try markdown(source).diagnostics.map(\.severity) == [.warning])
    }

    @Test(arguments: [
        "C++ and C++", "a == b == c", "9~17 or 9~18", "2^10 or 2^20", "Price* and tax*", "100%", "`:::` and `[[a]]`",
        "\\::: a", "&lt;!-- a", "[[1]](/a)", "a\n\n--- --- ---\n\nb", "!!! NO REFUNDS !!!", "import duties from abroad",
    ])
    func wordingIsNotTakenForSyntax(source: String) throws {
        #expect(try markdown(source).codes == [])
    }

    @Test(arguments: ["{{< ref \"fees.md\" >}}", "{{% relref \"fees.md\" %}}", "{% link fees.md %}"])
    func aLinkTagOutsideALinkIsToldToBecomeOne(tag: String) throws {
        let diagnostics = try markdown("See \(tag).").diagnostics
        #expect(diagnostics.map(\.code.rawValue) == ["template-tag"])
        #expect(diagnostics.first?.message.hasSuffix("as in '[text](fees.md)'") == true)
    }

    @Test(arguments: [
        Example("_ga_*, _gat_UA-*, a_*, b_* and _pk_id.*", "<p>_ga_*, _gat_UA-*, a_*, b_* and _pk_id.*</p>"),
        Example("_ga_<container-id> **_ga_***", "<p>_ga_&lt;container-id&gt; <strong>_ga_*</strong></p>"),
        Example("_ga_[ID] _act_[1]", "<p>_ga_[ID] <em>act</em>[1]</p>"),
        Example("*see _this_* _Free_* *End.*", "<p><em>see this</em> <em>Free</em>* <em>End.</em></p>"),
        Example("**注意：**本規約と**「会員」**は", "<p><strong>注意：</strong>本規約と<strong>「会員」</strong>は</p>"),
        Example("**약관(이하)**은 **\"회원\"**이란", "<p><strong>약관(이하)</strong>은 <strong>&quot;회원&quot;</strong>이란</p>"),
        Example("価格（*注）と税（*注）", "<p>価格（*注）と税（*注）</p>"),
        Example("的\n“服务”\n“产品”\n即", "<p>的“服务”“产品”即</p>"),
        Example("“a”\n“b”", "<p>“a” “b”</p>"),
    ])
    func emphasisIsWhatWasMeant(example: Example) throws { try example.check(markdown) }

    @Test(arguments: [
        ("https://example.org에서", ["https://example.org"]), ("https://example.org/a를", ["https://example.org/a"]),
        ("https://example.orgได้", ["https://example.org"]), ("www.example.org'da", ["http://www.example.org"]),
        ("https://example.fi:ssä", ["https://example.fi"]), ("https://example.org/a، و", ["https://example.org/a"]),
        ("https://bücher.example:8080/약관", ["https://bücher.example:8080/약관"]),
        ("o’neil@example.com r&d@example.com", []), ("'a@example.com'", ["mailto:a@example.com"]),
    ])
    func aBareAddressIsLinkedWholeOrNotAtAll(source: String, addresses: [String]) throws {
        #expect(try markdown(source).links.map(\.destination.address) == addresses)
    }
}
