import NoticeDiff
import NoticeText

/// What is edited as one: a paragraph, a heading or a row of a table.
struct Passage: Sendable {
    enum Kind: Sendable, Hashable {
        case paragraph, row
        case heading(level: Int)
    }

    var kind: Kind
    /// One, unless it is a row. A heading's number is a part of its text, since Markdown has it typed.
    var cells: [[Letter]] = []
    /// Where each cell starts in the source, or the number of its paragraph in Word. It is `nil` for an empty cell,
    /// and negative for a line from the front matter.
    var origins: [Int?] = []
    /// How many list items stand around it.
    var depth = 0
    /// The list whose item it opens.
    var list: Int?
    /// That item's label, unless it has a bullet.
    var label: String?
    var quoteDepth = 0
    var isCode = false
    /// How many of a heading's first letters are the label of the item that it opens, with its space. Word has such a
    /// heading, and all that follows it in its item, outside the list.
    var countedLetters = 0
    /// How many such items stand around it.
    var headedDepth = 0
    /// Its first line in the notice's outline.
    var line = 0
    /// How many items that have a number and no words stand just before it. Those that end the notice count for the last.
    var emptyItems = 0

    var isHeading: Bool { if case .heading = kind { true } else { false } }
    var firstWord: String? { cells.first.map { Array($0.prefix { !$0.isSpace }).text } }
    var countedLabel: String? { countedLetters > 0 ? firstWord : nil }
    var origin: Int? { origins.lazy.compactMap { $0 }.first }
    var text: String { cells.map(\.text).joined(separator: " | ") }

    /// Whether the two stand alike in their notices, whatever their words.
    func hasShape(of other: Passage) -> Bool { shape == other.shape }

    private var shape: Int {
        let level = if case .heading(let level) = kind { level } else { kind == .row ? 7 : 0 }
        return level + 8 * (list == nil ? 0 : label == nil ? 1 : 2) + 32 * depth
    }

    /// A hash of its shape and of all that counsel can see in it, but for a label that Word counts by itself.
    func key(maskingClauseNumbers masks: Bool = true) -> Int {
        cells.reduce(shape) { $0.mixed(with: $1.key(maskingClauseNumbers: masks)) }
    }

    static func all(in document: Document) -> [Passage] {
        var passages: [Passage] = []
        var item: (list: Int, label: Label?)?
        var (tables, firstRow) = (0, 0)
        var isHeaderCell = false
        let lines = NoticeLines(document).lines
        var (blockCount, line) = (0, 0)
        /// The open items that start with a heading.
        var headed: [Int] = []
        func start(_ kind: Kind, _ walker: BlockWalker) {
            var passage = Passage(
                kind: kind, depth: walker.depth - headed.count, list: item?.list, label: item?.label?.text, line: line)
            passage.quoteDepth = walker.enclosures.count { if case .quote = $0.kind { true } else { false } }
            passage.headedDepth = headed.count
            passages.append(passage)
            item = nil
        }
        document.blocks.walk { step, walker in
            switch step {
            case .enter(let enclosure):
                switch enclosure.kind {
                case .item(let label) where tables == 0:
                    item = (walker.enclosures[walker.enclosures.count - 2].number, label)
                case .table:
                    if tables == 0 { firstRow = passages.count }
                    (tables, item) = (tables + 1, nil)
                case .row where tables == 1: start(.row, walker)
                case .cell(_, let index) where tables == 1:
                    if case .row(let row) = walker.enclosures[walker.enclosures.count - 2].kind {
                        isHeaderCell = row.cells[index].isHeader
                    }
                    passages[passages.count - 1].cells.append([])
                    passages[passages.count - 1].origins.append(nil)
                default: break
                }
            case .leave(let enclosure):
                if case .table = enclosure.kind {
                    tables -= 1
                    if tables == 0 { fillShortRows(&passages[firstRow...]) }
                }
                guard case .item = enclosure.kind else { return }
                // An empty item must not lend its label to what follows.
                if item != nil { start(.paragraph, walker) }
                if headed.last == enclosure.number { headed.removeLast() }
            case .block(let block):
                guard let runs = block.runs else { return }
                while line + 1 < lines.count, lines[line].block < blockCount { line += 1 }
                blockCount += 1
                guard tables == 0 else {
                    return passages[passages.count - 1].addToCell(block, isHeader: isHeaderCell, line: line)
                }
                let isTerm = walker.enclosures.contains { if case .term = $0.kind { true } else { false } }
                var counted: [Letter] = []
                if case .heading = block.kind, block.canShowItemLabel, let label = item?.label,
                    let holder = walker.enclosures.last
                {
                    counted = [Letter]([Run(label.text, traits: label.traits)], isBold: true) + [Letter(value: " ")]
                    headed.append(holder.number)
                    item = nil
                }
                for (kind, letters) in Self.texts(of: block, runs: runs, isTerm: isTerm) {
                    start(kind, walker)
                    passages[passages.count - 1].cells = [counted + letters]
                    passages[passages.count - 1].countedLetters = counted.count
                    passages[passages.count - 1].origins = [Int(block.origin.offset)]
                    if case .preformatted = block.kind { passages[passages.count - 1].isCode = true }
                }
            }
        }
        return withoutEmpty(passages)
    }

