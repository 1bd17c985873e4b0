import LinkCheck
import NoticeChecks
import NoticeConversion
import NoticeSite
import NoticeText
import PublishedSite
import SiteContent
import SourceDecoding
import SystemAccess

/// Converts the notices that are to be released, by the same step as a build, and checks each against the site as that
/// will be on its effective day.
struct ReleaseReading {
    /// The notices that could be converted, with their clauses still to be settled.
    private(set) var candidates: [ReleaseCandidate] = []
    /// The errors of the others. The files are relative to the content folder.
    private(set) var failures: [Diagnostic] = []
    let inputs: SiteInputs
    let dated: DatedNotices
    /// The sources of the candidates, and of each notice that they may cite.
    private(set) var citable = CitableNotices([])
    private var pages: [Manifest.Page] = []

    init(_ chosen: [PlannedNotice], options: Release.Options, session: ArchiveSession) {
        let inputs = session.inputs
        self.inputs = inputs
        dated = DatedNotices(inputs)
        let converter = inputs.makeConverter()
        let lost = LostNotices(inputs)
        for planned in chosen {
            do {
                let (notice, original) = try convert(planned, olderText: options.olderText, with: converter)
                var candidate = ReleaseCandidate(notice, of: planned, options: options, session: session)
                candidate.original = original
                candidate.diagnostics = converter.takeDiagnostics()
                if candidate.archive == nil, let claim = lost.claim(on: notice) { candidate.diagnostics.append(claim) }
                candidates.append(candidate)
            } catch {
                failures += [error.naming(error.file ?? planned.route.source)] + converter.takeDiagnostics()
            }
        }
        // Of the other notices, only the anchors and the clauses are needed.
        let sources = Set(candidates.map(\.source))
        let mayCiteAny = candidates.contains { $0.notice.clauses.hasTags || $0.notice.clauses.citesOthers }
        let linked = Set(
            candidates.flatMap { candidate in
                let links = inputs.plan.rewriter(for: candidate.notice.route)
                return candidate.notice.conversion.links.compactMap { links.file(at: $0.destination) }
            })
        let others = inputs.plan.notices.filter {
            !sources.contains($0.route.source) && (mayCiteAny || linked.contains($0.route.output))
        }
        let makeConverter: @Sendable (Int) -> NoticeConverter = { _ in inputs.makeConverter() }
        let known =
            Parallel.map(count: others.count, state: makeConverter) { converter, index in
                Self.source(others[index], with: converter, inputs: inputs).map(Self.outline)
            }.compactMap { $0 } + candidates.map { Self.outline(of: $0.notice) }
        citable = CitableNotices(known.map(\.citable))
        pages = known.map(\.page)
    }

    /// The candidates with their tags filled in and their links checked. Those in `together` count as released.
    func settled(together: Set<String>) -> [ReleaseCandidate] {
        let plan = inputs.plan
        var settled = candidates
        for (day, indices) in Dictionary(grouping: candidates.indices, by: { candidates[$0].citingDay }) {
            let fresh = Set(
                candidates.filter { together.contains($0.source) && applies($0, on: day) }.map(\.notice.route.output))
            var manifest = Manifest(
                baseURL: plan.configuration.baseURL?.description, pages: [], redirects: plan.redirections)
            var linked: Set<String> = []
            for index in indices {
                var notice = settled[index].notice
                let others = OtherNotices(citable, seenFrom: notice.route, language: notice.language, in: plan) {
                    fresh.contains($0) ? nil : dated.notice(at: $0, on: day)?.citable
                }
                notice.settleClauses(among: others, linkingBy: nil)
                let links = plan.rewriter(for: notice.route)
                let summary = SourceSummary(notice, links: links, hasText: false)
                settled[index].notice = notice
                // `ReleaseRules` holds the dates in the wording to the day of the release.
                settled[index].diagnostics += summary.contentDiagnostics.filter { $0.code != .dateMismatch }
                for path in summary.embeddedImages { manifest.files[path] = "" }
                manifest.pages += [summary.page].compactMap { $0 }
                linked.formUnion(notice.conversion.links.compactMap { links.file(at: $0.destination) })
            }
            let own = Set(manifest.pages.map(\.html))
            for var page in pages where !own.contains(page.html) {
                if linked.contains(page.html), !fresh.contains(page.html),
                    let version = dated.notice(at: page.html, on: day)
                {
                    page.anchors = version.anchors
                }
                manifest.pages.append(page)
            }
            let findings = Dictionary(grouping: check(manifest), by: \.source)
            for index in indices {
                let own = findings[settled[index].source] ?? []
                settled[index].diagnostics += RootedLinks(folding: own, plan: plan).diagnostics
            }
        }
        return settled
    }

