#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

package enum FileKind: Sendable {
    case file, folder, symbolicLink
    /// A named pipe, a socket or a device.
    case other
}

/// A name in a folder. Symbolic links are not followed to find its kind.
package struct FolderEntry: Sendable, Equatable {
    package let name: String
    package let kind: FileKind
}

/// What `stat` says of a path.
package struct FileStatus: Sendable, Equatable {
    /// The same for every path to one file, whatever links or letter case the paths use.
    package struct Identity: Sendable, Hashable {
        let device: UInt64
        let inode: UInt64
    }

    package let kind: FileKind
    package let size: Int
    package let identity: Identity

    init(_ status: stat) {
        switch status.st_mode & S_IFMT {
        case S_IFREG: kind = .file
        case S_IFDIR: kind = .folder
        case S_IFLNK: kind = .symbolicLink
        default: kind = .other
        }
        size = Int(clamping: status.st_size)
        identity = Identity(device: UInt64(truncatingIfNeeded: status.st_dev), inode: UInt64(status.st_ino))
    }

    /// Describes an entry of an open folder. If that fails, the reason is left in `errno`.
    init?(_ name: String, in folder: Int32, followingLinks: Bool) {
        var status = stat()
        guard fstatat(folder, name, &status, followingLinks ? 0 : AT_SYMLINK_NOFOLLOW) == 0 else { return nil }
        self.init(status)
    }
}
