extension MarkdownWriter {
    mutating func write(_ table: Table) {
        guard table.isMarkdown, let heading = table.rows.first else { return writeHTML(.table(table)) }
        for (index, row) in table.rows.enumerated() {
            if index > 0 { output += newLine }
            for cell in row.cells {
                output.put("| ")
                MarkdownLine(cell.line ?? []).write(into: &output, newLine: nil)
                output.append(.space)
            }
            output.put("|")
            guard index == 0 else { continue }
            output += newLine
            for cell in heading.cells {
                switch cell.alignment {
                case .left: output.put("| :-- ")
                case .center: output.put("| :-: ")
                case .right: output.put("| --: ")
                case .justified, nil: output.put("| --- ")
                }
            }
            output.put("|")
        }
    }
}

extension Table {
    /// Whether this is one row of headings over a full grid of single lines, aligned by column.
    fileprivate var isMarkdown: Bool {
        guard caption.isEmpty, headerRowCount == 1, let heading = rows.first?.cells else { return false }
        return rows.enumerated().allSatisfy { index, row in
            row.cells.count == heading.count
                && zip(row.cells, heading).allSatisfy { cell, top in
                    cell.columnSpan == 1 && cell.rowSpan == 1 && cell.alignment == top.alignment
                        && (index == 0 || !cell.isHeader) && cell.line != nil
                }
        }
    }
}
