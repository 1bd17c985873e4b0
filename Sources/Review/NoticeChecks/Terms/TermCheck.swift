import NoticeText
import TextScanning

extension Diagnostic.Code {
    package static let inconsistentTerm = Self(rawValue: "inconsistent-term")
    package static let duplicateTerm = Self(rawValue: "duplicate-term")
    package static let unusedTerm = Self(rawValue: "unused-term")
    package static let undefinedTerm = Self(rawValue: "undefined-term")
}

extension Check {
    /// Terms that are defined twice, never used, or used under another name. It reads English only.
    static let definedTerms = Check(codes: [.inconsistentTerm, .duplicateTerm, .unusedTerm, .undefinedTerm]) { notice in
        guard notice.language?.primary ?? "en" == "en", case let glossary = Glossary(notice),
            !glossary.definitions.isEmpty
        else { return [] }
        let terms = TermCheck(
            notice: notice.outline.notice, glossary: glossary, uses: TermUses(notice, defining: glossary.known))
        return terms.duplicates + terms.unused + terms.strays
    }
}

private struct TermCheck {
    /// The words that drafters take for one another. Another word in a term's place mostly names another thing.
    private static let likeWords = [
        "data content information material", "customer client subscriber", "service product software platform",
        "term period",
        "fee charge price", "agreement contract", "authorized authorised permitted approved", "site website",
        "app application",
        "company corporation", "supplier vendor provider", "date day", "effective commencement start",
        "confidential proprietary",
        "user member", "form document", "policy notice statement",
    ]
    /// Of those, the ones that are as much alike when each is a term by itself.
    private static let likeTerms: Set = [1, 5, 7, 8, 9]
    private static let groups = Dictionary(
        uniqueKeysWithValues: likeWords.enumerated().flatMap { group, line in
            line.words.map { ($0.withBytes(TermKey.of), group) }
        })
    /// A heading with one of these opens a text that may define a term afresh.
    private static let parts = [
        "addend", "schedule", "annex", "appendix", "exhibit", "attachment", "terms", "agreement", "policy", "part ",
        "supplement", "licen",
    ]
    /// Each search reads the whole notice.
    private static let mostSearches = 40

    let notice: NoticeLines
    let glossary: Glossary
    let uses: TermUses

    var duplicates: [Flaw] {
        var latest: [String: Glossary.Definition] = [:]
        return glossary.definitions.compactMap { definition in
            guard let meaning = definition.meaning, let first = latest.updateValue(definition, forKey: definition.term),
                first.line != definition.line, Self.letters(of: first.meaning ?? "") != Self.letters(of: meaning),
                !isLocal(first), !isLocal(definition), !startsPart(in: first.line + 1..<definition.line)
            else { return nil }
            return Flaw(
                .warning, .duplicateTerm, about: definition.term, inLine: definition.line,
                "\(definition.term.quoted()) is defined above as \((first.meaning ?? "").quoted()), and here otherwise",
                remedy: "keep one definition, or say where each applies")
        }
    }

    var unused: [Flaw] {
        let defined = Dictionary(grouping: glossary.definitions) { $0.term.withBytes(TermKey.of) }
        let aliases = Dictionary(grouping: glossary.definitions, by: \.line)
        var searches = 0
        return glossary.definitions.compactMap { definition in
            let key = definition.term.withBytes(TermKey.of)
            // One of several names for a thing may well go unused.
            guard uses.counts[key, default: 0] <= defined[key]?.count ?? 1,
                aliases[definition.line]?.count == 1 || definition.meaning != nil,
                searches < Self.mostSearches
            else { return nil }
            searches += 1
            guard occurrences(of: definition.term) <= 1 else { return nil }
            return Flaw(
                .note, .unusedTerm, about: definition.term, inLine: definition.line,
                "\(definition.term.quoted()) is defined, and never used",
                remedy: "use it, or delete the definition")
        }
    }

