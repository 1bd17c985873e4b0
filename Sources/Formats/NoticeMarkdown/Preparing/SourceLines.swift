import NoticeText
import TextScanning

/// Where in the source each line that libcmark parsed begins.
struct SourceLines {
    /// A line that stands for one cell of a pipe table.
    struct Cell {
        var alignment: ParagraphAlignment?
        var isHeader: Bool
        var startsRow: Bool
        var endsTable = false
    }

    var starts: [Int]
    /// Empty if there is no table, and otherwise one entry for each line.
    var cells: [Cell?] = []
    let sourceSize: Int
    /// Whether the text for libcmark is still the source, so that `starts` holds for it too.
    var describesSource = true
    /// Whether a line has been indented anew, so that libcmark's columns are not the source's.
    var hasMovedColumns = false
    /// The length of each label that `ClauseIndents` made a list item of, by the start of its line.
    var labelLengths: [Int: Int] = [:]
    /// The kind of each admonition, by the start of its first line.
    var admonitions: [Int: Quote.Alert] = [:]

    init(_ source: Bytes) {
        starts = Self.starts(in: source)
        sourceSize = source.count
    }

    /// Whether any line looks like the row of dashes under a table's headings.
    func mayHaveTable(in source: Bytes) -> Bool {
        starts.contains { start in
            guard !source.at(start).isLetter, source.at(start) != .lineFeed else { return false }
            let line = source.part(start..<source.skip(from: start) { $0.isOne(of: " \t>|:-") })
            return source.at(start + line.count) < .space && line.contains(UInt8(ascii: "|"))
                && line.contains(UInt8(ascii: "-"))
        }
    }

    /// Which of the steps that rewrite lines may have work to do. Most notices need none.
    func openings(in source: Bytes) -> (admonition: Bool, markup: Bool, indentedClause: Bool, signOrDate: Bool) {
        var found = (admonition: false, markup: false, indentedClause: false, signOrDate: false)
        for start in starts {
            let first = source.at(start)
            guard !first.isLetter, first != .lineFeed, first != "#" else { continue }
            let index = source.skip(from: start) { $0 == .space || $0 == .tab || $0 == ">" }
            let byte = source.at(index)
            if byte == "<" { found.markup = true }
            if byte == "!" || byte == "?", source.at(index + 1) == byte { found.admonition = true }
            if !found.signOrDate { found.signOrDate = FalseMarkers.mayOpen(source.part(from: index)) }
            guard !found.indentedClause, index > start, byte > .space else { continue }
            let line = TypedLine(source.cut(at: index + 40).part(from: start))
            found.indentedClause = line.indent >= 2 && (ClauseMarker(line) != nil || line.indent >= 4)
        }
        return found
    }

    static func starts(in text: Bytes) -> [Int] {
        var starts = [0]
        starts.reserveCapacity(min(text.count / 32, 4096))
        var index = 0
        while true {
            index = text.lineEnd(from: index)
            guard index < text.count else { return starts }
            index += text[index] == .carriageReturn && text.at(index + 1) == .lineFeed ? 2 : 1
            starts.append(index)
        }
    }

    func start(of line: Int) -> Int {
        starts.indices.contains(line) ? starts[line] : line < 0 ? 0 : sourceSize
    }

    func cell(at line: Int) -> Cell? {
        cells.indices.contains(line) ? cells[line] : nil
    }
}

extension Bytes {
    /// The index of the next line feed or carriage return, or `count`.
    func lineEnd(from start: Int) -> Int {
        scan(from: start) { bytes, _ in (bytes .== 0x0A) .| (bytes .== 0x0D) }
    }
}
