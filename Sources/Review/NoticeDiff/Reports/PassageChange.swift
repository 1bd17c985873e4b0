import NoticeText
import TextScanning

/// One change of a redline, worded for the reports of other modules.
package struct PassageChange: Sendable {
    /// The line of the old revision's outline that it changes, or that an added passage follows.
    package let oldLine: Int
    package let isAdded: Bool
    /// As `diff` prints it, with `[-deleted-]` and `{+inserted+}` words.
    package let lines: [String]
    /// The whole passage, with `<del>` and `<ins>`.
    package let html: [UInt8]
}

extension Redline {
    package var passageChanges: [PassageChange] {
        changes.map { change in
            var html: [UInt8] = []
            for segment in change.segments {
                html.putEscaped(segment.gap)
                let text = segment.phrase(segment.text)
                if segment.fate == .same {
                    html.putEscaped(text)
                } else {
                    html.putElement(segment.fate == .deleted ? "del" : "ins", text)
                }
            }
            let lines = LineReport(style: .text).lines(for: change).map(\.trimmed)
            for note in lines.dropFirst() { html.putElement("span", note, class: "note") }
            return PassageChange(oldLine: change.lines.old, isAdded: change.kind == .added, lines: lines, html: html)
        }
    }
}
