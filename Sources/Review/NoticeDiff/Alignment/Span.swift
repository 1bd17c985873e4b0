/// A stretch of the old revision, and the stretch of the new one that stands for it. Either can be empty.
package struct Span: Sendable, Equatable {
    package var old: Range<Int>
    package var new: Range<Int>

    package init(old: Range<Int>, new: Range<Int>) {
        (self.old, self.new) = (old, new)
    }

    package var isEmpty: Bool { old.isEmpty && new.isEmpty }

    /// What lies before, between and after `spans`, which are in order: one more than there are of them.
    package func gaps(around spans: [Span]) -> [Span] {
        var oldStart = old.lowerBound
        var newStart = new.lowerBound
        var gaps: [Span] = []
        for span in spans {
            gaps.append(Span(old: oldStart..<span.old.lowerBound, new: newStart..<span.new.lowerBound))
            oldStart = span.old.upperBound
            newStart = span.new.upperBound
        }
        return gaps + [Span(old: oldStart..<old.upperBound, new: newStart..<new.upperBound)]
    }
}

extension Span {
    package init(old: Int, new: Int, count: Int = 1) {
        self.init(old: old..<old + count, new: new..<new + count)
    }
}
