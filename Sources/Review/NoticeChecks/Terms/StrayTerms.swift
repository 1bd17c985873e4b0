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
    private let known: Set<Int>
    /// The defined terms, by each key of `likenesses`.
    private var byLikeness: [Int: String] = [:]
    /// The most used term that opens with some words, by their key.
    private var byOpening: [Int: (term: String, uses: Int)] = [:]

    init(_ notice: Analysis, uses: TermUses, known: Set<Int>) {
        (self.notice, self.uses, self.known) = (notice, uses, known)
        let own = notice.glossary.definitions.map { ($0.term, uses.counts[TermKey.of($0.term), default: 0]) }
        for (term, count) in own.filter({ $0.1 >= 3 }) + (notice.borrowedTerms ?? []).map({ ($0, 0) }) {
            let words = term.withBytes(Self.words)
            for key in Self.likenesses(of: words) { byLikeness[key] = byLikeness[key] ?? term }
            if let key = Self.opening(of: words), count > byOpening[key]?.uses ?? -1 { byOpening[key] = (term, count) }
        }
    }

    var flaws: [Flaw] {
        var seen = known.union(uses.names)
        let strays = notice.outline.notice.text.withBytes { text in
            uses.phrases.filter { seen.insert($0.key).inserted }.map {
                (phrase: $0, words: Self.words(text.part($0.range)))
            }
        }
        let tallies = Dictionary(uses.phrases.map { ($0.key, $0.followsArticle ? 1 : 0) }, uniquingKeysWith: +)
        let openings = Dictionary(strays.compactMap { Self.opening(of: $0.words) }.map { ($0, 1) }, uniquingKeysWith: +)
        let definesAll = hasAllTerms && notice.glossary.definitions.count + (notice.borrowedTerms?.count ?? 0) >= 8
        return strays.compactMap { phrase, words in
            var text: String { String(decoding: notice.outline.notice.text[phrase.range], as: UTF8.self) }
            if uses.counts[phrase.key, default: 0] <= 2, words.count > 1 || phrase.followsArticle,
                let term = Self.likenesses(of: words).lazy.compactMap({ byLikeness[$0] }).first
                    ?? term(openingLike: words, phrase: phrase, among: openings)
            {
                return Flaw(
                    .warning, .inconsistentTerm, about: text, inLine: phrase.line,
                    "\(text.quoted()) is not defined, and is nearly a term that is",
                    remedy: "did you mean \(term.quoted())?")
            }
            guard definesAll, words.count > 1, tallies[phrase.key, default: 0] >= 5, !text.hasPrefix("United "),
                !text.hasPrefix("European ")
            else { return nil }
            return Flaw(
                .note, .undefinedTerm, about: text, inLine: phrase.line,
                "\(text.quoted()) is used like a defined term, and has no definition",
                remedy: "define it, or write it in lower case")
        }
    }

    /// The term that differs from a phrase only in its last word. The phrase must stand once, like a slip, and its
    /// opening must not be a brand that goes before many nouns.
    private func term(openingLike words: [Int], phrase: TermUses.Phrase, among openings: [Int: Int]) -> String? {
        guard hasAllTerms, uses.counts[phrase.key] == 1, let last = words.last, Self.commonEndings.contains(last),
            let opening = Self.opening(of: words), openings[opening, default: 0] <= 2
        else { return nil }
        // "PayPal's User Agreement" is someone else's, and so is a term "as defined under" another text.
        let lines = notice.outline.notice
        let isForeign = lines.text.withBytes { text in
            let rest = text.part(phrase.range.upperBound..<lines.lines[phrase.line].range.upperBound).cut(at: 120)
            return text.has("'s ", at: phrase.range.lowerBound - 3) || text.has("’s ", at: phrase.range.lowerBound - 5)
                || rest.index(of: " defined ") != nil
        }
        return isForeign ? nil : byOpening[opening]?.term
    }

    /// Whether every definition is at hand, and none is in a text that the site lacks.
    private var hasAllTerms: Bool { notice.glossary.lender == nil || notice.borrowedTerms != nil }

    private static func words(_ phrase: Bytes) -> [Int] {
        phrase.split { !$0.isAlphanumeric }.map { TermKey.extending(0, by: Bytes($0)) }
    }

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
