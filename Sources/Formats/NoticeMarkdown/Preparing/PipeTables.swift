import NoticeBuilding
import NoticeHTML
import NoticeText
import TextScanning

/// Finds GitHub's pipe tables among libcmark's paragraphs, and rewrites each cell as a heading on a line of its own.
///
/// Parsed again, each cell is inline content of the same document, so reference links resolve, and the line after
/// the table starts a new block.
struct PipeTables {
    private let text: Bytes
    private let starts: [Int]
    private let source: SourceLines
    private var findings: Findings
    private var output: [UInt8] = []
    private var outputStarts: [Int] = []
    private var cells: [SourceLines.Cell?] = []
    private var copiedLines = 0
    private var cellCount = 0

    /// The rewritten text, with `lines` changed to describe it.
    static func rewrite(_ text: [UInt8], lines: inout SourceLines, findings: inout Findings) throws(LimitReached)
        -> [UInt8]
    {
        try text.withBytes { text throws(LimitReached) in
            var tables = PipeTables(text: text, starts: SourceLines.starts(in: text), source: lines, findings: findings)
            let blocks = CMarkDocument(tables.skeleton)
            defer { withExtendedLifetime(blocks) {} }
            var paragraphs: [CMarkNode] = []
            blocks.root?.walk { node in
                guard node.kind == .paragraph || node.kind == .heading else { return true }
                if node.lastLine > node.firstLine { paragraphs.append(node) }
                return false
            }
            for paragraph in paragraphs { try tables.rewrite(paragraph) }
            tables.copy(upTo: tables.starts.count)
            lines.starts = tables.outputStarts
            lines.cells = tables.cells
            findings = tables.findings
            return tables.output
        }
    }

    /// The text with each line cut after its first letter, which has the same blocks and is much quicker to parse.
    ///
    /// Lines that could open a fence or an HTML block, or close the latter, stay whole.
    private var skeleton: [UInt8] {
        var skeleton: [UInt8] = []
        for line in starts.indices.lazy.map(line) {
            let letter = line.skip(from: 0) { !$0.isLetter && !$0.isOne(of: "`<") }
            let isCut = line.at(letter).isLetter && line.index(of: UInt8(ascii: ">"), from: letter) == nil
            skeleton.put(bytes: isCut ? line.part(0..<letter + 1) : line)
            if isCut { skeleton.append(.lineFeed) }
        }
        return skeleton
    }

    private mutating func rewrite(_ paragraph: CMarkNode) throws(LimitReached) {
        let first = paragraph.firstLine
        guard first >= copiedLines, paragraph.column <= line(first).count else { return }
        let opening = line(first).part(0..<paragraph.column)
        let quotes = opening.count { $0 == ">" }
        // The last line of a setext heading is its underline, and libcmark may count the line after that too.
        var last = min(paragraph.lastLine, starts.count - 1)
        if paragraph.kind == .heading {
            last =
                ((first + 1...max(first + 1, last)).first { Self.isUnderline(content(of: $0, quotes: quotes)) } ?? last)
                - 1
        }
        for delimiter in stride(from: first + 1, through: last, by: 1) {
            guard let alignments = content(of: delimiter, quotes: quotes).flatMap(Self.alignments),
                let headerLine = delimiter == first + 1
                    ? line(first).part(from: opening.count) : content(of: delimiter - 1, quotes: quotes)
            else { continue }
            let header = Self.cells(in: headerLine.trimmed)
            guard header.count == alignments.count else {
                findings.add(
                    .tableCells, at: source.start(of: delimiter),
                    "this is published as text, not as a table: the heading row has \(header.count.counting("cell")) and "
                        + "this row has \(alignments.count); make them equal")
                continue
            }
            copy(upTo: delimiter - 1)
            let indent = opening.map { $0 == ">" || $0 == .tab ? $0 : .space }
            try add(
                header, line: delimiter - 1, alignments, isHeader: true,
                delimiter == first + 1 ? Array(opening) : indent, indent)
            copiedLines = delimiter + 1
            while copiedLines <= last, let row = content(of: copiedLines, quotes: quotes), Self.continuesTable(row) {
                try add(Self.cells(in: row), line: copiedLines, alignments, isHeader: false, indent, indent)
                copiedLines += 1
            }
            cells[cells.count - 1]?.endsTable = true
            return
        }
    }

