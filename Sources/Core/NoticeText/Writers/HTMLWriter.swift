import TextScanning

/// Writes a document as HTML. It emits only the tags that stand in this file and in `HTMLInlineWriter.swift`.
package struct HTMLWriter {
    private var output: [UInt8] = []
    private let permalinks: [String: String]?
    private var fitsTables: Bool

    /// Appends the blocks of `document`. Its language and direction belong on the element around them.
    ///
    /// `permalinks` gives the citation of each clause by its anchor. With it, each clause and heading ends in an empty
    /// link to itself, which a stylesheet must draw.
    /// With `fitsTables`, each table tells a stylesheet how much room it needs.
    package static func write(
        _ document: Document, permalinks: [String: String]? = nil, fitsTables: Bool = false, into output: inout [UInt8]
    ) {
        var writer = HTMLWriter(permalinks: permalinks, fitsTables: fitsTables)
        swap(&writer.output, &output)
        for block in document.blocks { writer.write(block) }
        swap(&writer.output, &output)
    }

    private mutating func write(_ block: Block, label: Label? = nil) {
        switch block.kind {
        case .paragraph(let runs):
            open("p", for: block)
            finishTag(label: label, runs: runs)
            output.put("</p>\n")
        case .heading(let heading):
            write(heading, in: block, label: label)
        case .list(let list):
            write(list, in: block)
        case .definitions(let entries):
            open("dl", for: block)
            output.put(">\n")
            for entry in entries {
                output.put(entry.isTerm ? "<dt" : "<dd")
                finishTag(blocks: entry.blocks)
                output.put(entry.isTerm ? "</dt>\n" : "</dd>\n")
            }
            output.put("</dl>\n")
        case .table(let table):
            write(table, in: block)
        case .quote(let quote):
            open("blockquote", for: block)
            output.putAttribute("class", quote.alert.map { "alert " + ClassName.alertPrefix + $0.rawValue })
            output.put(">\n")
            for inner in quote.blocks { write(inner) }
            output.put("</blockquote>\n")
        case .preformatted(let runs):
            open("pre", for: block)
            // A parser drops one line feed after <pre>, so this one protects the text's own.
            output.put(">\n")
            output.putHTML(runs[...])
            output.put("</pre>\n")
        case .rule:
            output.put("<hr>\n")
        }
    }

    private mutating func write(_ heading: Heading, in block: Block, label: Label?) {
        let digit = UInt8(ascii: "0") + UInt8(max(1, min(heading.level, 6)))
        output.put("<h")
        output.append(digit)
        output.putAttribute("id", heading.anchor?.name)
        writeAttributes(of: block)
        output.put(">")
        write(heading.label ?? label, isFollowed: !heading.runs.isEmpty)
        output.putHTML(heading.runs[...])
        if let permalinks, let name = heading.anchor?.name {
            writePermalink(to: name, label: permalinks[name] ?? heading.text.shortened(to: 80))
        }
        output.put("</h")
        output.append(digit)
        output.put(">\n")
    }

    private mutating func write(_ list: List, in block: Block) {
        open(list.marker == .bullet ? "ul" : "ol", for: block)
        var expected = list.items.first?.number
        switch list.marker {
        case .bullet: break
        case .numbered(let style):
            if style != .decimal { output.putAttribute("type", style.rawValue) }
            if expected != 1 { output.putAttribute("start", expected.map { String($0) }) }
        case .labelled:
            // The style is inline, so that no template or fragment can show a browser's number beside the real one.
            output.putAttribute("class", ClassName.labelledList)
            output.putAttribute("style", "list-style:none")
        }
        output.put(">\n")
        for item in list.items {
            output.put("<li")
            if item.number != expected { output.putAttribute("value", item.number.map { String($0) }) }
            expected = item.number.map { $0 + 1 }
            finishTag(label: list.marker == .labelled ? item.label : nil, blocks: item.blocks)
            output.put("</li>\n")
        }
        output.put(list.marker == .bullet ? "</ul>\n" : "</ol>\n")
    }

    private mutating func write(_ table: Table, in block: Block) {
        // A table inside another takes the room of its cell.
        let measure = fitsTables ? TableMeasure(table) : nil
        fitsTables = false
        defer { fitsTables = measure != nil }
        let names = openFrame(for: measure)
        // Some browsers take a table's roles away when a stylesheet shows it as records.
        func role(_ name: String) -> String? { names == nil ? nil : name }
        open("table", for: block)
        output.putAttribute("role", role("table"))
        output.put(">\n")
        if !table.caption.isEmpty {
            output.put("<caption")
            finishTag(blocks: table.caption)
            output.put("</caption>\n")
        }
        let headerRows = table.headerRowCount
        var needs = measure?.needs.map(Optional.some) ?? []
        let starts = measure == nil ? [] : table.grid.starts
        for (index, row) in table.rows.enumerated() {
            if index == 0 || index == headerRows { output.put(index < headerRows ? "<thead>\n" : "<tbody>\n") }
            output.put("<tr")
            output.putAttribute("role", role("row"))
            output.put(">")
            for (place, cell) in row.cells.enumerated() {
                output.put(cell.isHeader ? "<th" : "<td")
                if cell.columnSpan > 1 { output.putAttribute("colspan", String(cell.columnSpan)) }
                if cell.rowSpan > 1 { output.putAttribute("rowspan", String(cell.rowSpan)) }
                output.putAttribute(
                    "role", role(index < headerRows ? "columnheader" : cell.isHeader ? "rowheader" : "cell"))
                if let names, index > 0, !cell.blocks.isEmpty,
                    case let own = names.dropFirst(starts[index][place]).prefix(cell.columnSpan).filter({ !$0.isEmpty }),
                    !own.isEmpty
                {
                    output.putAttribute("data-name", own.joined(separator: " / "))
                }
                let need = measure != nil && cell.columnSpan == 1 ? needs[starts[index][place]].take() : nil
                let styles = [cell.alignment.map { "text-align:" + $0.rawValue }, need.map { "--need:\($0)" }]
                    .compactMap { $0 }
                if !styles.isEmpty { output.putAttribute("style", styles.joined(separator: ";")) }
                finishTag(blocks: cell.blocks)
                output.put(cell.isHeader ? "</th>" : "</td>")
            }
            output.put("</tr>\n")
            if index + 1 == headerRows { output.put("</thead>\n") }
        }
        output.put(table.rows.count > headerRows ? "</tbody>\n</table></div>\n" : "</table></div>\n")
    }

    /// The frame scrolls when its table is too wide, and keyboard users must be able to reach it. This returns the
    /// names of the columns if a phone is to show records.
    private mutating func openFrame(for measure: TableMeasure?) -> [String]? {
        // How many characters of a table fit on a phone, and in the column of text.
        let (phone, column) = (46, 80)
        let need = measure?.needs.reduce(0, +) ?? 0
        let names = need > phone ? measure?.names : nil
        output.put("<div")
        output.putAttribute("class", ClassName.tableFrame)
        output.put(" tabindex=\"0\"")
        if let measure {
            if need + measure.wants.reduce(0, +) > 2 * column { output.put(" data-wide") }
            output.putAttribute("data-records", names.map { $0.isEmpty ? "unnamed" : "named" })
            output.putAttribute("style", "--total:\(max(1, need))")
        }
        output.put(">")
        return names
    }

    /// Ends the start tag of an item or a cell and writes what it holds, leaving out a `<p>` that adds nothing.
    private mutating func finishTag(label: Label? = nil, blocks: [Block]) {
        var rest = blocks[...]
        if case .paragraph(let runs) = blocks.first?.kind, blocks[0].isBare, blocks.dropFirst().allSatisfy(\.isList) {
            finishTag(label: label, runs: runs)
            rest = rest.dropFirst()
        } else if blocks.first?.canShowItemLabel == true {
            output.put(">")
            write(rest.removeFirst(), label: label)
        } else {
            finishTag(label: label, runs: [])
        }
        for block in rest { write(block) }
    }

    /// Ends a start tag, which takes over a leading anchor, and writes the runs.
    private mutating func finishTag(label: Label?, runs: [Run]) {
        var rest = runs[...]
        var id: String?
        if case .anchor(let anchor) = rest.first?.content {
            id = anchor.name
            output.putAttribute("id", id)
            rest = rest.dropFirst()
        }
        output.put(">")
        write(label, isFollowed: !rest.isEmpty)
        output.putHTML(rest)
        guard id != nil, let permalinks else { return }
        // A clause's anchor comes after those that the notice has in the same place.
        for case .anchor(let anchor) in runs.prefix(while: \.isAnchor).reversed().lazy.map(\.content) {
            if let citation = permalinks[anchor.name] { return writePermalink(to: anchor.name, label: citation) }
        }
    }

    private mutating func writePermalink(to anchor: String, label: String) {
        output.put("<a")
        output.putAttribute("class", ClassName.permalink)
        output.put(" href=\"#")
        output.putEscaped(anchor.percentEncodedPath)
        output.put("\"")
        output.putAttribute("aria-label", label)
        output.put("></a>")
    }

    private mutating func write(_ label: Label?, isFollowed: Bool) {
        guard let label else { return }
        output.put("<span")
        output.putAttribute("class", ClassName.label)
        output.put(">")
        output.putHTML([Run(label.text, traits: label.traits)])
        output.put(isFollowed ? "</span> " : "</span>")
    }

    private mutating func open(_ name: StaticString, for block: Block) {
        output.put("<")
        output.put(name)
        writeAttributes(of: block)
    }

    private mutating func writeAttributes(of block: Block) {
        if block.isBare { return }
        output.putAttributes(language: block.language, direction: block.direction)
        write(block.alignment)
    }

    private mutating func write(_ alignment: ParagraphAlignment?) {
        output.putAttribute("style", alignment.map { "text-align:" + $0.rawValue })
    }
}
