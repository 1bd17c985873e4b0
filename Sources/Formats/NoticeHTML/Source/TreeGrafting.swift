import HTMLParser

extension HTMLTree {
    /// Appends a copy of `other` that is attached nowhere, and returns its root.
    ///
    /// The copy's document, `html` and `body` become plain spans, as does a paragraph that is alone in the body, so
    /// that a one-paragraph partial can stand in the middle of a sentence.
    mutating func graft(_ other: HTMLTree, shiftedBy offset: Int) -> NodeID {
        let nodeShift = Int32(nodes.count)
        let attributeShift = Int32(attributes.count)
        let byteShift = Int32(bytes.count)
        func shifted(_ node: NodeID) -> NodeID { node == Self.none ? node : node + nodeShift }
        let lone = other.loneParagraph
        for (index, var node) in other.nodes.enumerated() {
            if node.kind == .document || node.tag == .html || node.tag == .body || NodeID(index) == lone {
                node.kind = .element
                node.tag = .span
                node.text = ByteSpan()
            }
            if node.kind == .text, let lone, node.parent == other[lone].parent { node.text.count = 0 }
            node.parent = shifted(node.parent)
            node.firstChild = shifted(node.firstChild)
            node.lastChild = shifted(node.lastChild)
            node.nextSibling = shifted(node.nextSibling)
            node.previousSibling = shifted(node.previousSibling)
            node.text.start += byteShift
            node.attributes = node.attributes.lowerBound + attributeShift..<node.attributes.upperBound + attributeShift
            node.offset += Int32(offset)
            nodes.append(node)
        }
        for var attribute in other.attributes {
            attribute.name.start += byteShift
            attribute.value.start += byteShift
            attributes.append(attribute)
        }
        bytes += other.bytes
        return nodeShift
    }

    /// Adds a node, which takes over the children that it names.
    mutating func insert(_ node: Node, before sibling: NodeID) {
        let id = NodeID(nodes.count)
        var node = node
        node.parent = self[sibling].parent
        node.previousSibling = self[sibling].previousSibling
        node.nextSibling = sibling
        nodes.append(node)
        nodes[Int(sibling)].previousSibling = id
        if node.previousSibling == Self.none {
            nodes[Int(node.parent)].firstChild = id
        } else {
            nodes[Int(node.previousSibling)].nextSibling = id
        }
        var child = node.firstChild
        while child != Self.none {
            nodes[Int(child)].parent = id
            child = self[child].nextSibling
        }
    }

    private var loneParagraph: NodeID? {
        guard let body = nodes.firstIndex(where: { $0.tag == .body }) else { return nil }
        let content = sequence(first: nodes[body].firstChild) { $0 == Self.none ? nil : self[$0].nextSibling }.filter {
            $0 != Self.none && self[$0].kind != .comment
                && (self[$0].kind != .text || bytes[self[$0].text.range].contains { $0 > 0x20 })
        }
        return content.count == 1 && self[content[0]].tag == .p ? content[0] : nil
    }
}
