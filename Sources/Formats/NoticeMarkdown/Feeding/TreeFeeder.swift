import HTMLParser
import NoticeBuilding
import NoticeHTML
import NoticeText
import TextScanning

/// Hands libcmark's nodes, and the raw HTML between them, to the HTML tree builder.
struct TreeFeeder: ~Copyable {
    /// libcmark leaves references unresolved, without a word, once it has copied this much for them.
    private static let mostReferenceBytes = 100_000

    let source: Bytes
    let lines: SourceLines
    let hasTildes: Bool
    var masks: Masks
    var findings: Findings
    var builder: HTMLTreeBuilder
    var cursor: SourceCursor
    var footnotes = Footnotes()
    var rawLines = RawLines()
    /// The numbers still to come in each open list.
    var listNumbers: [ArraySlice<Int>] = []
    /// How many links and code elements are open, inside which nothing becomes a link.
    var literalDepth = 0
    /// For each open link, whether it was typed in angle brackets.
    var openLinks: [Bool] = []
    /// The nodes among whose children a `~~` is open.
    var struckParents: [CMarkNode] = []
    /// The nodes whose children have been searched in vain for a closing `~~`.
    var parentsWithoutCloser: Set<CMarkNode> = []
    /// The start of a text node that has been read already, as the name of an alert or of a footnote.
    var consumed: (node: CMarkNode, length: Int)?
    /// The id that an attribute list gave to the block around it.
    var blockID: String?
    var labelLineCount: Int?
    /// Whether the paragraph is an address or the like, whose lines stay apart.
    var keepsLines = false
    var findPage: ((String) -> String?)?
    var referenceBytes = 0
    /// The text that libcmark parsed and the starts of its lines, if its columns are not those of the source.
    var moved: (text: [UInt8], starts: [Int])?
    /// The text nodes whose attributes have set the numbers of a list.
    var obeyedAttributes: Set<CMarkNode> = []
    /// For each open square bracket, the element that it opened if it starts a span.
    var openBrackets: [Tag?] = []
    /// How many more bytes may be searched for the ends of spans. Past that, their brackets are published as typed.
    var spanBudget = 50_000_000

    init(source: Bytes, lines: SourceLines, masks: Masks, findings: Findings) {
        self.source = source
        self.lines = lines
        self.masks = masks
        self.findings = findings
        hasTildes = source.index(of: "~~") != nil
        builder = HTMLTreeBuilder(bodyCapacity: source.count, options: .init(closesAnchorOnSelfClosingTag: true))
        cursor = SourceCursor(source)
    }

    mutating func feed(_ document: CMarkDocument) throws(LimitReached) -> HTMLTree {
        defer { withExtendedLifetime(document) {} }
        if let root = document.root {
            if masks.hasFootnotes { footnotes = Footnotes(in: root, masks: masks) }
            feed(root)
            feedFootnotes()
        }
        guard referenceBytes + masks.longestDefinition <= Self.mostReferenceBytes || referenceBytes == 0 else {
            throw LimitReached(
                Self.mostReferenceBytes, "bytes of reference links for libcmark to expand",
                remedy: "write some of them as inline links", at: 0)
        }
        for (token, offset) in masks.doubtfulDefinitions where !masks.wasRestored(token) {
            let line = source.part(offset..<source.lineEnd(from: offset))
            findings.add(
                .textLost, at: offset,
                "left out \(line.string.quoted()), which Markdown reads as a link definition; write '\\[' for its '[' if it is wording"
            )
        }
        do {
            var tree = try builder.finish()
            rawLines.correctOffsets(in: &tree)
            return tree
        } catch {
            var limit = error
            limit.offset = rawLines.sourceOffset(limit.offset)
            throw LimitReached(limit)
        }
    }

    mutating func feed(_ root: CMarkNode) {
        root.walk(enter: { enter($0) }, leave: { leave($0) })
    }

    mutating func startTag(_ tag: Tag, id: String? = nil, at offset: Int) {
        if let id {
            builder.startTag(tag, attributes: [(.id, id)], at: offset)
        } else {
            builder.startTag(tag, at: offset)
        }
    }

    mutating func addText(_ text: String, at offset: Int? = nil) {
        text.withBytes { builder.text($0, at: offset ?? cursor.offset) }
    }

    /// Returns whether to visit the node's children and then `leave` it.
    private mutating func enter(_ node: CMarkNode) -> Bool {
        switch node.kind {
        case .text: feedText(node)
        case .softBreak: feedSoftBreak(node)
        case .lineBreak: builder.startTag(.br, at: cursor.offset)
        case .code: feedCode(node, tag: .code)
        case .html: feedInlineHTML(node)
        case .image: feedImage(node)
        case .htmlBlock: feedHTMLBlock(node)
        case .rule: feedRule(node)
        case .codeBlock:
            cursor.enter(block: range(of: node))
            feedCode(node, tag: .pre)
        case .item where footnotes.isDefinition(node): break
        default:
            open(node)
            return true
        }
        return false
    }

    private mutating func open(_ node: CMarkNode) {
        switch node.kind {
        case .emphasis: builder.startTag(.em, at: cursor.offset)
        case .strong: builder.startTag(.strong, at: cursor.offset)
        case .link: openLink(node)
        case .paragraph: openParagraph(node)
        case .heading: openHeading(node)
        case .quote: openQuote(node)
        case .list: openList(node)
        case .item: openItem(node)
        default: break
        }
    }

    private mutating func leave(_ node: CMarkNode) {
        switch node.kind {
        case .emphasis: builder.endTag(.em)
        case .strong: builder.endTag(.strong)
        case .link: closeLink(node)
        case .paragraph: builder.endTag(.p)
        case .heading: closeHeading(node)
        case .quote: builder.endTag(.blockquote)
        case .item: builder.endTag(.li)
        case .list:
            builder.endTag(listTag(of: node))
            _ = listNumbers.popLast()
        default: break
        }
    }

    /// Lends the text that libcmark parsed, from the block's first character on.
    func withTyped<Value>(_ block: CMarkNode, _ body: (Bytes) -> Value) -> Value {
        withTyped(line: block.firstLine) { body($0.part(from: min(max(0, block.column), $0.count))) }
    }

    func withTyped<Value>(line: Int, _ body: (Bytes) -> Value) -> Value {
        guard let moved else { return body(source.part(from: lines.start(of: line))) }
        return moved.text.withBytes {
            body($0.part(from: moved.starts.indices.contains(line) ? moved.starts[line] : 0))
        }
    }

    /// Where the block starts in the source.
    func offset(of block: CMarkNode) -> Int {
        let start = lines.start(of: block.firstLine)
        guard moved != nil else { return min(start + block.column, source.count) }
        return source.skip(from: start) { $0.isOne(of: " \t>") }
    }

    func range(of block: CMarkNode) -> Range<Int> {
        let start = lines.start(of: block.firstLine)
        return start..<max(start, lines.start(of: block.lastLine + 1))
    }
}
