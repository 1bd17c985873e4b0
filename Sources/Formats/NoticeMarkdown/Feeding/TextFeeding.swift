import HTMLParser
import NoticeBuilding
import NoticeHTML
import NoticeText
import TextScanning

/// Text, in which the inline additions to CommonMark are found.
extension TreeFeeder {
    mutating func feedText(_ node: CMarkNode) {
        var literal = node.literal
        if let consumed, consumed.node == node {
            cursor.passBrackets(in: literal.part(0..<consumed.length))
            literal = literal.part(from: consumed.length)
        }
        guard masks.affects(literal) else { return feedText(literal, of: node) }
        masks.restore(literal, keepsEscapeMarks: true).withBytes { feedText($0, of: node) }
    }

    private mutating func feedText(_ text: Bytes, of node: CMarkNode) {
        var fed = 0
        var index = 0
        var start = cursor.offset
        while true {
            // Stops at `[`, `]`, `{`, `~`, an escape mark, and the `:/`, `w.` or `@` of an address.
            index = text.scan(from: index) { bytes, following in
                let links =
                    ((bytes .== 0x3A) .& (following .== 0x2F))
                    .| (((bytes .== 0x77) .| (bytes .== 0x57)) .& (following .== 0x2E))
                    .| (bytes .== 0x40)
                return (bytes .== 0x5B) .| (bytes .== 0x5D) .| (bytes .== 0x7B) .| (bytes .== 0x7E) .| links
                    .| ((bytes .== 0xE2) .& (following .== 0xB8))
            }
            guard index < text.count else { break }
            guard let (range, addition) = addition(in: text, at: index, notBefore: fed, of: node) else {
                if text[index] == "[" || text[index] == "]" { cursor.pass(bracket: text[index]) }
                index = text[index] == "~" ? text.skip(from: index) { $0 == "~" } : index + 1
                continue
            }
            builder.text(text.part(fed..<range.lowerBound), at: start)
            feed(addition, typed: text.part(range))
            fed = range.upperBound
            index = range.upperBound
            start = cursor.offset
        }
        builder.text(text.part(from: fed), at: start)
    }

    private enum Addition {
        case link(scheme: String)
        /// An address that holds a variable, and so is not known yet.
        case text
        case footnote(String)
        case attributes(AttributeList, in: CMarkNode)
        case spanStart(AttributeList)
        case spanEnd(Tag)
        case strikeStart(in: CMarkNode)
        case strikeEnd
        case escapeMark(isReal: Bool)
    }

    private mutating func addition(in text: Bytes, at index: Int, notBefore limit: Int, of node: CMarkNode)
        -> (Range<Int>, Addition)?
    {
        switch text[index] {
        case ":", "w", "W":
            guard literalDepth == 0, let range = BareLink.web(around: index, in: text, notBefore: limit) else {
                return nil
            }
            return (
                range,
                text.part(range).index(of: "{{") == nil ? .link(scheme: text[index] == ":" ? "" : "http://") : .text
            )
        case "@" where literalDepth == 0:
            return BareLink.email(around: index, in: text, notBefore: limit).map { ($0, .link(scheme: "mailto:")) }
        case "[" where text.at(index + 1) == "^" && masks.hasFootnotes:
            let end = text.skip(from: index + 1) { !$0.isOne(of: "[] ") }
            let name = text.part(index + 2..<end).string
            return text.at(end) == "]" && footnotes.defines(name) ? (index..<end + 1, .footnote(name)) : nil
        case "[" where masks.hasSpans:
            if let list = span(openingAt: index, in: text, of: node) { return (index..<index + 1, .spanStart(list)) }
            openBrackets.append(nil)
            return nil
        case "]" where !openBrackets.isEmpty:
            guard let tag = openBrackets.removeLast() else { return nil }
            let list = AttributeList(opening: text.part(from: index + 1), mayOpenWithKey: true)
            return (index..<index + 1 + (list?.length ?? 0), .spanEnd(tag))
        case "{" where text.at(index - 1) != "{":
            return attributes(in: text, at: index, notBefore: limit, of: node)
        case "~" where hasTildes:
            return strike(in: text, at: index, of: node).map { (index..<index + 2, $0) }
        default:
            guard text.has(Masks.escapeMark, at: index) else { return nil }
            let isReal = text.has(Masks.escapeMark, at: index + 3)
            return (index..<index + (isReal ? 6 : 3), .escapeMark(isReal: isReal))
        }
    }

