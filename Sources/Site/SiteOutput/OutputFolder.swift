import NoticeText
import PublishedSite
import SiteContent
import SystemAccess

/// The site on disk, locked for one build.
///
/// New files wait in a work folder inside the site, from which a rename is atomic. Before the first of them moves, a
/// journal there lists them all. So if the build is killed, the next one knows them for its own, although the
/// manifest does not list them yet.
package struct OutputFolder: Sendable {
    package static let sizeLimit = 1 << 30
    static let workFolder = Journal.folder
    static let stagingFolder = workFolder + "/new"

    package let path: String
    /// `nil` only if the site does not exist and may not be made.
    package let folder: Folder?
    let isReadOnly: Bool
    /// Whether the site had nothing in it, so that no file needs looking for.
    private(set) var wasEmpty = true
    private(set) var ownership = Ownership()
    private let wasCreated: Bool

    /// Opens and locks the site, and clears away what a killed build had staged.
    package init(_ path: String, isReadOnly: Bool, onWait: () -> Void) throws(Diagnostic) {
        self.path = path
        self.isReadOnly = isReadOnly
        wasCreated = FileSystem.status(path) == nil
        do {
            folder = isReadOnly && wasCreated ? nil : try Self.lock(path, isReadOnly: isReadOnly, onWait: onWait)
            if !isReadOnly, let kind = folder?.status(Self.workFolder)?.kind {
                try folder?.deleteTree(kind == .folder ? Self.stagingFolder : Self.workFolder)
            }
        } catch {
            throw Diagnostic(error)
        }
        guard let folder else { return }
        ownership = try Ownership(of: folder)
        wasEmpty = !ownership.hasManifest && (try? folder.list())?.isEmpty == true
    }

    /// Whether someone else has put a page at this path.
    package func hasForeignPage(at path: String) -> Bool {
        guard let folder, folder.status(path) != nil else { return false }
        return ownership.records[path.folded] == nil && !GeneratorTag.isIn(path, of: folder)
    }

    private static func lock(_ path: String, isReadOnly: Bool, onWait: () -> Void) throws(FileError) -> Folder {
        while true {
            let folder = try Folder(path, creating: !isReadOnly)
            let identity = FileSystem.status(path)?.identity
            try folder.lock(shared: isReadOnly, onWait: onWait)
            // The build that we waited for may have failed, and removed the folder that it had made.
            if FileSystem.status(path)?.identity == identity { return folder }
        }
    }

    /// Whether an earlier build left a manifest.
    package var hasManifest: Bool { ownership.hasManifest }

    package func leftovers(beside manifest: Manifest) -> (ours: [String], edited: [String]) {
        folder.map { ownership.leftovers(in: $0, beside: manifest) } ?? ([], [])
    }

    /// Whether deleting `leftovers` clears the way for a file, where a folder has its name or a file that of its folder.
    package func isCleared(for path: String, by leftovers: Set<String>) -> Bool {
        guard folder?.status(path)?.kind == .folder else {
            return path.pathAndParents.contains(where: leftovers.contains)
        }
        guard let entries = try? folder?.list(path), !entries.isEmpty else { return false }
        return entries.allSatisfy { isCleared(for: path + "/" + $0.name, by: leftovers) }
    }

    /// Deletes `leftovers`, moves the staged files into place, and replaces the manifest last.
    package func commit(journal: Journal?, changing folders: Set<String>, leftovers: [String], manifest: [UInt8]?)
        throws(FileError)
    {
        guard let folder else { return }
        let pendingManifest = Self.workFolder + "/" + Manifest.fileName
        // Whatever needs permission or disk space comes first, so that a lack of either leaves the old site whole.
        for parent in folders.union(leftovers.map(\.parentPath)).sorted() {
            try Self.checkWritable(parent, in: folder)
        }
        do {
            if let manifest { try folder.replace(pendingManifest, with: manifest) }
            try journal?.write(in: folder)
        } catch {
            throw FileError(.write, path, error.cause)
        }
        for path in leftovers where !GeneratorTag.belongs(in: path) { try folder.delete(path) }
        for path in leftovers where GeneratorTag.belongs(in: path) { try folder.delete(path) }
        removeEmptiedFolders(in: folder)
        if journal != nil { try Self.move(from: folder.folder(Self.stagingFolder), to: folder) }
        if manifest != nil { try folder.rename(pendingManifest, to: Manifest.fileName) }
        try folder.deleteTree(Self.workFolder)
    }

    /// Takes back all that this build has put on disk. Journals stay, since the files that they list may.
    package func abandon() {
        guard let folder, !isReadOnly else { return }
        for entry in (try? folder.list(Self.workFolder)) ?? [] where !entry.name.hasPrefix(Journal.namePrefix) {
            try? folder.deleteTree(Self.workFolder + "/" + entry.name)
        }
        folder.deleteIfEmpty(Self.workFolder)
        let (parent, name) = FileSystem.split(path)
        if wasCreated { _ = try? Folder(parent).deleteIfEmpty(name) }
    }

    /// A path in the site, as the user would type it.
    package func shown(_ inner: String) -> String { FileSystem.join(path, inner) }

    func foreign(_ inner: String, _ problem: String) -> Diagnostic {
        Diagnostic(.error, .foreignFile, problem + "; move it away, or choose another --output", file: shown(inner))
    }

    package func blocked(_ inner: String, by cause: FileError.Cause) -> Diagnostic {
        foreign(inner, "cannot write here, because \(cause)")
    }

    /// A folder that is still to be made needs the permission of the nearest one that exists.
    private static func checkWritable(_ inner: String, in site: Folder) throws(FileError) {
        var path = inner
        while !path.isEmpty, site.status(path)?.kind != .folder { path = path.parentPath }
        try (path.isEmpty ? site : site.folder(path)).checkWritable()
    }

    /// Looks at every folder that has held a file of ours, since a killed build may have emptied it.
    private func removeEmptiedFolders(in folder: Folder) {
        for var parent in Set(ownership.records.values.joined().map(\.path.parentPath)) {
            while !parent.isEmpty, folder.deleteIfEmpty(parent) || folder.status(parent) == nil {
                parent = parent.parentPath
            }
        }
    }

    /// A folder that is new to the site moves whole, so a first build makes only a few renames.
    private static func move(from staging: Folder, to site: Folder) throws(FileError) {
        let entries = try staging.list()
        let isPage = { (entry: FolderEntry) in GeneratorTag.belongs(in: entry.name) }
        for entry in entries.filter(isPage) + entries.filter({ !isPage($0) }) {
            if entry.kind == .folder, site.status(entry.name) != nil {
                try move(from: staging.folder(entry.name), to: site.folder(entry.name))
            } else {
                try staging.rename(entry.name, to: entry.name, in: site)
            }
        }
    }
}
