extension HTMLTreeBuilder {
    /// A place among the children of `parent`: before `next`, or last.
    struct InsertionPoint {
        var parent: NodeID
        var next = HTMLTree.none
    }

    // MARK: Nodes

    @inline(__always)
    mutating func add(_ node: Node) -> NodeID {
        if nodes.count >= ParserLimitError.maximumNodes { fail(.nodes) }
        nodes.append(node)
        return NodeID(truncatingIfNeeded: nodes.count &- 1)
    }

    /// Adds a node like `original`, without parent or children. The two share their attributes.
    mutating func addCopy(of original: NodeID) -> NodeID {
        let node = nodes[Int(original)]
        return add(
            Node(
                kind: node.kind, tag: node.tag, namespace: node.namespace, text: node.text, attributes: node.attributes,
                offset: node.offset))
    }

    @inline(__always)
    func node(before place: InsertionPoint) -> NodeID {
        place.next == HTMLTree.none ? nodes[Int(place.parent)].lastChild : nodes[Int(place.next)].previousSibling
    }

    @inline(__always)
    mutating func attach(_ node: NodeID, at place: InsertionPoint) {
        let previous = self.node(before: place)
        nodes.withUnsafeMutableBufferPointer { nodes in
            nodes[Int(node)].parent = place.parent
            nodes[Int(node)].previousSibling = previous
            nodes[Int(node)].nextSibling = place.next
            if previous == HTMLTree.none {
                nodes[Int(place.parent)].firstChild = node
            } else {
                nodes[Int(previous)].nextSibling = node
            }
            if place.next == HTMLTree.none {
                nodes[Int(place.parent)].lastChild = node
            } else {
                nodes[Int(place.next)].previousSibling = node
            }
        }
    }

    mutating func detach(_ id: NodeID) {
        let node = nodes[Int(id)]
        guard node.parent != HTMLTree.none else { return }
        if node.previousSibling == HTMLTree.none {
            nodes[Int(node.parent)].firstChild = node.nextSibling
        } else {
            nodes[Int(node.previousSibling)].nextSibling = node.nextSibling
        }
        if node.nextSibling == HTMLTree.none {
            nodes[Int(node.parent)].lastChild = node.previousSibling
        } else {
            nodes[Int(node.nextSibling)].previousSibling = node.previousSibling
        }
        nodes[Int(id)].parent = HTMLTree.none
        nodes[Int(id)].previousSibling = HTMLTree.none
        nodes[Int(id)].nextSibling = HTMLTree.none
    }

    mutating func move(_ node: NodeID, to place: InsertionPoint) {
        detach(node)
        attach(node, at: place)
    }

    mutating func moveChildren(of source: NodeID, to destination: NodeID) {
        while nodes[Int(source)].firstChild != HTMLTree.none {
            move(nodes[Int(source)].firstChild, to: InsertionPoint(parent: destination))
            spend(steps: 8)
        }
    }

    /// The standard's "appropriate place for inserting a node".
    @inline(__always)
    func place(in target: OpenElements.Entry) -> InsertionPoint {
        isFosterParenting && target.traits.contains(.tableStructure)
            ? fosterPlace() : InsertionPoint(parent: target.node)
    }

    private func fosterPlace() -> InsertionPoint {
        let table = open.innermost(.table)
        let template = open.innermost(.template)
        guard table > template else { return InsertionPoint(parent: open[template].node) }
        let parent = nodes[Int(open[table].node)].parent
        return parent == HTMLTree.none
            ? InsertionPoint(parent: open[table - 1].node) : InsertionPoint(parent: parent, next: open[table].node)
    }

    // MARK: Elements

    /// Inserts an element without opening it.
    @discardableResult
    mutating func insertEmpty(_ token: Token, in namespace: Namespace = .html) -> NodeID {
        let node = add(
            Node(
                kind: .element, tag: token.tag, namespace: namespace, text: token.text, attributes: token.attributes,
                offset: token.offset))
        attach(node, at: place(in: open.current))
        return node
    }

    mutating func insert(_ token: Token) {
        push(insertEmpty(token), token.tag, nameID: token.nameID)
    }

    /// Inserts an element whose start tag the source left out.
    mutating func insertImplied(_ tag: Tag) {
        insert(Token(.startTag, tag, at: offset))
    }

    @inline(__always)
    mutating func push(_ node: NodeID, _ tag: Tag, nameID: Int32? = nil) {
        push(
            OpenElements.Entry(
                node: node, nameID: nameID ?? Int32(tag.rawValue), tag: tag, namespace: .html,
                traits: ElementTraits(html: tag)))
    }

    mutating func push(_ entry: OpenElements.Entry) {
        if open.depth >= ParserLimitError.maximumDepth { fail(.depth) }
        open.push(entry)
    }

    /// Replaces the open elements from `position` inward.
    mutating func replaceOpenElements(from position: Int, with entries: [OpenElements.Entry]) {
        spend(steps: 8 * (open.depth - position + 1))
        deferred.needsDepthCheck = true
        open.pop(through: position)
        for entry in entries { push(entry) }
    }

    /// Closes an element, if it is open, and leaves those inside it open.
    mutating func removeFromOpenElements(_ node: NodeID) {
        let position = open.position(of: node)
        if position > 0 { replaceOpenElements(from: position, with: Array(open.entries[(position + 1)...])) }
    }

    mutating func insertRawTextElement(_ token: Token, _ model: ContentModel) {
        insert(token)
        nodes[Int(open.current.node)].isClosed = false
        rawContent = model
        guard model != .plainText else { return }
        originalMode = mode
        mode = .text
    }

    mutating func inRawText(_ token: Token) {
        if token.kind == .text { return insertText(token) }
        nodes[Int(open.current.node)].isClosed = true
        open.pop()
        rawContent = nil
        mode = originalMode
    }

    // MARK: Text and comments

    mutating func insertText(_ token: Token) {
        guard !token.text.isEmpty else { return }
        let place = place(in: open.current)
        let previous = node(before: place)
        if previous != HTMLTree.none, nodes[Int(previous)].kind == .text {
            let text = nodes[Int(previous)].text
            if text.start + text.count == token.text.start {
                nodes[Int(previous)].text.count += token.text.count
                return
            }
            deferred.splitTexts.append(previous)
        }
        attach(add(Node(kind: .text, text: token.text, offset: token.offset)), at: place)
    }

    mutating func insertComment(_ token: Token, in parent: NodeID? = nil) {
        let node = add(Node(kind: .comment, isClosed: token.isWellFormed, text: token.text, offset: token.offset))
        attach(node, at: parent.map { InsertionPoint(parent: $0) } ?? place(in: open.current))
    }

    func leadingSpaceCount(_ token: Token) -> Int32 {
        store.withBytes(token.text) { text in Int32(text.firstIndex { !$0.isSpace } ?? text.count) }
    }

    func isAllSpace(_ token: Token) -> Bool { leadingSpaceCount(token) == token.text.count }

    /// Inserts the whitespace in some text, for the modes that ignore other characters.
    mutating func insertSpaceOnly(_ token: Token) {
        var token = token
        let start = store.bytes.count
        for index in token.text.range where store.bytes[index].isSpace { store.bytes.append(store.bytes[index]) }
        token.text = store.span(from: start)
        if mode == .afterAfterFrameset, !token.text.isEmpty { reconstructFormatting() }
        insertText(token)
    }
}
