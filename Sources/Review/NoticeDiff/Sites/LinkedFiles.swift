import NoticeText
import PublishedSite
import TextScanning

extension Manifest {
    /// The site's own images and files that a page shows or links to, by their address without query or fragment.
    func linkedFiles(of page: Page) -> [String: (path: String, hash: String)] {
        var found: [String: (path: String, hash: String)] = [:]
        // The base URL without its last slash, and the part of it that follows the host.
        let base = baseURL.map { $0.hasSuffix("/") ? String($0.dropLast()) : $0 } ?? ""
        let root = base.hasPrefix("/") ? base : base.split(separator: "/").dropFirst(2).map { "/" + $0 }.joined()
        for link in page.links where link.kind != .fragment {
            let address = link.url.splittingAddress().path
            let prefix = [base, root].first { address.hasPrefix($0 + "/") }
            guard prefix != nil || link.kind == .asset || link.isImage else { continue }
            var resolver = PathResolver(.server, at: ("/" + page.html).utf8)
            String(address.dropFirst(prefix?.count ?? 0)).withBytes { resolver.follow($0) }
            let path = String(decoding: resolver.bytes.dropFirst(), as: UTF8.self)
            // Another notice has a report of its own, and its page changes with the theme.
            guard link.kind == .asset || (link.kind != .internal && !path.hasSuffix(".html")) else { continue }
            if let hash = files[path] { found[address] = (path, hash) }
        }
        return found
    }
}
