/// Which passages of the old revision became which of the new. Labels are ignored, so renumbering misleads nothing.
struct PassageAlignment {
    /// Less alike than this, a passage is shown as removed and another as added.
    private static let editedScore = 0.3
    /// A move is a stronger claim, since any passage of the notice could be its source.
    private static let movedScore = 0.55

    /// In the order of both revisions. A span has several passages where paragraphs were split or joined.
    private(set) var kept: [Span] = []
    /// One passage on each side.
    private(set) var moved: [Span] = []
    private let old: FlatNotice
    private let new: FlatNotice
    private var oldTaken: [Bool]
    private var newTaken: [Bool]

    var gaps: [Span] { Span(old: old.passages.indices, new: new.passages.indices).gaps(around: kept) }

    init(old: FlatNotice, new: FlatNotice) {
        self.old = old
        self.new = new
        oldTaken = old.passages.map { _ in false }
        newTaken = new.passages.map { _ in false }
        let oldKeys = old.bodyKeys
        let newKeys = new.bodyKeys
        var matcher = SequenceMatcher(old: oldKeys, new: newKeys)
        // Where all the words are the same, their order alone pairs the passages, and repeated ones mislead nothing.
        if old.tokens.elementsEqual(new.tokens, by: { $0.key == $1.key }) { keep(resplit(gaps[0])) }
        let equal = gaps.flatMap { matcher.matches(in: $0, landmarksFirst: true) }
        keep(equal.flatMap { zip($0.old, $0.new).map { Span(old: $0, new: $1) } })
        keep(gaps.flatMap(resplit))
        pairAlike(oldKeys: oldKeys, newKeys: newKeys)
        for index in kept.indices { absorbNeighbours(of: index) }
        keep(gaps.flatMap(pairByPosition))
    }

    private mutating func keep(_ spans: [Span]) {
        for span in spans { take(span) }
        kept = (kept + spans).sorted { $0.old.lowerBound < $1.old.lowerBound }
    }

    private mutating func take(_ span: Span, _ isTaken: Bool = true) {
        for index in span.old { oldTaken[index] = isTaken }
        for index in span.new { newTaken[index] = isTaken }
    }

    /// The passages at either end of a gap that have the same tokens, only divided differently.
    private func resplit(_ gap: Span) -> [Span] {
        var rest = gap
        var found = [Span]()
        for isFromEnd in [false, true] {
            var oldCount = 1
            var newCount = 1
            while oldCount <= rest.old.count, newCount <= rest.new.count {
                let span =
                    isFromEnd
                    ? Span(old: rest.old.suffix(oldCount), new: rest.new.suffix(newCount))
                    : Span(old: rest.old.prefix(oldCount), new: rest.new.prefix(newCount))
                let before = old.tokenRange(of: span.old)
                let after = new.tokenRange(of: span.new)
                // A picture without words has no counterpart in the text after it.
                if before.isEmpty != after.isEmpty {
                    let side: WritableKeyPath<Span, Range<Int>> = before.isEmpty ? \.old : \.new
                    rest[keyPath: side] = isFromEnd ? rest[keyPath: side].dropLast() : rest[keyPath: side].dropFirst()
                    continue
                }
                guard before.count == after.count else {
                    if before.count < after.count { oldCount += 1 } else { newCount += 1 }
                    continue
                }
                guard old.tokens[before].elementsEqual(new.tokens[after], by: { $0.key == $1.key }) else { break }
                found.append(span)
                rest = rest.gaps(around: [span])[isFromEnd ? 0 : 1]
                oldCount = 1
                newCount = 1
            }
        }
        return found
    }

    /// Pairs what is left wherever it stands. The pairs that fit the order stay, and the others have moved.
    private mutating func pairAlike(oldKeys: [Int], newKeys: [Int]) {
        var oldGap = oldKeys.map { _ in 0 }
        var newGap = newKeys.map { _ in 0 }
        for (number, gap) in gaps.enumerated() {
            for index in gap.old { oldGap[index] = number }
            for index in gap.new { newGap[index] = number }
        }
        let oldCounts = Dictionary(oldKeys.map { ($0, 1) }, uniquingKeysWith: +)
        var scores: [Int: Double] = [:]
        func canMove(_ index: Int, score: Double) -> Bool {
            let words = old.tokens[old.passages[index].body].wordCount
            return score >= Self.movedScore && (words >= 5 || (score == 1 && oldCounts[oldKeys[index]] == 1))
        }
        var pairs: [Span] = []
        var twins = Dictionary(grouping: oldKeys.indices.reversed().filter { !oldTaken[$0] }) { oldKeys[$0] }
        for index in newKeys.indices where !newTaken[index] {
            guard let twin = twins[newKeys[index]]?.popLast(), canMove(twin, score: 1) else { continue }
            pairs.append(Span(old: twin, new: index))
            take(Span(old: twin, new: index))
        }
        let olds = oldKeys.indices.filter { !oldTaken[$0] }
        let news = newKeys.indices.filter { !newTaken[$0] }
        let alike = Resemblance.pairs(old: olds.map(old.fingerprint), new: news.map(new.fingerprint)) { pair in
            let before = olds[pair.old]
            let after = news[pair.new]
            guard (old.passages[before].kind == .row) == (new.passages[after].kind == .row) else { return false }
            // A heading resembles its own line in a table of contents, but did not move there.
            guard old.passages[before].isHeading == new.passages[after].isHeading else { return false }
            return oldGap[before] == newGap[after] ? pair.score >= Self.editedScore : canMove(before, score: pair.score)
        }
        for pair in alike {
            pairs.append(Span(old: olds[pair.old], new: news[pair.new]))
            scores[olds[pair.old]] = pair.score
        }
        for pair in pairs { take(pair) }
        let all = (kept + pairs).sorted { $0.old.lowerBound < $1.old.lowerBound }
        // Spans of several passages cannot be shown as moved, so they outweigh the rest.
        kept = all.heaviestChain {
            $0.old.count + $0.new.count > 2 ? 1 << 32 : 100 + min(old.tokenRange(of: $0.old).count, 50)
        }
        let staying = Set(kept.map(\.old.lowerBound))
        for span in all where !staying.contains(span.old.lowerBound) {
            let score = scores[span.old.lowerBound] ?? 1
            let isMove = span.old.count + span.new.count == 2 && canMove(span.old.lowerBound, score: score)
            if isMove { moved.append(span) } else { take(span, false) }
        }
    }

