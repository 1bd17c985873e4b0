import CCMark
import NoticeText
import TextScanning

/// Owns a tree that libcmark parsed. Its nodes are valid for as long as it lives.
final class CMarkDocument {
    let root: CMarkNode?

    private var arena = CMarkArena()

    init(_ markdown: [UInt8]) {
        root = arena.lend { allocator in
            let parser = cmark_parser_new_with_mem(CMARK_OPT_DEFAULT, allocator)
            markdown.withUnsafeBytes { cmark_parser_feed(parser, $0.bindMemory(to: CChar.self).baseAddress, $0.count) }
            return CMarkNode(cmark_parser_finish(parser))
        }
    }

    deinit {
        arena.free()
    }
}

/// A borrowed node, read through accessors that allocate nothing.
struct CMarkNode: Hashable {
    enum Kind {
        case document, quote, list, item, codeBlock, htmlBlock, paragraph, heading, rule
        case text, softBreak, lineBreak, code, html, emphasis, strong, link, image
    }

    fileprivate let pointer: OpaquePointer

    fileprivate init?(_ pointer: OpaquePointer?) {
        guard let pointer else { return nil }
        self.pointer = pointer
    }

    var kind: Kind {
        switch cmark_node_get_type(pointer) {
        case CMARK_NODE_TEXT: .text
        case CMARK_NODE_PARAGRAPH: .paragraph
        case CMARK_NODE_SOFTBREAK: .softBreak
        case CMARK_NODE_LINK: .link
        case CMARK_NODE_ITEM: .item
        case CMARK_NODE_STRONG: .strong
        case CMARK_NODE_HEADING: .heading
        case CMARK_NODE_LIST: .list
        case CMARK_NODE_EMPH: .emphasis
        case CMARK_NODE_CODE: .code
        case CMARK_NODE_HTML_INLINE: .html
        case CMARK_NODE_LINEBREAK: .lineBreak
        case CMARK_NODE_IMAGE: .image
        case CMARK_NODE_BLOCK_QUOTE: .quote
        case CMARK_NODE_CODE_BLOCK: .codeBlock
        case CMARK_NODE_HTML_BLOCK: .htmlBlock
        case CMARK_NODE_THEMATIC_BREAK: .rule
        default: .document
        }
    }

    var parent: CMarkNode? { CMarkNode(cmark_node_parent(pointer)) }
    var firstChild: CMarkNode? { CMarkNode(cmark_node_first_child(pointer)) }
    var lastChild: CMarkNode? { CMarkNode(cmark_node_last_child(pointer)) }
    var next: CMarkNode? { CMarkNode(cmark_node_next(pointer)) }
    var previous: CMarkNode? { CMarkNode(cmark_node_previous(pointer)) }

    var literal: Bytes { Self.bytes(cmark_node_get_literal(pointer)) }
    var url: Bytes { Self.bytes(cmark_node_get_url(pointer)) }
    var title: Bytes { Self.bytes(cmark_node_get_title(pointer)) }
    var headingLevel: Int { Int(cmark_node_get_heading_level(pointer)) }
    var isOrderedList: Bool { cmark_node_get_list_type(pointer) == CMARK_ORDERED_LIST }
    var usesParentheses: Bool { cmark_node_get_list_delim(pointer) == CMARK_PAREN_DELIM }

    /// Lines and byte columns are counted from 0. libcmark gets them right for blocks only.
    var firstLine: Int { Int(cmark_node_get_start_line(pointer)) - 1 }
    var lastLine: Int { Int(cmark_node_get_end_line(pointer)) - 1 }
    var column: Int { Int(cmark_node_get_start_column(pointer)) - 1 }

    var children: some Sequence<CMarkNode> {
        sequence(state: firstChild) { child in
            defer { child = child?.next }
            return child
        }
    }

    /// Visits this node and all below it, without recursion. `leave` follows only where `enter` returned true.
    @inline(__always)
    func walk(enter: (CMarkNode) -> Bool, leave: (CMarkNode) -> Void = { _ in }) {
        var node = self
        while true {
            if enter(node) {
                if let child = node.firstChild {
                    node = child
                    continue
                }
                leave(node)
            }
            while node != self, node.next == nil, let parent = node.parent {
                node = parent
                leave(node)
            }
            guard node != self, let next = node.next else { return }
            node = next
        }
    }

    private static func bytes(_ text: UnsafePointer<CChar>?) -> Bytes {
        guard let text else { return Bytes(start: nil, count: 0) }
        return Bytes(start: UnsafeRawPointer(text).assumingMemoryBound(to: UInt8.self), count: strlen(text))
    }
}
