import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Finds text that a browser runs together, although the program that it was written in showed it apart.
enum JoinedText {
    /// WordPress and other blog engines store a paragraph's end as a blank line, and add the `<p>` when they serve it.
    static func checkParagraphs(_ node: NodeID, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let tree = cursor.tree
        let text = tree.text(of: node)
        guard cursor.element.style.whiteSpace == .collapse, cursor.element.line.kind == .paragraph else { return }
        var index = 0
        while let lineEnd = text.index(of: .lineFeed, from: index) {
            index = text.skip(from: lineEnd + 1, while: \.isSpace)
            // A hand-written page indents its lines, and a stored post does not.
            guard index > lineEnd + 1, text[index - 1] == .lineFeed else { continue }
            let followsText =
                !text.part(0..<lineEnd).trimmed.isEmpty
                || (output.builder.line.hasContent && !output.builder.line.endsWithBreak)
            guard followsText, index < text.count || opensWithWording(tree[node].nextSibling, tree)
            else { continue }
            let offset =
                index == text.count
                ? tree.offset(of: tree[node].nextSibling)
                : output.tracer.offset(of: index, in: node, &cursor)
            return output.findings.add(
                .wordsJoined, at: offset,
                "a blank line does not end a paragraph in HTML, so this text runs on from the text before it; "
                    + "put <p> before each paragraph, or save the page as a browser shows it")
        }
    }

    /// Finds a clause number in an element of its own that nothing parts from the text after it.
    static func checkLabel(before node: NodeID, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let tree = cursor.tree
        let text = tree.text(of: node)
        let holder = tree[node].previousSibling
        guard holder != HTMLTree.none, tree[holder].kind == .element, text.at(0).isAlphanumeric,
            tree.firstClass(of: holder, where: namesNumber) != nil, let label = output.builder.line.asLabel,
            !label.traits.isRaisedOrLowered, label.text.utf8.last?.isDigit == true,
            tree.shortText(under: holder, limit: 24) == label.text,
            label.text.utf8.allSatisfy({ $0.isDigit || $0 == "." }), text[0].isDigit || text[0] != text[0].lowercased
        else { return }
        let word = text.part(0..<text.skip(from: 0) { !$0.isSpace }).string
        output.findings.add(
            .wordsJoined, at: tree.offset(of: node),
            "the number \(label.text.quoted()) and the text after it read as \((label.text + word).quoted()); "
                + "put a space between them")
    }

    /// Finds digits that only their smaller type tells from the number before them, as cents often are.
    static func checkDigits(_ node: NodeID, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let text = cursor.tree.text(of: node)
        let style = cursor.element.style
        guard text.at(0).isDigit, style.fontSize < 0.85 * output.lastFontSize, !style.traits.isRaisedOrLowered,
            !cursor.cascade.parser.keepsAppearance
        else { return }
        let digits = text.part(0..<text.skip(from: 0, while: \.isDigit)).string
        output.findings.add(
            .wordsJoined, at: cursor.tree.offset(of: node),
            "only smaller type tells \(digits.quoted()) from the number before it, and the page sets both alike; "
                + "put it in <sup>, or type the decimal point")
    }

    private static func namesNumber(_ name: Bytes) -> Bool {
        let word = name.keyword
        return word.includes("num") || word.includes("label") || word.includes("clause") || word.includes("marker")
            || word.includes("secno") || word == "no" || word == "nr"
    }

    private static func opensWithWording(_ node: NodeID, _ tree: SourceTree) -> Bool {
        node != HTMLTree.none && [.a, .b, .strong, .i, .em, .u, .span].contains(tree[node].tag)
            && tree.hasWording(under: node) && !tree.holdsBlocks(node)
    }
}
