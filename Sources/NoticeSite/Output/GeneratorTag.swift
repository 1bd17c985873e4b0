import NoticeText
import SystemAccess

/// The tag in a page's head, which shows who wrote the page whatever a manifest claims.
enum GeneratorTag {
    /// Whether there is a page at `path`, and it has the tag.
    static func isIn(_ path: String, of site: Folder) -> Bool {
        guard let bytes = try? site.read(path, limit: OutputFolder.sizeLimit) else { return false }
        return bytes.withBytes { $0.index(of: "<meta name=\"generator\" content=\"smallprint\">") != nil }
    }

    /// Whether a file has the tag, or belongs to a page that has. An asset is a plain copy, so none can be doubted.
    static func vouches(for path: String, in site: Folder) -> Bool {
        if FileRole(name: path.lastPathPart) == .asset { return true }
        if path == Sitemap.fileName { return isIn(RouteTable.indexPage, of: site) }
        let page = path.hasSuffix(OutputFormat.fragment.suffix) ? path.removingPathExtension : path
        return isIn(path, of: site) || isIn(page.removingPathExtension + OutputFormat.html.suffix, of: site)
    }

    /// Whether a file of this name is a whole page. Pages come into a site before the files that they vouch for, and
    /// leave after them.
    static func belongs(in path: String) -> Bool {
        path.hasSuffix(OutputFormat.html.suffix) && !path.hasSuffix(OutputFormat.fragment.suffix)
    }
}
