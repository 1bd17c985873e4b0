import NoticeText

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// One client, which gets one answer. No call waits for it.
final class Connection {
    private enum Phase {
        case reading, writing
        /// Closing with unread input would reset the connection, and could take the answer with it.
        case draining
        case finished
    }

    /// Cookies for localhost are shared by all its ports, so heads can be long.
    private static let headLimit = 64 << 10
    #if canImport(Glibc)
        private static let sendFlags = Int32(MSG_NOSIGNAL)
    #else
        private static let sendFlags: Int32 = 0
    #endif

    /// When it connected or last took a part of its answer. Dripping a request does not count.
    private(set) var lastProgress = ContinuousClock.now
    private let descriptor: Int32
    private var phase = Phase.reading
    private var bytes: [UInt8] = []
    private var sent = 0

    init(_ descriptor: Int32) {
        self.descriptor = descriptor
    }

    deinit { close(descriptor) }

    var isFinished: Bool { phase == .finished }

    var interest: pollfd { pollfd(fd: descriptor, events: Int16(phase == .writing ? POLLOUT : POLLIN), revents: 0) }

    /// Does what can be done at once.
    func advance(answer: (Request) -> Response) {
        guard phase != .writing else { return sendMore() }
        let received = receive()
        guard phase == .reading else { return }
        bytes += received
        let end = bytes.withBytes { $0.index(of: "\n\r\n") ?? $0.index(of: "\n\n") }
        guard end != nil || bytes.count > Self.headLimit else { return }
        let request = end.flatMap { Request(head: bytes[..<$0]) }
        let response = request.map(answer) ?? Response(end == nil ? .headTooLarge : .badRequest)
        bytes = response.encoded(withBody: request?.method != "HEAD")
        phase = .writing
        sendMore()
    }

    private func receive() -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: 16 << 10) { buffer, count in
            let result = recv(descriptor, buffer.baseAddress, buffer.count, 0)
            if result == 0 || (result < 0 && !Self.canRetry) { phase = .finished }
            count = max(0, result)
        }
    }

    private func sendMore() {
        let result = bytes.withUnsafeBufferPointer {
            send(descriptor, $0.baseAddress?.advanced(by: sent), $0.count - sent, Self.sendFlags)
        }
        guard result >= 0 else {
            if !Self.canRetry { phase = .finished }
            return
        }
        sent = sent + result
        lastProgress = .now
        guard sent == bytes.count else { return }
        bytes = []
        phase = .draining
        shutdown(descriptor, Int32(SHUT_WR))
    }

    private static var canRetry: Bool { errno == EAGAIN || errno == EINTR }
}
