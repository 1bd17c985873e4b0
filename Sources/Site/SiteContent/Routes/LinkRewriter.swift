import NoticeText
import SiteSettings
import SourceDecoding
import TextScanning

/// Points the links of one notice at the built pages. A link that names nothing in the site is left as written.
package struct LinkRewriter {
    let routes: RouteTable
    let addresses: SiteAddresses
    /// The folder that the links start from, which for a source is its folder in the content.
    var folder: String
    /// The page that the rewritten links are for.
    let page: String
    /// From the key of an old address, with any fragment, to the page that took its place.
    var moves: [String: String] = [:]
    /// The addresses that the drafts would have had.
    var drafts: RouteTable?

    private var baseURL: BaseURL? { addresses.baseURL }

    package var hasAssets: Bool { !routes.assets.isEmpty }

    package func isAsset(_ file: String) -> Bool { routes.asset(at: file) != nil }

    /// The rewriter for links that start from the page, as those do that have been rewritten.
    package var onPage: LinkRewriter {
        var moved = self
        moved.folder = page.parentPath
        return moved
    }

    /// Where a page is not in its source's folder, authors write a link from either. One that ends in a slash is
    /// spelt as a browser shows it, so the page is tried first, unless the link would then lead to itself.
    package func rewrite(_ destination: Destination) -> Destination {
        if destination.kind == .web { return rewriteAbsolute(destination) ?? destination }
        guard destination.kind == .relative else { return destination }
        let address = destination.address
        guard folder != page.parentPath else { return resolve(address) ?? destination }
        let isFromPage = address.splittingAddress().path.hasSuffix("/") && onPage.target(of: address)?.output != page
        let order = isFromPage ? [onPage, self] : [self, onPage]
        return order[0].resolve(address) ?? order[1].resolve(address) ?? destination
    }

    /// The file that a relative address leads to, also if that has moved or is a draft.
    package func currentTarget(of address: String) -> (output: String, suffix: String)? {
        target(of: address) ?? movedTarget(of: address) ?? draftTarget(of: address)
    }

    /// The file of the site that a link on the page leads to, also by its full address under `base_url`.
    package func file(at destination: Destination) -> String? {
        if destination.kind == .relative { return onPage.target(of: destination.address)?.output }
        guard destination.kind == .web, let baseURL else { return nil }
        let address = baseURL.absolute(destination, from: page)
        guard address.folded.hasPrefix(baseURL.origin + "/") else { return nil }
        return target(of: String(address.dropFirst(baseURL.origin.count)))?.output
    }

    /// The address from the top of the host for a path in one of Jekyll's or Hugo's tags. That may start from the
    /// notice's folder, from any folder around it, or from one above the content.
    package func address(ofPageNamed written: String) -> String? {
        let (path, suffix) = written.splittingAddress()
        let parts = path.split(separator: "/")
        let inside = (path.hasPrefix("/") ? [] : Array(folder.pathAndParents)).map { $0 + "/" + path }
        for candidate in parts.isEmpty ? [] : inside + parts.indices.map({ parts[$0...].joined(separator: "/") }) {
            let plain = candidate.removingDotSegments().path
            guard let output = routes.output(for: plain, isFolder: false) ?? drafts?.output(for: plain, isFolder: false)
            else { continue }
            return (baseURL?.path ?? "/") + output.percentEncodedPath + suffix
        }
        return nil
    }

    private func resolve(_ address: String) -> Destination? {
        currentTarget(of: address).flatMap { Destination(addresses.address(of: $0.output, from: page) + $0.suffix) }
    }

    /// A link in a partial starts from the top of the content, or from the partial's own folder if it climbs with `..`.
    /// So it leads to the same place from every notice.
    package func rewrite(_ destination: Destination, inPartial file: String) -> Destination {
        let (written, suffix) = destination.address.splittingAddress()
        guard destination.kind == .relative, !written.isEmpty, !written.hasPrefix("/") else {
            return rewrite(destination)
        }
        let fromPartial = (file.parentPath + "/" + written).removingDotSegments()
        let staysInContent =
            !fromPartial.escapes && fromPartial.path.path(inside: SiteConfiguration.partialsFolder) == nil
        let fromTop = staysInContent ? "./" + fromPartial.path + (written.hasSuffix("/") ? "/" : "") : written
        return onPage.rewrite(Destination("".address(from: page.parentPath) + fromTop + suffix) ?? destination)
    }

    /// The notice that took the place of an old address. Going there directly keeps the fragment, as a redirect cannot.
    private func movedTarget(of address: String) -> (output: String, suffix: String)? {
        guard !moves.isEmpty else { return nil }
        let (written, suffix) = address.splittingAddress()
        guard !written.isEmpty, let key = sitePath(of: written.percentDecoded).map(WrittenAddress.key) else {
            return nil
        }
        if suffix.hasPrefix("#"), let section = moves[key + suffix] { return (section, "") }
        return moves[key].map { ($0, suffix) }
    }

    /// The page that a relative address would lead to if the drafts were published.
    package func draftTarget(of address: String) -> (output: String, suffix: String)? {
        drafts.flatMap {
            LinkRewriter(routes: $0, addresses: addresses, folder: folder, page: page).target(of: address)
        }
    }

    /// The file of the site that a relative address leads to, and the query and fragment that follow it.
    package func target(of address: String) -> (output: String, suffix: String)? {
        let (written, suffix) = address.splittingAddress()
        guard !written.isEmpty else { return nil }
        if let whole = targetWithPunctuation(in: address, after: written.utf8.count) { return whole }
        // A name may really hold `%20`, as those of downloaded files do.
        let decoded = written.percentDecoded
        for spelling in decoded.utf8.count == written.utf8.count ? [written] : [decoded, written] {
            guard let path = sitePath(of: spelling) else { continue }
            let isFolder = spelling.utf8.last == UInt8(ascii: "/")
            if let output = routes.output(for: path, isFolder: isFolder) { return (output, suffix) }
        }
        return nil
    }

    /// The path from the top of the site for a decoded path in a link, or `nil` if it leads out of the site.
    package func sitePath(of written: String) -> String? {
        let isRooted = written.utf8.first == UInt8(ascii: "/")
        let (path, escapes) = (isRooted ? written : folder + "/" + written).removingDotSegments()
        guard isRooted else { return escapes ? nil : path }
        // Without a base address, `/` is far more likely the company's home page than the list of notices.
        guard let baseURL else { return path.isEmpty ? nil : path }
        if baseURL.folder.isEmpty { return path }
        // Other paths belong to the surrounding site, which serves no Markdown.
        return path.path(inside: baseURL.folder)
            ?? (SourceSyntax(extension: path.pathExtension) == .markdown ? path : nil)
    }

    /// Finds a source such as `C# terms.md`, whose author did not think to write `%23`.
    private func targetWithPunctuation(in address: String, after start: Int) -> (output: String, suffix: String)? {
        address.withBytes { bytes in
            guard bytes.count <= 1024, bytes[start...].contains(.fullStop) else { return nil }
            for end in (start + 1...bytes.count).reversed() where end == bytes.count || bytes[end] == "#" {
                if let output = sitePath(of: bytes.part(0..<end).string.percentDecoded).flatMap(routes.output(at:)) {
                    return (output, bytes.part(from: end).string)
                }
            }
            return nil
        }
    }

    /// A full address stays as written, unless it names a source under `base_url`, where no such file will be.
    private func rewriteAbsolute(_ destination: Destination) -> Destination? {
        guard let base = baseURL?.description, destination.address.utf8.starts(with: base.utf8) else { return nil }
        let rest = String(decoding: destination.address.utf8.dropFirst(base.utf8.count), as: UTF8.self)
        let (path, suffix) = rest.splittingAddress()
        let source = path.percentDecoded
        guard path.pathExtension != "txt", let output = routes.output(at: source) ?? drafts?.output(at: source) else {
            return nil
        }
        return output == source ? nil : Destination(base + addresses.path(of: output).percentEncodedPath + suffix)
    }
}

extension LinkRewriter {
    /// A rewriter for a notice that is in no site, and so has nothing to point its links at.
    package init(alone notice: Route) {
        self.init(
            routes: RouteTable([], formats: []), addresses: SiteAddresses(configuration: SiteConfiguration()),
            folder: notice.name.parentPath, page: notice.output)
    }
}
