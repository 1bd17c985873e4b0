import NoticeText
import TextScanning

/// What is kept of a notice in one language, to compare it with the others.
package struct Edition: Sendable {
    /// A link, with a key that it shares with the same link in other languages.
    package struct Link: Sendable {
        let key: String
        let written: String

        package init(key: String, written: String) {
            (self.key, self.written) = (key, written)
        }

        func isSpelt(in text: String) -> Bool {
            written.includes(":") && text.contains(written.trimmingPrefix("mailto:"))
        }
    }

    /// A heading, a paragraph, a cell, or a line of one of these.
    package struct Passage: Sendable {
        /// Its line among the `NoticeLines`.
        package let line: Int
        /// The partial that it is in.
        package var file: String?
        package var position = SourcePosition(line: 1, column: 1)
        package let text: String
        /// That of the clause which opens here.
        let citation: String?
        /// Whether the text opens with that clause's number.
        let isLabelTyped: Bool
        let headingLevel: Int?
        let isEnclosed: Bool
        /// Whether it is in a table or a quote.
        let isAside: Bool
        let opensRow: Bool
        /// Whether it follows a line break, in the paragraph of the passage before.
        let continues: Bool
        /// Whether it is code or is marked as another language, and so stays as it is.
        let isVerbatim: Bool
        let boldCount: Int
        let figures: [Figure]
        let links: [Link]
        let measure: TextMeasure
    }

    /// In the content folder.
    package let file: String
    package let language: LanguageTag?
    package let direction: TextDirection
    package private(set) var passages: [Passage] = []

    /// `locate` finds places in the source, and `link` gives `nil` for a link that is not to be compared.
    package init(
        _ outline: ClauseOutline, file: String, language: LanguageTag?, direction: TextDirection,
        locate: ([Spot]) -> [(file: String?, position: SourcePosition)], link: (Destination) -> Link?
    ) {
        (self.file, self.language, self.direction) = (file, language, direction)
        let notice = outline.notice
        var reader = FigureReader(language)
        let rowStarts = Set(notice.rowStarts)
        for (number, line) in notice.lines.enumerated() {
            let text = notice.text(ofLine: number).trimmed
            let spans = Array(notice.spans(inLine: number))
            let clause = outline.clause(atLine: number).flatMap {
                outline.lines(ofClause: $0).lowerBound == number ? $0 : nil
            }
            let label =
                outline.typedNumber(atLine: number)?.trimmed.utf8.count ?? text.withBytes { TypedLabel.length(in: $0) }
                ?? 0
            let body = text.withBytes { $0.part(from: min(label, $0.count)).string }
            guard case let measure = TextMeasure(body), measure.length > 0 else { continue }
            var seen: Set<Destination> = []
            passages.append(
                Passage(
                    line: number, text: text, citation: clause.map { outline.clauses[$0].citation },
                    isLabelTyped: label > 0,
                    headingLevel: line.headingLevel, isEnclosed: line.isEnclosed, isAside: line.isAside,
                    opensRow: rowStarts.contains(number),
                    continues: passages.last.map { notice.lines[$0.line].block == line.block } == true,
                    isVerbatim: spans.allSatisfy { $0.traits.contains(.code) || $0.hasOwnLanguage },
                    boldCount: spans.count { $0.traits.contains(.bold) }, figures: reader.figures(in: body),
                    links: spans.compactMap(notice.destination).filter { seen.insert($0).inserted }.compactMap(link),
                    measure: measure))
        }
        for (index, place) in locate(passages.map { Spot(line: $0.line) }).enumerated() {
            (passages[index].file, passages[index].position) = place
        }
    }

    /// Such as `terms.md:47`.
    package func place(of passage: Int) -> String {
        guard !passages.isEmpty else { return file }
        let own = passages[min(passage, passages.count - 1)]
        return "\(own.file ?? file):\(own.position.line)"
    }

    func text(of range: Range<Int>) -> String { passages[range].map(\.text).joined(separator: " ") }
    func length(of range: Range<Int>) -> Int { passages[range].reduce(0) { $0 + $1.measure.length } }
}
