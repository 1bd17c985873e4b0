import NoticeText
import Testing

@Suite struct MarkdownTests {
    @Test(arguments: [
        Example("1. a\n2. b\n4. c", "<ol><li>a</li><li>b</li><li value='4'>c</li></ol>", "list-numbering"),
        Example("1. a\n1. b\n1. c", "<ol><li>a</li><li>b</li><li>c</li></ol>"),
        Example("3. a\n3. b", "<ol start='3'><li>a</li><li value='3'>b</li></ol>", "list-numbering"),
        Example("> 7. a\r\n> 8. b\r\n", "<blockquote><ol start='7'><li>a</li><li>b</li></ol></blockquote>"),
        Example("1) a\n2) b", "<ol labelled><li>⟦1)⟧ a</li><li>⟦2)⟧ b</li></ol>"),
        Example("You may not:\n(a) resell\n(ii) rent", "<p>You may not:<br>(a) resell<br>(ii) rent</p>"),
        Example("**4.1** Pay\n**4.2** Wait", "<p><strong>4.1</strong> Pay<br><strong>4.2</strong> Wait</p>"),
        Example("4.1 As set out in clause\n4.2 of these terms", "<p>4.1 As set out in clause 4.2 of these terms</p>"),
        Example("a fee of\n2.5 per cent", "<p>a fee of 2.5 per cent</p>"),
        Example("規約に\n同意する", "<p>規約に同意する</p>"),
    ])
    func typedNumbersAreKept(example: Example) throws { try example.check(markdown) }

    @Test(arguments: [
        Example("Copyright <year> <Company Name>", "<p>Copyright &lt;year&gt; &lt;Company Name&gt;</p>"),
        Example("<Company Name>\nis **bound**", "<p>&lt;Company Name&gt; is <strong>bound</strong></p>"),
        Example("A <title> here\n\nand *more*", "<p>A &lt;title&gt; here</p><p>and <em>more</em></p>"),
        Example("<address>\n\nSee <a brief note>", "<p>&lt;address&gt;</p><p>See &lt;a brief note&gt;</p>"),
        Example(
            "`<year>` and\n\n    <year> \\* {{ x }}",
            "<p><code>&lt;year&gt;</code> and</p><pre>&lt;year&gt; \\* {{ x }}</pre>"),
        Example("<div>\n<Company Name> Ltd\n</div>", "<p>&lt;Company Name&gt; Ltd</p>"),
        Example("[a](<b c.md>) <x-y>kept</x-y>", "<p><a href='b%20c.md'>a</a> kept</p>"),
        Example("\u{2E19} \u{F8F0}0\u{F8F1} \\~", "<p>\u{2E19} \u{F8F0}0\u{F8F1} ~</p>"),
    ])
    func wordsInAngleBracketsAreText(example: Example) throws { try example.check(markdown) }

    @Test(arguments: [
        Example(
            "a | b\n:-|-:\n1 | [x][r]\n\n[r]: /u",
            "<table><thead><tr><th style='text-align:left'>a</th><th style='text-align:right'>b</th></tr></thead><tr><td style='text-align:left'>1</td><td style='text-align:right'><a href='/u'>x</a></td></tr></table>"
        ),
        Example(
            "Intro\n|a|\n|-|\n|* #|\n2. next",
            "<p>Intro</p><table><thead><tr><th>a</th></tr></thead><tr><td>* #</td></tr></table><ol start='2'><li>next</li></ol>"
        ),
        Example(
            "|a|\n|-|\n|b|\n---\nc", "<table><thead><tr><th>a</th></tr></thead><tr><td>b</td></tr></table><hr><p>c</p>"),
        Example(
            "- |a|\n  |-|\n  |b|\n- c",
            "<ul><li><table><thead><tr><th>a</th></tr></thead><tr><td>b</td></tr></table></li><li>c</li></ul>"),
        Example(
            "> |a|\r\n> |-|\r\n> |b|\r\n",
            "<blockquote><table><thead><tr><th>a</th></tr></thead><tr><td>b</td></tr></table></blockquote>"),
        Example(
            "|a|\n|-|\n|b|c|", "<table><thead><tr><th>a</th></tr></thead><tr><td>b</td><td>c</td></tr></table>",
            "table-cells"),
        Example("|a|b|\n|-|", "<p>|a|b| |-|</p>", "table-cells"),
        Example("```\n|a|\n|-|\n```", "<pre>|a|\n|-|</pre>"),
    ])
    func pipeTables(example: Example) throws { try example.check(markdown) }

    @Test(arguments: [
        Example(
            "https://example.com/__init__.py",
            "<p><a href='https://example.com/__init__.py'>https://example.com/__init__.py</a></p>"),
        Example(
            "**https://example.com/a**.",
            "<p><a href='https://example.com/a'><strong>https://example.com/a</strong></a>.</p>"),
        Example(
            "詳細はhttps://example.com/aをご覧", "<p>詳細は<a href='https://example.com/a'>https://example.com/a</a>をご覧</p>"),
        Example("“www.example.com”", "<p>“<a href='http://www.example.com'>www.example.com</a>”</p>"),
        Example("<a href='/x'>a@example.com</a>", "<p><a href='/x'>a@example.com</a></p>"),
        Example(
            "rené@example.com a\\@example.com https\\://example.com",
            "<p>rené@example.com a@example.com https://example.com</p>"),
        Example("~~a *b*~~ ~5 or ~6 \\~\\~c\\~\\~ ~~d", "<p><del>a <em>b</em></del> ~5 or ~6 ~~c~~ ~~d</p>"),
    ])
    func bareLinksAndStrikethrough(example: Example) throws { try example.check(markdown) }

