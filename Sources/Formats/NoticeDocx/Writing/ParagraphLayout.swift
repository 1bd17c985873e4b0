import NoticeText
import TextScanning

extension Manuscript {
    /// Lays a notice out for Word. `image` gives the bytes at an address, if they are at hand.
    ///
    /// With `countsHeadings`, the numbers that were typed into headings become automatic ones. They stay as typed if
    /// paragraphs have typed numbers too, which would not follow when Word renumbers their heading.
    /// `opensWithTitle` says that the first heading is a title from front matter, and no part of the wording.
    package init(
        _ document: Document, countsHeadings: Bool = false, opensWithTitle: Bool = false,
        image: (Destination) -> [UInt8]? = { _ in nil }
    ) {
        self = withoutActuallyEscaping(image) { image in
            var layout = ParagraphLayout(document, countsHeadings: countsHeadings, image: image)
            layout.awaitsTitle = opensWithTitle
            let blocks = layout.blocks(document.blocks, in: ParagraphLayout.Frame(direction: document.shownDirection))
            layout.manuscript.blocks = blocks
            return layout.manuscript
        }
    }
}

/// Turns the nested blocks of a notice into Word's flat paragraphs.
struct ParagraphLayout {
    /// What the blocks around a paragraph hand down to it.
    struct Frame {
        var style = ParagraphStyle.normal
        var indent = 0
        var alignment: ParagraphAlignment?
        var language: LanguageTag?
        var direction: TextDirection?
        /// The marker of the innermost list item.
        var item: Int?
        var isInTable = false
    }

    var manuscript: Manuscript
    private let image: (Destination) -> [UInt8]?
    private let countsHeadings: Bool
    private var pictures: [Destination: Picture?] = [:]
    fileprivate var awaitsTitle = false
    /// The headings that the current paragraph stands under, outermost first.
    private var headings: [(level: Int, marker: Int?)] = []

    fileprivate init(_ document: Document, countsHeadings: Bool, image: @escaping (Destination) -> [UInt8]?) {
        manuscript = Manuscript(language: document.language)
        self.image = image
        self.countsHeadings = countsHeadings && !document.blocks.contains(where: Self.hasTypedNumber)
    }

    mutating func blocks(_ blocks: some Sequence<Block>, in frame: Frame) -> [Manuscript.Block] {
        blocks.flatMap { self.blocks(of: $0, in: frame) }
    }

    /// `marker` is that of the list item which the block opens.
    private mutating func blocks(of block: Block, in outer: Frame, marker: Int? = nil) -> [Manuscript.Block] {
        var frame = outer
        frame.language = block.language ?? frame.language
        frame.direction = block.direction ?? frame.direction
        frame.alignment = block.alignment ?? frame.alignment
        switch block.kind {
        case .paragraph(let runs):
            return [paragraph(runs, in: frame, marker: marker)]
        case .heading(let heading):
            return [paragraph(heading, in: frame, marker: marker)]
        case .preformatted(let runs):
            frame.style = .preformatted
            return Self.stanzas(of: runs).map { paragraph($0, in: frame) }
        case .rule:
            frame.style = .rule
            return [paragraph([], in: frame)]
        case .quote(let quote):
            frame.style = .quote
            return blocks(quote.blocks, in: frame)
        case .definitions(let entries):
            return entries.flatMap { entry in
                var inner = frame
                inner.style = entry.isTerm ? .term : .definition
                return blocks(entry.blocks, in: inner)
            }
        case .list(let list):
            return blocks(of: list, in: frame)
        case .table(let table):
            return blocks(of: table, in: frame)
        }
    }

    private mutating func blocks(of list: List, in outer: Frame) -> [Manuscript.Block] {
        var result: [Manuscript.Block] = []
        var previous: Int?
        for item in list.items {
            var frame = outer
            frame.indent += 1
            if frame.style == .normal || frame.style == .tableText { frame.style = .listParagraph }
            var rest = item.blocks[...]
            if let label = item.label, !LevelPattern.canShow(label.text) {
                var runs = [Run(label.text, traits: label.traits)]
                if case .paragraph(let own) = rest.first?.kind {
                    runs += [Run(" ")] + own
                    rest[rest.startIndex].kind = .paragraph(runs)
                } else {
                    result.append(paragraph(runs, in: frame))
                }
            } else if item.label != nil || list.marker == .bullet {
                let parent = outer.item ?? (outer.isInTable ? nil : headings.last?.marker)
                previous = add(
                    Manuscript.Marker(label: item.label, indent: frame.indent, parent: parent, previous: previous))
                frame.item = previous
                if let first = rest.first, first.canShowItemLabel {
                    result += blocks(of: rest.removeFirst(), in: frame, marker: previous)
                } else {
                    result.append(paragraph([], in: frame, marker: previous))
                }
            }
            result += blocks(rest, in: frame)
        }
        return result
    }

