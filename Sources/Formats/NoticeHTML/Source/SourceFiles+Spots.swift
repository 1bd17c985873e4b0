import NoticeText
import TextScanning

extension SourceFiles {
    /// The place in the source of each spot, by the origins that the reader gave to the notice's text.
    package func places(of spots: [Spot], in traced: TracedLines) -> [(file: String?, position: SourcePosition)] {
        let lines = traced.notice.lines
        var offsets = spots.map { max(0, lines[$0.line].origin) }
        let inner = spots.indices.filter { spots[$0].offset != nil || lines[spots[$0].line].offsetInBlock(0) > 0 }
            .map { (spot: $0, target: lines[spots[$0].line].range.lowerBound + (spots[$0].offset ?? 0)) }
        var trail = Trail(origins: traced.origins)
        traced.notice.text.withBytes { text in
            for (spot, target) in inner.sorted(by: { $0.target < $1.target }) {
                let start = lines[spots[spot].line].blockStart
                offsets[spot] = trail.offset(of: target, inBlockAt: start, of: text, among: self) ?? offsets[spot]
            }
        }
        return places(of: offsets)
    }
}

/// Follows a notice's text through its source, one piece after another. It only moves forward.
private struct Trail {
    let origins: [TextOrigin]
    /// The piece that `tracer` is in.
    private var piece = -1
    private var tracer = TextTracer(at: 0)

    init(origins: [TextOrigin]) {
        self.origins = origins
    }

    /// Gives `nil` if the block has no text of the source before `target`, which a stylesheet may have drawn.
    mutating func offset(of target: Int, inBlockAt blockStart: Int, of text: Bytes, among files: SourceFiles) -> Int? {
        let last = origins.partitioningIndex { $0.range.lowerBound > target } - 1
        guard last >= 0, origins[last].range.upperBound > blockStart else { return nil }
        // libcmark knows where a block or a table's row starts, and not where its pieces do, so those are all passed.
        var first = last
        while first > max(0, piece),
            origins[first - 1].range.upperBound > blockStart || origins[first - 1].offset == origins[first].offset
        {
            first -= 1
        }
        if first > piece { (piece, tracer) = (first, TextTracer(at: origins[first].offset)) }
        while true {
            let origin = origins[piece]
            let index = min(target, origin.range.upperBound) - origin.range.lowerBound
            let offset =
                origin.isTyped ? tracer.offset(of: index, in: text.part(origin.range), among: files) : origin.offset
            guard piece < last else { return offset }
            piece += 1
            let next = origins[piece].offset
            // A piece that has no later offset than the one before it starts where that ended.
            tracer = TextTracer(at: next <= origin.offset && files.areTogether(offset, next) ? offset : next)
        }
    }
}
