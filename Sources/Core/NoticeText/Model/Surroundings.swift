/// What a site tells a reader about everything outside the notice. The reader itself touches no disk.
package struct Surroundings {
    /// Shared wording that `{{> name }}` brings in.
    package struct Partial: Sendable {
        package enum Syntax {
            case html, markdown
        }

        /// The name under which diagnostics and link occurrences report it.
        package var file: String
        package var syntax: Syntax
        /// Valid UTF-8, without front matter.
        package var source: [UInt8]
        package var firstLine: Int
        /// Whether its tags are only text, as in the cells of a spreadsheet.
        package var isLiteral = false

        package init(file: String, syntax: Syntax, source: [UInt8], firstLine: Int = 1) {
            self.file = file
            self.syntax = syntax
            self.source = source
            self.firstLine = firstLine
        }
    }

    /// The line of its file on which the source starts, after any front matter.
    package var firstLine = 1

    /// Whether only the document is wanted, as of a page whose digest will show that no word was lost.
    package var wantsDocumentAlone = false

    /// Whether smallprint wrote the source, as it did a released version or a built page. All of it was published, so
    /// nothing in it is taken for a comment or a private path.
    package var isOwnOutput = false

    /// Anchors that the page around the notice uses. The notice gets other names.
    package var reservedAnchors: Set<String> = []

    /// Rewrites each destination other than a bare fragment. `file` is a partial's, or `nil` for the notice.
    package var resolve: ((_ destination: Destination, _ isImage: Bool, _ file: String?) -> Destination)?

    /// Gives the address of the page that a link tag of Jekyll or Hugo names, if the site has it.
    package var findPage: ((_ path: String) -> String?)?

    /// Gives the UTF-8 of a stylesheet at a relative address, or `nil` if the content has none there.
    package var stylesheet: ((_ address: Destination) -> [UInt8]?)?

    /// The values of `{{ name }}`. While this is `nil`, such text is only reported as a leftover.
    package var variables: [String: String]?

    /// Finds the partial of a name, or gives `nil` if there is none.
    package var partial: ((_ name: String) -> Partial?)?

    /// Whether `{{ clause #name }}` is filled in after reading, and so is no leftover.
    package var fillsClauseTags = false

    /// Whether a Word document is read as it was before its tracked changes.
    package var rejectsChanges = false

    package init() {}
}
