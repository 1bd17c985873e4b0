import NoticeText
import PublishedSite
import SystemAccess

/// A site that a command reads. Builds wait while it is open, so its files and manifest belong together.
struct BuiltSite {
    let folder: Folder
    let manifest: Manifest

    /// Opens a site by its folder or by its manifest.
    init(at path: String, terminal: Terminal) throws {
        guard let kind = FileSystem.status(path)?.kind else { throw Manifest.missing(at: path) }
        let (parent, name) = kind == .folder ? (path, Manifest.fileName) : FileSystem.split(path)
        // Taking a page for a damaged manifest would advise deleting it.
        guard name.lowercased().hasSuffix(".json") else {
            throw UsageError("\(path.quoted(limit: 200)) is neither a site's folder nor its \(Manifest.fileName)")
        }
        folder = try Folder(parent)
        try folder.lock(shared: true) { terminal.explain("Waiting for a build of \(parent.printable) to finish.") }
        manifest = try Manifest(in: folder, named: name)
    }
}
