import NoticeSite
import SystemAccess

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Notices changes to what a build reads, by looking. That also works on network drives and in containers' shared
/// folders, where the system announces nothing.
struct SourceWatch {
    private static let deepest = 64

    private let roots: [String]
    private var seen = 0

    init(_ options: BuildOptions) {
        roots = [options.content, options.templates ?? "Templates"] + (options.configuration.map { [$0] } ?? [])
        seen = fingerprint()
    }

    /// Whether anything has changed since the last call. If so, it first waits a moment for the writing to end.
    mutating func hasChanged() -> Bool {
        var now = fingerprint()
        var rounds = 0
        while now != seen, rounds < 20 {
            usleep(40_000)
            seen = now
            now = fingerprint()
            rounds = rounds + 1
        }
        return rounds > 0
    }

    private func fingerprint() -> Int {
        var hasher = Hasher()
        for root in roots { add(root, depth: 0, to: &hasher) }
        return hasher.finalize()
    }

    private func add(_ path: String, depth: Int, to hasher: inout Hasher) {
        var status = stat()
        hasher.combine(path)
        guard stat(path, &status) == 0 else { return }
        hasher.combine(status.st_mode)
        guard status.st_mode & S_IFMT == S_IFDIR else {
            // Unlike the time of modification, this one moves even when a copy keeps its original's date.
            #if canImport(Glibc)
                let time = status.st_ctim
            #else
                let time = status.st_ctimespec
            #endif
            return hasher.combine([
                time.tv_sec, time.tv_nsec, Int(status.st_size), Int(truncatingIfNeeded: status.st_ino),
            ])
        }
        guard depth <= Self.deepest else { return }
        for entry in (try? FileSystem.list(path)) ?? [] where !Self.isEditorFile(entry.name) {
            // A build follows only links that stay inside the folder, so their targets are looked at anyway.
            add(
                FileSystem.join(path, entry.name), depth: entry.kind == .folder ? depth + 1 : Self.deepest + 1,
                to: &hasher)
        }
    }

    private static func isEditorFile(_ name: String) -> Bool {
        name.hasPrefix(".") || name.hasPrefix("~$") || name.hasSuffix("~")
    }
}
