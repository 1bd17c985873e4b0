import NoticeDiff
import NoticeText

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Which passages of a translation stand for which of its original.
///
/// The links and figures that each side has once give a rough path. Near that path, the cheapest way to pair, merge and
/// drop passages is found by their lengths, as Gale and Church (1993) do, and by their structure and the words they share.
struct Pairing {
    /// How many passages the result may stray from the rough path, apart from what one side has more of.
    private static let leeway = 16
    private static let mostLeeway = 200
    /// The most passages that can stand for one.
    private static let mostMerged = 4

    /// What is compared of one passage, or of several in a row.
    private struct Shape {
        var length = 0.0
        var sentences = 0
        var bold = 0
        /// A bit for each link or figure, and for each name, that the other side has too.
        var marks: UInt64 = 0
        var names: UInt64 = 0
        var heading: Int?
        var isEnclosed = false
        var citation: Int?
        var continues = false
        /// How many cells of a table, or paragraphs of a quote, it opens.
        var cells = 0
        var opensRow = false
        /// What it costs to take these passages as one.
        var mergeCost = 0.0

        func joined(with next: Shape) -> Shape {
            var both = self
            both.length += next.length
            both.sentences += next.sentences
            both.bold += next.bold
            both.cells += next.cells
            both.marks |= next.marks
            both.names |= next.names
            both.mergeCost +=
                (next.continues ? 1.5 : 4) + (next.heading != nil || heading != nil ? 3 : 0)
                + (next.citation != nil ? 1.5 : 0)
            return both
        }
    }

    /// In order. `old` is the original's and `new` the translation's, and one of them is empty for a gap.
    private(set) var spans: [Span] = []
    /// How many times as long the translation is.
    private(set) var ratio: Double
    private let original: [Shape]
    private let translation: [Shape]

    init(_ original: Edition, _ translation: Edition) {
        self.original = Self.shapes(of: original, beside: translation)
        self.translation = Self.shapes(of: translation, beside: original)
        let lengths = [original, translation].map { Double(max(1, $0.length(of: $0.passages.indices))) }
        ratio = min(1.4, max(0.75, lengths[1] / lengths[0]))
        let band = Self.band(from: original, to: translation)
        spans = cheapestPath(in: band)
        // Whole sections that only one side has distort the ratio of the totals.
        let ratios = spans.filter {
            $0.old.count == 1 && $0.new.count == 1 && self.original[$0.old.lowerBound].length > 60
        }
        .map { self.translation[$0.new.lowerBound].length / self.original[$0.old.lowerBound].length }.sorted()
        guard ratios.count >= 5, abs(ratios[ratios.count / 2] / ratio - 1) > 0.05 else { return }
        ratio = ratios[ratios.count / 2]
        spans = cheapestPath(in: band)
    }

    private static func marks(of passage: Edition.Passage) -> [Int] {
        (passage.links.map(\.key) + passage.figures.map { $0.readings[0] }).map(hash)
    }

    private static func hash(_ text: String) -> Int { text.utf8.reduce(7) { $0.mixed(with: Int($1)) } }

    private static func shapes(of own: Edition, beside other: Edition) -> [Shape] {
        let shared = Set(other.passages.flatMap { marks(of: $0) + $0.measure.names })
        func bits(_ hashes: [Int]) -> UInt64 {
            hashes.reduce(0) { shared.contains($1) ? $0 | 1 << UInt64($1.mixed(with: 0) & 63) : $0 }
        }
        return own.passages.map { passage in
            Shape(
                length: Double(passage.measure.length), sentences: passage.measure.sentences.count,
                bold: passage.boldCount,
                marks: bits(marks(of: passage)), names: bits(passage.measure.names), heading: passage.headingLevel,
                isEnclosed: passage.isEnclosed, citation: passage.citation.map(hash), continues: passage.continues,
                cells: passage.isAside && !passage.continues ? 1 : 0, opensRow: passage.opensRow)
        }
    }

    /// For each number of the original's passages, how many of the translation's may have been used up by then.
    private static func band(from original: Edition, to translation: Edition) -> [ClosedRange<Int>] {
        let keys = [original, translation].map { edition in
            edition.passages.map { marks(of: $0).sorted().reduce($0.headingLevel ?? 0) { $0.mixed(with: $1) } }
        }
        var matcher = SequenceMatcher(old: keys[0], new: keys[1])
        let all = Span(old: keys[0].indices, new: keys[1].indices)
        // Passages with no link or figure all look alike, so their matches prove nothing.
        let landmarks = matcher.matches(in: all, landmarksFirst: true).flatMap { zip($0.old, $0.new) }
            .filter { !(0...6).contains(keys[0][$0.0]) }.map { Span(old: $0, new: $1) }
        return all.gaps(around: landmarks).flatMap { gap in
            let reach = min(mostLeeway, leeway + abs(gap.old.count - gap.new.count))
            return (0...gap.old.count).map { step in
                let centre = gap.new.lowerBound + gap.new.count * step / max(1, gap.old.count)
                // A row must reach the next, however much the translation adds between them.
                let next = gap.new.lowerBound + min(gap.new.count, gap.new.count * (step + 1) / max(1, gap.old.count))
                return max(0, centre - reach)...min(keys[1].count, max(centre + reach, next + 1))
            }
        }
    }

