import NoticeText
import PublishedSite
import SiteContent
import SiteSettings
import SystemAccess
import TextScanning

/// Which files of the site on disk earlier builds wrote, and so are ours to replace or delete.
///
/// The manifest and any journals say so.
struct Ownership: Sendable {
    /// A file as some build wrote it.
    struct Record: Sendable {
        let path: String
        let hash: String
        /// Whether it is listed as a copy from `_static`, which can have any name and bears no mark of ours.
        let isStatic: Bool
    }

    /// Room for the content's deepest folder, and an old address below it.
    private static let maximumDepth = 128

    private(set) var hasManifest = false
    /// The key is the folded path, since the file system may not tell `Terms.html` from `terms.html`.
    private(set) var records: [String: [Record]] = [:]

    /// A site that does not exist yet has no files of ours.
    init() {}

    init(of site: Folder) throws(Diagnostic) {
        hasManifest = site.status(Manifest.fileName) != nil
        if hasManifest { remember(try Manifest(in: site, .filesOnly)) }
        for journal in Journal.all(in: site) { remember(journal) }
    }

    private mutating func remember(_ manifest: Manifest) {
        for (path, hash) in manifest.files {
            let isStatic =
                manifest.staticFiles.contains(path)
                && !path.pathAndParents.contains { FileRole.isClutter($0.lastPathPart) }
            guard isStatic || Self.couldHaveWritten(path) else { continue }
            let record = Record(path: path, hash: hash, isStatic: isStatic)
            records[path.folded, default: []].append(record)
        }
    }

    /// Only `_static` can give a site a hidden file or a script.
    private static func couldHaveWritten(_ path: String) -> Bool {
        let isHidden = path.withBytes {
            $0.at(0).isOne(of: "._") || $0.index(of: "/.") != nil || $0.index(of: "/_") != nil
        }
        return !isHidden && path.utf8.count(where: { $0 == "/" }) <= maximumDepth
            && (OutputFormat.allCases.contains { path.hasSuffix($0.suffix) }
                || path.pathExtension == "htm" || path == SiteFile.sitemap || path.lastPathPart == SiteFile.feed
                || FileRole(name: path.lastPathPart) == .asset)
    }

    /// Whether the file at `path` may be replaced. `isTagged` says whether its page has the generator tag.
    func allowsReplacing(_ path: String, hash: String, isTagged: () -> Bool) -> Bool {
        let claims = records[path.folded]?.filter { $0.path == path || $0.hash == hash } ?? []
        return !claims.isEmpty || (!hasManifest && isTagged())
    }

    /// The files of earlier builds that this one does not write, in byte order. One that has been edited stays, and
    /// so does a page without the generator tag.
    func leftovers(in site: Folder, beside new: Manifest) -> (ours: [String], edited: [String]) {
        let files = new.files
        let unwanted = Dictionary(grouping: records.values.joined().filter { files[$0.path] == nil }, by: \.path)
        // A site's own template may leave the tag out, and its withdrawn notices must still go.
        lazy var arePagesTagged = files.keys.allSatisfy { path in
            !GeneratorTag.belongs(in: path) || new.staticFiles.contains(path)
                || [path, OutputFolder.stagingFolder + "/" + path].allSatisfy {
                    site.status($0) == nil || GeneratorTag.isIn($0, of: site)
                }
        }
        var ours: [String] = []
        var edited: [String] = []
        for (path, versions) in unwanted.sortedByBytes(of: \.key) where site.status(path) != nil {
            let hash = try? site.sha256(of: path, expecting: versions.map(\.hash), limit: OutputFolder.sizeLimit)
            let isOurs =
                versions.contains { $0.hash == hash }
                && (versions.contains(where: \.isStatic) || GeneratorTag.vouches(for: path, in: site)
                    || !arePagesTagged)
            if isOurs { ours.append(path) } else { edited.append(path) }
        }
        return (ours, edited)
    }
}
