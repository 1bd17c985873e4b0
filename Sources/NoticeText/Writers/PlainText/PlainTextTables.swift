/// A table is aligned columns where it fits, and one labelled record for each row where it does not.
extension PlainTextWriter {
    /// Longer headings and row-spanning cells are written once, not in every record.
    private static let longestRepeat = 200

    mutating func write(_ table: Table) {
        write(table.caption)
        if !table.caption.isEmpty { lines.separate() }
        lines.endLabels()
        // Word and Google Docs have no header cells: their authors make the first row bold.
        let headerRows = max(table.headerRowCount, table.rows.count > 1 && table.rows[0].isBold ? 1 : 0)
        let grid = table.grid
        if !writeColumns(table, starts: grid.starts, columnCount: grid.columnCount, headerRows: headerRows) {
            writeRecords(table, starts: grid.starts, columnCount: grid.columnCount, headerRows: headerRows)
        }
    }

    /// The cell as one line, or `nil` if it has more.
    private func line(of cell: Table.Cell) -> [UInt8]? {
        guard let first = cell.blocks.first else { return [] }
        guard cell.blocks.count == 1, case .paragraph(let runs) = first.kind else { return nil }
        let text = plain(runs)
        return text.contains(.lineFeed) ? nil : text
    }

    private mutating func writeColumns(_ table: Table, starts: [[Int]], columnCount: Int, headerRows: Int) -> Bool {
        let gap = 2
        guard columnCount * gap <= lines.room else { return false }
        var texts: [[(bytes: [UInt8], width: Int)]] = []
        // The cells that end at each column edge, with the edge they start at and the room they need.
        var needs = [[(start: Int, width: Int)]](repeating: [], count: columnCount + 1)
        for (row, rowStarts) in zip(table.rows, starts) {
            texts.append([])
            for (cell, start) in zip(row.cells, rowStarts) {
                // A terminal would reorder the columns of right-to-left text.
                guard let text = line(of: cell), !Self.hasRightToLeft(text) else { return false }
                let width = DisplayWidth.of(text)
                guard width <= lines.room else { return false }
                texts[texts.count - 1].append((text, width))
                needs[start + cell.columnSpan].append((start, width + gap))
            }
        }
        var edges = [0]
        for cells in needs.dropFirst() {
            edges.append(cells.reduce(edges[edges.count - 1]) { max($0, edges[$1.start] + $1.width) })
        }
        guard edges[columnCount] - gap <= lines.room else { return false }

        for (index, row) in table.rows.enumerated() {
            var line: [UInt8] = []
            var used = 0
            for (place, cell) in row.cells.enumerated() {
                let (text, start) = (texts[index][place], starts[index][place])
                let slack = edges[start + cell.columnSpan] - edges[start] - gap - text.width
                let shift = cell.alignment == .right ? slack : cell.alignment == .center ? slack / 2 : 0
                let padding = max(0, edges[start] + shift - used)
                line += repeatElement(.space, count: padding) + text.bytes
                used += padding + text.width
            }
            lines.verbatim(line)
            guard index + 1 == headerRows else { continue }
            lines.verbatim(
                zip(edges, edges.dropFirst()).flatMap { left, right in
                    (left..<right).map { $0 < right - gap ? UInt8(ascii: "-") : .space }
                })
        }
        return true
    }

    private mutating func writeRecords(_ table: Table, starts: [[Int]], columnCount: Int, headerRows: Int) {
        let headings = columnHeadings(table, starts: starts, columnCount: columnCount, headerRows: headerRows)
        var carried: [(cell: Table.Cell, start: Int, lastRow: Int)] = []
        for index in table.rows.indices.dropFirst(headings == nil ? 0 : headerRows) {
            let own = zip(table.rows[index].cells, starts[index]).map { ($0, $1, index + $0.rowSpan - 1) }
            let fields = (carried + own).sorted { $0.1 < $1.1 }
            carried = fields.filter { $0.2 > index && line(of: $0.0)?.count ?? .max <= Self.longestRepeat }
            if index > (headings == nil ? 0 : headerRows) { lines.separate() }
            var isFirst = true
            for (cell, start, _) in fields {
                let label = headings.map { Self.label(from: $0[start..<start + cell.columnSpan]) } ?? []
                if label.isEmpty && cell.blocks.isEmpty { continue }
                if headings == nil, isFirst { lines.hang([UInt8(ascii: "-")]) }
                indented(by: headings == nil ? 2 : 0) { $0.writeField(label: label, blocks: cell.blocks) }
                isFirst = false
            }
        }
    }

    private mutating func writeField(label: [UInt8], blocks: [Block]) {
        guard !label.isEmpty else { return write(blocks) }
        if case .paragraph = blocks.first?.kind, DisplayWidth.of(label) < lines.room / 2 {
            lines.hang(label)
        } else {
            wrap(label)
        }
        indented(by: 2) { $0.write(blocks) }
    }

    /// The headings over each column, or `nil` if they cannot serve as labels, so that they are written as a row.
    private func columnHeadings(_ table: Table, starts: [[Int]], columnCount: Int, headerRows: Int) -> [[[UInt8]]]? {
        guard (1...4).contains(headerRows), headerRows < table.rows.count else { return nil }
        var hasField = [Bool](repeating: false, count: columnCount)
        for (row, rowStarts) in zip(table.rows, starts).dropFirst(headerRows) {
            for (cell, start) in zip(row.cells, rowStarts) {
                for column in start..<start + cell.columnSpan { hasField[column] = true }
            }
        }
        var headings = [[[UInt8]]](repeating: [], count: columnCount)
        for (row, rowStarts) in zip(table.rows, starts).prefix(headerRows) {
            for (cell, start) in zip(row.cells, rowStarts) where !cell.blocks.isEmpty {
                var parts: [[UInt8]] = []
                cell.blocks.forEachLine(label: { parts.append(Array($0.text.utf8)) }, runs: { parts.append(plain($0)) })
                let text = parts.joined(separator: [.space]).map { $0 == .lineFeed ? .space : $0 }
                let columns = start..<start + cell.columnSpan
                guard text.count <= Self.longestRepeat, hasField[columns].contains(true) else { return nil }
                for column in columns where !text.isEmpty { headings[column].append(text) }
            }
        }
        return headings
    }

    private static func label(from columns: ArraySlice<[[UInt8]]>) -> [UInt8] {
        var seen: Set<[UInt8]> = []
        let label = Array(columns.joined().filter { seen.insert($0).inserted }.joined(separator: " / ".utf8))
        return label.last?.isOne(of: ":?") ?? true ? label : label + [UInt8(ascii: ":")]
    }

    private static func hasRightToLeft(_ text: [UInt8]) -> Bool {
        text.withUnsafeBufferPointer { bytes in
            bytes.indices.contains { bytes[$0] >= 0xD6 && DisplayWidth.isRightToLeft(bytes.scalar(at: $0).value) }
        }
    }
}

extension Table.Row {
    fileprivate var isBold: Bool {
        var (hasText, allBold) = (false, cells.allSatisfy { $0.rowSpan == 1 } && cells.count > 1)
        for cell in cells {
            cell.blocks.forEachLine(
                label: { _ in },
                runs: { runs in
                    for run in runs {
                        guard case .text(let text) = run.content, text != " " else { continue }
                        hasText = true
                        allBold = allBold && run.format.traits.contains(.bold)
                    }
                })
        }
        return hasText && allBold
    }
}
