extension HTMLTreeBuilder {
    mutating func insertFormattingElement(_ token: Token) {
        if token.tag == .a, let index = lastFormattingIndex(of: .a) {
            let anchor = formatting.entries[index].node
            closeFormattingElement(.a)
            if let index = lastFormattingIndex(where: { $0.node == anchor }) { formatting.remove(at: index) }
            removeFromOpenElements(anchor)
        }
        reconstructFormatting()
        if token.tag == .nobr, open.hasInScope(.nobr) {
            closeFormattingElement(.nobr)
            reconstructFormatting()
        }
        insert(token)
        // Links never pile up, since each closes the one before, so their long addresses need no hashing.
        let entry = FormattingList.Entry(
            node: open.current.node, tag: token.tag, fingerprint: token.tag == .a ? 0 : fingerprint(token.attributes))
        if formatting.count(of: token.tag) >= 3 { removeThirdTwin(of: entry) }
        formatting.append(entry)
    }

    /// Reopens the formatting elements that a block closed before their end tags came.
    @inline(__always)
    mutating func reconstructFormatting() {
        if let last = formatting.entries.last, needsReopening(last) { reopenFormattingElements() }
    }

    private func needsReopening(_ entry: FormattingList.Entry) -> Bool {
        !entry.isMarker && open.position(of: entry.node) == 0
    }

    private mutating func reopenFormattingElements() {
        var first = formatting.entries.count - 1
        while first > 0, needsReopening(formatting.entries[first - 1]) { first -= 1 }
        for index in first..<formatting.entries.count where failure == nil {
            let copy = addCopy(of: formatting.entries[index].node)
            attach(copy, at: place(in: open.current))
            push(copy, formatting.entries[index].tag)
            formatting.replaceNode(at: index, with: copy)
        }
    }

    // MARK: Searching the list

    private mutating func lastFormattingIndex(of tag: Tag) -> Int? {
        formatting.count(of: tag) == 0 ? nil : lastFormattingIndex { $0.tag == tag }
    }

    /// Searches the active formatting elements from the newest back to the last marker.
    @inline(__always)
    private mutating func lastFormattingIndex(where matches: (FormattingList.Entry) -> Bool) -> Int? {
        let index = formatting.entries.lastIndex { $0.isMarker || matches($0) }
        spend(steps: formatting.entries.count - (index ?? 0))
        guard let index, !formatting.entries[index].isMarker else { return nil }
        return index
    }

    /// The standard's "Noah's Ark clause": the list holds at most three equal elements.
    private mutating func removeThirdTwin(of entry: FormattingList.Entry) {
        var twins = 0
        var index = formatting.entries.count - 1
        while index >= 0, !formatting.entries[index].isMarker {
            let other = formatting.entries[index]
            if other.tag == entry.tag, other.fingerprint == entry.fingerprint,
                haveEqualAttributes(other.node, entry.node)
            {
                twins += 1
            }
            if twins == 3 {
                formatting.remove(at: index)
                break
            }
            index -= 1
        }
        spend(steps: formatting.entries.count - index)
    }

    private func fingerprint(_ attributes: Range<Int32>) -> UInt32 {
        var sum: UInt32 = 0
        for index in attributes {
            let attribute = store.attributes[Int(index)]
            let value = store.withBytes(attribute.value) { store.hash($0) }
            sum &+= (value | 1) &* store.withBytes(attribute.name) { store.hash($0) | 1 }
        }
        return sum
    }

    private mutating func haveEqualAttributes(_ first: NodeID, _ second: NodeID) -> Bool {
        let ours = nodes[Int(first)].attributes
        let theirs = nodes[Int(second)].attributes
        guard ours.count == theirs.count else { return false }
        spend(steps: ours.count * ours.count)
        for index in ours {
            let attribute = store.attributes[Int(index)]
            guard let match = theirs.first(where: { store.attributes[Int($0)].name == attribute.name }),
                store.bytes[store.attributes[Int(match)].value.range] == store.bytes[attribute.value.range]
            else { return false }
        }
        return true
    }

    // MARK: The adoption agency algorithm

    mutating func closeFormattingElement(_ tag: Tag) {
        if open.current.tag == tag {
            let node = open.current.node
            guard let index = lastFormattingIndex(where: { $0.node == node }) else { return open.pop() }
            if index == formatting.entries.count - 1 {
                formatting.remove(at: index)
                return open.pop()
            }
        }
        for _ in 0..<8 where failure == nil {
            guard let index = lastFormattingIndex(of: tag) else { return closeInline(named: Int32(tag.rawValue)) }
            let position = open.position(of: formatting.entries[index].node)
            guard position == 0 || open.isInScope(position) else { return }
            guard position > 0, open.innermostSpecial > position else {
                open.pop(through: position)
                formatting.remove(at: index)
                return
            }
            moveFormattingIntoBlock(from: position)
        }
    }

    /// One round of the outer loop: lifts the next block out of a formatting element and formats its content anew.
    private mutating func moveFormattingIntoBlock(from position: Int) {
        var element = open[position]
        var blockPosition = position + 1
        while !open[blockPosition].traits.contains(.special) { blockPosition += 1 }
        let block = open[blockPosition]

        var reopened: [OpenElements.Entry] = []
        var lastNode = block.node
        for between in (position + 1..<blockPosition).reversed() {
            var entry = open[between]
            guard formatting.count(of: entry.tag) > 0,
                let listed = lastFormattingIndex(where: { $0.node == entry.node })
            else { continue }
            if blockPosition - between > 3 {
                formatting.remove(at: listed)
                continue
            }
            entry.node = addCopy(of: entry.node)
            formatting.replaceNode(at: listed, with: entry.node)
            reopened.insert(entry, at: 0)
            move(lastNode, to: InsertionPoint(parent: entry.node))
            lastNode = entry.node
        }
        detach(lastNode)
        attach(lastNode, at: place(in: open[position - 1]))

        let original = element.node
        element.node = addCopy(of: original)
        moveChildren(of: block.node, to: element.node)
        attach(element.node, at: InsertionPoint(parent: block.node))

        // The copy takes the original's place in the list, or follows the innermost element that was reopened.
        if let old = lastFormattingIndex(where: { $0.node == original }) {
            var entry = formatting.remove(at: old)
            entry.node = element.node
            let bookmark = reopened.last.flatMap { inner in lastFormattingIndex { $0.node == inner.node } }
            formatting.insert(entry, at: bookmark.map { $0 + 1 } ?? old)
        }
        reopened.append(block)
        reopened.append(element)
        reopened.append(contentsOf: open.entries[(blockPosition + 1)...])
        replaceOpenElements(from: position, with: reopened)
    }
}
