import NoticeText
import SystemAccess

/// Adds files to `_versions`, all of them or none, also if the disk fills, the process is killed or the power fails.
///
/// The files are written to a work folder and flushed. One rename then commits them, and they are moved into place.
/// If that last step is cut short, the next command that opens the archive finishes it.
package struct ArchiveWriter {
    package typealias File = (path: String, bytes: [UInt8])

    private static let staging = FrozenVersion.folder + "/.smallprint-staged"
    private static let committed = FrozenVersion.folder + "/.smallprint-committed"

    private let content: Folder

    /// Locks the content folder until `unlock()`, and finishes what an earlier command had committed.
    package init(locking content: Folder, forWriting: Bool) throws(FileError) {
        self.content = content
        try content.lock(shared: !forWriting)
        guard content.status(Self.committed) != nil else { return }
        try content.lock()
        if content.status(Self.committed) != nil { try finish() }
    }

    package func unlock() { content.unlock() }

    /// Makes the files a part of the archive. Their paths are in the content folder. If this throws, none is.
    package func commit(_ files: [File]) throws(FileError) {
        do throws(FileError) {
            try content.deleteTree(Self.staging)
            for folder in Set(files.map(\.path.parentPath)) { try checkRoom(in: folder) }
            let work = try content.folder(Self.staging, creating: true)
            var folders: Set<String> = []
            for file in files {
                let path = file.path.path(inside: FrozenVersion.folder) ?? file.path
                do {
                    try work.create(path, with: file.bytes)
                    try work.flush(path)
                } catch {
                    throw FileError(.write, FileSystem.join(content.path, file.path), error.cause)
                }
                folders.formUnion(path.parentPath.pathAndParents)
            }
            for folder in folders { try work.flush(folder) }
            try content.rename(Self.staging, to: Self.committed)
        } catch {
            try? content.deleteTree(Self.staging)
            content.deleteIfEmpty(FrozenVersion.folder)
            throw error
        }
    }

    /// Moves the committed files into place, and waits until the disk has them.
    package func finish() throws(FileError) {
        try content.flush()
        try content.flush(FrozenVersion.folder)
        var changed: [Folder] = []
        try Self.move(from: content.folder(Self.committed), to: content.folder(FrozenVersion.folder), changed: &changed)
        for folder in changed { try folder.flush() }
        try content.deleteTree(Self.committed)
    }

    /// Whatever could stop a file from moving into place must be met before the commit.
    private func checkRoom(in folder: String) throws(FileError) {
        guard let nearest = folder.pathAndParents.first(where: { !$0.isEmpty && content.status($0) != nil }) else {
            return
        }
        try content.folder(nearest).checkWritable()
    }

    /// A new folder moves whole, and so needs no room on the disk. A record moves after the files that it lists.
    private static func move(from work: Folder, to archive: Folder, changed: inout [Folder]) throws(FileError) {
        let entries = try work.list()
        func rank(_ entry: FolderEntry) -> Int {
            entry.kind == .folder ? 0 : entry.name == ArchiveRecord.fileName ? 2 : 1
        }
        for entry in entries.sorted(by: { rank($0) < rank($1) }) {
            if entry.kind == .folder, archive.status(entry.name) != nil {
                try move(from: work.folder(entry.name), to: archive.folder(entry.name), changed: &changed)
            } else {
                try work.rename(entry.name, to: entry.name, in: archive)
            }
        }
        changed.append(archive)
    }
}
