/// Writes a document as wrapped plain text.
package struct PlainTextWriter {
    var lines = LineWrapper()
    private let shownAddress: (Destination) -> String?
    /// One paragraph before it is wrapped, kept to reuse its storage.
    private var scratch: [UInt8] = []

    /// Appends `document`. `address` gives the text for the destination of each link that leaves the page.
    package static func write(
        _ document: Document, into output: inout [UInt8], address: @escaping (Destination) -> String = \.address
    ) {
        var writer = PlainTextWriter(shownAddress: { $0.kind == .fragment ? nil : address($0) })
        writer.scratch.reserveCapacity(1024)
        swap(&writer.lines.output, &output)
        writer.write(document.blocks)
        swap(&writer.lines.output, &output)
    }

    /// Writes blocks with an empty line between them. A compact list follows its introduction directly.
    mutating func write(_ blocks: [Block], isCompact: Bool = false) {
        for index in blocks.indices {
            if index > 0 && !isCompact { lines.separate() }
            switch blocks[index].kind {
            case .paragraph(let runs):
                write(runs)
            case .heading(let heading):
                write(heading)
            case .list(let list):
                write(list)
            case .definitions(let entries):
                for (place, entry) in entries.enumerated() {
                    if place > 0, entry.isTerm, !entries[place - 1].isTerm { lines.separate() }
                    indented(by: entry.isTerm ? 0 : 4) { $0.write(entry.blocks) }
                }
            case .table(let table):
                write(table)
            case .quote(let quote):
                indented(by: 4) { $0.write(quote.blocks) }
            case .preformatted(let runs):
                for line in plain(runs).split(separator: .lineFeed, omittingEmptySubsequences: false) {
                    lines.verbatim(line)
                }
            case .rule:
                lines.verbatim(repeatElement(UInt8(ascii: "_"), count: lines.room))
            }
        }
    }

    func plain(_ runs: [Run]) -> [UInt8] {
        var text: [UInt8] = []
        text.putPlain(runs, address: shownAddress)
        return text
    }

    mutating func indented(by columns: Int, _ body: (inout PlainTextWriter) -> Void) {
        let outer = lines.indent
        lines.indent += columns
        body(&self)
        lines.endLabels()
        lines.indent = outer
    }

    mutating func wrap(_ text: [UInt8]) {
        text.withBytes { lines.wrap($0) }
    }

    private mutating func write(_ runs: [Run]) {
        // Most paragraphs are one run that can be wrapped as it stands.
        if runs.count == 1, runs[0].format.isPlain, case .text(let text) = runs[0].content, !text.includes("\u{AD}") {
            return text.withBytes { lines.wrap($0) }
        }
        var text: [UInt8] = []
        swap(&text, &scratch)
        text.removeAll(keepingCapacity: true)
        text.putPlain(runs, address: shownAddress)
        wrap(text)
        swap(&text, &scratch)
    }

    private mutating func write(_ heading: Heading) {
        let isUnderlined = heading.level <= 2 && lines.column == 0
        var runs = heading.runs
        if let label = heading.label {
            runs.insert(Run(label.text + " ", traits: label.traits.subtracting(.superscript)), at: 0)
        }
        let text = plain(runs)
        wrap(text)
        guard isUnderlined, !text.isEmpty else { return }
        let stroke = UInt8(ascii: heading.level == 1 ? "=" : "-")
        lines.verbatim(repeatElement(stroke, count: min(DisplayWidth.of(text), lines.room)))
    }

    private mutating func write(_ list: List) {
        let isCompact = list.items.allSatisfy(\.isBrief)
        let bullet = list.marker == .bullet ? [UInt8(ascii: "-")] : nil
        var hangingWidth = 2
        for index in list.items.indices {
            if index > 0 && !isCompact { lines.separate() }
            if let label = bullet ?? list.items[index].label.map(Self.plain) {
                lines.hang(label)
                hangingWidth = min(DisplayWidth.of(label) + 1, 12)
            }
            indented(by: hangingWidth) { $0.write(list.items[index].blocks, isCompact: isCompact) }
        }
    }

    private static func plain(_ label: Label) -> [UInt8] {
        Array((label.traits.isStruck ? "[deleted: \(label.text)]" : label.text).utf8)
    }
}

extension List.Item {
    /// Whether the item is at most about two lines, with nothing after them but lists of such items.
    fileprivate var isBrief: Bool {
        blocks.enumerated().allSatisfy { index, block in
            switch block.kind {
            case .paragraph(let runs):
                index == 0
                    && runs.reduce(0) { sum, run in
                        if case .text(let text) = run.content { sum + text.utf8.count } else { sum }
                    } <= 150
            case .list(let list): list.items.allSatisfy(\.isBrief)
            default: false
            }
        }
    }
}