    private mutating func paragraph(_ typed: Heading, in outer: Frame, marker: Int?) -> Manuscript.Block {
        var frame = outer
        if awaitsTitle {
            awaitsTitle = false
            frame.style = .title
            return paragraph(typed.runs, in: frame)
        }
        let isInOutline = frame.style == .normal && frame.indent == 0
        var heading = countsHeadings && isInOutline ? Self.takingLabel(from: typed) : typed
        var marker = marker
        var previous: Int?
        while isInOutline, let last = headings.last, last.level >= heading.level {
            previous = headings.removeLast().marker
        }
        if let label = heading.label, LevelPattern.canShow(label.text) {
            marker = add(
                Manuscript.Marker(
                    label: label, indent: frame.indent, headingLevel: heading.level,
                    parent: isInOutline ? headings.last?.marker : nil, previous: previous))
        } else if let label = heading.label {
            heading.runs.insert(Run(label.text + " ", traits: label.traits), at: 0)
        }
        if isInOutline { headings.append((heading.level, marker)) }
        frame.style = .heading(max(1, min(heading.level, 6)))
        let anchor = heading.anchor.map { [Run(.anchor($0))] } ?? []
        return paragraph(anchor + heading.runs, in: frame, marker: marker)
    }

    private mutating func add(_ marker: Manuscript.Marker) -> Int {
        manuscript.markers.append(marker)
        return manuscript.markers.count - 1
    }

    private mutating func paragraph(_ runs: [Run], in frame: Frame, marker: Int? = nil) -> Manuscript.Block {
        var pieces: [Manuscript.Piece] = []
        for (index, run) in runs.enumerated() {
            var piece = Manuscript.Piece(run: run)
            if let language = frame.language, run.format.details?.language == nil {
                let own = run.format.details
                piece.run.format.details = RunDetails(
                    language: language, direction: own?.direction, style: own?.style ?? SourceStyle())
            }
            if case .image(let image) = run.content {
                piece.picture = picture(at: image.source)
                // A link needs something to stand on, even if the image has no description.
                if piece.picture == nil, image.alternativeText.trimmed.isEmpty { piece.picture = .blank }
                if piece.picture == nil {
                    let before = pieces.last { !$0.run.isAnchor }?.run.text.last ?? " "
                    let after = runs[(index + 1)...].first { !$0.isAnchor }?.text.first ?? " "
                    piece.run.content = .text(
                        (before == " " ? "" : " ") + image.alternativeText + (after == " " ? "" : " "))
                }
            }
            pieces.append(piece)
        }
        let isRightToLeft =
            frame.direction == .automatic ? runs.text.startsRightToLeft : frame.direction == .rightToLeft
        let layout = Manuscript.Layout(
            style: frame.style, indent: frame.indent, alignment: frame.alignment, isRightToLeft: isRightToLeft == true,
            marker: marker)
        return .paragraph(Manuscript.Paragraph(pieces: pieces, layout: layout))
    }

    private mutating func picture(at source: Destination) -> Picture? {
        if let known = pictures[source] { return known }
        let picture = image(source).flatMap(Picture.init)
        pictures.updateValue(picture, forKey: source)
        if picture == nil { manuscript.missingImages.append(source) }
        return picture
    }

    /// Cuts plain text at its blank lines, so that each of its paragraphs is one in Word.
    private static func stanzas(of runs: [Run]) -> [[Run]] {
        guard runs.count == 1, runs[0].format.isPlain, case .text(let text) = runs[0].content else { return [runs] }
        return text.utf8.split(separator: .lineFeed, omittingEmptySubsequences: false)
            .split { $0.allSatisfy(\.isSpace) }
            .map { [Run(String(utf8: Array($0.joined(separator: [.lineFeed]))))] }
    }

    private static func hasTypedNumber(_ block: Block) -> Bool {
        guard case .paragraph(let runs) = block.kind, let first = runs.first(where: { !$0.isAnchor }) else {
            return false
        }
        return first.text.withBytes { text in
            TypedLabel.length(in: text).map { text.part(0..<$0 - 1).contains(.fullStop) } == true
        }
    }

    /// The heading with the number that opens its text as its label.
    private static func takingLabel(from heading: Heading) -> Heading {
        guard heading.label == nil, let index = heading.runs.firstIndex(where: { !$0.isAnchor }),
            heading.runs[index].format.link == nil, case .text(let text) = heading.runs[index].content,
            let length = text.withBytes(TypedLabel.length), text.utf8.dropFirst(length).first == .space,
            TypedLabel.wordCount(opening: heading.runs.text.words, isHeading: true) == 1
        else { return heading }
        var heading = heading
        heading.label = Label(String(utf8: Array(text.utf8.prefix(length))), traits: heading.runs[index].format.traits)
        let rest = String(utf8: Array(text.utf8.dropFirst(length + 1)))
        if rest.isEmpty { heading.runs.remove(at: index) } else { heading.runs[index].content = .text(rest) }
        return heading
    }
}

extension String {
    /// Whether the first letter is of a script that runs from right to left. It is `nil` if there is no letter.
    var startsRightToLeft: Bool? {
        unicodeScalars.first { $0.isLetter }.map(\.isRightToLeft)
    }
}

extension Unicode.Scalar {
    var isRightToLeft: Bool {
        switch value {
        case 0x590...0x8FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFC, 0x10800...0x10FFF, 0x1E800...0x1EFFF: true
        default: false
        }
    }
}
