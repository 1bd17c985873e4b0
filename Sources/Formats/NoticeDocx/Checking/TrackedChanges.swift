import NoticeBuilding

/// Finds every tracked change that was never accepted. The readers need not, since they see only the accepted text.
enum TrackedChanges {
    private static let remedy = "accept or reject all changes in Word"

    static func report(in source: WordDocument, to draft: Draft) {
        for story in draft.stories where !story.descendants(where: marksChange).isEmpty {
            var paragraph = draft.numbers[story.descendants.first { $0.name == .p } ?? story] ?? 1
            // The marks of a row or a cell stand before its first paragraph.
            var isBeforeParagraph = false
            for element in story.descendants {
                if element.name == .p {
                    paragraph = draft.numbers[element] ?? paragraph
                    isBeforeParagraph = false
                } else if element.name == .tbl || element.name == .tr || element.name == .tc {
                    isBeforeParagraph = true
                } else if marksChange(element.name) {
                    let place = isBeforeParagraph ? min(paragraph + 1, draft.paragraphCount) : paragraph
                    draft.findings.addTrackedChange(at: place, kind(of: element.name), remedy: remedy)
                }
            }
        }
        let others = [
            (source.definitions, "a tracked change to a style or a list"),
            (source.headersAndFooters, "a tracked change in a header or footer"),
        ]
        for (parts, kind) in others where parts.contains(where: { !$0.descendants(where: marksChange).isEmpty }) {
            draft.findings.addTrackedChange(at: 0, kind, remedy: remedy)
        }
    }

    /// `w:tblGridChange` is not among these, because Google Docs writes one into every table.
    private static func marksChange(_ name: XMLName) -> Bool {
        switch name {
        case .ins, .del, .delText, .moveFrom, .moveTo, .conflictInsertion, .conflictDeletion, .cellIns, .cellDel,
            .cellMerge, .rPrChange, .pPrChange, .tblPrChange, .tblPrExChange, .trPrChange, .tcPrChange, .sectPrChange,
            .numberingChange:
            true
        default: false
        }
    }

    private static func kind(of name: XMLName) -> String {
        switch name {
        case .rPrChange, .pPrChange, .sectPrChange: "a tracked change of format"
        case .numberingChange: "a tracked change of numbering"
        case .cellIns, .cellDel, .cellMerge, .tblPrChange, .tblPrExChange, .trPrChange, .tcPrChange:
            "a tracked change to a table"
        default: "a tracked change"
        }
    }
}
