import NoticeText

/// A notice as Word holds one: a flat series of paragraphs and tables, which may carry tracked changes.
package struct Manuscript: Sendable {
    package enum Block: Sendable, Equatable {
        case paragraph(Paragraph)
        case table(Grid)
    }

    package enum Change: Sendable {
        case inserted, deleted
    }

    /// Word keeps a paragraph's layout in the mark that ends it, and tracks that mark like a character.
    package struct Paragraph: Sendable, Equatable {
        package var pieces: [Piece]
        /// The layout once all changes are accepted. It is `nil` if nothing is then left of the paragraph.
        package var layout: Layout?
        /// The layout once all changes are rejected. It is `nil` if nothing is then left, or if nothing is tracked.
        package var formerLayout: Layout?
        /// What happened to the mark.
        package var change: Change?

        package init(pieces: [Piece] = [], layout: Layout?, formerLayout: Layout? = nil, change: Change? = nil) {
            self.pieces = pieces
            self.layout = layout
            self.formerLayout = formerLayout
            self.change = change
        }
    }

    package struct Layout: Sendable, Equatable {
        var style = ParagraphStyle.normal
        /// How many steps the paragraph is indented by the lists around it.
        var indent = 0
        var alignment: ParagraphAlignment?
        var isRightToLeft = false
        /// An index into `markers`, or into `formerMarkers` for a former layout.
        var marker: Int?

        package var headingLevel: Int? {
            if case .heading(let level) = style { level } else { nil }
        }
    }

    package struct Piece: Sendable, Equatable {
        package var run: Run
        /// The bytes of an image.
        package var picture: Picture?
        package var change: Change?
        /// The emphasis that the words had before, if that changed.
        package var formerTraits: Traits?
    }

    /// A table in which each row has a cell for every column, even where a cell from above covers it.
    package struct Grid: Sendable, Equatable {
        package var rows: [Row]
        /// How much of the table's width each column wants.
        package var weights: [Int]
        var indent: Int
        var isRightToLeft: Bool
    }

    package struct Row: Sendable, Equatable {
        package var cells: [Cell]
        package var isHeader: Bool
        package var change: Change?
    }

    package struct Cell: Sendable, Equatable {
        package struct Shape: Sendable, Equatable {
            var columnSpan = 1
            var spansDown = false
            var isCovered = false
        }

        package var blocks: [Block]
        package var shape: Shape
    }

    /// The bullet or label before a paragraph.
    struct Marker: Sendable {
        /// A bullet has none.
        var label: Label?
        /// The indent of the text beside it, in steps.
        var indent: Int
        /// The level of the heading that it numbers, unless it belongs to a list item.
        var headingLevel: Int?
        /// The marker of the item or heading that it stands under.
        var parent: Int?
        /// The label before it in the same series.
        var previous: Int?
    }

    package var blocks: [Block] = []
    /// A line for the top of each page, which is no part of the wording.
    package var header: String?
    var language: LanguageTag?
    /// In reading order.
    var markers: [Marker] = []
    var formerMarkers: [Marker] = []
    /// The images that had no bytes which Word can show, so that their descriptions stand in for them.
    package internal(set) var missingImages: [Destination] = []

    /// The manuscript that shows how `old` became `new`. The layouts in `blocks` come from those two.
    package init(tracking blocks: [Block], from old: Manuscript, to new: Manuscript) {
        self.blocks = blocks
        language = new.language ?? old.language
        markers = new.markers
        formerMarkers = old.markers
    }

    init(language: LanguageTag?) {
        self.language = language
    }

    /// A warning for each of `missingImages`.
    package func missingImageWarnings(file: String) -> [Diagnostic] {
        missingImages.map { source in
            let message =
                "the Word document has only the description of the image \(source.address.quoted(limit: 200)); "
                + "to show it, put a PNG, JPEG or GIF at that address"
            return Diagnostic(.warning, .imageRemoved, message, file: file)
        }
    }
}

extension [Manuscript.Block] {
    /// Visits every paragraph in reading order, also those in tables.
    package func forEachParagraph(_ visit: (Manuscript.Paragraph) -> Void) {
        for block in self {
            switch block {
            case .paragraph(let paragraph): visit(paragraph)
            case .table(let grid): for cell in grid.rows.lazy.flatMap(\.cells) { cell.blocks.forEachParagraph(visit) }
            }
        }
    }
}
