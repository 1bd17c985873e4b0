/// Finds the words that changed inside paired passages, and tidies the result into phrases that a reader can follow.
struct WordAlignment {
    /// How well each punctuation mark ends an edit, by its key.
    private static let endings = Dictionary(
        uniqueKeysWithValues: [(".", 2), (";", 2), ("。", 2), (",", 1)].map { (Tokenizer.key(of: $0), $1) })
    private static let closingBracket = Tokenizer.key(of: ")")

    private let old: [Token]
    private let new: [Token]
    /// Passed from each search to the next, so that many hard passages cost no more than a few.
    private var spareSteps = SequenceMatcher.usualSpareSteps

    init(old: [Token], new: [Token]) {
        self.old = old
        self.new = new
    }

    /// The replacements that turn the old tokens of `span` into the new ones, in order.
    mutating func edits(in span: Span) -> [Span] {
        if old[span.old].elementsEqual(new[span.new], by: { $0.reads(like: $1) }) { return [] }
        var matcher = SequenceMatcher(
            old: old[span.old].map(\.key), new: new[span.new].map(\.key), spareSteps: spareSteps)
        let equal = matcher.matches(in: Span(old: 0..<span.old.count, new: 0..<span.new.count)).flatMap { match in
            withEqualSpacing(
                Span(
                    old: span.old.lowerBound + match.old.lowerBound, new: span.new.lowerBound + match.new.lowerBound,
                    count: match.old.count))
        }
        spareSteps = matcher.steps
        var edits: [Span] = []
        for var edit in span.gaps(around: equal) where !edit.isEmpty {
            while let last = edits.last, isCoincidence(between: last, and: edit) {
                edit = Span(
                    old: last.old.lowerBound..<edit.old.upperBound, new: last.new.lowerBound..<edit.new.upperBound)
                edits.removeLast()
            }
            edits.append(edit)
        }
        for index in edits.indices {
            let floor = index == 0 ? span.old.lowerBound : edits[index - 1].old.upperBound + 1
            edits[index] = slid(edits[index], by: edits[index].old.lowerBound - floor)
        }
        return edits
    }

    /// A space that came or went between two equal tokens changes the digest, so both count as replaced.
    private func withEqualSpacing(_ span: Span) -> [Span] {
        var parts = [Span]()
        var start = 0
        func add(upTo end: Int) {
            guard end > start else { return }
            parts.append(Span(old: span.old.lowerBound + start, new: span.new.lowerBound + start, count: end - start))
        }
        for offset in 1..<span.old.count
        where old[span.old.lowerBound + offset].isSpaced != new[span.new.lowerBound + offset].isSpaced {
            add(upTo: offset - 1)
            start = offset + 1
        }
        add(upTo: span.old.count)
        return parts
    }

    /// Whether what two edits leave between them is a stray "of the" in a rewritten phrase.
    private func isCoincidence(between first: Span, and second: Span) -> Bool {
        let between = old[first.old.upperBound..<second.old.lowerBound]
        guard between.count <= 5 else { return false }
        let words = between.wordCount
        let both = [first, second]
        // Two plain insertions, or two deletions, read best with the old words left standing.
        if both.allSatisfy(\.old.isEmpty) || both.allSatisfy(\.new.isEmpty) { return false }
        // A sentence that is split into sub-clauses gains labels and punctuation, and no phrase of it is rewritten.
        if words > 0, both.contains(where: { !Self.hasWords(old[$0.old]) && !Self.hasWords(new[$0.new]) }) {
            return false
        }
        return words <= 3 && both.allSatisfy { max($0.old.count, $0.new.count) >= (words == 0 ? 1 : words + 1) }
    }

    /// Whether there is a word other than the counter of a label such as `(a)`.
    private static func hasWords(_ tokens: ArraySlice<Token>) -> Bool {
        tokens.indices.contains {
            tokens[$0].isWord && ($0 + 1 == tokens.endIndex || tokens[$0 + 1].key != closingBracket)
        }
    }

    /// "The [fee is due. The] term" and "[The fee is due.] The term" are the same edit; the second reads better.
    private func slid(_ edit: Span, by room: Int) -> Span {
        guard edit.old.isEmpty || edit.new.isEmpty, room > 0 else { return edit }
        let (tokens, range) = edit.old.isEmpty ? (new, edit.new) : (old, edit.old)
        func merit(_ shift: Int) -> Int { Self.endings[tokens[range.upperBound - 1 - shift].key] ?? 0 }
        var best = 0
        for shift in 1...min(room, 40) {
            let entering = tokens[range.lowerBound - shift]
            let leaving = tokens[range.upperBound - shift]
            guard entering.reads(like: leaving) else { break }
            if merit(shift) > merit(best) { best = shift }
        }
        return Span(
            old: edit.old.lowerBound - best..<edit.old.upperBound - best,
            new: edit.new.lowerBound - best..<edit.new.upperBound - best)
    }
}
