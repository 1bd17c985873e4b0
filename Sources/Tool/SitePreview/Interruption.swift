#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

// A signal handler may take no lock. Writing a `sig_atomic_t` is the one thing that C lets it do to shared state.
private nonisolated(unsafe) var isInterrupted: sig_atomic_t = 0

/// Turns Ctrl-C and its kin into a request to stop, so that a build under way can finish and tidy up.
package enum Interruption {
    package static var hasCome: Bool { isInterrupted != 0 }

    /// A second signal ends the process at once.
    package static func expect() {
        // The first use of a global may initialize it, which a handler must not do.
        isInterrupted = 0
        var expected = sigset_t()
        sigemptyset(&expected)
        // A parent can hand down a mask that blocks them, as Foundation's `Process` does.
        defer { pthread_sigmask(SIG_UNBLOCK, &expected, nil) }
        for number in [SIGINT, SIGTERM, SIGHUP] {
            sigaddset(&expected, number)
            let before = signal(number) { number in
                isInterrupted = 1
                signal(number, SIG_DFL)
            }
            // `nohup` asks for a hangup to be ignored.
            if number == SIGHUP, unsafeBitCast(before, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
                signal(number, SIG_IGN)
            }
        }
    }
}