    private mutating func add(
        _ row: [Bytes], line: Int, _ alignments: [ParagraphAlignment?], isHeader: Bool, _ firstPrefix: [UInt8],
        _ prefix: [UInt8]
    ) throws(LimitReached) {
        let count = max(alignments.count, (row.lastIndex { !$0.isEmpty } ?? 0) + 1)
        if count > alignments.count {
            findings.add(
                .tableCells, at: source.start(of: line),
                "this row has more cells than the heading row, and all are kept; write a '|' inside a cell as '\\|'")
        }
        cellCount += count
        guard cellCount <= Limits.tableSlots, output.count + count * prefix.count <= 2 * Limits.sourceBytes else {
            throw LimitReached(Limits.tableSlots, "table cells", remedy: "split the notice", at: source.start(of: line))
        }
        for column in 0..<count {
            output += column == 0 ? firstPrefix : prefix
            output.put("# ")
            var rest = column < row.count ? row[column] : text.part(0..<0)
            while let escape = rest.index(of: "\\|") {
                output.put(bytes: rest.part(0..<escape))
                rest = rest.part(from: escape + 1)
            }
            output.put(bytes: rest)
            output.put(" #\n")
            outputStarts.append(source.start(of: line))
            cells.append(
                SourceLines.Cell(
                    alignment: column < alignments.count ? alignments[column] : nil, isHeader: isHeader,
                    startsRow: column == 0))
        }
    }

    private mutating func copy(upTo end: Int) {
        guard end > copiedLines else { return }
        output.put(bytes: text.part(starts[copiedLines]..<(end < starts.count ? starts[end] : text.count)))
        outputStarts += (copiedLines..<end).map(source.start)
        cells += repeatElement(nil, count: end - copiedLines)
        copiedLines = end
    }

    private func line(_ number: Int) -> Bytes {
        guard starts.indices.contains(number) else { return text.part(0..<0) }
        return text.part(starts[number]..<(number + 1 < starts.count ? starts[number + 1] : text.count))
    }

    /// A line without the marks of the quotes around it, or `nil` if it lacks them.
    private func content(of number: Int, quotes: Int) -> Bytes? {
        var rest = line(number).trimmed
        for _ in 0..<quotes {
            guard rest.at(0) == ">" else { return nil }
            rest = rest.part(from: 1).trimmed
        }
        return rest
    }

    private static func isUnderline(_ line: Bytes?) -> Bool {
        line.map { line in line.at(0).isOne(of: "-=") && line.allSatisfy { $0 == line[0] } } ?? false
    }

    /// False for a line that cannot interrupt a paragraph, but starts a block after a table.
    private static func continuesTable(_ line: Bytes) -> Bool {
        let digits = line.skip(from: 0, while: \.isDigit)
        let startsList = digits > 0 && line.at(digits).isOne(of: ".)") && line.at(digits + 1) <= .space
        let isLoneTag = line.at(0) == "<" && line.index(of: UInt8(ascii: ">")) == line.count - 1
        return line.contains(UInt8(ascii: "|")) || !(startsList || isLoneTag)
    }

    private static func alignments(in line: Bytes) -> [ParagraphAlignment?]? {
        guard line.allSatisfy({ $0.isOne(of: "|-: \t") }), line.contains(UInt8(ascii: "|")) else { return nil }
        var alignments: [ParagraphAlignment?] = []
        for cell in cells(in: line) {
            let left = cell.at(0) == ":"
            let right = cell.count > 1 && cell.at(cell.count - 1) == ":"
            let dashes = cell.dropFirst(left ? 1 : 0).dropLast(right ? 1 : 0)
            guard !dashes.isEmpty, dashes.allSatisfy({ $0 == "-" }) else { return nil }
            alignments.append(left && right ? .center : right ? .right : left ? .left : nil)
        }
        return alignments.isEmpty ? nil : alignments
    }

    private static func cells(in line: Bytes) -> [Bytes] {
        var cells: [Bytes] = []
        var start = line.at(0) == "|" ? 1 : 0
        var from = start
        while let pipe = line.index(of: UInt8(ascii: "|"), from: from) {
            from = pipe + 1
            guard line.at(pipe - 1) != "\\" else { continue }
            cells.append(line.part(start..<pipe).trimmed)
            start = from
        }
        if start < line.count { cells.append(line.part(from: start).trimmed) }
        return cells
    }
}
