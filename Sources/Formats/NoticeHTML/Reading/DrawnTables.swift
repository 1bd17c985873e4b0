import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Reads tables that are made of other elements, by `display: table-row`, ARIA roles, flex rows or a grid.
///
/// As in CSS, rows that follow one another form a table, whether or not an element stands for it.
struct DrawnTables {
    enum Part {
        case none, rowGroup, row, cell
        /// A grid with this many columns, whose children are all cells.
        case grid(columns: UInt8)
    }

    /// For each open table, the depth of the element that holds its rows.
    private var outerDepths: [Int] = []
    private(set) var depth = -1

    /// Gives the element just entered its part, and opens or closes a table around it.
    mutating func enter(_ style: Style, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        switch cursor.parent.tablePart {
        case .rowGroup: cursor.element.tablePart = .row
        case .row: cursor.element.tablePart = .cell
        case .grid(let columns):
            if output.builder.top.table.lastRowCount >= columns { output.builder.top.table.startRow() }
            cursor.element.tablePart = .cell
        case .none, .cell:
            cursor.element.tablePart = Self.part(style, &cursor, &output)
            if case .none = cursor.element.tablePart { return close(at: cursor.depth - 1, &output) }
            if case .grid = cursor.element.tablePart { close(at: cursor.depth - 1, &output) }
            guard depth != cursor.depth - 1 else { break }
            outerDepths.append(depth)
            depth = cursor.depth - 1
            output.builder.open(.table, setting: cursor.element.line.setting)
            output.builder.top.table.isImplied = true
        }
        if case .row = cursor.element.tablePart { output.builder.top.table.startRow() }
    }

    /// Closes the table whose rows are children of the element at this depth, if there is one.
    mutating func close(at parentDepth: Int, _ output: inout Transcript) {
        guard depth == parentDepth else { return }
        output.builder.close(keepsEmptyItems: false)
        depth = outerDepths.removeLast()
    }

    private static func part(_ style: Style, _ cursor: inout TreeCursor, _ output: inout Transcript) -> Part {
        let tree = cursor.tree
        let id = cursor.element.id
        let role = cursor.value(.role)
        let isGroup = style.effects.contains(.rowGroup) || role?.spells("rowgroup") == true
        let isRow = style.effects.contains(.tableRow) || role?.spells("row") == true
        guard isGroup || isRow || style.display == .row, cursor.element.isWanted, cursor.element.link == nil,
            cursor.element.line.kind == .paragraph, isPlain(id, tree) || (isRow && isListRow(id, tree)),
            !drawsText(style, &cursor),
            let children = elements(of: id, tree)
        else { return .none }
        if isGroup || isRow {
            // Styling the children makes the cascade forget this element.
            defer { _ = cursor.cascade.style(of: id, parent: cursor.parent.style) }
            if isRow, areCells(children, style, &cursor) { return .row }
            let areRows = children.allSatisfy { row in
                let rowStyle = cursor.cascade.style(of: row, parent: style.inherited)
                let isRow = rowStyle.effects.contains(.tableRow) || tree.value(.role, of: row)?.spells("row") == true
                return isRow && !drawsText(rowStyle, &cursor)
                    && elements(of: row, tree).map { areCells($0, rowStyle, &cursor) } == true
            }
            return isGroup && areRows ? .rowGroup : .none
        }
        // Flex boxes and grids lay out anything, so only three columns or more of short texts count as a table.
        guard children.count >= 3, children.allSatisfy({ isShortText($0, tree) }) else { return .none }
        guard style.effects.contains(.grid), Int(style.columns) < children.count else {
            return hasTwin(id, cellCount: children.count, tree) ? .row : .none
        }
        guard style.columns >= 3, children.count.isMultiple(of: Int(style.columns)) else { return .none }
        defer { _ = cursor.cascade.style(of: id, parent: cursor.parent.style) }
        let isRegular = children.allSatisfy { cell in
            let cellStyle = cursor.cascade.style(of: cell, parent: style.inherited)
            return !cellStyle.effects.contains(.placedInGrid) && cellStyle.display != .none
        }
        return isRegular ? .grid(columns: style.columns) : .none
    }

    /// Whether the element last styled has a `::before` or `::after` with text, which would stand in no cell.
    private static func drawsText(_ style: Style, _ cursor: inout TreeCursor) -> Bool {
        [Selector.PseudoElement.before, .after].contains { pseudoElement in
            guard let content = cursor.cascade.style(of: pseudoElement, parent: style.inherited)?.content else {
                return false
            }
            return cursor.cascade.parser.values.contents[Int(content)].contains { item in
                if case .text(let text) = item { !text.trimmed.isEmpty } else { true }
            }
        }
    }

    private static func areCells(_ children: [NodeID], _ row: Style, _ cursor: inout TreeCursor) -> Bool {
        children.count > 1
            && children.allSatisfy { cell in
                let role = cursor.tree.value(.role, of: cell)?.keyword ?? ""
                let display = cursor.cascade.style(of: cell, parent: row.inherited).display
                return display == .cell || display == .none || role.hasSuffix("cell") || role.hasSuffix("header")
            }
    }

    /// Whether the element has no structure of its own that a table would replace.
    private static func isPlain(_ node: NodeID, _ tree: SourceTree) -> Bool {
        [.div, .span, .p, .section, .article, .header, .label, .strong, .b, .unknown].contains(tree[node].tag)
    }

    /// A list whose items are cells is a menu, unless another like it follows.
    private static func isListRow(_ node: NodeID, _ tree: SourceTree) -> Bool {
        tree[node].tag == .li
            || (tree[node].tag == .ul && hasTwin(node, cellCount: elements(of: node, tree)?.count ?? 0, tree))
    }

    /// The child elements, or `nil` unless they are all plain and no text stands between them.
    private static func elements(of node: NodeID, _ tree: SourceTree) -> [NodeID]? {
        var elements: [NodeID] = []
        for child in tree.children(of: node) {
            if tree[child].kind == .text, !tree.text(of: child).trimmed.isEmpty { return nil }
            guard tree[child].kind == .element else { continue }
            guard isPlain(child, tree) || tree[child].tag == .li else { return nil }
            elements.append(child)
        }
        return elements.isEmpty ? nil : elements
    }

    private static func isShortText(_ node: NodeID, _ tree: SourceTree) -> Bool {
        let inside = tree.descendants(of: node, limit: 16)
        return inside.count < 16 && inside.count { tree[$0].tag.isBlock } <= 1
            && !inside.contains { tree[$0].tag.headingLevel != nil || [.img, .button].contains(tree[$0].tag) }
    }

    /// Whether the element before or after this one starts with the same class and has as many short texts.
    private static func hasTwin(_ node: NodeID, cellCount: Int, _ tree: SourceTree) -> Bool {
        let name = tree.firstClass(of: node) { _ in true }?.string
        return [true, false].contains { isForward in
            let siblings = sequence(first: node) { isForward ? tree[$0].nextSibling : tree[$0].previousSibling }
            let near = siblings.prefix { $0 != HTMLTree.none }.dropFirst().prefix(4)
            guard let twin = near.first(where: { tree[$0].kind == .element }),
                tree.firstClass(of: twin, where: { _ in true })?.string == name, let cells = elements(of: twin, tree)
            else { return false }
            return cells.count == cellCount && cells.allSatisfy { isShortText($0, tree) }
        }
    }
}
