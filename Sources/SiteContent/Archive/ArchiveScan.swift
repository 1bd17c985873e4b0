import NoticeText
import SystemAccess

/// Reads `_versions`, and gives each of its folders to the notice that it belongs to.
struct ArchiveScan {
    private static let maximumDepth = 64

    /// In the order of their folders.
    private(set) var archives: [NoticeArchive] = []
    /// Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic] = []

    /// `notices` include the drafts.
    init(_ content: Folder, notices: [PlannedNotice], day: CalendarDay, configuration: SiteConfiguration) {
        guard content.status(FrozenVersion.folder) != nil else { return }
        let routes = files(in: FrozenVersion.folder, of: content, depth: 0).map { Route(asset: $0, from: $0) }
        let results = ContentReader.map(routes, in: content) { reader, route in
            Result { () throws(Diagnostic) in try FrozenVersion(reader.read(route), file: route.source) }
        }
        for case .failure(let fault) in results { diagnostics.append(fault) }
        let folders = Dictionary(grouping: results.compactMap { try? $0.get() }, by: \.file.parentPath)
        func name(of folder: String) -> String { folder.path(inside: FrozenVersion.folder)?.precomposed ?? "" }

        var owners = Dictionary(notices.map { ($0.route.name, $0.route) }) { first, _ in first }
        let names = Set(owners.keys)
        let archived = Set(folders.keys.map(name))
        // A notice that was renamed says so by redirecting from its old address.
        let claimants = notices.filter { $0.withholding == nil } + notices.filter { $0.withholding != nil }
        for notice in claimants where !archived.contains(notice.route.name) {
            let keys = notice.settings.oldAddresses.filter(\.fragment.isEmpty).compactMap {
                try? WrittenAddress.key(for: $0.path(for: notice.route, baseURL: configuration.baseURL))
            }
            let former = keys.flatMap { [$0, $0 + "/index"] }.first { archived.contains($0) && owners[$0] == nil }
            if let former { owners[former] = notice.route }
        }
        // `terms.md` and `terms/index.md` are one notice.
        for former in archived.sorted() where owners[former] == nil {
            let twin = former.lastPathPart == "index" ? former.parentPath : former + "/index"
            if !archived.contains(twin), names.contains(twin) { owners[former] = owners[twin] }
        }
        for (folder, versions) in folders.sortedByBytes(of: \.key) {
            let route = owners[name(of: folder)]
            archives.append(
                NoticeArchive(
                    folder: folder, versions: versions, route: route, day: day, names: names, style: configuration.urls)
            )
            guard route == nil else { continue }
            let message =
                "no notice has this archive, so it is published as withdrawn; if the notice was renamed, give it "
                + "'redirect_from: /\(name(of: folder))', or rename this folder too"
            diagnostics.append(Diagnostic(.note, .withdrawnNotice, message, file: folder))
        }
    }

    private mutating func files(in folder: String, of content: Folder, depth: Int) -> [String] {
        let entries: [FolderEntry]
        do {
            entries = try content.list(folder)
        } catch {
            diagnostics.append(Diagnostic(error).naming(folder))
            return []
        }
        var found: [String] = []
        for entry in entries where entry.name.utf8.first?.isOne(of: "_.") == false {
            let path = folder + "/" + entry.name
            if entry.kind == .folder, depth < Self.maximumDepth {
                found += files(in: path, of: content, depth: depth + 1)
            } else if depth > 0, entry.name.pathExtension == "html", CalendarDay(String(entry.name.prefix(10))) != nil,
                Withholding(ofFileNamed: entry.name) == nil
            {
                found.append(path)
            } else if FileRole(name: entry.name) != .quiet, entry.name.removingPathExtension.folded != "readme" {
                let message =
                    "not published: it is no released version; to add an older text, use 'smallprint release --from'"
                diagnostics.append(Diagnostic(.note, .unpublishedFile, message, file: path))
            }
        }
        return found
    }
}
