import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// pandoc's spans, such as `[must not]{.underline}`, and attributes that mean more than appearance.
extension TreeFeeder {
    /// How many bytes are searched for the end of a span.
    private static let spanReach = 4000

    /// The attributes after the bracket that closes the one at `index`. Both brackets are children of one node.
    mutating func span(openingAt index: Int, in text: Bytes, of node: CMarkNode) -> AttributeList? {
        guard spanBudget > 0 else { return nil }
        var rest = Array(text.part(from: index + 1).prefix(Self.spanReach))
        var current = node
        while rest.count < Self.spanReach, let next = current.next {
            current = next
            rest +=
                next.kind == .text
                ? masks.restore(next.literal.cut(at: Self.spanReach), keepsEscapeMarks: true)
                : [.space]
        }
        spanBudget -= rest.count
        return rest.withBytes { rest in
            guard !rest.has(Masks.escapeMark) else { return nil }
            var depth = 0
            for place in rest.indices where rest[place].isOne(of: "[]") && !rest.has(Masks.escapeMark, at: place + 1) {
                depth += rest[place] == "[" ? 1 : -1
                guard depth < 0 else { continue }
                // kramdown's `{:` makes no span of the brackets before it.
                guard rest.at(place + 2) != ":" else { return nil }
                return AttributeList(opening: rest.part(from: place + 1), mayOpenWithKey: true)
            }
            return nil
        }
    }

    mutating func reportUnobeyed(_ list: AttributeList, typed: Bytes, in node: CMarkNode) {
        var isNumbering = list.setsNumbers && !obeyedAttributes.contains(node) && node.previous?.kind != .link
        if isNumbering, node.next == nil, let below = node.parent?.next, numbering(of: below)?.1 == node {
            isNumbering = false
        }
        guard isNumbering || list.hidesText else { return }
        let place = cursor.pass(typed)
        let remedy =
            isNumbering
            ? "type the numbers or letters that the items should have" : "remove what should not be published"
        findings.add(
            isNumbering ? .listNumbering : .doubtfulText, at: place,
            "\(typed.string.quoted()) is not obeyed here; \(remedy)")
    }

    mutating func openSpan(_ list: AttributeList, at offset: Int) {
        var tag = Tag.span
        var attributes: [(AttributeName, String)] = []
        for name in list.classes {
            switch name {
            case "underline", "ul": tag = .u
            case "mark": tag = .mark
            case "smallcaps": attributes.append((.style, "font-variant:small-caps"))
            case "insertion", "deletion", "paragraph-insertion", "paragraph-deletion", "comment-start":
                // The walk knows these classes from pandoc's HTML.
                attributes += [(.class, name), (.dataAuthor, list.values["author"] ?? "")]
            default: break
            }
        }
        if list.hidesText { attributes.append((.hidden, "")) }
        if let id = list.id, id != blockID { attributes.append((.id, id)) }
        for (key, name) in [(AttributeName.lang, "lang"), (.dir, "dir"), (.style, "style")] {
            if let value = list.values[name], !attributes.contains(where: { $0.0 == key }) {
                attributes.append((key, value))
            }
        }
        builder.startTag(tag, attributes: attributes, at: offset)
        openBrackets.append(tag)
    }
}
