#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A temporary folder that only this user can open.
package struct ScratchFolder: Sendable {
    package let path: String

    package init() throws(FileError) {
        let parent = CurrentProcess.environment("TMPDIR").flatMap { $0.isEmpty ? nil : $0 } ?? "/tmp"
        var template = Array(FileSystem.join(parent, "smallprint-XXXXXX").utf8CString)
        guard
            let made = template.withUnsafeMutableBufferPointer({
                $0.baseAddress.flatMap { mkdtemp($0) }.map { String(cString: $0) }
            })
        else { throw FileError(.create, FileSystem.join(parent, "smallprint"), .system(errno)) }
        path = made
    }

    package func delete() {
        let (parent, name) = FileSystem.split(path)
        try? Folder(parent).deleteTree(name)
    }
}
