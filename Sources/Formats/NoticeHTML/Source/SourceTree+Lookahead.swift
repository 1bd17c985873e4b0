import HTMLParser
import NoticeText
import TextScanning

/// Questions about what an element holds. Each looks at a bounded number of nodes, so nesting cannot multiply the work.
extension SourceTree {
    func children(of node: NodeID) -> some Sequence<NodeID> {
        sequence(state: self[node].firstChild) { next in
            guard next != HTMLTree.none else { return nil }
            defer { next = self[next].nextSibling }
            return next
        }
    }

    /// The first nodes inside `root`, in document order. What an SVG picture or a script holds is passed over.
    func descendants(of root: NodeID, limit: Int) -> [NodeID] {
        var found: [NodeID] = []
        var node = self[root].firstChild
        while node != HTMLTree.none, found.count < limit {
            found.append(node)
            if self[node].firstChild != HTMLTree.none, ![.svg, .script, .style].contains(self[node].tag) {
                node = self[node].firstChild
                continue
            }
            while self[node].nextSibling == HTMLTree.none, self[node].parent != root { node = self[node].parent }
            node = self[node].nextSibling
        }
        return found
    }

    func hasWording(under node: NodeID) -> Bool {
        guard self[node].kind == .element else { return self[node].kind == .text && text(of: node).hasWording }
        return self[node].tag != .svg
            && descendants(of: node, limit: 64).contains { self[$0].kind == .text && text(of: $0).hasWording }
    }

    /// The first words of a text or an element, for a message.
    func excerpt(under node: NodeID) -> String {
        let texts = ([node] + descendants(of: node, limit: 64)).filter { self[$0].kind == .text }
        return texts.map { Bytes(text(of: $0).trimmed.prefix(400)).string }.joined(separator: " ")
    }

    func holdsBlocks(_ node: NodeID) -> Bool {
        descendants(of: node, limit: 16).contains { self[$0].tag.isBlock }
    }

    /// The text inside an element, or `nil` if it has none or more than `limit` bytes.
    func shortText(under node: NodeID, limit: Int) -> String? {
        let inside = descendants(of: node, limit: 8)
        let texts = inside.filter { self[$0].kind == .text }.map { text(of: $0).trimmed }
        guard inside.count < 8, (1...limit).contains(texts.reduce(0) { $0 + $1.count }) else { return nil }
        return texts.map(\.string).joined()
    }
}
