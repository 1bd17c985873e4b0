import NoticeText
import TextScanning

extension AddressParts {
    var hasValidHost: Bool {
        guard port.isEmpty || UInt16(port.string) != nil else { return false }
        return host.isHostName || (host.at(0) == "[" && IPAddress(host.string) != nil)
    }
}

extension Bytes {
    /// Whether this is made of names with single dots between them.
    var isHostName: Bool {
        var previous = UInt8.fullStop
        for byte in self {
            guard byte.isWordByte || byte == "-" || byte == "_" || (byte == "." && previous != ".") else {
                return false
            }
            previous = byte
        }
        return previous != "."
    }

    /// Whether this host is `domain` or one of its subdomains, in any ASCII letter case.
    func isWithin(_ domain: Bytes) -> Bool {
        let start = count - domain.count
        guard start == 0 || at(start - 1) == "." else { return false }
        for index in domain.indices where self[start + index].lowercased != domain[index].lowercased { return false }
        return true
    }

    func isWithin(anyOf domains: [String]) -> Bool {
        domains.contains { $0.withBytes(isWithin) }
    }
}
