import NoticeText
import PublishedSite
import SiteContent
import SiteOutput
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

    init(_ inputs: SiteInputs, into output: OutputFolder, onNotice: @escaping @Sendable (Int) -> Void) {
        let plan = inputs.plan
        let makeWorker: @Sendable (Int) -> BuildWorker = { _ in
            BuildWorker(inputs, output: output) { onNotice(plan.notices.count) }
        }
        var notices = Parallel.map(count: plan.notices.count, state: makeWorker) { $0.build(plan.notices[$1]) }
        let waiting = notices.indices.filter { notices[$0].waiting != nil }
        if !waiting.isEmpty {
            let sources = CitableNotices(notices.compactMap(\.citable))
            let published =
                plan.archives.isEmpty
                ? sources : CitableNotices(notices.compactMap { $0.citableAsPublished ?? $0.citable })
            let navigation = plan.configuration.look.hasNavigation ? Navigation(notices.compactMap(\.indexEntry)) : nil
            let finished = Parallel.map(count: waiting.count, state: makeWorker) { [notices] in
                $0.renderer.frame.navigation = navigation
                return $0.finish(notices[waiting[$1]], published: published, sources: sources)
            }
            for (index, summary) in zip(waiting, finished) { notices[index] = summary }
        }
        let released = plan.archives.indices.flatMap { archive in
            plan.archives[archive].versions.indices.map { (archive, $0) }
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
        summaries = notices + Parallel.map(count: assets.count, state: makeWorker) { $0.copy(assets[$1]) }

        let pages = notices.compactMap(\.page)
        manifest = Manifest(
            baseURL: plan.configuration.baseURL?.description, pages: pages,
            rules: plan.configuration.linkRules(for: pages), redirects: plan.redirects.destinations)
        manifest.hasBareAddresses = plan.configuration.urls == .bare
        manifest.staticFiles = Set(assets.filter(\.isStatic).map(\.output))
        for route in plan.routes.notices + assets {
            for path in route.outputs(as: plan.configuration.outputs) { manifest.files[path] = "" }
        }
        for path in notices.lazy.flatMap(\.embeddedImages) { manifest.files[path] = "" }
        for path in plan.generatedFiles + plan.redirects.pages.map(\.file) { manifest.files[path] = "" }
    }
}
