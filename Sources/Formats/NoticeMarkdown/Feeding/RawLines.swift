import HTMLParser
import NoticeText
import TextScanning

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
            let lineEnd = source.lineEnd(from: lineStart)
            lines.append((end + start, max(lineStart, lineEnd - length)))
        }
        defer { end += markup.count + 1 }
        return end
    }

    func sourceOffset(_ fed: Int) -> Int {
        guard let first = lines.first, fed >= first.fed else { return fed }
        var low = 0
        var high = lines.count - 1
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
