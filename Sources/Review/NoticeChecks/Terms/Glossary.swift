import NoticeText
import TextScanning

/// The terms that an English notice defines.
struct Glossary {
    struct Definition {
        let term: String
        let line: Int
        /// What follows "means". A term that is named in brackets after its thing has none.
        var meaning: String?
    }

    private static let longestTerm = 60
    private static let verbs: [StaticString] = [
        "means", "shall mean", "mean ", "refers to", "refer to", "is defined as",
    ]

    /// After one of these, a quoted phrase in brackets is mentioned and not defined.
    private static let mentions: [StaticString] = [
        "see ", "e.g", "such as", "example", "click", "under ", "select", "like ", "in the",
    ]

    private(set) var definitions: [Definition] = []
    /// The keys of all that is defined, or stands in quotation marks and so may be.
    private(set) var known: Set<Int> = []

    init(_ notice: Analysis) {
        // Stops at a straight or an opening quotation mark, and at the `ns` of "means".
        notice.scan { bytes, following in
            let curly: Stops = (bytes .== 0x80) .& (following .== 0x9C)
            let means: Stops = (bytes .== 0x6E) .& (following .== 0x73)
            return (bytes .== 0x22) .| curly .| means
        } _: { passage, index in
            guard passage.text[index] != "n" else {
                if passage.text.has(" means", at: index - 4) { readUnquoted(in: passage, before: index - 4) }
                return index + 2
            }
            return readQuoted(in: passage, from: index + (passage.text[index] == 0x22 ? 1 : 2))
        }
    }

    private mutating func readQuoted(in passage: Passage, from start: Int) -> Int {
        let text = passage.text
        guard text.at(start).isCapital else { return start }
        let near = text.cut(at: start + Self.longestTerm)
        var end = near.skip(from: start) { $0 != 0x22 && $0 != 0xE2 }
        if near.has("’", at: end) { end = near.skip(from: end + 1) { $0 != 0x22 && $0 != 0xE2 } }
        guard text.at(end) == 0x22 || text.has("”", at: end) else { return start }
        let after = end + (text[end] == 0x22 ? 1 : 3)
        let term = text.part(start..<end - (text[end - 1].isOne(of: ",.") ? 1 : 0)).trimmed
        known.insert(TermKey.of(term))
        let lastWord = term.lastIndex(of: .space).map { $0 + 1 } ?? 0
        guard term.count(where: { $0 == .space }) < 5, term.at(lastWord).isCapital,
            term.allSatisfy({ $0.isWordByte || $0.isOne(of: " -'") })
        else { return after }
        let next = text.skip(from: after) { $0.isOne(of: " ,:") }
        if let verb = Self.verbs.first(where: { text.has($0, at: next) }) {
            add(term, in: passage, meaningAt: next + verb.utf8CodeUnitCount)
        } else if let open = text[max(0, start - 120)..<start].lastIndex(where: { $0.isOne(of: "()") }),
            text[open] == "(",
            case let lead = text.part(open + 1..<start),
            !lead.indices.contains(where: { index in Self.mentions.contains { lead.has($0, at: index) } })
        {
            add(term, in: passage, meaningAt: nil)
        }
        return after
    }

    /// A term in bold or in plain capitalised words opens its line, after any label.
    private mutating func readUnquoted(in passage: Passage, before end: Int) {
        let text = passage.text
        guard end < Self.longestTerm else { return }
        let start = TypedLabel.length(in: text).map { $0 + 1 } ?? 0
        guard start < end, case let words = text.part(start..<end).string.words, (1...5).contains(words.count),
            words.allSatisfy({
                $0.utf8.first?.isCapital == true && $0.utf8.allSatisfy { $0.isAlphanumeric || $0 == "-" }
            }),
            !["This", "That", "It", "Which", "By", "The", "No"].contains(words[0])
        else { return }
        known.insert(TermKey.of(text.part(start..<end)))
        add(text.part(start..<end).trimmed, in: passage, meaningAt: end + 6)
    }

    private mutating func add(_ term: Bytes, in passage: Passage, meaningAt start: Int?) {
        guard passage.isProse(at: max(0, (start ?? 1) - 1)) else { return }
        definitions.append(
            Definition(
                term: term.string, line: passage.number,
                meaning: start.map { passage.text.part(from: $0).cut(at: 200).string }))
    }
}

/// A hash that a term shares with its plural, its possessive and its spelling in capitals.
enum TermKey {
    static func of(_ phrase: Bytes) -> Int {
        var key = 0
        var start = 0
        while start < phrase.count {
            let end = phrase.skip(from: start, while: \.isAlphanumeric)
            if end > start { key = extending(key, by: phrase.part(start..<end)) }
            start = end + 1
        }
        return key
    }

    static func extending(_ key: Int, by word: Bytes) -> Int {
        var end = word.count
        if end == 1, word[0].lowercased == "s" { return key }
        if end > 2, word[end - 1].lowercased == "s", word[end - 2].lowercased != "s" { end -= 1 }
        // "Parties" and "Party", "Taxes" and "Tax".
        if end > 3, word[end - 1].lowercased == "e" { end -= 1 }
        if end > 3, word[end - 1].lowercased.isOne(of: "iy") { end -= 1 }
        var key = key &* 31 &+ 7
        for index in 0..<end { key = (key ^ Int(word[index].lowercased)) &* 0x100_0000_01B3 }
        return key
    }
}

extension UInt8 {
    var isCapital: Bool { self &- 0x41 < 26 }
}
