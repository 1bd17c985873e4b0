import NoticeText
import PublishedSite
import SystemAccess

/// Compares the files of a site with their hashes in the manifest, which tells a whole build from a mixed one.
package struct DiskCheck: Sendable {
    private static let sizeLimit = 2 << 30

    /// An error for each file that is missing or different, and then for each that an unfinished build added.
    package private(set) var diagnostics: [Diagnostic] = []
    /// The listed paths at which there is no regular file.
    package private(set) var absent: [String] = []

    private enum State: Sendable {
        case changed
        case unreadable(FileError)
    }

    /// Reads each listed file. Throws if one is there but cannot be read, since nothing is then known of it.
    package init(
        _ manifest: Manifest, in site: Folder, progress: @escaping @Sendable () -> Void = {}
    ) throws(FileError) {
        let files = Array(manifest.files)
        let states = Parallel.map(count: files.count) { index -> State? in
            defer { progress() }
            do throws(FileError) {
                let hash = try site.sha256(of: files[index].key, expecting: [files[index].value], limit: Self.sizeLimit)
                return hash == files[index].value ? nil : .changed
            } catch {
                return .unreadable(error)
            }
        }
        let faults = zip(files, states).compactMap { file, state in state.map { (path: file.key, state: $0) } }
        for (path, state) in faults.sortedByBytes(of: \.path) {
            let file = FileSystem.join(site.path, path)
            switch state {
            case .changed:
                let message =
                    "the file differs from the manifest, so it was edited or a build did not finish; "
                    + "run 'smallprint build'"
                diagnostics.append(Diagnostic(.error, .changedFile, message, file: file))
            case .unreadable(let error):
                guard [.missing, .notAFile, .notAFolder, .symbolicLink].contains(error.cause) else { throw error }
                let message = "the manifest lists this file, but \(error.cause); run 'smallprint build'"
                diagnostics.append(Diagnostic(.error, .missingFile, message, file: file))
                absent.append(path)
            }
        }
        let added = Set(Journal.all(in: site).flatMap(\.files.keys)).filter { manifest.files[$0] == nil }
        for path in added.sortedByBytes() where site.status(path) != nil {
            let message = "a build that did not finish added this file; run 'smallprint build'"
            diagnostics.append(Diagnostic(.error, .changedFile, message, file: FileSystem.join(site.path, path)))
        }
    }
}
