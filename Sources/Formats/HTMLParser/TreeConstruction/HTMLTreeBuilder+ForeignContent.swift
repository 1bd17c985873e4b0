extension HTMLTreeBuilder {
    /// Whether the rules for SVG and MathML apply to a token, given that the current element is one of theirs.
    func isForeignContent(_ token: Token) -> Bool {
        guard token.kind == .startTag || token.kind == .text || token.kind == .null else { return true }
        let current = open.current
        if current.traits.contains(.htmlIntegrationPoint) { return false }
        if current.traits.contains(.mathTextIntegrationPoint) {
            return token.tag == .mglyph || token.tag == .malignmark
        }
        return !(token.tag == .svg && current.namespace == .mathML && nodes[Int(current.node)].tag == .annotationXML)
    }

    mutating func inForeignContent(_ token: Token) {
        switch token.kind {
        case .null: insertText(Token(kind: .text, text: store.add(("\u{FFFD}" as StaticString).bytes), offset: offset))
        case .text:
            insertText(token)
            if allowsFrameset, !isAllSpace(token) { allowsFrameset = false }
        case .comment: insertComment(token)
        case .startTag where leavesForeignContent(token), .endTag where token.tag == .br || token.tag == .p:
            while open.current.namespace != .html,
                open.current.traits.isDisjoint(with: [.htmlIntegrationPoint, .mathTextIntegrationPoint])
            {
                open.pop()
            }
            processInCurrentMode(token)
        case .startTag: insertForeign(token, in: open.current.namespace)
        case .endTag:
            let position = open.innermost(named: token.nameID, isForeign: true)
            if position > open.innermostHTMLElement { open.pop(through: position) } else { processInCurrentMode(token) }
        default: break
        }
    }

    private func leavesForeignContent(_ token: Token) -> Bool {
        switch token.tag {
        case .b, .big, .blockquote, .body, .br, .center, .code, .dd, .div, .dl, .dt, .em, .embed, .h1, .h2, .h3, .h4,
            .h5, .h6, .head, .hr, .i, .img, .li, .listing, .menu, .meta, .nobr, .ol, .p, .pre, .ruby, .s, .small, .span,
            .strong, .strike, .sub, .sup, .table, .tt, .u, .ul, .var:
            true
        case .font: [AttributeName.color, .face, .size].contains { store.value($0, in: token.attributes) != nil }
        default: false
        }
    }

    mutating func insertForeign(_ token: Token, in namespace: Namespace) {
        var token = token
        if token.tag == .foreignObject { token.text = store.add(token.tag.nameBytes) }
        if namespace == .svg { token.text = respell(token.text, by: ForeignNames.svgElements) }
        let spellings = namespace == .svg ? ForeignNames.svgAttributes : ForeignNames.mathAttributes
        for index in token.attributes where store.attributes[Int(index)].key == .other {
            let name = respell(store.attributes[Int(index)].name, by: spellings)
            store.attributes[Int(index)].name = name
        }
        let node = insertEmpty(token, in: namespace)
        guard !token.isSelfClosing else { return }
        let traits = ElementTraits(foreign: token, in: namespace, store: store)
        push(OpenElements.Entry(node: node, nameID: token.nameID, tag: .unknown, namespace: namespace, traits: traits))
    }

    private mutating func respell(_ name: ByteSpan, by spellings: NameTable) -> ByteSpan {
        let number = store.withBytes(name) { spellings.number(ofAnyCase: $0) }
        guard number != 0 else { return name }
        let index = store.intern(spellings[number])
        return store.names[index].span
    }
}
