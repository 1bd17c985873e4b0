import NoticeText

/// Writes `word/document.xml`, and collects what the other parts need. Elements stand in the order of ECMA-376's
/// schema, since Word refuses any other.
struct BodyWriter {
    var xml = XMLOutput(root: "w:document")
    var bookmarks = BookmarkNames()
    var relationships = RelationshipList()
    private(set) var lists = ListPlan()
    /// The language that the styles declare, and that of the current notice.
    let defaultLanguage: LanguageTag?
    private(set) var language: LanguageTag?
    private var places: (former: [ListPlan.ListLevel], current: [ListPlan.ListLevel]) = ([], [])
    /// Bookmarks, pictures and tracked changes each need a number of their own.
    private var lastNumber = 0
    private let footer: String
    /// LibreOffice takes an insertion that ends a paragraph and one that opens the next for a single one, and loses the
    /// break between them when that is rejected. A date on the first keeps them apart.
    private var standsApart = false

    init(_ manuscripts: [Manuscript]) {
        defaultLanguage = manuscripts.first?.language
        footer = relationships.addFooter()
        xml.open("w:body")
        for (index, manuscript) in manuscripts.enumerated() {
            language = manuscript.language
            places = lists.places(in: manuscript)
            bookmarks.start(manuscript)
            write(manuscript.blocks, width: Page.textWidth)
            // The last section is described by the body, and each other one by a paragraph at its end.
            let isLast = index == manuscripts.count - 1
            if !isLast {
                xml.open("w:p")
                xml.open("w:pPr")
            }
            writeSection(header: manuscript.header)
            if !isLast { xml.close(2) }
        }
    }

    mutating func nextNumber() -> String {
        lastNumber += 1
        return String(lastNumber)
    }

    /// Opens the element of a tracked change. It does not have today's date, so that the same input gives the same bytes.
    mutating func openChange(_ name: StaticString) {
        let number = nextNumber()
        xml.open(
            name, ["w:id": number, "w:author": "smallprint", "w:date": standsApart ? "1980-01-01T00:00:00Z" : nil])
    }

    mutating func open(_ change: Manuscript.Change) {
        openChange(change == .inserted ? "w:ins" : "w:del")
    }

    /// `isInChangedRow` says that the blocks come or go with their row, so that nothing need be left of them.
    private mutating func write(_ blocks: [Manuscript.Block], width: Int, isInChangedRow: Bool = false) {
        // A cell and a document end with a paragraph, and Word can remove neither's last mark.
        var isEnded = false
        for (index, block) in blocks.enumerated() {
            switch block {
            case .paragraph(let paragraph):
                standsApart =
                    paragraph.change != .inserted && paragraph.pieces.last?.change == .inserted
                    && blocks.dropFirst(index + 1).first?.opensWithInsertion == true
                write(paragraph)
                standsApart = false
                isEnded = paragraph.change == nil || isInChangedRow
            case .table(let grid):
                write(grid, width: width)
                // The empty paragraph also keeps the table from merging with the next one.
                let change = grid.rows.allSatisfy { $0.change == grid.rows[0].change } ? grid.rows.first?.change : nil
                write(Manuscript.Paragraph(layout: Manuscript.Layout(style: .tableText), change: change))
                isEnded = change == nil || isInChangedRow
            }
        }
        if !isEnded { write(Manuscript.Paragraph(layout: Manuscript.Layout(style: .tableText))) }
    }

    private mutating func write(_ paragraph: Manuscript.Paragraph) {
        let current = paragraph.layout.map { Self.properties(of: $0, places: places.current) }
        let former = paragraph.formerLayout.map { Self.properties(of: $0, places: places.former) }
        xml.open("w:p")
        xml.open("w:pPr")
        xml.append(current ?? former ?? XMLOutput())
        if let change = paragraph.change {
            xml.open("w:rPr")
            open(change)
            xml.close(2)
        }
        if let current, let former, current.bytes != former.bytes {
            openChange("w:pPrChange")
            xml.open("w:pPr")
            xml.append(former)
            xml.close(2)
        }
        xml.close()
        write(paragraph.pieces, isRightToLeft: (paragraph.layout ?? paragraph.formerLayout)?.isRightToLeft == true)
        xml.close()
    }

