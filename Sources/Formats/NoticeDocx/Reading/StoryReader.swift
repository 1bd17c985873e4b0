import NoticeBuilding
import NoticeText
import TextScanning

/// Reads the paragraphs and tables of one flow of text: the body, a text box, or the notes of one kind.
struct StoryReader {
    /// What the table or box around a paragraph means for it.
    struct Enclosure {
        var tableRun = RunProperties()
        var allowsHeadings = true
        /// The colour of the cell, the box or the page.
        var paper = Paint.clear
        var isInBox = false
    }

    private let source: WordDocument
    private let draft: Draft
    private var inline: InlineReader
    /// A paragraph whose mark is hidden or deleted, and which therefore runs on into the next.
    private var unfinished: (paragraph: Paragraph, givesWay: Bool)?
    private var hasPageEnded = false

    init(_ part: Part, source: WordDocument, draft: Draft, pictures: PictureReader, notes: Notes) {
        self.source = source
        self.draft = draft
        inline = InlineReader(part: part, source: source, draft: draft, pictures: pictures, notes: notes)
    }

    /// Reads the body, and then the footnotes and the endnotes that it cites.
    mutating func readBody() throws(Diagnostic) {
        draft.stories.append(source.body)
        let page = Enclosure(paper: pageColor)
        try readAll(in: source.body, page)
        inline.fields.reportUnclosed()
        for (part, cited) in inline.notes.cited {
            var reader = reader(of: part)
            draft.steps.append(.rule)
            for note in cited {
                draft.stories.append(note.element)
                draft.steps.append(.openNote(mark: note.mark))
                reader.inline.pieces = [Piece(content: .bookmark(note.anchor))]
                try reader.readAll(in: note.element, Enclosure(allowsHeadings: false, paper: page.paper))
                draft.steps.append(.close)
            }
            reader.inline.fields.reportUnclosed()
        }
    }

    private var pageColor: Paint {
        guard let background = source.main.root.child(.background) else { return .clear }
        if background.descendants.contains(where: { $0.name == .oldFill }) { return .unknown }
        let color = background[.color].flatMap { $0 == "auto" ? nil : Paint(hex: $0) }
        return color == .white ? .clear : color ?? .clear
    }

    private func reader(of part: Part) -> StoryReader {
        StoryReader(part, source: source, draft: draft, pictures: inline.pictures, notes: inline.notes)
    }

    private mutating func readAll(in container: XMLElement, _ enclosure: Enclosure) throws(Diagnostic) {
        try readBlocks(in: container, enclosure)
        finishParagraph()
    }

    private mutating func readBlocks(in container: XMLElement, _ enclosure: Enclosure) throws(Diagnostic) {
        for element in container.children {
            switch element.name {
            case .p: try readParagraph(element, enclosure)
            case .tbl: try readTable(element, enclosure)
            case .bookmarkStart, .bookmarkEnd: inline.readBookmark(element)
            case .altChunk, .subDoc: inline.reportInsertedFile()
            case .sectPr, .tcPr, .sdtPr, .sdtEndPr: break
            default: try readBlocks(in: element, enclosure)
            }
        }
    }

    private mutating func readParagraph(_ element: XMLElement, _ enclosure: Enclosure) throws(Diagnostic) {
        draft.paragraphCount += 1
        guard draft.paragraphCount <= Limits.paragraphs else { throw .limit(Limits.paragraphs, "paragraphs") }
        draft.numbers[element] = draft.paragraphCount
        let own = element.child(.pPr)
        let style = source.styles.style(own?.value(of: .pStyle), orDefault: "paragraph")
        var paragraph = Paragraph(
            number: draft.paragraphCount, properties: source.styles.defaultParagraph, style: style)
        paragraph.properties.apply(style.paragraph)
        paragraph.properties.apply(ParagraphProperties(own))
        var base = source.styles.defaultRun
        base.apply(enclosure.tableRun)
        base.apply(style.run)

        let markElement = own?.child(.rPr)
        let mark = source.styles.run(markElement, over: base)
        let isDeleted = markElement?.children.contains { $0.name.isDeletion } == true
        let endsSection = own?.child(.sectPr) != nil
        let isOnlyBreak = endsSection && !element.descendants.contains { $0.name.isWording }
        if !isDeleted, !isOnlyBreak { count(&paragraph, mark: mark) }
        paragraph.mayBeHeading = enclosure.allowsHeadings && !inline.fields.isInContents
        paragraph.startsPage = hasPageEnded || paragraph.properties.startsPage == true

        let ground = UnseenText.Ground(
            paragraph: element, paper: (paragraph.properties.shading ?? .clear).over(enclosure.paper),
            isInBox: enclosure.isInBox || own?.child(.framePr) != nil)
        try inline.read(element, into: &paragraph, base: base, on: ground)
        try draft.checkGeneratedBytes()
        if endsSection { inline.notes.startNextSection() }
        hasPageEnded = endsSection || inline.endsWithPageBreak || (paragraph.startsPage && paragraph.text.isEmpty)

        let isHidden = mark.on.contains(.hidden) && source.options.hiddenText == .omit
        // A hidden paragraph uses up a number, which is how Word skips some, but shows no label.
        if mark.on.contains(.hidden), paragraph.text.isEmpty { paragraph.item = nil }
        let isDropCap = ["drop", "margin"].contains(own?.child(.framePr)?[.dropCap])
        let runsOn = isHidden || isDropCap || isDeleted
        join(paragraph, givesWay: isDeleted || isDropCap)
        if !runsOn { finishParagraph() }
        try readAnchoredContent(enclosure)
    }

