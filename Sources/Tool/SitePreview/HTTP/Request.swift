import NoticeText
import TextScanning

/// What a preview needs to know of an HTTP/1 request.
struct Request {
    let method: String
    /// Percent-decoded. It starts with a slash.
    let path: String
    /// With its question mark, or empty.
    let query: String
    private let hosts: [String]

    /// Reads the lines before the blank one.
    init?(head: ArraySlice<UInt8>) {
        let lines = head.split { $0.isOne(of: "\r\n") }
        guard let words = lines.first?.split(separator: .space), words.count == 3,
            words[2].starts(with: "HTTP/1.".utf8), words[1].first == UInt8(ascii: "/"),
            words[1].allSatisfy({ $0 > .space && $0 != 0x7F })
        else { return nil }
        let target = words[1].prefix { $0 != "?" }
        method = String(decoding: words[0], as: UTF8.self)
        path = String(decoding: target, as: UTF8.self).percentDecoded
        query = String(decoding: words[1].dropFirst(target.count), as: UTF8.self)
        hosts = lines.dropFirst().map { $0.map(\.lowercased) }.filter { $0.starts(with: "host:".utf8) }
            .map { String(utf8: Array($0.dropFirst(5))).trimmed }
    }

    /// Whether it names this computer. Another site could point a name of its own at loopback, and read drafts.
    ///
    /// The port may be any, since a tunnel changes it.
    var isForLoopback: Bool {
        guard hosts.count == 1 else { return false }
        let host = hosts[0].utf8
        return [Listener.host, "localhost", "[::1]"].contains { name in
            let port = host.dropFirst(name.utf8.count)
            return host.starts(with: name.utf8)
                && (port.isEmpty || (port.first == UInt8(ascii: ":") && port.dropFirst().allSatisfy(\.isDigit)))
        }
    }
}
