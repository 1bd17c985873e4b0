import HTMLParser
import TextScanning

/// Markdown inside a block of HTML, which CommonMark reads only after an empty line.
enum MarkdownInHTML {
    /// Adds that empty line between a tag such as `<aside>` and the lines of Markdown below it.
    static func separate(_ lines: inout LineEditor) {
        var verbatim = VerbatimBlock()
        var checkedUpTo = 0
        var holdsMarkdown = false
        for number in 0..<lines.count {
            let line = lines[number]
            guard verbatim.holds(line) || verbatim.open(line), verbatim.isMarkup, !verbatim.isQuoted else { continue }
            if number >= checkedUpTo {
                checkedUpTo = (number..<lines.count).first { lines[$0].isBlank } ?? lines.count
                let block = (number..<checkedUpTo).lazy.map { [lines] in lines[$0] }
                holdsMarkdown = block.contains(where: isMarkdown) && !block.contains { holdsRawText($0.content) }
            }
            let next = lines[number + 1]
            guard holdsMarkdown, endsWithContainerTag(line.content.trimmed), !next.isBlank, next.content[0] != "<",
                next.indent < 4
            else { continue }
            lines.replace(number + 1..<number + 1) { $0.put(bytes: line.quoteMarks) }
            verbatim.close()
        }
    }

    /// Whether the markup has bold, struck text or a link in Markdown outside its tags, or asks to be read as Markdown.
    static func hasInlineMarkdown(_ markup: Bytes) -> Bool {
        var index = 0
        var openMark: UInt8?
        while true {
            index = markup.scan(from: index) { bytes, following in
                let doubled = ((bytes .== 0x2A) .| (bytes .== 0x5F) .| (bytes .== 0x7E)) .& (bytes .== following)
                return (bytes .== 0x3C) .| doubled .| ((bytes .== 0x5D) .& (following .== 0x28))
            }
            guard index < markup.count else { return false }
            if markup[index] == "<" {
                let closer: StaticString = markup.has("<!--", at: index) ? "-->" : ">"
                guard let end = markup.index(of: closer, from: index) else { return false }
                if markup.at(index + 1).isLetter, asksForMarkdown(markup.part(index..<end)) { return true }
                // Two footnote marks in different cells or paragraphs are no pair.
                let name = markup.part(index..<end).drop { !$0.isLetter }.prefix(while: \.isAlphanumeric)
                if openMark != nil, Tag(name: Bytes(name).keyword).isBlock { openMark = nil }
                index = end
            } else if markup[index] == "]" {
                let address = markup.part(
                    index + 2..<markup.skip(from: index + 2) { $0 > .space && !$0.isOne(of: ")]") })
                if address.contains(where: { $0.isOne(of: "/.#:") }) { return true }
                index += 2
            } else {
                let mark = markup[index]
                let end = markup.skip(from: index) { $0 == mark }
                let isInsideName = mark == "_" && markup.at(end).isAlphanumeric
                if openMark == mark, markup.at(index - 1) > .space, !isInsideName { return true }
                let opens = end - index <= 3 && markup.at(end) > .space && !markup.at(index - 1).isAlphanumeric
                openMark = opens ? mark : nil
                index = end
            }
        }
    }

    /// Whether the markup has an element whose text must stay as it is.
    static func holdsRawText(_ markup: Bytes) -> Bool {
        var from = 0
        while let start = markup.index(of: UInt8(ascii: "<"), from: from) {
            from = markup.skip(from: start + 1, while: \.isLetter)
            let name = markup.part(start + 1..<from).keyword
            if ["pre", "code", "script", "style", "textarea", "svg"].contains(name) { return true }
            if markup.at(start + 1) == "?" || markup.has("![", at: start + 1) { return true }
        }
        return false
    }

    private static func isMarkdown(_ line: TypedLine) -> Bool {
        // Notion exports each callout as `<aside>` around Markdown. An asterisk may open a footnote.
        line.content.spells("<aside>") || line.isHeading || (line.listMarkerLength != nil && !line.content.has("* "))
            || hasInlineMarkdown(line.content)
    }

    private static func asksForMarkdown(_ tag: Bytes) -> Bool {
        guard let start = tag.index(of: " markdown") else { return false }
        return start + 9 == tag.count || (tag[start + 9].isOne(of: " =") && tag.at(start + 11) != "0")
    }

    /// Whether paragraphs may follow the tag that ends the line.
    private static func endsWithContainerTag(_ line: Bytes) -> Bool {
        guard line.at(line.count - 1) == ">", let start = line.lastIndex(of: UInt8(ascii: "<")) else { return false }
        let isEndTag = line.at(start + 1) == "/"
        let name = line.part(from: start + (isEndTag ? 2 : 1))
        let tag = Tag(name: name.part(0..<name.skip(from: 0, while: \.isAlphanumeric)).keyword)
        let containers: [Tag] = [.aside, .div, .section, .article, .details, .center, .blockquote, .hr, .unknown]
        return isEndTag ? tag.isBlock : containers.contains(tag) || (start == 0 && (tag == .br || tag == .img))
    }
}
