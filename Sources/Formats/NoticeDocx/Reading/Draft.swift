import NoticeBuilding
import NoticeText
import TextScanning

/// A stretch of a paragraph that looks alike.
struct Piece {
    enum Content {
        case text(String)
        /// A line to fill in or to sign on.
        case blank(width: Int)
        case tab, lineBreak
        indirect case image(Image)
        case bookmark(String)
    }

    var content: Content
    var traits: Traits = []
    /// An index into `Draft.links`.
    var link: Int?
    var language: String?
    var size: Float = 0
    var font: String?
    var color: String?
}

/// A paragraph as Word shows it. Those that run on into one another are one.
struct Paragraph {
    /// Counts every paragraph of the file from 1, in reading order.
    var number: Int
    var properties: ParagraphProperties
    var style: Style
    var item: ListItem?
    var pieces: [Piece] = []
    /// Its wording, with tabs and line feeds.
    var text = ""
    /// Whether it stands outside notes, tables of contents and the rows of tables that have several cells.
    var mayBeHeading = true
    /// Whether a page ends before it.
    var startsPage = false
    var headingLevel: Int?

    /// Whether it shows anything.
    var hasContent: Bool {
        pieces.contains { piece in
            switch piece.content {
            case .text(let text): text.unicodeScalars.contains { !$0.properties.isWhitespace }
            case .image, .blank: true
            case .tab, .lineBreak, .bookmark: false
            }
        }
    }
}

/// All that a document shows, as a flat series. Headings and nesting are decided later, when the whole is known.
final class Draft {
    enum Step {
        /// An index into `paragraphs`.
        case paragraph(Int)
        case rule
        case openTable(indent: Float, isRightToLeft: Bool)
        case row
        case openCell(isHeader: Bool, columnSpan: Int, rowSpan: Int)
        case openNote(mark: Label?)
        case close
    }

    struct Bookmark {
        /// Its text in `shownText`.
        var range: Range<Int>
        /// The index that its paragraph has, or will have, in `paragraphs`.
        var paragraph: Int
    }

    var steps: [Step] = []
    var paragraphs: [Paragraph] = []
    var paragraphCount = 0
    /// The columns that all cells so far span.
    var cellCount = 0
    var findings = Findings()
    var links: [(link: Link, written: String, paragraph: Int)] = []
    /// The bytes of labels and link addresses, which the file stores once however often they are shown.
    var generatedBytes = 0
    /// The bookmarks that links lead to.
    var linkedBookmarks: Set<String> = []
    /// The bookmarks that are shown, by their name in lower case.
    var bookmarks: [String: Bookmark] = [:]
    var references: [Field] = []
    /// Lists run on from one text box to the next.
    var boxCounters = ListCounters()
    /// The text of all paragraphs, end to end.
    var shownText: [UInt8] = []
    /// The elements that were read as the body or as a note.
    var stories: [XMLElement] = []
    /// The elements whose text is left out or replaced for a reason.
    var excused: Set<XMLElement> = []
    /// The number of each paragraph that was read.
    var numbers: [XMLElement: Int] = [:]

    func checkGeneratedBytes(adding more: Int = 0) throws(Diagnostic) {
        guard generatedBytes + more > Limits.generatedBytes else { return }
        throw .limit(Limits.generatedBytes >> 20, "MiB of labels and link addresses")
    }

    func warn(_ code: Diagnostic.Code, _ message: @autoclosure () -> String) {
        findings.add(code, at: paragraphCount, message())
    }

    var paragraphNames: ParagraphNames {
        var names = ParagraphNames()
        for paragraph in paragraphs where !paragraph.text.isEmpty {
            names.add(paragraph.number, clause: paragraph.item?.citation ?? "", text: paragraph.text)
        }
        return names
    }
}
