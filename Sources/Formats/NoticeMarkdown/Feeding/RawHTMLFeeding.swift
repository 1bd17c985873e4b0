import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Raw HTML, which libcmark hands over as unpaired fragments.
extension TreeFeeder {
    mutating func feedInlineHTML(_ node: CMarkNode) {
        let literal = node.literal
        let name = literal.part(from: literal.at(1) == "/" ? 2 : 1)
        let tag = name.part(0..<name.skip(from: 0, while: \.isAlphanumeric))
        if tag.spells("a") || tag.spells("code") || tag.spells("kbd") {
            literalDepth = max(
                0, literalDepth + (literal.at(1) == "/" || literal.has("/>", at: literal.count - 2) ? -1 : 1))
        }
        masks.restore(literal, isMarkup: true).withBytes { markup in
            let firstLine = markup.part(0..<(markup.index(of: .lineFeed) ?? markup.count))
            let offset = cursor.pass(firstLine)
            checkComponent(markup, at: offset)
            builder.markup(markup, at: offset)
        }
    }

    mutating func feedHTMLBlock(_ node: CMarkNode) {
        let literal = node.literal
        let isComment = literal.trimmed.has("<!") && literal.index(of: "-->") ?? literal.count > literal.count - 6
        if !isComment, MarkdownInHTML.hasInlineMarkdown(literal), !MarkdownInHTML.holdsRawText(literal),
            feedAsInlineContent(node)
        {
            return
        }
        masks.restore(node.literal, isMarkup: true).withBytes { markup in
            let start = lines.start(of: node.firstLine)
            let offset =
                source.has(markup, at: start)
                ? start : rawLines.add(markup, firstLine: node.firstLine, source: source, lines: lines)
            checkComponent(markup.trimmed, at: start)
            builder.markup(markup, at: offset)
        }
    }

    /// One of MDX's components, such as `<Note title="No refunds">`, shows words that are not between its tags.
    private mutating func checkComponent(_ markup: Bytes, at offset: Int) {
        let initial = markup.at(1)
        guard initial != initial.lowercased, let end = markup.index(of: UInt8(ascii: ">")) else { return }
        let tag = markup.part(0..<end + 1)
        let name = tag.part(1..<tag.skip(from: 1, while: \.isAlphanumeric))
        let hasWords = (tag.index(of: " title=") ?? tag.index(of: " label=") ?? tag.index(of: " summary=")) != nil
        guard Tag(name: name.keyword) == .unknown, hasWords || tag[end - 1] == "/" else { return }
        findings.add(.templateTag, at: offset, "left out \(tag.string.quoted()); replace it with the wording it shows")
    }

    /// Reads the block as one line of Markdown with tags in it, and returns whether that worked.
    private mutating func feedAsInlineContent(_ block: CMarkNode) -> Bool {
        var text = Array("# ".utf8)
        text += block.literal.lazy.map { $0 == .lineFeed ? .space : $0 }
        text.put(" #")
        let document = CMarkDocument(text)
        defer { withExtendedLifetime(document) {} }
        guard let line = document.root?.firstChild else { return false }
        // libcmark is stricter about tags than a browser, and one that it took for text would be published.
        var hasLostTag = false
        line.walk { node in
            if node.kind == .text || node.kind == .code, node.literal.contains(UInt8(ascii: "<")) { hasLostTag = true }
            return true
        }
        guard !hasLostTag else { return false }
        enterInlineContent(of: block, range: range(of: block))
        blockID = nil
        for node in line.children { feed(node) }
        addText("\n")
        parentsWithoutCloser.removeAll()
        return true
    }
}
