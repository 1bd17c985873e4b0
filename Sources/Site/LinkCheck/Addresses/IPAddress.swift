import NoticeText
import TextScanning

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// An IPv4 or IPv6 address.
struct IPAddress: Equatable, Sendable {
    /// The blocks that IANA's special-purpose registries do not list as globally reachable, and multicast.
    private static let privateBlocks = [
        "0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.0.0.0/24",
        "192.0.2.0/24", "192.168.0.0/16", "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24", "224.0.0.0/3",
        "2001::/32", "2001:2::/48", "2001:db8::/32", "3fff::/20",
    ]

    /// Four or sixteen, in network order.
    let bytes: [UInt8]

    init(bytes: [UInt8]) { self.bytes = bytes }

    /// Reads the usual notation, with or without brackets.
    init?(_ text: String) {
        let bare = text.filter { $0 != "[" && $0 != "]" }
        let isIPv6 = bare.includes(":")
        var bytes = [UInt8](repeating: 0, count: isIPv6 ? 16 : 4)
        guard inet_pton(isIPv6 ? AF_INET6 : AF_INET, bare, &bytes) == 1 else { return nil }
        self.bytes = bytes
    }

    /// Whether the address is private, loopback, link-local or otherwise no part of the public internet.
    var isPrivate: Bool {
        // These forms carry an IPv4 address, which is where the packets end up.
        if isWithin("::ffff:0:0/96") || isWithin("64:ff9b::/96") { return Self(bytes: Array(bytes[12...])).isPrivate }
        if isWithin("2002::/16") { return Self(bytes: Array(bytes[2..<6])).isPrivate }
        return (bytes.count != 4 && !isWithin("2000::/3")) || Self.privateBlocks.contains(where: isWithin)
    }

    /// Whether this is in a block such as `10.0.0.0/8`, or is the one address given.
    func isWithin(_ block: String) -> Bool {
        let parts = block.split(separator: "/", maxSplits: 1).map(String.init)
        guard let start = parts.first.flatMap({ IPAddress($0) })?.bytes, start.count == bytes.count,
            let length = parts.count == 2 ? Int(parts[1]) : bytes.count * 8, 0...bytes.count * 8 ~= length
        else { return false }
        return (0..<length).allSatisfy { (bytes[$0 / 8] ^ start[$0 / 8]) & (0x80 >> UInt8($0 % 8)) == 0 }
    }
}
