import NoticeText

/// Compares paired passages: their labels, words, links, emphasis and place in lists and tables.
struct PassageMarker {
    private let sides: Sides
    private let finder: RemarkFinder
    private var words: WordAlignment
    private var change = Change(kind: .edited)
    /// The stretches of tokens that the passages being compared have in common.
    private var common: [Span] = []

    init(_ sides: Sides, kept: [Span]) {
        self.sides = sides
        finder = RemarkFinder(sides, kept: kept)
        words = WordAlignment(old: sides.old.tokens, new: sides.new.tokens)
    }

    /// A passage that only one revision has, or the place that a moved one left.
    func whole(_ index: Int, fate: Fate) -> MarkedPassage {
        let passage = sides[fate].passages[index]
        let cells = passage.shapes.map { shape in
            MarkedPassage.Cell(shape: shape, pieces: shape.tokens.isEmpty ? [] : [piece(fate, shape.tokens)])
        }
        return MarkedPassage(passage: passage, cells: cells)
    }

    /// The new passages of `span` with the edits marked, and the change, if there is one.
    mutating func compare(_ span: Span, isMoved: Bool) -> (passages: [MarkedPassage], change: Change?) {
        let olds = sides.old.passages[span.old]
        let news = sides.new.passages[span.new]
        let before = olds[span.old.lowerBound]
        let after = news[span.new.lowerBound]
        let tokens = Span(old: sides.old.tokenRange(of: span.old), new: sides.new.tokenRange(of: span.new))
        let isOneToOne = olds.count == 1 && news.count == 1
        change = Change(kind: .edited, old: before.place, new: after.place, isHeading: isOneToOne && after.isHeading)
        common.removeAll(keepingCapacity: true)

        let passages: [MarkedPassage]
        if isOneToOne, before.kind == .row, after.kind == .row {
            passages = [MarkedPassage(passage: after, cells: compare(cells: before.cells, with: after.cells))]
            // Where words only changed cells, a remark names their columns.
            if change.isEdited, words.edits(in: tokens).isEmpty { common = [tokens] }
        } else {
            var edits = words.edits(in: tokens)
            change.isEdited = !edits.isEmpty
            if change.isEdited, isOneToOne, before.labelCount > 0, after.labelCount > 0,
                !words.edits(in: Span(old: before.label, new: after.label)).isEmpty
            {
                edits = words.edits(in: Span(old: before.body, new: after.body))
                change.isRenumbered = true
                change.isEdited = !edits.isEmpty
                edits.insert(Span(old: before.label, new: after.label), at: 0)
            }
            var cells = mark(tokens, edits: edits, into: news.flatMap(\.shapes))[...]
            passages = news.map { passage in
                defer { cells = cells.dropFirst(passage.shapes.count) }
                return MarkedPassage(passage: passage, cells: Array(cells.prefix(passage.shapes.count)))
            }
        }

        // A clause that keeps its citation keeps its rank, whether its label is typed or drawn by a list.
        let keepsCitation = isOneToOne && before.labelCount > 0 && before.place.number == after.place.number
        change.remarks = finder.remarks(on: common, comparesDepth: !isMoved && !keepsCitation)
        if before.kind == .preformatted, after.kind == .preformatted {
            change.remarks += finder.remarksOnSpacing(in: common)
        }
        if !isMoved, let kind = Self.regrouping(from: olds, to: news) {
            change.remarks.append(Remark(kind: kind, text: sides.new.words(of: tokens.new)))
        }
        change.compareAddresses(of: olds, with: news)
        guard let kind = kind(isMoved: isMoved) else { return (passages, nil) }
        change.kind = kind
        change.segments = sides.segments(of: passages, showsHeight: true)
        return (passages, change)
    }

    private func kind(isMoved: Bool) -> Change.Kind? {
        if isMoved { return .moved }
        if change.isEdited { return .edited }
        if change.isRenumbered { return .renumbered }
        if change.remarks.contains(where: \.kind.changesMeaning) { return .rearranged }
        if !change.links.isEmpty || change.remarks.contains(where: { $0.kind == .link }) { return .relinked }
        return change.remarks.isEmpty ? nil : .restyled
    }

