import NoticeConversion
import NoticeText
import SiteContent
import SiteSettings
import SystemAccess
import TextScanning

/// Decides which images, PDFs and other assets are published.
///
/// One that a published page uses always is, and so is one that nothing uses. One that only drafts and unreleased
/// edits use would give their contents away, and is kept back with them.
struct AssetChoice {
    private(set) var published: [Route] = []
    private(set) var notes: [Diagnostic] = []
    private let inputs: SiteInputs
    private var plan: SitePlan { inputs.plan }

    /// `summaries` start with those of the plan's notices, in their order.
    init(beside summaries: [SourceSummary], inputs: SiteInputs) {
        self.inputs = inputs
        guard !plan.routes.assets.isEmpty else { return }
        let used = Set(summaries.lazy.flatMap(\.assets))
        // For each asset, an unpublished text that uses it.
        var users = usersAmongDrafts()
        for (notice, summary) in zip(plan.notices, summaries) {
            for asset in summary.assetsOfSource { users[asset] = notice.route }
        }
        for asset in plan.routes.assets {
            if used.contains(asset.output) {
                published.append(asset)
            } else if asset.kind == .asset {
                choose(asset, usedBy: users[asset.output])
            }
        }
    }

    private mutating func choose(_ asset: Route, usedBy user: Route?) {
        guard let user, !plan.configuration.clears(asset.source), !isPartOfLook(asset) else {
            return published.append(asset)
        }
        guard let archive = plan.archive(of: user) else {
            return keepBack(asset, usedBy: user.source.quoted(limit: 100))
        }
        let path = asset.output
        // The file's address goes on giving what the version in force froze.
        if archive.all[archive.shown].files[path] != nil {
            return published.append(Route(asset: path, from: archive.all[archive.shown].storedFile(path)))
        }
        var reader = ContentReader(inputs.content)
        let hash = (try? reader.read(asset)).map(SHA256.hex)
        if !FileRole.canBeFrozen(path) || archive.all.contains(where: { $0.files[path] == hash }) {
            return published.append(asset)
        }
        keepBack(asset, usedBy: "an unreleased edit of \(user.source.quoted(limit: 100))")
    }

    private mutating func keepBack(_ asset: Route, usedBy user: String) {
        notes.append(Withholding.usedOnly(by: user).note(about: asset.source, configuration: plan.configuration))
    }

    /// Whether the configuration, a template or the site's stylesheet names the file.
    private func isPartOfLook(_ asset: Route) -> Bool {
        let configuration = plan.configuration
        let look = configuration.look
        let named =
            [look.logo?.path, look.darkLogo?.path, look.favicon?.path].compactMap { $0 }
            + look.footerLinks.map(\.1.address)
            + configuration.linkRules.required + configuration.pageTheme.fontFiles.map(\.path)
        return [inputs.layout.templates.text, inputs.layout.extraStylesheet, Array(named.joined(separator: " ").utf8)]
            .contains {
                Self.names(asset, in: $0)
            }
    }

    private static func names(_ asset: Route, in text: [UInt8]) -> Bool {
        let name = asset.output.lastPathPart
        return [name, name.percentEncodedPath].contains { spelling in
            text.withBytes { text in spelling.withBytes { text.index(of: $0) != nil } }
        }
    }

    private func usersAmongDrafts() -> [String: Route] {
        let inputs = inputs
        let plan = plan
        let drafts = plan.keptBack + plan.notices.filter { !plan.mayShowSource(of: $0) }
        guard !drafts.isEmpty else { return [:] }
        let makeConverter: @Sendable (Int) -> NoticeConverter = { _ in inputs.makeConverter() }
        let linked = Parallel.map(count: drafts.count, state: makeConverter) { converter, index in
            var reader = ContentReader(inputs.content)
            let links = plan.rewriter(for: drafts[index].route)
            let file = (try? reader.read(drafts[index].route)) ?? []
            let notice = try? converter.convert(drafts[index], from: file, links: links, keepsImages: false)
            // A draft may be too broken to convert.
            return notice?.linkedAssets(by: links)
                ?? plan.routes.assets.filter { Self.names($0, in: file) }.map(\.output)
        }
        var users: [String: Route] = [:]
        // A folder of nothing but drafts is theirs, with all that lies in it.
        let publicFolders = Set(plan.notices.flatMap(\.route.source.parentPath.pathAndParents) + [""])
        let draftFolders = Dictionary(plan.keptBack.map { ($0.route.source.parentPath, $0.route) }) { first, _ in first
        }
        for asset in plan.routes.assets {
            let folders = asset.source.parentPath.pathAndParents.prefix { !publicFolders.contains($0) }
            users[asset.output] = folders.lazy.compactMap { draftFolders[$0] }.first
        }
        for (draft, assets) in zip(drafts, linked).reversed() {
            for asset in assets { users[asset] = draft.route }
        }
        return users
    }
}
