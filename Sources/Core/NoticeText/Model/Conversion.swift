/// What reading a notice gives: the document, and what stands beside it.
public struct Conversion: Sendable {
    /// The notice.
    public var document: Document {
        didSet { isAsRead = false }
    }
    /// What was left out or looks wrong, in source order, with repeats folded.
    public var diagnostics: [Diagnostic]
    /// Every link and image that reached the document, in reading order.
    package var links: [LinkOccurrence]
    /// The links whose destination was refused, and which the document shows as inactive.
    package var refusedLinks: [RefusedLink] = []
    /// The name of every anchor in the document, each once.
    package var anchors: [String]
    /// The text of the source's `<title>`.
    package var declaredTitle: String?
    /// The values behind the title and dates at the head of a Word document, if `convert` put them there.
    package var carriedFrontMatter: [String: String] = [:]
    /// Set where the lines of positions are the numbers of paragraphs.
    package var paragraphNames: ParagraphNames?
    /// The partials that the origins of blocks may lie in.
    package var partials: [IncludedPartial] = []
    /// What the reader made of the document. A change to that may leave them outdated, but keeps each line's number.
    package var traced: TracedLines?
    private var isAsRead = true

    /// The lines of the document as it is now.
    package var lines: NoticeLines { (isAsRead ? traced?.notice : nil) ?? NoticeLines(document) }

    /// The conversion as the library hands it out. The tool folds repeats only where it prints them.
    package var withRepeatsFolded: Conversion {
        var folded = self
        folded.diagnostics = diagnostics.folded()
        folded.traced = nil
        return folded
    }

    /// A partial, and the offset at which it starts when it is laid after the notice.
    package typealias IncludedPartial = (start: Int, partial: Surroundings.Partial)

    /// What a Word document of ours records of the text that was sent.
    package var sentRecord: String?
    package var comments: [ReviewComment] = []

    package init(
        document: Document, diagnostics: [Diagnostic] = [], links: [LinkOccurrence] = [], anchors: [String] = [],
        declaredTitle: String? = nil
    ) {
        self.document = document
        self.diagnostics = diagnostics
        self.links = links
        self.anchors = anchors
        self.declaredTitle = declaredTitle
    }
}

/// One link or image, and where the source has it.
package struct LinkOccurrence: Sendable, Hashable {
    /// The address as typed.
    package var written: String
    /// The address as the document has it.
    package var destination: Destination
    package var isImage: Bool
    package var text = ""
    /// The anchor of the nearest heading above.
    package var section: String?
    /// The included file that holds the link, or `nil` for the notice itself.
    package var file: String?
    package var position = SourcePosition(line: 1, column: 1)

    package init(written: String, destination: Destination, isImage: Bool) {
        self.written = written
        self.destination = destination
        self.isImage = isImage
    }
}

/// A link whose destination was refused. Its fields are those of `LinkOccurrence`.
package struct RefusedLink: Sendable, Hashable {
    package var written: String
    package var text: String
    package var section: String?
    package var file: String?
    package var position: SourcePosition

    package init(written: String, text: String, section: String?, file: String?, position: SourcePosition) {
        self.written = written
        self.text = text
        self.section = section
        self.file = file
        self.position = position
    }
}
