extension MarkdownWriter {
    /// Writes a list as Markdown where it can. One directly after another list would join that, and so is HTML.
    mutating func write(_ list: List, followsList: Bool) {
        guard list.isMarkdown, !followsList else { return writeTagged(list) }
        let isTight = list.isTight
        for (index, item) in list.items.enumerated() {
            if index > 0, isTight { output += newLine } else if index > 0 { separate() }
            let marker = item.number.map { "\($0). " } ?? "- "
            output.put(text: marker)
            indented(by: Array(repeating: .space, count: marker.utf8.count)) { writer in
                guard isTight, item.blocks.count == 2 else { return writer.write(item.blocks) }
                writer.write([item.blocks[0]])
                writer.output += writer.newLine
                writer.write([item.blocks[1]])
            }
        }
    }

    private mutating func writeTagged(_ list: List) {
        // A reader that strips styles then shows a bullet beside each label, and not a second number.
        let isOrdered =
            list.marker == .labelled ? list.items.allSatisfy { $0.label == nil } : list.marker != .bullet
        output.put(isOrdered ? "<ol" : "<ul")
        if case .numbered(let style) = list.marker { output.putAttribute("type", style.rawValue) }
        if list.marker == .labelled { output.putAttribute("style", "list-style:none") }
        output.put(">")
        for item in list.items {
            output += newLine
            output.put("<li")
            output.putAttribute("value", item.number.map { String($0) })
            between("</li>") { writer in
                guard list.marker == .labelled, let label = item.label else { return writer.write(item.blocks) }
                if item.blocks.first?.canShowItemLabel == true { return writer.write(item.blocks, label: label) }
                writer.write(label)
                if !item.blocks.isEmpty { writer.separate() }
                writer.write(item.blocks)
            }
        }
        output += newLine
        output.put(isOrdered ? "</ol>" : "</ul>")
    }
}

extension List {
    /// Whether Markdown can write the list. It only counts up by one from the first number, in digits.
    fileprivate var isMarkdown: Bool {
        guard items.allSatisfy({ !$0.blocks.isEmpty }) else { return false }
        guard marker == .numbered(.decimal), let first = items.first?.number else { return marker == .bullet }
        return (0..<100_000_000).contains(first) && items.enumerated().allSatisfy { $1.number == first + $0 }
    }

    /// Whether each item is one paragraph, with at most a list that may follow it without an empty line.
    fileprivate var isTight: Bool {
        items.allSatisfy { item in
            guard item.blocks.count <= 2, item.blocks.allSatisfy(\.isBare),
                case .paragraph(let runs) = item.blocks.first?.kind
            else { return false }
            guard item.blocks.count == 2 else { return true }
            // A line that is one tag starts a block of HTML, which only an empty line ends.
            if runs.count == 1, case .image = runs[0].content { return false }
            guard case .list(let inner) = item.blocks[1].kind else { return false }
            return inner.isMarkdown && (inner.items.first?.number ?? 1) == 1
        }
    }
}
