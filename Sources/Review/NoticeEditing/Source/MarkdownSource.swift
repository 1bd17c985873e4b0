import NoticeText
import TextScanning

/// A notice's Markdown beside what it converts to, so that each letter can be found again in the text.
package struct MarkdownSource: Sendable {
    /// The lines that hold one passage.
    struct Place: Sendable {
        /// From the start of its first line to after the line end of its last.
        var lines: Range<Int>
        /// Where its text starts, after the indent and the marks of its quotation, item and heading.
        var textStart: Int
        /// The bullet or the label of its item.
        var marker: Range<Int>?
    }

    /// The text after the front matter.
    package let bytes: [UInt8]
    private(set) var passages: [Passage]
    /// By passage and cell. A passage that could not be followed through the source has none.
    private(set) var spellings: [[Spelling?]?] = []
    let lineEnd: [UInt8]

    /// The origins of the document's blocks are offsets in `bytes`. Those past its end are in partials.
    package init(_ bytes: [UInt8], document: Document, variables: [String: String]) {
        self.bytes = bytes
        passages = Passage.all(in: document)
        lineEnd =
            bytes.firstIndex(of: .lineFeed).map { $0 > 0 && bytes[$0 - 1] == .carriageReturn } == true
            ? [13, 10] : [10]
        spellings = bytes.withBytes { source in
            passages.map { passage in
                var reached = 0
                let found = zip(passage.cells, passage.origins).map { letters, origin -> Spelling? in
                    guard var origin, source.indices.contains(origin), !passage.isCode else { return nil }
                    let typed = Array(letters.dropFirst(passage.countedLetters))
                    guard !typed.isEmpty else { return nil }
                    // A cell starts after the one before it, whatever padding the two have.
                    if passage.kind == .row {
                        origin = source.skip(from: max(origin, reached)) { $0.isOne(of: " \t|") }
                    }
                    let spelling = SpellingScanner.spelling(of: typed, in: source, from: origin, variables: variables)
                    reached = spelling?.extent.upperBound ?? reached
                    return spelling?.following(passage.countedLetters)
                }
                return zip(found, passage.cells).allSatisfy { $0 != nil || $1.isEmpty } ? found : nil
            }
        }
        for (index, cells) in spellings.enumerated() {
            for (cell, spelling) in (cells ?? []).enumerated() {
                for tag in spelling?.tags ?? [] where tag.kind == .clause {
                    for letter in tag.letters { passages[index].cells[cell][letter].isClauseNumber = true }
                }
            }
        }
    }

    func lineStart(at offset: Int) -> Int { bytes[..<offset].lastIndex(of: .lineFeed).map { $0 + 1 } ?? 0 }

    /// The start of the next line, or the end of the text.
    func nextLine(after offset: Int) -> Int {
        bytes[min(offset, bytes.count)...].firstIndex(of: .lineFeed).map { $0 + 1 } ?? bytes.count
    }

    /// Whether the line that starts here has nothing but white space and the marks of a quotation.
    func isBlank(lineAt start: Int) -> Bool {
        bytes[start..<nextLine(after: start)].allSatisfy { $0.isSpace || $0 == ">" }
    }

    /// It is `nil` for a passage that is not spelt in this source.
    func place(of index: Int) -> Place? {
        let extents = spellings[index]?.compactMap { $0?.extent } ?? []
        guard let first = extents.first, let last = extents.last else { return nil }
        let start = lineStart(at: first.lowerBound)
        var place = Place(lines: start..<nextLine(after: last.upperBound), textStart: first.lowerBound)
        bytes.withBytes { source in
            var offset = source.skip(from: start) { $0 == .space || $0 == .tab || $0 == ">" }
            if passages[index].kind == .row {
                place.textStart = offset
            } else {
                let lead = source.part(offset..<max(offset, first.lowerBound))
                let markerEnd = offset + lead.skip(from: 0) { !$0.isSpace }
                if passages[index].list != nil, markerEnd > offset, source[offset] != "<" {
                    place.marker = offset..<markerEnd
                    offset = markerEnd
                }
                offset = source.skip(from: offset) { $0.isSpace || ($0 == "#" && passages[index].isHeading) }
                place.textStart = min(offset, first.lowerBound)
            }
            // An attribute list, and the rule under a heading or under a table's first row, belong to the line above.
            let following = source.part(place.lines.upperBound..<nextLine(after: place.lines.upperBound)).trimmed
            let isRule =
                !following.isEmpty && following.allSatisfy { $0.isOne(of: "=-|: ") }
                && passages[index].kind != .paragraph
            if following.has("{:") || isRule { place.lines = start..<nextLine(after: place.lines.upperBound) }
        }
        return place
    }

    /// What opens a line that continues a passage: its indent and the marks of its quotation.
    func continuation(of place: Place) -> [UInt8] {
        String(decoding: bytes[place.lines.lowerBound..<place.textStart], as: UTF8.self).unicodeScalars.map {
            $0 == ">" || $0 == "\t" ? UInt8($0.value) : .space
        }
    }

    /// The width at which the author wraps paragraphs, or `nil` if each has one line.
    var wrappingWidth: Int? {
        var widths: [Int] = []
        var unwrapped = 0
        for index in passages.indices where passages[index].kind == .paragraph {
            guard let place = place(of: index) else { continue }
            let lines = bytes[place.lines].split(separator: .lineFeed).map { $0.count { !$0.isContinuation } }
            let breaks = passages[index].cells[0].count { $0.value == "\n" }
            if lines.count > breaks + 1 {
                widths += lines.dropLast()
            } else if lines.contains(where: { $0 > 130 }) {
                unwrapped += 1
            }
        }
        return widths.count > unwrapped ? max(60, widths.sorted()[widths.count * 9 / 10]) : nil
    }
}
