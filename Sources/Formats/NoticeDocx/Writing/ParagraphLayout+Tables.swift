import NoticeText

extension ParagraphLayout {
    /// Word refuses a file that has a wider table.
    private static let mostColumns = 63

    mutating func blocks(of table: Table, in frame: Frame) -> [Manuscript.Block] {
        var captionFrame = frame
        captionFrame.style = .caption
        let caption = blocks(table.caption, in: captionFrame)
        let (starts, columnCount) = table.grid
        guard (1...Self.mostColumns).contains(columnCount) else {
            return caption + blocks(table.rows.flatMap(\.cells).flatMap(\.blocks), in: frame)
        }
        var grid = Manuscript.Grid(
            rows: [], weights: Array(repeating: 3, count: columnCount), indent: frame.indent,
            isRightToLeft: frame.direction == .rightToLeft)
        let headerCount = table.headerRowCount
        // For each column at which a tall cell starts: its width, and the first row that it no longer covers.
        var tall: [Int: (span: Int, end: Int)] = [:]
        for (index, row) in table.rows.enumerated() {
            var cells: [Manuscript.Cell] = []
            var next = 0
            var column = 0
            while column < columnCount {
                var cell = Manuscript.Cell(blocks: [], shape: Manuscript.Cell.Shape())
                if next < row.cells.count, starts[index][next] <= column {
                    let source = row.cells[next]
                    next += 1
                    cell = self.cell(source, in: frame)
                    for covered in column..<column + source.columnSpan { tall[covered] = nil }
                    tall[column] = (source.columnSpan, index + source.rowSpan)
                    if source.columnSpan == 1 { grid.weights[column] = max(grid.weights[column], Self.weight(source)) }
                } else if let above = tall[column], above.end > index {
                    cell.shape = Manuscript.Cell.Shape(columnSpan: above.span, isCovered: true)
                }
                cells.append(cell)
                column += cell.shape.columnSpan
            }
            grid.rows.append(Manuscript.Row(cells: cells, isHeader: index < headerCount))
        }
        return caption + [.table(grid)]
    }

    private mutating func cell(_ cell: Table.Cell, in frame: Frame) -> Manuscript.Cell {
        let inner = Frame(
            style: cell.isHeader ? .tableHeading : .tableText, alignment: cell.alignment, language: frame.language,
            direction: frame.direction, isInTable: true)
        return Manuscript.Cell(
            blocks: blocks(cell.blocks, in: inner),
            shape: Manuscript.Cell.Shape(columnSpan: cell.columnSpan, spansDown: cell.rowSpan > 1))
    }

    /// A column of sentences gets more room than one of figures, but not so much more that the figures wrap.
    private static func weight(_ cell: Table.Cell) -> Int {
        Int(Double(min(cell.blocks.text.utf8.count, 150)).squareRoot())
    }
}
