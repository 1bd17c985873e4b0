import NoticeDiff
import NoticeText
import PublishedSite

/// How the translations of a site stand, for `smallprint translations`. `docs/languages.md` specifies its JSON.
package struct TranslationReport: Sendable {
    package struct Notice: Sendable {
        let source: String
        let title: String
        let translations: [Translation]

        package init(source: String, title: String, translations: [Translation]) {
            (self.source, self.title, self.translations) = (source, title, translations)
        }
    }

    package struct Translation: Sendable {
        let language: LanguageTag
        /// It is `nil` for a translation that is missing.
        package var comparison: Comparison?
        /// Those of the comparison that the configuration has not accepted.
        package var findings: [Diagnostic] = []
        package var isOutdated = false
        /// The id of the original's version that it translates, and the comparison with that version.
        package var translated: (id: String, comparison: Comparison)?
        /// What has changed in the original since then.
        package var changes: [PassageChange] = []

        package init(_ language: LanguageTag) {
            self.language = language
        }

        var status: String {
            comparison == nil ? "missing" : isOutdated ? "outdated" : findings.isEmpty ? "current" : "findings"
        }

        var phrase: String {
            let count = findings.isEmpty ? nil : findings.count.counting("finding")
            return [status == "findings" ? nil : status, count].compactMap { $0 }.joined(separator: ", ")
        }

        /// The passages that a change asks the translator to revise. A new passage goes after them.
        func passages(for change: PassageChange) -> ArraySlice<Edition.Passage> {
            translated.map { $0.comparison.translation.passages[$0.comparison.passages(forLine: change.oldLine)] } ?? []
        }
    }

    package enum Format: String, CaseIterable, Sendable {
        case text, html, json
    }

    let languages: [LanguageTag]
    let notices: [Notice]
    /// Whether one notice was asked for, so that the text shows its changes and findings too.
    let isDetailed: Bool

    package init(languages: [LanguageTag], notices: [Notice], isDetailed: Bool) {
        (self.languages, self.notices, self.isDetailed) = (languages, notices, isDetailed)
    }

    package func write(as format: Format) -> [UInt8] {
        switch format {
        case .text:
            Array(lines.map { $0.printable + "\n" }.joined().utf8).spellingOutSteeringCharacters(sparingEscape: false) {
                "⟨U+\($0)⟩"
            }
        case .html: SideBySidePage.write(self)
        case .json: json
        }
    }

    /// A row for each notice and a column for each language, with their headings.
    var table: [[String]] {
        [["Notice"] + languages.map(\.description)]
            + notices.map { notice in
                [notice.source]
                    + languages.map { language in notice.translations.first { $0.language == language }?.phrase ?? "-" }
            }
    }

    private var lines: [String] {
        guard isDetailed else {
            let rows = table
            let widths = rows[0].indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
            // With many languages, a table no longer fits a terminal.
            guard widths.reduce(0, +) + 2 * widths.count <= 120 else { return notices.flatMap(Self.list) }
            return rows.map { row in
                zip(row, widths).map { $0 + String(repeating: " ", count: $1 + 2 - $0.count) }.joined().trimmed
            }
        }
        return Array(
            notices.flatMap { notice in notice.translations.map { Self.details(of: $0, of: notice) } }.joined(
                separator: [""]))
    }

    private static func list(_ notice: Notice) -> [String] {
        let groups = Dictionary(grouping: notice.translations, by: \.status)
        return [notice.source]
            + ["current", "outdated", "findings", "missing"].compactMap { status in
                groups[status].map { "  \(status): " + $0.map(\.language.description).joined(separator: ", ") }
            }
    }

    private static func details(of translation: Translation, of notice: Notice) -> [String] {
        guard let file = translation.comparison?.translation.file else {
            return ["\(notice.source) in \(translation.language): missing"]
        }
        var lines = ["\(file): \(translation.phrase)"]
        if let id = translation.translated?.id, !translation.changes.isEmpty {
            lines.append(
                "  It translates \(id). Since then, \(notice.source) has \(translation.changes.count.counting("change")):"
            )
        }
        for change in translation.changes {
            lines += change.lines.enumerated().map { ($0 == 0 ? "    " : "      ") + $1 }
            let passages = translation.passages(for: change)
            for passage in change.isAdded ? passages.suffix(1) : passages {
                let text = change.isAdded ? passage.text.shortened(to: 60) : passage.text
                lines.append(
                    "      \(change.isAdded ? "Add after" : "Revise") \(passage.file ?? file):\(passage.position.line): \(text)"
                )
            }
        }
        return lines + translation.findings.map { "  " + $0.description }
    }

    private var json: [UInt8] {
        var json = JSONWriter()
        json.object { json in
            json.member("version", 1)
            json.objects("notices", notices, layout: .lines) { json, notice in
                json.member("source", notice.source)
                json.member("title", notice.title)
                json.objects("translations", notice.translations, layout: .lines) { $0.members(of: $1) }
            }
        }
        return json.finish()
    }
}

extension JSONWriter {
    fileprivate mutating func members(of translation: TranslationReport.Translation) {
        let file = translation.comparison?.translation.file
        member("language", translation.language.description)
        member("source", file)
        member("status", translation.status)
        member("translates", translation.translated?.id)
        objects("changes", translation.changes, layout: .lines) { json, change in
            json.member("change", change.lines.joined(separator: "\n"))
            json.member("added", change.isAdded)
            json.objects("passages", Array(translation.passages(for: change))) { json, passage in
                json.member("file", passage.file ?? file)
                json.member("line", passage.position.line)
                json.member("text", passage.text)
            }
        }
        objects("findings", translation.findings) { json, finding in
            json.member("code", finding.code.rawValue)
            json.member("file", finding.file)
            json.member("line", finding.position?.line ?? 1)
            json.member("subject", finding.subject)
            json.member("message", finding.message)
        }
    }
}