    /// Widens a pair over unpaired neighbours that hold the rest of its words, as after a split with edits.
    private mutating func absorbNeighbours(of index: Int) {
        func widened(_ range: Range<Int>, in side: FlatNotice, taken: [Bool], toward other: ArraySlice<Token>) -> Range<
            Int
        > {
            func isFree(_ at: Int) -> Bool {
                taken.indices.contains(at) && !taken[at] && side.passages[at].kind != .row
            }
            var start = range.lowerBound
            var end = range.upperBound
            guard isFree(start - 1) || isFree(end), side.passages[start].kind != .row else { return range }
            var covered = Set(Fingerprint(side.tokens[side.tokenRange(of: range)]).features)
            let wanted = Set(Fingerprint(other).features)
            func absorbs(_ at: Int) -> Bool {
                let fresh = side.fingerprint(at).features.filter { !covered.contains($0) }
                guard 2 * fresh.count(where: wanted.contains) > fresh.count else { return false }
                covered.formUnion(fresh)
                return true
            }
            while isFree(end), absorbs(end) { end += 1 }
            while isFree(start - 1), absorbs(start - 1) { start -= 1 }
            return start..<end
        }
        var span = kept[index]
        guard old.tokens[old.tokenRange(of: span.old)].key != new.tokens[new.tokenRange(of: span.new)].key else {
            return
        }
        span.new = widened(span.new, in: new, taken: newTaken, toward: old.tokens[old.tokenRange(of: span.old)])
        span.old = widened(span.old, in: old, taken: oldTaken, toward: new.tokens[new.tokenRange(of: span.new)])
        kept[index] = span
        take(span)
    }

    /// Pairs passages that only their place connects, such as a reworded heading or a row with other figures.
    private func pairByPosition(_ gap: Span) -> [Span] {
        let olds = gap.old.filter { !oldTaken[$0] }
        let news = gap.new.filter { !newTaken[$0] }
        guard !olds.isEmpty, !news.isEmpty else { return [] }
        let whole = Fingerprint(old.tokens[old.tokenRange(of: gap.old)])
        let hasRows = olds.contains { old.passages[$0].kind == .row } || news.contains { new.passages[$0].kind == .row }
        if olds.count == gap.old.count, news.count == gap.new.count, min(olds.count, news.count) == 1, !hasRows,
            whole.resemblance(to: Fingerprint(new.tokens[new.tokenRange(of: gap.new)])) >= Self.movedScore
        {
            return [gap]
        }
        return zip(olds, news).filter { before, after in
            let first = old.passages[before]
            let second = new.passages[after]
            guard first.kind == second.kind || (first.isHeading && second.isHeading) else {
                let isText = first.kind != .row && second.kind != .row
                return isText && old.fingerprint(before).resemblance(to: new.fingerprint(after)) >= Self.movedScore
            }
            // A definition that was written anew still opens with its term.
            let openings = [old.tokens[first.body], new.tokens[second.body]].map {
                $0.prefix(8).compactMap(\.likeness).prefix(2)
            }
            if first.kind == .paragraph, openings[0].count == 2, openings[0] == openings[1] { return true }
            guard olds.count == news.count else { return first.isHeading && before == gap.old.lowerBound }
            return max(first.body.count, second.body.count) <= 12
                || old.fingerprint(before).resemblance(to: new.fingerprint(after)) >= Self.editedScore / 2
        }.map { Span(old: $0, new: $1) }
    }
}

extension FlatNotice {
    fileprivate var bodyKeys: [Int] {
        passages.map { tokens[$0.body].key.mixed(with: $0.isHeading ? 1 : 0) }
    }

    fileprivate func fingerprint(_ index: Int) -> Fingerprint {
        Fingerprint(tokens[passages[index].body], subject: tokens[passages[index].cells.first?.tokens ?? 0..<0])
    }
}
