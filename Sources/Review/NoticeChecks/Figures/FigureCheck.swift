import NoticeText
import TextScanning

extension Diagnostic.Code {
    package static let figureMismatch = Self(rawValue: "figure-mismatch")
}

extension Check {
    /// A number that is given in words and in figures, as in "thirty (60) days", whose two forms disagree.
    static let figures = Check(codes: [.figureMismatch]) { notice in
        let language = notice.language?.primary ?? "en"
        var flaws: [Flaw] = []
        notice.outline.notice.scan { bytes, _ in
            bytes .== 0x28
        } _: { passage, open in
            let text = passage.text
            let close = text.cut(at: open + 90).skip(from: open + 1) { !$0.isOne(of: "()") }
            let inner = text.part(open + 1..<close)
            let hasFigure = inner.contains { $0.isDigit }
            guard text.at(close) == ")", open > 1,
                hasFigure ? inner.count <= 32 : text.part(max(0, open - 12)..<open).contains(where: { $0.isDigit }),
                !text.at(open - 2).isOne(of: ";:"), text.at(open - 1) != ")"
            else { return open + 1 }
            // Nearly all brackets are labels or asides, as the word next to the bracket shows.
            let near = hasFigure ? text.part(max(0, open - 80)..<open).trimmed : inner
            let edge =
                hasFigure
                ? near.part(from: near.lastIndex { $0.isSpace }.map { $0 + 1 } ?? 0)
                : near.cut(at: near.skip(from: 0) { !$0.isSpace })
            let isOrdinal = language == "en" && inner.isOrdinalFigure
            guard edge.count > 1 || near.count > 1 && !hasFigure, isOrdinal || Quantity.mayEdge(edge, in: language)
            else {
                return close
            }
            // Most are one word that agrees with a whole number, as in "within thirty (30)".
            if inner.allSatisfy(\.isDigit), case let words = passage.words(before: open, count: 2), words.count == 2,
                NumberWords.value(of: [words[1]], in: language) == Double(inner.string),
                !NumberWords.mayBePart(words[0], in: language)
            {
                return close
            }
            var outside = passage.words(before: open, count: hasFigure ? 12 : 4)
            let inside = inner.part(0..<inner.count - (isOrdinal ? 2 : 0)).string.lowercased().plainWords
            if isOrdinal {
                guard let cardinal = outside.popLast().flatMap(NumberWords.cardinal) else { return close }
                outside.append(cardinal)
            }
            guard
                // In "10 million dollars", the words are only the end of the number.
                let spelt = (hasFigure ? Quantity(endingScaledFigure: outside, language: language) : nil)
                    ?? Quantity(
                        endingWords: hasFigure ? outside : inside, language: language, isWhole: !hasFigure),
                let figure = Quantity(
                    endingFigure: hasFigure ? inside : outside, language: language, isWhole: hasFigure),
                spelt.contradicts(figure), passage.isProse(at: open)
            else { return close }
            // In "no one (2) may", the figure is a label.
            let isCounted =
                isOrdinal || spelt.unit != nil || figure.unit != nil
                || Quantity.unit(passage.word(after: close + 1)) != nil
            if !isCounted, let number = figure.values.first, number <= 20,
                !hasFigure || spelt.values == [1] || text.part(0..<open).string.contains("(\(Int(number) - 1))")
            {
                return close
            }
            let typed = text.part(max(0, open - 200)..<open).string.plainWords.suffix(
                hasFigure ? spelt.wordCount : figure.wordCount)
            let subject = (typed + [text.part(open..<close + 1).string]).joined(separator: " ")
            // The words may have had other white space between them.
            let start = typed.reversed().reduce(open) { end, word in
                word.withBytes { word in (0..<end).last { text.has(word, at: $0) && $0 + word.count <= end } } ?? end
            }
            flaws.append(
                Flaw(
                    .warning, .figureMismatch, about: subject, at: passage.spot(at: start),
                    "the words and the figure of \(subject.quoted(limit: 100)) disagree",
                    remedy: "correct whichever is wrong"))
            return close
        }
        return flaws
    }
}

extension Bytes {
    /// Whether this is digits with an English ending, such as `21st`.
    fileprivate var isOrdinalFigure: Bool {
        let endings: [StaticString] = ["st", "nd", "rd", "th"]
        return count > 2 && skip(from: 0, while: \.isDigit) == count - 2
            && endings.contains(where: part(from: count - 2).spells)
    }
}
