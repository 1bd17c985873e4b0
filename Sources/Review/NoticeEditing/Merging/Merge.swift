import NoticeDiff
import NoticeText

/// One of counsel's edits: some passages of the source, and those of the returned document that they are to become.
struct Edit: Sendable {
    enum Obstacle: Sendable, Hashable {
        case bothChanged, unknownSentText, frontMatter, code, unsafe, inPartial, besideLeft
        case tag(Spelling.Tag.Kind)
    }

    /// Either can be empty.
    let span: Span
    var isMove = false
    /// The gap between kept passages in which it only adds or removes. The edits of one gap replace some wording by
    /// other wording, so they are made together or not at all.
    var gap: Int?
    var isTracked = true
    /// Why it is left to the user.
    var obstacle: Obstacle?
    /// Which way of writing it is being tried.
    var attempt = 0
}

/// Tells counsel's edits from those that were made in the source since it was sent.
///
/// The source and the returned document are paired as `diff` pairs them. Where they differ, the side whose passage is
/// not one of those that were sent has changed it.
struct Merge {
    /// How the passages of one text stand to those that were sent.
    private struct Descent {
        /// For each passage, the sent one that it equals.
        var sent: [Int?]
        /// Whether each is also still in its place.
        var isInPlace: [Bool]
        /// For each, the sent passages between its nearest neighbours that are in their places.
        var gaps: [Range<Int>]
        var hasSent: [Bool]

        init(_ keys: [Int], sent sentKeys: [Int]) {
            let all = Span(old: sentKeys.indices, new: keys.indices)
            // Where whole sections are repeated, the one passage that was moved may be the only landmark among them.
            let ways = [true, false].map { landmarksFirst in
                var matcher = SequenceMatcher(old: sentKeys, new: keys)
                return matcher.matches(in: all, landmarksFirst: landmarksFirst)
            }
            let counts = ways.map { $0.reduce(0) { $0 + $1.old.count } }
            let equal = ways[counts[1] > counts[0] ? 1 : 0]
            (sent, isInPlace, gaps) = (keys.map { _ in nil }, keys.map { _ in false }, keys.map { _ in 0..<0 })
            hasSent = sentKeys.map { _ in false }
            for (old, new) in equal.flatMap({ zip($0.old, $0.new) }) {
                (sent[new], isInPlace[new], hasSent[old]) = (old, true, true)
            }
            var spare = Dictionary(grouping: sentKeys.indices.reversed().filter { [hasSent] in !hasSent[$0] }) {
                sentKeys[$0]
            }
            for gap in all.gaps(around: equal) {
                for index in gap.new {
                    gaps[index] = gap.old
                    sent[index] = spare[keys[index]]?.popLast()
                    if let moved = sent[index] { hasSent[moved] = true }
                }
            }
        }
    }

    /// In the order of the returned document.
    private(set) var edits: [Edit] = []
    /// The pairs that stand in both texts in one order, whether or not they differ.
    private(set) var kept: [Span] = []
    /// How many of the passages that were sent the source still has.
    private(set) var sharedCount = 0
    /// How many differences are the source's own edits.
    private(set) var ownEditCount = 0
    private let source: MarkdownSource
    private let returned: [Passage]
    private let own: Descent
    private let theirs: Descent
    /// How many of the first sent passages neither side has any more.
    private var lostCounts = [0]
    private let hasRecord: Bool

