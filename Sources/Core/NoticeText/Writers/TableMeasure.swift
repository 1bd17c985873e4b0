import TextScanning

/// How much room the columns of a table need and want, in characters, padding included.
package struct TableMeasure: Sendable {
    /// A longer name wraps.
    private static let longestName = 26
    private static let padding = 3

    /// With less, words would break or each stand on a line of their own.
    package let needs: [Int]
    /// With more, nothing would be gained.
    package let wants: [Int]
    /// The name of each column in a record. A table of two columns needs none. It is `nil` if a row would not be
    /// understood as a record, since it shares a cell with another or its columns have no names.
    let names: [String]?

    package init(_ table: Table) {
        let (starts, columnCount) = table.grid
        var words = [Int](repeating: 1, count: columnCount)
        var lengths = [[Int]](repeating: [], count: columnCount)
        for (row, starts) in zip(table.rows, starts) {
            for (cell, column) in zip(row.cells, starts) where cell.columnSpan == 1 {
                let (word, length) = Self.measure(cell.blocks.text)
                words[column] = max(words[column], word)
                lengths[column].append(length)
            }
        }
        // One long cell does not widen its column, and a column that is nearly empty stays narrow.
        let fullest = lengths.map(\.count).max() ?? 0
        let usual = lengths.map { $0.sorted(by: >).dropFirst(max(0, fullest - 1) / 4).first ?? 0 }
        needs = zip(words, usual).map { word, length in
            max(min(word, length == 0 ? 8 : Self.longestName), min(length, 12), min(length / 4, 24)) + Self.padding
        }
        wants = zip(needs, usual).map { max($0, min($1, 70) + Self.padding) }
        let sharesCells = table.rows.contains { $0.cells.contains { $0.rowSpan > 1 } }
        names = sharesCells ? nil : Self.names(in: table) ?? (columnCount <= 2 ? [] : nil)
    }

    /// The first row has them if it is the only header row, or is all in bold.
    private static func names(in table: Table) -> [String]? {
        guard table.rows.count > 1, case let cells = table.rows[0].cells, cells.allSatisfy({ $0.columnSpan == 1 })
        else { return nil }
        let isBold = cells.flatMap(\.blocks).allSatisfy {
            $0.runs?.allSatisfy { $0.format.traits.contains(.bold) || $0.text.trimmed.isEmpty } == true
        }
        return table.headerRowCount == 1 || (table.headerRowCount == 0 && isBold) ? cells.map(\.blocks.text) : nil
    }

    /// The width of each column in a table that is `room` wide.
    package func widths(in room: Double) -> [Double] {
        let (needed, wanted) = (Double(needs.reduce(0, +)), Double(wants.reduce(0, +)))
        if room <= needed { return needs.map { Double($0) * room / needed } }
        if room >= wanted { return wants.map { Double($0) * room / wanted } }
        return zip(needs, wants).map { Double($0) + Double($1 - $0) * (room - needed) / (wanted - needed) }
    }

    /// The widths of a text's longest word, and of all of it.
    private static func measure(_ text: String) -> (word: Int, length: Int) {
        var (longest, word, length) = (0, 0, 0)
        text.withBytes { text in
            var index = 0
            while index < text.count {
                let (value, size) = text.scalar(at: index)
                let width = (0x20..<0x7F).contains(value) ? 1 : DisplayWidth.of(value)
                length += width
                word = value == 0x20 || (size > 1 && DisplayWidth.isIdeographic(value)) ? 0 : word + width
                longest = max(longest, word)
                index += size
            }
        }
        return (longest, length)
    }
}
