import NoticeText

/// Where words stand in a notice's lists and tables. The wording digest cannot see this, but a reader can.
struct Nesting: Sendable {
    enum Role: String, Sendable {
        case text, heading, quotation
        case term = "defined term"
        case cell = "table cell"
        case headerCell = "table heading"

        /// Whether every theme sets such words in bold.
        var isBold: Bool { self == .heading || self == .headerCell }
    }

    /// The part of a table that a cell covers.
    struct Slot: Sendable {
        var columns: Range<Int>
        var rowSpan: Int
        var headings: ColumnHeadings
    }

    var role = Role.text
    /// How many list items stand around the words.
    var depth = 0
    /// The `Enclosure.number` of the outermost list.
    var list: Int?
    /// Where the innermost table cell around the words stands.
    var slot: Slot?
    /// The level of a heading, and how many headings it stands under.
    var heading: (level: Int, rank: Int)?
}

/// The headings of a table's columns, by which a column is known again after another was inserted before it.
final class ColumnHeadings: Sendable {
    private let names: [String]
    /// The names that only one column has.
    private let unique: Set<String>

    init(_ table: Table) {
        let cells = table.headerRowCount > 0 ? table.rows[0].cells : []
        names = cells.flatMap { repeatElement($0.blocks.text.words.joined(separator: " "), count: $0.columnSpan) }
        let counts = Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
        unique = Set(counts.filter { !$0.key.isEmpty && $0.value == 1 }.keys)
    }

    func name(of column: Int) -> String { column < names.count ? names[column] : "" }

    func identifies(_ name: String) -> Bool { unique.contains(name) }
}

extension Nesting.Slot {
    /// Whether the two cover the same column, which their headings tell where both tables have them.
    func isSame(as other: Self) -> Bool {
        guard columns.count == other.columns.count, rowSpan == other.rowSpan else { return false }
        let names = [self, other].map { $0.headings.name(of: $0.columns.lowerBound) }
        let isKnown = names.contains { headings.identifies($0) && other.headings.identifies($0) }
        return isKnown ? names[0] == names[1] : columns == other.columns
    }

    /// Such as `column 2 (Kept)` or `columns 2 to 3, over 2 rows`.
    var description: String {
        let name = headings.name(of: columns.lowerBound).shortened(to: 50)
        let first = columns.lowerBound + 1
        return (columns.count == 1 ? "column \(first)" : "columns \(first) to \(columns.upperBound)")
            + (name.isEmpty ? "" : " (\(name))") + (rowSpan > 1 ? ", over \(rowSpan) rows" : "")
    }
}
