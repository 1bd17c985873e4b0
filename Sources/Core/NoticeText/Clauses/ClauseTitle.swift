import TextScanning

/// What a clause is called, and whether a title that a reference gives is the same.
struct ClauseTitle: Sendable {
    private static let longestLeadIn = 120

    let text: String
    /// Whether it is a heading, or is set off by emphasis or quotation marks. Otherwise it only reads like a title.
    let isMarked: Bool

    init(_ text: String, isMarked: Bool = false) {
        self.text = text
        self.isMarked = isMarked
    }

    /// The title of the clause whose wording starts at `start` in a line.
    init?(ofLine line: Int, in notice: NoticeLines, text: Bytes, from start: Int) {
        let isHeading = notice.lines[line].isHeading
        let rest = text.part(from: start)
        var end = start
        while end < text.count, end - start <= Self.longestLeadIn, case let span = notice.span(inLine: line, at: end),
            !span.traits.isDisjoint(with: [.bold, .italic, .underline])
        {
            end = span.range.upperBound
        }
        let title: Bytes
        isMarked = isHeading || Self.quotation(opening: rest) != nil || end > start
        if isHeading {
            title = rest
        } else if let quoted = Self.quotation(opening: rest) {
            title = rest.part(quoted.inner)
        } else if end > start {
            // A clause that is emphasised whole is a warning, and has no lead-in.
            guard end - start <= Self.longestLeadIn else { return nil }
            title = text.part(start..<end)
        } else {
            title = rest.part(0..<rest.skip(from: 0) { !$0.isOne(of: ".:;\n") })
            guard title.count <= 60, Self.isInTitleCase(title) else { return nil }
        }
        let last = title.lastIndex { !$0.isSpace && !$0.isOne(of: ".:,;-") } ?? -1
        self.text = title.part(0..<last + 1).singleSpaced
        if self.text.isEmpty { return nil }
    }

    /// The words between the quotation marks that open `text`, and where the closing mark ends.
    static func quotation(opening text: Bytes) -> (inner: Range<Int>, end: Int)? {
        let marks: [UInt32] = [0x22, 0x201C, 0x201D, 0x201E, 0xAB, 0xBB]
        let (first, length) = text.scalar(at: 0)
        guard marks.contains(first) else { return nil }
        var index = length
        while index < min(text.count, longestLeadIn), case (let value, let size) = text.scalar(at: index) {
            if marks.contains(value) {
                return (text.skipSpaces(from: length)..<max(index, text.skipSpaces(from: length)), index + size)
            }
            index += size
        }
        return nil
    }

    /// Whether each word but the shortest starts with a capital.
    static func isInTitleCase(_ text: Bytes) -> Bool {
        text.startsSentence(at: 0)
            && text.indices.allSatisfy {
                text[$0] != .space || text.word(at: $0 + 1).count <= 4 || text.startsSentence(at: $0 + 1)
            }
    }

    /// The start of each word that matters, so that "Warranty" and "Warranties" agree.
    var stems: Set<String> {
        let combiningAccents: ClosedRange<UInt32> = 0x300...0x36F
        return text.withBytes { text in
            var stems: Set<String> = []
            var start = 0
            while start < text.count {
                var end = start
                while end < text.count, case (let value, let length) = text.scalar(at: end),
                    text.isLetter(at: end) || text[end].isDigit || combiningAccents.contains(value)
                {
                    end += length
                }
                if let stem = Self.stem(of: text.part(start..<end)) { stems.insert(stem) }
                start = end < text.count ? end + text.scalar(at: end).length : end
            }
            return stems
        }
    }

    private static func stem(of word: Bytes) -> String? {
        guard !word.isEmpty, LegalWords.roles(of: word).allSatisfy({ ![.and, .of, .the, .this].contains($0) }) else {
            return nil
        }
        for small: StaticString in ["for", "from", "on", "in", "by", "with", "s"] where word.spells(small) {
            return nil
        }
        let singular = word.part(0..<word.count - (word[word.count - 1].lowercased == "s" ? 1 : 0))
        return singular.isASCII
            ? singular.part(0..<min(singular.count, 5)).keyword : String(singular.string.lowercased().prefix(5))
    }
}
