import NoticeText
import TextScanning

/// The places where CommonMark finds emphasis that nobody meant, or misses emphasis that somebody did.
extension MaskedSource {
    /// Masks a name that ends with the wildcard at `star`, such as the cookies `_ga_*` and `wp-settings-*`.
    mutating func maskWildcard(at star: Int) -> Int {
        let end = source.skip(from: star) { $0 == "*" }
        guard end - star != 2, source.at(end) <= .space || source.at(end).isOne(of: ",;:.)|<\"'/"),
            source.at(star - 2).isAlphanumeric
        else { return star }
        let start = nameStart(before: star)
        let isBold = end - star == 3 && source.has("**", at: start - 2) && source.at(start - 3) != "*"
        // `*Sentence.*` and `_Free_*` end with emphasis, and with emphasis and a footnote mark.
        let isName = source.at(start) == "_" ? isCookieName(at: start) : source[star - 1] != "."
        guard start < star, isName, isBold || (end - star == 1 && !isEmphasisOpen(before: start, with: "*")),
            source[start] == "_" || source[star - 1] != "_" || !isEmphasisOpen(before: start, with: "_")
        else { return star }
        return replace(start..<star + 1)
    }

    /// Masks the `_ga_` of `_ga_<container-id>`, where a blank to fill in starts at `end`.
    mutating func maskName(before end: Int) {
        guard source.at(end - 1) == "_" else { return }
        let start = nameStart(before: end)
        if start < end, isCookieName(at: start) { replace(start..<end) }
    }

    /// Masks the run of asterisks at `start` if it is wording, and returns its end.
    mutating func readAsterisks(at start: Int) -> Int {
        let run = start..<source.skip(from: start) { $0 == "*" }
        if isWording(run) { return replace(run) }
        if firstNoteMark == nil, run.count == 1, source.at(start - 1) > .space,
            !source.at(run.upperBound).isAlphanumeric,
            !isEmphasisOpen(before: start, with: "*")
        {
            firstNoteMark = start
        }
        guard source.at(start - 1) >= 0x80 || source.at(run.upperBound) >= 0x80 else { return run.upperBound }
        if start >= copied { partFromSymbols(start..<start) }
        if copied <= start { _ = markEmphasis(around: start) }
        return partFromSymbols(run.upperBound..<run.upperBound)
    }

    /// To libcmark 0.31 a symbol such as ™ or € is punctuation, and to 0.30 it is a letter. An empty mask between it and
    /// the marks of emphasis makes both read it as a letter. Returns the end of the marks.
    @discardableResult
    mutating func partFromSymbols(_ marks: Range<Int>) -> Int {
        func isSymbol(_ value: UInt32) -> Bool {
            let kinds: [Unicode.GeneralCategory] = [.currencySymbol, .mathSymbol, .modifierSymbol, .otherSymbol]
            return value >= 0x80 && Unicode.Scalar(value).map { kinds.contains($0.properties.generalCategory) } == true
        }
        let place = marks.upperBound
        guard place >= copied else { return place }
        let isBefore = source.at(place).isOne(of: "*_") && isSymbol(source.scalar(before: place))
        if isBefore || (source.at(place - 1).isOne(of: "*_") && isSymbol(source.scalar(at: place).value)) {
            replace(place..<place)
        }
        return place
    }

    /// Whether asterisks stand alone in brackets, between digits, inside a word, or for part of a host's name.
    private func isWording(_ run: Range<Int>) -> Bool {
        let before = source.scalar(before: run.lowerBound)
        let after = source.scalar(at: run.upperBound).value
        if before == 0x28 || before == 0x5B || before == 0xFF08, source.at(run.lowerBound - 2) != "\\" {
            let end = source.skip(from: run.upperBound, while: \.isDigit)
            let closer: UInt32 = before == 0x28 ? 0x29 : before == 0x5B ? 0x5D : 0xFF09
            if closer == source.scalar(at: end).value, end - run.upperBound <= 2 { return true }
        }
        guard run.count == 1 else { return false }
        let second = source.at(run.upperBound + 1)
        if after == 0x2E || after == 0x40 {
            let opensWord = before <= 0x20 || source.at(run.lowerBound - 1).isOne(of: "(/\"'|@,")
            return opensWord && second.isLetter && second == second.lowercased
        }
        func isInWord(_ value: UInt32) -> Bool {
            value < 0x80
                ? UInt8(value).isAlphanumeric
                : !Script.runsOn(value) && Unicode.Scalar(value)?.isLetter == true
        }
        guard isInWord(before), isInWord(after) else { return false }
        let ending = source.part(
            run.upperBound..<source.cut(at: run.upperBound + 60).skip(from: run.upperBound, while: \.isWordByte))
        let isGendered =
            ending.has("in") && (ending.count == 2 || ending.has("innen"))
            || ["e", "r", "n", "en", "er", "em", "es"].contains(ending.string)
        if isGendered || (source[run.lowerBound - 1].isDigit && source[run.upperBound].isDigit) { return true }
        // In `*Term*s` and `non*refundable*`, it has a partner at the edge of a word.
        let next = run.upperBound + ending.count
        let hasCloser = source.at(next) == "*" && !isInWord(source.scalar(at: next + 1).value)
        return !hasCloser && !isEmphasisOpen(before: run.lowerBound, with: "*")
    }