    private func cheapestPath(in band: [ClosedRange<Int>]) -> [Span] {
        var starts = [0]
        for row in band { starts.append(starts[starts.count - 1] + row.count) }
        var cells = [(cost: Double, old: UInt8, new: UInt8)](repeating: (.infinity, 0, 0), count: starts[band.count])
        func slot(_ row: Int, _ column: Int) -> Int? {
            row < band.count && band[row].contains(column) ? starts[row] + column - band[row].lowerBound : nil
        }
        let (olds, news) = (Self.merges(of: original), Self.merges(of: translation))
        cells[0].cost = 0
        for row in band.indices {
            var best = Double.infinity
            for index in starts[row]..<starts[row + 1] { best = min(best, cells[index].cost) }
            for column in band[row] {
                let here = cells[starts[row] + column - band[row].lowerBound]
                guard here.cost < .infinity else { continue }
                func step(_ old: Int, _ new: Int, _ cost: @autoclosure () -> Double) {
                    guard let next = slot(row + old, column + new) else { return }
                    let total = here.cost + cost()
                    if total < cells[next].cost { cells[next] = (total, UInt8(old), UInt8(new)) }
                }
                // A whole section goes at once, so a gap costs less once it is open.
                step(1, 0, here.old == 1 && here.new == 0 ? 2.6 : Self.costOfGap(at: row, in: original))
                step(0, 1, here.old == 0 && here.new == 1 ? 2.6 : Self.costOfGap(at: column, in: translation))
                guard row < original.count, column < translation.count else { continue }
                step(1, 1, cost(original[row], translation[column]))
                // Merges are tried only where the path may well lead.
                guard here.cost < best + 25 else { continue }
                for count in 2...Self.mostMerged {
                    step(count, 1, cost(olds[count - 2][row], translation[column]))
                    step(1, count, cost(original[row], news[count - 2][column]))
                }
            }
        }
        var path: [Span] = []
        var (row, column) = (original.count, translation.count)
        while row + column > 0, let cell = slot(row, column).map({ cells[$0] }), cell.old + cell.new > 0 {
            path.append(Span(old: row - Int(cell.old)..<row, new: column - Int(cell.new)..<column))
            (row, column) = (row - Int(cell.old), column - Int(cell.new))
        }
        return path.reversed()
    }

    /// In a table, what goes is a whole row.
    private static func costOfGap(at index: Int, in shapes: [Shape]) -> Double {
        index < shapes.count && shapes[index].opensRow ? 3.5 : 4.5
    }

    /// For two, three and more passages in a row, the shape of those that start at each.
    private static func merges(of shapes: [Shape]) -> [[Shape]] {
        var merged = shapes
        return (1..<mostMerged).map { offset in
            merged = zip(merged, shapes.dropFirst(offset)).map { $0.joined(with: $1) }
            return merged
        }
    }

    private func cost(_ old: Shape, _ new: Shape) -> Double {
        let expected = old.length * ratio
        let mean = (expected + new.length) / 2
        let deviation = (new.length - expected) * (new.length - expected) / (12 + 1.6 * mean + 0.006 * mean * mean)
        var cost = 3 * log(1 + deviation / 5) + old.mergeCost + new.mergeCost
        cost += 0.9 * Double(min(3, (old.marks ^ new.marks).nonzeroBitCount))
        cost -= 0.7 * Double(min(3, (old.marks & new.marks).nonzeroBitCount))
        cost += 0.3 * Double(min(4, (old.names ^ new.names).nonzeroBitCount))
        cost += 0.45 * Double(min(3, abs(old.sentences - new.sentences))) + ((old.bold > 0) != (new.bold > 0) ? 0.7 : 0)
        if (old.heading == nil) != (new.heading == nil) {
            cost += 2.5
        } else if old.heading != new.heading {
            cost += 0.5
        }
        // A translator seldom joins cells, so where both have a table, a row is more likely missing.
        if old.cells > 0, new.cells > 0 {
            cost += 2 * Double(abs(old.cells - new.cells)) + (old.opensRow == new.opensRow ? 0 : 1.5)
        }
        if old.isEnclosed != new.isEnclosed { cost += 0.8 }
        if (old.citation == nil) != (new.citation == nil) {
            cost += 0.8
        } else if old.citation != new.citation {
            cost += 0.3
        }
        return cost
    }
}
