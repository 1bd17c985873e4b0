import NoticeText
import SourceDecoding
import TextScanning

/// An address in a notice's front matter: where it is to be, or where it used to be.
package struct WrittenAddress: Sendable {
    /// The key. Of the last three, the first that a notice has decides its address.
    package enum Use: String, CaseIterable {
        case redirectFrom = "redirect_from"
        case aliases, permalink, url, slug
    }

    let written: String
    /// It is `nil` if the configuration gives the address.
    package var position: SourcePosition?
    package let use: Use

    package init(written: String, position: SourcePosition? = nil, use: Use) {
        self.written = written
        self.position = position
        self.use = use
    }

    /// Whether a plain name is beside the notice, as in Hugo's `aliases`, or at the top, as in Jekyll's `redirect_from`.
    private var isBesideNotice: Bool { use == .aliases || use == .slug }
    private var isOld: Bool { use == .redirectFrom || use == .aliases }
    package var isFolder: Bool { written.splittingAddress().path.hasSuffix("/") }

    /// The fragment with its `#`, or nothing if the address means a whole page.
    package var fragment: String { String(written.splittingAddress().suffix.drop { $0 != "#" }) }

    package func path(for route: Route, baseURL: BaseURL?) throws(Diagnostic) -> String {
        try path(from: route.name.parentPath, baseURL: baseURL)
    }

    /// The path in the site, for a notice in `folder`. It never leaves the site, or names a hidden file.
    package func path(from folder: String, baseURL: BaseURL?) throws(Diagnostic) -> String {
        guard isOld || !(written.includes("/:") || written.hasPrefix(":") || written.includes("{")) else {
            throw refusal("placeholders are not filled in; write the address out")
        }
        guard isOld || written.splittingAddress().suffix.isEmpty else {
            throw refusal("a page's address has no ? or #; remove that part")
        }
        var address = written.splittingAddress().path
        if let base = baseURL, let rest = address.path(inside: base.origin) {
            guard let inner = ("/" + rest).path(inside: String(base.path.dropLast())) else {
                throw refusal("it is outside 'base_url'; have the server redirect it")
            }
            address = base.path + inner
        } else if address.isFullAddress || address.hasPrefix("//") {
            throw refusal("it names a host; write its path in the site, such as '/terms'")
        }
        let decoded = String(utf8: address.percentDecoded.precomposed.utf8.map { $0 == "\\" ? UInt8(ascii: "/") : $0 })
        let isRooted = decoded.hasPrefix("/")
        let isRelative = !isRooted && (isBesideNotice || decoded.hasPrefix("."))
        let (path, escapes) = (isRelative ? folder + "/" + decoded : decoded).removingDotSegments()
        guard !escapes else { throw refusal("it leads out of the site; have the server redirect it") }
        let parts = path.utf8.split(separator: UInt8(ascii: "/"))
        guard !decoded.isEmpty, path == path.printable, path.utf8.count <= 800, parts.count <= 32,
            !path.utf8.contains(where: { $0.isOne(of: "*:<>|\"") }),
            parts.allSatisfy({ $0.count <= 240 && $0.first?.isOne(of: "._") == false })
        else { throw refusal("no published file can have that name; correct or remove it") }
        guard isRooted, let base = baseURL?.folder else { return path }
        return path.path(inside: base) ?? path
    }

    package func refusal(_ reason: String) -> Diagnostic {
        guard isOld else {
            let message = "'\(use.rawValue)' cannot be \(written.quoted(limit: 100)), because \(reason)"
            return Diagnostic(.error, .invalidFrontMatter, message, at: position)
        }
        let message = "there is no redirect from \(written.quoted(limit: 100)), because \(reason)"
        return Diagnostic(.warning, .invalidRedirect, message, at: position)
    }

    /// The file that a server gives for a path. A folder's index answers to `old` and `old/`, and leaves room for
    /// `old/more`.
    package static func file(for path: String) -> String {
        switch SourceSyntax(extension: path.pathExtension) {
        case .html: path.removingPathExtension + "." + path.pathExtension
        case .markdown: path.removingPathExtension + ".html"
        case .text, .docx, nil: path.isEmpty ? SiteFile.indexPage : path + "/" + SiteFile.indexPage
        }
    }

    /// A key that is the same for each way to write a path in a link: `old`, `old.md`, `old.html` and `old/index.html`.
    package static func key(for path: String) -> String {
        let name = file(for: path).removingPathExtension
        return name.lastPathPart == "index" ? name.parentPath : name
    }
}
