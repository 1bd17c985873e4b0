import NoticeText
import PublishedSite
import SiteSettings
import SourceDecoding

/// Which file of the site each source becomes, and which file a path in a link means.
package struct RouteTable: Sendable {
    package private(set) var notices: [Route] = []
    package private(set) var assets: [Route] = []
    /// An error for each source that would become the same file as another. Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic] = []
    /// From a path that a link may name to the file of the site. Swift's strings make NFC and NFD names equal.
    private var targets: [String: String] = [:]
    /// Every folder on the way to a target.
    private var folders: Set<String> = [""]
    /// The source of each file of the site, by its folded path.
    private var owners: [String: Route] = [:]

    init(_ routes: [Route], formats: [OutputFormat]) {
        owners.reserveCapacity(routes.count * formats.count)
        targets.reserveCapacity(routes.count * (formats.count + 1))
        for route in routes {
            let outputs = route.outputs(as: formats)
            let keys = outputs.map(\.folded)
            if let clash = keys.firstIndex(where: { owners[$0] != nil }), let first = owners[keys[clash]] {
                let isSameName = first.outputs(as: formats).contains(outputs[clash])
                let message =
                    "this and '\(first.source)' would both become '\(outputs[clash])'"
                    + (isSameName ? "" : " where letter case does not count") + "; rename or remove one of them"
                diagnostics.append(Diagnostic(.error, .outputCollision, message, file: route.source))
                continue
            }
            if keys.contains(Manifest.fileName) {
                let message = "this would become '\(Manifest.fileName)', which is the manifest; rename it"
                diagnostics.append(Diagnostic(.error, .outputCollision, message, file: route.source))
                continue
            }
            for (key, output) in zip(keys, outputs) {
                owners[key] = route
                // A link to `terms.md` means the page, also where the site has Markdown.
                if !output.hasSuffix(OutputFormat.markdown.suffix) { targets[output] = output }
            }
            if route.syntax == nil { assets.append(route) } else { notices.append(route) }
        }
        for route in notices { targets[route.source] = route.output }
        // A link may also name a file as it would be called if it had not been moved.
        for route in notices + assets where route.path != route.name || route.isStatic {
            targets[route.source] = route.output
            for format in formats where route.syntax != nil && format != .markdown {
                guard targets[route.name + format.suffix] == nil else { continue }
                targets[route.name + format.suffix] = route.output(as: format)
            }
        }
        for route in routes {
            addFolders(of: route.source)
            addFolders(of: route.output)
        }
        refuseFoldersNamedLikeFiles()
    }

    /// Whether a source becomes this file, in any letter case.
    package func isTaken(_ path: String) -> Bool { owners[path.folded] != nil }

    /// The source that becomes a file of the site.
    func source(of path: String) -> String? { owners[path.folded]?.source }

    /// The notice that becomes a file of the site.
    package func notice(at path: String) -> Route? { owners[path.folded].flatMap { $0.syntax == nil ? nil : $0 } }

    /// The asset that becomes a file of the site.
    package func asset(at path: String) -> Route? { owners[path.folded].flatMap { $0.syntax == nil ? $0 : nil } }

    /// An error for each file of `_static` that would take the place of one that the build makes.
    func staticFiles(at built: [String]) -> [Diagnostic] {
        built.compactMap { path in
            guard let route = owners[path.folded], route.isStatic else { return nil }
            let message = "the build makes '\(path)' itself; rename or remove this file"
            return Diagnostic(.error, .outputCollision, message, file: route.source)
        }
    }

    mutating func add(index path: String) {
        targets[path] = path
        addFolders(of: path)
    }

    /// The file of the site for a path that names a source or an output exactly.
    func output(at path: String) -> String? { targets[path] }

    /// The file that a path names exactly, or else the page that it stands for: `privacy`, `privacy/` or `privacy.MD`.
    func output(for path: String, isFolder: Bool) -> String? {
        if let exact = targets[path] { return exact }
        // Most links that name nothing here lead into the site around, whose folders are not ours.
        guard folders.contains(path.parentPath) else { return nil }
        let prefix = path.isEmpty ? "" : path + "/"
        let page = targets[path + ".html"]
        let index = targets[prefix + SiteFile.indexPage]
        if let found = isFolder ? index ?? page : page ?? index { return found }
        if let syntax = SourceSyntax(extension: path.pathExtension), syntax == .html || syntax == .markdown {
            return targets[path.removingPathExtension + ".html"]
        }
        return targets[prefix + "README.html"]
    }

    private mutating func addFolders(of path: String) {
        var folder = path.parentPath
        while folders.insert(folder).inserted { folder = folder.parentPath }
    }

    private mutating func refuseFoldersNamedLikeFiles() {
        var seen: Set<String> = [""]
        var refused: [String] = []
        for route in notices + assets {
            var folder = route.path.parentPath
            while seen.insert(folder).inserted {
                let builtIn = [SiteFile.indexPage, Manifest.fileName, SiteFile.sitemap].first { $0 == folder.folded }
                if let other = owners[folder.folded]?.source ?? builtIn {
                    let message = "the folder '\(folder)' has the name that '\(other)' needs in the site; rename it"
                    diagnostics.append(Diagnostic(.error, .outputCollision, message, file: route.source))
                    refused.append(folder)
                }
                folder = folder.parentPath
            }
        }
        for folder in refused {
            notices.removeAll { $0.path.parentPath.path(inside: folder) != nil }
            assets.removeAll { $0.path.parentPath.path(inside: folder) != nil }
        }
    }
}
