import NoticeText
import Testing

/// Marks and line ends that CommonMark would swallow, and the markup beside them that must go on working.
@Suite struct TypedMarkTests {
    @Test(arguments: [
        Example("A (**) b (**) c [*] d [*]", "<p>A (**) b (**) c [*] d [*]</p>"),
        Example("Ein*e Mieter*in zahlt.", "<p>Ein*e Mieter*in zahlt.</p>"),
        Example("*Ein*e Mieter*in zahlt.*", "<p><em>Ein*e Mieter*in zahlt.</em></p>"),
        Example("**Die Kund*innen** und Bürger*innen", "<p><strong>Die Kund*innen</strong> und Bürger*innen</p>"),
        Example("The *Term*s are non*refundable*.", "<p>The <em>Term</em>s are non<em>refundable</em>.</p>"),
        Example("これは*重要*です", "<p>これは<em>重要</em>です</p>"),
        Example("Send *.pdf or *.png* files", "<p>Send *.pdf or *.png* files</p>"),
        Example("`5*12*3`", "<p><code>5*12*3</code></p>"),
        // libcmark 0.30 and 0.31 differ on these.
        Example("**Acme™**s and a*€*b", "<p><strong>Acme™</strong>s and a<em>€</em>b</p>"),
        Example("__a__€ <!b>", "<p>__a__€ &lt;!b&gt;</p>"),
        Example("™_a_ b", "<p>™_a_ b</p>"),
    ])
    func asterisks(example: Example) throws { try example.check(markdown) }

    @Test(arguments: [
        Example(
            "The rate is that of the central bank\n- 2% a year.",
            "<p>The rate is that of the central bank - 2% a year.</p>"),
        Example(
            "You get these things with every new order\n- 2 keys\n- 1 lock",
            "<p>You get these things with every new order</p><ul><li>2 keys</li><li>1 lock</li></ul>"),
        Example(
            "You get this with every new order:\n+ 2 keys",
            "<p>You get this with every new order:</p><ul><li>2 keys</li></ul>"),
        Example("It costs 9* a month.\n\n* One\n* Two", "<p>It costs 9* a month.</p><ul><li>One</li><li>Two</li></ul>"),
        Example("It is *free*.\n\n* One", "<p>It is <em>free</em>.</p><ul><li>One</li></ul>"),
        Example("1. 1. 2025 ist der Beginn.", "<p>1. 1. 2025 ist der Beginn.</p>"),
        Example("```\n+ 49 30 0000000\n```", "<pre>+ 49 30 0000000</pre>"),
    ])
    func signsAtTheStartOfALine(example: Example) throws { try example.check(markdown) }

    @Test(arguments: [
        Example(
            "Example Ltd\n1 High Street\nLondon EC1A 1BB", "<p>Example Ltd<br>1 High Street<br>London EC1A 1BB</p>"),
        Example("Example Ltd<br>\n10115 Berlin", "<p>Example Ltd<br>10115 Berlin</p>"),
        Example("These terms have applied\nsince 2024.", "<p>These terms have applied since 2024.</p>"),
        Example("# C# {#c}", "<h1 id='c'>C#</h1>"),
    ])
    func linesThatStayApart(example: Example) throws { try example.check(markdown) }

    @Test(arguments: [("<!-- 1. Old -->", 1), ("<!--\n1. Old\n-->", 1), ("<!-- -->", 2)])
    func onlyAnEmptyCommentEndsAList(comment: String, lists: Int) throws {
        #expect(try markdown("1. A\n\n\(comment)\n\n1. B").document.blocks.count == lists)
    }

    @Test(arguments: [
        ("این سیاست حریم خصوصی برای همه کاربران است", "fa"), ("מדיניות הפרטיות של Example חלה על כולם", "he"),
        ("본 약관은 모든 회원에게 적용됩니다", "ko"), ("本条款适用于所有注册用户和访客", "zh"), ("The word 規約 means terms.", nil),
        ("Условията важат за всички потребители", nil), ("Die Gebühren für Änderungen", nil),
    ])
    func aScriptGivesItsLanguageAway(text: String, language: String?) throws {
        #expect(try LanguageTag(evidentIn: NoticeLines(markdown(text).document))?.description == language)
    }
}
