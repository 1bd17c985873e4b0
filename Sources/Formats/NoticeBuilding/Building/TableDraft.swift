import NoticeText

/// A table as the source has it, before it is known whether it holds data or only lays out a page.
package struct TableDraft {
    package enum Part {
        case head, body, foot
    }

    private struct Section {
        var part: Part
        var rows: [Table.Row] = []
    }

    var caption: [Block] = []
    package var isPresentational = false
    /// Whether only the layout made this a table. It then takes two rows of plain cells to hold data.
    package var isImplied = false
    private var sections: [Section] = []

    package var isInHead: Bool { sections.last?.part == .head }

    package var lastRowCount: Int { sections.last?.rows.last?.cells.count ?? 0 }

    package mutating func startSection(_ part: Part) {
        sections.append(Section(part: part))
    }

    package mutating func startRow() {
        if sections.isEmpty { startSection(.body) }
        sections[sections.count - 1].rows.append(Table.Row(cells: []))
    }

    mutating func add(_ cell: Table.Cell) {
        if sections.last?.rows.isEmpty ?? true { startRow() }
        let last = sections.count - 1
        sections[last].rows[sections[last].rows.count - 1].cells.append(cell)
    }

    /// The blocks that stand for the table. `slots` grows by the slots that its cells cover.
    func finish(slots: inout Int) -> [Block] {
        let rows = orderedRows
        slots += rows.reduce(0) { $0 + $1.cells.reduce(0) { $0 + $1.columnSpan * $1.rowSpan } }
        let filled = rows.map { $0.cells.filter { !$0.blocks.isEmpty } }.filter { !$0.isEmpty }
        let isDeclaredData =
            !isPresentational && (!caption.isEmpty || filled.contains { $0.contains(where: \.isHeader) })
        if !isDeclaredData, let clauses = Self.clauses(in: filled) { return caption + [clauses.list(isOrdered: true)] }
        if !isDeclaredData, isPresentational || Self.isLayout(filled) || (isImplied && Self.isPageLayout(filled)) {
            return caption + filled.joined().flatMap(\.blocks)
        }
        return rows.isEmpty ? caption : [Block(.table(Table(caption: caption, rows: rows)))]
    }

    /// The rows as a browser shows them: head first, foot last, no span past its section, and no empty rows.
    private var orderedRows: [Table.Row] {
        var ordered = sections
        if let head = ordered.firstIndex(where: { $0.part == .head }) {
            ordered.insert(ordered.remove(at: head), at: 0)
        }
        if let foot = ordered.firstIndex(where: { $0.part == .foot }) { ordered.append(ordered.remove(at: foot)) }
        var rows: [Table.Row] = []
        for section in ordered {
            var spannedUntil = 0
            for (index, var row) in section.rows.enumerated() {
                for place in row.cells.indices {
                    let span = row.cells[place].rowSpan
                    let left = section.rows.count - index
                    row.cells[place].rowSpan = span == 0 ? left : min(span, left)
                    if row.cells[place].rowSpan > 1 {
                        spannedUntil = max(spannedUntil, index + row.cells[place].rowSpan)
                    }
                }
                if index < spannedUntil || row.cells.contains(where: { !$0.blocks.isEmpty }) { rows.append(row) }
            }
        }
        return rows
    }

    /// A table is layout if nothing stands side by side, or if the one row that does holds whole sections.
    private static func isLayout(_ rows: [[Table.Cell]]) -> Bool {
        let wide = rows.count { $0.count > 1 }
        guard wide > 0 else { return true }
        return wide == 1
            && rows.joined().contains { cell in
                cell.blocks.count > 8
                    || cell.blocks.contains { block in
                        switch block.kind {
                        case .heading, .table: true
                        default: false
                        }
                    }
            }
    }

    private static func isPageLayout(_ rows: [[Table.Cell]]) -> Bool {
        rows.count < 2
            || rows.joined().flatMap(\.blocks).contains { block in
                if case .heading = block.kind { true } else { false }
            }
    }

    /// Filings and official journals set each clause as a row of two cells: its label, and its text.
    private static func clauses(in rows: [[Table.Cell]]) -> [ItemDraft]? {
        var clauses: [ItemDraft] = []
        for cells in rows {
            guard cells.count == 2, cells[0].blocks.count == 1, case .paragraph(let runs) = cells[0].blocks[0].kind,
                runs.count == 1, runs[0].format.link == nil, case .text(let text) = runs[0].content,
                "•◦▪·●■—–".contains(where: { String($0) == text })
                    || TypedLabel.isLabel(text)
            else { return nil }
            clauses.append(ItemDraft(label: Label(text, traits: runs[0].format.traits), blocks: cells[1].blocks))
        }
        return clauses.isEmpty ? nil : clauses
    }
}
