import NoticeText

/// The value of `urls`: where `terms.md` is written, and how it is linked.
package enum URLStyle: String, CaseIterable, Sendable {
    /// `terms.html`, linked as that.
    case files
    /// `terms/index.html`, linked as `terms/`.
    case directories
    /// `terms.html`, linked as `terms`.
    case bare
}

/// Spells the address of each file of a site.
package struct SiteAddresses: Sendable {
    package let baseURL: BaseURL?
    private let style: URLStyle
    /// The files that are linked in a style of their own, because their front matter spells their address.
    private var exceptions: [String: URLStyle] = [:]
    private var errorPages: Set<String> = []
    /// For each copy of a page, the page.
    package var originals: [String: String] = [:]

    package init(_ routes: [Route] = [], configuration: SiteConfiguration) {
        baseURL = configuration.baseURL
        style = configuration.urls
        for route in routes {
            if let own = route.syntax == nil ? .files : route.linkStyle, own != style { exceptions[route.output] = own }
            if route.isErrorPage { errorPages.insert(route.output) }
        }
    }

    /// The decoded path by which a file is linked, from the top of the site. A folder's ends in a slash, or is empty.
    package func path(of file: String) -> String {
        let style = exceptions.isEmpty ? style : exceptions[file] ?? style
        guard style != .files, file.hasSuffix(OutputFormat.html.suffix) else { return file }
        let name = file.lastPathPart
        if name == SiteFile.indexPage { return file.parentPath.isEmpty ? "" : file.parentPath + "/" }
        // A server may take the end of `index.de` for an extension, and look no further.
        return style == .bare && !name.removingPathExtension.includes(".") ? file.removingPathExtension : file
    }

    /// The address of a file, as a link on `page` gives it.
    package func address(of file: String, from page: String) -> String {
        let path = path(of: file)
        let address = isErrorPage(page) ? rooted(path) : path.address(from: page.parentPath)
        return address.isEmpty ? "./" : address
    }

    /// The way from a page to the top of the site. An error page is shown at any depth, so it starts from the host's.
    package func root(from page: String) -> String {
        isErrorPage(page) ? rooted("") : "".address(from: page.parentPath)
    }

    /// Where a redirect page sends its reader. Some hosts serve `tos/index.html` at `/tos` without adding the slash,
    /// which moves a relative address up by a folder, unless it climbs to the top of the host anyway.
    package func address(of file: String, fromRedirect page: String) -> String {
        guard page.lastPathPart == SiteFile.indexPage, page != SiteFile.indexPage else {
            return address(of: file, from: page)
        }
        if baseURL?.folder.isEmpty == false { return rooted(path(of: file)) }
        return root(from: page) + path(of: file).percentEncodedPath
    }

    /// The one full address under which a file should be known, if the site has a `base_url`.
    package func canonical(_ file: String) -> String? { baseURL?.canonical(path(of: originals[file] ?? file)) }

    /// The full address of a file if there is one, and otherwise its address from the top of the site.
    package func fullest(_ file: String) -> String { canonical(file) ?? address(of: file, from: "") }

    package func isErrorPage(_ page: String) -> Bool { !errorPages.isEmpty && errorPages.contains(page) }

    private func rooted(_ path: String) -> String { (baseURL?.path ?? "/") + path.percentEncodedPath }
}
