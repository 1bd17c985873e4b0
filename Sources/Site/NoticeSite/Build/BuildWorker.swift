import NoticeConversion
import NoticeText
import PublishedSite
import SiteContent
import SiteOutput
import SitePages
import SiteSettings
import SystemAccess

/// Makes and stages one file of the site after another, on one thread.
struct BuildWorker {
    /// How many converted notices a worker keeps while they wait for the others. Any more are converted again.
    private static let mostHeld = 150

    let plan: SitePlan
    let now: Moment
    let content: Folder
    var reader: ContentReader
    var versions: VersionReader
    private var converter: NoticeConverter
    var renderer: PageRenderer
    var stager: FileStager
    /// The clauses of every page, once all notices have been converted.
    var published: CitableNotices?
    var lost: LostNotices?
    private let dated: DatedNotices
    private var heldCount = 0
    private var buffer: [UInt8] = []

    init(_ inputs: SiteInputs, output: OutputFolder, onConvert: @escaping () -> Void = {}) {
        plan = inputs.plan
        now = inputs.now
        content = inputs.content
        reader = ContentReader(inputs.content)
        converter = inputs.makeConverter()
        converter.onConvert = onConvert
        versions = VersionReader(inputs)
        dated = DatedNotices(inputs)
        renderer = PageRenderer(inputs.plan, layout: inputs.layout)
        stager = FileStager(output)
    }

    /// Converts a notice, and stages it in each output format. What needs the clauses or the titles of the others
    /// waits in its summary, until `finish` is called. So does a notice that tells the others its title unconverted.
    mutating func build(_ planned: PlannedNotice) -> SourceSummary {
        let route = planned.route
        let archive = plan.archive(of: route)
        if archive == nil, let entry = IndexEntry(foreseeing: planned, siteLanguage: plan.configuration.language) {
            return SourceSummary(indexEntry: entry, waiting: .source(planned, isCounted: false))
        }
        var summary = SourceSummary()
        do throws(Diagnostic) {
            var shown: Notice?
            if let archive, !plan.includesDrafts || !plan.mayShowSource(of: planned) {
                let version = archive.all[archive.shown]
                var released = PlannedNotice(version, at: route, placement: planned.placement)
                released.settings.listing = planned.settings.listing
                shown = try versions.notice(of: version, as: released) { $0 }
            }
            // Nothing in a source that is kept back can take its released version off the site.
            if let shown, !plan.mayShowSource(of: planned) {
                return SourceSummary(
                    indexEntry: IndexEntry(shown, text: nil), citable: shown.citable, waiting: .release(planned))
            }
            let notice = try converter.convert(planned, from: reader.read(route), links: plan.rewriter(for: route))
            if needsOthers(notice) {
                heldCount += 1
                summary.waiting = heldCount <= Self.mostHeld ? .notice(notice) : .source(planned, isCounted: true)
                summary.indexEntry = IndexEntry(shown ?? notice, text: nil)
            } else {
                summary = finish(notice)
            }
            summary.citable = shown?.citable ?? notice.citable
            if archive == nil, let claim = lost?.claim(on: notice) { summary.contentDiagnostics.append(claim) }
        } catch {
            summary.contentDiagnostics = [error.naming(error.file ?? route.source)]
        }
        summary.contentDiagnostics += converter.takeDiagnostics()
        return summary
    }

    /// Whether the files of a notice cannot be made without the others.
    private func needsOthers(_ notice: Notice) -> Bool {
        let signs = [
            plan.configuration.linksReferences, plan.archive(of: notice.route) != nil, notice.clauses.citesOthers,
        ]
        return notice.clauses.hasTags || notice.glossary.lender != nil || plan.configuration.look.hasNavigation
            || signs.count { $0 } > 1
    }

    /// Does what waited in a summary.
    mutating func finish(_ summary: SourceSummary) -> SourceSummary {
        switch summary.waiting {
        case .notice(let notice):
            var finished = finish(notice)
            finished.contentDiagnostics += summary.contentDiagnostics
            return finished
        case .source(let planned, let isCounted):
            var finished = SourceSummary()
            do {
                let notice = try converter.convert(
                    planned, from: reader.read(planned.route), links: plan.rewriter(for: planned.route),
                    counts: !isCounted)
                finished = finish(notice)
                if !isCounted, let claim = lost?.claim(on: notice) { finished.contentDiagnostics.append(claim) }
            } catch {
                finished.contentDiagnostics = [error.naming(error.file ?? planned.route.source)]
            }
            finished.contentDiagnostics += summary.contentDiagnostics + converter.takeDiagnostics()
            return finished
        case .release(let planned):
            guard let archive = plan.archive(of: planned.route) else { return summary }
            do {
                return try stage(releaseOf: planned, in: archive, beside: nil)
            } catch {
                return SourceSummary(contentDiagnostics: [error])
            }
        case .references(let outward):
            return published.map { outward.completing(summary, among: $0, in: plan) } ?? summary
        case nil:
            return summary
        }
    }

