#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Standard output or standard error, unbuffered.
package enum StandardStream: Sendable {
    case output, error

    private var descriptor: Descriptor {
        switch self {
        case .output: Descriptor(number: STDOUT_FILENO, path: "standard output")
        case .error: Descriptor(number: STDERR_FILENO, path: "standard error")
        }
    }

    package var isTerminal: Bool { isatty(descriptor.number) == 1 }

    /// Writes all the bytes. A reader that has gone is no error; a full disk is.
    package func write(_ bytes: [UInt8]) throws(FileError) {
        do {
            try descriptor.write(bytes)
        } catch {
            if error.cause != .system(EPIPE) { throw error }
        }
    }
}