    private mutating func attributes(in text: Bytes, at index: Int, notBefore limit: Int, of node: CMarkNode) -> (
        Range<Int>, Addition
    )? {
        let rest = text.part(from: index)
        let followsLink = index == 0 && (node.previous?.kind == .link || node.previous?.kind == .image)
        let endsHeading =
            node.next == nil && AttributeList.headingIDLength(opening: rest) == rest.count
            && node.parent.map { $0.kind == .heading && lines.cell(at: $0.firstLine) == nil } == true
        guard
            let list = AttributeList(opening: rest, mayOpenWithKey: followsLink)
                ?? (endsHeading ? AttributeList(closingHeading: rest) : nil)
        else { return nil }
        let range = index..<index + list.length
        if text.part(range).spells("{:toc}") {
            findings.add(
                .templateTag, at: cursor.offset,
                "'{:toc}' is not expanded, so the list item before it is published as typed; remove both, since a long page has a list of contents"
            )
        }
        // Between two words, `{#1}` and `{.NET}` are wording.
        let next = text.at(text.skip(from: range.upperBound, while: \.isSpace))
        let isWording = index > 0 && text[index - 1] != "]" && text[index + 1] != ":" && next != 0 && next != "{"
        guard !isWording else { return nil }
        // kramdown lets the id follow the hashes that close a heading.
        let head = text.part(limit..<index)
        let words = head.lastIndex { !$0.isSpace }.flatMap { end in
            head[end] == "#" ? head[..<end].lastIndex { $0 != "#" } : nil
        }
        let isClosed = node.parent?.kind == .heading && words.map { head[$0].isSpace } == true
        return ((isClosed ? limit + (words ?? 0) : index)..<range.upperBound, .attributes(list, in: node))
    }

    private mutating func feed(_ addition: Addition, typed: Bytes) {
        switch addition {
        case .link(let scheme):
            let label = masks.string(typed)
            let offset = cursor.pass(typed)
            builder.startTag(.a, attributes: [(.href, scheme + label)], at: offset)
            addText(label, at: offset)
            builder.endTag(.a)
        case .text:
            addText(masks.string(typed))
        case .footnote(let name):
            feedFootnoteReference(name, at: cursor.pass(typed))
        case .spanStart(let list):
            openSpan(list, at: cursor.pass(typed))
        case .spanEnd(let tag):
            cursor.pass(bracket: UInt8(ascii: "]"))
            builder.endTag(tag)
        case .attributes(let list, let node):
            reportUnobeyed(list, typed: typed, in: node)
            guard let id = list.id, id != blockID else { return }
            startTag(.span, id: id, at: cursor.offset)
            builder.endTag(.span)
        case .strikeStart(let parent):
            struckParents.append(parent)
            builder.startTag(.del, at: cursor.offset)
        case .strikeEnd:
            struckParents.removeLast()
            builder.endTag(.del)
        case .escapeMark(let isReal):
            // Ending the text node here keeps what was escaped from being taken for a variable or a leftover.
            if isReal {
                builder.text(typed.part(0..<3), at: cursor.offset)
            } else {
                builder.startTag(.wbr, at: cursor.offset)
            }
        }
    }

    /// Reads exactly two tildes as the start or the end of struck wording. Both ends are children of one node.
    private mutating func strike(in text: Bytes, at index: Int, of node: CMarkNode) -> Addition? {
        guard let parent = node.parent, Self.isTildePair(in: text, at: index) else { return nil }
        if struckParents.last == parent { return Self.canClose(in: text, at: index, of: node) ? .strikeEnd : nil }
        let isFollowed = index + 2 < text.count ? !text[index + 2].isSpace : node.next.map(Self.isVisible) ?? false
        guard isFollowed, !parentsWithoutCloser.contains(parent) else { return nil }
        var current = node
        var rest = text
        var from = index + 2
        while true {
            while let pair = rest.index(of: "~~", from: from) {
                if Self.isTildePair(in: rest, at: pair), Self.canClose(in: rest, at: pair, of: current) {
                    return .strikeStart(in: parent)
                }
                from = pair + 1
            }
            guard let next = current.next else { break }
            current = next
            rest = next.kind == .text ? next.literal : text.part(0..<0)
            from = 0
        }
        parentsWithoutCloser.insert(parent)
        return nil
    }

    private static func isTildePair(in text: Bytes, at index: Int) -> Bool {
        text.has("~~", at: index) && text.at(index - 1) != "~"
            && (text.at(index + 2) != "~" || text.has(Masks.escapeMark, at: index + 3))
    }

    private static func canClose(in text: Bytes, at index: Int, of node: CMarkNode) -> Bool {
        index > 0 ? !text[index - 1].isSpace : node.previous.map(isVisible) ?? false
    }

    private static func isVisible(_ node: CMarkNode) -> Bool {
        node.kind != .softBreak && node.kind != .lineBreak
    }
}
