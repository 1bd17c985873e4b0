import NoticeText
import Testing

@Suite struct SharedWordingTests {
    static func convert(_ source: String, _ syntax: Surroundings.Partial.Syntax = .markdown) throws -> Conversion {
        let partials = [
            "law.md": "## Law\n\n{{ company }} is in [Ireland](ie.md).", "name.html": "<p><b>Us</b></p>\n",
            "a.md": "{{> b.md }}",
            "b.md": "\n{{> a.md }}",
        ]
        var surroundings = Surroundings()
        surroundings.variables = ["company": "*A* & <b>B</b>", "site": "https://example.com", "bad": "javascript:x"]
        surroundings.partial = { name in
            partials[name].map {
                .init(file: name, syntax: name.hasSuffix(".md") ? .markdown : .html, source: Array($0.utf8))
            }
        }
        return try read(source, as: syntax, in: surroundings)
    }

    @Test(arguments: [
        Example(
            "By {{ company }}, `{{ company }}`, \\{{ company }}",
            "<p>By *A* &amp; &lt;b&gt;B&lt;/b&gt;, <code>{{ company }}</code>, {{ company }}</p>"),
        Example(
            "[a]({{ site }}/x) [b]({{bad}})", "<p><a href='https://example.com/x'>a</a> <a class='inactive'>b</a></p>",
            "link-refused"),
        Example("By {{> name.html }}.", "<p>By <strong>Us</strong>.</p>"),
        Example(
            "## Law\n\n{{> law.md }}",
            "<h2 id='law'>Law</h2><h2 id='law-1'>Law</h2><p>*A* &amp; &lt;b&gt;B&lt;/b&gt; is in <a href='ie.md'>Ireland</a>.</p>"
        ),
    ])
    func valuesAreTextAndPartialsAreWording(example: Example) throws {
        try example.check { source, _ in try Self.convert(source) }
    }

    @Test func aLinkInAPartialNamesItsFile() throws {
        let link = try #require(try Self.convert("<p>x</p>{{> law.md }}", .html).links.first)
        #expect((link.file, link.position.line, link.position.column) == ("law.md", 3, 21))
    }

    @Test(arguments: [
        ("a\nby {{ compny }}", "2:4: error: there is no variable 'compny'; did you mean 'company'?"),
        ("a {{> none }}", "1:3: error: there is no partial 'none'"),
        ("a {{> a.md }}", "b.md:2:1: error: a partial includes itself (a.md → b.md → a.md)"),
    ])
    func mistakesAreErrorsAtTheirPosition(source: String, expected: String) throws {
        #expect(
            try Self.convert(source).diagnostics.map { String($0.description.prefix(expected.count)) } == [expected])
    }
}
