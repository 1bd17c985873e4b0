extension HTMLTreeBuilder {
    mutating func inTable(_ token: Token) {
        switch (token.kind, token.tag) {
        case (.text, _), (.null, _):
            guard open.current.traits.contains(.tableStructure) || open.current.tag == .template else {
                return fosterParent(token)
            }
            originalMode = mode
            reprocess(token, in: .inTableText)
        case (.comment, _): insertComment(token)
        case (.startTag, .caption):
            formatting.appendMarker()
            insertTablePart(token, in: open.innermost(.table), mode: .inCaption)
        case (.startTag, .colgroup): insertTablePart(token, in: open.innermost(.table), mode: .inColumnGroup)
        case (.startTag, .col):
            inTable(Token(.startTag, .colgroup, at: token.offset))
            inColumnGroup(token)
        case (.startTag, .tbody), (.startTag, .tfoot), (.startTag, .thead):
            insertTablePart(token, in: open.innermost(.table), mode: .inTableBody)
        case (.startTag, .td), (.startTag, .th), (.startTag, .tr):
            inTable(Token(.startTag, .tbody, at: token.offset))
            inTableBody(token)
        case (_, .table):
            guard open.hasInTableScope(.table) else { return }
            open.pop(through: .table)
            resetMode()
            if token.kind == .startTag { processInCurrentMode(token) }
        case (.endTag, let tag) where tag.isTablePart || tag == .body || tag == .html: break
        case (.startTag, .style), (.startTag, .script), (_, .template): inHead(token)
        case (.startTag, .input) where isHiddenInput(token): insertEmpty(token)
        case (.startTag, .form):
            if form == HTMLTree.none, !open.contains(.template) { form = insertEmpty(token) }
        default: fosterParent(token)
        }
    }

    /// Closes whatever is open inside the element at `parent`, or inside a nearer template, and inserts there.
    private mutating func insertTablePart(_ token: Token, in parent: Int, mode newMode: InsertionMode) {
        open.pop(through: max(parent, open.innermost(.template), 1) + 1)
        insert(token)
        mode = newMode
    }

    private mutating func fosterParent(_ token: Token) {
        isFosterParenting = true
        inBody(token)
        isFosterParenting = false
    }

    mutating func inTableText(_ token: Token) {
        switch token.kind {
        case .null: break
        case .text:
            if let last = pendingTableText.last, last.text.start + last.text.count == token.text.start {
                pendingTableText[pendingTableText.count - 1].text.count += token.text.count
            } else {
                pendingTableText.append(token)
            }
        default:
            flushTableText()
            processInCurrentMode(token)
        }
    }

    mutating func flushTableText() {
        var isSpace = true
        for token in pendingTableText where !isAllSpace(token) { isSpace = false }
        for token in pendingTableText {
            if isSpace { insertText(token) } else { fosterParent(token) }
        }
        pendingTableText.removeAll(keepingCapacity: true)
        mode = originalMode
    }

    mutating func inCaption(_ token: Token) {
        switch (token.kind, token.tag) {
        case (.startTag, let tag) where tag.isTablePart: if closeCaption() { inTable(token) }
        case (.endTag, .table): if closeCaption() { inTable(token) }
        case (.endTag, .caption): _ = closeCaption()
        case (.endTag, let tag) where tag.isTablePart || tag == .body || tag == .html: break
        default: inBody(token)
        }
    }

    private mutating func closeCaption() -> Bool {
        guard close(open.innermost(.caption), returningTo: .inTable) else { return false }
        formatting.clearToLastMarker()
        return true
    }

    /// Closes the part of a table at `position`, if it belongs to the innermost table.
    @discardableResult
    private mutating func close(_ position: Int, returningTo newMode: InsertionMode) -> Bool {
        guard open.isInTableScope(position) else { return false }
        open.pop(through: position)
        mode = newMode
        return true
    }

    mutating func inColumnGroup(_ token: Token) {
        var token = token
        switch (token.kind, token.tag) {
        case (.comment, _): return insertComment(token)
        case (.doctype, _), (.endTag, .col): return
        case (.startTag, .html): return inBody(token)
        case (.startTag, .col):
            insertEmpty(token)
            return
        case (_, .template): return inHead(token)
        case (.text, _):
            guard open.current.tag == .colgroup else { return insertSpaceOnly(token) }
            insertText(token.removeText(count: leadingSpaceCount(token)))
            if token.text.isEmpty { return }
        default: break
        }
        guard open.current.tag == .colgroup else { return }
        open.pop()
        mode = .inTable
        if token.kind != .endTag || token.tag != .colgroup { inTable(token) }
    }

    mutating func inTableBody(_ token: Token) {
        switch (token.kind, token.tag) {
        case (.startTag, .tr): insertTablePart(token, in: open.innermostTableSection, mode: .inRow)
        case (.startTag, .td), (.startTag, .th):
            inTableBody(Token(.startTag, .tr, at: token.offset))
            inRow(token)
        case (.endTag, .tbody), (.endTag, .tfoot), (.endTag, .thead):
            close(open.innermost(token.tag), returningTo: .inTable)
        case (.startTag, _) where token.tag.isTablePart, (.endTag, .table):
            if close(open.innermostTableSection, returningTo: .inTable) { inTable(token) }
        default: inTable(token)
        }
    }

    mutating func inRow(_ token: Token) {
        switch (token.kind, token.tag) {
        case (.startTag, .td), (.startTag, .th):
            insertTablePart(token, in: open.innermost(.tr), mode: .inCell)
            formatting.appendMarker()
        case (.endTag, .tr): close(open.innermost(.tr), returningTo: .inTableBody)
        case (.startTag, _) where token.tag.isTablePart, (.endTag, .table):
            if close(open.innermost(.tr), returningTo: .inTableBody) { inTableBody(token) }
        case (.endTag, .tbody), (.endTag, .tfoot), (.endTag, .thead):
            guard open.hasInTableScope(token.tag) else { return }
            if close(open.innermost(.tr), returningTo: .inTableBody) { inTableBody(token) }
        default: inTable(token)
        }
    }

    mutating func inCell(_ token: Token) {
        switch (token.kind, token.tag) {
        case (.endTag, .td), (.endTag, .th): if open.hasInTableScope(token.tag) { _ = closeCell() }
        case (.startTag, let tag) where tag.isTablePart: if closeCell() { inRow(token) }
        case (.endTag, .table), (.endTag, .tbody), (.endTag, .tfoot), (.endTag, .thead), (.endTag, .tr):
            if open.hasInTableScope(token.tag), closeCell() { inRow(token) }
        case (.endTag, let tag) where tag.isTablePart || tag == .body || tag == .html: break
        default: inBody(token)
        }
    }

    private mutating func closeCell() -> Bool {
        guard close(open.innermostCell, returningTo: .inRow) else { return false }
        formatting.clearToLastMarker()
        return true
    }
}

extension Tag {
    fileprivate var isTablePart: Bool {
        switch self {
        case .caption, .col, .colgroup, .tbody, .td, .tfoot, .th, .thead, .tr: true
        default: false
        }
    }
}
