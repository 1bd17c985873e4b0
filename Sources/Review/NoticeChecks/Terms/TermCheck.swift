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
        guard !notice.glossary.definitions.isEmpty || notice.borrowedTerms != nil else { return [] }
        let known = notice.glossary.known + (notice.borrowedTerms ?? []).map(TermKey.of)
        let uses = TermUses(notice.outline.notice, defining: known)
        let terms = TermCheck(notice: notice.outline.notice, glossary: notice.glossary, uses: uses)
        return terms.duplicates + terms.unused + StrayTerms(notice, uses: uses).flaws
    }
}

private struct TermCheck {
    /// A heading with one of these opens a text that may define a term afresh.
    private static let parts: [StaticString] = [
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
                !isLocal(first), !isLocal(definition), !startsPart(in: first.line + 1..<definition.line),
                !areInTablesOfTwoSections(first.line, definition.line)
            else { return nil }
            return Flaw(
                .warning, .duplicateTerm, about: definition.term, at: definition.spot,
                "\(definition.term.quoted()) is defined above as \((first.meaning ?? "").quoted()), and here otherwise",
                remedy: "keep one definition, or say where each applies")
        }
    }

    var unused: [Flaw] {
        let defined = Dictionary(glossary.definitions.map { ($0.key, 1) }, uniquingKeysWith: +)
        let aliases = Dictionary(glossary.definitions.map { ($0.line, 1) }, uniquingKeysWith: +)
        var searches = 0
        return glossary.definitions.compactMap { definition in
            // One of several names for a thing may well go unused.
            guard uses[definition.key].count <= defined[definition.key] ?? 1,
                aliases[definition.line] == 1 || definition.meaning != nil,
                searches < Self.mostSearches
            else { return nil }
            searches += 1
            guard occurrences(of: definition.term) <= 1 else { return nil }
            return Flaw(
                .note, .unusedTerm, about: definition.term, at: definition.spot,
                "\(definition.term.quoted()) is defined, and never used",
                remedy: "use it, or delete the definition")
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
        let signs: [StaticString] = [
            "purposes of", "purpose of", "in this ", "as used", "with respect to", "if you", "also ",
        ]
        return signs.contains(where: text.includes)
    }

    /// A policy may give each of its sections a table of terms.
    private func areInTablesOfTwoSections(_ first: Int, _ second: Int) -> Bool {
        notice.lines[first].isAside && notice.lines[second].isAside
            && notice.lines[first..<second].contains { $0.isHeading }
    }

    private func startsPart(in lines: Range<Int>) -> Bool {
        lines.count > 2000
            || lines.contains { number in
                guard notice.lines[number].isHeading || notice.lines[number].range.count < 60 else { return false }
                let caption = notice.text(ofLine: number).lowercased()
                return caption.includes("definitions") || Self.parts.contains(where: caption.includes)
            }
    }
}
