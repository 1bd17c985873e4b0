import HTMLParser
import NoticeText

/// Raw HTML, which libcmark hands over as unpaired fragments.
extension TreeFeeder {
    mutating func feedInlineHTML(_ node: CMarkNode) {
        let literal = node.literal
        let name = literal.part(from: literal.at(1) == "/" ? 2 : 1)
        let tag = name.part(0..<name.skip(from: 0, while: \.isAlphanumeric))
        if tag.spells("a") || tag.spells("code") || tag.spells("kbd") {
            literalDepth = max(
                0, literalDepth + (literal.at(1) == "/" || literal.has("/>", at: literal.count - 2) ? -1 : 1))
        }
        masks.restore(literal, isMarkup: true).withUnsafeBufferPointer { markup in
            let firstLine = markup.part(0..<(markup.index(of: .lineFeed) ?? markup.count))
            builder.markup(markup, at: cursor.pass(firstLine))
        }
    }

    mutating func feedHTMLBlock(_ node: CMarkNode) {
        masks.restore(node.literal, isMarkup: true).withUnsafeBufferPointer { markup in
            let start = lines.start(of: node.firstLine)
            let offset =
                source.has(markup, at: start)
                ? start : rawLines.add(markup, firstLine: node.firstLine, source: source, lines: lines)
            builder.markup(markup, at: offset)
        }
    }
}

/// Maps offsets in HTML blocks that differ from their source, by an indent, a quote mark or a line end.
///
/// Such a block is fed at an offset past the end of the source, and its nodes are moved back afterwards.
struct RawLines {
    private var lines: [(fed: Int, source: Int)] = []
    private var end = Limits.sourceBytes + 1

    /// Returns the offset at which to feed the block.
    mutating func add(_ markup: Bytes, firstLine: Int, source: Bytes, lines sourceLines: SourceLines) -> Int {
        for (number, start) in SourceLines.starts(in: markup).enumerated() where start < markup.count {
            let length = markup.skip(from: start) { $0 != .lineFeed } - start
            let lineStart = sourceLines.start(of: firstLine + number)
            let lineEnd = source.skip(from: lineStart) { $0 != .lineFeed && $0 != .carriageReturn }
            lines.append((end + start, max(lineStart, lineEnd - length)))
        }
        defer { end += markup.count + 1 }
        return end
    }

    func sourceOffset(_ fed: Int) -> Int {
        guard let first = lines.first, fed >= first.fed else { return fed }
        var (low, high) = (0, lines.count - 1)
        while low < high {
            let middle = (low + high + 1) / 2
            if lines[middle].fed <= fed { low = middle } else { high = middle - 1 }
        }
        return lines[low].source + fed - lines[low].fed
    }

    func correctOffsets(in tree: inout HTMLTree) {
        guard !lines.isEmpty else { return }
        for index in tree.nodes.indices {
            tree.nodes[index].offset = Int32(sourceOffset(Int(tree.nodes[index].offset)))
        }
        tree.droppedTagOffset = tree.droppedTagOffset.map { Int32(sourceOffset(Int($0))) }
    }
}
