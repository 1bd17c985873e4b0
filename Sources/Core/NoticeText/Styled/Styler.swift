/// Flattens a document's blocks into the paragraphs of styled text.
struct Styler {
    /// What the blocks around a paragraph say about it.
    struct Context {
        var indent: Double = 0
        var traits: Traits = []
        var scale: Double = 1
        var headingLevel: Int?
        var language: LanguageTag?
        var direction: TextDirection?
        var alignment: ParagraphAlignment?
    }

    private static let headingScales = [1.6, 1.35, 1.15, 1, 1, 1]

    let theme: Theme
    let linkStyles: LinkStyles
    var text = StyledText()
    var bytes: [UInt8] = []
    /// The length of `bytes` in UTF-16.
    var offset = 0
    var context = Context()
    /// The link that the last run was in, while more can join it.
    var openLink: Link?
    /// The label of an item whose first paragraph is still to come, and the indent at which it hangs.
    private var waitingLabel: (label: Label, indent: Double)?
    /// Set where the next paragraph belongs with the last, as the cells of one row do.
    var followsClosely = false
    /// How many bytes of headings and spanning cells tables have repeated so far, which is limited.
    var repeatedBytes = 0

    init(theme: Theme, document: Document) {
        self.theme = theme
        linkStyles = theme.linkStyles
        text.language = document.language
        text.alignment = theme.alignment
        text.lineLimit = theme.lineLimit
        text.lineBreakMode = theme.lineBreakMode
        context.language = document.language
        context.direction = document.shownDirection
    }

    mutating func finish() -> StyledText {
        if text.paragraphs.last?.range.lowerBound == offset { text.paragraphs.removeLast() }
        endParagraph()
        text.string = String(utf8: bytes)
        for index in text.links.indices { text.restyleLink(at: index) }
        return text
    }

    mutating func add(_ blocks: [Block]) {
        for block in blocks {
            let outer = context
            context.language = block.language ?? context.language
            context.direction = block.direction ?? context.direction
            context.alignment = block.alignment ?? context.alignment
            add(block.kind)
            context = outer
        }
    }

    mutating func addParagraph(_ runs: [Run], label: Label? = nil) {
        guard label != nil || runs.contains(where: \.isShown) else { return add(runs) }
        startParagraph()
        if let label {
            if text.paragraphs.last?.style.label == nil { name(label) }
            add([Run(label.text, traits: label.traits)] + (runs.isEmpty ? [] : [Run(" ")]))
        }
        add(runs)
    }

    /// Goes on after a line break, under the text of the line before.
    mutating func startLine() {
        var style = text.paragraphs.last?.style ?? ParagraphStyle()
        style.label = nil
        style.firstLineIndent = style.indent
        style.spacingBefore = 0
        endParagraph()
        text.paragraphs.append(StyledText.Paragraph(range: offset..<offset, style: style))
    }

    func ems(_ count: Double) -> Double {
        (theme.fontSize * count).length(in: 0...10000) ?? 0
    }

    private mutating func add(_ kind: Block.Kind) {
        switch kind {
        case .paragraph(let runs):
            addParagraph(runs)
        case .heading(let heading):
            let level = max(1, min(heading.level, 6))
            context.headingLevel = level
            context.scale = Self.headingScales[level - 1]
            context.traits.insert(.bold)
            let count = text.paragraphs.count
            addParagraph(heading.runs, label: heading.label)
            guard let anchor = heading.anchor else { return }
            note(anchor, at: count < text.paragraphs.count ? text.paragraphs[count].range.lowerBound : offset)
        case .list(let list):
            add(list)
        case .definitions(let entries):
            let outer = context
            for entry in entries {
                if entry.isTerm { context.traits.insert(.bold) } else { context.indent += 1.5 }
                add(entry.blocks)
                context = outer
            }
        case .table(let table):
            add(table)
        case .quote(let quote):
            context.indent += 1.5
            add(quote.blocks)
        case .preformatted(let runs):
            context.traits.insert(.code)
            addParagraph(runs)
        case .rule:
            addParagraph([Run("———")])
        }
    }

    private mutating func add(_ list: List) {
        if waitingLabel != nil { startParagraph() }
        let outer = context.indent
        let items = list.marker == .labelled ? list.items.map(\.takingHeadingsLabel) : list.items
        let widest = items.map { $0.label?.text.unicodeScalars.count ?? 1 }.max() ?? 1
        context.indent += min(0.6 * Double(widest) + 0.8, 6)
        for item in items {
            waitingLabel = (list.marker == .bullet ? Label("•") : item.label).map { ($0, outer) }
            add(item.blocks)
            if waitingLabel != nil { startParagraph() }
        }
    }

    mutating func startParagraph() {
        if !text.paragraphs.isEmpty {
            append("\n", style: style(for: Format(), in: Context(language: text.language)), link: nil)
        }
        endParagraph()
        var style = ParagraphStyle(headingLevel: context.headingLevel)
        style.indent = ems(context.indent)
        style.firstLineIndent = ems(waitingLabel?.indent ?? context.indent)
        style.alignment = context.alignment
        style.direction = context.direction
        if !text.paragraphs.isEmpty, !followsClosely {
            style.spacingBefore = ems(context.headingLevel == nil ? 0.6 : 1.2)
        }
        followsClosely = false
        text.paragraphs.append(StyledText.Paragraph(range: offset..<offset, style: style))
        guard let label = waitingLabel?.label else { return }
        waitingLabel = nil
        name(label)
        add([Run(label.text, traits: label.traits), Run("\t")])
    }

    private mutating func name(_ label: Label) {
        text.paragraphs[text.paragraphs.count - 1].style.label =
            label.traits.contains(.capitals) ? capitals(label.text, language: context.language) : label.text
    }

    private mutating func endParagraph() {
        guard let start = text.paragraphs.last?.range.lowerBound else { return }
        text.paragraphs[text.paragraphs.count - 1].range = start..<offset
    }
}

extension List.Item {
    /// The item with the label of the heading that opens it, if it has none of its own. HTML cannot tell the two apart.
    fileprivate var takingHeadingsLabel: List.Item {
        guard label == nil, case .heading(var heading) = blocks.first?.kind else { return self }
        var item = self
        item.label = heading.label
        heading.label = nil
        item.blocks[0].kind = .heading(heading)
        return item
    }
}
