import NoticeText
import PublishedSite
import SystemAccess

/// Something wrong with one link.
package struct Finding: Sendable, Equatable {
    /// The notice that has the link, relative to the content folder.
    package var source: String
    /// The link, with its position, section, text and address.
    package var link: Manifest.Link
    var problem: Problem
    /// A message to show in place of the one that `problem` would give.
    package var explanation: String?

    /// Whether the link is in a released version. Nobody may edit that, so whatever is wrong with it is only a note.
    package var isFrozen: Bool { (link.file ?? source).hasPrefix("_versions/") }

    package var code: Diagnostic.Code { problem.code }
    /// What the author probably meant to write.
    package var suggestion: String? { problem.suggestion }
    /// What is wrong and what to do. It is worded on demand, since a build folds most findings away.
    package var message: String { explanation ?? problem.message(about: link) }
    /// The finding as a diagnostic in the file where the link was written, under `contentFolder`.
    package func diagnostic(_ severity: Diagnostic.Severity, contentFolder: String = "") -> Diagnostic {
        let file = FileSystem.join(contentFolder, link.file ?? source)
        if isFrozen {
            var fact = problem
            fact.suggestion = nil
            fact.remedy = "a released version cannot be edited, so restore or redirect what it links to if you can"
            return Diagnostic(
                .note, code, fact.message(about: link), about: link.written, file: file, at: link.position)
        }
        var found = Diagnostic(severity, code, message, about: link.written, file: file, at: link.position)
        if let paragraph = link.paragraph { found.problem = paragraph.printable + ": " + found.problem }
        if link.file != nil { found.problem += " (included in \(source))" }
        return found
    }
}
