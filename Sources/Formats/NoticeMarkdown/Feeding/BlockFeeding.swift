import HTMLParser
import NoticeBuilding
import NoticeHTML
import NoticeText
import TextScanning

/// Paragraphs, headings, table cells, quotes, rules and code.
extension TreeFeeder {
    mutating func openParagraph(_ node: CMarkNode) {
        enterInlineContent(of: node, range: range(of: node))
        // kramdown puts a heading's attributes on the line below it, and the heading has taken those.
        let isHeadings = node.previous.map { $0.kind == .heading && idBelow($0) != nil } ?? false
        blockID = isHeadings ? openingID(of: node) : closingID(of: node)
        startTag(.p, id: isHeadings ? nil : blockID, at: cursor.offset)
        keepsLines = isAddress(node)
        feedTaskBox(opening: node)
    }

    mutating func openHeading(_ node: CMarkNode) {
        guard let cell = lines.cell(at: node.firstLine) else {
            enterInlineContent(of: node, range: range(of: node))
            blockID = closingID(of: node) ?? idBelow(node)
            guard admonition(titled: node) == nil else {
                builder.startTag(.p, at: cursor.offset)
                return builder.startTag(.strong, at: cursor.offset)
            }
            return startTag(Self.headingTag(node), id: blockID, at: cursor.offset)
        }
        if cell.startsRow {
            let start = lines.start(of: node.firstLine)
            cursor.enter(block: start..<source.lineEnd(from: start))
            if cell.isHeader { builder.startTag(.table, at: start) }
            builder.startTag(.tr, at: start)
        }
        blockID = nil
        literalDepth = 0
        let alignment: [(AttributeName, String)] = cell.alignment.map { [(.align, $0.rawValue)] } ?? []
        builder.startTag(cell.isHeader ? .th : .td, attributes: alignment, at: cursor.offset)
    }

    mutating func closeHeading(_ node: CMarkNode) {
        guard admonition(titled: node) == nil else {
            builder.endTag(.strong)
            return builder.endTag(.p)
        }
        guard let cell = lines.cell(at: node.firstLine) else { return builder.endTag(Self.headingTag(node)) }
        builder.endTag(cell.isHeader ? .th : .td)
        if cell.endsTable { builder.endTag(.table) }
    }

    /// A quote that opens with `[!NOTE]` is an alert, titled with that word.
    mutating func openQuote(_ node: CMarkNode) {
        let offset = lines.start(of: node.firstLine)
        if let title = node.firstChild, let alert = admonition(titled: title) {
            return builder.startTag(
                .blockquote, attributes: [(.class, ClassName.alertPrefix + alert.rawValue)], at: offset)
        }
        guard let paragraph = node.firstChild, paragraph.kind == .paragraph, let text = paragraph.firstChild,
            text.kind == .text, text.literal.has("[!"), let end = text.literal.index(of: UInt8(ascii: "]")),
            let alert = Quote.Alert(rawValue: text.literal.part(2..<end).string.lowercased())
        else { return builder.startTag(.blockquote, at: offset) }
        builder.startTag(.blockquote, attributes: [(.class, ClassName.alertPrefix + alert.rawValue)], at: offset)
        builder.startTag(.p, at: offset)
        builder.startTag(.strong, at: offset)
        addText(alert.title, at: offset)
        builder.endTag(.strong)
        builder.endTag(.p)
        consumed = (text, end + 1)
    }

    private func admonition(titled node: CMarkNode) -> Quote.Alert? {
        lines.admonitions.isEmpty || node.kind != .heading ? nil : lines.admonitions[lines.start(of: node.firstLine)]
    }

    /// The dashes under the headings of pandoc's tables are a rule to CommonMark, and the rows run together.
    mutating func feedRule(_ node: CMarkNode) {
        let start = lines.start(of: node.firstLine)
        builder.startTag(.hr, at: start)
        let line = source.part(start..<source.lineEnd(from: start))
        guard line.index(of: "--- ") != nil, line.index(of: " ---") != nil, line.trimmed.contains(.space),
            node.next?.firstLine == node.firstLine + 1
        else { return }
        findings.add(
            .tableCells, at: start,
            "a table drawn with dashes and spaces is published as running text; write it with '|' between its cells, "
                + "as 'pandoc --to gfm' does")
    }

    mutating func feedCode(_ node: CMarkNode, tag: Tag) {
        builder.startTag(tag, at: cursor.offset)
        if masks.affects(node.literal) {
            addText(masks.string(node.literal))
        } else {
            builder.text(node.literal, at: cursor.offset)
        }
        builder.endTag(tag)
        if tag == .code { cursor.passBrackets(in: node.literal) } else { checkIndentedProse(node) }
    }

    /// A paragraph that was indented for its looks is code to Markdown, and loses its emphasis and links.
    private mutating func checkIndentedProse(_ node: CMarkNode) {
        let text = node.literal
        let isBold = text.index(of: "**").map { text.at($0 + 2).isLetter && text.index(of: "**", from: $0 + 2) != nil }
        guard withTyped(node, { !$0.at(0).isOne(of: "`~") }), isBold == true || text.index(of: "](") != nil else {
            return
        }
        let start = offset(of: node)
        findings.add(
            .strayMarkup, at: start,
            "indented text is code to Markdown, so its bold and links are published as typed; indent it less, or fence it with ``` if it is code"
        )
    }

    mutating func enterInlineContent(of node: CMarkNode, range: Range<Int>) {
        cursor.enter(block: range)
        labelLineCount = nil
        keepsLines = false
        openBrackets.removeAll()
        literalDepth = 0
        if masks.longestDefinition > 0, node.firstChild?.literal.index(of: "]:") == nil { cursor.skipDefinitions() }
    }

    private mutating func closingID(of node: CMarkNode) -> String? {
        guard !masks.isEmpty, let last = node.lastChild, last.kind == .text, masks.affects(last.literal) else {
            return nil
        }
        return masks.restore(last.literal, keepsEscapeMarks: true).withBytes { text in
            let list =
                AttributeList(closing: text) ?? (node.kind == .heading ? AttributeList(closingHeading: text) : nil)
            return list?.id
        }
    }

    private mutating func openingID(of node: CMarkNode) -> String? {
        guard let first = node.firstChild, first.kind == .text, masks.affects(first.literal) else { return nil }
        return masks.restore(first.literal, keepsEscapeMarks: true).withBytes {
            AttributeList(opening: $0)?.id
        }
    }

    private mutating func idBelow(_ heading: CMarkNode) -> String? {
        guard !masks.isEmpty, let next = heading.next, next.kind == .paragraph, next.firstLine <= heading.lastLine + 1,
            lines.cell(at: heading.firstLine) == nil, closingID(of: heading) == nil
        else { return nil }
        return openingID(of: next)
    }

    private static func headingTag(_ node: CMarkNode) -> Tag {
        Tag(rawValue: Tag.h1.rawValue + UInt8(clamping: node.headingLevel - 1)) ?? .h6
    }
}
