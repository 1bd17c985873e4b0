import TextScanning

/// A place in a source. Both numbers start at 1, and columns count Unicode code points.
public struct SourcePosition: Sendable, Hashable, Comparable {
    /// The line.
    public var line: Int
    /// The column.
    public var column: Int

    package init(line: Int, column: Int) {
        self.line = line
        self.column = column
    }

    /// Orders positions as they stand in the source.
    public static func < (left: SourcePosition, right: SourcePosition) -> Bool {
        (left.line, left.column) < (right.line, right.column)
    }
}

/// Turns byte offsets into positions. Asking in ascending order costs one pass over the source in all.
package struct PositionFinder {
    private let source: Bytes
    private let start: SourcePosition
    private var offset = 0
    private var position: SourcePosition

    package init(_ source: Bytes, firstLine: Int = 1) {
        self.source = source
        start = SourcePosition(line: firstLine, column: 1)
        position = start
    }

    package mutating func position(at wanted: Int) -> SourcePosition {
        let target = max(0, min(wanted, source.count))
        if target < offset { (offset, position) = (0, start) }
        let before = source.part(0..<target)
        while true {
            let end = before.scan(from: offset) { bytes, _ in (bytes .== 0x0A) .| (bytes .== 0x0D) }
            if end == target { break }
            if source[end] == .lineFeed || source.at(end + 1) != .lineFeed {
                position = SourcePosition(line: position.line + 1, column: 1)
            }
            offset = end + 1
        }
        position.column += before.part(from: offset).scalarCount
        offset = target
        return position
    }
}
