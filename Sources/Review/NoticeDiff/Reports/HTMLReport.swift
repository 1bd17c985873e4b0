import NoticeText

/// One page without scripts or requests: a summary, then each changed notice in full with its changes marked.
enum HTMLReport {
    static func write(_ comparison: SiteComparison) -> [UInt8] {
        var page = ReportPage.opening(titled: "Redline", stylesheet: stylesheet)
        page.putElement("p", comparison.summary)
        for (index, notice) in comparison.notices.enumerated() { summarize(notice, id: "n\(index + 1)", into: &page) }
        if !comparison.versions.isEmpty {
            page.put("<div class=\"summary\">\n<h2>Archive</h2>\n")
            for version in comparison.versions {
                page.putElement("p", version.phrase, class: version.isFault ? "warning" : nil)
            }
            page.put("</div>\n")
        }
        if comparison.notices.contains(where: { $0.redline != nil }) {
            page.put(
                """
                <p class="key">Key: <del>deleted</del> <ins>inserted</ins> <span class="moved-words">moved here</span> \
                <del class="left">moved away</del>. A bar in the margin marks each change.</p>

                """)
        }
        for (index, notice) in comparison.notices.enumerated() {
            guard let redline = notice.redline else { continue }
            page.put(text: "<article id=\"n\(index + 1)\">\n<h2 class=\"file\">")
            page.putEscaped(notice.page.html)
            page.put("</h2>\n<div class=\"notice\"")
            let language = notice.page.language.flatMap(LanguageTag.init)
            page.putAttribute("lang", language?.description)
            page.putAttribute("dir", (notice.direction ?? language?.direction)?.rawValue)
            page.put(">\n")
            page += RedlineWriter.write(redline, id: "n\(index + 1)")
            page.put("</div>\n</article>\n")
        }
        page.put(ReportPage.closing)
        return page
    }

    private static func summarize(_ notice: NoticeDifference, id: String, into page: inout [UInt8]) {
        page.put("<div class=\"summary\">\n<h2>")
        if notice.redline != nil { page.put(text: "<a href=\"#\(id)\">") }
        page.putElement("bdi", notice.page.title.isEmpty ? notice.page.html : notice.page.title)
        page.put(notice.redline != nil ? "</a></h2>\n" : "</h2>\n")
        page.putElement("p", "\(notice.page.html): \(notice.verdict)")
        for note in notice.notes { page.putElement("p", note) }
        for warning in notice.warnings { page.putElement("p", warning, class: "warning") }
        var sections: [(name: String, first: Int, count: Int)] = []
        for (index, change) in notice.changes.enumerated() where !change.isOnlyRenumbered {
            if sections.last?.name == change.heading {
                sections[sections.count - 1].count += 1
            } else {
                sections.append((change.heading, index, 1))
            }
        }
        if sections.isEmpty, let first = notice.changes.first {
            sections = [(first.heading, 0, notice.changes.count)]
        }
        if !sections.isEmpty { page.put("<ul>\n") }
        for section in sections {
            page.put(text: "<li><a href=\"#\(id)-\(section.first + 1)\">")
            page.putElement("bdi", section.name)
            page.put(text: "</a> <span class=\"count\">\(section.count.counting("change"))</span></li>\n")
        }
        page.put(sections.isEmpty ? "</div>\n" : "</ul>\n</div>\n")
    }

    private static let stylesheet: StaticString = """
        main { max-width: 46rem; margin: 0 auto; padding: 1.5rem 1.75rem 4rem; overflow-wrap: break-word; }
        h1 { margin: 0; font-size: 1.75rem; }
        h1 + p { margin-top: 0; }
        h1 + p, .key, .count, .file, .note { color: var(--faint); }
        a[href] { color: inherit; }
        .summary { margin: .75rem 0; padding: .75rem 1rem; border-radius: .5rem; background: var(--panel); }
        .summary h2 { margin: 0; font-size: 1.1rem; }
        .summary p { margin: .15rem 0; }
        .summary ul { margin: .5rem 0 0; padding: 0; list-style: none; columns: 18rem; }
        .summary li { padding: .15rem 0; break-inside: avoid; }
        .summary ul, .key, .file { font-size: .9rem; }
        .count { white-space: nowrap; }
        .warning { color: var(--warn); }
        .warning::before { content: "Warning: "; font-weight: 600; }
        .file { margin: 1.75rem 0 0; padding-bottom: .25rem; border-bottom: 1px solid var(--rule); }
        .notice { position: relative; font: 1.0625rem/1.6 Georgia, "Times New Roman", serif; }
        .notice :is(h3, h4, h5, h6) { margin: 1.3em 0 .4em; font-size: 1em; line-height: 1.3; break-after: avoid; }
        .notice h3 { font-size: 1.4em; }
        .notice h4 { font-size: 1.15em; }
        .notice p, pre { margin: .6em 0; }
        .notice :is(ol, ul), .definition { margin: 0; padding-inline-start: 1.75em; }
        .notice ol { list-style: none; }
        .notice ol > li > p:first-child { text-indent: -1.1em; }
        .notice a { text-decoration: underline dotted; }
        .term { font-weight: bold; }
        blockquote { margin: 0; padding-inline-start: 1em; border-inline-start: 1px solid var(--rule); }
        pre { white-space: pre-wrap; font-size: .8em; }
        table { margin: 1em 0; width: 100%; border-collapse: collapse; font-size: .9em; }
        th, td { padding: .3em .6em; border: 1px solid var(--rule); text-align: start; vertical-align: top; }
        .frame { overflow-x: auto; }
        .moved-words { color: var(--move); text-decoration: underline double; text-underline-offset: .18em; }
        del.left { color: var(--move); background: none; text-decoration: line-through double; }
        s::before { content: "[struck: "; }
        s::after { content: "]"; }
        s { text-decoration: none; }
        .changed { --bar: calc(.9rem + 1.75em * var(--depth, 0)); position: relative; scroll-margin-top: 3rem; }
        .changed:not(tr)::before { content: ""; position: absolute; inset-block: .15em;
          inset-inline-start: calc(-1 * var(--bar)); border-inline-start: 3px solid var(--faint); }
        tr.changed > :first-child { border-inline-start: 4px solid var(--faint); }
        .note { display: block; text-indent: 0; font: .8rem/1.6 system-ui, sans-serif; overflow-wrap: anywhere; }
        .comment { margin: .2em 0; padding: .2em .6em; border-radius: .3em; color: var(--warn); background: var(--panel); }
        @page { margin: 18mm 14mm; }
        @media print {
          main { max-width: none; padding: 0 1.25rem; }
          .notice { font-size: 11pt; }
          .summary { border: 1px solid var(--rule); }
          .frame { overflow: visible; }
          article { break-before: page; }
          tr { break-inside: avoid; }
        }

        """
}
