import NoticeBuilding
import NoticeHTML
import NoticeText
import TextScanning

/// Reads CommonMark with GitHub's tables, strikethrough, bare links, footnotes and alerts.
///
/// Raw HTML goes through the same sanitizing as any other HTML.
///
///     let conversion = try MarkdownReader().read("We may **update** our [Terms](/terms).")
public struct MarkdownReader: Sendable {
    /// How sources are read.
    public var options: ReadingOptions

    /// A reader with the given options.
    public init(options: ReadingOptions = ReadingOptions()) {
        self.options = options
    }

    /// Converts Markdown that has no front matter.
    ///
    /// - Parameter markdown: The source.
    /// - Returns: The document, with diagnostics for whatever was left out.
    /// - Throws: A `Diagnostic` with the code `limit-exceeded`, if the source is too large or too deeply nested, or
    ///   with `merge-conflict` if it has git's conflict markers.
    public func read(_ markdown: String) throws(Diagnostic) -> Conversion {
        try TreeReader.borrow(markdown) { source throws(Diagnostic) in try read(source, in: Surroundings()) }
    }

    /// Converts valid UTF-8.
    package func read(_ source: Bytes, in surroundings: Surroundings) throws(Diagnostic) -> Conversion {
        try TreeReader(options: options, surroundings: surroundings).read(source, as: .markdown)
    }
}

extension TreeReader {
    /// A reader for one notice and its partials, in either syntax.
    package init(options: ReadingOptions, surroundings: Surroundings) {
        var cost = ParsingCost()
        self.init(options: options, surroundings: surroundings) { source, syntax throws(LimitReached) in
            guard syntax == .markdown else { return try ParsedSource(html: source, in: surroundings) }
            return try ParsedSource(markdown: source, findPage: surroundings.findPage, cost: &cost)
        }
    }
}

extension ParsedSource {
    /// libcmark knows only CommonMark, so the source is prepared for it, and the additions are read from its result.
    init(markdown source: Bytes, findPage: ((String) -> String?)?, cost: inout ParsingCost) throws(LimitReached) {
        try LimitReached.check(sourceSize: source.count)
        var findings = Findings()
        var lines = SourceLines(source)
        try cost.add(source, lines: lines)
        let masked = MaskedSource(source)
        let hasTables = lines.mayHaveTable(in: source)
        var text = masked.text
        lines.describesSource = masked.masks.isEmpty
        Self.rewriteLines(of: &text, masked, &lines, &findings)
        if hasTables { text = try PipeTables.rewrite(text, lines: &lines, findings: &findings) }
        var feeder = TreeFeeder(source: source, lines: lines, masks: masked.masks, findings: findings)
        feeder.findPage = findPage
        if lines.hasMovedColumns { feeder.moved = (text, text.withBytes(SourceLines.starts)) }
        let tree = try feeder.feed(CMarkDocument(text))
        self.init(tree: tree, findings: feeder.findings, syntax: .markdown)
    }

    /// Spells out for libcmark the blocks that an author meant and CommonMark does not see.
    private static func rewriteLines(
        of text: inout [UInt8], _ masked: MaskedSource, _ lines: inout SourceLines, _ findings: inout Findings
    ) {
        let source = masked.source
        let openings = lines.openings(in: source)
        var admonitions: [Int: Quote.Alert] = [:]
        var labelLengths: [Int: Int] = [:]
        if openings.admonition { LineEditor.edit(&text, lines: &lines) { admonitions = Admonitions.rewrite(&$0) } }
        if masked.hasComments {
            LineEditor.edit(&text, lines: &lines) { Comments.remove(&$0, source: source, findings: &findings) }
        }
        if openings.markup { LineEditor.edit(&text, lines: &lines, MarkdownInHTML.separate) }
        if openings.signOrDate || masked.firstNoteMark != nil {
            LineEditor.edit(&text, lines: &lines) { FalseMarkers.escape(&$0, firstNoteMark: masked.firstNoteMark) }
        }
        if openings.indentedClause {
            LineEditor.edit(&text, lines: &lines) { labelLengths = ClauseIndents.rewrite(&$0) }
        }
        lines.admonitions = admonitions
        lines.labelLengths = labelLengths
    }
}
