import NoticeText
import SiteSettings
import SystemAccess

/// Reads the folders of `_versions`.
struct ArchiveScan {
    private static let maximumDepth = 64

    /// In the order of their paths. Each has at least one version.
    private(set) var folders: [ArchiveFolder] = []
    /// Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic] = []
    private var versionFiles: [Route] = []
    private var recordFiles: [Route] = []

    init(_ content: Folder) {
        guard content.status(FrozenVersion.folder) != nil else { return }
        list(FrozenVersion.folder, in: content, depth: 0)
        let versions = ContentReader.map(versionFiles, in: content) { reader, route in
            Result { () throws(Diagnostic) in try FrozenVersion(reader.read(route), file: route.source) }
        }
        let records = ContentReader.map(recordFiles, in: content) { reader, route in
            Result { () throws(Diagnostic) in try ArchiveRecord(reader.read(route), at: route.source) }
        }
        for case .failure(let fault) in versions { diagnostics.append(fault) }
        for case .failure(let fault) in records { diagnostics.append(fault) }
        let damaged = Set(diagnostics.compactMap(\.file))
        let grouped = Dictionary(grouping: versions.compactMap { try? $0.get() }, by: \.file.parentPath)
        let recorded = Dictionary(uniqueKeysWithValues: zip(recordFiles.map(\.source.parentPath), records))
        for path in Set(grouped.keys).union(recorded.keys).sortedByBytes() {
            let folder = ArchiveFolder(
                path, versions: grouped[path] ?? [], record: try? recorded[path]?.get(), damaged: damaged)
            diagnostics += folder.diagnostics
            if !folder.versions.isEmpty { folders.append(folder) }
        }
    }

    private mutating func list(_ folder: String, in content: Folder, depth: Int) {
        let entries: [FolderEntry]
        do {
            entries = try content.list(folder)
        } catch {
            return diagnostics.append(Diagnostic(error).naming(folder))
        }
        for entry in entries where entry.name.utf8.first?.isOne(of: "_.") == false {
            let path = folder + "/" + entry.name
            let isVersion = entry.name.pathExtension == "html" && CalendarDay(String(entry.name.prefix(10))) != nil
            if entry.kind == .folder, depth < Self.maximumDepth {
                list(path, in: content, depth: depth + 1)
            } else if depth > 0, entry.name == ArchiveRecord.fileName {
                recordFiles.append(Route(asset: path, from: path))
            } else if depth > 0, isVersion, Withholding(ofFileNamed: entry.name) == nil {
                versionFiles.append(Route(asset: path, from: path))
            } else if FileRole(name: entry.name) != .quiet, entry.name.removingPathExtension.folded != "readme" {
                let message =
                    "not published: it is no released version; to add an older text, use 'smallprint release --from'"
                diagnostics.append(Diagnostic(.note, .unpublishedFile, message, file: path))
            }
        }
    }
}
