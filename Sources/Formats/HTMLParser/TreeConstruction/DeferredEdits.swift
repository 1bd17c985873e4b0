/// Changes that wait for the end of input, because making each at once would copy the same data again and again.
struct DeferredEdits {
    /// The attributes of `html` or `body`, with those that repeated start tags have added.
    struct MergedAttributes {
        var node: NodeID
        var attributes: [Attribute] = []
        /// Where each name starts, which identifies it because names are interned.
        var names: Set<Int32> = []
    }

    struct Selection {
        var option: NodeID?
        var mirror: NodeID?
    }

    /// Text nodes to join with the text after them once parsing ends, since their bytes are not next to each other.
    var splitTexts: [NodeID] = []
    var mergedAttributes: [MergedAttributes] = []
    /// What is known so far of each `select` element, by its node.
    var selections: [NodeID: Selection] = [:]
    /// Whether the tree may have grown deeper than the stack of open elements ever was.
    var needsDepthCheck = false
}

extension HTMLTreeBuilder {
    mutating func mergeAttributes(of token: Token, into node: NodeID) {
        guard let entry = deferred.mergedAttributes.firstIndex(where: { $0.node == node }) else {
            deferred.mergedAttributes.append(DeferredEdits.MergedAttributes(node: node))
            mergeAttributes(of: Token(kind: .startTag, attributes: nodes[Int(node)].attributes), into: node)
            return mergeAttributes(of: token, into: node)
        }
        for index in token.attributes {
            let attribute = store.attributes[Int(index)]
            guard deferred.mergedAttributes[entry].names.insert(attribute.name.start).inserted else { continue }
            deferred.mergedAttributes[entry].attributes.append(attribute)
        }
        if deferred.mergedAttributes[entry].names.count > ParserLimitError.maximumAttributes { fail(.attributes) }
    }

    mutating func applyDeferredEdits() {
        for merged in deferred.mergedAttributes {
            let first = store.beginAttributes()
            store.attributes += merged.attributes
            nodes[Int(merged.node)].attributes = store.attributes(from: first)
        }
        for node in deferred.splitTexts { joinText(from: node) }
        for (_, selection) in deferred.selections.sorted(by: { $0.key < $1.key }) {
            if let option = selection.option, let mirror = selection.mirror { copyChildren(of: option, into: mirror) }
        }
        if deferred.needsDepthCheck, nodes.count > ParserLimitError.maximumDepth { checkDepth() }
        deferred = DeferredEdits()
    }

    private mutating func joinText(from first: NodeID) {
        guard nodes[Int(first)].parent != HTMLTree.none else { return }
        let start = store.bytes.count
        var node = first
        while node != HTMLTree.none, nodes[Int(node)].kind == .text {
            for index in nodes[Int(node)].text.range { store.bytes.append(store.bytes[index]) }
            if node != first { detach(node) }
            node = nodes[Int(first)].nextSibling
        }
        nodes[Int(first)].text = store.span(from: start)
    }

    private mutating func copyChildren(of source: NodeID, into destination: NodeID) {
        // Misnested tags can leave one of the two inside the other, so the copy is made apart from the tree.
        let holder = addCopy(of: source)
        var pending = [(original: source, copy: holder)]
        while failure == nil, let (original, copy) = pending.popLast() {
            var child = nodes[Int(original)].firstChild
            while child != HTMLTree.none {
                let childCopy = addCopy(of: child)
                attach(childCopy, at: InsertionPoint(parent: copy))
                pending.append((child, childCopy))
                child = nodes[Int(child)].nextSibling
            }
        }
        while nodes[Int(destination)].firstChild != HTMLTree.none { detach(nodes[Int(destination)].firstChild) }
        moveChildren(of: holder, to: destination)
        deferred.needsDepthCheck = true
    }

    /// Holds the tree itself to the depth limit: `<form><div></form>` nests two elements and leaves one open.
    private mutating func checkDepth() {
        var node = HTMLTree.root
        var depth = 0
        while true {
            if nodes[Int(node)].firstChild != HTMLTree.none {
                if depth > ParserLimitError.maximumDepth {
                    offset = nodes[Int(node)].offset
                    return fail(.depth)
                }
                node = nodes[Int(node)].firstChild
                depth += 1
                continue
            }
            while nodes[Int(node)].nextSibling == HTMLTree.none {
                guard depth > 0 else { return }
                node = nodes[Int(node)].parent
                depth -= 1
            }
            node = nodes[Int(node)].nextSibling
        }
    }
}