    @Test(arguments: [
        Example("Pay {#1} of {.NET} now", "<p>Pay {#1} of {.NET} now</p>"),
        Example("* TOC\n{:toc}", "<ul><li>TOC</li></ul>", "template-tag"),
        Example(
            "https://example.com/a*b*c", "<p><a href='https://example.com/a*b*c'>https://example.com/a*b*c</a></p>"),
        Example("a\n\n[Fee]: 5.00\n[Tax]: $5\n[Fax]: N/A", "<p>a</p>", "text-lost", "text-lost", "text-lost"),
        Example("a\n\n[Fee]: €5\n[Time]: 10:30", "<p>a</p>", "text-lost", "text-lost"),
        Example("a\n\n[b]: /b\n[c]: c.md\n[d]: docs/d\n[e]: tel:1\n[//]: # (note)", "<p>a</p>"),
        Example("## Fees {#cost}", "<h2 id='cost'>Fees</h2>"),
        Example("## Fees\n{: #cost .wide }\nText", "<h2 id='cost'>Fees</h2><p>Text</p>"),
        Example("Text\n{: #_a_ }", "<p id='_a_'>Text</p>"),
        Example("[a](/b){: target=\"_blank\"} {not} {#1 x y}", "<p><a href='/b'>a</a> {not} {#1 x y}</p>"),
        Example(
            "Fee[^2].\n\n[^2]: Ibid.\n\n    More.",
            "<p>Fee<a href='#fn-2'><sup>[2]</sup></a>.</p><hr><ol start='2'><li><p id='fn-2'>Ibid.</p><p>More.</p></li></ol>"
        ),
        Example(
            "[^b]: Second\n[^a]: Used[^b]\n\nx[^a]",
            "<p>x<a href='#fn-1'><sup>[1]</sup></a></p><hr><ol><li id='fn-1'>Used<a href='#fn-2'><sup>[2]</sup></a></li><li id='fn-2'>Second</li></ol>"
        ),
        Example("```\n[^1]: code\n```", "<pre>[^1]: code</pre>"),
        Example(
            "> [!WARNING]\n> No refunds.",
            "<blockquote class='alert alert-warning'><p><strong>Warning</strong></p><p>No refunds.</p></blockquote>"),
    ])
    func attributesFootnotesAndAlerts(example: Example) throws { try example.check(markdown) }

    @Test(arguments: [
        Example("**Note: **pay", "<p>**Note: **pay</p>", "stray-markup"),
        Example("    Pay **now**\n\n```\n**x**\n```", "<pre>Pay **now**</pre><pre>**x**</pre>", "stray-markup"),
        Example(
            "On ____/____/____ pay $[_____] to **[_____]**, ______, 20____.\n\n> _____",
            "<p>On ____/____/____ pay $[_____] to <strong>[_____]</strong>, ______, 20____.</p><blockquote><hr></blockquote>"
        ),
        Example(
            "##Fees\n\n#\u{A0}Tax\n\n#Our terms", "<p>##Fees</p><p>#\u{A0}Tax</p><p>#Our terms</p>", "stray-markup",
            "stray-markup", "stray-markup"),
        Example("\\##Fees\n\n#1 rule\n\n#metoo", "<p>##Fees</p><p>#1 rule</p><p>#metoo</p>"),
        Example("Price\\*\\* and \\[a\\]\\[b\\]", "<p>Price** and [a][b]</p>"),
        Example(
            "See [terms][t] and[^9]", "<p>See [terms][t] and[^9]</p>", "unresolved-reference", "unresolved-reference"),
        Example("{% data name %}", "<p>{% data name %}</p>", "template-tag"),
        Example("[Company]: Acme\n\n[//]: # (aside)\n\nText", "<p>Text</p>", "text-lost"),
        Example("a\n\n<!-- draft\n\nWe may charge.", "<p>a</p>", "unclosed-markup"),
        Example(
            "a <script>steal()</script><img src=x.png onerror=y>", "<p>a <img src='x.png' alt=''></p>",
            "script-removed", "script-removed"),
    ])
    func leftoversAreReported(example: Example) throws { try example.check(markdown) }

    @Test func linksAreFoundInTheSource() throws {
        let source = """
            [r]: /ref
            [same] `[x]` and [same](/one) é [same][r]
            then <https://example.com/a> ![i](i.png) www.example.com

            > - <a href="/raw">raw</a> \\[ [**b**](/two "[t]") [r]

            | [c](/three) | [c](/four) |
            |-|-|

            > <p>
            >   <a href="/block">z</a></p>
            """
        for text in [source, source.replacing("\n", with: "\r\n")] {
            let found = try markdown(text).links.map { "\($0.written) \($0.position.line):\($0.position.column)" }
            #expect(
                found == [
                    "/one 2:18", "/ref 2:33", "https://example.com/a 3:6", "i.png 3:30", "www.example.com 3:42",
                    "/raw 5:5",
                    "/two 5:31", "/ref 5:51", "/three 7:3", "/four 7:17", "/block 11:5",
                ])
        }
    }

    @Test func longReferencesKeepResolving() throws {
        let address = "https://example.com/" + String(repeating: "a", count: 1000)
        let conversion = try markdown(String(repeating: "[r] ", count: 300) + "\n\n[r]: \(address)")
        #expect(conversion.links.count { $0.destination.address == address } == 300)
    }
}
