/// A text view has no columns, so a table becomes rows of cells where those are short, and records where not.
extension Styler {
    private typealias Placed = (cell: Table.Cell, columns: Range<Int>, lastRow: Int)

    /// The most characters that a row may have to stay on one line. They fill a line and a half on a phone.
    private static let longestRow = 60

    mutating func add(_ table: Table) {
        add(table.caption)
        let isBrief = table.rows.allSatisfy { row in
            row.cells.allSatisfy { $0.line != nil && $0.rowSpan == 1 && $0.columnSpan == 1 }
                && row.cells.reduce(0) { $0 + $1.blocks.text.unicodeScalars.count + 3 } <= Self.longestRow
        }
        guard isBrief else { return addRecords(table) }
        for (index, row) in table.rows.enumerated() {
            followsClosely = index > 0
            addParagraph(
                Array(row.cells.map { Self.bolded($0.line ?? [], if: $0.isHeader) }.joined(separator: [Run(" | ")])))
        }
        followsClosely = false
    }

    /// Each cell stands after its column's heading, and one that spans rows is in the record of each.
    private mutating func addRecords(_ table: Table) {
        let starts = table.grid.starts
        let placed: [[Placed]] = table.rows.enumerated().map { index, row in
            zip(row.cells, starts[index]).map { ($0, $1..<$1 + $0.columnSpan, index + $0.rowSpan - 1) }
        }
        var headingCount = table.headerRowCount
        var headings = placed[..<headingCount].joined().filter { !$0.cell.blocks.isEmpty }
        let columnCount = placed[headingCount...].joined().map(\.columns.upperBound).max() ?? 0
        // Headings that cannot stand before a value are written once, like any other row.
        if headings.count > 200
            || headings.contains(where: { $0.cell.line == nil || $0.columns.lowerBound >= columnCount })
        {
            headingCount = 0
            headings = []
        }
        var spanning: [Placed] = []
        for index in headingCount..<placed.count {
            let mayRepeat = repeatedBytes < Limits.generatedBytes
            spanning.removeAll { $0.lastRow < index || !mayRepeat }
            repeatedBytes += spanning.reduce(0) { $0 + $1.cell.blocks.text.utf8.count + 100 }
            let cells = (spanning + placed[index]).sorted { $0.columns.lowerBound < $1.columns.lowerBound }
            let before = text.paragraphs.count
            for entry in cells {
                followsClosely = text.paragraphs.count > before
                let isNamed = repeatedBytes < Limits.generatedBytes || index == headingCount
                let names = headings.filter { isNamed && $0.columns.overlaps(entry.columns) }
                addCell(entry.cell, after: Array(names.map { $0.cell.line ?? [] }.joined(separator: [Run(" / ")])))
            }
            followsClosely = false
            spanning = cells
        }
    }

    private mutating func addCell(_ cell: Table.Cell, after heading: [Run]) {
        repeatedBytes += heading.text.utf8.count + 20 * heading.count
        let colon = heading.isEmpty || heading.text.hasSuffix(":") ? [] : [Run(":")]
        let name = Self.bolded(heading + colon, if: true)
        if let line = cell.line {
            let gap = name.isEmpty || line.isEmpty ? [] : [Run(" ")]
            return addParagraph(name + gap + Self.bolded(line, if: cell.isHeader))
        }
        let outer = context
        if !name.isEmpty {
            addParagraph(name)
            followsClosely = true
            context.indent += 1
        }
        if cell.isHeader { context.traits.insert(.bold) }
        add(cell.blocks)
        context = outer
    }

    private static func bolded(_ runs: [Run], if isBold: Bool) -> [Run] {
        var runs = runs
        for index in runs.indices where isBold { runs[index].format.traits.insert(.bold) }
        return runs
    }
}
