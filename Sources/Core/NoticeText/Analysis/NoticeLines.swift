import TextScanning

/// A document as a series of lines of text. One walk makes it, and the audit, the outline, the checks and the digest all
/// read it.
///
/// A line is a heading, a paragraph, or the part of a paragraph between two line breaks. In a notice that is plain
/// text, it is what stands between two blank lines. Lines and spans hold no references, and so are cheap to copy.
package final class NoticeLines: Sendable {
    package struct Line: Sendable {
        /// Counts the blocks that have runs, in reading order.
        package let block: Int
        /// Where the line is in `text`.
        package var range: Range<Int>
        /// Where its block starts in `text`.
        package let blockStart: Int
        /// Where its block starts in the source, or the number of its paragraph in Word.
        package let origin: Int
        package let headingLevel: Int?
        /// Whether it is in a table or a quote, whose numbers are often not the notice's own.
        package let isAside: Bool
        /// Whether it is in any list, table or quote.
        package let isEnclosed: Bool
        /// The first of `spans` that may be its own.
        var firstSpan: Int
        /// The one of `anchors` that opens its block.
        let openingAnchor: Int?

        package var isHeading: Bool { headingLevel != nil }

        /// Where an offset from the start of the line is in the text of its block's runs.
        package func offsetInBlock(_ offset: Int) -> Int { range.lowerBound - blockStart + offset }
    }

    /// The part of `text` that one run or one label gave.
    package struct Span: Sendable {
        package enum Kind: Sendable {
            case words, picture, lineBreak, label
        }

        package var range: Range<Int>
        package var kind = Kind.words
        package var traits: Traits = []
        /// An index into `links`.
        var link: Int32?
        package var hasOwnLanguage = false

        package var isLinked: Bool { link != nil }
    }

    /// A list item that has a label.
    struct Item: Sendable {
        let label: Label
        /// Tells the lists of a notice apart.
        let list: Int
        var lines: Range<Int>
    }

    /// The labels and the words in reading order. A line feed follows each label and each block, and no line has those.
    package let text: [UInt8]
    package let lines: [Line]
    package let spans: [Span]
    let links: [Link]
    let items: [Item]
    /// The label of each heading that has one, by its first line.
    let headingLabels: [Int: Label]
    /// The first line of each row of a table.
    package let rowStarts: [Int]
    /// Each anchor, with the line that it is in.
    let anchors: [(name: String, line: Int)]
    /// For each of the document's outermost blocks, how many blocks with runs come before it.
    let outermostStarts: [Int]

    /// `expectedBytes` is a guess at the length of the text, and only saves time.
    package init(_ document: Document, expectedBytes: Int = 16 << 10) {
        let found = LineCollector(document, expectedBytes: expectedBytes)
        (text, lines, spans, links, items) = (found.text, found.lines, found.spans, found.links, found.items)
        (headingLabels, rowStarts, anchors) = (found.headingLabels, found.rowStarts, found.anchors)
        outermostStarts = found.outermostStarts
    }

    /// How many bytes its words and labels have.
    package var wordingLength: Int {
        spans.reduce(0) { $0 + ($1.kind == .words || $1.kind == .label ? $1.range.count : 0) }
    }

    package var anchorNames: [String] { anchors.map(\.name) }

    package func text(ofLine number: Int) -> String { text.withBytes { $0.part(lines[number].range).string } }

    /// Whether a line opens with a word.
    package func line(_ number: Int, opensWith word: String) -> Bool {
        text[lines[number].range].starts(with: word.utf8)
    }

    /// The span that has the character at an offset in a line. Its range counts from the start of the line too.
    package func span(inLine number: Int, at offset: Int) -> Span {
        let line = lines[number].range
        guard offset < line.count else { return Span(range: line.count..<line.count) }
        let place = line.lowerBound + offset
        var index = lines[number].firstSpan
        if spans[index].range.upperBound <= place { index = spans.partitioningIndex { $0.range.upperBound > place } }
        var span = spans[index]
        let own = span.range.clamped(to: line)
        span.range = own.lowerBound - line.lowerBound..<own.upperBound - line.lowerBound
        return span
    }

    /// The spans that have a character in a range of offsets from the start of a line.
    package func spans(inLine number: Int, over offsets: Range<Int>? = nil) -> some Sequence<Span> {
        let end = min(offsets?.upperBound ?? .max, lines[number].range.count)
        return sequence(state: offsets?.lowerBound ?? 0) { offset in
            guard offset < end else { return nil }
            let span = self.span(inLine: number, at: offset)
            offset = span.range.upperBound
            return span
        }
    }

    package func destination(of span: Span) -> Destination? { span.link.flatMap { links[Int($0)].destination } }

    /// Where the link on the character at an offset in a line leads.
    package func destination(inLine number: Int, at offset: Int) -> Destination? {
        destination(of: span(inLine: number, at: offset))
    }
}
