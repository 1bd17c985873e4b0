import NoticeText

/// Where a passage stands, as a reader would cite it.
struct PassageCitation: Sendable, Equatable {
    /// The text of the nearest heading above, or of the passage itself if it is one.
    var section = ""
    /// Such as `4.2(a)`.
    var number = ""
    /// The number of the heading, such as `E.3` for "3. Access" under "E. Private repositories".
    var sectionNumber = ""
    /// That of the clause around the heading, such as `E`.
    var outerNumber = ""
}

/// Follows a notice's passages in reading order, and asks its clause outline for the place of each.
struct PlaceFinder {
    private let outline: ClauseOutline
    private var section = PassageCitation()
    private var headingLevels: [Int] = []
    private var block = -1
    /// The line of the outline that has been reached.
    private(set) var line = 0

    init(_ outline: ClauseOutline) {
        self.outline = outline
    }

    var place: PassageCitation {
        var place = section
        place.number = citation(of: outline.citedClause(atLine: line))
        return place
    }

    /// How many headings the last one stands under.
    var headingRank: Int { max(0, headingLevels.count - 1) }

    /// Moves to the next block that has runs.
    mutating func enterBlock() {
        block += 1
        while line + 1 < outline.notice.lines.count, outline.notice.lines[line].block < block { line += 1 }
    }

    /// Moves to the next paragraph of a plain text, which opens with `word`.
    mutating func enterParagraph(opening word: String) {
        let near = outline.notice.lines.indices.dropFirst(line + 1).prefix(20)
        line =
            near.first { outline.notice.lines[$0].block == block && outline.notice.line($0, opensWith: word) } ?? line
    }

    /// A heading inside a list, a quote or a table names the section but has no rank.
    mutating func addHeading(_ text: String, level: Int, isEnclosed: Bool) {
        let clause = outline.citedClause(atLine: line)
        section = PassageCitation(section: text, sectionNumber: citation(of: clause))
        guard !isEnclosed else { return }
        let isOwn = clause.map { outline.lines(ofClause: $0).lowerBound == line } == true
        section.outerNumber = citation(of: isOwn ? outline.chain(from: clause).dropFirst().first : clause)
        headingLevels = headingLevels.filter { $0 < level } + [level]
    }

    private func citation(of clause: Int?) -> String { clause.map { outline.clauses[$0].citation } ?? "" }
}
