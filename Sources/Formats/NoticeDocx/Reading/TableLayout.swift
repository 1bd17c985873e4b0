import NoticeBuilding
import NoticeText

/// The rows and cells of a `w:tbl`, with its merged cells turned into spans.
struct TableLayout {
    struct Cell {
        /// It is `nil` for the room that a row leaves before its first cell.
        var element: XMLElement?
        var column = 0
        var columnSpan = 1
        var rowSpan = 1
        var isLast = false
        var shading: Paint?
        /// Whether it is merged into the cell above it or before it.
        var isCovered = false
    }

    struct Row {
        var cells: [Cell] = []
        var repeatsOnEachPage = false
        var shading: Paint?
    }

    private(set) var rows: [Row] = []
    /// The starts and ends of bookmarks that stand between rows or cells.
    private(set) var bookmarks: [XMLElement] = []
    private(set) var hasOneColumn = true
    let indent: Float
    let isRightToLeft: Bool
    /// The rows and cells that a tracked change deleted.
    private(set) var deleted: [XMLElement] = []
    private let shading: Paint?
    private let style: Style
    private let look: XMLElement?

    init(_ table: XMLElement, styles: StyleSheet) {
        let properties = table.child(.tblPr)
        style = styles.style(properties?.value(of: .tblStyle), orDefault: "table")
        look = properties?.child(.tblLook)
        indent = properties?.child(.tblInd)?.points(.w, unit: 0.05) ?? 0
        isRightToLeft = properties?.child(.bidiVisual)?.isOn ?? false
        shading = properties?.child(.shd).map(Paint.init(shading:))
        // For each column, the cell that a `vMerge` in the next row would lengthen.
        var above: [Int: (row: Int, cell: Int)] = [:]
        for element in find(.tr, in: table) { above = addRow(element, below: above) }
        hasOneColumn = rows.allSatisfy { $0.cells.count <= 1 }
    }

    /// How many rows head the columns: those that Word repeats on each page, or else a first row that alone is bold.
    /// Others use one column as a frame. A document of ours marks every header, so there a bold row is only bold.
    func headerRowCount(boldRows: [Bool], isOurs: Bool) -> Int {
        let repeated = rows.prefix(while: \.repeatsOnEachPage).count
        if isOurs { return repeated }
        guard !hasOneColumn else { return 0 }
        if repeated > 0, repeated < rows.count { return repeated }
        return boldRows == [true, false] && rows[0].cells.count > 1 ? 1 : 0
    }

    /// What the table's style says about the text of a cell.
    func run(of cell: Cell, inRow row: Int) -> RunProperties {
        guard !style.regions.isEmpty else { return style.run }
        var run = style.run
        for name in regions(of: cell, inRow: row) {
            if let region = style.regions[name] { run.apply(region) }
        }
        return run
    }

    /// The colour behind the text of a cell.
    func shading(of cell: Cell, inRow row: Int) -> Paint {
        let styled =
            style.shadings.isEmpty ? nil : regions(of: cell, inRow: row).compactMap { style.shadings[$0] }.last
        return (cell.shading ?? .clear).over((styled ?? .clear).over(rows[row].shading ?? shading ?? .clear))
    }

    /// The parts of a table's style that apply to a cell. A later one overrides an earlier one.
    private func regions(of cell: Cell, inRow row: Int) -> [String] {
        let hasHead = uses(.firstRow, bit: 0x20)
        let hasSide = uses(.firstColumn, bit: 0x80)
        let isTop = hasHead && row == 0
        let isBottom = uses(.lastRow, bit: 0x40) && row == rows.count - 1
        let isFirst = hasSide && cell.column == 0
        let isLast = uses(.lastColumn, bit: 0x100) && cell.isLast
        let columnBand = (cell.column - (hasSide ? 1 : 0)) / style.columnsPerBand % 2 + 1
        let rowBand = (row - (hasHead ? 1 : 0)) / style.rowsPerBand % 2 + 1
        let regions: KeyValuePairs = [
            "wholeTable": true,
            "band\(columnBand)Vert": !uses(.noVBand, bit: 0x400) && !isFirst && !isLast,
            "band\(rowBand)Horz": !uses(.noHBand, bit: 0x200) && !isTop && !isBottom,
            "firstCol": isFirst, "lastCol": isLast, "firstRow": isTop, "lastRow": isBottom,
            "nwCell": isTop && isFirst, "neCell": isTop && isLast, "swCell": isBottom && isFirst,
            "seCell": isBottom && isLast,
        ]
        return regions.filter(\.value).map(\.key)
    }

    /// Word 2007 wrote the choices of `w:tblLook` as bits. Without any, a table has a first row and a first column.
    private func uses(_ choice: XMLName, bit: Int) -> Bool {
        guard let look else { return 0x4A0 & bit != 0 }
        return look.flag(choice) ?? ((look[.val].flatMap { Int($0, radix: 16) } ?? 0) & bit != 0)
    }

    private mutating func addRow(_ element: XMLElement, below above: [Int: (row: Int, cell: Int)])
        -> [Int: (row: Int, cell: Int)]
    {
        let properties = element.child(.trPr)
        var row = Row(repeatsOnEachPage: properties?.child(.tblHeader)?.isOn ?? false)
        row.shading = element.child(.tblPrEx)?.child(.shd).map(Paint.init(shading:))
        var column = min(max(properties?.child(.gridBefore)?.integer() ?? 0, 0), Limits.columnSpan)
        if column > 0 { row.cells.append(Cell(columnSpan: column)) }
        var merging: [Int: (row: Int, cell: Int)] = [:]
        var lastShown: Int?
        for element in find(.tc, in: element) {
            let own = element.child(.tcPr)
            var cell = Cell(element: element, column: column, shading: own?.child(.shd).map(Paint.init(shading:)))
            cell.columnSpan = min(max(own?.child(.gridSpan)?.integer() ?? 1, 1), Limits.columnSpan)
            if let merge = own?.child(.hMerge), merge[.val] != "restart", let lastShown {
                row.cells[lastShown].columnSpan = min(
                    row.cells[lastShown].columnSpan + cell.columnSpan, Limits.columnSpan)
                cell.isCovered = true
            } else if let merge = own?.child(.vMerge), merge[.val] != "restart", let top = above[column] {
                rows[top.row].cells[top.cell].rowSpan += 1
                merging[column] = top
                cell.isCovered = true
                lastShown = nil
            } else {
                if own?.child(.vMerge) != nil { merging[column] = (rows.count, row.cells.count) }
                lastShown = row.cells.count
            }
            column += cell.columnSpan
            row.cells.append(cell)
        }
        if !row.cells.isEmpty { row.cells[row.cells.count - 1].isLast = true }
        rows.append(row)
        return merging
    }

    /// The rows or cells of an element, also those that a content control wraps.
    private mutating func find(_ name: XMLName, in parent: XMLElement) -> [XMLElement] {
        var found: [XMLElement] = []
        var series = parent.descendants
        while let element = series.next() {
            if element.name == .bookmarkStart || element.name == .bookmarkEnd { bookmarks.append(element) }
            guard element.name == name else { continue }
            let deletion = element.child(.trPr)?.child(.del) ?? element.child(.tcPr)?.child(.cellDel)
            if deletion == nil { found.append(element) } else { deleted.append(element) }
            series.skip(element)
        }
        return found
    }
}
