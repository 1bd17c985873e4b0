/// Finds what two sequences have in common, in order, in bounded time and memory.
///
/// Small differences get a shortest edit script (Myers, 1986). Large ones are first cut at stretches that occur once
/// on each side. What is still too hard counts as replaced, which is coarse but never wrong.
package struct SequenceMatcher {
    package static let usualSpareSteps = 20_000_000
    /// The trace takes the square of this in memory.
    private static let mostEdits = 1000

    private let old: [Int]
    private let new: [Int]
    /// Shared by all calls, so that many hard stretches cost no more than a few.
    private(set) var steps: Int
    private var found: [Span] = []

    /// `spareSteps` is how much work it may do beyond an allowance for each element.
    package init(old: [Int], new: [Int], spareSteps: Int = SequenceMatcher.usualSpareSteps) {
        self.old = old
        self.new = new
        steps = spareSteps + 20 * (old.count + new.count)
    }

    /// The equal stretches inside `span`. With `landmarksFirst`, what occurs only once outranks what is repeated.
    package mutating func matches(in span: Span, landmarksFirst: Bool = false) -> [Span] {
        found = []
        match(span, widths: landmarksFirst ? [1, 3] : [6, 3, 1], landmarksFirst: landmarksFirst)
        return found
    }

    private mutating func match(_ span: Span, widths: ArraySlice<Int>, landmarksFirst: Bool = false) {
        let most = min(span.old.count, span.new.count)
        var head = 0
        var tail = 0
        while head < most, old[span.old.lowerBound + head] == new[span.new.lowerBound + head] { head += 1 }
        while head + tail < most, old[span.old.upperBound - tail - 1] == new[span.new.upperBound - tail - 1] {
            tail += 1
        }
        let rest = Span(old: span.old.dropFirst(head).dropLast(tail), new: span.new.dropFirst(head).dropLast(tail))
        found.extend(by: Span(old: span.old.prefix(head), new: span.new.prefix(head)))
        if head + tail < most, landmarksFirst || !matchExactly(rest), let width = widths.first {
            let landmarks = landmarks(in: rest, width: width)
            for (index, gap) in rest.gaps(around: landmarks).enumerated() {
                match(gap, widths: widths.dropFirst())
                if index < landmarks.count { found.extend(by: landmarks[index]) }
            }
        }
        found.extend(by: Span(old: span.old.suffix(tail), new: span.new.suffix(tail)))
    }

    /// Returns false, having added nothing, if the stretches differ too much.
    private mutating func matchExactly(_ span: Span) -> Bool {
        let oldStart = span.old.lowerBound
        let newStart = span.new.lowerBound
        let width = span.old.count
        let height = span.new.count
        // trace[e][d] is how far into the old side one gets with e edits, of which d are deletions.
        var trace: [[Int]] = []
        func entry(edits: Int, deletions: Int) -> (x: Int, deletions: Int) {
            guard edits > 0 else { return (0, 0) }
            let before = trace[edits - 1]
            let inserts = deletions == 0 || (deletions < edits && before[deletions - 1] < before[deletions])
            return inserts ? (before[deletions], deletions) : (before[deletions - 1] + 1, deletions - 1)
        }
        while trace.count <= Self.mostEdits, steps > 0, abs(width - height) <= Self.mostEdits {
            let edits = trace.count
            var row: [Int] = []
            row.reserveCapacity(edits + 1)
            while row.count <= edits {
                let start = entry(edits: edits, deletions: row.count).x
                var x = start
                var y = start + edits - 2 * row.count
                while x < width, y < height, old[oldStart + x] == new[newStart + y] {
                    x += 1
                    y += 1
                }
                steps -= 1 + x - start
                row.append(x)
                guard x >= width, y >= height else { continue }
                trace.append(row)
                var deletions = row.count - 1
                var backwards = [Span]()
                for step in trace.indices.reversed() {
                    let (x, earlier) = entry(edits: step, deletions: deletions)
                    let y = x + step - 2 * deletions
                    backwards.append(Span(old: oldStart + x, new: newStart + y, count: trace[step][deletions] - x))
                    deletions = earlier
                }
                for equal in backwards.reversed() { found.extend(by: equal) }
                return true
            }
            trace.append(row)
        }
        return false
    }

    /// The first elements of the longest chain of `width`-long stretches that each side has exactly once.
    private func landmarks(in span: Span, width: Int) -> [Span] {
        // Open addressing. A start is -1 until its side has the stretch, and -2 once it has it twice.
        var table = [(hash: Int, old: Int32, new: Int32)](repeating: (0, -1, -1), count: 2 * span.old.count + 1)
        func slot(of stretch: ArraySlice<Int>) -> (index: Int, hash: Int) {
            let hash = stretch.reduce(0) { $0.mixed(with: $1) }
            var index = Int(hash.magnitude % UInt(table.count))
            while table[index].old != -1, table[index].hash != hash { index = index + 1 < table.count ? index + 1 : 0 }
            return (index, hash)
        }
        let slots = span.old.dropLast(width - 1).map { start in
            let (index, hash) = slot(of: old[start..<start + width])
            table[index] = (hash, table[index].old == -1 ? Int32(start) : -2, -1)
            return index
        }
        for start in span.new.dropLast(width - 1) {
            let index = slot(of: new[start..<start + width]).index
            if table[index].old >= 0 { table[index].new = table[index].new == -1 ? Int32(start) : -2 }
        }
        var shared: [Span] = []
        for (start, index) in zip(span.old, slots) where table[index].new >= 0 {
            let other = Int(table[index].new)
            if old[start] == new[other] { shared.extend(by: Span(old: start, new: other)) }
        }
        return shared.heaviestChain(weight: \.old.count)
    }
}

extension [Span] {
    /// Appends an equal stretch, or lengthens the last if it continues that.
    fileprivate mutating func extend(by span: Span) {
        guard !span.isEmpty else { return }
        if let last, last.old.upperBound == span.old.lowerBound, last.new.upperBound == span.new.lowerBound {
            self[count - 1] = Span(
                old: last.old.lowerBound, new: last.new.lowerBound, count: last.old.count + span.old.count)
        } else {
            append(span)
        }
    }

    /// Of spans in the old order, those of the greatest total weight that are in the new order too.
    func heaviestChain(weight: (Span) -> Int) -> [Span] {
        var ranks = [Int](repeating: 0, count: count)
        for (rank, index) in indices.sorted(by: { self[$0].new.lowerBound < self[$1].new.lowerBound }).enumerated() {
            ranks[index] = rank + 1
        }
        // A Fenwick tree of the best chain that ends at or before each rank.
        var tree = [(total: Int, last: Int)](repeating: (0, -1), count: count + 1)
        func best(upTo rank: Int) -> (total: Int, last: Int) {
            var node = rank
            var best = tree[0]
            while node > 0 {
                if tree[node].total > best.total { best = tree[node] }
                node &= node - 1
            }
            return best
        }
        var previous: [Int] = []
        for index in indices {
            let before = best(upTo: ranks[index])
            let total = before.total + weight(self[index])
            previous.append(before.last)
            var node = ranks[index]
            while node <= count {
                if total > tree[node].total { tree[node] = (total, index) }
                node += node & -node
            }
        }
        var chain = [Span]()
        var index = best(upTo: count).last
        while index >= 0 {
            chain.append(self[index])
            index = previous[index]
        }
        return chain.reversed()
    }
}
