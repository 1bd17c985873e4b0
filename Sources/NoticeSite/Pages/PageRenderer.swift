import Mustache
import NoticeText

/// Writes a notice in each output format, and the index. Each thread has a renderer of its own.
struct PageRenderer {
    private let configuration: SiteConfiguration
    private let templates: TemplateSet
    private let siteValues: TemplateValue

    init(configuration: SiteConfiguration, templates: TemplateSet, stylesheet: [UInt8]) {
        self.configuration = configuration
        self.templates = templates
        siteValues = .object([
            "stylesheet": .markup(stylesheet),
            "site": .object([
                "title": TemplateValue(configuration.title),
                "language": .text(configuration.language?.description ?? "en"),
                "base_url": TemplateValue(configuration.baseURL?.description),
            ]),
        ])
    }

    func write(_ notice: Notice, at route: Route, as format: OutputFormat, into output: inout [UInt8])
        throws(Diagnostic)
    {
        switch format {
        case .html: try writePage(notice, at: route, into: &output)
        case .text: writeText(notice, at: route, into: &output)
        }
    }

    func writeIndex(of pages: [IndexEntry], into output: inout [UInt8]) throws(Diagnostic) {
        let language = configuration.language
        var values = IndexEntry.templateValues(for: pages)
        values["title"] = TemplateValue(configuration.title)
        values["language"] = .text(language?.description ?? "en")
        values["direction"] = .text((language?.direction ?? .leftToRight).rawValue)
        try templates.index.render([siteValues, .object(values)], partials: templates.partials, into: &output)
    }

    private func writePage(_ notice: Notice, at route: Route, into output: inout [UInt8]) throws(Diagnostic) {
        let document = notice.conversion.document
        var content: [UInt8] = []
        content.reserveCapacity(output.capacity)
        HTMLWriter.write(document, into: &content)

        let (folder, outline) = (route.name.parentPath, document.outline)
        let showsOwnTitle = notice.showsOwnTitle
        let contents = ContentsList.entries(for: outline, noticeBytes: content.count)
        let frontMatter = notice.frontMatter?.templateValue ?? .object([:])
        let text = configuration.outputs.contains(.text) ? route.output(as: .text).address(from: folder) : nil
        let values: [String: TemplateValue] = [
            "content": .markup(content),
            "title": .text(notice.title),
            "description": TemplateValue(notice.summary),
            "show_title": .flag(!showsOwnTitle),
            "has_h1": .flag(outline.contains { $0.level == 1 }),
            "language": .text(notice.language?.description ?? "en"),
            "direction": .text(notice.direction.rawValue),
            "contents": .list(contents),
            "has_contents": .flag(!contents.isEmpty),
            "url": .text(route.output.percentEncodedPath),
            "text_url": TemplateValue(text),
            "index_url": TemplateValue(route.name == "index" ? nil : RouteTable.indexPage.address(from: folder)),
            "root": .text("".address(from: folder)),
            "page": frontMatter,
        ]
        try templates.page.render(
            [frontMatter, siteValues, .object(values)], partials: templates.partials, into: &output)
    }

    private func writeText(_ notice: Notice, at route: Route, into output: inout [UInt8]) {
        var document = notice.conversion.document
        // Plain text is published as it was given: a licence must not gain a line.
        if !notice.showsOwnTitle, route.syntax != .text {
            document.blocks.insert(Block(.heading(Heading(level: 1, runs: [Run(notice.title)]))), at: 0)
        }
        let (baseURL, page) = (configuration.baseURL, route.output)
        PlainTextWriter.write(document, into: &output) { baseURL?.absolute($0, from: page) ?? $0.address }
    }
}

extension Notice {
    var summary: String? { frontMatter?["description"]?.text?.singleLine }
}

extension DataNode {
    fileprivate var templateValue: TemplateValue {
        switch content {
        case .empty: .nothing
        case .scalar(let text, let isQuoted):
            if !isQuoted, let flag = Bool(text.lowercased()) { .flag(flag) } else { .text(text) }
        case .list(let items): .list(items.map(\.templateValue))
        case .mapping(let entries): .object(Dictionary(entries.map { ($0.key, $0.value.templateValue) }) { $1 })
        }
    }
}