    private static func withoutEmpty(_ passages: [Passage]) -> [Passage] {
        var kept: [Passage] = []
        var count = 0
        for var passage in passages {
            guard passage.cells.contains(where: { !$0.isEmpty }) else {
                if passage.label != nil { count += 1 }
                continue
            }
            (passage.emptyItems, count) = (count, 0)
            kept.append(passage)
        }
        if !kept.isEmpty { kept[kept.count - 1].emptyItems += count }
        return kept
    }

    /// In Word, each row has a cell for every column.
    private static func fillShortRows(_ rows: inout ArraySlice<Passage>) {
        let width = rows.map(\.cells.count).max() ?? 0
        for index in rows.indices where rows[index].kind == .row {
            let missing = width - rows[index].cells.count
            rows[index].cells += repeatElement([], count: missing)
            rows[index].origins += repeatElement(nil, count: missing)
        }
    }

    /// Word has a paragraph for each stanza of code.
    private static func texts(of block: Block, runs: [Run], isTerm: Bool) -> [(Kind, [Letter])] {
        switch block.kind {
        case .heading(let heading):
            return [
                (
                    .heading(level: heading.level),
                    [Letter]((heading.label.map { [Run($0.text + " ", traits: $0.traits)] } ?? []) + runs, isBold: true)
                )
            ]
        case .preformatted:
            return runs.text.split(separator: "\n", omittingEmptySubsequences: false).split {
                $0.allSatisfy(\.isWhitespace)
            }
            .map { (.paragraph, [Letter]([Run($0.joined(separator: "\n"))], isBold: false)) }
        default:
            var letters = [Letter](runs, isBold: false)
            for index in letters.indices where isTerm { letters[index].look.traits.insert(.bold) }
            return [(.paragraph, letters)]
        }
    }

    private mutating func addToCell(_ block: Block, isHeader: Bool, line: Int) {
        guard let cell = cells.indices.last else { return }
        let isHeading = if case .heading = block.kind { true } else { false }
        let letters = [Letter](block.runs ?? [], isBold: isHeader || isHeading)
        guard !letters.isEmpty else { return }
        if origin == nil { self.line = line }
        origins[cell] = origins[cell] ?? Int(block.origin.offset)
        cells[cell] += (cells[cell].isEmpty ? [] : [Letter(value: "\n")]) + letters
    }

    /// The passage as a block, for a redline.
    var block: Block {
        let letters = cells.joined(separator: " | ".unicodeScalars.map { Letter(value: $0) })
        var runs: [Run] = []
        var stretch: (text: String, look: Letter.Look) = ("", Letter.Look())
        func endRun() {
            runs.append(
                Run(stretch.text, traits: stretch.look.traits, link: stretch.look.link.map { Link(destination: $0) }))
        }
        for letter in letters {
            if letter.look != stretch.look {
                endRun()
                stretch = ("", letter.look)
            }
            stretch.text.unicodeScalars.append(letter.isSpace ? " " : letter.value)
        }
        endRun()
        return Block(.paragraph(runs.filter { !$0.text.isEmpty }))
    }
}
