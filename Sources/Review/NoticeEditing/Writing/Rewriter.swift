import NoticeDiff
import NoticeText
import TextScanning

/// Makes the edits in the source's bytes, and says how the result ought to read.
struct Rewriter {
    let source: MarkdownSource
    let returned: [Passage]
    let edits: [Edit]
    let layout: Layout
    /// By entry of the layout.
    private(set) var expected: [Passage]
    /// The edits that turned out to be impossible. If there is one, the bytes are of no use.
    var obstacles: [Int: Edit.Obstacle] = [:]
    var splices: [Splice] = []
    let markers: Markers
    private let links: [Destination: (opener: Range<Int>, closer: Range<Int>)]
    private let width: Int?

    init(_ source: MarkdownSource, returned: [Passage], edits: [Edit], kept: [Span], trustsLabels: Bool) {
        (self.source, self.returned, self.edits) = (source, returned, edits)
        layout = Layout(edits, kept: kept, source: source.passages, returned: returned)
        expected = layout.entries.map { entry in
            var passage = entry.isPlaced ? returned[entry.new ?? 0] : source.passages[entry.old ?? 0]
            if entry.isPlaced { passage.quoteDepth = -1 }
            return passage
        }
        markers = Markers(layout, shapes: expected, source: source, returned: returned, trustsLabels: trustsLabels)
        // A link whose text is its label in a list of definitions can be spelt so only with that text.
        let spelt = source.spellings.flatMap { $0 ?? [] }.flatMap { $0?.links ?? [:] }.filter {
            $0.value.closer.count > 3
        }
        links = Dictionary(spelt.map { ($0.key, $0.value) }) { first, _ in first }
        width = source.wrappingWidth
        for (number, entry) in layout.entries.enumerated() where !entry.isPlaced {
            guard let old = entry.old, let place = source.place(of: old) else { continue }
            if let marker = markers.markers[number], let range = place.marker {
                splices.append(Splice(range: range, bytes: Array(marker.utf8)))
            }
            if trustsLabels, let new = entry.new {
                splices += renumbering(source.passages[old], as: returned[new], at: place)
            }
            if entry.edit != nil {
                splices += rewriteText(of: number, at: place, indent: source.continuation(of: place))
            }
        }
        removeLines()
        insertLines()
    }

    var bytes: [UInt8] { source.bytes.part(source.bytes.indices, with: splices) }

    /// The number of an item that a heading opens follows the returned one, if it is typed as it shows.
    private func renumbering(_ old: Passage, as new: Passage, at place: MarkdownSource.Place) -> [Splice] {
        guard let label = old.countedLabel, let wanted = new.firstWord, new.isHeading, wanted != label,
            wanted.last == label.last,
            source.bytes[place.textStart...].starts(with: label.utf8)
        else { return [] }
        return [Splice(range: place.textStart..<place.textStart + label.utf8.count, bytes: Array(wanted.utf8))]
    }

    /// The splices that give an entry's passage of the source the text of the returned one.
    mutating func rewriteText(of number: Int, at place: MarkdownSource.Place, indent: [UInt8]) -> [Splice] {
        guard let old = layout.entries[number].old, let new = layout.entries[number].new,
            let spellings = source.spellings[old]
        else { return [] }
        let (before, after) = (source.passages[old], returned[new])
        let holders = after.kind == .row ? cellRanges(of: place) : []
        guard before.cells.count == after.cells.count else {
            return rewriteColumns(of: number, at: place, holders: holders)
        }
        return before.cells.indices.compactMap { cell in
            let text = self.text(
                of: number, cell: cell, from: (before.cells[cell], spellings[cell]),
                column: place.textStart - place.lines.lowerBound, indent: indent)
            if let extent = spellings[cell]?.extent { return Splice(range: extent, bytes: text) }
            return text.isEmpty || holders.count != before.cells.count
                ? nil : Splice(range: holders[cell], bytes: Self.padded(text))
        }
    }

