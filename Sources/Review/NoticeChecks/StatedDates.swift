import NoticeText
import TextScanning

extension Diagnostic.Code {
    package static let dateMismatch = Self(rawValue: "date-mismatch")
}

extension Check {
    /// The wording states a date of the front matter otherwise, and nowhere the same.
    static let statedDates = Check(codes: [.dateMismatch]) { notice in
        notice.dates.compactMap { declared in
            let stated = StatedDate.all(
                declared.kind, labelled: declared.label, in: notice.outline.notice, language: notice.language)
            guard let first = stated.first, !stated.contains(where: { $0.day == declared.day }) else { return nil }
            return Flaw(
                .note, .dateMismatch, about: first.text, at: Spot(line: first.line, offset: 0),
                "the notice says \(first.text.quoted()), but '\(declared.kind.rawValue)' is \(declared.day)",
                remedy: "make them agree")
        }
    }
}

/// A line that gives a notice a date, such as "Last updated: 4 May 2026".
package struct StatedDate: Sendable {
    /// Such lines stand in the first few blocks or the last few.
    private static let blocksSearched = 6
    private static let longestLine = 100

    /// Other ways to say the site's own words. A longer one comes before any that it starts with.
    private static let labels: [DeclaredDate.Kind: [String]] = [
        .effective: ["effective date", "effective as of", "effective from", "effective on", "effective"],
        .updated: [
            "last updated on", "last updated", "last modified", "last revised", "last revision", "updated on",
            "updated", "stand",
        ],
    ]

    package let line: Int
    package let text: String
    package let day: CalendarDay

    /// The lines that give one kind of date. `own` is the site's word for it.
    package static func all(
        _ kind: DeclaredDate.Kind, labelled own: String, in notice: NoticeLines, language: LanguageTag?
    )
        -> [StatedDate]
    {
        let labels = labels[kind, default: []] + [own.lowercased()]
        let last = notice.lines.last?.block ?? 0
        return notice.lines.enumerated().compactMap { number, line in
            guard line.block < blocksSearched || line.block > last - blocksSearched, !line.isEnclosed,
                line.range.count <= longestLine
            else { return nil }
            let written = notice.text(ofLine: number).trimmed
            let text = written.lowercased().drop { !$0.isLetter }
            guard let label = labels.first(where: text.hasPrefix) else { return nil }
            let rest = String(text.dropFirst(label.count).drop { !$0.isLetter && !$0.isNumber })
            return (try? TypedDate.day(in: rest, language: language)).map {
                StatedDate(line: number, text: written, day: $0)
            }
        }
    }
}
