import NoticeText
import SystemAccess

/// A file of the new site, and how it compares with what is on disk.
struct StagedFile: Sendable {
    enum State: Sendable {
        case unchanged, new, changed
    }

    let path: String
    let hash: String
    let state: State
}

/// Compares each file with the site on disk, and stages it if it differs. Each thread has a stager of its own.
struct FileStager {
    private let output: OutputFolder
    /// The folder of the latest file, kept open because the next one is usually beside it.
    private var current: String?
    private var existing: Result<Folder?, FileError> = .success(nil)
    private var staging: Folder?

    init(_ output: OutputFolder) {
        self.output = output
    }

    /// Throws if the file cannot be staged, or would overwrite one that is not ours.
    ///
    /// - Parameters:
    ///   - bytes: The new contents.
    ///   - path: Its path in the site.
    ///   - page: The page that it belongs to, which shows whose it is where the manifest is lost.
    ///   - diagnostics: Gains a warning if it overwrites someone's edits.
    /// - Returns: What the manifest and the summary need.
    mutating func stage(
        _ bytes: [UInt8], at path: String, page: String? = nil, diagnostics: inout [Diagnostic]
    ) throws(Diagnostic) -> StagedFile {
        enter(path.parentPath)
        let (name, hash) = (path.lastPathPart, SHA256.hex(of: bytes))
        var state = StagedFile.State.new
        if let old = try existingBytes(named: name, at: path) {
            let records = output.records[path.folded] ?? []
            // Under another letter case it is about to be deleted as a leftover.
            if old == bytes, records.allSatisfy({ $0.path == path }) {
                return StagedFile(path: path, hash: hash, state: .unchanged)
            }
            state = .changed
            let oldHash = SHA256.hex(of: old)
            if !output.isReadOnly, old != bytes, !records.contains(where: { $0.hash == oldHash }) {
                guard records.contains(where: { $0.path == path }) || (!output.hasManifest && isMarkedAsOurs(page))
                else {
                    throw foreign(path, "this file was not written by smallprint, and the build would overwrite it")
                }
                let message =
                    "this file is not as the last build left it, so a build replaces it; make changes in the content"
                diagnostics.append(Diagnostic(.warning, .editedOutput, message, file: shown(path)))
            }
        }
        if !output.isReadOnly { try write(bytes, named: name, at: path) }
        return StagedFile(path: path, hash: hash, state: state)
    }

    private mutating func enter(_ folder: String) {
        guard folder != current else { return }
        (current, staging) = (folder, nil)
        guard !output.wasEmpty else { return }
        do {
            existing = .success(folder.isEmpty ? output.folder : try output.folder?.folder(folder))
        } catch {
            existing = error.cause == .missing ? .success(nil) : .failure(error)
        }
    }

    private func existingBytes(named name: String, at path: String) throws(Diagnostic) -> [UInt8]? {
        do {
            return try existing.get()?.read(name, limit: OutputFolder.sizeLimit)
        } catch {
            switch error.cause {
            case .missing: return nil
            case .symbolicLink, .notAFile, .notAFolder: throw foreign(path, "cannot write here, because \(error.cause)")
            default: throw Diagnostic(error).naming(shown(path))
            }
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

    private func isMarkedAsOurs(_ page: String?) -> Bool {
        guard let page, let site = output.folder else { return false }
        return GeneratorTag.isIn(page, of: site)
    }

    private func foreign(_ path: String, _ problem: String) -> Diagnostic {
        Diagnostic(.error, .foreignFile, problem + "; move it away, or choose another --output", file: shown(path))
    }

    private func shown(_ path: String) -> String { FileSystem.join(output.path, path) }
}
