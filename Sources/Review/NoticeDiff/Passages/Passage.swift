import NoticeText

/// What is aligned between revisions: a paragraph or heading with its label, or a table row.
struct Passage: Sendable {
    enum Kind: Sendable, Equatable {
        case paragraph, preformatted, row
        case heading(level: Int)
    }

    struct Cell: Sendable {
        var tokens: Range<Int>
        var isHeader = false
        var columnSpan = 1
        var rowSpan = 1
    }

    var kind: Kind
    var tokens: Range<Int>
    /// How many of the first tokens are its number, whether a list drew it or someone typed it.
    var labelCount = 0
    /// Empty unless it is a row.
    var cells: [Cell] = []
    var links: [AddressUse] = []
    var images: [AddressUse] = []
    var place = PassageCitation()
    /// Its first line in the clause outline.
    var line = 0
    /// What stands around it, outermost first. Those of a row end with its table.
    var enclosures: [Enclosure] = []
    /// Whether it is the first passage of a list item.
    var opensItem = false
    /// The language, where it differs from the notice's. The same goes for `direction`.
    var language: LanguageTag?
    var direction: TextDirection?

    var label: Range<Int> { tokens.lowerBound..<tokens.lowerBound + labelCount }
    var body: Range<Int> { label.upperBound..<tokens.upperBound }

    /// The `Enclosure.number` of the innermost list item around it.
    var item: Int? { enclosures.last { if case .item = $0.kind { true } else { false } }?.number }

    var isHeading: Bool {
        if case .heading = kind { true } else { false }
    }
}

/// An image, or a link as the wording digest counts it.
struct AddressUse: Sendable {
    var address: String
    var text: String
    /// Where it starts in the notice's text.
    var offset: Int
}
