import NoticeBuilding
import NoticeText
import TextScanning

/// Goes through the XML a second time, and accounts for the wording that the document does not have.
enum DraftAudit {
    static func run(on document: Document, draft: Draft, source: WordDocument) -> NoticeLines {
        let traced = WordAudit.run(on: document, expectedBytes: draft.shownText.count) { audit in
            for story in draft.stories { expect(story, draft: draft, audit: &audit) }
        }
        if traced.notice.wordingLength == 0, !draft.paragraphs.contains(where: \.hasContent) {
            draft.findings.add(.emptyNotice, at: 1, "this notice has no wording; write some, or remove the file")
        }
        reportHeaders(of: source, draft: draft)
        return traced.notice
    }

    private static func expect(_ story: XMLElement, draft: Draft, audit: inout WordAudit) {
        var paragraph = 1
        var series = story.descendants
        while let element = series.next() {
            if element.name == .pPr || element.name == .rPr || element.name == .tcPr {
                // Most elements are properties, which hold no wording.
                series.skip(element)
            } else if !draft.excused.isEmpty, draft.excused.contains(element) {
                series.skip(element)
            } else if element.name == .p {
                paragraph = draft.numbers[element] ?? paragraph
            } else if element.name.isWording {
                element.text.withBytes { audit.expect($0, at: paragraph, findings: &draft.findings) }
            }
        }
    }

    /// A page has no headers or footers. Those with nothing but a page number are not worth a note.
    private static func reportHeaders(of source: WordDocument, draft: Draft) {
        var seen: Set<String> = []
        let wordings = source.headersAndFooters.map { $0.wording.withBytes(\.singleSpaced) }.filter {
            $0.unicodeScalars.contains(where: \.isLetter) && seen.insert($0).inserted
        }
        guard !wordings.isEmpty else { return }
        let all = wordings.joined(separator: " / ")
        draft.findings.add(
            .headerRemoved, .note, at: 0,
            "left out \(all.withBytes(WordAudit.wordCount).counting("word")) in headers and footers: "
                + "\(all.quoted(limit: 100)); move them into the text if they belong to the notice")
    }
}
