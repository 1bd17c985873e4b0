import NoticeConversion
import NoticeText
import PublishedSite
import SiteContent
import SiteOutput
import SitePages
import SiteSettings
import SystemAccess

/// The second phase of a build, in which each notice is converted and each file staged, on all processors.
struct SiteAssembly {
    /// One for each published notice, and then for each released version, frozen file and asset.
    let summaries: [SourceSummary]
    /// It lists the files that were planned, so that one faulty notice does not break every link to it. Their hashes
    /// are still empty.
    private(set) var manifest: Manifest
    /// Which assets were kept back, and why. The files are relative to the content folder.
    let notes: [Diagnostic]
    /// Whether the content brings a page for wrong addresses, or someone has put one in the site.
    let hasErrorPage: Bool

    init(_ inputs: SiteInputs, into output: OutputFolder, onNotice: @escaping @Sendable (Int) -> Void) {
        let plan = inputs.plan
        let lost = LostNotices(inputs)
        func workers(among published: CitableNotices?) -> @Sendable (Int) -> BuildWorker {
            { _ in
                var worker = BuildWorker(inputs, output: output) { onNotice(plan.notices.count) }
                (worker.lost, worker.published) = (lost, published)
                return worker
            }
        }
        var notices = Parallel.map(count: plan.notices.count, state: workers(among: nil)) { $0.build(plan.notices[$1]) }
        let isWaiting = notices.contains { $0.waiting != nil }
        let isCited = isWaiting || (!plan.archives.isEmpty && plan.configuration.linksReferences)
        let makeWorker = workers(among: isCited ? Self.citableNotices(in: notices, inputs: inputs) : nil)
        if isWaiting {
            let navigation = plan.configuration.look.hasNavigation ? Navigation(notices.compactMap(\.indexEntry)) : nil
            let makeFinisher: @Sendable (Int) -> BuildWorker = {
                var worker = makeWorker($0)
                worker.renderer.frame.navigation = navigation
                return worker
            }
            notices = Parallel.map(count: notices.count, state: makeFinisher) { [notices] in $0.finish(notices[$1]) }
        }
        let released = plan.archives.indices.flatMap { archive in
            plan.archives[archive].all.indices.map { (archive, $0) }
        }
        notices += Parallel.map(count: released.count, state: makeWorker) {
            $0.build(version: released[$1].1, of: plan.archives[released[$1].0])
        }
        let frozen = plan.archives.flatMap(\.frozenFiles)
        notices += Parallel.map(count: frozen.count, state: makeWorker) {
            $0.copy(frozen: frozen[$1].route, hash: frozen[$1].hash)
        }
        let choice = AssetChoice(beside: notices, inputs: inputs)
        let assets = choice.published
        notes = choice.notes
        let pages = notices.indices.compactMap { notices[$0].page }
        let images = notices.indices.flatMap { notices[$0].embeddedImages }
        notices += Parallel.map(count: assets.count, state: makeWorker) { $0.copy(assets[$1]) }
        summaries = notices

        manifest = Manifest(
            baseURL: plan.configuration.baseURL?.description, pages: pages,
            rules: plan.configuration.linkRules(for: pages), redirects: plan.redirections)
        manifest.hasBareAddresses = plan.configuration.urls == .bare
        // What a version froze from `_static` can have any name too.
        let unmarked = (assets + frozen.map(\.route)).filter { route in
            let isFrozen = route.source.path(inside: FrozenVersion.folder) != nil
            return route.isStatic || (isFrozen && !FileRole.isAsset(extension: route.output.pathExtension))
        }
        manifest.staticFiles = Set(unmarked.map(\.output))
        for route in plan.routes.notices + assets {
            for path in route.outputs(as: plan.configuration.outputs) { manifest.files[path] = "" }
        }
        for path in images { manifest.files[path] = "" }
        for path in plan.generatedFiles + plan.redirects.pages.map(\.file) { manifest.files[path] = "" }
        hasErrorPage =
            manifest.files[SiteFile.errorPage] != nil || plan.routes.isTaken(SiteFile.errorPage)
            || output.hasForeignPage(at: SiteFile.errorPage)
    }

    /// Few notices are cited, so reading those twice costs less than keeping every notice until all are read.
    private static func citableNotices(in summaries: [SourceSummary], inputs: SiteInputs) -> CitableNotices {
        let unread = summaries.indices.compactMap { index -> CitableNotices.Unread? in
            guard case .source(_, isCounted: false) = summaries[index].waiting, let entry = summaries[index].indexEntry
            else { return nil }
            return CitableNotices.Unread(index: index, page: entry.page, title: entry.title, language: entry.language)
        }
        return CitableNotices(summaries.indices.compactMap { summaries[$0].citable }, unread: unread) { index in
            let planned = inputs.plan.notices[index]
            var reader = ContentReader(inputs.content)
            return try? inputs.makeConverter().convert(
                planned, from: reader.read(planned.route), links: inputs.plan.rewriter(for: planned.route)
            ).citable
        }
    }
}
