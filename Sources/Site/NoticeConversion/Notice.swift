import NoticeChecks
import NoticeHTML
import NoticeText
import SiteContent
import SiteSettings
import SystemAccess
import TextScanning

/// A converted notice: its wording, and what its front matter and the site say about it.
package struct Notice: Sendable {
    package var planned: PlannedNotice
    /// The released version that this is, if it is not a source.
    package let release: FrozenVersion?
    package var banner: VersionBanner?
    /// The page at which that version stays.
    package var permanentPage: String?
    /// The images that it froze, by their paths in the site, if a PDF is to show them.
    package var frozenImages: [String: [UInt8]] = [:]
    package private(set) var conversion: Conversion
    package private(set) var clauses: NoticeClauses
    package let glossary: Glossary
    package var frontMatter: DataNode?
    /// The images that the source holds inside itself, by their paths in the site.
    package var embeddedImages: [String: [UInt8]] = [:]
    /// From the front matter, the heading over the whole notice, `<title>` or the file name, whichever comes first.
    package let title: String
    package let language: LanguageTag?
    /// The problems of decoding, front matter and conversion. Only those of a partial name a file.
    package private(set) var diagnostics: [Diagnostic]
    package private(set) var outline: [Heading]
    /// The document with an anchor on each clause and, where the site asks for them, a link on each reference.
    package private(set) var markedDocument: Document
    private var hasAddedLinks = false
    /// Whether the wording shows the title, or one of its own, so that adding it would say it twice.
    package let showsOwnTitle: Bool

    /// The notice is not complete until `settleClauses` has been called.
    package init(
        _ planned: PlannedNotice, source: NoticeSource, conversion: Conversion, siteLanguage: LanguageTag?,
        reservedAnchors: Set<String>, release: FrozenVersion? = nil
    ) {
        var conversion = conversion
        let planned = planned.fillingIn(conversion.takeCarriedFrontMatter())
        self.release = release
        self.planned = planned
        self.conversion = conversion
        let lines = conversion.lines
        let settings = planned.settings
        let placement = planned.placement
        // Word processors declare the language of their menus, so a path that names another one wins.
        let marked = placement?.isMarked == true ? placement?.language : nil
        let stated = settings.language ?? marked ?? conversion.document.language
        let isAssumed = stated == nil && siteLanguage?.primary ?? "en" == "en"
        language = stated ?? (isAssumed ? LanguageTag(evidentIn: lines) : nil) ?? siteLanguage
        outline = conversion.document.outline
        let titles = [settings.title ?? "", Self.titleHeading(of: conversion.document), conversion.declaredTitle]
        let path = placement.flatMap { $0.key.isEmpty ? nil : $0.key + ".html" } ?? planned.route.source
        title = titles.lazy.compactMap { $0?.singleLine }.first { !$0.isEmpty } ?? Self.title(ofFileAt: path)
        showsOwnTitle = Self.shows(title, outline: outline, opening: conversion.document.blocks.first)
        frontMatter = source.values
        markedDocument = conversion.document
        let traced = conversion.traced ?? TracedLines(lines, origins: [])
        clauses = NoticeClauses(
            lines, title: title, hasTags: [.html, .markdown].contains(source.syntax) && release == nil,
            reservedAnchors: reservedAnchors, partials: conversion.partials
        ) { [partials = conversion.partials] spots in
            guard source.syntax != .docx else {
                return spots.map { (nil, SourcePosition(line: max(1, lines.lines[$0.line].origin), column: 1)) }
            }
            return source.withBody {
                SourceFiles(notice: $0, firstLine: source.frontMatter.bodyLine, partials: partials).places(
                    of: spots, in: traced)
            }
        }
        glossary = Glossary(lines, language: language)
        diagnostics = source.diagnostics + settings.diagnostics + conversion.diagnostics
    }

    /// Completes the notice. Without `others`, it cannot cite another notice's clauses. With `addresses`, its
    /// references become links.
    package mutating func settleClauses(among others: OtherNotices?, linkingBy addresses: SiteAddresses?) {
        clauses.settle(&conversion, among: others)
        diagnostics += clauses.diagnostics
        // Nobody can edit a released version.
        if release == nil { diagnostics += runChecks(among: others) }
        if clauses.hasTags { outline = conversion.document.outline }
        markedDocument = clauses.marking(conversion.document, on: route.output, linkingBy: addresses)
        if direction == .rightToLeft { markedDocument = markedDocument.isolatingTelephoneNumbers() }
        hasAddedLinks = addresses != nil && clauses.references.contains { $0.status == .found }
    }

    private func runChecks(among others: OtherNotices?) -> [Diagnostic] {
        let analysis = Analysis(
            clauses.outline, language: language, dates: settings.revision.declaredDates(in: language),
            glossary: glossary,
            borrowedTerms: glossary.lender.flatMap { others?.notice(named: $0.name, at: $0.link)?.terms })
        let flaws = Check.flaws(in: analysis)
        guard !flaws.isEmpty else { return [] }
        return zip(flaws, clauses.locate(flaws.map(\.spot))).map { flaw, place in
            var found = flaw.diagnostic
            (found.file, found.position) = place
            found.problem = conversion.paragraphNames?.explaining(found.problem, at: place.position) ?? found.problem
            return found
        }
    }

    /// What other notices may cite.
    package var citable: CitableNotice {
        CitableNotice(
            page: route.output, title: title, language: language, clauses: clauses.outline.clauses,
            innerAnchors: clauses.outline.citationsByInnerAnchor, terms: glossary.definitions.map(\.term))
    }

    /// Every name that a link's fragment may have.
    package var anchors: [String] { conversion.anchors + clauses.outline.addedAnchors }

    /// The same notice for a page at another address, to be written and not to be listed.
    package func copy(at route: Route, in plan: SitePlan) -> Notice {
        let relink: (Destination) -> Destination = { plan.moving($0, from: self.route.output, to: route.output) }
        var copy = self
        copy.planned = planned.moved(to: route)
        copy.conversion.document = conversion.document.relinked(by: relink)
        copy.markedDocument = markedDocument.relinked(by: relink)
        return copy
    }

    package var route: Route { planned.route }
    package var settings: NoticeSettings { planned.settings }
    package var placement: LanguagePlan.Placement? { planned.placement }

    package var direction: TextDirection {
        settings.direction ?? conversion.document.direction ?? language?.direction ?? .leftToRight
    }

    /// The document with the language and direction that its page has, for files that stand without the page.
    package var labelledDocument: Document {
        var document = hasAddedLinks ? markedDocument : conversion.document
        document.language = language
        if direction != .leftToRight || document.direction != nil { document.direction = direction }
        return document
    }

    /// The document for a file that belongs to no site. The title and the dates of its front matter are wording too.
    ///
    /// A file that will be read back needs the wording alone, without the links that a site adds to references.
    package func standaloneDocument(configuration: SiteConfiguration, keepsAddedLinks: Bool = true) -> Document {
        var document = labelledDocument
        if !keepsAddedLinks { document.blocks = conversion.document.blocks }
        let vocabulary = Vocabulary(language, configuration: configuration)
        return document.headed(by: statedTitleBlock, dates: datesBlock(vocabulary: vocabulary))
    }

    /// The labelled document with the dates that its page shows around it, and perhaps the title.
    package func headedDocument(addingTitle: Bool, vocabulary: Vocabulary) -> Document {
        labelledDocument.headed(
            by: addingTitle ? titleBlock : nil, dates: datesBlock(vocabulary: vocabulary),
            banner: banner?.blocks(separator: Run(.lineBreak)) ?? [])
    }

    /// Whether `standaloneDocument` opens with a title that the wording lacks.
    package var addsTitle: Bool { statedTitleBlock != nil }

    /// How many blocks at the top reach to the end of the notice's own title. It is 0 if the title is not among the first few.
    package var titleBlockCount: Int {
        guard showsOwnTitle else { return 0 }
        let blocks = conversion.document.blocks.prefix(3)
        if case .paragraph(let runs) = blocks.first?.kind, runs.text.singleLine.folded == title.folded { return 1 }
        return blocks.firstIndex { if case .heading = $0.kind { true } else { false } }.map { $0 + 1 } ?? 0
    }

    var titleBlock: Block? { showsOwnTitle ? nil : Block(.heading(Heading(level: 1, runs: [Run(title)]))) }

    /// The title as a heading, if the front matter has one that the wording lacks.
    var statedTitleBlock: Block? { settings.title?.trimmed.isEmpty == false ? titleBlock : nil }

    /// What follows the name of a date.
    var colon: String { language?.primary == "fr" ? "\u{A0}: " : ": " }

    func datesBlock(vocabulary: Vocabulary) -> Block? {
        guard !settings.revision.isEmpty || settings.isDraft else { return nil }
        let lines =
            (settings.isDraft ? [vocabulary[.draft]] : [])
            + settings.revision.facts(in: vocabulary.dateLanguage).map { vocabulary[$0.word] + colon + $0.text }
        return Block(.paragraph(Array(lines.map { [Run($0)] }.joined(separator: [Run(.lineBreak)]))))
    }

    /// The bytes of an image that a notice outside any site shows, if its source or `content` has them.
    package func image(at source: Destination, in content: Folder?) -> [UInt8]? {
        guard source.kind == .relative else { return nil }
        let path = LinkRewriter(alone: route).sitePath(of: source.address.splittingAddress().path.percentDecoded)
        return path.flatMap { embeddedImages[$0] ?? (try? content?.read($0, limit: Limits.sourceBytes)) }
    }

    /// The first heading, unless it is only the first section: one that is numbered among its like, or that follows
    /// an introduction.
    private static func titleHeading(of document: Document) -> String? {
        var wordsBefore = 0
        for block in document.blocks {
            guard case .heading(let heading) = block.kind else {
                if wordsBefore <= 30 {
                    wordsBefore += [block].text.withBytes { $0.split(whereSeparator: \.isSpace).count }
                }
                continue
            }
            let text = heading.wordingInForce
            guard !text.isEmpty else { continue }
            let isAboveAll = document.outline.count { $0.level <= heading.level && !$0.runs.isEmpty } == 1
            if isAboveAll { return heading.level == 1 || wordsBefore < 30 ? text : nil }
            let isNumbered = heading.label != nil || TypedLabel.wordCount(opening: text.words, isHeading: true) > 0
            return !isNumbered && wordsBefore <= (heading.level == 1 ? 30 : 0) ? text : nil
        }
        return nil
    }

    private static func shows(_ title: String, outline: [Heading], opening: Block?) -> Bool {
        if outline.first?.level == 1, outline.count(where: { $0.level == 1 }) == 1 { return true }
        // Folding is slow, and changes the length of a text by at most three times.
        func isTitle(_ text: String) -> Bool {
            let line = text.singleLine
            return line.utf8.count <= 3 * title.utf8.count && line.folded == title.folded
        }
        if let first = outline.first, isTitle(first.wordingInForce) { return true }
        switch opening?.kind {
        case .paragraph(let runs): return runs.count < 20 && isTitle(runs.text)
        case .preformatted(let runs): return isTitle(String(runs.text.prefix { $0 != "\n" }))
        default: return false
        }
    }

    /// `terms-of-use.md` gives "Terms of use", and `privacy/index.md` gives "Privacy".
    private static func title(ofFileAt path: String) -> String {
        var name = path.lastPathPart.removingPathExtension
        if name.folded == "index", !path.parentPath.isEmpty { name = path.parentPath.lastPathPart }
        return name.asTitle
    }
}

extension Document {
    /// The document with a title before it, and a line of dates and a banner under its first heading.
    func headed(by title: Block?, dates: Block?, banner: [Block] = []) -> Document {
        var (document, title, dates) = (self, title, dates)
        // These come from the front matter, which lies before the text that origins count in.
        title?.origin.offset = -1
        dates?.origin.offset = -1
        if let title { document.blocks.insert(title, at: 0) }
        let followsTitle = if case .heading = document.blocks.first?.kind { true } else { false }
        document.blocks.insert(contentsOf: [dates].compactMap { $0 } + banner, at: followsTitle ? 1 : 0)
        return document
    }
}
