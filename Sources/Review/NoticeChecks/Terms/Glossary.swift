import NoticeText
import TextScanning

/// The terms that an English notice defines.
package struct Glossary: Sendable {
    package struct Definition: Sendable {
        package let term: String
        let key: Int
        let spot: Spot
        /// What follows "means". A term that is named in brackets after its thing has none.
        var meaning: String?
        /// The line that has the meaning, which in a table or a definition list is the one after the term.
        package let lastLine: Int

        package var line: Int { spot.line }
    }

    private static let longestTerm = 60
    private static let verbs: [StaticString] = [
        "means", "shall mean", "mean ", "refers to", "refer to", "is defined as",
    ]

    /// How a section of definitions opens, or the second column of a table of them.
    private static let captions: [StaticString] = ["definition", "defined terms", "glossary", "key terms", "meaning"]

    private static let ownParts: [StaticString] = captions + ["section", "clause", "article", "schedule", "appendix"]

    /// After one of these, a quoted phrase in brackets is mentioned and not defined.
    private static let mentions: [StaticString] = [
        "see ", "e.g", "such as", "example", "click", "under ", "select", "like ", "in the",
    ]

    package private(set) var definitions: [Definition] = []
    /// The keys of all that is defined, or stands in quotation marks and so may be.
    private(set) var known: [Int] = []
    /// The text that it takes its other terms from.
    package private(set) var lender: (name: String, link: Destination?)?

    package init(_ notice: NoticeLines, language: LanguageTag?) {
        guard language?.primary ?? "en" == "en" else { return }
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
        readSections(of: notice)
        findLender(in: notice)
    }

    /// Under a caption such as "Definitions", a term needs no "means". It is enough that it is set off from its meaning.
    private mutating func readSections(of notice: NoticeLines) {
        let taken = Set(definitions.map(\.line))
        var isOpen = false
        notice.text.withBytes { text in
            for number in notice.lines.indices {
                let range = notice.lines[number].range
                let isHeading = notice.lines[number].isHeading
                guard isOpen || isHeading || range.count < 30 else { continue }
                let passage = Passage(number: number, text: text.part(range), notice: notice)
                let caption = passage.text.part(from: passage.labelEnd)
                if Self.captions.contains(where: { caption.has($0) }), range.count < 50 {
                    isOpen = true
                } else if isHeading || (caption.count < 30 && passage.labelEnd > 0 && passage.text[0].isDigit) {
                    isOpen = false
                } else if isOpen, !taken.contains(number) {
                    readEntry(passage, in: notice)
                }
            }
        }
        definitions.sort { $0.line < $1.line }
    }

    private mutating func readEntry(_ passage: Passage, in notice: NoticeLines) {
        let text = passage.text
        let start =
            passage.labelEnd + (text.has("“", at: passage.labelEnd) ? 3 : text.at(passage.labelEnd) == "\"" ? 1 : 0)
        var words: [Range<Int>] = []
        let span = passage.span(at: start)
        let (isBold, formatEnd) = (span.traits.contains(.bold), span.range.upperBound)
        guard text.at(start).isCapital,
            case let end = text.part(0..<(isBold ? formatEnd : text.count)).capitalisedWords(from: start, into: &words),
            words.count <= TermKey.mostWords
        else { return }
        let term = text.part(start..<end)
        let next = text.skip(from: end) { !$0.isAlphanumeric }
        let gap = text.part(end..<next)
        let following = passage.number + 1
        if next < text.count {
            guard (isBold && formatEnd <= next) || gap.contains(where: { $0 == ":" }) || gap.index(of: " –") != nil
            else { return }
            add(term, at: start, in: passage, meaningAt: next)
        } else if passage.line.isEnclosed, following < notice.lines.count, notice.lines[following].isEnclosed,
            case let meaning = notice.text(ofLine: following), meaning.words.count > words.count + 1,
            // A meaning that opens with its term in quotation marks is found by those.
            !["“\(term.string)”", "\"\(term.string)\""].contains(where: meaning.hasPrefix)
        {
            definitions.append(
                Definition(
                    term: term.string, key: TermKey.of(term), spot: passage.spot(at: start), meaning: meaning,
                    lastLine: following))
        } else {
            return
        }
        known.append(TermKey.of(term))
    }

    /// Reads "Capitalised terms have the meanings given in the Terms of Use".
    private mutating func findLender(in notice: NoticeLines) {
        notice.scan { bytes, following in
            (bytes .== 0x70) .& (following .== 0x69)
        } _: { passage, index in
            let text = passage.text
            guard lender == nil, text.has("capitali", at: index - 2) else { return index + 2 }
            let sentence = text.cut(at: text.index(of: ". ", from: index) ?? text.count)
            guard let offset = sentence.index(of: "meaning", from: index) ?? sentence.index(of: "defined", from: index)
            else { return index + 2 }
            let start = sentence.skip(from: offset) { !$0.isCapital }
            let link = notice.spans(inLine: passage.number, over: offset..<sentence.count).first(where: \.isLinked)
                .flatMap(notice.destination)
            let name = sentence.part(start..<sentence.skip(from: start) { $0.isLetter || $0 == .space }).string
            let isOwn =
                name.isEmpty || text.has("this ", at: start - 5) || text.has("these ", at: start - 6)
                || Self.ownParts.contains { text.has($0, at: start) }
            if !isOwn || link?.kind == .relative || link?.kind == .web { lender = (name, link) }
            return text.count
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
        known.append(TermKey.of(term))
        let lastWord = term.lastIndex(of: .space).map { $0 + 1 } ?? 0
        guard term.count(where: { $0 == .space }) < 5, term.at(lastWord).isCapital,
            term.allSatisfy({ $0.isWordByte || $0.isOne(of: " -'") })
        else { return after }
        let next = text.skip(from: after) { $0.isOne(of: " ,:") }
        if let verb = Self.verbs.first(where: { text.has($0, at: next) }) {
            add(term, at: start, in: passage, meaningAt: next + verb.utf8CodeUnitCount)
        } else if let open = text[max(0, start - 120)..<start].lastIndex(where: { $0.isOne(of: "()") }),
            text[open] == "(",
            case let lead = text.part(open + 1..<start),
            !lead.indices.contains(where: { index in Self.mentions.contains { lead.has($0, at: index) } })
        {
            add(term, at: start, in: passage, meaningAt: nil)
        }
        return after
    }

    /// A term in bold or in plain capitalised words opens its line, after any label.
    private mutating func readUnquoted(in passage: Passage, before end: Int) {
        let text = passage.text
        guard end < Self.longestTerm else { return }
        let start = passage.labelEnd
        guard start < end, case let words = text.part(start..<end).string.words, (1...5).contains(words.count),
            words.allSatisfy({
                $0.utf8.first?.isCapital == true && $0.utf8.allSatisfy { $0.isAlphanumeric || $0 == "-" }
            }),
            !["This", "That", "It", "Which", "By", "The", "No"].contains(words[0])
        else { return }
        known.append(TermKey.of(text.part(start..<end)))
        add(text.part(start..<end).trimmed, at: start, in: passage, meaningAt: end + 6)
    }

    private mutating func add(_ term: Bytes, at offset: Int, in passage: Passage, meaningAt start: Int?) {
        guard passage.isProse(at: max(0, (start ?? 1) - 1)) else { return }
        definitions.append(
            Definition(
                term: term.string, key: TermKey.of(term), spot: passage.spot(at: offset),
                meaning: start.map { passage.text.part(from: $0).cut(at: 200).string }, lastLine: passage.number))
    }
}
