import TextScanning

/// A document as a series of lines of text, in which clauses and references are looked for.
///
/// A line is a heading, a paragraph, or the part of a paragraph between two line breaks. In a notice that is plain
/// text, it is what stands between two blank lines.
package struct NoticeLines: Sendable {
    package struct Line: Sendable {
        /// Counts the blocks that have runs, in reading order.
        package let block: Int
        /// Where the line and its block's first run are in `text`.
        package let range: Range<Int>
        let blockStart: Int
        /// The runs of its block, and the first of them that is its own.
        let runs: [Run]
        let firstRun: Int
        let origin: Origin
        package var heading: Heading?
        /// Whether it is in a table or a quote, whose numbers are often not the notice's own.
        package var isAside = false
        /// Whether it is in any list, table or quote.
        package var isEnclosed = false
    }

    /// A list item that has a label.
    struct Item: Sendable {
        let label: Label
        /// Tells the lists of a notice apart.
        let list: Int
        var lines: Range<Int>
    }

    package private(set) var text: [UInt8] = []
    package private(set) var lines: [Line] = []
    private(set) var items: [Item] = []
    /// The first line of each row of a table.
    package private(set) var rowStarts: [Int] = []
    /// Each anchor, with the line that it is in.
    private(set) var anchors: [(name: String, line: Int)] = []

    package init(_ document: Document) {
        text.reserveCapacity(16 << 10)
        lines.reserveCapacity(document.blocks.count + 16)
        var blockCount = 0
        var asideDepth = 0
        var openItems: [Int] = []
        document.blocks.walk { step, walker in
            switch step {
            case .enter(let enclosure):
                if enclosure.kind.isAside { asideDepth += 1 }
                if case .row = enclosure.kind { rowStarts.append(lines.count) }
                guard case .item(let label?) = enclosure.kind else { return }
                let list = walker.enclosures[walker.enclosures.count - 2].number
                openItems.append(items.count)
                items.append(Item(label: label, list: list, lines: lines.count..<lines.count))
            case .leave(let enclosure):
                if enclosure.kind.isAside { asideDepth -= 1 }
                guard case .item(_?) = enclosure.kind, let item = openItems.popLast() else { return }
                items[item].lines = items[item].lines.lowerBound..<lines.count
            case .block(let block):
                guard let runs = block.runs else { return }
                add(
                    block, runs: runs, number: blockCount, isAside: asideDepth > 0,
                    isEnclosed: !walker.enclosures.isEmpty, isAlone: document.blocks.count == 1)
                blockCount += 1
            }
        }
    }

    package var anchorNames: [String] { anchors.map(\.name) }

    package func text(ofLine number: Int) -> String { String(decoding: text[lines[number].range], as: UTF8.self) }

    /// Whether a line opens with a word.
    package func line(_ number: Int, opensWith word: String) -> Bool {
        text[lines[number].range].starts(with: word.utf8)
    }

    private mutating func add(_ block: Block, runs: [Run], number: Int, isAside: Bool, isEnclosed: Bool, isAlone: Bool)
    {
        let blockStart = text.count
        var heading: Heading?
        var isPreformatted = false
        if case .heading(let own) = block.kind { heading = own }
        if case .preformatted = block.kind { isPreformatted = true }
        var firstRun = 0
        func line(_ range: Range<Int>) -> Line {
            Line(
                block: number, range: range, blockStart: blockStart, runs: runs, firstRun: firstRun,
                origin: block.origin, heading: heading,
                isAside: isAside, isEnclosed: isEnclosed)
        }
        if let anchor = heading?.anchor { anchors.append((anchor.name, lines.count)) }
        var start = blockStart
        for index in runs.indices {
            switch runs[index].content {
            case .text(let words): text.put(text: words)
            case .image(let image): text.put(text: image.alternativeText)
            case .anchor(let anchor): anchors.append((anchor.name, lines.count))
            case .lineBreak:
                if heading == nil, !isPreformatted {
                    lines.append(line(start..<text.count))
                    (start, firstRun) = (text.count + 1, index + 1)
                }
                text.append(.space)
            }
        }
        guard isPreformatted else { return lines.append(line(start..<text.count)) }
        // Code has no clauses, but a licence in plain text has.
        let paragraphs = isAlone ? text.withBytes(Self.paragraphs) : []
        lines += (paragraphs.isEmpty ? [start..<start] : paragraphs).map(line)
    }

    /// The stretches of plain text between blank lines. Stars may draw a box around them.
    private static func paragraphs(in text: Bytes) -> [Range<Int>] {
        var found: [Range<Int>] = []
        var isOpen = false
        var start = 0
        while start < text.count {
            let end = text.index(of: .lineFeed, from: start) ?? text.count
            let first = text.part(0..<end).skip(from: start) { $0.isSpace || $0.isOne(of: "*-=") }
            if first < end { found.append((isOpen ? found.removeLast().lowerBound : first)..<end) }
            isOpen = first < end
            start = end + 1
        }
        return found
    }
}

extension NoticeLines.Line {
    /// Where its block starts in the source, or the number of its paragraph in Word.
    package var originOffset: Int { Int(origin.offset) }

    /// The format of the character at an offset from the start of the line, and where that format ends.
    package func format(at offset: Int) -> (format: Format, end: Int) {
        var end = firstRun == 0 ? blockStart - range.lowerBound : 0
        for index in firstRun..<runs.count {
            end += runs[index].text.utf8.count
            if end > offset { return (runs[index].format, min(end, range.count)) }
        }
        return (Format(), range.count)
    }

    /// The format of each of its runs that has text.
    package var formats: [Format] {
        var end = firstRun == 0 ? blockStart - range.lowerBound : 0
        return runs[firstRun...].compactMap { run in
            let start = end
            end += run.text.utf8.count
            return start < range.count && end > max(0, start) ? run.format : nil
        }
    }

    /// The traits that any character has, in a range of offsets from the start of the line.
    func traits(anywhereIn offsets: Range<Int>) -> Traits {
        var traits: Traits = []
        var offset = offsets.lowerBound
        while offset < min(offsets.upperBound, range.count), case (let format, let end) = format(at: offset) {
            traits.formUnion(format.traits)
            offset = end
        }
        return traits
    }

    /// Where an offset from the start of the line is in the text of its block's runs.
    func offsetInBlock(_ offset: Int) -> Int { range.lowerBound - blockStart + offset }
}

extension Enclosure.Kind {
    fileprivate var isAside: Bool {
        switch self {
        case .table, .quote: true
        default: false
        }
    }
}
