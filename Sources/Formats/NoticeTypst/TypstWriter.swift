import NoticeText
import TextScanning

/// Writes a document as Typst source. All of it is code, and all wording is in string literals, so no text of a notice
/// can be read as markup.
package struct TypstWriter {
    package static let imageExtensions = ["png", "jpg", "jpeg", "gif", "webp", "svg"]

    /// What calls the functions that `TypstPreamble` defines.
    package var source: [UInt8] = []
    /// By the names that the source gives them.
    package var images: [String: [UInt8]] = [:]
    /// The images that had no bytes which Typst can show, so that their descriptions stand in for them.
    package var missingImages: [Destination] = []

    let image: (Destination) -> [UInt8]?
    /// The anchors that a link may lead to, and those that have been written.
    var anchors: Set<String> = []
    var placedAnchors: Set<String> = []
    /// How many characters fit on a line where the writer stands.
    var room = 88
    /// The levels of the headings above. PDF/UA lets no level be skipped, so a heading's depth among these is its level.
    private var levels: [Int] = []

    package init(_ document: Document, image: @escaping (Destination) -> [UInt8]?) {
        self.image = image
        document.blocks.walk { step, _ in
            guard case .block(let block) = step else { return }
            if case .heading(let heading) = block.kind, let anchor = heading.anchor { anchors.insert(anchor.name) }
            for case .anchor(let anchor) in block.runs?.map(\.content) ?? [] { anchors.insert(anchor.name) }
        }
        source.put("#")
        write(document.blocks)
    }

    private mutating func write(_ blocks: [Block]) {
        source.put("{\n")
        for block in blocks {
            if !block.isBare {
                source.put("{ ")
                source.putSettings(language: block.language, direction: block.direction)
                put(block.alignment)
            }
            write(block)
            source.put(block.isBare ? "\n" : " }\n")
        }
        source.put("[] }")
    }

    private mutating func put(_ alignment: ParagraphAlignment?) {
        if let alignment {
            source.put(
                text: alignment == .justified ? "set par(justify: true); " : "set align(\(alignment.rawValue)); ")
        }
    }

    private mutating func write(_ block: Block) {
        switch block.kind {
        case .paragraph(let runs):
            call("par", runs)
        case .heading(let heading):
            if let anchor = heading.anchor { place(anchor) }
            let runs = (heading.label.map { [Run($0.text + " ", traits: $0.traits)] } ?? []) + heading.runs
            guard !runs.text.trimmed.isEmpty else { return call("par", runs) }
            levels = levels.filter { $0 < heading.level } + [heading.level]
            call("head(\(levels.count), \(heading.level))", runs)
        case .list(let list):
            write(list)
        case .definitions(let entries):
            for entry in entries { call(entry.isTerm ? "term" : "meaning", entry.blocks) }
        case .table(let table):
            write(table)
        case .quote(let quote):
            call("quoted", quote.blocks)
        case .preformatted(let runs):
            call("verbatim", runs)
        case .rule:
            source.put("rule")
        }
    }

    private mutating func call(_ function: String, _ runs: [Run]) {
        source.put(text: function + "(")
        write(runs)
        source.put(")")
    }

    private mutating func call(_ function: String, _ blocks: [Block]) {
        source.put(text: function + "(")
        write(blocks)
        source.put("); ")
    }

    private mutating func write(_ list: List) {
        if list.marker == .bullet {
            source.put("list(")
        } else {
            source.put("clauses((")
            for item in list.items {
                write(item.label.map { [Run($0.text, traits: $0.traits)] } ?? [])
                source.put(", ")
            }
            source.put("), ")
        }
        room -= 5
        for item in list.items {
            write(item.blocks)
            source.put(", ")
        }
        room += 5
        source.put(")")
    }

    private mutating func write(_ table: Table) {
        let measure = TableMeasure(table)
        guard !measure.needs.isEmpty else { return write(table.caption) }
        let outer = room
        defer { room = outer }
        // A table is set a little smaller than the text, and down to seven tenths of it if it needs that.
        let scale = max(0.7, min(0.9, Double(room) / Double(measure.needs.reduce(0, +))))
        let widths = measure.widths(in: Double(max(10, room)) / scale)
        if !table.caption.isEmpty { call("caption", table.caption) }
        source.put(text: "sheet(\(String(compact: scale)), (\(widths.map { String(compact: $0) + "fr, " }.joined())), ")
        let (starts, headerRows) = (table.grid.starts, table.headerRowCount)
        for (index, row) in table.rows.enumerated() {
            if index == 0, headerRows > 0 { source.put("table.header(") }
            for (cell, column) in zip(row.cells, starts[index]) {
                room = Int(widths[column..<column + cell.columnSpan].reduce(0, +)) - 3
                source.put(
                    text:
                        "\(cell.isHeader ? "th" : "table.cell")(x: \(column), y: \(index), colspan: \(cell.columnSpan), rowspan: \(cell.rowSpan), { "
                )
                put(cell.alignment)
                write(cell.blocks)
                source.put(" }),\n")
            }
            if index + 1 == headerRows { source.put("), ") }
        }
        source.put(")")
    }
}
