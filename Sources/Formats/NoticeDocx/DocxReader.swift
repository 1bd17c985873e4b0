import NoticeBuilding
import NoticeText

/// Reads a Word document (.docx) as Word shows it, and keeps only wording, structure, emphasis and links.
///
///     let conversion = try DocxReader().read(Array(Data(contentsOf: file)))
///     for diagnostic in conversion.diagnostics { print(diagnostic) }
///
/// Tracked changes are read as if they had all been accepted, with a warning.
///
/// The line of a diagnostic's position is the number of a paragraph, and its message quotes that paragraph's start.
public struct DocxReader: Sendable {
    /// Keeps an embedded image somewhere, and gives its relative address, or `nil` to leave it out.
    ///
    /// The extension is `png`, `jpg`, `gif`, `webp` or `bmp`, and is taken from the bytes. These hold no metadata
    /// other than the image's orientation and colour profile.
    public typealias ImageStore = (_ bytes: [UInt8], _ fileExtension: String) -> Destination?

    /// How sources are read. Selectors have no effect on a Word document.
    public var options: ReadingOptions

    /// A reader with the given options.
    public init(options: ReadingOptions = ReadingOptions()) {
        self.options = options
    }

    /// Converts a document.
    ///
    /// - Parameters:
    ///   - docx: The bytes of the file.
    ///   - storeImage: Called once for each embedded image. Without it, an image becomes its description.
    /// - Returns: The document, with diagnostics for whatever was left out.
    /// - Throws: A `Diagnostic` with the code `unreadable-document` if the file is damaged, encrypted or of another
    ///   kind, or with `limit-exceeded` if it is too large.
    public func read(_ docx: [UInt8], storeImage: ImageStore? = nil) throws(Diagnostic) -> Conversion {
        try read(docx, in: Surroundings(), storeImage: storeImage).withRepeatsFolded
    }

    /// Reads the XML into a flat draft, finds the headings and the nesting of that, and feeds it to the builder.
    package func read(_ docx: [UInt8], in surroundings: Surroundings, storeImage: ImageStore?) throws(Diagnostic)
        -> Conversion
    {
        let source = try WordDocument(docx, options: options, surroundings: surroundings)
        let draft = Draft()
        let pictures = PictureReader(source: source, draft: draft, store: storeImage)
        let notes = Notes(source: source)
        var body = StoryReader(source.main, source: source, draft: draft, pictures: pictures, notes: notes)
        try body.readBody()
        CrossReferenceFields.check(draft)
        if source.variables.isOurs {
            DocumentVariables.markHeadings(&draft.paragraphs)
        } else {
            HeadingFinder.mark(&draft.paragraphs)
        }

        var feeder = DraftFeeder(draft, source: source)
        let document = try feeder.run()
        TrackedChanges.report(in: source, to: draft)
        let lines = DraftAudit.run(on: document, draft: draft, source: source)
        var names = draft.paragraphNames
        if !draft.findings.isEmpty { names.cite(by: ClauseOutline(lines)) }
        draft.findings.paragraphNames = names
        var conversion = feeder.builder.conversion(of: document, findings: draft.findings) { paragraphs in
            paragraphs.map { (nil, SourcePosition(line: max(1, $0), column: 1)) }
        }
        conversion.paragraphNames = names
        conversion.traced = TracedLines(lines, origins: [])
        conversion.carriedFrontMatter = source.variables.frontMatter
        conversion.sentRecord = source.variables.sent
        conversion.comments = ReviewComment.all(in: source, draft: draft)
        return conversion
    }
}