    /// Gives a paragraph of a list its label, and the indents of its level.
    private mutating func count(_ paragraph: inout Paragraph, mark: RunProperties) {
        guard let definition = paragraph.properties.numbering.flatMap({ source.lists[$0] }) else { return }
        let linked = paragraph.style.ids.lazy.compactMap { id in
            (0..<ListLevel.count).first { definition.levels[$0]?.style == id }
        }
        let level = paragraph.properties.level ?? linked.first ?? 0
        var look = mark
        look.show()
        paragraph.item = inline.fields.advance(definition, level: level, mark: look)
        if let own = definition.levels[level] { paragraph.properties.indent(like: own.paragraph) }
        guard let format = paragraph.item?.unknownFormat else { return }
        draft.warn(
            .numberingUnknown,
            "the number format \(format.quoted()) is not known in this language, so digits are used; "
                + "choose another, or type the labels")
    }

    /// Joins a paragraph to the one that runs on into it. They take the label and the style of the first that shows
    /// anything, unless that one gives way, as one does whose mark is deleted.
    private mutating func join(_ paragraph: Paragraph, givesWay: Bool) {
        guard var (joined, didGiveWay) = unfinished.take() else {
            unfinished = (paragraph, givesWay)
            return
        }
        if didGiveWay || (joined.text.isEmpty && joined.item == nil) {
            joined.number = joined.text.isEmpty ? paragraph.number : joined.number
            joined.properties = paragraph.properties
            joined.style = paragraph.style
            joined.item = paragraph.item
            didGiveWay = givesWay
        }
        joined.pieces += paragraph.pieces
        joined.text += paragraph.text
        unfinished = (joined, didGiveWay)
    }

    private mutating func finishParagraph() {
        guard var paragraph = unfinished.take()?.paragraph else { return }
        if paragraph.item?.isBullet == true, !paragraph.hasContent { paragraph.item = nil }
        guard !paragraph.pieces.isEmpty || paragraph.item?.label != nil else { return }
        draft.steps.append(.paragraph(draft.paragraphs.count))
        draft.paragraphs.append(paragraph)
    }

    /// Reads the text boxes and the rule that the last paragraph holds. They follow it.
    private mutating func readAnchoredContent(_ enclosure: Enclosure) throws(Diagnostic) {
        let (boxes, hasRule) = inline.pictures.takeAnchored()
        guard hasRule || !boxes.isEmpty else { return }
        finishParagraph()
        if hasRule { draft.steps.append(.rule) }
        for (box, fill) in boxes {
            var reader = reader(of: inline.part)
            let paper = fill.over(enclosure.paper)
            reader.inline.fields.counters = draft.boxCounters
            defer { draft.boxCounters = reader.inline.fields.counters }
            try reader.readAll(
                in: box, Enclosure(allowsHeadings: enclosure.allowsHeadings, paper: paper, isInBox: true))
            reader.inline.fields.reportUnclosed()
        }
    }

    private mutating func readTable(_ element: XMLElement, _ enclosure: Enclosure) throws(Diagnostic) {
        let table = TableLayout(element, styles: source.styles)
        draft.excused.formUnion(table.deleted)
        guard !table.rows.isEmpty else { return }
        finishParagraph()
        for row in table.rows { draft.cellCount += row.cells.reduce(0) { $0 + $1.columnSpan } }
        guard draft.cellCount <= Limits.tableSlots else {
            throw .limit(Limits.tableSlots, "cells in its tables", at: draft.paragraphCount + 1)
        }
        for marker in table.bookmarks { inline.readBookmark(marker) }
        draft.steps.append(.openTable(indent: table.indent, isRightToLeft: table.isRightToLeft))
        var cellSteps: [[Int]] = []
        var isBold: [Bool] = []
        for (index, row) in table.rows.enumerated() {
            draft.steps.append(.row)
            let first = draft.paragraphs.count
            cellSteps.append([])
            for cell in row.cells {
                guard !cell.isCovered else {
                    passOver(cell.element)
                    continue
                }
                cellSteps[index].append(draft.steps.count)
                draft.steps.append(.openCell(isHeader: false, columnSpan: cell.columnSpan, rowSpan: cell.rowSpan))
                var inner = enclosure
                inner.tableRun = table.run(of: cell, inRow: index)
                inner.allowsHeadings = enclosure.allowsHeadings && table.hasOneColumn
                inner.paper = table.shading(of: cell, inRow: index).over(enclosure.paper)
                if let content = cell.element { try readAll(in: content, inner) }
                draft.steps.append(.close)
            }
            if index < 2 { isBold.append(draft.paragraphs[first...].isAllBold) }
        }
        draft.steps.append(.close)
        for step in cellSteps.prefix(table.headerRowCount(boldRows: isBold, isOurs: source.variables.isOurs)).joined() {
            guard case .openCell(_, let columnSpan, let rowSpan) = draft.steps[step] else { continue }
            draft.steps[step] = .openCell(isHeader: true, columnSpan: columnSpan, rowSpan: rowSpan)
        }
    }

    /// Word shows nothing of a cell that is merged into another.
    private func passOver(_ cell: XMLElement?) {
        guard let cell else { return }
        draft.excused.insert(cell)
        let loss = Loss(.hiddenText, "that a merged cell covers", "split the cell in Word to see them")
        draft.findings.add(loss, of: cell.wording, at: draft.paragraphCount)
    }
}

extension ArraySlice<Paragraph> {
    /// Whether there is wording, and all of it is bold.
    fileprivate var isAllBold: Bool {
        let worded = filter { $0.text.withBytes(\.hasWording) }
        return !worded.isEmpty && worded.allSatisfy { $0.sharedTraits.contains(.bold) }
    }
}
