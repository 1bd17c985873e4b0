import TextScanning

/// A table is aligned columns where it fits, and one labelled record for each row where it does not.
extension PlainTextWriter {
    /// A cell and the column at which it starts.
    private typealias Field = (cell: Table.Cell, start: Int)

    mutating func write(_ table: Table) {
        write(table.caption)
        if !table.caption.isEmpty { lines.separate() }
        lines.endLabels()
        // Word and Google Docs have no header cells: their authors make the first row bold.
        let headerRows = max(table.headerRowCount, table.rows.count > 1 && table.rows[0].isBold ? 1 : 0)
        let (starts, columnCount) = table.grid
        // Repeating longer text in every row would bury the rest, and repeating anything in a vast table could fill a disk.
        let longestRepeat = table.rows.count * columnCount > 50_000 ? 0 : 200

        // A cell that spans rows is said in each of them, so that no row seems to lack a value.
        var rows: [[Field]] = []
        var carried: [(field: Field, lastRow: Int)] = []
        for (index, row) in table.rows.enumerated() {
            let own = Array(zip(row.cells, starts[index]))
            rows.append(carried.isEmpty ? own : (carried.map(\.field) + own).sorted { $0.start < $1.start })
            carried.removeAll { $0.lastRow == index }
            for (cell, start) in own where cell.rowSpan > 1 && index >= headerRows && longestRepeat > 0 {
                if line(of: cell)?.count ?? .max <= longestRepeat {
                    carried.append(((cell, start), index + cell.rowSpan - 1))
                }
            }
        }
        guard !writeColumns(rows, columnCount: columnCount, headerRows: headerRows) else { return }
        let headings = columnHeadings(rows, columnCount: columnCount, headerRows: headerRows, longest: longestRepeat)
        writeRecords(rows.dropFirst(headings == nil ? 0 : headerRows), headings: headings)
    }

    /// The cell as one line, or `nil` if it has more.
    private func line(of cell: Table.Cell) -> [UInt8]? {
        guard let first = cell.blocks.first else { return [] }
        guard cell.blocks.count == 1, case .paragraph(let runs) = first.kind else { return nil }
        let text = plain(runs)
        return text.contains(.lineFeed) ? nil : text
    }

    private mutating func writeColumns(_ rows: [[Field]], columnCount: Int, headerRows: Int) -> Bool {
        let gap = 2
        guard columnCount * gap <= lines.room else { return false }
        var texts: [[(bytes: [UInt8], width: Int)]] = []
        // The cells that end at each column edge, with the edge they start at and the room they need.
        var needs = [[(start: Int, width: Int)]](repeating: [], count: columnCount + 1)
        for row in rows {
            texts.append([])
            for (cell, start) in row {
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

        for (index, row) in rows.enumerated() {
            var line: [UInt8] = []
            var used = 0
            for ((cell, start), text) in zip(row, texts[index]) {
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

    private mutating func writeRecords(_ rows: ArraySlice<[Field]>, headings: [[[UInt8]]]?) {
        for (index, fields) in rows.enumerated() {
            if index > 0 { lines.separate() }
            var isFirst = true
            for (cell, start) in fields {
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
    private func columnHeadings(_ rows: [[Field]], columnCount: Int, headerRows: Int, longest: Int) -> [[[UInt8]]]? {
        guard (1...4).contains(headerRows), headerRows < rows.count else { return nil }
        var hasField = [Bool](repeating: false, count: columnCount)
        for row in rows.dropFirst(headerRows) {
            for (cell, start) in row {
                for column in start..<start + cell.columnSpan { hasField[column] = true }
            }
        }
        var headings = [[[UInt8]]](repeating: [], count: columnCount)
        for row in rows.prefix(headerRows) {
            for (cell, start) in row where !cell.blocks.isEmpty {
                var parts: [[UInt8]] = []
                cell.blocks.forEachLine(label: { parts.append(Array($0.text.utf8)) }, runs: { parts.append(plain($0)) })
                let text = parts.joined(separator: [.space]).map { $0 == .lineFeed ? .space : $0 }
                let columns = start..<start + cell.columnSpan
                guard text.count <= longest, hasField[columns].contains(true) else { return nil }
                for column in columns where !text.isEmpty { headings[column].append(text) }
            }
        }
        return headings
    }

    private static func label(from columns: ArraySlice<[[UInt8]]>) -> [UInt8] {
        var label: [UInt8] = []
        for index in columns.indices {
            for heading in columns[index] where index == columns.startIndex || !columns[index - 1].contains(heading) {
                if !label.isEmpty { label.put(" / ") }
                label += heading
            }
        }
        return label.last?.isOne(of: ":?") ?? true ? label : label + [UInt8(ascii: ":")]
    }

    private static func hasRightToLeft(_ text: [UInt8]) -> Bool {
        text.withBytes { bytes in
            bytes.indices.contains { bytes[$0] >= 0xD6 && DisplayWidth.isRightToLeft(bytes.scalar(at: $0).value) }
        }
    }
}

extension Table.Row {
    fileprivate var isBold: Bool {
        guard cells.count > 1, cells.allSatisfy({ $0.rowSpan == 1 }) else { return false }
        var runs: [Run] = []
        for cell in cells { cell.blocks.forEachLine(label: { _ in }, runs: { runs += $0 }) }
        let words = runs.filter { if case .text(let text) = $0.content { text != " " } else { false } }
        return !words.isEmpty && words.allSatisfy { $0.format.traits.contains(.bold) }
    }
}
