import LinkManifest
import NoticeText
import SystemAccess

/// The site on disk, locked for one build, and which of its files are ours to replace or delete.
///
/// New files wait in a work folder inside the site, from which a rename is atomic. Before the first of them moves, a
/// journal there lists them all. So if the build is killed, the next one knows them for its own, although the
/// manifest does not list them yet.
struct OutputFolder: Sendable {
    /// A file as some build wrote it.
    struct Record: Sendable, Hashable {
        let path: String
        let hash: String
    }

    static let sizeLimit = 1 << 30
    static let workFolder = Journal.folder
    static let stagingFolder = workFolder + "/new"
    /// Room for the content's deepest folder, and an old address below it.
    private static let maximumDepth = 128

    let path: String
    /// `nil` only if the site does not exist and may not be made.
    let folder: Folder?
    let isReadOnly: Bool
    /// Whether the site had nothing in it, so that no file needs looking for.
    private(set) var wasEmpty = true
    private(set) var hasManifest = false
    /// By folded path, since the file system may not tell `Terms.html` from `terms.html`.
    private(set) var records: [String: [Record]] = [:]
    private let wasCreated: Bool

    /// Opens and locks the site, and clears away what a killed build had staged.
    init(_ path: String, isReadOnly: Bool, onWait: () -> Void) throws(Diagnostic) {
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
        hasManifest = folder.status(Manifest.fileName) != nil
        wasEmpty = !hasManifest && (try? folder.list())?.isEmpty == true
        if hasManifest { remember(try Manifest(in: folder, .filesOnly).files) }
        for files in Journal.all(in: folder) { remember(files) }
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

    private mutating func remember(_ files: [String: String]) {
        for (path, hash) in files where Self.couldHaveWritten(path) {
            records[path.folded, default: []].append(Record(path: path, hash: hash))
        }
    }

    /// No build writes into `.git` or over a script, whatever a manifest claims.
    private static func couldHaveWritten(_ path: String) -> Bool {
        let isHidden = path.withBytes {
            $0.at(0).isOne(of: "._") || $0.index(of: "/.") != nil || $0.index(of: "/_") != nil
        }
        return !isHidden && path.utf8.count(where: { $0 == "/" }) <= maximumDepth
            && (OutputFormat.allCases.contains { path.hasSuffix($0.suffix) }
                || path.pathExtension == "htm" || path == Sitemap.fileName
                || FileRole(name: path.lastPathPart) == .asset)
    }

    /// The files of earlier builds that this one does not write, in byte order. One that has been edited, or for
    /// which there is only the manifest's word, stays.
    func leftovers(beside files: [String: String]) -> (ours: [String], edited: [String]) {
        guard let folder else { return ([], []) }
        var (ours, edited) = ([String](), [String]())
        // A site's own template may leave the tag out, and its withdrawn notices must still go.
        lazy var arePagesTagged = files.keys.allSatisfy { path in
            !GeneratorTag.belongs(in: path)
                || [path, Self.stagingFolder + "/" + path].allSatisfy {
                    folder.status($0) == nil || GeneratorTag.isIn($0, of: folder)
                }
        }
        let unwanted = Dictionary(grouping: records.values.joined().filter { files[$0.path] == nil }, by: \.path)
        for (path, versions) in unwanted.sortedByBytes(of: \.key)
        where folder.status(path) != nil {
            let hash = (try? folder.read(path, limit: Self.sizeLimit)).map { SHA256.hex(of: $0) }
            let isIntact = versions.contains { $0.hash == hash }
            if isIntact, GeneratorTag.vouches(for: path, in: folder) || !arePagesTagged {
                ours.append(path)
            } else {
                edited.append(path)
            }
        }
        return (ours, edited)
    }

    /// Deletes `leftovers`, moves the staged files into place, and replaces the manifest last.
    func commit(journal: Journal?, changing folders: Set<String>, leftovers: [String], manifest: [UInt8]?)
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

    /// Takes back staged files that are about to be made again. One that stays makes that fail, with its own message.
    func unstage(_ files: [StagedFile]) {
        guard !isReadOnly else { return }
        for file in files where file.state != .unchanged { try? folder?.delete(Self.stagingFolder + "/" + file.path) }
    }

    /// Takes back all that this build has put on disk. Journals stay, since the files that they list may.
    func abandon() {
        guard let folder, !isReadOnly else { return }
        for entry in (try? folder.list(Self.workFolder)) ?? [] where !entry.name.hasPrefix(Journal.namePrefix) {
            try? folder.deleteTree(Self.workFolder + "/" + entry.name)
        }
        folder.deleteIfEmpty(Self.workFolder)
        let (parent, name) = FileSystem.split(path)
        if wasCreated { _ = try? Folder(parent).deleteIfEmpty(name) }
    }

    /// A folder that is still to be made needs the permission of the nearest one that exists.
    private static func checkWritable(_ inner: String, in site: Folder) throws(FileError) {
        var path = inner
        while !path.isEmpty, site.status(path)?.kind != .folder { path = path.parentPath }
        try (path.isEmpty ? site : site.folder(path)).checkWritable()
    }

    /// Looks at every folder that has held a file of ours, since a killed build may have emptied it.
    private func removeEmptiedFolders(in folder: Folder) {
        for var parent in Set(records.values.joined().map(\.path.parentPath)) {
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
