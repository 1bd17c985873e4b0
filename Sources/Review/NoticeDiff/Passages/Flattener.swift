import NoticeText
import TextScanning

/// Flattens a document into passages, each of which remembers where it stood.
struct Flattener {
    private var tokenizer: Tokenizer
    private var notice = FlatNotice()
    private var places: PlaceFinder
    /// A list item's label and what stands around it, until the item's first line takes it.
    private var waiting: (label: Label, enclosures: [Enclosure])?
    /// The row being read. Whatever its cells hold, even another table, is part of it.
    private var row: Passage?
    /// What is to stand before the next line of that row.
    private var gapInRow = UInt8.space
    /// The open tables, and the cell reached in each.
    private var tables: [(table: Table, starts: [[Int]], headings: ColumnHeadings, slot: Nesting.Slot?)] = []
    private let outline: ClauseOutline

    /// Two notices can be compared only if one tokenizer read them.
    static func flatten(_ document: Document, outline: ClauseOutline, with tokenizer: inout Tokenizer) -> FlatNotice {
        var flattener = Flattener(tokenizer: tokenizer, outline: outline)
        var length = 0
        document.blocks.forEachLine(label: { _ in }, runs: { for run in $0 { length += run.text.utf8.count + 1 } })
        // Growing these arrays would hold them in memory twice. Room that stays unused costs nothing.
        flattener.notice.text.reserveCapacity(length + length / 8)
        flattener.notice.tokens.reserveCapacity(length / 3)
        flattener.notice.passages.reserveCapacity(outline.notice.lines.count)
        flattener.notice.positions.reserveCapacity(outline.notice.lines.count)
        document.blocks.walk { step, walker in
            switch step {
            case .enter(let enclosure): flattener.enter(enclosure, in: walker.enclosures)
            case .block(let block): flattener.add(block, in: walker.enclosures)
            case .leave(let enclosure): flattener.leave(enclosure)
            }
        }
        tokenizer = flattener.tokenizer
        return flattener.notice
    }

    private init(tokenizer: Tokenizer, outline: ClauseOutline) {
        places = PlaceFinder(outline)
        self.outline = outline
        self.tokenizer = tokenizer
    }

    private mutating func enter(_ enclosure: Enclosure, in enclosures: [Enclosure]) {
        addLabelAlone()
        switch enclosure.kind {
        case .item(let label) where row != nil:
            if let label { addToRow([Run(label)], in: enclosures, gapAfter: .space) }
        case .item(let label):
            waiting = label.map { ($0, enclosures) }
        case .table(let table):
            tables.append((table, table.grid.starts, ColumnHeadings(table), nil))
        case .row where tables.count == 1:
            row = newPassage(.row, in: enclosures.dropLast())
        case .cell(let rowIndex, let index):
            let open = tables[tables.count - 1]
            let cell = open.table.rows[rowIndex].cells[index]
            let column = open.starts[rowIndex][index]
            tables[tables.count - 1].slot = Nesting.Slot(
                columns: column..<column + cell.columnSpan, rowSpan: cell.rowSpan, headings: open.headings)
            guard tables.count == 1 else { break }
            gapInRow = .space
            row?.cells.append(
                Passage.Cell(
                    tokens: notice.tokens.count..<notice.tokens.count, isHeader: cell.isHeader,
                    columnSpan: cell.columnSpan, rowSpan: cell.rowSpan))
        default:
            break
        }
    }

    private mutating func leave(_ enclosure: Enclosure) {
        addLabelAlone()
        switch enclosure.kind {
        case .table:
            tables.removeLast()
        case .row where tables.count == 1:
            if let row { append(row) }
            row = nil
        default:
            break
        }
    }

    private mutating func add(_ block: Block, in enclosures: [Enclosure]) {
        guard let runs = block.runs else { return }
        places.enterBlock()
        if row?.tokens.isEmpty == true { row?.line = places.line }
        var kind = Passage.Kind.paragraph
        var ownLabel: Label?
        if case .heading(let heading) = block.kind {
            kind = .heading(level: heading.level)
            ownLabel = heading.label
        } else if case .preformatted = block.kind {
            kind = .preformatted
        }
        guard row == nil else {
            if let ownLabel { addToRow([Run(ownLabel)], in: enclosures, gapAfter: .space) }
            return addToRow(runs, in: enclosures, gapAfter: .lineFeed)
        }
        if ownLabel != nil || kind == .preformatted { addLabelAlone() }
        var passage = newPassage(kind, in: enclosures)
        passage.language = block.language ?? passage.language
        passage.direction = block.direction ?? passage.direction
        addLine(passage, label: ownLabel ?? waiting?.label, runs: runs)
    }

    private mutating func addLabelAlone() {
        if let waiting { addLine(newPassage(.paragraph, in: waiting.enclosures), label: waiting.label, runs: []) }
    }

