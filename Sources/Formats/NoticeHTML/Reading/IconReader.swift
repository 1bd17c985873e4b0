import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Reads answers that are drawn and not typed: tick boxes anywhere, and icons in table cells and list items.
enum IconReader {
    /// An icon that is no known mark. It matters only if its cell turns out to hold nothing else.
    struct Unread {
        var offset: Int
        /// What the source says that the icon means.
        var label: String?
    }

    /// How icon sets start the names of their classes.
    private static let sets: Set<String> = [
        "fa", "bi", "glyphicon", "icon", "icons", "ico", "mdi", "lucide", "feather", "ti", "ri", "la", "pi", "ph", "bx",
        "ion", "dashicons", "octicon", "checkbox",
    ]

    /// Publishes a tick box or a radio button. Returns false if the element is neither.
    static func readBox(_ cursor: inout TreeCursor, _ output: inout Transcript) -> Bool {
        let tree = cursor.tree
        let id = cursor.element.id
        let isTicked: Bool
        if cursor.element.tag == .input {
            guard let type = cursor.value(.type), type.spells("checkbox") || type.spells("radio") else { return false }
            // A box with no words beside it opens a menu or a dialog.
            guard output.builder.top.isCell || output.builder.top.isItem || hasWordsBeside(id, tree) else {
                return false
            }
            isTicked = cursor.value(.checked) != nil
        } else if tree.value(named: "data-inline-task-id", of: id) != nil {
            // This is a task as Confluence exports it.
            isTicked = tree.firstClass(of: id) { $0.spells("checked") } != nil
        } else {
            guard let state = tree.value(named: "aria-checked", of: id), !state.spells("mixed") else { return false }
            // What the element holds may show the state already.
            let showsState = tree.descendants(of: id, limit: 12).contains { node in
                [.input, .img].contains(tree[node].tag)
                    || (tree[node].kind == .text
                        && Mark(glyph: String(tree.text(of: node).trimmed.string.prefix(1))) != nil)
            }
            guard !showsState else { return false }
            isTicked = state.spells("true")
        }
        add((isTicked ? Mark.tickedBox : .emptyBox).rawValue, &cursor, &output)
        cursor.element.hasMark = true
        return true
    }

    /// Reads an element that has no text. Returns whether it was a known mark.
    @discardableResult
    static func readIcon(isPicture: Bool, _ cursor: inout TreeCursor, _ output: inout Transcript) -> Bool {
        guard cursor.element.isWanted, cursor.element.link == nil, !cursor.element.hasMark,
            cursor.element.style.isVisible, !cursor.element.style.isConcealed
        else { return false }
        let isInCell = output.builder.top.isCell
        guard isInCell || output.builder.top.isItem else { return false }
        let tree = cursor.tree
        let id = cursor.element.id
        let isCell = cursor.element.edge == .container
        // The empty cells of a layout table often have a background image.
        guard !isCell || (isInCell && hasHeadings(cursor.element.id, tree)) else { return false }
        let isFromSet = !isCell && tree.firstClass(of: id, where: isIconName) != nil
        let label = cursor.value(.ariaLabel) ?? cursor.value(.title) ?? title(of: id, in: tree)
        let isLabelled = label != nil && !isCell && (cursor.value(.ariaLabel) != nil || cursor.element.tag == .i)
        guard isPicture || isFromSet || isLabelled else { return false }
        var mark = Mark(picturedBy: cursor.element.effects)
        _ = tree.firstClass(of: id) { name in
            if mark == nil, isPicture || isIconName(name) { mark = Mark(name: name) }
            return mark != nil
        }
        if let mark {
            add(mark.rawValue, &cursor, &output)
        } else if isInCell, output.unreadIcon?.label == nil {
            let text = label?.string.printable.withBytes(\.singleSpaced)
            output.unreadIcon = Unread(offset: cursor.offset, label: text?.isEmpty == false ? text : nil)
        }
        return mark != nil
    }

    /// An icon that is alone in its cell is the answer. It gives its label, or else a warning.
    static func closeCell(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        guard let icon = output.unreadIcon else { return }
        output.unreadIcon = nil
        guard output.builder.isOpenBlockEmpty else { return }
        if let label = icon.label { return add(label, &cursor, &output) }
        output.findings.add(
            .imageRemoved, at: icon.offset,
            "left out an icon that is all this table cell shows; write what it means as text, or in an 'aria-label'")
    }

    /// The mark that a list item's class names, where a picture stands in place of its bullet.
    static func mark(namedByClassOf node: NodeID, in tree: SourceTree) -> Mark? {
        tree.firstClass(of: node) { Mark(name: $0) != nil }.flatMap { Mark(name: $0) }
    }

    private static func add(_ text: String, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        guard cursor.element.isWanted else { return }
        var style = cursor.element.style
        // The usual element for an icon is `<i>`.
        style.traits.remove(.italic)
        output.generatedBytes += text.utf8.count
        let opensItem = output.builder.top.isItem && output.builder.isOpenBlockEmpty
        output.builder.line.addEdge()
        text.withBytes { output.add($0, style: style, &cursor) }
        output.builder.line.addEdge()
        if opensItem { output.builder.awaitsTextBesideLabel = true }
    }

    private static func hasWordsBeside(_ box: NodeID, _ tree: SourceTree) -> Bool {
        let near = sequence(first: box, next: tree.parentElement).prefix(3).prefix {
            $0 == box || !tree[$0].tag.isBlock
        }
        return near.contains { node in
            let before = sequence(first: node) { tree[$0].previousSibling }.prefix { $0 != HTMLTree.none }.prefix(4)
            let after = sequence(first: node) { tree[$0].nextSibling }.prefix { $0 != HTMLTree.none }.prefix(4)
            return (Array(before) + after).contains {
                ![.ul, .nav].contains(tree[$0].tag) && tree.hasWording(under: $0)
            }
        }
    }

    private static func isIconName(_ name: Bytes) -> Bool {
        let first = name.part(0..<name.skip(from: 0, while: \.isLetter)).keyword
        return sets.contains(first)
            || (first.utf8.count == name.count && ["check", "checkmark", "tick", "cross"].contains(first))
    }

    private static func title(of node: NodeID, in tree: SourceTree) -> Bytes? {
        guard let title = tree.children(of: node).prefix(3).first(where: { tree[$0].tag == .title }),
            tree[title].firstChild != HTMLTree.none
        else { return nil }
        return tree.text(of: tree[title].firstChild)
    }

    /// Whether the first row of the cell's table has wording in two cells or more.
    private static func hasHeadings(_ cell: NodeID, _ tree: SourceTree) -> Bool {
        let table = sequence(first: cell, next: tree.parentElement).prefix(4).first { tree[$0].tag == .table }
        guard let table else { return true }
        guard let row = tree.descendants(of: table, limit: 40).first(where: { tree[$0].tag == .tr }) else {
            return false
        }
        return tree.children(of: row).prefix(12).filter(tree.hasWording).count > 1
    }
}