    /// Paragraphs may be split and joined freely, but words that pass to another row or list item are remarked on.
    private static func regrouping(from olds: ArraySlice<Passage>, to news: ArraySlice<Passage>) -> Remark.Kind? {
        if olds.count == 1, news.count == 1, let before = olds.first, let after = news.first {
            let staysInList =
                before.item != nil && before.enclosures.count == after.enclosures.count && after.item != nil
            return staysInList && before.opensItem != after.opensItem ? .grouping : nil
        }
        if olds.contains(where: { $0.kind == .row }), news.contains(where: { $0.kind == .row }) { return .row }
        let items = [olds, news].map { Set($0.compactMap(\.item)).count }
        return items.allSatisfy { $0 > 0 } && items.contains { $0 > 1 } ? .grouping : nil
    }

    /// Words never match across cells, since a figure means what its column says.
    private mutating func compare(cells before: [Passage.Cell], with after: [Passage.Cell]) -> [MarkedPassage.Cell] {
        let all = Span(old: before.indices, new: after.indices)
        var spans = [all]
        if before.count != after.count {
            var matcher = SequenceMatcher(
                old: before.map { sides.old.tokens[$0.tokens].key }, new: after.map { sides.new.tokens[$0.tokens].key })
            let equal = matcher.matches(in: all)
            spans = all.gaps(around: equal).enumerated().flatMap { [$1] + equal.dropFirst($0).prefix(1) }
        }
        var cells: [MarkedPassage.Cell] = []
        for span in spans {
            for offset in 0..<max(span.old.count, span.new.count) {
                let first = span.old.dropFirst(offset).first.map { before[$0] }
                let second = span.new.dropFirst(offset).first.map { after[$0] }
                let tokens = Span(old: first?.tokens ?? 0..<0, new: second?.tokens ?? 0..<0)
                let edits = words.edits(in: tokens)
                if !edits.isEmpty { change.isEdited = true }
                cells += mark(tokens, edits: edits, into: [second ?? first].compactMap { $0 })
            }
        }
        return cells
    }

    /// Deals the tokens out to the new cells. Deleted ones go with what replaced them, or else with what they follow.
    private mutating func mark(_ span: Span, edits: [Span], into shapes: [Passage.Cell]) -> [MarkedPassage.Cell] {
        var cells = shapes.map { MarkedPassage.Cell(shape: $0) }
        var current = 0
        func advance(to token: Int) {
            while current + 1 < shapes.count, token >= shapes[current].tokens.upperBound { current += 1 }
        }
        let stretches = span.gaps(around: edits)
        func deal(_ tokens: Range<Int>, _ fate: Fate, oldStart: Int) {
            var start = tokens.lowerBound
            while start < tokens.upperBound {
                advance(to: start)
                let end = min(tokens.upperBound, shapes[current].tokens.upperBound)
                var next = piece(fate, start..<end)
                // A deletion that opens with a space of its own keeps its old distance from the next word.
                if fate == .same, let last = cells[current].pieces.last, last.fate == .deleted {
                    let closing = sides.old.gap(before: oldStart)
                    if next.gap.isEmpty || (closing.isEmpty && !last.gap.isEmpty) { next.gap = closing }
                }
                cells[current].pieces.append(next)
                start = end
            }
        }
        for (index, same) in stretches.enumerated() {
            deal(same.new, .same, oldStart: same.old.lowerBound)
            guard index < edits.count else { break }
            if let first = edits[index].new.first { advance(to: first) }
            if !edits[index].old.isEmpty { cells[current].pieces.append(piece(.deleted, edits[index].old)) }
            deal(edits[index].new, .inserted, oldStart: 0)
        }
        common += stretches
        return cells
    }

    private func piece(_ fate: Fate, _ tokens: Range<Int>) -> MarkedPassage.Piece {
        let start = tokens.lowerBound
        let gap = fate == .deleted ? sides.old.gap(before: start) : sides.new.gap(before: start)
        return MarkedPassage.Piece(fate: fate, tokens: tokens, gap: gap)
    }
}

extension Passage {
    fileprivate var shapes: [Cell] { kind == .row ? cells : [Cell(tokens: tokens)] }
}
