import Mustache
import NoticeConversion
import NoticeText
import SiteContent
import SiteSettings

/// Writes a notice in each output format, and the indexes. Each thread has a renderer of its own.
package struct PageRenderer {
    private let configuration: SiteConfiguration
    private let templates: TemplateSet
    private let stylesheet: [UInt8]
    private let addresses: SiteAddresses
    package var frame: PageFrame
    private let hasArchive: Bool
    private let homes: [LanguagePlan.Edition]
    /// What all pages in a language share.
    private var shared: [LanguageTag?: (vocabulary: Vocabulary, values: TemplateValue)] = [:]
    private var switcher: LanguageSwitcher
    /// A template that has run into a limit would take as long to do so on every other page.
    private var templateFailure: Diagnostic?

    package init(_ plan: SitePlan, layout: Layout) {
        configuration = plan.configuration
        templates = layout.templates
        stylesheet = layout.stylesheet
        addresses = plan.addresses
        frame = PageFrame(plan, layout: layout)
        hasArchive = !plan.archives.isEmpty
        homes = plan.languages.homes
        switcher = LanguageSwitcher(plan)
    }

    /// A PDF is `PDFPrinter`'s to make.
    package mutating func write(_ notice: Notice, as format: OutputFormat, into output: inout [UInt8])
        throws(Diagnostic)
    {
        let baseURL = configuration.baseURL
        let page = notice.route.output
        // These files are shown away from the site. All but the JSON bring their anchors with them.
        func portable(_ document: Document) -> Document {
            guard let baseURL else { return document }
            return document.relinked { destination in
                let stays = destination.kind == .fragment && format != .json
                return stays ? destination : Destination(baseURL.absolute(destination, from: page)) ?? destination
            }
        }
        switch format {
        case .html:
            if let templateFailure { throw templateFailure }
            do {
                try writePage(notice, into: &output)
            } catch {
                templateFailure = error
                throw error
            }
        case .text:
            let start = output.count
            PlainTextWriter.write(headed(notice), into: &output) {
                baseURL?.absolute($0, from: page) ?? $0.address
            }
            // Without the mark, browsers garble such text on hosts that send no charset.
            if configuration.writesByteOrderMark, !output.withBytes({ $0.part(from: start).isASCII }) {
                output.insert(contentsOf: [0xEF, 0xBB, 0xBF], at: start)
            }
        case .markdown: MarkdownWriter.write(portable(headed(notice)), into: &output)
        case .fragment: HTMLWriter.writeFragment(portable(notice.labelledDocument), into: &output)
        case .json: StyledJSON.write(portable(notice.labelledDocument), theme: configuration.theme, into: &output)
        case .pdf: break
        }
    }

    package mutating func write(_ index: IndexPage, into output: inout [UInt8]) throws(Diagnostic) {
        let (vocabulary, siteValues) = sharedValues(in: index.language)
        var values = IndexEntry.templateValues(for: index, addresses: addresses, vocabulary: vocabulary)
        values.add("title", .text(vocabulary[.title]))
        values.add("direction", .text((index.language?.direction ?? .leftToRight).rawValue))
        addPlace(of: index.path, language: index.language, editions: homes, vocabulary: vocabulary, to: &values)
        try templates.index.render([siteValues, .record(values)], partials: templates.partials, into: &output)
    }

    package mutating func redirectPage(at file: String, to targets: [IndexEntry]) -> [UInt8] {
        let vocabulary = sharedValues(in: targets.first?.language).vocabulary
        return PlainPage(vocabulary, addresses: addresses).redirect(at: file, to: targets)
    }

    package mutating func vocabulary(in language: LanguageTag?) -> Vocabulary { sharedValues(in: language).vocabulary }

    /// Lays out a page of the archive as a notice is, so that it has the site's look. `home` is the index it leads to.
    package mutating func write(
        _ page: ArchivePage, home: String, language: LanguageTag?, editions: [LanguagePlan.Edition],
        into output: inout [UInt8]
    ) throws(Diagnostic) {
        var values: TemplateRecord = [
            "content": .markup(page.content), "title": .text(page.title), "show_title": .flag(true),
            "direction": .text(page.direction.rawValue),
            "url": .text(addresses.path(of: page.route.output).percentEncodedPath),
            "index_url": .text(addresses.address(of: home, from: page.route.output)),
        ]
        let (vocabulary, siteValues) = sharedValues(in: page.language)
        addPlace(
            of: page.route.output, language: language, editions: editions, vocabulary: vocabulary, isArchived: true,
            to: &values)
        try templates.page.render(
            [siteValues, .record(values)], partials: templates.partials, into: &output)
        if page.isUnlisted { ArchiveStyle.unlist(&output) }
    }

    private mutating func sharedValues(in language: LanguageTag?) -> (vocabulary: Vocabulary, values: TemplateValue) {
        if let known = shared[language] { return known }
        let vocabulary = Vocabulary(language, configuration: configuration)
        var values: TemplateRecord = [
            "stylesheet": .markup(stylesheet),
            "language": .text(language?.description ?? "en"),
            "words": vocabulary.templateValue,
            "site": .record([
                "title": TemplateValue(configuration.title),
                "language": .text(configuration.language?.description ?? "en"),
                "base_url": TemplateValue(configuration.baseURL?.description),
            ]),
        ]
        // Few pages set these. On the others, front matter of the same name must not show through.
        for name in [
            "facts", "has_facts", "is_draft", "canonical_url", "translations", "has_translations", "version_banner",
            "feed_url", "default_url", "print_rules", "site_look", "own_title", "after_title", "pdf_url",
        ] {
            values.add(name, .nothing)
        }
        shared[language] = (vocabulary, .record(values))
        return (vocabulary, .record(values))
    }

    private mutating func writePage(_ notice: Notice, into output: inout [UInt8]) throws(Diagnostic) {
        var content: [UInt8] = []
        content.reserveCapacity(output.capacity)
        let citations = Dictionary(notice.clauses.outline.clauses.map { ($0.anchor, $0.citation) }) { $1 }
        func write(_ blocks: ArraySlice<Block>) {
            HTMLWriter.write(
                Document(blocks: Array(blocks)), permalinks: templates.drawsPermalinks ? citations : nil,
                fitsTables: true, into: &content)
        }
        let hasLead = notice.settings.isDraft || !notice.settings.revision.isEmpty || notice.banner != nil
        let titleCount = hasLead ? notice.titleBlockCount : 0
        write(notice.markedDocument.blocks[..<titleCount])
        let titleEnd = content.count
        write(notice.markedDocument.blocks[titleCount...])

        let route = notice.route
        let page = route.output
        let outline = notice.outline
        let (vocabulary, siteValues) = sharedValues(in: notice.language)
        let contents = ContentsList.entries(for: outline, noticeBytes: content.count)
        let frontMatter = notice.frontMatter?.templateValue ?? .object([:])
        let hasText = configuration.outputs.contains(.text) && !route.isErrorPage
        let text = hasText ? addresses.address(of: route.output(as: .text), from: page) : nil
        let home = notice.placement?.home ?? SiteFile.indexPage
        var values: TemplateRecord = [
            "content": .markup(content),
            "title": .text(notice.title),
            "description": TemplateValue(notice.settings.summary),
            "show_title": .flag(!notice.showsOwnTitle),
            "has_h1": .flag(outline.contains { $0.level == 1 }),
            "direction": .text(notice.direction.rawValue),
            "contents": .list(contents),
            "has_contents": .flag(!contents.isEmpty),
            "url": .text(addresses.path(of: page).percentEncodedPath),
            "text_url": TemplateValue(text),
            "index_url": TemplateValue(page == home ? nil : addresses.address(of: home, from: page)),
            "page": frontMatter,
        ]
        if titleEnd > 0 {
            values.add("own_title", .markup(Array(content[..<titleEnd])))
            values.add("after_title", .markup(Array(content[titleEnd...])))
        }
        if configuration.outputs.contains(.pdf), !route.isErrorPage {
            values.add("pdf_url", .text(addresses.address(of: route.output(as: .pdf), from: page)))
        }
        if notice.settings.isDraft { values.add("is_draft", .flag(true)) }
        notice.settings.revision.addTemplateValues(in: vocabulary, to: &values)
        addPlace(
            of: page, language: notice.placement?.language,
            editions: route.isErrorPage ? [] : notice.placement?.editions ?? [],
            vocabulary: vocabulary, isArchived: notice.banner != nil, to: &values)
        values.add(
            "print_rules", .markup(PrintRules.css(for: notice, baseURL: configuration.baseURL, vocabulary: vocabulary)))
        if let banner = notice.banner {
            values.add("version_banner", .markup(banner.html(vocabulary: vocabulary)))
            values.add("feed_url", .text(banner.feed))
        }
        try templates.page.render(
            [frontMatter, siteValues, .record(values)], partials: templates.partials, into: &output)
        if notice.banner?.isUnlisted == true || route.isErrorPage { ArchiveStyle.unlist(&output) }
    }

    /// Adds what depends on where a page is: its address, its translations, and the way to the site's other files.
    private mutating func addPlace(
        of page: String, language: LanguageTag?, editions: [LanguagePlan.Edition], vocabulary: Vocabulary,
        isArchived: Bool = false, to values: inout TemplateRecord
    ) {
        values.add("root", .text(addresses.root(from: page)))
        if let full = addresses.canonical(page), !addresses.isErrorPage(page) {
            values.add("canonical_url", .text(full))
        }
        if hasArchive { values.add("feed_url", .text(addresses.address(of: SiteFile.feed, from: page))) }
        if let css = frame.stylesheet(for: page, isArchived: isArchived) { values.add("stylesheet", .markup(css)) }
        if let look = frame.value(for: page, vocabulary: vocabulary) { values.add("site_look", look) }
        guard editions.count > 1 else { return }
        values.add("has_translations", .flag(true))
        values.add("default_url", TemplateValue(addresses.canonical(editions[0].page)))
        values.add("translations", .list(switcher.entries(for: editions, in: page.parentPath, language: language)))
    }

    private mutating func headed(_ notice: Notice) -> Document {
        // Plain text is published as it was given: a licence must not gain a title.
        notice.headedDocument(
            addingTitle: (notice.release?.source ?? notice.route.source).pathExtension != "txt",
            vocabulary: sharedValues(in: notice.language).vocabulary)
    }
}
