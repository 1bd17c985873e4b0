#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// An open file. Whoever opens it closes it.
struct Descriptor {
    let number: Int32
    /// The name that errors give it.
    let path: String

    /// Lends a regular file, and its size. Opening does not wait, so a named pipe is refused and never blocks.
    static func withFile<Result>(
        _ name: String, in folder: Int32, flags: Int32, path: String, limit: Int,
        _ body: (Descriptor, _ size: Int) throws(FileError) -> Result
    ) throws(FileError) -> Result {
        let number = openat(folder, name, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC | flags)
        guard number >= 0 else {
            let cause = FileError.Cause.last
            throw FileError(.read, path, flags & O_NOFOLLOW != 0 && cause == .system(ELOOP) ? .symbolicLink : cause)
        }
        defer { close(number) }
        var raw = stat()
        guard fstat(number, &raw) == 0 else { throw FileError(.read, path, .last) }
        let status = FileStatus(raw)
        guard status.kind == .file else { throw FileError(.read, path, .notAFile) }
        guard status.size <= limit else { throw FileError(.read, path, .tooLarge(limit: limit)) }
        return try body(Descriptor(number: number, path: path), status.size)
    }

    static func readFile(
        _ name: String, in folder: Int32, flags: Int32, path: String, limit: Int
    ) throws(FileError) -> [UInt8] {
        try withFile(name, in: folder, flags: flags, path: path, limit: limit) { file, size throws(FileError) in
            try file.readToEnd(expecting: size, limit: limit)
        }
    }

    /// Hashes piece by piece, so that a large file is never in memory whole.
    func sha256(expecting size: Int, limit: Int) throws(FileError) -> String {
        let wanted = min(size + 1, 1 << 18)
        var hash = SHA256()
        var total = 0
        while total <= limit {
            let piece = try read(upTo: wanted)
            piece.withUnsafeBytes { hash.add($0) }
            if piece.count < wanted { return hash.finish() }
            total += piece.count
        }
        throw FileError(.read, path, .tooLarge(limit: limit))
    }

    func readToEnd(expecting size: Int, limit: Int) throws(FileError) -> [UInt8] {
        // One byte more than expected shows whether the end has come.
        var bytes = try read(upTo: size + 1)
        var isAtEnd = bytes.count <= size
        while !isAtEnd, bytes.count <= limit {
            let more = try read(upTo: 1 << 16)
            bytes += more
            isAtEnd = more.count < 1 << 16
        }
        guard bytes.count <= limit else { throw FileError(.read, path, .tooLarge(limit: limit)) }
        return bytes
    }

    private func read(upTo wanted: Int) throws(FileError) -> [UInt8] {
        var failure: FileError.Cause?
        let bytes = [UInt8](unsafeUninitializedCapacity: wanted) { buffer, count in
            while count < wanted, failure == nil {
                let received = systemRead(number, buffer.baseAddress?.advanced(by: count), wanted - count)
                if received == 0 { break }
                if received > 0 { count += received } else if !canRetry(when: POLLIN) { failure = .last }
            }
        }
        if let failure { throw FileError(.read, path, failure) }
        return bytes
    }

    func write(_ bytes: [UInt8]) throws(FileError) {
        var done = 0
        while done < bytes.count {
            let sent = bytes.withUnsafeBytes {
                systemWrite(number, $0.baseAddress?.advanced(by: done), $0.count - done)
            }
            if sent >= 0 { done += sent } else if !canRetry(when: POLLOUT) { throw FileError(.write, path, .last) }
        }
    }

    /// Another process can leave a shared pipe or terminal non-blocking, in which case this waits for it.
    private func canRetry(when event: Int32) -> Bool {
        guard errno == EAGAIN else { return errno == EINTR }
        var request = pollfd(fd: number, events: Int16(event), revents: 0)
        return poll(&request, 1, -1) >= 0 || errno == EINTR
    }

    /// The entries of this folder, in byte order.
    func list() throws(FileError) -> [FolderEntry] {
        // A descriptor of its own, because threads that shared one would share its reading position.
        let own = openat(number, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard own >= 0 else { throw FileError(.list, path, .last) }
        guard let stream = fdopendir(own) else {
            defer { close(own) }
            throw FileError(.list, path, .last)
        }
        defer { closedir(stream) }
        var entries: [FolderEntry] = []
        let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        while true {
            errno = 0
            guard let entry = readdir(stream) else { break }
            let name = String(cString: (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self))
            if name == "." || name == ".." { continue }
            let kind: FileKind =
                switch Int(entry.pointee.d_type) {
                case Int(DT_REG): .file
                case Int(DT_DIR): .folder
                case Int(DT_LNK): .symbolicLink
                default: FileStatus(name, in: number, followingLinks: false)?.kind ?? .other
                }
            entries.append(FolderEntry(name: name, kind: kind))
        }
        guard errno == 0 else { throw FileError(.list, path, .last) }
        return entries.sorted { $0.name.utf8.lexicographicallyPrecedes($1.name.utf8) }
    }
}

// The methods above hide the C functions, whose module has a different name on each system.
private func systemRead(_ file: Int32, _ buffer: UnsafeMutableRawPointer?, _ count: Int) -> Int {
    read(file, buffer, min(count, 1 << 30))
}

private func systemWrite(_ file: Int32, _ buffer: UnsafeRawPointer?, _ count: Int) -> Int {
    write(file, buffer, min(count, 1 << 30))
}
