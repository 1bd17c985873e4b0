import NoticeText
import TextScanning

/// A reason why words of the source are not in the document, as a warning states it.
package struct Loss: Sendable {
    package static let hidden = Loss(.hiddenText, "that a browser hides", "set 'hidden: keep' to publish hidden text")
    package static let control = Loss(
        .controlRemoved, "in a form control", "write them as text if they belong to the notice")
    package static let embedded = Loss(
        .embedRemoved, "inside embedded content", "move them out if they belong to the notice")
    package static let reviewComment = Loss(
        .commentRemoved, "of reviewers' comments", "delete the comments before exporting")
    package static let blackedOut = Loss(
        .hiddenText, "that are blacked out", "the page shows \(Paint.redactionMark), so delete or reword the passage")
    package static let paperColored = Loss(
        .hiddenText, "in the colour of the page", "delete them, or give them a colour that can be read")
    static let unexplained = Loss(
        .textLost, "for no known reason", "simplify the markup here, and please report this as a bug")

    let code: Diagnostic.Code
    let circumstance: String
    let remedy: String

    /// `circumstance` continues "left out 3 words".
    package init(_ code: Diagnostic.Code, _ circumstance: String, _ remedy: String) {
        self.code = code
        self.circumstance = circumstance
        self.remedy = remedy
    }
}

extension Findings {
    /// Warns of a tracked change, which every reader reads as if it had been accepted.
    package mutating func addTrackedChange(at offset: Int, _ kind: String = "a tracked change", remedy: String) {
        add(.trackedChanges, at: offset, "\(kind) was never accepted\(Diagnostic.readAsAccepted); \(remedy)")
    }

    /// Warns that `wording` was left out, unless it has no words.
    package mutating func add(_ loss: Loss, of wording: String, at offset: Int) {
        let count = wording.withBytes(WordAudit.wordCount)
        guard count > 0 else { return }
        add(
            loss.code, at: offset, words: count,
            "left out \(count.counting("word")) \(loss.circumstance): \(wording.quoted()); \(loss.remedy)")
    }
}
