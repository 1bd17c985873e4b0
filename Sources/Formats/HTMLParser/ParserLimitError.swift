/// Markup that is too deep or too large to parse in bounded time and memory.
package struct ParserLimitError: Error, Equatable {
    package enum Limit: Sendable {
        /// Elements open at once.
        case depth
        /// Attributes on one element.
        case attributes
        /// Nodes in the document. The work of repairing misnested tags counts against this too.
        case nodes
    }

    package static let maximumDepth = 1024
    package static let maximumAttributes = 512
    package static let maximumNodes = 2_000_000

    package var limit: Limit
    package var maximum: Int
    /// The byte offset in the source of the markup that passed the limit.
    package var offset: Int

    init(_ limit: Limit, at offset: Int) {
        self.limit = limit
        self.offset = offset
        switch limit {
        case .depth: maximum = Self.maximumDepth
        case .attributes: maximum = Self.maximumAttributes
        case .nodes: maximum = Self.maximumNodes
        }
    }
}
