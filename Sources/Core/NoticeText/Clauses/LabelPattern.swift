import TextScanning

/// How the items of one level of lists are labelled, given by the first label: `1.`, `1.1`, `(a)` or `Article I`.
package struct LabelPattern: Sendable {
    /// The text before each counter, and then the text after the last.
    private var texts = [""]
    private var styles: [Numbering] = []

    /// Gives `nil` unless the label has a `1`, `a`, `A`, `i` or `I` that stands alone.
    package init?(_ firstLabel: String) {
        let scalars = Array(firstLabel.unicodeScalars)
        guard scalars.count <= 40 else { return nil }
        func isWording(_ index: Int) -> Bool {
            scalars.indices.contains(index) && scalars[index].isASCII && UInt8(ascii: scalars[index]).isAlphanumeric
        }
        for index in scalars.indices {
            if !isWording(index - 1), !isWording(index + 1), let style = Numbering(rawValue: String(scalars[index])) {
                styles.append(style)
                texts.append("")
            } else {
                texts[texts.count - 1].unicodeScalars.append(scalars[index])
            }
        }
        if styles.isEmpty { return nil }
    }

    /// The label of an item, given its number after those of the clauses around it.
    fileprivate func label(for numbers: [Int]) -> String {
        let missing = max(0, styles.count - numbers.count)
        let counters = zip(styles.dropFirst(missing), numbers.suffix(styles.count)).map { $0.text($1) }
        return texts[0] + zip(counters, texts.dropFirst(missing + 1)).map(+).joined()
    }
}

extension Document {
    /// The document with its lists of plain numbers labelled level by level. Typed letters and numerals stay.
    ///
    /// A pattern such as `1.1` on the first level takes its first number from the heading above.
    package func labellingLists(with patterns: [LabelPattern]) -> Document {
        var labelled = self
        var section: [Int] = []
        for index in blocks.indices {
            if case .heading(let heading) = blocks[index].kind {
                let typed = heading.text.withBytes(ClauseStart.read)?.citation.counters
                section = typed?.compactMap { counter in counter.likelyStyle.flatMap(counter.value) } ?? []
            }
            labelled.blocks[index] = blocks[index].labellingLists(with: patterns[...], around: section)
        }
        return labelled
    }
}

extension Block {
    fileprivate func labellingLists(with patterns: ArraySlice<LabelPattern>, around: [Int]) -> Block {
        guard case .list(let list) = kind, list.marker != .bullet, let pattern = patterns.first else { return self }
        var items = list.items
        for index in items.indices {
            let typed = items[index].label?.text ?? ""
            let counter = typed.withBytes(ClauseStart.read)?.citation.counters.last
            let numbers = around + [items[index].number ?? counter?.value(in: .decimal) ?? index + 1]
            let isPlain = counter.map { typed == $0.text + "." || typed == $0.text + ")" } == true
            if isPlain, counter?.likelyStyle == .decimal, !items[index].isFootnote {
                items[index].label?.text = pattern.label(for: numbers)
            }
            items[index].blocks = items[index].blocks.map {
                $0.labellingLists(with: patterns.dropFirst(), around: numbers)
            }
        }
        var block = self
        block.kind = .list(List(labelled: items))
        return block
    }
}

extension List.Item {
    fileprivate var isFootnote: Bool {
        guard case .anchor(let anchor) = blocks.first?.runs?.first?.content else { return false }
        return ClauseStart.isFootnote(named: anchor.name)
    }
}
