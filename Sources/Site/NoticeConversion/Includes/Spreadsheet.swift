import NoticeText
import TextScanning

/// A CSV or TSV file as a table: a header, its rows, and perhaps a title above them.
struct Spreadsheet {
    private struct Row {
        let line: Int
        var cells: [String]
    }

    static let extensions = ["csv", "tsv"]
    private static let separators: [(byte: UInt8, name: String)] = [
        (0x2C, "commas"), (0x3B, "semicolons"), (0x09, "tabs"),
    ]

    private let separator: (byte: UInt8, name: String)
    private var titles: [Row] = []
    /// The first is the header.
    private var rows: [Row] = []
    /// Why the file cannot be read with this separator.
    private var fault: Diagnostic?

    /// Takes the separator that gives every row the cells of the header. Exactly one must.
    init(_ text: [UInt8], isTabbed: Bool) throws(Diagnostic) {
        // Excel lets the first line name it.
        let named = text.starts(with: "sep=".utf8) ? Self.separators.first { $0.byte == text.dropFirst(4).first } : nil
        let candidates = named.map { [$0] } ?? (isTabbed ? [Self.separators[2]] : Self.separators)
        let readings = text.withBytes { text in
            candidates.map { Spreadsheet(text.part(from: named == nil ? 0 : 5), separator: $0) }
        }
        let fitting = readings.filter { $0.fault == nil && $0.width > 1 }
        if fitting.count > 1 {
            let first = fitting[0].separator
            throw Self.error(
                "the cells could be parted by \(first.name) or by \(fitting[1].separator.name); name the right one in a first line such as 'sep=\(String(utf8: [first.byte]))'",
                line: fitting[0].rows[0].line)
        }
        self = fitting.first ?? readings.max { $0.width < $1.width } ?? readings[0]
        if let fault { throw fault }
    }

    private init(_ text: Bytes, separator: (byte: UInt8, name: String)) {
        self.separator = separator
        read(text)
        // A sheet may start in any column, and Excel saves columns that are only formatted.
        let used = Set(rows.flatMap { row in row.cells.indices.filter { !row.cells[$0].isEmpty } })
        let isTitle: (Row) -> Bool = { row in row.cells.indices.allSatisfy { row.cells[$0].isEmpty || $0 == used.min() }
        }
        titles = used.count > 1 ? Array(rows.prefix(while: isTitle)) : []
        rows.removeFirst(titles.count)
        if fault == nil, let header = rows.first,
            let odd = rows.first(where: {
                $0.cells.count <= header.cells.lastIndex { !$0.isEmpty } ?? 0
                    || !$0.cells.dropFirst(header.cells.count).allSatisfy(\.isEmpty)
            })
        {
            let remedy =
                odd.cells.count > header.cells.count
                ? "put a cell that holds \(separator.name) in quotation marks"
                : "add \(separator.name) for its empty cells"
            fault = Self.error(
                "this row has \(odd.cells.count.counting("cell")), and the header in line \(header.line) has \(header.cells.count); "
                    + remedy, line: odd.line)
        }
        let columns = used.sorted()
        for index in rows.indices where fault == nil {
            rows[index].cells = columns.map { $0 < rows[index].cells.count ? rows[index].cells[$0] : "" }
        }
    }

    private var width: Int { rows.first?.cells.count ?? 0 }

    /// Each row stands on the line that it has in the file, so that findings name that.
    var html: [UInt8] {
        guard !rows.isEmpty else { return [] }
        var html = Array("<table>".utf8)
        var line = 1
        func put(_ row: Row, opening: String, cell: String) {
            html += repeatElement(.lineFeed, count: max(0, row.line - line))
            line = max(line, row.line)
            html.put(text: opening)
            for text in row.cells where cell != "p" || !text.isEmpty {
                html.put(text: "<\(cell)>")
                for (number, part) in text.split(whereSeparator: \.isNewline).enumerated() {
                    if number > 0 { html.put("<br>") }
                    html.putEscaped(String(part))
                }
                html.put(text: "</\(cell)>")
            }
        }
        for (number, title) in titles.enumerated() { put(title, opening: number == 0 ? "<caption>" : "", cell: "p") }
        for (number, row) in rows.enumerated() { put(row, opening: "<tr>", cell: number == 0 ? "th" : "td") }
        return html + "</table>".utf8
    }

    /// Fills `rows` with those that have any text.
    private mutating func read(_ text: Bytes) {
        var finder = PositionFinder(text)
        let mark = separator.byte
        var index = 0
        while index < text.count {
            var row = Row(line: finder.position(at: index).line, cells: [])
            repeat {
                var cell: [UInt8] = []
                let opening = text.skip(from: index) { $0 == .space }
                if text.at(opening) == "\"" {
                    index = opening
                    repeat {
                        guard let close = text.index(of: UInt8(ascii: "\""), from: index + 1) else {
                            fault = Self.error(
                                "a quotation mark opens a cell that never ends; close it, and double each one inside the cell",
                                line: row.line)
                            return
                        }
                        cell += text.part((index == opening ? index + 1 : index)..<close)
                        index = close + 1
                    } while text.at(index) == "\""
                }
                let end = text.skip(from: index) { $0 != mark && !$0.isOne(of: "\r\n") }
                if !cell.isEmpty, !text.part(index..<end).trimmed.isEmpty, fault == nil {
                    fault = Self.error(
                        "a cell goes on after its closing quotation mark; put all of it in marks, and double those inside",
                        line: row.line)
                }
                row.cells.append(String(utf8: cell + text.part(index..<end)).trimmed)
                index = end + 1
            } while text.at(index - 1) == mark
            if row.cells.contains(where: { !$0.isEmpty }) { rows.append(row) }
        }
    }

    private static func error(_ message: String, line: Int) -> Diagnostic {
        Diagnostic(.error, .includeFailed, message, at: SourcePosition(line: line, column: 1))
    }
}
