/// A table of data. Readers turn tables that only lay out a page into ordinary blocks.
package struct Table: Sendable, Hashable {
    package struct Row: Sendable, Hashable {
        package var cells: [Cell]

        package init(cells: [Cell]) {
            self.cells = cells
        }
    }

    package struct Cell: Sendable, Hashable {
        package var blocks: [Block]
        package var isHeader: Bool
        package var columnSpan: Int
        /// The span never reaches past the last row.
        package var rowSpan: Int
        package var alignment: ParagraphAlignment?

        package init(
            blocks: [Block], isHeader: Bool = false, columnSpan: Int = 1, rowSpan: Int = 1,
            alignment: ParagraphAlignment? = nil
        ) {
            self.blocks = blocks
            self.isHeader = isHeader
            self.columnSpan = columnSpan
            self.rowSpan = rowSpan
            self.alignment = alignment
        }
    }

    package var caption: [Block]
    package var rows: [Row]

    package init(caption: [Block] = [], rows: [Row]) {
        self.caption = caption
        self.rows = rows
    }

    /// How many leading rows hold the column headings. No cell spans from these rows into the rest.
    package var headerRowCount: Int {
        var count = 0
        var reach = 0
        for (index, row) in rows.enumerated() {
            guard row.cells.contains(where: \.isHeader), row.cells.allSatisfy({ $0.isHeader || $0.blocks.isEmpty })
            else { break }
            for cell in row.cells { reach = max(reach, index + cell.rowSpan) }
            if reach <= index + 1 { count = index + 1 }
        }
        return count
    }

    /// The column at which each cell starts, row by row, and the number of columns.
    package var grid: (starts: [[Int]], columnCount: Int) {
        var coveredUntilRow: [Int] = []
        var starts: [[Int]] = []
        for (index, row) in rows.enumerated() {
            var column = 0
            starts.append(
                row.cells.map { cell in
                    while column < coveredUntilRow.count, coveredUntilRow[column] > index { column += 1 }
                    let start = column
                    column += cell.columnSpan
                    while coveredUntilRow.count < column { coveredUntilRow.append(0) }
                    for covered in start..<column {
                        coveredUntilRow[covered] = max(coveredUntilRow[covered], index + cell.rowSpan)
                    }
                    return start
                })
        }
        return (starts, coveredUntilRow.count)
    }
}

extension Table.Cell {
    /// The cell's runs, if it holds no more than one paragraph with no setting of its own.
    var line: [Run]? {
        guard let first = blocks.first else { return [] }
        guard blocks.count == 1, first.isBare, case .paragraph(let runs) = first.kind else { return nil }
        return runs
    }
}