    /// The other notices as their pages show them, or as they read on `day`.
    func others(seenFrom notice: Notice, on day: CalendarDay?) -> OtherNotices? {
        published.map { all in
            OtherNotices(all, seenFrom: notice.route, language: notice.language, in: plan) { [dated] page in
                day.flatMap { dated.notice(at: page, on: $0)?.citable }
            }
        }
    }

    private mutating func finish(_ converted: Notice) -> SourceSummary {
        var notice = converted
        let archive = plan.archive(of: notice.route)
        // A source that has an archive is compared with what `release` would make of it.
        let day = plan.includesDrafts ? nil : archive?.versions.last.map { max($0.effective, plan.day) }
        notice.settleClauses(
            among: others(seenFrom: notice, on: day),
            linkingBy: plan.configuration.linksReferences ? plan.addresses : nil)
        guard let archive else {
            var summary = stage(notice, defersReferences: published == nil && notice.clauses.citesOthers)
            summary.translated = translated(source: notice, version: nil)
            return summary
        }
        do {
            return try stage(releaseOf: notice, in: archive)
        } catch {
            return SourceSummary(contentDiagnostics: [error])
        }
    }

    /// What the check of translations needs of a notice, or `nil` if it has no other language.
    func translated(source: Notice?, version: Notice?) -> TranslatedNotice? {
        guard let shown = version ?? source, shown.placement?.editions.count ?? 0 > 1 else { return nil }
        return TranslatedNotice(
            route: shown.route, revision: shown.settings.revision, source: source?.edition(in: plan),
            version: version?.edition(in: plan))
    }

    /// Stages a notice in each output format. With `source`, this is the permanent page of a version of that notice.
    mutating func stage(_ notice: Notice, versionOf source: String? = nil, defersReferences: Bool = false)
        -> SourceSummary
    {
        let links = plan.rewriter(on: notice.route.output)
        let formats = notice.route.isErrorPage ? [.html] : plan.configuration.outputs
        var summary = SourceSummary(notice, links: links, hasText: formats.contains(.text), versionOf: source)
        if defersReferences { summary.waiting = .references(OutwardReferences(notice)) } else { summary.encodePage() }
        stage(notice, as: formats, into: &summary)
        for route in plan.copies.routes[notice.route.output] ?? [] {
            let free = formats.filter { plan.copies.files[route.output(as: $0)] == notice.route.output(as: $0) }
            stage(notice.copy(at: route, in: plan), as: free, into: &summary)
        }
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

    /// Stages the files that have no source of their own: the indexes, the sitemap, the redirects and the page for a
    /// wrong address.
    mutating func buildGeneratedFiles(listing sources: [SourceSummary], hasErrorPage: Bool) -> StagedFiles {
        var staged = StagedFiles()
        if !hasErrorPage {
            let page = PlainPage(renderer.vocabulary(in: plan.configuration.language), addresses: plan.addresses)
            stager.stage(page.notFound, at: SiteFile.errorPage, page: SiteFile.errorPage, into: &staged)
        }
        let listed = sources.compactMap { summary in summary.indexEntry.map { (summary.page?.source, $0) } }
        for index in IndexPage.all(listing: listed, plan: plan) {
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
                indexes: plan.indexes + plan.archives.map { $0.historyRoute.output },
                notices: sources.compactMap(\.indexEntry), addresses: plan.addresses)
            stager.stage(map, at: SiteFile.sitemap, page: SiteFile.indexPage, into: &staged)
        }
        if !plan.redirects.pages.isEmpty {
            let entries = Dictionary(sources.compactMap(\.indexEntry).map { ($0.page, $0) }) { first, _ in first }
            for redirect in plan.redirects.pages {
                let page = renderer.redirectPage(at: redirect.file, to: redirect.targets.compactMap { entries[$0] })
                stager.stage(page, at: redirect.file, page: redirect.file, into: &staged)
            }
        }
        stageHistories(into: &staged)
        return staged
    }

    private mutating func stage(_ unplaced: Notice, as formats: [OutputFormat], into summary: inout SourceSummary) {
        var notice = unplaced
        let page = notice.route.output
        notice.banner = notice.banner?.placed(on: page, by: plan.addresses)
        if formats.contains(.pdf) { stagePDF(of: notice, into: &summary) }
        for format in formats where format != .pdf {
            buffer.removeAll(keepingCapacity: true)
            do {
                try renderer.write(notice, as: format, into: &buffer)
                stager.stage(buffer, at: notice.route.output(as: format), page: page, into: &summary.staged)
            } catch {
                summary.staged.diagnostics.append(error)
            }
        }
    }
}