    /// `former` is the returned document with its tracked changes rejected. Without a `record`, it stands for what was sent.
    init(_ source: MarkdownSource, returned: [Passage], former: [Passage], record: SentRecord?) {
        (self.source, self.returned, hasRecord) = (source, returned, record != nil)
        let sent = record ?? SentRecord(former)
        own = Descent(SentRecord.hashes(of: source.passages, masks: hasRecord), sent: sent.masked)
        theirs = Descent(SentRecord.hashes(of: returned, masks: false), sent: sent.shown)
        for index in sent.shown.indices {
            lostCounts.append(lostCounts[index] + (own.hasSent[index] || theirs.hasSent[index] ? 0 : 1))
        }
        sharedCount = own.hasSent.count { $0 }

        let moved = pair()
        let arrivals = Dictionary(moved.map { ($0.new.lowerBound, $0) }) { $1 }
        let departures = Set(moved.map(\.old.lowerBound))
        for (number, gap) in Span(old: source.passages.indices, new: returned.indices).gaps(around: kept).enumerated() {
            let earlier = edits.count
            for index in gap.old where !departures.contains(index) {
                judge(Span(old: index..<index + 1, new: gap.new.prefix(0)))
            }
            for index in gap.new {
                judge(
                    arrivals[index] ?? Span(old: gap.old.suffix(0), new: index..<index + 1),
                    isMove: arrivals[index] != nil)
            }
            for index in edits.indices.dropFirst(earlier) where !edits[index].isMove { edits[index].gap = number }
            guard number < kept.count, case let span = kept[number], !isAsSent(span), !readsAlike(span) else {
                continue
            }
            judge(span)
        }

        // Word showed these otherwise than the source has them, so its text would undo more than counsel did.
        let altered = Set(
            source.passages.indices.filter { index in
                own.sent[index].map { sent.shown[$0] != sent.masked[$0] } == true
                    && !source.passages[index].cells.joined().contains(where: \.isClauseNumber)
            })
        for (index, edit) in edits.enumerated() where edit.span.old.contains(where: altered.contains) {
            let isDivided = edit.span.old.contains { own.sent[$0].map { sent.shown[$0] } == SentRecord.divided }
            guard isDivided || !edit.span.new.isEmpty else { continue }
            edits[index].obstacle = edit.obstacle ?? .unsafe
        }

        let formerKeys = SentRecord.hashes(of: former, masks: false)
        let before = Descent(formerKeys, sent: sent.shown)
        let stayed = Set(formerKeys.indices.filter { before.isInPlace[$0] }.compactMap { before.sent[$0] })
        let appeared = Set(formerKeys.indices.filter { before.sent[$0] == nil }.map { formerKeys[$0] })
        for (index, edit) in edits.enumerated() {
            let isUntracked =
                edit.span.old.contains {
                    own.sent[$0].map { edit.isMove ? !stayed.contains($0) : !before.hasSent[$0] } == true
                }
                || SentRecord.hashes(of: Array(returned[edit.span.new]), masks: false).contains(
                    where: appeared.contains)
            edits[index].isTracked = !isUntracked
        }
    }

    /// Fills in `kept`, and returns the pairs that have moved.
    private mutating func pair() -> [Span] {
        // Passages that are in place on both sides belong together, however many others read like them.
        let places = Dictionary(
            uniqueKeysWithValues: returned.indices.filter { theirs.isInPlace[$0] }.map { (theirs.sent[$0], $0) })
        let sure = source.passages.indices.filter { own.isInPlace[$0] }.compactMap { old in
            places[own.sent[old]].map { Span(old: old, new: $0) }
        }
        let gaps = Span(old: source.passages.indices, new: returned.indices).gaps(around: sure)
        // Each sure pair that ends a gap stands in for itself as a word that only it has, so no pair reaches across it.
        var texts: [[(index: Int?, text: String, isHeading: Bool)]] = [[], []]
        for (number, gap) in gaps.enumerated() where !gap.isEmpty {
            for (side, (passages, range)) in [(source.passages, gap.old), (returned, gap.new)].enumerated() {
                texts[side] += range.map { ($0, passages[$0].text, passages[$0].isHeading) }
                texts[side] += (0..<3).map { (nil, "fence\(number)x\($0)", false) }
            }
        }
        let alignment = TextAlignment(old: texts[0].map { ($1, $2) }, new: texts[1].map { ($1, $2) })
        func original(_ span: Span) -> Span? {
            let (olds, news) = (texts[0][span.old].compactMap(\.index), texts[1][span.new].compactMap(\.index))
            guard olds.count == span.old.count, news.count == span.new.count, let old = olds.first, let new = news.first
            else { return nil }
            let kinds = (olds.map { source.passages[$0] } + news.map { returned[$0] }).map { $0.kind == .row }
            guard !kinds.contains(true) || kinds == [true, true] else { return nil }
            return Span(old: old..<old + olds.count, new: new..<new + news.count)
        }
        var moved = alignment.moved.compactMap(original)
        kept = sure
        for span in alignment.kept.compactMap(original) {
            let gap = gaps[gaps.partitioningIndex { $0.old.upperBound > span.old.lowerBound }]
            if gap.new.contains(span.new.lowerBound) {
                kept.append(span)
            } else if span.old.count + span.new.count == 2 {
                moved.append(span)
            }
        }
        kept.sort { $0.old.lowerBound < $1.old.lowerBound }
        return moved
    }