    /// The phrases that are used as terms, and are not defined.
    var strays: [Flaw] {
        var meant: [Int: String] = [:]
        for definition in glossary.definitions where uses.counts[definition.term.withBytes(TermKey.of), default: 0] >= 3
        {
            for key in definition.term.withBytes(Self.likenesses) { meant[key] = meant[key] ?? definition.term }
        }
        let tallies = Dictionary(uses.phrases.map { ($0.key, $0.followsArticle ? 1 : 0) }, uniquingKeysWith: +)
        var seen = glossary.known.union(uses.names)
        return notice.text.withBytes { text in
            uses.phrases.compactMap { phrase in
                guard seen.insert(phrase.key).inserted else { return nil }
                let words = text.part(phrase.range)
                let isSingle = !words.contains { !$0.isAlphanumeric }
                if uses.counts[phrase.key, default: 0] <= 2, !isSingle || phrase.followsArticle,
                    let term = Self.likenesses(of: words).lazy.compactMap({ meant[$0] }).first
                {
                    return Flaw(
                        .warning, .inconsistentTerm, about: words.string, inLine: phrase.line,
                        "\(words.string.quoted()) is not defined, and is nearly a term that is",
                        remedy: "did you mean \(term.quoted())?")
                }
                let isPlace = words.has("united ", at: 0) || words.has("european ", at: 0)
                guard !isSingle, !isPlace, tallies[phrase.key, default: 0] >= 5, glossary.definitions.count >= 8,
                    occurrences(of: "capitali") == 0
                else { return nil }
                return Flaw(
                    .note, .undefinedTerm, about: words.string, inLine: phrase.line,
                    "\(words.string.quoted()) is used like a defined term, and has no definition",
                    remedy: "define it, or write it in lower case")
            }
        }
    }

    /// For each word that has likes, a key that the phrase shares with those that have one of them in its place.
    private static func likenesses(of phrase: Bytes) -> [Int] {
        let words = phrase.split { !$0.isAlphanumeric }.map { TermKey.extending(0, by: Bytes($0)) }
        return words.indices.compactMap { place in
            guard let group = groups[words[place]], words.count > 1 || likeTerms.contains(group) else { return nil }
            return words.indices.reduce(0) { $0 &* 1_000_003 &+ ($1 == place ? group : words[$1]) }
        }
    }

    /// Up to two, in any letter case and with any ending.
    private func occurrences(of term: String) -> Int {
        let stem = Array(term.lowercased().utf8.dropLast(term.utf8.count > 5 ? (term.hasSuffix("ing") ? 3 : 1) : 0))
        return notice.text.withBytes { text in
            var count = 0
            var index = 0
            while count < 2, stem.count > 1 {
                index = text.scan(from: index) { bytes, following in
                    let first: Stops = (bytes | 0x20) .== (stem[0] | 0x20)
                    let second: Stops = (following | 0x20) .== (stem[1] | 0x20)
                    return first .& second
                }
                guard index + stem.count <= text.count else { break }
                if stem.indices.allSatisfy({ text[index + $0].lowercased == stem[$0] }) { count += 1 }
                index += 1
            }
            return count
        }
    }

    private static func letters(of meaning: String) -> [UInt8] {
        Array(meaning.utf8.filter(\.isLetter).map(\.lowercased).prefix(60))
    }

    private func isLocal(_ definition: Glossary.Definition) -> Bool {
        let text = notice.text(ofLine: definition.line).lowercased()
        return ["purposes of", "purpose of", "in this ", "as used", "with respect to", "if you", "also "].contains(
            where: text.contains)
    }

    private func startsPart(in lines: Range<Int>) -> Bool {
        lines.count > 2000
            || lines.contains { number in
                let isCaption = notice.lines[number].heading != nil || notice.lines[number].range.count < 60
                return isCaption
                    && (Self.parts + ["definitions"]).contains(where: notice.text(ofLine: number).lowercased().contains)
            }
    }
}
