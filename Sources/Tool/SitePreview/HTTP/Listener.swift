#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A socket that accepts connections from this computer alone.
package final class Listener: Sendable {
    package struct Failure: Error, CustomStringConvertible {
        let port: UInt16
        let code: Int32

        package var description: String {
            let remedy = "choose another with --port, or any free one with --port 0"
            switch code {
            case EADDRINUSE: return "port \(port) is in use, perhaps by another preview; \(remedy)"
            case EACCES: return "port \(port) is reserved for the administrator; \(remedy)"
            default: return "cannot listen on \(Listener.host):\(port): \(String(cString: strerror(code)))"
            }
        }
    }

    static let host = "127.0.0.1"

    let port: UInt16
    let descriptor: Int32

    /// With a `port` of 0, the system chooses a free one.
    package init(port: UInt16) throws(Failure) {
        #if canImport(Glibc)
            let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        #else
            let descriptor = socket(AF_INET, SOCK_STREAM, 0)
        #endif
        guard descriptor >= 0 else { throw Failure(port: port, code: errno) }
        // Otherwise the port would stay taken for a minute after a preview has ended.
        Self.turnOn(SO_REUSEADDR, for: descriptor)
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = port.bigEndian
        address.sin_addr.s_addr = inet_addr(Self.host)
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isBound = withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(descriptor, $0, size) == 0 && getsockname(descriptor, $0, &size) == 0
            }
        }
        guard isBound, listen(descriptor, SOMAXCONN) == 0, fcntl(descriptor, F_SETFL, O_NONBLOCK) == 0 else {
            defer { close(descriptor) }
            throw Failure(port: port, code: errno)
        }
        self.descriptor = descriptor
        self.port = UInt16(bigEndian: address.sin_port)
    }

    deinit { close(descriptor) }

    /// The next client that is waiting, if there is one.
    func next() -> Connection? {
        let client = accept(descriptor, nil, nil)
        guard client >= 0 else { return nil }
        _ = fcntl(client, F_SETFL, O_NONBLOCK)
        #if !canImport(Glibc)
            Self.turnOn(SO_NOSIGPIPE, for: client)
        #endif
        return Connection(client)
    }

    private static func turnOn(_ option: Int32, for descriptor: Int32) {
        var value: Int32 = 1
        setsockopt(descriptor, SOL_SOCKET, option, &value, socklen_t(MemoryLayout<Int32>.size))
    }
}
