import CCMark
import Foundation
import HTMLParser
import NoticeHTML
import NoticeMarkdown
import NoticeText

/// HTML, CSS and Markdown, from the source through every writer.
enum NoticeFuzzing {
    private static let styledPage = """
        <link rel=stylesheet href=a.css><main id=terms lang=en><h1 class=a>Terms</h1><h2 title="x y">Fees</h2>
        <ol class="a b" start=3><li>One<ol><li class=b>Two</li><li>Three</li></ol></li></ol><ul><li>Four</ul>
        <p class=MsoListParagraph>We <b>may</b> <a href=/x>end</a> <span class=b id=c>this</span> <q>now</q></p>
        <table><tr><th>Name<td dir=rtl>Use</table>
        """

    private static let activeElements: Set = [
        "script", "style", "iframe", "frame", "object", "embed", "form", "input", "button", "base", "link", "meta",
        "svg", "math", "template", "noscript", "textarea", "title", "xmp", "plaintext",
    ]

    static func read(_ source: [UInt8], as syntax: Surroundings.Partial.Syntax) throws -> Bool {
        var surroundings = Surroundings()
        if source.count & 4 != 0 {
            surroundings.variables = ["company": "Example <Ltd> & *Co*", "url": "javascript:go()"]
            surroundings.partial = { name in
                let text = name == "html" ? "<li><b>{{ company }}" : "1. [Us]({{url}}) {{> html }}"
                return .init(file: name, syntax: name == "html" ? .html : .markdown, source: Array(text.utf8))
            }
        }
        return try convert(source, as: syntax, options: options(for: source), surroundings: surroundings)
    }

    /// The input is a page's stylesheet. Its first line is also a selector, and its last a `style` attribute.
    static func style(_ sheet: [UInt8]) throws -> Bool {
        let lines = sheet.split(separator: .lineFeed).map { String(decoding: $0, as: UTF8.self) }
        var options = options(for: sheet)
        if let selector = lines.first, ReadingOptions.problem(inSelector: selector) == nil {
            if sheet.count & 4 == 0 { options.remove = [selector] } else { options.select = [selector] }
        }
        var page = Array("\(styledPage)<p style=\"".utf8)
        page.putEscaped(lines.last ?? "")
        page.put("\">Last <i>words</i>")
        var surroundings = Surroundings()
        surroundings.stylesheet = { $0.address == "a.css" ? sheet : nil }
        return try convert(page, as: .html, options: options, surroundings: surroundings)
    }

    /// The length picks the options, so that a seed is an ordinary file.
    static func options(for input: [UInt8]) -> ReadingOptions {
        ReadingOptions(
            hiddenText: input.count & 1 == 0 ? .omit : .keep,
            sourceStyles: input.count & 2 == 0 ? .normalize : .preserve)
    }

    private static func convert(
        _ source: [UInt8], as syntax: Surroundings.Partial.Syntax, options: ReadingOptions, surroundings: Surroundings
    ) throws -> Bool {
        let reader = TreeReader(options: options, surroundings: surroundings)
        guard let conversion = source.withExactCopy({ try? reader.read($0, as: syntax) }) else { return false }
        try analyse(conversion, of: source)
        try write(conversion.document, options: options)
        return true
    }

    /// Finds places all over the notice, and puts anchors on its clauses.
    private static func analyse(_ conversion: Conversion, of source: [UInt8]) throws {
        let lines = conversion.lines.lines
        let spots = lines.indices.flatMap { line in
            stride(from: 0, to: lines[line].range.count, by: 7).map { Spot(line: line, offset: $0) }
        }
        let places = conversion.traced.map { traced in
            source.withExactCopy {
                SourceFiles(notice: $0, firstLine: 1, partials: conversion.partials).places(of: spots, in: traced)
            }
        }
        try Violation.check(places?.count == spots.count, "a spot has no place")
        try Violation.check(
            Wording.digestInput(of: conversion.document.anchoringClauses())
                == Wording.digestInput(of: conversion.lines),
            "anchors change the wording")
    }

    /// Runs every writer, and checks what each gives.
    static func write(_ document: Document, options: ReadingOptions) throws {
        var theme = Theme()
        theme.sourceStyles = options.sourceStyles

        var html = [UInt8]()
        var text = [UInt8]()
        var markdown = [UInt8]()
        var json = [UInt8]()
        HTMLWriter.writeFragment(document, into: &html)
        PlainTextWriter.write(document, into: &text)
        MarkdownWriter.write(document, into: &markdown)
        StyledJSON.write(document, theme: theme, into: &json)
        for (output, name) in [(html, "HTML"), (text, "text"), (markdown, "Markdown"), (json, "JSON")] {
            try Violation.check(utf8: output, of: "the \(name)")
        }
        try checkInert(html, of: "the HTML")
        try checkInert(rendering(markdown), of: "the Markdown")
        _ = try JSONDecoder().decode(StyledText.self, from: Data(json))
    }

    /// What another tool would make of our Markdown, with raw HTML let through.
    private static func rendering(_ markdown: [UInt8]) -> [UInt8] {
        let text = String(decoding: markdown, as: UTF8.self)
        guard let html = cmark_markdown_to_html(text, markdown.count, CMARK_OPT_UNSAFE) else { return [] }
        defer { free(html) }
        return Array(String(cString: html).utf8)
    }

    private static func checkInert(_ html: [UInt8], of writer: String) throws {
        let tree = try html.withExactCopy { try HTMLTreeBuilder.parse($0) }
        for node in tree.nodes.indices.map(NodeID.init) where tree[node].kind == .element {
            let name = tree.name(of: node)
            try Violation.check(!activeElements.contains(name), "\(writer) has the element \(name)")
            for attribute in tree.attributes(of: node) {
                let key = tree.string(attribute.name)
                let value = tree.bytes[attribute.value.range]
                try Violation.check(!key.hasPrefix("on"), "\(writer) has the attribute \(key)")
                guard key == "href" || key == "src" else { continue }
                let address = value.filter { $0 > .space }.map(\.lowercased)
                let runsCode = ["javascript:", "vbscript:", "data:text"].contains { address.starts(with: $0.utf8) }
                try Violation.check(!runsCode, "\(writer) links to \(tree.string(attribute.value))")
            }
        }
    }
}
