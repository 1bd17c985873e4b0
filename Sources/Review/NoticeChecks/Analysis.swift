import NoticeText

/// What is known of a converted notice. It is made once, and every check reads it.
package struct Analysis: Sendable {
    /// Its clauses, and its text as lines.
    package let outline: ClauseOutline
    package let language: LanguageTag?
    /// The dates that its front matter gives it.
    package let dates: [DeclaredDate]
    package let glossary: Glossary
    /// The terms of the notice that it borrows definitions from, if the site has that one.
    package let borrowedTerms: [String]?

    package init(
        _ outline: ClauseOutline, language: LanguageTag?, dates: [DeclaredDate], glossary: Glossary,
        borrowedTerms: [String]?
    ) {
        self.glossary = glossary
        self.borrowedTerms = borrowedTerms
        self.outline = outline
        self.language = language
        self.dates = dates
    }
}

/// A date of the front matter.
package struct DeclaredDate: Sendable {
    package enum Kind: String, Sendable, CaseIterable {
        case effective, updated
    }

    package let kind: Kind
    package let day: CalendarDay
    /// What a page in the notice's language calls it, such as "Last updated".
    package let label: String

    package init(_ kind: Kind, day: CalendarDay, label: String) {
        self.kind = kind
        self.day = day
        self.label = label
    }
}
