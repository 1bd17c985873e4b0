import NoticeText
import PublishedSite
import SiteContent
import SiteOutput

/// Makes and stages one file of the site after another, on one thread.
struct BuildWorker {
    let plan: SitePlan
    var reader: ContentReader
    var versions: VersionReader
    private var converter: NoticeConverter
    var renderer: PageRenderer
    var stager: FileStager
    private var buffer: [UInt8] = []

    init(_ inputs: SiteInputs, output: OutputFolder, onConvert: @escaping () -> Void = {}) {
        plan = inputs.plan
        reader = ContentReader(inputs.content)
        converter = NoticeConverter(inputs)
        converter.onConvert = onConvert
        versions = VersionReader(plan, content: inputs.content, reservedAnchors: inputs.templates.reservedAnchors)
        renderer = PageRenderer(inputs)
        stager = FileStager(output)
    }

    /// Converts a notice, and stages it in each output format. What needs the clauses or the titles of the others
    /// waits in its summary, until `finish` is called.
    mutating func build(_ planned: PlannedNotice) -> SourceSummary {
        let route = planned.route
        var summary = SourceSummary()
        do {
            // Nothing in a source that is kept back can take its released version off the site.
            if let archive = plan.archive(of: route), !plan.mayShowSource(of: planned) {
                let shown = try shownRelease(of: planned, frontMatter: nil, in: archive, liveFiles: [:])
                return SourceSummary(
                    indexEntry: IndexEntry(shown, text: nil), citable: shown.citable, waiting: .release(shown))
            }
            let links = plan.rewriter(for: route)
            let notice = try converter.convert(planned, from: reader.read(route), links: links)
            if needsOthers(notice) {
                summary.waiting = .notice(notice)
                summary.indexEntry = IndexEntry(notice, text: nil)
            } else {
                summary = finish(notice, among: nil)
            }
            summary.citable = notice.citable
            summary.citableAsPublished = try citableRelease(of: notice)
            if let released = summary.citableAsPublished { summary.indexEntry?.title = released.title }
        } catch {
            summary.contentDiagnostics = [error.naming(error.file ?? route.source)]
        }
        summary.contentDiagnostics += converter.takeDiagnostics()
        return summary
    }

    /// Whether the files of a notice cannot be made without the others.
    private func needsOthers(_ notice: Notice) -> Bool {
        let showsReferences = plan.configuration.linksReferences || plan.archive(of: notice.route) != nil
        return notice.clauses.hasTags || plan.configuration.look.hasNavigation
            || (showsReferences && notice.clauses.citesOthers)
    }

    /// Does what waited in a summary. A notice with an archive is compared with what `release` would make of it, and
    /// so cites `sources`.
    mutating func finish(_ summary: SourceSummary, published: CitableNotices, sources: CitableNotices) -> SourceSummary
    {
        switch summary.waiting {
        case .notice(let notice):
            var finished = finish(notice, among: plan.archive(of: notice.route) == nil ? published : sources)
            finished.contentDiagnostics += summary.contentDiagnostics
            return finished
        case .release(let notice):
            var finished = stage(notice)
            finished.contentDiagnostics = []
            return finished
        case .references(let outward):
            return outward.completing(summary, among: published, in: plan)
        case nil:
            return summary
        }
    }

    private mutating func finish(_ converted: Notice, among all: CitableNotices?) -> SourceSummary {
        var notice = converted
        notice.settleClauses(
            among: all.map { OtherNotices($0, seenFrom: notice.route, language: notice.language, in: plan) },
            linkingBy: plan.configuration.linksReferences ? plan.addresses : nil)
        guard let archive = plan.archive(of: notice.route) else {
            return stage(notice, defersReferences: all == nil && notice.clauses.citesOthers)
        }
        do {
            return try stage(releaseOf: notice, in: archive)
        } catch {
            return SourceSummary(contentDiagnostics: [error])
        }
    }

    /// Stages a notice in each output format. With `source`, this is the permanent page of a version of that notice.
    mutating func stage(_ notice: Notice, versionOf source: String? = nil, defersReferences: Bool = false)
        -> SourceSummary
    {
        let links = plan.rewriter(on: notice.route.output)
        let formats = notice.route.isErrorPage ? [.html] : plan.configuration.outputs
        var summary = SourceSummary(notice, links: links, hasText: formats.contains(.text), versionOf: source)
        if defersReferences { summary.waiting = .references(OutwardReferences(notice)) } else { summary.encodePage() }
        for format in formats { stage(notice, as: format, into: &summary) }
        for path in summary.embeddedImages {
            // The name comes from the bytes, so a file of the content that has it is a copy of the image.
            guard !plan.routes.isTaken(path), let bytes = notice.embeddedImages[path] else { continue }
            stager.stage(bytes, at: path, page: notice.route.output, into: &summary.staged)
        }
        return summary
    }

    mutating func copy(_ asset: Route) -> SourceSummary {
        var summary = SourceSummary()
        do {
            let bytes = try reader.read(asset)
            if asset.isStatic,
                bytes.withBytes({ $0.has("-----begin ") && $0.cut(at: 60).index(of: "PRIVATE KEY") != nil })
            {
                let message = "this is a private key, and the site is public; move it out of the content folder"
                return SourceSummary(contentDiagnostics: [Diagnostic(.error, .keptBack, message, file: asset.source)])
            }
            stager.stage(bytes, at: asset.output, page: nil, into: &summary.staged)
        } catch {
            summary.contentDiagnostics.append(error)
        }
        return summary
    }

    /// Stages the files that have no source of their own: the indexes, the sitemap and the redirects.
    mutating func buildGeneratedFiles(listing sources: [SourceSummary]) -> StagedFiles {
        var staged = StagedFiles()
        for index in IndexPage.all(listing: sources, plan: plan) {
            var page: [UInt8] = []
            do {
                try renderer.write(index, into: &page)
                stager.stage(page, at: index.path, page: index.path, into: &staged)
            } catch {
                staged.diagnostics.append(error)
            }
        }
        if plan.configuration.baseURL != nil {
            let map = Sitemap.bytes(
                indexes: plan.indexes + plan.archives.map { $0.historyRoutes[0].output },
                notices: sources.compactMap(\.indexEntry), addresses: plan.addresses)
            stager.stage(map, at: RouteTable.sitemap, page: RouteTable.indexPage, into: &staged)
        }
        if !plan.redirects.pages.isEmpty {
            let entries = Dictionary(sources.compactMap(\.indexEntry).map { ($0.page, $0) }) { first, _ in first }
            for redirect in plan.redirects.pages {
                let page = renderer.redirectPage(at: redirect.file, to: redirect.targets.compactMap { entries[$0] })
                stager.stage(page, at: redirect.file, page: redirect.file, into: &staged)
            }
        }
        stageHistories(into: &staged)
        stager.stageSealedPage(after: sources.map(\.staged), into: &staged)
        return staged
    }

    private mutating func stage(_ notice: Notice, as format: OutputFormat, into summary: inout SourceSummary) {
        buffer.removeAll(keepingCapacity: true)
        do {
            try renderer.write(notice, as: format, into: &buffer)
            stager.stage(buffer, at: notice.route.output(as: format), page: notice.route.output, into: &summary.staged)
        } catch {
            summary.staged.diagnostics.append(error)
        }
    }
}
