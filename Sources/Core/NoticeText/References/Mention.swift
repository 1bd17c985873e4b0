import TextScanning

/// A reference as it is worded, before anyone has looked for its clause.
struct Mention: Sendable {
    /// Which text the wording says that the clause is in.
    enum Home: Equatable {
        case unstated
        /// "of this Agreement", "hereof".
        case thisNotice
        /// "of this Schedule".
        case thisPart
        /// "of this Section".
        case thisClause
        /// "of the Privacy Policy", which may be another name for this notice.
        case named(String)
        /// A statute, or a text without a name.
        case elsewhere
    }

    enum Direction {
        case above, below
    }

    /// From the start of its line.
    var range: Range<Int>
    /// It is `nil` in "(a) above".
    var unit: LegalWords.Unit?
    /// It has no counters if a whole schedule is meant.
    var citation: Citation
    /// The key of the schedule or chapter that it names, such as `schedule 1`.
    var part: String?
    var home = Home.unstated
    /// Whether "this" stands before it.
    var isThis = false
    var direction: Direction?
    var title: ClauseTitle?
    /// Whether it could as well be the next point of the sentence, as the "(b)" of "Section 4(a), or (b) if…".
    var isDoubtful = false

    /// Whether the wording leaves no doubt that the clause is in this notice.
    var saysItIsOwn: Bool { isThis || direction != nil || [.thisNotice, .thisPart, .thisClause].contains(home) }
}
