#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Operations on paths that the user named. They follow symbolic links; use `Folder` for paths that came from data.
package enum FileSystem {
    /// The bytes of a regular file of at most `limit` bytes.
    package static func read(_ path: String, limit: Int) throws(FileError) -> [UInt8] {
        try Descriptor.readFile(path, in: AT_FDCWD, flags: 0, path: path, limit: limit)
    }

    /// The entries of a folder, in byte order.
    package static func list(_ path: String) throws(FileError) -> [FolderEntry] {
        try Folder(path).list()
    }

    /// Nil where nothing can be found at `path`.
    package static func status(_ path: String) -> FileStatus? {
        FileStatus(path, in: AT_FDCWD, followingLinks: true)
    }

    /// The absolute path without links, `.` or `..`.
    package static func realPath(_ path: String) throws(FileError) -> String {
        guard let resolved = realpath(path, nil) else { throw FileError(.open, path, .last) }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    /// Makes a folder and any missing parents.
    package static func makeFolder(_ path: String) throws(FileError) {
        if status(path)?.kind == .folder { return }
        let parent = split(path).folder
        if parent != path, status(parent) == nil { try makeFolder(parent) }
        guard mkdir(path, 0o777) != 0 else { return }
        let cause = FileError.Cause.last
        // Another process may have made it meanwhile.
        guard status(path)?.kind != .folder else { return }
        throw FileError(.create, path, cause == .system(EEXIST) ? .notAFolder : cause)
    }

    /// `a/b` for `a` and `b`. An empty or `.` folder adds nothing.
    package static func join(_ folder: String, _ name: String) -> String {
        if folder.isEmpty || folder == "." || name.isEmpty { return name.isEmpty ? folder : name }
        return folder.utf8.last == UInt8(ascii: "/") ? folder + name : folder + "/" + name
    }

    /// The last part of a path and the folder that holds it, which is `.` for a bare name.
    package static func split(_ path: String) -> (folder: String, name: String) {
        var bytes = path.utf8[...]
        while bytes.count > 1, bytes.last == UInt8(ascii: "/") { bytes = bytes.dropLast() }
        guard let slash = bytes.lastIndex(of: UInt8(ascii: "/")) else {
            return (".", String(decoding: bytes, as: UTF8.self))
        }
        let folder = slash == bytes.startIndex ? "/" : String(decoding: bytes[..<slash], as: UTF8.self)
        return (folder, String(decoding: bytes[slash...].dropFirst(), as: UTF8.self))
    }
}