    /// The Markdown of one cell of an entry, or of its only text.
    mutating func text(
        of number: Int, cell: Int, from old: (letters: [Letter], spelling: Spelling?), column: Int, indent: [UInt8]
    ) -> [UInt8] {
        guard let new = layout.entries[number].new, let edit = layout.entries[number].edit else { return [] }
        let spelling = old.spelling ?? Spelling()
        let others = edits[edit].span.old.filter {
            edits[edit].span.old.count + edits[edit].span.new.count > 2 || $0 != layout.entries[number].old
        }
        let spare = others.flatMap { other in
            (source.spellings[other]?.first??.tags ?? []).map {
                (tag: $0, letters: Array(source.passages[other].cells[0][$0.letters]))
            }
        }
        let match = WordMatch(from: old.letters, tags: spelling.tags, to: returned[new].cells[cell], spare: spare)
        if let tag = match.editedTags.first { obstacles[edit] = .tag(tag.kind) }
        expected[number].cells[cell] = match.letters
        let writer = InlineWriter(
            source, links: links, style: InlineWriter.Style(rawValue: edits[edit].attempt) ?? .html,
            indent: returned[new].kind == .paragraph ? indent : nil, width: width)
        return writer.write(match, over: old.letters, spelling: spelling, column: column)
    }

    /// What stands between the pipes of a row.
    private func cellRanges(of place: MarkdownSource.Place) -> [Range<Int>] {
        source.bytes.withBytes { bytes in
            let line = bytes.part(place.textStart..<source.nextLine(after: place.textStart)).trimmed
            let pipes = line.indices.filter { line[$0] == "|" && line.at($0 - 1) != "\\" }
            let edges = (pipes.first == 0 ? [] : [-1]) + pipes + (pipes.last == line.count - 1 ? [] : [line.count])
            return zip(edges, edges.dropFirst()).map { place.textStart + $0 + 1..<place.textStart + $1 }
        }
    }

    /// Writes a row that gained or lost a column anew, from the cells that it keeps. The rule under a first row follows it.
    private mutating func rewriteColumns(of number: Int, at place: MarkdownSource.Place, holders: [Range<Int>])
        -> [Splice]
    {
        let (before, after) = (
            source.passages[layout.entries[number].old ?? 0], returned[layout.entries[number].new ?? 0]
        )
        guard holders.count == before.cells.count else { return [] }
        var matcher = SequenceMatcher(
            old: before.cells.map { $0.key(maskingClauseNumbers: false) },
            new: after.cells.map { $0.key(maskingClauseNumbers: false) })
        let kept = Dictionary(
            uniqueKeysWithValues: matcher.matches(in: Span(old: before.cells.indices, new: after.cells.indices)).flatMap
            { zip($0.new, $0.old) })
        expected[number].cells = after.cells.indices.map { cell in kept[cell].map { before.cells[$0] } ?? [] }
        var cells: [[UInt8]] = []
        for cell in after.cells.indices {
            let own = kept[cell].map { Array(source.bytes[holders[$0]]) }
            cells.append(own ?? Self.padded(text(of: number, cell: cell, from: ([], nil), column: 0, indent: [])))
        }
        var lines = Self.row(cells) + source.lineEnd
        let ruleStart = source.nextLine(after: place.textStart)
        if ruleStart < place.lines.upperBound {
            let indent = source.continuation(of: place)
            let rules = source.bytes[ruleStart..<place.lines.upperBound].split(separator: UInt8(ascii: "|")).filter {
                $0.contains(UInt8(ascii: "-"))
            }
            let own = after.cells.indices.map { cell in
                kept[cell].flatMap { $0 < rules.count ? rules[$0].filter { !$0.isOne(of: "\r\n") } : nil }
                    ?? Array(" --- ".utf8)
            }
            lines += indent + Self.row(own) + source.lineEnd
        }
        return [Splice(range: place.textStart..<place.lines.upperBound, bytes: lines)]
    }

    static func padded(_ cell: [UInt8]) -> [UInt8] { [.space] + cell + [.space] }

    static func row(_ cells: [[UInt8]]) -> [UInt8] {
        cells.reduce([UInt8(ascii: "|")]) { $0 + $1 + [UInt8(ascii: "|")] }
    }
}
