import HTMLParser
import NoticeText
import TextScanning

/// A borrowed view of a parsed tree, which can be passed around without counting references.
///
/// Its buffers are private, and every way into them checks its bounds, in release builds too.
struct SourceTree {
    private let nodes: UnsafeBufferPointer<Node>
    private let attributes: UnsafeBufferPointer<Attribute>
    let bytes: Bytes
    let isQuirks: Bool

    static func borrow<Result>(_ tree: HTMLTree, _ body: (SourceTree) -> Result) -> Result {
        tree.nodes.withUnsafeBufferPointer { nodes in
            tree.attributes.withUnsafeBufferPointer { attributes in
                tree.bytes.withBytes { bytes in
                    body(SourceTree(nodes: nodes, attributes: attributes, bytes: bytes, isQuirks: tree.isQuirks))
                }
            }
        }
    }

    var nodeCount: Int { nodes.count }

    subscript(node: NodeID) -> Node {
        precondition(UInt(bitPattern: Int(node)) < UInt(bitPattern: nodes.count), "Node out of range")
        return nodes[Int(node)]
    }

    subscript(span: ByteSpan) -> Bytes { bytes.part(from: Int(span.start)).part(0..<Int(span.count)) }

    func text(of node: NodeID) -> Bytes { self[self[node].text] }
    func offset(of node: NodeID) -> Int { Int(self[node].offset) }

    func name(of node: NodeID) -> Bytes {
        self[node].text.isEmpty ? self[node].tag.nameBytes : text(of: node)
    }

    func attributes(of node: NodeID) -> some Sequence<Attribute> {
        let range = self[node].attributes
        precondition(range.lowerBound >= 0 && range.upperBound <= attributes.count, "Attributes out of range")
        return UnsafeBufferPointer(rebasing: attributes[Int(range.lowerBound)..<Int(range.upperBound)])
    }

    func value(_ key: AttributeName, of node: NodeID) -> Bytes? {
        for attribute in attributes(of: node) where attribute.key == key { return self[attribute.value] }
        return nil
    }

    func value(named name: StaticString, of node: NodeID) -> Bytes? {
        attributes(of: node).first { self[$0.name].spells(name) }.map { self[$0.value] }
    }

    /// An attribute as HTML reads integers: white space, a sign, digits, then anything.
    func integer(_ key: AttributeName, of node: NodeID) -> Int? {
        guard let text = value(key, of: node)?.trimmed else { return nil }
        let end = text.skip(from: text.at(0).isOne(of: "+-") ? 1 : 0, while: \.isDigit)
        return Int32(text.part(0..<end).string).map(Int.init)
    }

    /// The first of the element's classes that passes `test`.
    func firstClass(of node: NodeID, where test: (Bytes) -> Bool) -> Bytes? {
        value(.class, of: node)?.firstWord(where: test)
    }

    func parentElement(of node: NodeID) -> NodeID? {
        let parent = self[node].parent
        return parent != HTMLTree.none && self[parent].kind == .element ? parent : nil
    }

    /// Visits `root` and what it holds in document order. `enters` says whether to visit a node's children.
    func walk(from root: NodeID = HTMLTree.root, enters: (NodeID) -> Bool) {
        var node = root
        while true {
            if enters(node), self[node].firstChild != HTMLTree.none {
                node = self[node].firstChild
                continue
            }
            while node != root, self[node].nextSibling == HTMLTree.none { node = self[node].parent }
            if node == root { return }
            node = self[node].nextSibling
        }
    }

    /// The value of every `id`, and of every `name` on a link.
    var anchorNames: [String] {
        var names: [String] = []
        // An element that the parser reopened shares the attributes of the first.
        var isSeen = [Bool](repeating: false, count: attributes.count)
        for node in nodes.indices.lazy.map(NodeID.init) where !self[node].attributes.isEmpty {
            let first = Int(self[node].attributes.lowerBound)
            guard !isSeen[first] else { continue }
            isSeen[first] = true
            if let id = value(.id, of: node) { names.append(id.string) }
            if self[node].tag == .a, let name = value(.name, of: node) { names.append(name.string) }
        }
        return names
    }

    /// The text under `node`, without scripts and styles, with a space between text nodes.
    func wording(under node: NodeID) -> String {
        var text: [UInt8] = []
        walk(from: node) { inner in
            if self[inner].kind == .text {
                text.put(bytes: self.text(of: inner))
                text.append(.space)
            }
            return self[inner].tag != .script && self[inner].tag != .style
        }
        return String(utf8: text)
    }
}

extension Bytes {
    /// The first part between white space that passes `test`.
    func firstWord(where test: (Bytes) -> Bool) -> Bytes? {
        var start = skip(from: 0, while: \.isSpace)
        while start < count {
            let end = skip(from: start) { !$0.isSpace }
            if test(part(start..<end)) { return part(start..<end) }
            start = skip(from: end, while: \.isSpace)
        }
        return nil
    }
}
