import NoticeText
import TextScanning

/// A question that is asked of every notice's source. To add one, declare it in a file of its own and list it in `all`.
package struct Check: Sendable {
    package static let all: [Check] = [
        .statedDates,
        .unfinishedText,
        .draftingNotes,
        .figures,
        .definedTerms,
    ]

    /// What it can report, and so what the configuration can name.
    package let codes: [Diagnostic.Code]
    package let run: @Sendable (Analysis) -> [Flaw]
}

/// What a check found, before its place in the source is known.
package struct Flaw: Sendable {
    /// Its subject is the words at fault.
    package let diagnostic: Diagnostic
    /// The line of the outline's notice that has them.
    package let line: Int

    init(
        _ severity: Diagnostic.Severity, _ code: Diagnostic.Code, about subject: String, inLine line: Int,
        _ problem: String, remedy: String
    ) {
        var found = Diagnostic(severity, code, "", about: subject)
        (found.problem, found.remedy) = (problem, remedy)
        diagnostic = found
        self.line = line
    }
}

extension Check {
    /// What all the checks find, in reading order.
    package static func flaws(in analysis: Analysis) -> [Flaw] {
        let notice = analysis.outline.notice
        let placed = all.flatMap { $0.run(analysis) }.map { flaw in
            let offset = notice.text.withBytes { text in
                (flaw.diagnostic.subject ?? "").withBytes { text.part(notice.lines[flaw.line].range).index(of: $0) }
            }
            return (flaw: flaw, place: (flaw.line, offset ?? 0))
        }
        return placed.sorted { $0.place < $1.place }.map(\.flaw)
    }
}
