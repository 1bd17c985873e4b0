// The tree's types are usable from inline code because otherwise, in another module, each accessor is a call and
// even `==` on a tag goes through a witness table.

/// A parsed document in three flat arrays, so that building and freeing it never recurse.
///
/// Walk it from `root`: error recovery can leave nodes in `nodes` that are not part of the document.
@usableFromInline package struct HTMLTree: Sendable {
    @inlinable package static var none: NodeID { -1 }
    @inlinable package static var root: NodeID { 0 }

    @usableFromInline package var nodes: [Node]
    @usableFromInline package var attributes: [Attribute]
    /// The UTF-8 of all names, values and text, with character references decoded and line ends normalized.
    @usableFromInline package var bytes: [UInt8]
    package var isQuirks = false
    /// Where the first tag began that the end of input cut off. An unclosed quote swallows the rest of a file.
    package var droppedTagOffset: Int32?

    @inlinable package subscript(node: NodeID) -> Node { nodes[Int(node)] }

    @inlinable package func attributes(of node: NodeID) -> ArraySlice<Attribute> {
        let range = self[node].attributes
        return attributes[Int(range.lowerBound)..<Int(range.upperBound)]
    }

    @inlinable package func value(_ key: AttributeName, of node: NodeID) -> ByteSpan? {
        for index in self[node].attributes where attributes[Int(index)].key == key {
            return attributes[Int(index)].value
        }
        return nil
    }

    package func value(named name: String, of node: NodeID) -> ByteSpan? {
        attributes(of: node).first { bytes[$0.name.range].elementsEqual(name.utf8) }?.value
    }

    package func string(_ span: ByteSpan) -> String {
        String(decoding: bytes[span.range], as: UTF8.self)
    }

    package func name(of node: NodeID) -> String {
        self[node].text.isEmpty ? self[node].tag.name : string(self[node].text)
    }
}