    /// Lets the asterisks around `index` be emphasis between punctuation and a script that has no spaces.
    ///
    /// CommonMark wants a space outside `**` that has punctuation inside. It takes an empty mask for a letter.
    private mutating func markEmphasis(around index: Int) -> Int {
        var start = index
        while start > copied, source[start - 1] == "*" { start -= 1 }
        let end = source.skip(from: index) { $0 == "*" }
        let before = source.scalar(before: start)
        let after = source.scalar(at: end).value
        guard end - start <= 3, Script.runsOn(before) || Script.runsOn(after) else { return end }
        // A single asterisk is often a footnote mark, so it counts only around a quotation.
        let isDouble = end - start > 1
        let isQuotation = { (value: UInt32) in (0x3008...0x3011).contains(value) || value == 0x201C || value == 0x201D }
        switch (Edge(before), Edge(after)) {
        case (.closing, .word) where isDouble || isQuotation(before): replace(start..<start)
        case (.word, .opening) where isDouble || isQuotation(after): replace(end..<end)
        case (.straightQuote, .word) where isDouble: replace(start..<start)
        case (.word, .straightQuote) where isDouble: replace(end..<end)
        default: break
        }
        return end
    }

    private func nameStart(before end: Int) -> Int {
        var start = end
        while start > copied, end - start < 100, source[start - 1].isAlphanumeric || source[start - 1].isOne(of: "_-.")
        {
            start -= 1
        }
        return start
    }

    private func isCookieName(at start: Int) -> Bool {
        let letter = source.at(start + 1)
        guard source.at(start) == "_" else { return false }
        return (letter.isLetter && letter == letter.lowercased) || (letter == "_" && source.at(start + 2).isLetter)
    }

    /// Whether the last single `mark` before `end` in the paragraph looks like the start of emphasis.
    private func isEmphasisOpen(before end: Int, with mark: Unicode.Scalar) -> Bool {
        var index = end
        while index > max(0, end - 1000), !source.has("\n\n", at: index - 1), !source.has("\n\r\n", at: index - 1) {
            let runEnd = index
            while source.at(index - 1) == mark { index -= 1 }
            if (runEnd - index) % 2 == 1, source.at(runEnd) > .space || source.at(index - 1) > .space {
                let before = source.at(index - 1)
                return source.at(runEnd) > .space && (before <= .space || before.isOne(of: "([|\">") || before >= 0x80)
            }
            if index == runEnd { index -= 1 }
        }
        return false
    }
}

/// What stands beside a run of asterisks.
private enum Edge {
    case word, opening, closing, straightQuote, space

    init(_ value: UInt32) {
        switch Unicode.Scalar(value)?.properties.generalCategory {
        case _ where value == 0x22 || value == 0x27 || value == 0x60: self = .straightQuote
        case .control, .spaceSeparator: self = .space
        case .openPunctuation, .initialPunctuation: self = .opening
        case _ where value < 0x80 && !UInt8(value).isAlphanumeric: self = value == 0x24 ? .opening : .closing
        case .closePunctuation, .finalPunctuation, .otherPunctuation, .dashPunctuation: self = .closing
        default: self = .word
        }
    }
}

enum Script {
    /// Whether words in this script follow other text without a space, as in Chinese and Thai, or as Korean particles do.
    static func runsOn(_ value: UInt32) -> Bool {
        switch value {
        case ..<0xE00: false
        case 0xE00...0xEFF, 0x1000...0x11FF, 0x1780...0x17FF, 0xAC00...0xD7A3: true
        default: DisplayWidth.isIdeographic(value)
        }
    }
}
