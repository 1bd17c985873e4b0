import NoticeText

/// Where the source has each letter of a paragraph or a cell, and the markup between them.
struct Spelling: Sendable {
    /// Bytes that print nothing.
    struct Markup: Sendable {
        var range: Range<Int>
        /// Whether it opens or closes emphasis, code or a link. Comments, anchors and the like do not.
        let isFormat: Bool
        /// The letter that it stands before.
        let letter: Int
    }

    /// Letters that the source does not spell, but has a tag print.
    struct Tag: Sendable {
        enum Kind: Sendable, Hashable {
            case variable(String)
            case partial(String)
            case clause, image, note
        }

        let kind: Kind
        let letters: Range<Int>
        let range: Range<Int>
    }

    /// By letter. The first letter of a tag has the whole tag, and the others nothing.
    var ranges: [Range<Int>] = []
    var markup: [Markup] = []
    var tags: [Tag] = []
    /// How each link opens and closes, such as `[` and `](terms.md "Terms")`.
    var links: [Destination: (opener: Range<Int>, closer: Range<Int>)] = [:]
    /// All the letters, with the format around them.
    var extent = 0..<0
}

extension Spelling {
    /// The spelling of the same text after a label that its list counts. Like the number that a tag prints, that label
    /// is never edited.
    func following(_ count: Int) -> Spelling {
        guard count > 0 else { return self }
        let start = extent.lowerBound..<extent.lowerBound
        var moved = self
        moved.ranges = repeatElement(start, count: count) + ranges
        moved.markup = markup.map { Markup(range: $0.range, isFormat: $0.isFormat, letter: $0.letter + count) }
        moved.tags =
            [Tag(kind: .clause, letters: 0..<count - 1, range: start)]
            + tags.map {
                Tag(
                    kind: $0.kind, letters: $0.letters.lowerBound + count..<$0.letters.upperBound + count,
                    range: $0.range)
            }
        return moved
    }
}
