import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Walks a tree in document order, and has each node read as a browser would show it.
///
/// The readers that it owns each keep the state of one job. They share the cursor and the transcript, which are
/// always passed `inout`, since a copy would count a reference to every array in them.
struct TreeWalker {
    private var cursor: TreeCursor
    private(set) var output: Transcript
    private(set) var filter: ElementFilter
    private var attributes = AttributeReader()
    private var text: TextReader
    private var links = LinkReader()
    private var generated = GeneratedContent()
    private var unknownTags = UnknownTags()
    private var editorLists = EditorLists()
    private var tables = DrawnTables()
    private var visualOrder = VisualOrder()

    init(tree: SourceTree, source: ReadingContext, findings: Findings) {
        output = Transcript(tree: tree, reservedAnchors: source.surroundings.reservedAnchors, findings: findings)
        cursor = TreeCursor(tree: tree, source: source, findings: &output.findings)
        filter = ElementFilter(&cursor, &output)
        text = TextReader(tree: tree)
    }

    /// The page's `<title>`. A word processor fills that from the Title property, which is often left over from
    /// another document, so there it counts only if the notice opens with the same words.
    func declaredTitle(of document: Document) -> String? {
        guard cursor.head.isWordProcessorExport else { return cursor.head.title }
        let isShown = document.blocks.prefix(3).contains { $0.runs?.text.words == cursor.head.title?.words }
        return isShown ? cursor.head.title : nil
    }

    /// The walk keeps its own stack, so the depth of the input costs no call stack.
    mutating func run() throws(LimitReached) -> Document {
        let tree = cursor.tree
        try checkStylesheetLimits()
        var node = tree[HTMLTree.root].firstChild
        while node != HTMLTree.none {
            var isEntered = false
            switch tree[node].kind {
            case .element: isEntered = enter(node)
            case .text:
                if tables.depth == cursor.depth, !tree.text(of: node).trimmed.isEmpty {
                    tables.close(at: cursor.depth, &output)
                }
                text.read(node, &cursor, &output)
            case .comment: text.readComment(node, &cursor, &output)
            case .document, .doctype: break
            }
            try checkLimits(at: tree.offset(of: node))
            node = isEntered ? tree[node].firstChild : tree[node].nextSibling
            while node == HTMLTree.none, cursor.depth > 0 {
                node = cursor.node.nextSibling
                leave()
            }
        }
        let document = output.builder.finish()
        try checkLimits(at: tree.offset(of: text.lastText))
        links.reportEmptyLinks(&output)
        return document
    }

    /// Opens an element, or returns false if nothing inside it is to be read.
    private mutating func enter(_ node: NodeID) -> Bool {
        var style = cursor.cascade.style(of: node, parent: cursor.element.style)
        cursor.enter(node)
        cursor.element.contentCountAtStart = output.contentCount
        if cursor.node.namespace != .html {
            // SVG has its own units and its own paint.
            style.effects = []
            style.inherited.fontSize = 16
        } else if Sight.mayChange(style) {
            Sight.judge(&style, &cursor, &output)
        }
        // The filter may publish a mark in place of one of these, which must not land between a table's rows.
        if tables.depth >= 0, [.input, .button, .svg].contains(cursor.node.tag) {
            tables.close(at: cursor.depth - 1, &output)
        }
        guard filter.admits(style: &style, &cursor, &output) else {
            cursor.leave()
            return false
        }
        let isInLayout = cursor.element.display.laysOutChildren
        if !style.effects.isEmpty { InlineLayout.open(&style, &cursor, &output) }
        if isInLayout || style.isFloating || style.effects.contains(.overridesDirection) {
            visualOrder.check(&style, &cursor, &output)
        }
        cursor.apply(style)
        if tables.depth >= 0 || cursor.hasAttributes || !style.effects.isEmpty || style.display == .row {
            tables.enter(style, &cursor, &output)
        }
        if cursor.hasAttributes { attributes.readLanguage(&cursor, &output) }
        generated.updateCounters(style: style, &cursor)
        let editorLabel = readListPlace(style: style)
        BoxReader.open(style: style, &cursor, &output)
        // A picture or a drawn number may open the line before any text does.
        if output.builder.isAtLineStart { output.builder.origin = cursor.offset }
        if cursor.element.isWanted { readWantedElement(style: style) }
        generated.drawMarkerAndBefore(style: style, editorLabel: editorLabel, &cursor, &output)
        return true
    }

