/// The standard's insertion modes, less the one that only applies with scripting off.
enum InsertionMode: UInt8 {
    case initial, beforeHTML, beforeHead, inHead, afterHead
    case inBody, text, inTemplate
    case inTable, inTableText, inCaption, inColumnGroup, inTableBody, inRow, inCell
    case afterBody, afterAfterBody, inFrameset, afterFrameset, afterAfterFrameset
}

extension HTMLTreeBuilder {
    /// The standard's tree construction dispatcher.
    @inline(__always)
    mutating func process(_ token: Token) {
        var token = token
        offset = token.offset
        if skipsLineFeed {
            skipsLineFeed = false
            if token.kind == .text, store.bytes[Int(token.text.start)] == .lineFeed { _ = token.removeText(count: 1) }
            if token.kind == .text, token.text.isEmpty { return }
        }
        switch token.kind {
        case .droppedTag:
            droppedTagOffset = droppedTagOffset ?? token.offset
            return
        case .oversizedTag: return fail(.attributes)
        case .startTag where token.isSelfClosing && token.tag == .a && token.attributes.isEmpty:
            if options.closesAnchorOnSelfClosingTag, open.current.namespace == .html { token.kind = .endTag }
        default: break
        }
        if open.current.namespace != .html, isForeignContent(token) { return inForeignContent(token) }
        if mode == .inBody { inBody(token) } else { processInCurrentMode(token) }
    }

    mutating func processInCurrentMode(_ token: Token) {
        switch mode {
        case .initial, .beforeHTML, .beforeHead: beforeHead(token)
        case .inHead: inHead(token)
        case .afterHead: afterHead(token)
        case .inBody: inBody(token)
        case .text: inRawText(token)
        case .inTemplate: inTemplate(token)
        case .inTable: inTable(token)
        case .inTableText: inTableText(token)
        case .inCaption: inCaption(token)
        case .inColumnGroup: inColumnGroup(token)
        case .inTableBody: inTableBody(token)
        case .inRow: inRow(token)
        case .inCell: inCell(token)
        case .afterBody, .afterAfterBody: afterBody(token)
        case .inFrameset, .afterFrameset, .afterAfterFrameset: inOrAfterFrameset(token)
        }
    }

    mutating func reprocess(_ token: Token, in newMode: InsertionMode) {
        mode = newMode
        processInCurrentMode(token)
    }

    /// Chooses the mode from the open elements, after a table or template has closed.
    mutating func resetMode() {
        var innermost = 0
        var found: InsertionMode = head == HTMLTree.none ? .beforeHead : .afterHead
        func consider(_ position: Int, _ candidate: InsertionMode) {
            if position > innermost {
                innermost = position
                found = candidate
            }
        }
        consider(open.innermostCell, .inCell)
        consider(open.innermost(.tr), .inRow)
        consider(open.innermostTableSection, .inTableBody)
        consider(open.innermost(.caption), .inCaption)
        consider(open.innermost(.colgroup), .inColumnGroup)
        consider(open.innermost(.table), .inTable)
        consider(open.innermost(.template), templateModes.last ?? .inBody)
        consider(open.innermost(.head), .inHead)
        consider(open.innermost(.body), .inBody)
        consider(open.innermost(.frameset), .inFrameset)
        mode = found
    }

    /// What the end of input does to the tree, in every mode.
    mutating func endInput() {
        if mode == .inTableText { flushTableText() }
        if mode == .text {
            open.pop()
            mode = originalMode
        }
        while open.contains(.template) { closeTemplate() }
        while implyNextElement() {}
    }
}

extension Token {
    /// Splits off the first `count` bytes of text.
    mutating func removeText(count: Int32) -> Token {
        var removed = self
        removed.text.count = count
        text = ByteSpan(start: text.start + count, count: text.count - count)
        offset = Int32(clamping: Int(offset) + Int(count))
        return removed
    }
}
