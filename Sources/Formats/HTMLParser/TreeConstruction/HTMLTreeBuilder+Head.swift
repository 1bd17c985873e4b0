extension HTMLTreeBuilder {
    /// Takes one step towards the body, as content does that arrives before it. Returns false once there.
    @discardableResult
    mutating func implyNextElement() -> Bool {
        switch mode {
        case .initial:
            isQuirks = true
            mode = .beforeHTML
        case .beforeHTML:
            insertImplied(.html)
            mode = .beforeHead
        case .beforeHead:
            insertImplied(.head)
            head = open.current.node
            mode = .inHead
        case .inHead:
            open.pop()
            mode = .afterHead
        case .afterHead:
            insertImplied(.body)
            mode = .inBody
        default: return false
        }
        return true
    }

    private mutating func implyNextElement(andReprocess token: Token) {
        guard token.kind != .text || !token.text.isEmpty else { return }
        offset = token.offset
        implyNextElement()
        processInCurrentMode(token)
    }

    /// The three modes before the head: initial, before html and before head.
    mutating func beforeHead(_ token: Token) {
        var token = token
        switch (token.kind, token.tag) {
        case (.text, _): _ = token.removeText(count: leadingSpaceCount(token))
        case (.comment, _): return insertComment(token)
        case (.doctype, _):
            guard mode == .initial else { return }
            let node = add(Node(kind: .doctype, text: token.text, attributes: token.attributes, offset: token.offset))
            attach(node, at: InsertionPoint(parent: HTMLTree.root))
            isQuirks = QuirksMode.applies(to: token, store: store)
            mode = .beforeHTML
            return
        case (.startTag, .html) where mode == .beforeHTML:
            insert(token)
            mode = .beforeHead
            return
        case (.startTag, .html) where mode == .beforeHead: return inBody(token)
        case (.startTag, .head) where mode == .beforeHead:
            insert(token)
            head = open.current.node
            mode = .inHead
            return
        case (.endTag, .head), (.endTag, .body), (.endTag, .html), (.endTag, .br): break
        case (.endTag, _) where mode != .initial: return
        default: break
        }
        implyNextElement(andReprocess: token)
    }

    mutating func inHead(_ token: Token) {
        var token = token
        switch token.kind {
        case .text:
            insertText(token.removeText(count: leadingSpaceCount(token)))
            implyNextElement(andReprocess: token)
        case .comment: insertComment(token)
        case .startTag:
            switch token.tag {
            case .html: inBody(token)
            case .base, .basefont, .bgsound, .link, .meta: insertEmpty(token)
            case .title: insertRawTextElement(token, .escapableRawText)
            case .noscript, .noframes, .style: insertRawTextElement(token, .rawText)
            case .script: insertRawTextElement(token, .script)
            case .template:
                insert(token)
                formatting.appendMarker()
                allowsFrameset = false
                mode = .inTemplate
                templateModes.append(.inTemplate)
            case .head: break
            default: implyNextElement(andReprocess: token)
            }
        case .endTag:
            switch token.tag {
            case .head: implyNextElement()
            case .body, .html, .br: implyNextElement(andReprocess: token)
            case .template: closeTemplate()
            default: break
            }
        case .null: implyNextElement(andReprocess: token)
        default: break
        }
    }

    mutating func afterHead(_ token: Token) {
        switch (token.kind, token.tag) {
        case (.startTag, .body):
            insert(token)
            allowsFrameset = false
            mode = .inBody
        case (.startTag, .frameset):
            insert(token)
            mode = .inFrameset
        case (.startTag, let tag) where tag.belongsInHead:
            push(head, .head)
            inHead(token)
            removeFromOpenElements(head)
        case (.startTag, .noscript): implyNextElement(andReprocess: token)
        case (.endTag, .head): break
        // The remaining rules of the two modes differ only in what they imply.
        default: inHead(token)
        }
    }

    // MARK: Templates

    mutating func inTemplate(_ token: Token) {
        guard token.kind == .startTag else {
            if token.kind != .endTag || token.tag == .template { inBody(token) }
            return
        }
        if token.tag.belongsInHead { return inHead(token) }
        switch token.tag {
        case .caption, .colgroup, .tbody, .tfoot, .thead: mode = .inTable
        case .col: mode = .inColumnGroup
        case .tr: mode = .inTableBody
        case .td, .th: mode = .inRow
        default: mode = .inBody
        }
        _ = templateModes.popLast()
        templateModes.append(mode)
        processInCurrentMode(token)
    }

    mutating func closeTemplate() {
        guard open.contains(.template) else { return }
        open.pop(through: .template)
        formatting.clearToLastMarker()
        _ = templateModes.popLast()
        resetMode()
    }
}

extension Tag {
    /// Whether the rules for the head handle this start tag wherever it stands.
    var belongsInHead: Bool {
        switch self {
        case .base, .basefont, .bgsound, .link, .meta, .noframes, .script, .style, .template, .title: true
        default: false
        }
    }
}
