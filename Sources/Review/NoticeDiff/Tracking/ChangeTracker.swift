import NoticeDocx
import NoticeText
import TextScanning

extension Manuscript {
    /// The manuscript that is `new` once its tracked changes are accepted, and `old` once they are rejected.
    package init(from old: Manuscript, to new: Manuscript) {
        var anchors: Set<Run.Content> = []
        new.blocks.forEachParagraph { anchors.formUnion($0.pieces.lazy.filter(\.run.isAnchor).map(\.run.content)) }
        self.init(tracking: ChangeTracker(newAnchors: anchors).merge(old.blocks, new.blocks), from: old, to: new)
    }
}

/// Merges two revisions of Word's paragraphs and tables. They are paired as in every other report.
struct ChangeTracker {
    /// A bookmark cannot be tracked, so one that both revisions have stands where the new one has it.
    let newAnchors: Set<Run.Content>

    func merge(_ old: [Manuscript.Block], _ new: [Manuscript.Block]) -> [Manuscript.Block] {
        var tokenizer = Tokenizer()
        let before = FlatNotice(old, with: &tokenizer)
        let after = FlatNotice(new, with: &tokenizer)
        // A cell that holds one paragraph keeps it, however much its words change.
        let kept =
            old.count == 1 && new.count == 1 ? [Span(old: 0, new: 0)] : PassageAlignment(old: before, new: after).kept
        var words = WordAlignment(old: before.tokens, new: after.tokens)
        var merged: [Manuscript.Block] = []
        for (number, gap) in Span(old: old.indices, new: new.indices).gaps(around: kept).enumerated() {
            merged += replacing(old[gap.old], with: new[gap.new])
            guard number < kept.count else { break }
            let span = kept[number]
            let olds = old[span.old].compactMap(\.paragraph)
            let news = new[span.new].compactMap(\.paragraph)
            if olds.count == span.old.count, news.count == span.new.count {
                let tokens = Span(old: before.tokenRange(of: span.old), new: after.tokenRange(of: span.new))
                merged += ParagraphMerger.merge(
                    Strand(olds.map(withoutSharedAnchors), tokens: tokens.old, of: before),
                    Strand(news, tokens: tokens.new, of: after),
                    common: tokens.gaps(around: words.edits(in: tokens))
                ).map(Manuscript.Block.paragraph)
            } else if span.old.count + span.new.count == 2, case .table(let first) = old[span.old.lowerBound],
                case .table(let second) = new[span.new.lowerBound], first.weights.count == second.weights.count
            {
                merged.append(.table(merge(first, second)))
            } else {
                merged += replacing(old[span.old], with: new[span.new])
            }
        }
        return merged
    }

    /// Words never match across cells, and a row whose cells are divided differently is replaced as a whole.
    private func merge(_ old: Manuscript.Grid, _ new: Manuscript.Grid) -> Manuscript.Grid {
        var tokenizer = Tokenizer()
        let alignment = PassageAlignment(
            old: FlatNotice(old.rows, with: &tokenizer), new: FlatNotice(new.rows, with: &tokenizer))
        let kept = alignment.kept.filter { span in
            let rows = old.rows[span.old] + new.rows[span.new]
            return rows.count == 2 && rows.first?.isHeader == rows.last?.isHeader
                && rows.first?.cells.map(\.shape) == rows.last?.cells.map(\.shape)
        }
        var merged = new
        merged.rows = []
        for (number, gap) in Span(old: old.rows.indices, new: new.rows.indices).gaps(around: kept).enumerated() {
            merged.rows +=
                old.rows[gap.old].map { whole($0, .deleted) } + new.rows[gap.new].map { whole($0, .inserted) }
            guard number < kept.count else { break }
            var row = new.rows[kept[number].new.lowerBound]
            for (index, cell) in old.rows[kept[number].old.lowerBound].cells.enumerated() {
                row.cells[index].blocks = merge(cell.blocks, row.cells[index].blocks)
            }
            merged.rows.append(row)
        }
        return merged
    }

    private func replacing(_ old: ArraySlice<Manuscript.Block>, with new: ArraySlice<Manuscript.Block>) -> [Manuscript
        .Block]
    {
        old.map { whole($0, .deleted) } + new.map { whole($0, .inserted) }
    }

    private func whole(_ block: Manuscript.Block, _ change: Manuscript.Change) -> Manuscript.Block {
        switch block {
        case .paragraph(var paragraph):
            if change == .deleted {
                paragraph = withoutSharedAnchors(paragraph)
                swap(&paragraph.layout, &paragraph.formerLayout)
            }
            paragraph.change = change
            for index in paragraph.pieces.indices { paragraph.pieces[index].change = change }
            return .paragraph(paragraph)
        case .table(var grid):
            grid.rows = grid.rows.map { whole($0, change) }
            return .table(grid)
        }
    }

    private func whole(_ row: Manuscript.Row, _ change: Manuscript.Change) -> Manuscript.Row {
        var row = row
        row.change = change
        for index in row.cells.indices { row.cells[index].blocks = row.cells[index].blocks.map { whole($0, change) } }
        return row
    }

    private func withoutSharedAnchors(_ paragraph: Manuscript.Paragraph) -> Manuscript.Paragraph {
        var paragraph = paragraph
        paragraph.pieces.removeAll { $0.run.isAnchor && newAnchors.contains($0.run.content) }
        return paragraph
    }
}

extension Manuscript.Block {
    fileprivate var paragraph: Manuscript.Paragraph? {
        if case .paragraph(let paragraph) = self { paragraph } else { nil }
    }
}

extension FlatNotice {
    /// One passage for each block. A whole table counts as a row, which is never joined with paragraphs.
    fileprivate init(_ blocks: [Manuscript.Block], with tokenizer: inout Tokenizer) {
        self.init()
        for block in blocks {
            let level = block.paragraph?.layout?.headingLevel
            let kind = block.paragraph == nil ? Passage.Kind.row : level.map { .heading(level: $0) } ?? .paragraph
            append(kind, of: [[block]], with: &tokenizer)
        }
    }

    fileprivate init(_ rows: [Manuscript.Row], with tokenizer: inout Tokenizer) {
        self.init()
        for row in rows { append(.row, of: row.cells.map(\.blocks), with: &tokenizer) }
    }

    private mutating func append(_ kind: Passage.Kind, of cells: [[Manuscript.Block]], with tokenizer: inout Tokenizer)
    {
        var passage = Passage(kind: kind, tokens: tokens.count..<tokens.count)
        for cell in cells {
            let start = tokens.count
            cell.forEachParagraph { paragraph in
                let runs = paragraph.pieces.map { Run($0.spelling, traits: $0.run.format.traits) }
                tokenizer.read(runs, after: .lineFeed, into: &passage, of: &self)
            }
            if cells.count > 1 { passage.cells.append(Passage.Cell(tokens: start..<tokens.count)) }
        }
        passages.append(passage)
    }
}
