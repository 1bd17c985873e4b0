import TextScanning

/// The walk over a document that gathers its `NoticeLines`.
struct LineCollector {
    private(set) var text: [UInt8] = []
    private(set) var lines: [NoticeLines.Line] = []
    private(set) var spans: [NoticeLines.Span] = []
    private(set) var links: [Link] = []
    private(set) var items: [NoticeLines.Item] = []
    private(set) var headingLabels: [Int: Label] = [:]
    private(set) var rowStarts: [Int] = []
    private(set) var anchors: [(name: String, line: Int)] = []
    private(set) var outermostStarts: [Int] = []
    private var blockCount = 0
    private var listCount = 0
    /// Whether the document has one outermost block.
    private let isAlone: Bool

    /// What stands around a block.
    private enum Setting {
        case open, enclosed, aside

        var inner: Setting { self == .aside ? .aside : .enclosed }
    }

    init(_ document: Document, expectedBytes: Int) {
        let count = document.blocks.count
        isAlone = count == 1
        text.reserveCapacity(expectedBytes)
        lines.reserveCapacity(2 * count + 16)
        spans.reserveCapacity(4 * count + 16)
        outermostStarts.reserveCapacity(count)
        for index in 0..<count {
            outermostStarts.append(blockCount)
            add(document.blocks[index].kind, from: document.blocks[index].origin, in: .open)
        }
    }

    private mutating func add(_ blocks: [Block], in setting: Setting) {
        for index in blocks.indices { add(blocks[index].kind, from: blocks[index].origin, in: setting) }
    }

    private mutating func add(_ kind: Block.Kind, from origin: Origin, in setting: Setting) {
        switch kind {
        case .paragraph(let runs):
            add(runs, from: origin, in: setting, endsLinesAtBreaks: true)
        case .heading(let heading):
            if let label = heading.label {
                headingLabels[lines.count] = label
                add(label)
            }
            if let anchor = heading.anchor { anchors.append((anchor.name, lines.count)) }
            add(heading.runs, from: origin, in: setting, headingLevel: heading.level)
        case .preformatted(let runs):
            add(runs, from: origin, in: setting)
            partPreformattedLine(isWholeNotice: isAlone && setting == .open)
        case .list(let list):
            listCount += 1
            let number = listCount
            for index in list.items.indices { add(list.items[index], ofList: number, in: setting.inner) }
        case .definitions(let entries):
            for entry in entries { add(entry.blocks, in: setting.inner) }
        case .quote(let quote):
            add(quote.blocks, in: .aside)
        case .table(let table):
            add(table.caption, in: setting.inner)
            for row in table.rows {
                rowStarts.append(lines.count)
                for cell in row.cells { add(cell.blocks, in: .aside) }
            }
        case .rule:
            break
        }
    }

    private mutating func add(_ item: List.Item, ofList list: Int, in setting: Setting) {
        guard let label = item.label else { return add(item.blocks, in: setting) }
        let (index, start) = (items.count, lines.count)
        items.append(NoticeLines.Item(label: label, list: list, lines: start..<start))
        add(label)
        add(item.blocks, in: setting)
        items[index].lines = start..<lines.count
    }

    private mutating func add(_ label: Label) {
        let start = text.count
        text.put(text: label.text)
        spans.append(NoticeLines.Span(range: start..<text.count, kind: .label, traits: label.traits))
        text.append(.lineFeed)
    }

    private mutating func add(
        _ runs: [Run], from origin: Origin, in setting: Setting, headingLevel: Int? = nil,
        endsLinesAtBreaks: Bool = false
    ) {
        var line = NoticeLines.Line(
            block: blockCount, range: text.count..<text.count, blockStart: text.count, origin: Int(origin.offset),
            headingLevel: headingLevel, isAside: setting == .aside, isEnclosed: setting != .open,
            firstSpan: spans.count, openingAnchor: !runs.isEmpty && runs[0].isAnchor ? anchors.count : nil)
        for index in runs.indices {
            let start = text.count
            var kind = NoticeLines.Span.Kind.words
            switch runs[index].content {
            case .text(let words):
                text.put(text: words)
            case .image(let image):
                kind = .picture
                text.put(text: image.alternativeText)
            case .anchor(let anchor):
                anchors.append((anchor.name, lines.count))
                continue
            case .lineBreak:
                kind = .lineBreak
                text.append(.space)
                guard endsLinesAtBreaks else { break }
                line.range = line.range.lowerBound..<start
                lines.append(line)
                (line.range, line.firstSpan) = (text.count..<text.count, spans.count + 1)
            }
            var span = NoticeLines.Span(range: start..<text.count, kind: kind, traits: runs[index].format.traits)
            if let link = runs[index].format.link {
                span.link = Int32(links.count)
                links.append(link)
            }
            if let details = runs[index].format.details { span.hasOwnLanguage = details.language != nil }
            spans.append(span)
        }
        line.range = line.range.lowerBound..<text.count
        lines.append(line)
        text.append(.lineFeed)
        blockCount += 1
    }

    /// Code has no clauses, and so its line is left empty. A licence in plain text has, and gets a line for each paragraph.
    private mutating func partPreformattedLine(isWholeNotice: Bool) {
        var line = lines.removeLast()
        let paragraphs = isWholeNotice ? text.withBytes(Self.paragraphs) : []
        for range in paragraphs.isEmpty ? [line.blockStart..<line.blockStart] : paragraphs {
            line.range = range
            lines.append(line)
        }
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