    private func isAsSent(_ span: Span) -> Bool {
        span.old.count + span.new.count == 2 && own.sent[span.old.lowerBound] != nil
            && own.sent[span.old.lowerBound] == theirs.sent[span.new.lowerBound]
    }

    /// Whether a pair is the same but for the numbers that tags print.
    private func readsAlike(_ span: Span) -> Bool {
        guard span.old.count == 1, span.new.count == 1 else { return false }
        let (old, new) = (source.passages[span.old.lowerBound], returned[span.new.lowerBound])
        if old.key(maskingClauseNumbers: false) == new.key() { return true }
        guard old.hasShape(of: new), old.cells.count == new.cells.count,
            let spellings = source.spellings[span.old.lowerBound]
        else { return false }
        return old.cells.indices.allSatisfy { cell in
            WordMatch(from: old.cells[cell], tags: spellings[cell]?.tags ?? [], to: new.cells[cell]).letters.key(
                maskingClauseNumbers: true)
                == old.cells[cell].key(maskingClauseNumbers: true)
        }
    }

    private mutating func judge(_ span: Span, isMove: Bool = false) {
        let isOursUnchanged = span.old.allSatisfy { own.sent[$0] != nil }
        let isTheirsUnchanged = span.new.allSatisfy { theirs.sent[$0] != nil }
        func isNearLoss(_ gap: Range<Int>) -> Bool { lostCounts[gap.upperBound] > lostCounts[gap.lowerBound] }
        var obstacle: Edit.Obstacle?
        if span.new.isEmpty {
            // What only the source has was deleted by counsel, unless the source added or rewrote it.
            if !isOursUnchanged, !isNearLoss(own.gaps[span.old.lowerBound]) { return noteOwnEdit(span) }
            if !isOursUnchanged { obstacle = .bothChanged }
        } else if span.old.isEmpty {
            if isTheirsUnchanged, own.hasSent[theirs.sent[span.new.lowerBound] ?? 0] == false {
                return noteOwnEdit(span)
            }
            if isNearLoss(theirs.gaps[span.new.lowerBound]) { obstacle = .bothChanged }
        } else if isMove, !own.isInPlace[span.old.lowerBound], isOursUnchanged,
            !isTheirsUnchanged || !theirs.isInPlace[span.new.lowerBound]
        {
            obstacle = .bothChanged
        } else if isTheirsUnchanged, span.new.allSatisfy({ theirs.isInPlace[$0] }), !isOursUnchanged || isMove {
            return noteOwnEdit(span)
        } else if !isOursUnchanged {
            obstacle = .bothChanged
        }
        edits.append(
            Edit(
                span: span, isMove: isMove,
                obstacle: obstacle == .bothChanged && !hasRecord ? .unknownSentText : obstacle))
    }

    /// Without a record, nobody can tell the source's own edit from one that counsel did not track.
    private mutating func noteOwnEdit(_ span: Span) {
        if hasRecord { ownEditCount += 1 } else { edits.append(Edit(span: span, obstacle: .unknownSentText)) }
    }
}
