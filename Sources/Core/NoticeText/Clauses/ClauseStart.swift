import TextScanning

/// A number that may open a clause: a list's label, or one at the start of a heading or a paragraph.
struct ClauseStart {
    enum Host: Equatable {
        case item(list: Int, endLine: Int)
        case heading(level: Int)
        case paragraph
    }

    var citation: Citation
    var unit: LegalWords.Unit?
    /// The unit as the notice spells it, such as "Schedule".
    var unitName = ""
    /// Whether a bracket closes it, as in `a)` and `(a)`.
    var isBracketed = false
    /// Whether it could be an amount or the start of a sentence, and so counts only where the sequence expects it.
    var isDoubtful = false
    var isBold = false
    /// Whether the item before it in its list has a label and nothing else, and so opened no clause.
    var followsEmptyItem = false
    var place = Host.paragraph
    var line = 0
    /// Where the wording after the number starts, from the start of the line.
    var textStart = 0

    var isPart: Bool { unit.map { $0.rank <= .division } ?? false }

    /// Each opening of a notice, in reading order.
    static func all(in notice: NoticeLines) -> [ClauseStart] {
        notice.text.withBytes { whole in
            var found: [ClauseStart] = []
            var items = notice.items[...]
            var wasEmpty = false
            for number in notice.lines.indices {
                let text = whole.part(notice.lines[number].range)
                while let item = items.first, item.lines.lowerBound <= number {
                    items.removeFirst()
                    defer { wasEmpty = item.lines.isEmpty }
                    guard !item.lines.isEmpty, var opening = ClauseStart(item.label),
                        !isListedOnly(line: number, in: notice),
                        notice.lines[number].openingAnchor.map({ isFootnote(named: notice.anchors[$0].name) }) != true,
                        !continuesDate(text, at: 0)
                    else { continue }
                    opening.place = .item(list: item.list, endLine: item.lines.upperBound)
                    opening.line = number
                    opening.followsEmptyItem = wasEmpty
                    found.append(opening)
                }
                guard var opening = ClauseStart(opening: notice, at: number, text: text) else { continue }
                opening.line = number
                found.append(opening)
            }
            return found
        }
    }

    /// A label that a list or a stylesheet drew. One in another script is kept whole, without a value.
    private init?(_ label: Label) {
        let read = label.text.withBytes { text in Self.read(text).flatMap { $0.textStart == text.count ? $0 : nil } }
        let core = label.text.unicodeScalars.filter(TypedLabel.isWording)
        guard !label.traits.isStruck, !core.isEmpty else { return nil }
        self = read ?? ClauseStart(citation: Citation(counters: [Counter(text: String(core))]))
        if read == nil { isBracketed = label.text.hasSuffix(")") || label.text.hasSuffix("）") }
        isDoubtful = false
        textStart = 0
    }

    private init(citation: Citation) {
        self.citation = citation
    }

    private init?(opening notice: NoticeLines, at number: Int, text: Bytes) {
        let line = notice.lines[number]
        if let level = line.headingLevel, let label = notice.headingLabels[number] {
            self.init(label)
            place = .heading(level: level)
            return
        }
        guard let read = Self.read(text), !Self.isListedOnly(line: number, in: notice) else { return nil }
        let traits = notice.span(inLine: number, at: 0).traits
        guard !traits.isStruck, !traits.contains(.code), !traits.contains(.superscript) else { return nil }
        self = read
        isBold = traits.contains(.bold)
        if let level = line.headingLevel {
            place = .heading(level: level)
            if unit != nil || citation.counters.count > 1 { isDoubtful = false }
            return
        }
        let rest = text.part(from: textStart)
        let isTitle = rest.isEmpty || (rest.count <= 100 && !rest.at(rest.count - 1).isOne(of: ".;,"))
        let hasSeparator = text.part(0..<textStart).contains { $0.isOne(of: ":-") || $0 == 0xE2 }
        if unit != nil {
            // "Section 8.1 does not apply" and "Schedule 2 (Fees) applies" open with a reference.
            guard rest.isEmpty || rest.startsSentence(at: 0) || (isTitle && rest.at(rest.count - 1) == ")"),
                isTitle || isBold || !isPart
            else { return nil }
            isDoubtful = !(isTitle || isBold) || !(isBold || isPart || hasSeparator || !isDoubtful || rest.isEmpty)
        } else if citation.counters.count == 1, isDoubtful {
            // A number without a full stop opens many sentences, but few titles.
            guard isBold, isTitle, !rest.isEmpty else { return nil }
        } else if rest.isEmpty, line.isAside || !isBold {
            isDoubtful = true
        }
    }

