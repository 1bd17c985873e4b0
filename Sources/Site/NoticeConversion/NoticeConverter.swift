import NoticeDocx
import NoticeHTML
import NoticeMarkdown
import NoticeText
import SiteContent
import SiteSettings
import SourceDecoding
import SystemAccess
import TextScanning

/// The one step from a source file to a `Notice`, for every command. Each thread has a converter of its own.
package struct NoticeConverter {
    private let configuration: SiteConfiguration
    private let partials: PartialFolder?
    private let stylesheets: StylesheetFolder?
    /// The anchors that the page around a notice uses.
    private var reservedAnchors: Set<String> = []
    /// Called after each conversion that counts.
    package var onConvert: () -> Void = {}

    /// Partials and stylesheets are looked for in `content`.
    package init(configuration: SiteConfiguration, content: Folder?) {
        self.configuration = configuration
        partials = content.flatMap { PartialFolder(content: $0, configuration: configuration) }
        stylesheets = content.map(StylesheetFolder.init)
    }

    /// A converter for the notices of a site.
    package init(for plan: SitePlan, content: Folder, reservedAnchors: Set<String>) {
        self.init(configuration: plan.configuration, content: content)
        self.reservedAnchors = reservedAnchors
        partials?.admits = { [includesDrafts = plan.includesDrafts] in includesDrafts && $0.isDraft }
    }

    /// Converts a notice that is in no site. Its links stay as they were written.
    package func convert(_ planned: PlannedNotice, from file: [UInt8], keepsImages: Bool = false) throws(Diagnostic)
        -> Notice
    {
        var notice = try convert(
            planned, from: file, links: LinkRewriter(alone: planned.route), keepsImages: keepsImages)
        notice.settleClauses(
            among: nil, linkingBy: configuration.linksReferences ? SiteAddresses(configuration: configuration) : nil)
        return notice
    }

    /// Converts a notice of a site. Its clauses are still to be settled.
    package func convert(
        _ planned: PlannedNotice, from file: [UInt8], links: LinkRewriter, keepsImages: Bool = true, counts: Bool = true
    )
        throws(Diagnostic) -> Notice
    {
        defer { if counts { onConvert() } }
        let source = try planned.source(in: file, configuration: configuration)
        var surroundings = surroundings(of: planned, links: links)
        surroundings.firstLine = source.frontMatter.bodyLine
        let options = configuration.readingOptions(with: source.settings)
        let reader = TreeReader(options: options, surroundings: surroundings)
        var images = EmbeddedImages(of: planned.route)
        var conversion = try source.withBody { body throws(Diagnostic) in
            switch source.syntax {
            case .html: return try reader.read(body, as: .html)
            case .markdown: return try reader.read(body, as: .markdown)
            case .docx:
                let store: DocxReader.ImageStore? = keepsImages ? { images.add($0, fileExtension: $1) } : nil
                return try DocxReader(options: options).read(file, in: surroundings, storeImage: store)
            case .text: return Self.conversion(ofText: body, firstLine: source.frontMatter.bodyLine)
            }
        }
        if source.syntax == .markdown, let patterns = source.settings.numbering {
            conversion.document = conversion.document.labellingLists(with: patterns)
        }
        var notice = Notice(
            planned, source: source, conversion: conversion, siteLanguage: configuration.language,
            reservedAnchors: reservedAnchors)
        notice.embeddedImages = images.files
        return notice
    }

    /// The problems of the partials and stylesheets that were read since the last call. Their files are relative to
    /// the content folder.
    package func takeDiagnostics() -> [Diagnostic] {
        (partials?.takeDiagnostics() ?? []) + (stylesheets?.takeDiagnostics() ?? [])
    }

    private func surroundings(of planned: PlannedNotice, links: LinkRewriter) -> Surroundings {
        var surroundings = Surroundings()
        surroundings.reservedAnchors = reservedAnchors
        surroundings.fillsClauseTags = true
        surroundings.variables = configuration.variables
        surroundings.resolve = { destination, _, partial in
            partial.map { links.rewrite(destination, inPartial: $0) } ?? links.rewrite(destination)
        }
        surroundings.findPage = links.address(ofPageNamed:)
        if let partials {
            let language = planned.language ?? configuration.language
            surroundings.partial = { partials.partial(named: $0, language: language) }
        }
        if let stylesheets { surroundings.stylesheet = { stylesheets.stylesheet(at: $0, by: links) } }
        return surroundings
    }

    private static func conversion(ofText body: Bytes, firstLine: Int) -> Conversion {
        let start = body.part(0..<body.skip(from: 0, while: \.isSpace)).lastIndex { $0.isOne(of: "\r\n") }
        let document = Document(verbatim: body.part(from: (start ?? -1) + 1).string)
        guard document.blocks.isEmpty else {
            var conversion = Conversion(document: document)
            let lines = NoticeLines(document, expectedBytes: body.count + 1)
            conversion.traced = TracedLines(lines, origins: [TextOrigin(range: lines.text.indices, offset: 0)])
            return conversion
        }
        let message = "this notice has no wording; write some, or remove the file"
        let position = SourcePosition(line: firstLine, column: 1)
        return Conversion(document: document, diagnostics: [Diagnostic(.warning, .emptyNotice, message, at: position)])
    }
}
