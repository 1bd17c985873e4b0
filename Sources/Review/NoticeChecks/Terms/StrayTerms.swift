import NoticeText
import TextScanning

/// Finds the phrases that are used as terms, and are not defined.
struct StrayTerms {
    /// The words that drafters take for one another, anywhere in a term.
    private static let likeWords = [
        "data content information material", "customer client subscriber", "service product software platform",
        "term period", "fee charge price", "agreement contract", "authorized authorised permitted approved",
        "site website", "app application", "company corporation", "supplier vendor provider", "date day",
        "effective commencement start", "confidential proprietary", "user member", "form document",
        "policy notice statement",
    ]
    /// Of those, the ones that are as much alike when each is a term by itself.
    private static let likeTerms: Set = [1, 5, 7, 8, 9]
    private static let groups = Dictionary(
        uniqueKeysWithValues: likeWords.enumerated().flatMap { group, line in line.words.map { (TermKey.of($0), group) }
        })
    /// The nouns that end most terms, and say too little for a phrase to be understood without a definition.
    private static let commonEndings = Set(
        """
        data content information material service product software period agreement contract \
        property technology documentation deliverable work input output submission item goods asset record
        """.words.map(TermKey.of))

    private let notice: Analysis
    private let uses: TermUses
    /// The defined terms, by each key of `likenesses`.
    private var byLikeness: [Int: String] = [:]
    /// The most used term that opens with some words, by their key.
    private var byOpening: [Int: (term: String, uses: Int)] = [:]

    init(_ notice: Analysis, uses: TermUses) {
        (self.notice, self.uses) = (notice, uses)
        let own = notice.glossary.definitions.map { ($0.term, uses[$0.key].count) }
        for (term, count) in own.filter({ $0.1 >= 3 }) + (notice.borrowedTerms ?? []).map({ ($0, 0) }) {
            let words = term.withBytes(TermKey.words)
            for key in Self.likenesses(of: words) { byLikeness[key] = byLikeness[key] ?? term }
            if let key = Self.opening(of: words), count > byOpening[key]?.uses ?? -1 { byOpening[key] = (term, count) }
        }
    }

    var flaws: [Flaw] {
        let definesAll = hasAllTerms && notice.glossary.definitions.count + (notice.borrowedTerms?.count ?? 0) >= 8
        let hasTerms = !byLikeness.isEmpty || !byOpening.isEmpty
        guard definesAll || hasTerms else { return [] }
        let strays = uses.strays.map { (phrase: $0, words: withText(of: $0) { TermKey.words(in: $0.part($1)) }) }
        let openings = strays.compactMap { Self.opening(of: $0.words) }.sorted()
        return strays.compactMap { phrase, words in
            var text: String { withText(of: phrase) { $0.part($1).string } }
            let spot = Spot(line: phrase.line, offset: phrase.range.lowerBound)
            let tally = uses[phrase.key]
            if hasTerms, tally.count <= 2, words.count > 1 || phrase.followsArticle,
                let term = Self.likenesses(of: words).lazy.compactMap({ byLikeness[$0] }).first
                    ?? term(openingLike: words, phrase: phrase, among: openings)
            {
                return Flaw(
                    .warning, .inconsistentTerm, about: text, at: spot,
                    "\(text.quoted()) is not defined, and is nearly a term that is",
                    remedy: "did you mean \(term.quoted())?")
            }
            guard definesAll, words.count > 1, tally.afterArticles >= 5, !text.hasPrefix("United "),
                !text.hasPrefix("European ")
            else { return nil }
            return Flaw(
                .note, .undefinedTerm, about: text, at: spot,
                "\(text.quoted()) is used like a defined term, and has no definition",
                remedy: "define it, or write it in lower case")
        }
    }

    /// Lends the line of a phrase, with the phrase's place in it.
    private func withText<Value>(of phrase: TermUses.Phrase, _ body: (Bytes, Range<Int>) -> Value) -> Value {
        let lines = notice.outline.notice
        return lines.text.withBytes { body($0.part(lines.lines[phrase.line].range), phrase.range) }
    }

    /// The term that differs from a phrase only in its last word. The phrase must stand once, like a slip, and its
    /// opening must not be a brand that goes before many nouns.
    private func term(openingLike words: [Int], phrase: TermUses.Phrase, among openings: [Int]) -> String? {
        guard hasAllTerms, uses[phrase.key].count == 1, let last = words.last, Self.commonEndings.contains(last),
            let opening = Self.opening(of: words),
            openings.partitioningIndex(where: { $0 > opening }) - openings.partitioningIndex(where: { $0 >= opening })
                <= 2
        else { return nil }
        // "PayPal's User Agreement" is someone else's, and so is a term "as defined under" another text.
        let isForeign = withText(of: phrase) { text, range in
            text.has("'s ", at: range.lowerBound - 3) || text.has("’s ", at: range.lowerBound - 5)
                || text.part(from: range.upperBound).cut(at: 120).index(of: " defined ") != nil
        }
        return isForeign ? nil : byOpening[opening]?.term
    }

    /// Whether every definition is at hand, and none is in a text that the site lacks.
    private var hasAllTerms: Bool { notice.glossary.lender == nil || notice.borrowedTerms != nil }

    /// A key of all words but the last.
    private static func opening(of words: [Int]) -> Int? {
        words.count > 1 ? words.dropLast().reduce(0) { $0 &* 1_000_003 &+ $1 } : nil
    }

    /// For each word that has likes, a key that the phrase shares with those that have one of them in its place.
    private static func likenesses(of words: [Int]) -> [Int] {
        words.indices.compactMap { place in
            guard let group = groups[words[place]], words.count > 1 || likeTerms.contains(group) else { return nil }
            return words.indices.reduce(0) { $0 &* 1_000_003 &+ ($1 == place ? group : words[$1]) }
        }
    }
}
