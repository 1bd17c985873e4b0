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
    /// Where they start.
    package let spot: Spot

    init(
        _ severity: Diagnostic.Severity, _ code: Diagnostic.Code, about subject: String, at spot: Spot,
        _ problem: String, remedy: String
    ) {
        var found = Diagnostic(severity, code, "", about: subject)
        (found.problem, found.remedy) = (problem, remedy)
        diagnostic = found
        self.spot = spot
    }
}

extension Check {
    /// What all the checks find, in reading order.
    package static func flaws(in analysis: Analysis) -> [Flaw] {
        all.flatMap { $0.run(analysis) }.sorted {
            ($0.spot.line, $0.spot.offset ?? 0) < ($1.spot.line, $1.spot.offset ?? 0)
        }
    }
}
