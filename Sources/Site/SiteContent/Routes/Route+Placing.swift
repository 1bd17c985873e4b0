import NoticeText
import SiteSettings

/// Where `folders`, `urls` and front matter put a source in the site.
extension Route {
    /// The route once the innermost of the `folders` that holds it has its published name.
    func moved(by folders: [String: String]) -> Route {
        guard !isStatic, let folder = name.parentPath.pathAndParents.first(where: { folders[$0] != nil }),
            let rest = name.path(inside: folder)
        else { return self }
        var moved = self
        moved.path = ((folders[folder] ?? "") + "/" + rest).removingDotSegments().path
        return moved
    }

    /// The route of a notice in the site's style. `own` is the address that its front matter gives.
    func placed(at own: WrittenAddress?, style: URLStyle, baseURL: BaseURL?) throws(Diagnostic) -> Route {
        var placed = self
        if let own { try placed.obey(own, style: style, baseURL: baseURL) }
        let last = placed.path.lastPathPart
        placed.isErrorPage = last == "404"
        if style == .directories, placed.linkStyle == nil, last != "index", !placed.isErrorPage {
            placed.path += "/index"
        }
        return placed
    }

    private mutating func obey(_ address: WrittenAddress, style: URLStyle, baseURL: BaseURL?) throws(Diagnostic) {
        // The slug of a folder's own page names the folder.
        let isFolderPage = path.lastPathPart == "index"
        let folder = isFolderPage ? path.parentPath.parentPath : path.parentPath
        let written = try address.path(from: folder, baseURL: baseURL)
        if written.isEmpty {
            path = "index"
        } else if written.pathExtension == "html" {
            path = written.removingPathExtension
            linkStyle = path.lastPathPart == "index" ? nil : .files
        } else if ["htm", "php", "asp", "aspx"].contains(written.pathExtension) {
            throw address.refusal("a page's file ends in .html; have the server rewrite that address")
        } else if address.use == .slug, !address.isFolder {
            path = isFolderPage ? written + "/index" : written
        } else if style == .bare, !address.isFolder {
            path = written
        } else {
            // Every host finds a folder's index, with or without the slash.
            path = written + "/index"
            linkStyle = .directories
        }
    }
}
