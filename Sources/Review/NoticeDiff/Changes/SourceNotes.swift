import NoticeText

/// What the source of one revision adds to a comparison of two notices. Lines are those of its clause outline.
package struct SourceNotes: Sendable {
    /// Where each line is. A Word document has no such places.
    package var places: [(file: String, line: Int)] = []
    package var comments: [(line: Int, comment: ReviewComment)] = []

    package init() {}
}

/// A reviewer's comment, with the clause that it stands beside.
struct PlacedComment: Sendable {
    let comment: ReviewComment
    /// The line of its passage in the new revision's outline.
    let line: Int
    let place: PassageCitation
}
