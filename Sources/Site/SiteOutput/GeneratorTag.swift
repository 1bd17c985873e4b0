import NoticeText
import SiteContent
import SiteSettings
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
        if path == SiteFile.sitemap || path == SiteVersions.fileName || path.lastPathPart == SiteFile.feed {
            return isIn(SiteFile.indexPage, of: site)
        }
        return isIn(path, of: site) || page(of: path).map { isIn($0, of: site) } == true
    }

    /// The page of the notice that a file of this name would be a form of.
    static func page(of path: String) -> String? {
        let format = ([.fragment] + OutputFormat.allCases).first { path.hasSuffix($0.suffix) }
        return format.map {
            String(decoding: path.utf8.dropLast($0.suffix.utf8.count), as: UTF8.self) + OutputFormat.html.suffix
        }
    }

    /// Whether a file of this name is a whole page. Pages come into a site before the files that they vouch for, and
    /// leave after them.
    static func belongs(in path: String) -> Bool {
        path.hasSuffix(OutputFormat.html.suffix) && !path.hasSuffix(OutputFormat.fragment.suffix)
    }
}
