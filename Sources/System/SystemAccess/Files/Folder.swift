#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// An open folder that no relative path can leave, through `..` or through a symbolic link.
///
/// Each part of a path is opened from the one before with `O_NOFOLLOW`, so a link that appears between a check
/// and a write is refused too. Several threads can use one folder.
package final class Folder: Sendable {
    /// How the names of `replace`'s temporary files start. A killed process can leave one behind.
    package static let temporaryPrefix = ".smallprint-tmp-"
    private static let temporaryCount = Locked(0)

    /// The path that it was opened by, for messages.
    package let path: String
    private let descriptor: Int32

    /// Opens a folder. `path` itself may go through symbolic links.
    package convenience init(_ path: String, creating: Bool = false) throws(FileError) {
        if creating { try FileSystem.makeFolder(path) }
        let descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard descriptor >= 0 else { throw FileError(.open, path, .last) }
        self.init(path: path, descriptor: descriptor)
    }

    private init(path: String, descriptor: Int32) {
        self.path = path
        self.descriptor = descriptor
    }

    deinit { close(descriptor) }

    /// Whether `path` is relative and has no empty, `.` or `..` part.
    package static func staysInside(_ path: String) -> Bool {
        var length = 0
        var dots = 0
        for byte in path.utf8 {
            if byte == UInt8(ascii: "/") {
                if length == dots, dots <= 2 { return false }
                length = 0
                dots = 0
            } else {
                // C would read a path only as far as a zero byte.
                if byte == 0 { return false }
                length += 1
                if byte == UInt8(ascii: ".") { dots += 1 }
            }
        }
        return length != dots || dots > 2
    }

    // MARK: Reading

    /// The bytes of a regular file of at most `limit` bytes.
    package func read(_ file: String, limit: Int) throws(FileError) -> [UInt8] {
        let (parent, name) = try locate(file, to: .read)
        defer { withExtendedLifetime(parent) {} }
        return try Descriptor.readFile(name, in: parent.descriptor, flags: O_NOFOLLOW, path: full(file), limit: limit)
    }

    /// The digest of a regular file of at most `limit` bytes, as `SHA256.hex(of:)` gives it.
    package func sha256(of file: String, limit: Int) throws(FileError) -> String {
        let (parent, name) = try locate(file, to: .read)
        defer { withExtendedLifetime(parent) {} }
        return try Descriptor.withFile(name, in: parent.descriptor, flags: O_NOFOLLOW, path: full(file), limit: limit) {
            file, size throws(FileError) in try file.sha256(expecting: size, limit: limit)
        }
    }

    /// The entries of this folder or one inside it, in byte order.
    package func list(_ inner: String = "") throws(FileError) -> [FolderEntry] {
        let listed = inner.isEmpty ? self : try folder(inner)
        defer { withExtendedLifetime(listed) {} }
        return try Descriptor(number: listed.descriptor, path: listed.path).list()
    }

    /// Nil where nothing can be reached at `entry`. A symbolic link is described, not followed.
    package func status(_ entry: String) -> FileStatus? {
        guard let (parent, name) = try? locate(entry, to: .read) else { return nil }
        return withExtendedLifetime(parent) { FileStatus(name, in: parent.descriptor, followingLinks: false) }
    }

    /// Opens a folder inside this one, making it and its parents if `creating`.
    package func folder(_ inner: String, creating: Bool = false) throws(FileError) -> Folder {
        let action: FileError.Action = creating ? .create : .open
        let (parent, name) = try locate(inner, to: action, creating: creating)
        return try parent.child(name, creating: creating, failing: action, full(inner))
    }

    // MARK: Writing

    /// Throws unless files can be added to this folder and deleted from it.
    package func checkWritable() throws(FileError) {
        guard faccessat(descriptor, ".", W_OK | X_OK, AT_EACCESS) == 0 else { throw FileError(.write, path, .last) }
    }

    /// Writes a new file, making its folders. Anything already at that path is an error.
    package func create(_ file: String, with bytes: [UInt8]) throws(FileError) {
        let (parent, name) = try locate(file, to: .write, creating: true)
        try parent.createChild(name, with: bytes, shownAs: full(file))
    }

    /// Writes a file, making its folders, so that readers see the old bytes or the new and never a part.
    ///
    /// A symbolic link at that path is replaced, not followed.
    package func replace(_ file: String, with bytes: [UInt8], keepsPermissions: Bool = false) throws(FileError) {
        let (parent, name) = try locate(file, to: .write, creating: true)
        defer { withExtendedLifetime(parent) {} }
        let count = Self.temporaryCount.withValue { count in
            count += 1
            return count
        }
        let temporary = "\(Self.temporaryPrefix)\(getpid())-\(count)"
        // A killed process with the same number may have left this name.
        unlinkat(parent.descriptor, temporary, 0)
        try parent.createChild(temporary, with: bytes, shownAs: full(file))
        if keepsPermissions, case var old = stat(), fstatat(parent.descriptor, name, &old, 0) == 0 {
            fchmodat(parent.descriptor, temporary, old.st_mode & 0o777, 0)
        }
        guard renameat(parent.descriptor, temporary, parent.descriptor, name) == 0 else {
            let cause = FileError.Cause.last
            unlinkat(parent.descriptor, temporary, 0)
            throw FileError(.write, full(file), cause)
        }
    }

    /// Waits until a file, or the list of names in a folder, is on the disk. Without a path, it is this folder's.
    package func flush(_ entry: String = "") throws(FileError) {
        let (parent, name) = entry.isEmpty ? (self, ".") : try locate(entry, to: .write)
        defer { withExtendedLifetime(parent) {} }
        let file = openat(parent.descriptor, name, O_RDONLY | O_NOFOLLOW | O_CLOEXEC)
        guard file >= 0 else { throw FileError(.write, full(entry), .last) }
        defer { close(file) }
        // Some file systems cannot flush a folder.
        guard fsync(file) == 0 || errno == EINVAL else { throw FileError(.write, full(entry), .last) }
    }

    /// Moves a file or folder in one step, making the folders of `new` and replacing a file that is there.
    package func rename(_ old: String, to new: String, in destination: Folder? = nil) throws(FileError) {
        let destination = destination ?? self
        let (source, oldName) = try locate(old, to: .rename)
        let (target, newName) = try destination.locate(new, to: .write, creating: true)
        defer { withExtendedLifetime((source, target)) {} }
        guard renameat(source.descriptor, oldName, target.descriptor, newName) == 0 else {
            let cause = FileError.Cause.last
            throw cause == .missing
                ? FileError(.rename, full(old), cause) : FileError(.write, destination.full(new), cause)
        }
    }

    /// Deletes a file or a symbolic link. One that is already gone is no error.
    package func delete(_ file: String) throws(FileError) {
        do {
            try unlink(file, flags: 0)
        } catch {
            if error.cause != .missing { throw error }
        }
    }

    /// Deletes a folder if it is empty, and says whether it did.
    @discardableResult
    package func deleteIfEmpty(_ inner: String) -> Bool {
        (try? unlink(inner, flags: AT_REMOVEDIR)) != nil
    }

    /// Deletes a file, or a folder and all that it holds, without following links.
    package func deleteTree(_ entry: String) throws(FileError) {
        guard status(entry)?.kind == .folder else { return try delete(entry) }
        let inner = try folder(entry)
        for child in try inner.list() { try inner.deleteTree(child.name) }
        try unlink(entry, flags: AT_REMOVEDIR)
    }

    // MARK: Locking

    /// Takes an advisory lock, held until `unlock()`, the release of this object or the end of the process.
    ///
    /// - Parameters:
    ///   - shared: Whether other shared holders, such as readers, may hold it too.
    ///   - onWait: Called once before waiting, if someone else holds the lock.
    /// - Throws: Any failure other than a file system that has no locks.
    package func lock(shared: Bool = false, onWait: () -> Void = {}) throws(FileError) {
        let mode = shared ? LOCK_SH : LOCK_EX
        if flock(descriptor, mode | LOCK_NB) == 0 { return }
        if errno == EWOULDBLOCK {
            onWait()
            repeat {
                if flock(descriptor, mode) == 0 { return }
            } while errno == EINTR
        }
        let code = errno
        // NFS cannot lock a descriptor that is open only for reading, as a folder's is.
        if [ENOLCK, ENOTSUP, ENOSYS, EBADF].contains(code) { return }
        throw FileError(.lock, path, .system(code))
    }

    package func unlock() {
        _ = flock(descriptor, LOCK_UN)
    }

    // MARK: Walking

    private func full(_ entry: String) -> String { FileSystem.join(path, entry) }

    /// Opens the folder that holds `entry`.
    private func locate(
        _ entry: String, to action: FileError.Action, creating: Bool = false
    ) throws(FileError) -> (parent: Folder, name: String) {
        guard Self.staysInside(entry) else { throw FileError(action, full(entry), .outsideFolder) }
        var parent = self
        var rest = entry.utf8[...]
        while let slash = rest.firstIndex(of: UInt8(ascii: "/")) {
            let name = String(decoding: rest[..<slash], as: UTF8.self)
            parent = try parent.child(name, creating: creating, failing: action, full(entry))
            rest = rest[slash...].dropFirst()
        }
        return (parent, parent === self ? entry : String(decoding: rest, as: UTF8.self))
    }

    private func child(
        _ name: String, creating: Bool, failing action: FileError.Action, _ shown: @autoclosure () -> String
    ) throws(FileError) -> Folder {
        let flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC
        var opened = openat(descriptor, name, flags)
        if opened < 0, creating, errno == ENOENT, mkdirat(descriptor, name, 0o777) == 0 || errno == EEXIST {
            opened = openat(descriptor, name, flags)
        }
        guard opened >= 0 else {
            let cause = FileError.Cause.last
            let isLink = FileStatus(name, in: descriptor, followingLinks: false)?.kind == .symbolicLink
            throw FileError(action, shown(), isLink ? .symbolicLink : cause)
        }
        return Folder(path: full(name), descriptor: opened)
    }

    private func createChild(_ name: String, with bytes: [UInt8], shownAs shown: String) throws(FileError) {
        let file = openat(descriptor, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard file >= 0 else { throw FileError(.write, shown, .last) }
        var failure: FileError?
        do { try Descriptor(number: file, path: shown).write(bytes) } catch { failure = error }
        // Network file systems report a full disk only now.
        if close(file) != 0, failure == nil { failure = FileError(.write, shown, .last) }
        if let failure {
            unlinkat(descriptor, name, 0)
            throw failure
        }
    }

    private func unlink(_ entry: String, flags: Int32) throws(FileError) {
        let (parent, name) = try locate(entry, to: .delete)
        defer { withExtendedLifetime(parent) {} }
        guard unlinkat(parent.descriptor, name, flags) == 0 else {
            let cause = FileError.Cause.last
            throw FileError(.delete, full(entry), cause)
        }
    }
}
