import NoticeText
import TextScanning

/// A web address cut into its parts, without copying.
struct AddressParts {
    /// Empty if the address starts with `//` or with its host.
    let scheme: Bytes
    let slashCount: Int
    let hasUser: Bool
    /// Without a final dot. An IPv6 address keeps its brackets.
    let host: Bytes
    let port: Bytes
    /// The path, the query and the fragment.
    let rest: Bytes

    init(_ url: Bytes) {
        let length = url.has("https:") ? 5 : url.has("http:") ? 4 : 0
        scheme = url.part(0..<length)
        let afterScheme = length == 0 ? 0 : length + 1
        var start = url.skip(from: afterScheme) { $0 == "/" }
        slashCount = start - afterScheme
        var end = start
        var colon = -1
        var hasUser = false
        scanning: while end < url.count {
            switch url[end] {
            case "/", "?", "#": break scanning
            case "@":
                start = end + 1
                colon = -1
                hasUser = true
            case ":": colon = end
            case "]": colon = -1
            default: break
            }
            end += 1
        }
        let hostEnd = colon < 0 ? end : colon
        host = url.part(start..<(hostEnd > start && url[hostEnd - 1] == "." ? hostEnd - 1 : hostEnd))
        port = url.part((colon < 0 ? end : colon + 1)..<end)
        rest = url.part(from: end)
        self.hasUser = hasUser
    }

    var isPlainHTTP: Bool { scheme.count == 4 }

    var path: Bytes { rest.part(0..<rest.skip(from: 0) { $0 != "?" && $0 != "#" }) }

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
