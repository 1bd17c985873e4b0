import NoticeText
import PublishedSite
import SiteSettings

/// The pages that keep old addresses working. A file of the site is never displaced by one.
package struct RedirectTable: Sendable {
    package struct Page: Sendable {
        package let file: String
        /// The pages that it leads to. There are several if an old page's sections went to different notices.
        /// A browser does not tell the server which section it wants, so the reader chooses.
        package var targets: [String]
        var isForWholePage: Bool
    }

    package private(set) var pages: [Page] = []
    /// From the key of an old address, with any fragment, to the notice's page.
    private(set) var moves: [String: String] = [:]
    /// Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic] = []
    /// The folded paths of the files and folders that are taken, and the index in `pages` of each redirect.
    private var files: Set<String> = []
    private var folders: Set<String> = []
    private var pageNumbers: [String: Int] = [:]

    /// `generated` are the files that the site has beside those of `routes`.
    init(_ notices: [PlannedNotice], routes: RouteTable, beside generated: [String], configuration: SiteConfiguration) {
        guard notices.contains(where: { !$0.settings.oldAddresses.isEmpty }) else { return }
        let outputs = (routes.notices + routes.assets).flatMap { $0.outputs(as: configuration.outputs) }
        for file in outputs + generated + [Manifest.fileName] { occupy(file.folded) }
        // A claim to a whole page comes before any claim to one of its sections.
        for isWhole in [true, false] {
            for notice in notices {
                for address in notice.settings.oldAddresses where address.fragment.isEmpty == isWhole {
                    do {
                        try add(address, of: notice.route, routes: routes, configuration: configuration)
                    } catch {
                        diagnostics.append(error.naming(notice.route.source))
                    }
                }
            }
        }
    }

    /// For the manifest: where each page that has one target leads.
    package var destinations: [String: String] {
        Dictionary(pages.filter { $0.targets.count == 1 }.map { ($0.file, $0.targets[0]) }) { first, _ in first }
    }

    private mutating func add(
        _ address: WrittenAddress, of route: Route, routes: RouteTable, configuration: SiteConfiguration
    )
        throws(Diagnostic)
    {
        let path = try address.path(for: route, baseURL: configuration.baseURL)
        let file = WrittenAddress.file(for: path)
        let isWhole = address.fragment.isEmpty
        let folded = file.folded
        if folded == route.output.folded { return }
        let current = path + ".html"
        // The page answers at that address itself, and a host that prefers the folder would go round in a circle.
        if current == route.output, configuration.urls == .bare, !address.isFolder { return }
        if routes.output(at: current) == current, current != route.output {
            if isWhole { throw address.refusal("'\(current)' is still published; remove one of them") }
            return
        }
        if let number = pageNumbers[folded] {
            let first = pages[number].targets[0]
            if isWhole, first != route.output {
                throw address.refusal("that address already leads to '\(first)'; keep it in one notice")
            }
            if !pages[number].isForWholePage, pages[number].targets.last != route.output {
                pages[number].targets.append(route.output)
            }
        } else {
            guard isFree(folded) else {
                if isWhole { throw address.refusal("the site needs '\(file)' for something else; remove one of them") }
                return
            }
            occupy(folded)
            pageNumbers[folded] = pages.count
            pages.append(Page(file: file, targets: [route.output], isForWholePage: isWhole))
        }
        let key = WrittenAddress.key(for: path) + address.fragment
        if moves[key] == nil { moves[key] = route.output }
    }

    private func isFree(_ file: String) -> Bool {
        !folders.contains(file) && !file.pathAndParents.contains(where: files.contains)
    }

    private mutating func occupy(_ file: String) {
        files.insert(file)
        var folder = file.parentPath
        while folders.insert(folder).inserted { folder = folder.parentPath }
    }
}
