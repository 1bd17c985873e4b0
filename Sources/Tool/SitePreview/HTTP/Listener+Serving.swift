#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

extension Listener {
    /// Well below the 256 open files that macOS allows by default, of which a build needs its share.
    static let connectionLimit = 96
    private static let patience = Duration.seconds(30)

    /// Answers requests on this thread, taking turns among the clients so that a slow one holds up no other.
    func serve(until isStopped: () -> Bool, answer: (Request) -> Response) {
        var connections: [Connection] = []
        while !isStopped() {
            var events = connections.map(\.interest) + [pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)]
            poll(&events, nfds_t(events.count), 100)
            for (connection, event) in zip(connections, events) where event.revents != 0 {
                connection.advance(answer: answer)
            }
            let now = ContinuousClock.now
            connections.removeAll { $0.isFinished || now - $0.lastProgress > Self.patience }
            guard events.last?.revents != 0 else { continue }
            let newcomer = next()
            // Without one, the process may be out of descriptors, and polling again at once would spin.
            if newcomer == nil { usleep(10_000) }
            if connections.count >= Self.connectionLimit,
                let idlest = connections.indices.min(by: { connections[$0].lastProgress < connections[$1].lastProgress }
                )
            {
                connections.remove(at: idlest)
            }
            if let newcomer { connections.append(newcomer) }
        }
    }
}