    private mutating func addLine(_ empty: Passage, label: Label?, runs: [Run]) {
        var passage = empty
        waiting = nil
        addPosition(in: passage.enclosures, isHeading: passage.isHeading)
        if let label { tokenizer.read([Run(label)], after: .space, into: &passage, of: &notice) }
        passage.labelCount = passage.tokens.count
        tokenizer.read(runs, after: passage.kind == .preformatted ? .lineFeed : .space, into: &passage, of: &notice)
        guard passage.kind == .preformatted else { return append(passage) }
        // A text file is one block, whose paragraphs end at blank lines.
        let blankLines = passage.tokens.dropFirst().filter {
            notice.tokens[$0].hasGap && notice.gap(before: $0).utf8.count(where: { $0 == .lineFeed }) > 1
        }
        var links = passage.links[...]
        var images = passage.images[...]
        for (start, end) in zip([passage.tokens.lowerBound] + blankLines, blankLines + [passage.tokens.upperBound]) {
            let limit = end < passage.tokens.upperBound ? Int(notice.tokens[end - 1].end) : .max
            var part = empty
            part.tokens = start..<end
            part.links = Array(links.prefix { $0.offset < limit })
            part.images = Array(images.prefix { $0.offset < limit })
            links.removeFirst(part.links.count)
            images.removeFirst(part.images.count)
            if start > passage.tokens.lowerBound {
                places.enterParagraph(opening: notice.spelling(of: start..<start + 1))
            }
            append(part)
        }
    }

    private mutating func addToRow(_ runs: [Run], in enclosures: [Enclosure], gapAfter: UInt8) {
        guard var passage = row, let cell = passage.cells.indices.last else { return }
        row = nil
        addPosition(in: enclosures, isHeading: false)
        if passage.cells[cell].isHeader { notice.positions[notice.positions.count - 1].role = .headerCell }
        tokenizer.read(runs, after: gapInRow, into: &passage, of: &notice)
        passage.cells[cell].tokens = passage.cells[cell].tokens.lowerBound..<notice.tokens.count
        gapInRow = gapAfter
        row = passage
    }

    private func newPassage(_ kind: Passage.Kind, in enclosures: [Enclosure]) -> Passage {
        Passage(
            kind: kind, tokens: notice.tokens.count..<notice.tokens.count, enclosures: enclosures,
            language: enclosures.last?.language, direction: enclosures.last?.direction)
    }

    private mutating func addPosition(in enclosures: [Enclosure], isHeading: Bool) {
        var position = Nesting(slot: tables.last?.slot)
        for enclosure in enclosures {
            switch enclosure.kind {
            case .list: position.list = position.list ?? enclosure.number
            case .item: position.depth += 1
            case .quote: position.role = .quotation
            case .term: position.role = .term
            case .cell: position.role = .cell
            case .definition, .caption, .table, .row: break
            }
        }
        if isHeading { position.role = .heading }
        notice.positions.append(position)
    }

    private mutating func append(_ draft: Passage) {
        guard !draft.tokens.isEmpty || !draft.links.isEmpty || !draft.images.isEmpty else { return }
        var passage = draft
        let isTyped = passage.labelCount == 0 && passage.kind != .row
        if isTyped { passage.labelCount = typedLabelCount(of: passage) }
        if isTyped, passage.labelCount == 0 { passage.labelCount = clauseNumberCount(of: passage) }
        if case .heading(let level) = passage.kind {
            places.addHeading(notice.words(of: passage.tokens), level: level, isEnclosed: !passage.enclosures.isEmpty)
            notice.positions[notice.positions.count - 1].heading = (level, places.headingRank)
        }
        if let item = passage.item {
            passage.opensItem = notice.passages.last?.enclosures.contains { $0.number == item } != true
        }
        passage.place = places.place
        if passage.kind != .row { passage.line = places.line }
        notice.passages.append(passage)
    }

    /// How many of the first tokens are the number of a clause. Only the clauses around it tell `3 Fees` from `30 Days`.
    private func clauseNumberCount(of passage: Passage) -> Int {
        guard let number = outline.typedNumber(atLine: places.line)?.words.joined(), !number.isEmpty else { return 0 }
        let first = passage.tokens.lowerBound
        return (0..<min(passage.tokens.count, 16)).dropFirst().first {
            notice.words(of: first..<first + $0).words.joined() == number
        } ?? 0
    }

    /// How many of the first tokens are a label such as `(a)`, `4.2` or `Article 3`.
    private func typedLabelCount(of passage: Passage) -> Int {
        // Most paragraphs open with a plain word, which no full stop or bracket follows.
        let first = passage.tokens.lowerBound
        guard passage.tokens.count > 1 else { return 0 }
        if !passage.isHeading, notice.tokens[first + 1].hasGap, !notice.text[Int(notice.tokens[first].end) - 1].isDigit
        {
            return 0
        }
        let starts = Array(passage.tokens.prefix(24).lazy.filter { notice.tokens[$0].hasGap }.prefix(3))
        guard let last = starts.last else { return 0 }
        let opening = notice.words(of: passage.tokens.lowerBound..<last + 1).words
        let count = TypedLabel.wordCount(opening: opening, isHeading: passage.isHeading)
        return count < starts.count ? starts[count] - passage.tokens.lowerBound : 0
    }
}

extension Run {
    fileprivate init(_ label: Label) {
        self.init(label.text, traits: label.traits)
    }
}
