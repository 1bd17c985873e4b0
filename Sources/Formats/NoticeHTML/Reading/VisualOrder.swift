import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Finds wording that a browser shows in another order than the source has it.
struct VisualOrder {
    /// For each flex or grid container, the `order` of the last child that had wording.
    private var lastOrders: [NodeID: Int16] = [:]

    mutating func check(_ style: inout Style, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        guard cursor.element.isWanted, style.inherited.isSeen else { return }
        if style.effects.contains(.overridesDirection) { readOverride(&style, &cursor, &output) }
        if cursor.parent.display.laysOutChildren {
            if !style.isPositioned, isOutOfOrder(style, &cursor, &output) {
                warn("'order' or a reversed 'flex-direction'", &cursor, &output)
            }
        } else if style.isFloating, Self.floatsPastText(style, &cursor, &output) {
            warn("'float'", &cursor, &output)
        }
    }

    /// Pages hide an address from robots by typing it backwards and turning it round again.
    private func readOverride(_ style: inout Style, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let tree = cursor.tree
        let child = cursor.node.firstChild
        guard let direction = style.inherited.direction, direction != .automatic, child != HTMLTree.none else { return }
        var hasRightToLeft = false
        var hasLeftToRight = false
        tree.walk(from: cursor.element.id) { node in
            cursor.cascade.matcher.steps += 1
            guard tree[node].kind == .text else { return true }
            cursor.cascade.matcher.steps += tree.text(of: node).count >> 3
            hasRightToLeft = hasRightToLeft || tree.text(of: node).contains { (0xD6...0xDE).contains($0) }
            hasLeftToRight = hasLeftToRight || tree.text(of: node).contains(where: \.isAlphanumeric)
            return true
        }
        guard direction == .rightToLeft ? hasLeftToRight : hasRightToLeft else { return }
        // Longer text is wrapped before it is turned, so its order depends on the width of the window.
        guard !hasRightToLeft, child == cursor.node.lastChild, tree[child].kind == .text,
            tree.text(of: child).count <= 120
        else { return warn("an override of its direction", &cursor, &output) }
        cursor.element.isBackwards = true
        style.inherited.direction = cursor.parent.style.direction
    }

    private mutating func isOutOfOrder(_ style: Style, _ cursor: inout TreeCursor, _ output: inout Transcript) -> Bool {
        let parent = cursor.parent
        let isReversed = parent.effects.contains(.reversesChildren)
        guard isReversed || style.order != 0 || lastOrders[parent.id] != nil,
            Self.isProse(cursor.element.id, cursor.tree)
        else { return false }
        let tree = cursor.tree
        // Text that stands directly in the container is a box too, whose order is 0.
        let next = cursor.node.nextSibling
        if next != HTMLTree.none, tree[next].kind == .text, tree.text(of: next).hasWording,
            isReversed ? style.order <= 0 : style.order > 0
        {
            return true
        }
        var last = lastOrders.updateValue(style.order, forKey: parent.id)
        if last == nil {
            let earlier = tree.children(of: parent.id).prefix { $0 != cursor.element.id }
            if output.contentCount > parent.contentCountAtStart, earlier.contains(where: { Self.isProse($0, tree) }) {
                last = 0
            }
        }
        guard let last else { return false }
        return isReversed ? style.order >= last : style.order < last
    }

    /// Whether a float ends up on the other side of the words that it shares a line with.
    private static func floatsPastText(_ style: Style, _ cursor: inout TreeCursor, _ output: inout Transcript) -> Bool {
        let tree = cursor.tree
        let id = cursor.element.id
        guard !cursor.element.tag.isBlock, style.inherited.direction != .rightToLeft, isProse(id, tree) else {
            return false
        }
        let isRight = style.effects.contains(.floatsRight)
        let siblings = sequence(first: id) { isRight ? tree[$0].nextSibling : tree[$0].previousSibling }
        for sibling in siblings.prefix(while: { $0 != HTMLTree.none }).dropFirst().prefix(3) {
            if tree[sibling].tag.isBlock || tree[sibling].tag == .br { return false }
            // An element before a left float usually floats too.
            if isProse(sibling, tree) { return isRight || tree[sibling].kind == .text }
        }
        return false
    }

    /// Whether a node has wording, and is not a menu, a control or a whole column of the page.
    private static func isProse(_ node: NodeID, _ tree: SourceTree) -> Bool {
        var hasWording = false
        var room = 60
        tree.walk(from: node) { inner in
            room -= 1
            if [.nav, .aside, .header, .footer, .main].contains(tree[inner].tag) { room = -1 }
            if tree[inner].kind == .text, !hasWording { hasWording = tree.text(of: inner).hasWording }
            return room >= 0 && ![.a, .button, .select, .svg, .script, .style].contains(tree[inner].tag)
        }
        return hasWording && room >= 0
    }

    private func warn(_ cause: String, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let tree = cursor.tree
        let id = cursor.element.id
        output.findings.add(
            .readingOrder, at: cursor.offset,
            "\(tree.excerpt(under: id).quoted()) is published in the order of the source, but \(cause) makes a browser "
                + "show another; write the words in the order in which they are read")
    }
}

extension Bytes {
    /// The text as it reads when it is drawn from right to left, which also mirrors brackets.
    var backwards: String {
        let mirrored: [Character: Character] = ["(": ")", ")": "(", "[": "]", "]": "[", "<": ">", ">": "<"]
        return String(string.reversed().map { mirrored[$0] ?? $0 })
    }
}
