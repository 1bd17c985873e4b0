import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// The one way from a source to a document: parse, expand shared wording, walk the tree, account for the words.
package struct TreeReader {
    package typealias Parser = (Bytes, Surroundings.Partial.Syntax) throws(LimitReached) -> ParsedSource

    private let options: ReadingOptions
    private let surroundings: Surroundings
    private let parse: Parser

    package init(options: ReadingOptions, surroundings: Surroundings, parse: @escaping Parser) {
        self.options = options
        self.surroundings = surroundings
        self.parse = parse
    }

    package func read(_ source: Bytes, as syntax: Surroundings.Partial.Syntax) throws(Diagnostic) -> Conversion {
        var files = SourceFiles(notice: source, firstLine: surroundings.firstLine)
        do throws(LimitReached) {
            var parsed = try parse(source, syntax)
            if surroundings.variables != nil || surroundings.partial != nil,
                parsed.tree.bytes.withBytes({ $0.index(of: "{{") != nil })
            {
                var shared = SharedWording(parsed: parsed, files: files, surroundings: surroundings, parse: parse)
                // They must include the partials even if a limit is reached inside one.
                defer { files = shared.files }
                try shared.expand()
                parsed = shared.parsed
            }
            return try SourceTree.borrow(parsed.tree) { tree in
                Result { () throws(LimitReached) in try convert(tree, parsed: parsed, files: files) }
            }.get()
        } catch {
            throw files.diagnostic(for: error)
        }
    }

    /// Lends a string's UTF-8, without a byte order mark, to a body that can throw.
    package static func borrow(_ text: String, _ body: (Bytes) throws(Diagnostic) -> Conversion) throws(Diagnostic)
        -> Conversion
    {
        try text.withBytes { bytes in
            Result { () throws(Diagnostic) in
                let source = bytes.part(from: bytes.scalar(at: 0).value == 0xFEFF ? 3 : 0)
                try source.refuseConflictMarkers()
                return try body(source).withRepeatsFolded
            }
        }.get()
    }

    private func convert(_ tree: SourceTree, parsed: ParsedSource, files: SourceFiles) throws(LimitReached)
        -> Conversion
    {
        let source = ReadingContext(
            options: options, surroundings: surroundings, files: files, isMarkdown: parsed.syntax == .markdown)
        var walker = TreeWalker(tree: tree, source: source, findings: parsed.findings)
        let document = try walker.run()
        if surroundings.wantsDocumentAlone { return Conversion(document: document) }
        var findings = walker.output.findings
        let traced = tree.audit(
            document, omissions: walker.output.omissions, values: parsed.values, findings: &findings)
        let publishedBytes = traced.notice.wordingLength
        if let offset = parsed.tree.droppedTagOffset.map(Int.init) {
            // An unfinished tag swallows the rest of an HTML file, but in Markdown only the rest of its block.
            let rest = files.withSource(from: offset) { source in
                source.part(0..<((parsed.syntax == .html ? nil : source.index(of: "\n\n")) ?? source.count)).string
            }
            findings.add(
                .unclosedMarkup, at: offset,
                "left out \(rest.withBytes(WordAudit.wordCount).counting("word")) after a tag that is never finished: "
                    + "\(rest.quoted()); add the missing quotation mark or '>'")
        }
        if !walker.filter.menuCandidates.isEmpty, options.select.isEmpty {
            NavigationHint.check(
                tree: tree, candidates: walker.filter.menuCandidates, omissions: walker.output.omissions,
                findings: &findings)
        }
        if walker.filter.hasScripts, publishedBytes < Self.shellBytes, parsed.syntax == .html {
            findings.add(
                .emptyNotice, at: 0,
                "this page has scripts and almost no wording, so a script may draw the notice; "
                    + "open it in a browser, and save what the browser shows")
        } else if publishedBytes == 0, walker.output.contentCount == 0 {
            findings.add(.emptyNotice, at: 0, "this notice has no wording; write some, or remove the file")
        }
        var conversion = walker.output.builder.conversion(of: document, findings: findings, locate: files.places)
        conversion.declaredTitle = walker.declaredTitle(of: document)
        conversion.partials = files.partials
        conversion.traced = traced
        return conversion
    }

    /// A page with less text than this can say "Loading…" under a heading, but cannot hold a notice.
    private static let shellBytes = 60
}
