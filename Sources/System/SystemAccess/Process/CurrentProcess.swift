#if canImport(Glibc)
    import CMalloc
    import Glibc
#else
    import Darwin
#endif

/// The running program's surroundings.
package enum CurrentProcess {
    package static var processorCount: Int { max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN))) }

    package static var secondsSince1970: Int { Int(time(nil)) }

    package static func environment(_ name: String) -> String? {
        getenv(name).map { String(cString: $0) }
    }

    /// Lets the program outlive the reader of its output, so that `| head` cannot stop a build halfway. A limit on
    /// the size of files likewise becomes an error to report, where it would have ended the program.
    package static func surviveFailedWrites() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
    }

    /// Keeps the buffers of one notice for the next. glibc would hand them back, and then fault each page in again.
    package static func keepFreedMemory() {
        #if canImport(Glibc)
            mallopt(M_MMAP_THRESHOLD, 4 << 20)
            mallopt(M_TRIM_THRESHOLD, 16 << 20)
            mallopt(M_TOP_PAD, 1 << 20)
            // Most runs, links and strings are this small, and so are reused without being merged.
            mallopt(M_MXFAST, 160)
        #endif
    }

    /// Everything on standard input, up to `limit` bytes.
    package static func readStandardInput(limit: Int) throws(FileError) -> [UInt8] {
        try Descriptor(number: STDIN_FILENO, path: "standard input").readToEnd(expecting: 0, limit: limit)
    }

    package static func end(status: Int32) -> Never {
        exit(status)
    }
}