    /// Notes the place of a list or an item that an editor wrote flat, and returns the label of such an item.
    private mutating func readListPlace(style: Style) -> String? {
        switch cursor.element.tag {
        case .ol, .ul:
            cursor.element.flatList = cursor.tree.googleListPlace(of: cursor.element.id)
            editorLists.openList(&cursor)
            return nil
        case .li where cursor.element.editor != nil: return editorLists.openItem(style: style, &cursor, &output)
        default: return nil
        }
    }

    private mutating func readWantedElement(style: Style) {
        if cursor.cascade.isInDoubt {
            output.findings.add(
                .stylesheetUnread, at: cursor.offset,
                "a rule under @container or @scope may set emphasis or clause numbers here, and is not applied; "
                    + "move it out if it should hold")
        }
        if cursor.hasAttributes { attributes.read(&cursor, &output) }
        if cursor.hasAttributes, cursor.element.tag == .li || cursor.value(.role) != nil, cursor.showsText {
            _ = IconReader.readBox(&cursor, &output)
        }
        switch cursor.element.tag {
        case .a: links.open(&cursor, &output)
        case .img: links.readImage(&cursor, &output)
        case .unknown: unknownTags.check(&cursor, &output)
        default: break
        }
        text.open(style: style, &cursor, &output)
    }

    private mutating func leave() {
        tables.close(at: cursor.depth, &output)
        generated.drawAfter(&cursor, &output)
        if cursor.element.isWanted {
            if cursor.hasAttributes || !cursor.element.effects.isEmpty, showedNothing {
                IconReader.readIcon(isPicture: cursor.element.effects.contains(.picture), &cursor, &output)
            }
            text.close(&cursor, &output)
            links.close(&cursor, &output)
        }
        BoxReader.close(&cursor, &output)
        if cursor.element.hasGapAfter { output.builder.line.addMargin() }
        if case .grid = cursor.element.tablePart { tables.close(at: cursor.depth - 1, &output) }
        generated.counters.leave(depth: cursor.depth)
        cursor.leave()
    }

    /// Whether the open element is an HTML one that has added nothing but white space to the document.
    private var showedNothing: Bool {
        if cursor.element.edge == .container { return output.builder.isOpenBlockEmpty }
        return cursor.element.contentCountAtStart == output.contentCount && cursor.node.namespace == .html
    }

    private func checkStylesheetLimits() throws(LimitReached) {
        guard cursor.cascade.sheet.isOverLimit else { return }
        throw cursor.cascade.sheet.hasTooManyRules
            ? .css(Limits.styleRules, "CSS rules", at: 0) : .css(Limits.selectorParts, "parts of CSS selectors", at: 0)
    }

    private mutating func checkLimits(at offset: Int) throws(LimitReached) {
        if output.builder.top.depth > Limits.blockDepth {
            throw LimitReached(
                Limits.blockDepth, "lists, quotes and tables inside one another", remedy: "add the missing end tags",
                at: offset)
        }
        if output.builder.tableSlots > Limits.tableSlots {
            throw LimitReached(
                Limits.tableSlots, "table cells, counting spans", remedy: "shorten the spans or split the notice",
                at: offset)
        }
        if generated.counters.isOverLimit { throw .css(Limits.counters, "CSS counters in scope", at: offset) }
        if cursor.cascade.matcher.isOverBudget { throw .css(Limits.styleSteps, "steps of CSS to apply", at: offset) }
        if output.generatedBytes + output.builder.links.printedBytes > Limits.generatedBytes {
            throw .generatedText(at: offset)
        }
    }
}
