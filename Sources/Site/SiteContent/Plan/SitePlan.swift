import NoticeText
import PublishedSite
import SiteSettings
import SystemAccess

/// Everything that a site will have, decided from the names of its files and their front matter.
///
/// The plan is complete before any notice is converted and never changes, so each notice is converted once.
package struct SitePlan: Sendable {
    package let configuration: SiteConfiguration
    /// The notices that are published.
    package let notices: [PlannedNotice]
    /// The addresses of the published notices, the assets and the indexes.
    package let routes: RouteTable
    package let addresses: SiteAddresses
    /// The notices that are not published.
    package let keptBack: [PlannedNotice]
    /// The addresses that the files which are kept back would have had, or `nil` if there are none.
    package let drafts: RouteTable?
    package let languages: LanguagePlan
    package let redirects: RedirectTable
    package let copies: PageCopies
    /// From the key of an old address, with any fragment, to the page that took its place.
    private let moves: [String: String]
    /// The day whose versions are in force.
    package let day: CalendarDay
    package let includesDrafts: Bool
    package let archives: [NoticeArchive]
    /// The index of each notice's archive, by its source.
    private let archiveNumbers: [String: Int]
    /// The indexes that the build must make, because the content does not bring them.
    package let indexes: [String]
    /// The files that no source stands for, other than the redirects and the manifest.
    package let generatedFiles: [String]
    /// The Word documents that would be notices if the configuration named them.
    package let wordFiles: [String]
    /// The problems of the content. Their files are relative to the content folder.
    package let diagnostics: [Diagnostic]
    /// The problems of settings that name something which the content lacks.
    package let configurationDiagnostics: [Diagnostic]

    /// `site` is what the site that is to be replaced says of its archive.
    package init(
        content: Folder, configuration: SiteConfiguration, includesDrafts: Bool, day: CalendarDay,
        site: PublishedVersions = PublishedVersions()
    ) {
        let scan = ContentScanner(scanning: content, configuration: configuration)
        let rules = FolderRules(scan.ruleFiles, in: content, configuration: configuration)
        let read = ContentReader.map(scan.routes.filter { $0.syntax != nil }, in: content) { reader, route in
            PlannedNotice(
                route, file: (try? reader.read(route)) ?? [], rules: rules, day: day, configuration: configuration)
        }
        let archive = ArchivePlan(content, notices: read, site: site, day: day, configuration: configuration)
        let numbers = Dictionary(
            zip(archive.archives, 0...).compactMap { own, number in own.owner.map { ($0.source, number) } }
        ) { $1 }
        let selection = Selection(
            read, among: scan.routes, archives: numbers.mapValues { archive.archives[$0] },
            includesDrafts: includesDrafts,
            configuration: configuration
        ) { PublicationSettings(of: $0, own: [], rules: rules, day: day, configuration: configuration).withholding }
        let all = RouteTable(selection.routes, formats: configuration.outputs)
        // A notice that collides with another has no route.
        let routed = all.diagnostics.isEmpty ? nil : Set(all.notices.map(\.source))
        let published = selection.published.filter { routed?.contains($0.route.source) ?? true }
        let withheld = selection.keptBack
        let found = published + withheld

        let marks = LanguageMarks(found, content: content, configuration: configuration)
        let languages = LanguagePlan(published, marks: marks, content: content, configuration: configuration)
        var routes = all
        let homes = [SiteFile.indexPage] + languages.homes.map(\.page).filter { $0 != SiteFile.indexPage }
        indexes = homes.filter { !routes.isTaken($0) }
        for path in indexes { routes.add(index: path) }
        let (archived, collisions) = Self.outputs(of: archive.archives, beside: routes, formats: configuration.outputs)
        let generated = indexes + (configuration.baseURL == nil ? [] : [SiteFile.sitemap]) + archived
        let displaced = routes.staticFiles(at: homes + (configuration.baseURL == nil ? [] : [SiteFile.sitemap]))
        archives = archive.archives
        archiveNumbers = numbers
        self.day = day
        self.includesDrafts = includesDrafts

        var covering = configuration
        for own in archives { covering.archivedSources[own.folder] = own.source }
        self.configuration = covering
        self.routes = routes
        var addresses = SiteAddresses(selection.keptBackRoutes + all.notices + all.assets, configuration: configuration)
        self.languages = languages
        notices = published.map { $0.placed(languages.placements[$0.route.source], configuration: configuration) }
        keptBack = withheld
        wordFiles = scan.wordFiles.filter { Withholding(ofFileNamed: $0) == nil }
        drafts =
            selection.keptBackRoutes.isEmpty
            ? nil : RouteTable(selection.keptBackRoutes, formats: configuration.outputs)
        redirects = RedirectTable(published, routes: routes, beside: generated, configuration: configuration)
        copies = PageCopies(
            archives, table: routes, beside: generated + redirects.pages.map(\.file), configuration: configuration)
        generatedFiles = generated + copies.files.keys
        addresses.originals = copies.files
        self.addresses = addresses
        let former = archives.flatMap { archive in
            archive.route.map { route in archive.past.pages.map { (WrittenAddress.key(for: $0), route.output) } } ?? []
        }
        moves = redirects.moves.merging(former) { asked, _ in asked }
        let findings: [[Diagnostic]] = [
            scan.diagnostics, rules.diagnostics, all.diagnostics, marks.diagnostics, redirects.diagnostics,
            languages.diagnostics, archive.diagnostics, collisions, displaced, selection.notes, copies.diagnostics,
        ]
        diagnostics = Array(findings.joined())
        // One rule may give its front matter to many notices.
        var seen: Set<Diagnostic> = []
        let given = (notices + withheld).flatMap(\.settings.configurationDiagnostics).filter {
            seen.insert($0).inserted
        }
        configurationDiagnostics =
            given.map { $0.naming(configuration.file ?? SiteConfiguration.fileName) }
            + configuration.missingFonts(among: all.assets) + configuration.missingImages(in: all) + scan.unusedPatterns
            + configuration.unusedFolders(among: scan.routes)
            + configuration.unusedRules(among: scan.routes.map(\.source) + scan.diagnostics.compactMap(\.file))
    }

    /// For the manifest: the page that each redirect leads to, and that each copy stands for.
    package var redirections: [String: String] {
        redirects.destinations.merging(copies.files.filter { copies.routes[$0.value] != nil }) { asked, _ in asked }
    }

    /// Whether the source of a notice may be shown, in place of or beside its released wording.
    package func mayShowSource(of notice: PlannedNotice) -> Bool {
        notice.withholding.map { includesDrafts && $0.isDraft } ?? true
    }

    /// The page that a source becomes.
    package func page(of source: String) -> String { routes.output(at: source) ?? source }

    package func archive(of notice: Route) -> NoticeArchive? { archiveNumbers[notice.source].map { archives[$0] } }

    /// The archive of the notice whose own page this is.
    package func archive(at page: String) -> NoticeArchive? { routes.notice(at: page).flatMap(archive(of:)) }

    /// The next day on which the site changes, because a version takes effect or a page appears or expires.
    package var nextChange: CalendarDay? {
        (archives.compactMap(\.nextChange) + notices.compactMap(\.nextChange) + keptBack.compactMap(\.nextChange)).min()
    }

    /// The files that the archives add to the site, and an error for each that the site has already.
    private static func outputs(of archives: [NoticeArchive], beside routes: RouteTable, formats: [OutputFormat])
        -> (files: [String], collisions: [Diagnostic])
    {
        guard !archives.isEmpty else { return ([], []) }
        var files: [String] = []
        var collisions: [Diagnostic] = []
        var seen: Set<String> = []
        let shared = [(FrozenVersion.folder, [SiteVersions.fileName, SiteFile.feed])]
        for (folder, outputs) in shared + archives.map({ ($0.folder, $0.outputs(as: formats)) }) {
            files += outputs
            for output in outputs where routes.isTaken(output) || !seen.insert(output.folded).inserted {
                let other = routes.source(of: output).map { "'\($0)'" } ?? "another archive"
                let message = "this archive and \(other) would both become '\(output)'; rename or remove the other"
                collisions.append(Diagnostic(.error, .outputCollision, message, file: folder))
            }
        }
        return (files, collisions)
    }

    /// Resolves the links of a notice, as its source has them.
    package func rewriter(for notice: Route) -> LinkRewriter {
        rewriter(on: notice.output, from: notice.name.parentPath)
    }

    /// A link of the page `origin` as another page must spell it. It follows a notice that has moved.
    package func moving(_ destination: Destination, from origin: String, to page: String) -> Destination {
        guard destination.kind == .relative else { return destination }
        if let (file, suffix) = rewriter(on: origin).currentTarget(of: destination.address) {
            return Destination(addresses.address(of: file, from: page) + suffix) ?? destination
        }
        // Any other address stays as it was written, behind the way to the folder that it started from.
        guard destination.address.utf8.first?.isOne(of: "/?") == false else { return destination }
        let folder = origin.parentPath.isEmpty ? "" : origin.parentPath + "/"
        return Destination(folder.address(from: page.parentPath) + destination.address) ?? destination
    }

    /// Resolves links for a page. They start from `folder`, or else from the page itself.
    package func rewriter(on page: String, from folder: String? = nil) -> LinkRewriter {
        LinkRewriter(
            routes: routes, addresses: addresses, folder: folder ?? page.parentPath, page: page, moves: moves,
            drafts: drafts)
    }
}