    /// The number that opens a text, if it has the shape of a label.
    static func read(_ text: Bytes) -> ClauseStart? {
        if text.at(0) >= 0x80, text.has("第") { return readArticle(text) }
        var start = 0
        var unit: LegalWords.Unit?
        let word = text.word(at: 0)
        if let named = LegalWords.unit(text.part(word)), named.rank <= .paragraph, !named.isPlural {
            unit = named
            start = text.skipSpaces(from: word.upperBound + (text.at(word.upperBound) == "." ? 1 : 0))
        } else if word.count > 7 {
            return nil
        }
        guard var (citation, end) = Citation.read(in: text, at: start) else { return nil }
        guard citation.counters.allSatisfy({ $0.text.utf8.count <= 3 || $0.likelyStyle != .decimal }) else {
            return nil
        }
        let closer = text.at(end)
        let hasHyphen =
            closer == "-" && text[start].isDigit && text.word(at: text.skipSpaces(from: end + 1)).count > 1
            && text.at(text.skipSpaces(from: end + 1)).isCapital
        if closer.isOne(of: ".):") || hasHyphen { end += 1 }
        if closer == ")" { citation.counters[citation.counters.count - 1].isBracketed = true }
        var opening = ClauseStart(citation: citation)
        opening.unit = unit
        opening.unitName = unit == nil ? "" : text.part(word).string
        opening.isBracketed = citation.counters.last?.isBracketed == true
        var next = text.skipSpaces(from: end)
        let isClosed = closer == "." || opening.isBracketed || hasHyphen
        guard next > end || end == text.count || (isClosed && text.at(start).isDigit && text.at(end).isCapital) else {
            return nil
        }
        if text.has("–", at: next) || text.has("—", at: next) || (text.at(next) == "-" && !text.at(next + 1).isDigit)
            || text.at(next) == ":"
        {
            next = text.skipSpaces(from: next + text.scalar(at: next).length)
        }
        guard unit != nil || !continuesDate(text, at: next) else { return nil }
        opening.textStart = next
        // "4.2 million" and "1.5 GB" are amounts.
        let isAmount = !text.startsSentence(at: next) || (text.at(next + 1).isCapital && text.word(at: next).count == 2)
        opening.isDoubtful = !isClosed && (citation.counters.count == 1 || isAmount)
        return opening
    }

    /// Whether a month and a year stand at `start`, so that the number before them is a day, as in "1. Juli 2024".
    private static func continuesDate(_ text: Bytes, at start: Int) -> Bool {
        guard text.at(start + 1).isWordByte, case let month = text.word(at: start), (3...10).contains(month.count)
        else { return false }
        let year = text.skipSpaces(from: month.upperBound)
        return text.skip(from: year, while: \.isDigit) == year + 4
            && (text.count == year + 4 || text[year + 4].isOne(of: ".,:"))
    }

    /// Reads the "第3条" with which Chinese and Japanese number an article.
    private static func readArticle(_ text: Bytes) -> ClauseStart? {
        let near = text.cut(at: 24)
        guard let end = near.index(of: "条") ?? near.index(of: "條") else { return nil }
        var value = 0
        for character in text.part(3..<end).string where !character.isWhitespace {
            guard let digit = character.wholeNumberValue else { return nil }
            // 二十三 is two tens and three, where 23 is two digits.
            value = digit == 10 ? max(value, 1) * 10 : character.isLetter ? value + digit : value * 10 + digit
        }
        var opening = ClauseStart(citation: Citation(counters: [Counter(text: String(value))]))
        opening.unit = "article".withBytes(LegalWords.unit)
        opening.textStart = text.skipSpaces(from: end + 3)
        // A particle straight after it makes it a reference.
        let isSetOff = opening.textStart > end + 3 || end + 3 == text.count || text.has("（", at: end + 3)
        return value > 0 && isSetOff ? opening : nil
    }

    /// Whether a line is an entry in a table of contents: a link to a place in the notice, and little else.
    private static func isListedOnly(line: Int, in notice: NoticeLines) -> Bool {
        let length = notice.lines[line].range.count
        return !notice.lines[line].isHeading && (1...200).contains(length)
            && notice.destination(inLine: line, at: min(length - 1, 8))?.kind == .fragment
            && notice.destination(inLine: line, at: length * 3 / 4)?.kind == .fragment
    }

    /// Whether an anchor that opens a list item makes that a footnote.
    static func isFootnote(named anchor: String) -> Bool {
        ["fn", "footnote", "endnote", "_ftn", "user-content-fn"].contains(where: anchor.hasPrefix)
    }
}
