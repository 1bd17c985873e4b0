import NoticeText
import SiteSettings

/// The further addresses at which a page answers: those that a released notice or version once had, and under
/// `urls: bare` the index of a folder that has the page's name.
///
/// Each gets a copy of the page and its other outputs. A redirect without a script would lose the fragment with which
/// a contract cites a clause, and plain text cannot redirect at all.
package struct PageCopies: Sendable {
    /// The routes of the copies, by the page that they copy.
    package private(set) var routes: [String: [Route]] = [:]
    /// The files that the copies add to the site, each with the file that it copies.
    package private(set) var files: [String: String] = [:]
    /// Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic] = []
    /// The folded paths of the site's files.
    private var taken: Set<String> = []

    /// `others` are the files that the site has beside those of `table`.
    init(_ archives: [NoticeArchive], table: RouteTable, beside others: [String], configuration: SiteConfiguration) {
        let formats = configuration.outputs
        guard !archives.isEmpty || configuration.urls == .bare else { return }
        taken = Set(((table.notices + table.assets).flatMap { $0.outputs(as: formats) } + others).map(\.folded))
        for archive in archives {
            refuseOccupants(of: archive, in: table)
            addFormerAddresses(of: archive, formats: formats)
        }
        // GitLab Pages sends `/terms` on to `/terms/` wherever that folder exists.
        let wasBare = Set(archives.filter { $0.past.styles.contains(.bare) }.compactMap { $0.owner?.source })
        guard configuration.urls == .bare || !wasBare.isEmpty else { return }
        let folders = Set(taken.lazy.flatMap(\.parentPath.pathAndParents))
        let pages = table.notices.filter { configuration.urls == .bare || wasBare.contains($0.source) }.map { ($0, $0) }
        let former = archives.filter { $0.past.styles.contains(.bare) }.flatMap { archive in
            archive.past.pages.map { (Self.route(at: $0), archive.route ?? archive.route(ofVersion: archive.shown)) }
        }
        for (page, original) in pages + former where folders.contains(page.path.folded) && !page.isErrorPage {
            add(Route(generated: page.path, from: original.source, style: .directories), of: original, formats: formats)
        }
    }

    /// A page that has no other output, and its copies.
    package func with(_ page: Route) -> [Route] { [page] + routes[page.output, default: []] }

    private static func route(at page: String) -> Route {
        Route(generated: page.removingPathExtension, from: page, style: .files)
    }

    private mutating func addFormerAddresses(of archive: NoticeArchive, formats: [OutputFormat]) {
        let shown = archive.route ?? archive.route(ofVersion: archive.shown)
        for page in archive.past.pages { add(Self.route(at: page), of: shown, formats: formats) }
        let history = archive.historyRoute
        for style in archive.past.styles {
            func restyled(_ name: String) -> Route { Route(generated: name, from: archive.folder, style: style) }
            for name in [history.name] + archive.formerHomes.map({ $0 + "/history" }) {
                add(restyled(name), of: history, formats: [.html])
            }
            for index in archive.all.indices where style != archive.style {
                let version = archive.route(ofVersion: index)
                add(restyled(version.name), of: version, formats: formats)
                if let changes = archive.changesRoute(of: index) {
                    add(restyled(changes.name), of: changes, formats: [.html])
                }
            }
        }
        for feed in archive.formerHomes.map({ $0 + "/" + SiteFile.feed }) where taken.insert(feed.folded).inserted {
            files[feed] = archive.feed
        }
    }

    /// A file that the site has already, such as a redirect that the notice asks for, stays.
    private mutating func add(_ copy: Route, of original: Route, formats: [OutputFormat]) {
        let free = formats.filter { taken.insert(copy.output(as: $0).folded).inserted }
        for format in free { files[copy.output(as: format)] = original.output(as: format) }
        if !free.isEmpty { routes[original.output, default: []].append(copy) }
    }

    /// Another notice at a released address would pass its wording off as that of the archive.
    private mutating func refuseOccupants(of archive: NoticeArchive, in table: RouteTable) {
        let keys = Set(archive.past.pages.map(WrittenAddress.key))
        for key in keys.sortedByBytes() {
            for page in [key + ".html", WrittenAddress.file(for: key)] {
                guard let other = table.notice(at: page), other.source != archive.owner?.source,
                    archive.owner == nil || archive.past.pages.contains(page)
                else { continue }
                let remedy = archive.owner == nil ? "if it is that notice, \(archive.joiningAdvice); if not, " : ""
                let message =
                    "this notice would take an address under which \(archive.source.quoted(limit: 100)) was released; "
                    + "\(remedy)give it another name or 'slug'"
                // Without a record, the address may have been given up on purpose.
                let isSure = archive.owner == nil || archive.hasRecord
                diagnostics.append(Diagnostic(isSure ? .error : .warning, .movedNotice, message, file: other.source))
            }
        }
    }
}