    private static func properties(of layout: Manuscript.Layout, places: [ListPlan.ListLevel]) -> XMLOutput {
        var xml = XMLOutput()
        if layout.style != .normal { xml.value("w:pStyle", layout.style.identifier) }
        if let marker = layout.marker {
            xml.open("w:numPr")
            xml.value("w:ilvl", String(places[marker].level))
            xml.value("w:numId", String(places[marker].list + 1))
            xml.close()
        }
        if layout.isRightToLeft { xml.empty("w:bidi") }
        if layout.marker == nil, layout.indent != layout.style.indent {
            xml.empty("w:ind", ["w:left": String(layout.style.margin(at: layout.indent))])
        }
        switch layout.alignment {
        case nil: break
        case .center: xml.value("w:jc", "center")
        case .justified: xml.value("w:jc", "both")
        // In a right-to-left paragraph, Word's "left" is the right edge.
        case .left, .right: xml.value("w:jc", (layout.alignment == .left) != layout.isRightToLeft ? "left" : "right")
        }
        return xml
    }

    private mutating func write(_ grid: Manuscript.Grid, width available: Int) {
        let indent = min(Page.indent(grid.indent), available / 2)
        let total = grid.weights.reduce(0, +)
        let widths = grid.weights.map { (available - indent) * $0 / total }
        xml.open("w:tbl")
        xml.open("w:tblPr")
        xml.value("w:tblStyle", "TableGrid")
        if grid.isRightToLeft { xml.empty("w:bidiVisual") }
        xml.empty("w:tblW", ["w:w": String(available - indent), "w:type": "dxa"])
        xml.empty("w:tblInd", ["w:w": String(indent), "w:type": "dxa"])
        xml.empty("w:tblLook", ["w:firstRow": grid.rows.first?.isHeader == true ? "1" : "0"])
        xml.close()
        xml.open("w:tblGrid")
        for width in widths { xml.empty("w:gridCol", ["w:w": String(width)]) }
        xml.close()
        for row in grid.rows {
            xml.open("w:tr")
            xml.open("w:trPr")
            if row.isHeader { xml.empty("w:tblHeader") }
            if let change = row.change {
                open(change)
                xml.close()
            }
            xml.close()
            var rest = widths[...]
            for cell in row.cells {
                write(cell, width: rest.prefix(cell.shape.columnSpan).reduce(0, +), isInChangedRow: row.change != nil)
                rest = rest.dropFirst(cell.shape.columnSpan)
            }
            xml.close()
        }
        xml.close()
    }

    private mutating func write(_ cell: Manuscript.Cell, width: Int, isInChangedRow: Bool) {
        xml.open("w:tc")
        xml.open("w:tcPr")
        xml.empty("w:tcW", ["w:w": String(width), "w:type": "dxa"])
        if cell.shape.columnSpan > 1 { xml.value("w:gridSpan", String(cell.shape.columnSpan)) }
        if cell.shape.spansDown { xml.value("w:vMerge", "restart") }
        if cell.shape.isCovered { xml.empty("w:vMerge") }
        xml.close()
        write(cell.blocks, width: max(0, width - 216), isInChangedRow: isInChangedRow)
        xml.close()
    }

    private mutating func writeSection(header: String?) {
        xml.open("w:sectPr")
        if let header {
            let identifier = relationships.add(header: header)
            xml.empty("w:headerReference", ["w:type": "default", "r:id": identifier])
        }
        xml.empty("w:footerReference", ["w:type": "default", "r:id": footer])
        xml.empty("w:pgSz", ["w:w": String(Page.width), "w:h": String(Page.height)])
        let margin = String(Page.margin)
        xml.empty(
            "w:pgMar",
            [
                "w:top": margin, "w:right": margin, "w:bottom": margin, "w:left": margin, "w:header": "720",
                "w:footer": "720", "w:gutter": "0",
            ])
        xml.close()
    }
}

extension Manuscript.Block {
    fileprivate var opensWithInsertion: Bool {
        guard case .paragraph(let paragraph) = self else { return false }
        return paragraph.pieces.first { !$0.run.isAnchor }?.change == .inserted || paragraph.change == .inserted
    }
}
