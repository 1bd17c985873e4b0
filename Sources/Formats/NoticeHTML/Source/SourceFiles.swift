import NoticeText
import TextScanning

/// The notice and the partials it includes, laid end to end so that one offset names a file and a position.
package struct SourceFiles {
    private let notice: Bytes
    private let firstLine: Int
    private(set) var partials: [Conversion.IncludedPartial]

    package init(notice: Bytes, firstLine: Int, partials: [Conversion.IncludedPartial] = []) {
        self.notice = notice
        self.firstLine = firstLine
        self.partials = partials
    }

    /// Returns the offset at which the partial starts.
    mutating func add(_ partial: Surroundings.Partial) -> Int {
        let start = (partials.last.map { $0.start + $0.partial.source.count } ?? notice.count) + 1
        partials.append((start, partial))
        return start
    }

    func file(at offset: Int) -> String? {
        partials.last { $0.start <= offset }?.partial.file
    }

    /// Gives `body` the source from `offset` to the end of its file.
    func withSource<Result>(from offset: Int, _ body: (Bytes) -> Result) -> Result {
        guard let (start, partial) = partials.last(where: { $0.start <= offset }) else {
            return body(notice.part(from: min(max(offset, 0), notice.count)))
        }
        return partial.source.withBytes { body($0.part(from: min(offset - start, $0.count))) }
    }

    /// Whether two offsets are in one file, or in one use of a partial.
    func areTogether(_ first: Int, _ second: Int) -> Bool {
        partials.partitioningIndex { $0.start > first } == partials.partitioningIndex { $0.start > second }
    }

    /// The place of each offset, in one pass over each file.
    package func places(of offsets: [Int]) -> [(file: String?, position: SourcePosition)] {
        var places = offsets.map { _ in (file: String?.none, position: SourcePosition(line: firstLine, column: 1)) }
        var waiting = offsets.indices.sorted { offsets[$0] < offsets[$1] }[...]
        func locate(in source: Bytes, start: Int, file: String?, firstLine: Int, hasColumns: Bool = true) {
            var finder = PositionFinder(source, firstLine: firstLine)
            while let index = waiting.first, offsets[index] <= start + source.count {
                places[index] = (file, finder.position(at: offsets[index] - start))
                if !hasColumns { places[index].position = SourcePosition(line: places[index].position.line, column: 1) }
                waiting.removeFirst()
            }
        }
        locate(in: notice, start: 0, file: nil, firstLine: firstLine)
        for (start, partial) in partials {
            partial.source.withBytes {
                locate(
                    in: $0, start: start, file: partial.file, firstLine: partial.firstLine,
                    hasColumns: !partial.isLiteral)
            }
        }
        return places
    }

    func diagnostic(for limit: LimitReached) -> Diagnostic {
        let place = places(of: [limit.offset])[0]
        return Diagnostic(.error, .limitExceeded, limit.message, file: place.file, at: place.position)
    }
}
