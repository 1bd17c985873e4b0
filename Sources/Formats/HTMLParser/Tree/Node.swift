/// An index into `HTMLTree.nodes`.
@usableFromInline package typealias NodeID = Int32

/// A run of `HTMLTree.bytes`.
@usableFromInline package struct ByteSpan: Equatable, Sendable {
    @usableFromInline package var start: Int32
    @usableFromInline package var count: Int32

    @inlinable package init(start: Int32 = 0, count: Int32 = 0) {
        self.start = start
        self.count = count
    }

    @inlinable package var isEmpty: Bool { count == 0 }
    @inlinable package var range: Range<Int> { Int(start)..<Int(start) + Int(count) }
}

@usableFromInline package struct Attribute: Sendable {
    @usableFromInline package var key: AttributeName
    /// Lowercase, except where SVG and MathML spell a name otherwise (`viewBox`).
    package var name: ByteSpan
    @usableFromInline package var value: ByteSpan
}

@usableFromInline package enum Namespace: UInt8, Sendable {
    case html, svg, mathML
}

/// One node of an `HTMLTree`. A template's content is held as its children.
@usableFromInline package struct Node: Sendable {
    @usableFromInline package enum Kind: UInt8, Sendable {
        case document, doctype, element, text, comment
    }

    package var kind: Kind
    package var tag = Tag.unknown
    package var namespace = Namespace.html
    /// False for a comment, or an element of raw text such as `title` or `script`, that only the end of input closed.
    package var isClosed = true
    package var parent = HTMLTree.none
    package var firstChild = HTMLTree.none
    package var lastChild = HTMLTree.none
    package var previousSibling = HTMLTree.none
    package var nextSibling = HTMLTree.none
    /// The data of text or a comment, or the name of a doctype or element. An element with a known tag may have none.
    package var text = ByteSpan()
    /// Indices into `HTMLTree.attributes`. A doctype's identifiers are the attributes `public` and `system`.
    @usableFromInline package var attributes: Range<Int32> = 0..<0
    /// The byte offset in the source of the `<` or the first character.
    package var offset: Int32 = 0
}
