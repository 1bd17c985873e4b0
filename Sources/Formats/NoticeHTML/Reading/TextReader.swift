import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Reads text, and the elements and comments that add to it or mark it as the label of a clause.
struct TextReader {
    private let hasMisencodedControls: Bool
    private var isInWordLabel = false
    /// The count of content just after the last mark of a blacked-out passage, so that the next need not repeat it.
    private var redactionEnd: Int?
    private(set) var lastText = HTMLTree.root

    init(tree: SourceTree) {
        hasMisencodedControls = tree.bytes.hasMisencodedControls
    }

    mutating func read(_ node: NodeID, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let text = cursor.tree.text(of: node)
        if output.builder.isAtLineStart { output.builder.origin = cursor.tree.offset(of: node) }
        if !cursor.element.isWanted || cursor.element.isDrawing {
            output.omissions[Int(node)] = .intended
        } else if !cursor.showsText {
            output.omissions[Int(node)] = .hidden
            // Invisible text keeps its room, but a decoy in type of no size may stand inside a word.
            let isDecoy = cursor.element.style.fontSize < 2 && !text.contains(where: \.isSpace)
            if !isDecoy { output.builder.line.addEdge() }
        } else if cursor.element.style.ink.vanishes(on: cursor.element.style.paper), !text.trimmed.isEmpty,
            let omission = Sight.camouflage(&cursor)
        {
            output.omissions[Int(node)] = omission
            if omission == .blackedOut {
                markRedaction(of: text, &cursor, &output)
            } else {
                output.builder.line.addEdge()
            }
        } else if cursor.element.isBackwards {
            output.omissions[Int(node)] = .intended
            output.add(text.backwards, &cursor)
        } else if let meant = replacement(for: text, in: cursor.element.style.symbolFont) {
            output.omissions[Int(node)] = .intended
            output.add(meant, &cursor)
        } else {
            if !cursor.element.holdsCode { Leftovers.check(node, &cursor, &output) }
            if !cursor.source.isMarkdown { checkJoints(node, &cursor, &output) }
            let before = output.contentCount
            output.add(text, style: cursor.element.style, &cursor)
            if output.contentCount > before { lastText = node }
        }
    }

    /// The mark gets no link, since the address may say what the words did.
    private mutating func markRedaction(of text: Bytes, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let link = cursor.element.link.take()
        defer { cursor.element.link = link }
        let mark = redactionEnd == output.contentCount && !output.builder.isAtLineStart ? "" : Paint.redactionMark
        var style = cursor.element.style
        style.traits.subtract([.highlighted, .underline])
        let spaced = (text[0].isSpace ? " " : "") + mark + (text[text.count - 1].isSpace ? " " : "")
        spaced.withBytes { output.add($0, style: style, &cursor) }
        redactionEnd = output.contentCount
    }

    private func checkJoints(_ node: NodeID, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        if output.builder.line.mayEndInLabel { JoinedText.checkLabel(before: node, &cursor, &output) }
        if output.builder.line.endsInsideNumber { JoinedText.checkDigits(node, &cursor, &output) }
        let tag = cursor.element.tag
        if tag == .body || (!cursor.head.hasParagraphs && (tag == .div || tag == .article || tag == .main)) {
            JoinedText.checkParagraphs(node, &cursor, &output)
        }
    }

    mutating func readComment(_ node: NodeID, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        guard cursor.element.isWanted else { return }
        let text = cursor.tree.text(of: node)
        if !cursor.tree[node].isClosed {
            output.omissions[Int(node)] = .unclosed
        } else if text.spells("[if !supportlists]") {
            isInWordLabel = output.builder.isAtLineStart
        } else if text.spells("[endif]"), isInWordLabel {
            isInWordLabel = false
            takeLabel(&output)
        } else if text.has("[cdata[") {
            let loss = Loss(
                .textLost, "in a CDATA section, which HTML reads as a comment", "remove '<![CDATA[' and ']]>'")
            output.findings.add(loss, of: text.part(from: 7).string, at: cursor.tree.offset(of: node))
        } else if text.has("?php") || text.has("?=") {
            output.findings.add(
                .templateTag, at: cursor.tree.offset(of: node),
                "left out the PHP code \(("<" + text.string + ">").quoted()); replace it with the wording it prints")
        }
    }

    func open(style: Style, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let tag = cursor.element.tag
        switch tag {
        case .br where cursor.element.line.kind == .preformatted: output.add("\n", &cursor)
        case .br: output.builder.addBreak()
        case .q: output.add("“", &cursor)
        case .rt: output.add("(", &cursor)
        default: break
        }
        LinkReader.dropUnderline(style: style, &cursor)
        guard cursor.hasAttributes else { return }
        if style.wordRole == .label || (tag == .span && cursor.value(.class)?.keyword == ClassName.label) {
            cursor.element.isLabel = output.builder.isAtLineStart
        } else if style.isWordSpacer, holdsOnlySpace(cursor.node, in: cursor.tree) {
            takeLabel(&output)
        }
    }

    func close(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        if cursor.element.isLabel { takeLabel(&output) }
        if cursor.element.tag == .q { output.add("”", &cursor) }
        if cursor.element.tag == .rt { output.add(")", &cursor) }
    }

    /// What was meant, if the text is a lone character of a symbol font or has misencoded punctuation.
    private func replacement(for text: Bytes, in font: SymbolFont?) -> String? {
        if let font {
            let length = min(text.scalar(at: 0).length, text.count)
            let isAlone = text.dropFirst(length).allSatisfy { $0.isSpace || $0 == 0xC2 || $0 == 0xA0 }
            if isAlone, let glyph = font.glyph(for: text.part(0..<length)) {
                return length < text.count ? glyph + " " : glyph
            }
        }
        return hasMisencodedControls && text.hasMisencodedControls ? text.withControlsMended : nil
    }

    private func holdsOnlySpace(_ element: Node, in tree: SourceTree) -> Bool {
        let child = element.firstChild
        return child == HTMLTree.none
            || (child == element.lastChild && tree[child].kind == .text && !tree.text(of: child).hasWording)
    }

    private func takeLabel(_ output: inout Transcript) {
        // Word's letter o is a bullet, and no word of the notice.
        if output.builder.line.asLabel?.text == "o" { output.omissions[Int(lastText)] = .intended }
        output.builder.takeLabel()
    }
}
