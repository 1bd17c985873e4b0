import NoticeText
import PublishedSite
import SiteContent
import SystemAccess

/// A file of the new site, and how it compares with what is on disk.
package struct StagedFile: Sendable {
    package enum State: Sendable {
        case unchanged, new, changed
    }

    package let path: String
    package var hash: String
    package var state: State
    /// Why it cannot be put in place yet, if a folder has its name or a file that of its folder.
    package var obstacle: FileError.Cause?
}

/// The files that were staged for one source, or for the site as a whole.
package struct StagedFiles: Sendable {
    package var files: [StagedFile] = []
    /// The problems of making or staging them. Their files are as the user should see them.
    package var diagnostics: [Diagnostic] = []

    package init() {}
}

/// Compares each file with the site on disk, and stages it if it differs. Each thread has a stager of its own.
package struct FileStager {
    private let output: OutputFolder
    /// The folder of the latest file, kept open because the next one is usually beside it.
    private var current: String?
    private var existing: Result<Folder?, FileError> = .success(nil)
    private var staging: Folder?

    package init(_ output: OutputFolder) {
        self.output = output
    }

    /// Stages a file, or says why it cannot. `page` is the page that it belongs to, which shows whose the old file is
    /// if the manifest is lost.
    package mutating func stage(_ bytes: [UInt8], at path: String, page: String?, into staged: inout StagedFiles) {
        do {
            staged.files.append(try file(bytes, at: path, page: page, diagnostics: &staged.diagnostics))
        } catch {
            staged.diagnostics.append(error)
        }
    }

    /// The file that the site has at `path`, if it is as a build wrote it.
    package func earlierFile(at path: String) -> [UInt8]? {
        guard let records = output.ownership.records[path.folded],
            let bytes = try? output.folder?.read(path, limit: OutputFolder.sizeLimit)
        else { return nil }
        return records.map(\.hash).contains(SHA256.hex(of: bytes)) ? bytes : nil
    }

    /// Throws if the file cannot be staged, or would overwrite one that is not ours.
    private mutating func file(_ bytes: [UInt8], at path: String, page: String?, diagnostics: inout [Diagnostic])
        throws(Diagnostic) -> StagedFile
    {
        enter(path.parentPath)
        let name = path.lastPathPart
        var file = StagedFile(path: path, hash: SHA256.hex(of: bytes), state: .new)
        if let oldHash = try existingHash(of: &file, named: name, likelyHolding: bytes) {
            let records = output.ownership.records[path.folded] ?? []
            // Git changes the line ends of a text asset in the content too.
            if oldHash != file.hash, page == nil, LineEnds.mayChange(in: path) {
                file.hash = LineEnds.hash(of: bytes, among: [oldHash]) ?? file.hash
            }
            let hash = file.hash
            // Under another letter case it is about to be deleted as a leftover.
            file.state = oldHash == hash && records.allSatisfy({ $0.path == path }) ? .unchanged : .changed
            if !output.isReadOnly, oldHash != hash {
                guard output.ownership.allowsReplacing(path, hash: oldHash, isTagged: { isTagged(page) }) else {
                    throw output.foreign(
                        path, "this file was not written by smallprint, and the build would overwrite it")
                }
                let message =
                    "this file is not as the last build left it, so a build replaces it; make changes in the content"
                if !records.contains(where: { $0.hash == oldHash }) {
                    diagnostics.append(Diagnostic(.warning, .editedOutput, message, file: output.shown(path)))
                }
            }
        }
        if !output.isReadOnly, file.state != .unchanged { try write(bytes, named: name, at: path) }
        return file
    }

    private mutating func enter(_ folder: String) {
        guard folder != current else { return }
        current = folder
        staging = nil
        guard !output.wasEmpty else { return }
        do {
            existing = .success(folder.isEmpty ? output.folder : try output.folder?.folder(folder))
        } catch {
            existing = error.cause == .missing ? .success(nil) : .failure(error)
        }
    }

    /// The hash of the file that is there now. Something else in its place is noted as an obstacle.
    private func existingHash(of file: inout StagedFile, named name: String, likelyHolding bytes: [UInt8])
        throws(Diagnostic) -> String?
    {
        do {
            guard let folder = try existing.get() else { return nil }
            // Comparing is quicker than hashing, but would hold a large file twice.
            let recorded = output.ownership.records[file.path.folded]?.map(\.hash) ?? []
            if bytes.count < 1 << 20, recorded.contains(file.hash),
                (try? folder.read(name, limit: bytes.count)) == bytes
            {
                return file.hash
            }
            return try folder.sha256(of: name, expecting: recorded, limit: OutputFolder.sizeLimit)
        } catch {
            switch error.cause {
            case .missing: break
            case .notAFile, .notAFolder: file.obstacle = error.cause
            case .symbolicLink: throw output.blocked(file.path, by: error.cause)
            default: throw Diagnostic(error).naming(output.shown(file.path))
            }
            return nil
        }
    }

    private mutating func write(_ bytes: [UInt8], named name: String, at path: String) throws(Diagnostic) {
        do {
            if staging == nil {
                let folder = FileSystem.join(OutputFolder.stagingFolder, path.parentPath)
                staging = try output.folder?.folder(folder, creating: true)
            }
            try staging?.create(name, with: bytes)
        } catch {
            // A full disk fails every file. Naming the site makes those one message.
            throw Diagnostic(FileError(.write, output.path, error.cause))
        }
    }

    private func isTagged(_ page: String?) -> Bool {
        guard let page, let site = output.folder else { return false }
        return GeneratorTag.isIn(page, of: site)
    }
}
