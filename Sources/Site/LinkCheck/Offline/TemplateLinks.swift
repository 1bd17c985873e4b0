import HTMLParser
import NoticeText
import PublishedSite
import SystemAccess
import TextScanning

/// Follows the links that templates put around the notices. The manifest lists only those of the wording.
package struct TemplateLinks {
    private struct Fault {
        let page: String
        let problem: Problem
        let isCertain: Bool
        var pageCount = 1
    }

    private static let sizeLimit = 64 << 20

    /// One for each address that leads nowhere, at the first page that has it.
    package private(set) var diagnostics: [Diagnostic] = []

    package init(_ manifest: Manifest, in site: Folder) {
        let notices = Dictionary(manifest.pages.map { ($0.html, $0) }) { first, _ in first }
        let pages = manifest.files.keys.filter {
            $0.hasSuffix(".html") && manifest.redirects[$0] == nil && !manifest.staticFiles.contains($0)
                && (notices[$0] != nil || !$0.hasSuffix(".fragment.html"))
        }.sortedByBytes()
        let found = Parallel.map(count: pages.count) { index in
            Self.addresses(
                in: (try? site.read(pages[index], limit: Self.sizeLimit)) ?? [], besides: notices[pages[index]])
        }
        var address = SiteAddress(baseURL: manifest.baseURL)
        var index = SiteIndex(manifest, absent: []) { try? site.read($0, limit: Self.sizeLimit) }
        let rules = AddressRules(manifest)
        var faults: [String: Fault] = [:]
        for (page, urls) in zip(pages, found) {
            for url in urls {
                var target = index.addingExtension(to: address.target(of: url, from: page))
                if case .samePage(let fragment) = target { target = .inside(path: page, fragment: fragment) }
                guard case .inside(let path, let fragment) = target,
                    index.fault(in: target, fromPage: nil, suggests: { false }) != nil,
                    !rules.ignores(Manifest.Link(url: url, written: url, kind: .internal, text: "")),
                    !rules.isInSurroundingSite(address.pathOnHost(of: target) ?? ""),
                    let problem = Self.problem(at: path, fragment: fragment, in: site)
                else { continue }
                // The rest of a host that the site shares cannot be seen from here.
                let isCertain =
                    problem.code == .brokenFragment || !address.isAtTopOfHost
                    || !(url.hasPrefix("/") || url.isFullAddress)
                faults[url, default: Fault(page: page, problem: problem, isCertain: isCertain, pageCount: 0)]
                    .pageCount += 1
            }
        }
        for (url, fault) in faults.sortedByBytes(of: \.key) {
            guard let severity = manifest.rules.severity(of: fault.problem.code, in: "") else { continue }
            let others = fault.pageCount == 1 ? "" : " here and on \((fault.pageCount - 1).counting("other page"))"
            let message =
                "a template links to \(url.quoted(limit: 300))\(others), but \(fault.problem.reason); correct the "
                + "template" + (fault.isCertain ? "" : ", or add the path to 'site_paths' if the host serves it")
            let bytes = (try? site.read(fault.page, limit: Self.sizeLimit)) ?? []
            diagnostics.append(
                Diagnostic(
                    fault.isCertain ? severity : .note, fault.problem.code, message,
                    file: FileSystem.join(site.path, fault.page), at: Self.position(of: url, in: bytes)))
        }
    }

    /// What is wrong by the disk's account. People keep files of their own in a site, and templates have anchors.
    private static func problem(at path: String, fragment: String?, in site: Folder) -> Problem? {
        let names = [path, FileSystem.join(path, "index.html"), path + ".html"]
        guard let file = names.first(where: { site.status($0).map { $0.kind != .folder } == true }) else {
            return Problem(.brokenLink, "the site has no such page or file")
        }
        guard file.hasSuffix(".html"), let name = fragment.flatMap(PageAnchors.name),
            let page = try? site.read(file, limit: sizeLimit), !PageAnchors(html: page).contains(name)
        else { return nil }
        return Problem(.brokenFragment, "that page has no such anchor")
    }

    /// The addresses that a page links to or loads, other than those that its notice accounts for.
    private static func addresses(in page: [UInt8], besides notice: Manifest.Page?) -> [String] {
        let frame = page.withBytes { page in
            // Between the built-in template's tags there is only wording, which is most of the page.
            guard let start = page.index(of: "<main id=\"smallprint-notice\">"),
                let end = page.index(of: "</main>", from: start)
            else { return Array(page) }
            return Array(page.part(0..<start)) + page.part(from: end)
        }
        guard let tree = frame.withBytes({ try? HTMLTreeBuilder.parse($0) }),
            !tree.nodes.contains(where: { $0.tag == .base })
        else { return [] }
        var known = Set(notice?.links.map(\.url) ?? [])
        known.formUnion(notice?.anchors.map { "#" + $0.percentEncodedPath } ?? [])
        known.insert("#smallprint-notice")
        return tree.attributes.filter { $0.key == .href || $0.key == .src }.map { tree.string($0.value).trimmed }
            .filter { known.insert($0).inserted }
    }

    private static func position(of url: String, in page: [UInt8]) -> SourcePosition? {
        page.withBytes { page in
            var finder = PositionFinder(page)
            return url.withBytes { page.index(of: $0) }.map { finder.position(at: $0) }
        }
    }
}
