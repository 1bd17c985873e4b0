import NoticeDiff
import NoticeText
import TextScanning

/// One file for a reviewer: each translation beside its original, with its findings and what is to be revised.
struct SideBySidePage {
    private var page = ReportPage.opening(titled: "Translations", stylesheet: stylesheet)

    static func write(_ report: TranslationReport) -> [UInt8] {
        var writer = SideBySidePage()
        writer.putOverview(of: report)
        for (number, notice) in report.notices.enumerated() {
            for translation in notice.translations {
                writer.put(translation, of: notice, id: "n\(number + 1)-\(translation.language)")
            }
        }
        writer.page.put(ReportPage.closing)
        return writer.page
    }

    private mutating func putOverview(of report: TranslationReport) {
        page.put("<ul class=\"overview\">\n")
        for (number, notice) in report.notices.enumerated() {
            page.put("<li>")
            page.putElement("b", notice.title)
            for translation in notice.translations {
                let text = "\(translation.language): \(translation.phrase)"
                page.put(
                    text: translation.comparison == nil
                        ? " <a>" : " <a href=\"#n\(number + 1)-\(translation.language)\">")
                page.putEscaped(text)
                page.put("</a>")
            }
            page.put("</li>\n")
        }
        page.put("</ul>\n")
    }

    private mutating func put(
        _ translation: TranslationReport.Translation, of notice: TranslationReport.Notice, id: String
    ) {
        guard let comparison = translation.comparison else { return }
        page.put(text: "<section id=\"\(id)\">\n")
        page.putElement("h2", "\(notice.title) in \(translation.language): \(translation.phrase)")
        if let translated = translation.translated, !translation.changes.isEmpty {
            openTable("To revise, since it translates \(translated.id)", of: comparison)
            for change in translation.changes {
                openCell(in: comparison.original, startsRow: true)
                page += change.html
                page.put("</td>")
                put(
                    translation.passages(for: change), of: comparison.translation,
                    lead: change.isAdded ? "Add it after this:" : nil)
            }
            page.put("</tbody></table>\n")
        }
        // Where one finding stands for the whole translation, the reviewer still needs each place.
        let kept = Set(translation.findings.map(\.subject))
        let shown = comparison.findings.filter { comparison.isWrongThroughout || kept.contains($0.diagnostic.subject) }
        let findings = Dictionary(grouping: shown, by: \.span)
        openTable("The two texts", of: comparison)
        for (index, span) in comparison.spans.enumerated() {
            put(
                comparison.original.passages[span.old], of: comparison.original, startsRow: true,
                isFlagged: findings[index] != nil)
            put(comparison.translation.passages[span.new], of: comparison.translation)
            for finding in findings[index] ?? [] {
                page.put("<tr class=\"finding\"><td colspan=\"2\">")
                putIsolatingQuotations(finding.diagnostic.problem)
                page.put("</td></tr>\n")
            }
        }
        page.put("</tbody></table>\n</section>\n")
    }

    private mutating func openTable(_ caption: String, of comparison: Comparison) {
        page.put("<table>")
        page.putElement("caption", caption)
        page.put("<thead><tr>")
        for edition in [comparison.original, comparison.translation] { page.putElement("th", edition.file) }
        page.put("</tr></thead><tbody>\n")
    }

    private mutating func openCell(in edition: Edition, startsRow: Bool, isFlagged: Bool = false) {
        if startsRow { page.put(isFlagged ? "<tr class=\"flagged\">" : "<tr>") }
        page.put("<td")
        page.putAttribute("lang", edition.language?.description)
        page.putAttribute("dir", edition.direction.rawValue)
        page.put(">")
    }

    private mutating func put(
        _ passages: ArraySlice<Edition.Passage>, of edition: Edition, startsRow: Bool = false, isFlagged: Bool = false,
        lead: String? = nil
    ) {
        openCell(in: edition, startsRow: startsRow, isFlagged: isFlagged)
        if let lead { page.put(text: "<span class=\"note\" lang=\"en\" dir=\"ltr\">\(lead)</span>") }
        for passage in passages {
            page.put(passage.headingLevel == nil ? "<p>" : "<p class=\"heading\">")
            page.putElement("span", String(passage.position.line), class: "line")
            if let citation = passage.citation, !passage.isLabelTyped {
                page.putElement("bdi", citation, class: "label")
                page.put(" ")
            }
            page.putEscaped(passage.text)
            page.put("</p>")
        }
        page.put(startsRow ? "</td>" : "</td></tr>\n")
    }

    /// A quotation in a right-to-left script would otherwise reorder the English around it.
    private mutating func putIsolatingQuotations(_ message: String) {
        message.withBytes { text in
            var start = 0
            var isOpen = false
            for index in text.indices where text[index] == "'" {
                guard
                    isOpen
                        ? text.at(index + 1) == 0 || text.at(index + 1).isOne(of: " ,") : text.at(index - 1) <= .space
                else { continue }
                let part = text.part(start..<index).string
                if isOpen { page.putElement("q", part) } else { page.putEscaped(part) }
                (start, isOpen) = (index + 1, !isOpen)
            }
            page.putEscaped(text.part(from: start).string)
        }
    }

    private static let stylesheet: StaticString = """
        main { max-width: 76rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; overflow-wrap: anywhere; }
        h1 { margin: 0; font-size: 1.75rem; }
        h2 { margin: 2.5rem 0 0; font-size: 1.25rem; }
        .overview { margin: .75rem 0; padding: .75rem 1rem; border-radius: .5rem; background: var(--panel); list-style: none; }
        .overview a { display: inline-block; margin-inline-start: 1em; padding: .15em 0; color: inherit; }
        table { width: 100%; margin-top: 1rem; border-collapse: collapse; table-layout: fixed; }
        caption { padding-bottom: .3em; font-weight: 600; text-align: start; }
        th { position: sticky; top: 0; z-index: 1; background: var(--panel); font-size: .9rem; text-align: start; }
        th, td { padding: .45em .8em; border: 1px solid var(--rule); vertical-align: top; }
        td p { position: relative; margin: 0; padding-inline-start: 2.2rem; }
        td p + p { margin-top: .4em; }
        .heading, .label { font-weight: 700; }
        .line { position: absolute; inset-inline-start: 0; top: .3em; color: var(--faint); font-size: .75rem; font-weight: 400; user-select: none; }
        .note { display: block; color: var(--faint); font-size: .85rem; }
        .flagged td, .finding td { background: var(--del-back); }
        .flagged td { border-bottom: 0; }
        .finding td { border-top: 0; color: var(--del); font-size: .9rem; }
        .finding td::before { content: "Check: "; font-weight: 600; }
        q { unicode-bidi: plaintext; }
        @media (max-width: 40rem) { body { font-size: .85rem; } td p { padding: 0; } .line { display: none; } }
        @media print { main { max-width: none; font-size: 9pt; } tr { break-inside: avoid; } section + section { break-before: page; } }

        """
}