    /// A published notice as its source reads, with its clauses still to be settled.
    static func source(_ planned: PlannedNotice, with converter: NoticeConverter, inputs: SiteInputs) -> Notice? {
        var reader = ContentReader(inputs.content)
        return try? converter.convert(
            planned, from: reader.read(planned.route), links: inputs.plan.rewriter(for: planned.route))
    }

    /// Whether a candidate, once it is released, is what its page shows on a day.
    private func applies(_ candidate: ReleaseCandidate, on day: CalendarDay) -> Bool {
        guard let archive = candidate.archive, let shown = archive.shown(on: day) else { return true }
        return (archive.all[shown].effective...max(archive.all[shown].effective, day)).contains(candidate.citingDay)
    }

    private static func outline(of notice: Notice) -> (citable: CitableNotice, page: Manifest.Page) {
        let page = Manifest.Page(
            source: notice.route.source.precomposed, html: notice.route.output, text: nil, title: notice.title,
            language: notice.language?.description ?? "en", wordingSHA256: "", anchors: notice.anchors, links: [])
        return (notice.citable, page)
    }

    private func check(_ pages: Manifest) -> [Finding] {
        let plan = inputs.plan
        var manifest = pages
        manifest.hasBareAddresses = plan.configuration.urls == .bare
        manifest.rules = plan.configuration.linkRules(for: manifest.pages)
        let files = (plan.routes.notices + plan.routes.assets).flatMap { $0.outputs(as: plan.configuration.outputs) }
        for path in files + manifest.pages.map(\.html) + plan.generatedFiles + plan.redirects.pages.map(\.file) {
            manifest.files[path] = ""
        }
        return OfflineCheck(manifest).findings.map { $0.explainingDraft(in: plan) }
    }

    /// `olderText` is a file that stands in for the source. If it is a copy of a version's file, that comes with it.
    private func convert(_ planned: PlannedNotice, olderText: String?, with converter: NoticeConverter)
        throws(Diagnostic) -> (Notice, FrozenVersion?)
    {
        let plan = inputs.plan
        let links = plan.rewriter(for: planned.route)
        guard let olderText else {
            var reader = ContentReader(inputs.content)
            return (try converter.convert(planned, from: reader.read(planned.route), links: links), nil)
        }
        let file: [UInt8]
        do {
            file = try FileSystem.read(olderText, limit: Limits.sourceBytes)
        } catch {
            throw Diagnostic(error).naming(planned.route.source)
        }
        if let copy = try? NoticeSource(frozen: file), let seal = copy.frontMatter.values?["sha256"]?.text,
            let original = plan.archive(of: planned.route)?.all.first(where: { $0.seal == seal })
        {
            var reader = VersionReader(inputs)
            let corrected = planned.reading(file, as: .html, configuration: plan.configuration)
            return (try reader.notice(correcting: original, with: copy, as: corrected), original)
        }
        // A file from a repository's history may have lost its extension, and is then in the notice's own format.
        let syntax = SourceSyntax(extension: olderText.pathExtension) ?? planned.route.syntax ?? .markdown
        let older = planned.reading(file, as: syntax, configuration: plan.configuration)
        return (try converter.convert(older, from: file, links: links), nil)
    }
}
