/// A comment in the margin of a Word document. It is shown to the author, and never published.
package struct ReviewComment: Sendable {
    /// The number of the paragraph that it is about, or 0 if that is not known.
    package let paragraph: Int
    package let author: String?
    package let lines: [String]

    package init(paragraph: Int, author: String?, lines: [String]) {
        (self.paragraph, self.author, self.lines) = (paragraph, author, lines)
    }

    /// Such as "Comment by Counsel: Is this right?"
    package var phrase: String {
        "Comment" + (author.flatMap { $0.isEmpty ? nil : " by " + $0 } ?? "") + ": " + lines.joined(separator: " / ")
    }
}
