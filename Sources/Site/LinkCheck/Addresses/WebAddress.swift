import NoticeText
import TextScanning

/// An http or https address in the one spelling that is sent, so that equal requests are made once.
struct WebAddress: Hashable, Sendable {
    /// RFC 2606 keeps these for examples and tests.
    private static let reservedDomains = ["example.com", "example.net", "example.org", "example", "test", "invalid"]

    let isSecure: Bool
    let host: String
    /// The host, with its port unless that is the default.
    let server: String
    /// The whole address without its fragment.
    let request: String
    var fragment: String?

    /// `isSecure` gives the scheme of an address that starts with `//`.
    init?(_ url: String, isSecure: Bool = true) {
        guard let address = url.withBytes({ WebAddress(AddressParts($0), isSecure: isSecure) }) else { return nil }
        self = address
    }

    private init?(_ parts: AddressParts, isSecure inherited: Bool) {
        guard parts.hasValidHost, !parts.scheme.isEmpty || parts.slashCount > 1 else { return nil }
        isSecure = parts.scheme.isEmpty ? inherited : !parts.isPlainHTTP
        host = parts.host.string.lowercased()
        let usualPort = isSecure ? 443 : 80
        let port = Int(parts.port.string) ?? usualPort
        server = port == usualPort ? host : "\(host):\(port)"
        let end = parts.rest.skip(from: 0) { $0 != "#" }
        var target: [UInt8] = parts.path.isEmpty ? [UInt8(ascii: "/")] : []
        for byte in parts.rest[..<end] {
            if byte <= .space || byte >= 0x7F { target.putPercentEncoded(byte) } else { target.append(byte) }
        }
        request = (isSecure ? "https://" : "http://") + server + String(utf8: target)
        fragment = end + 1 < parts.rest.count ? parts.rest.part(from: end + 1).string : nil
    }

    var whole: String { fragment.map { request + "#" + $0 } ?? request }

    var isReserved: Bool { host.withBytes { $0.isWithin(anyOf: Self.reservedDomains) } }

    /// Where a `Location` header leads, or nil if not to the web. The fragment stays unless the header has its own.
    func following(_ location: String) -> WebAddress? {
        guard let base = Destination(request), let target = Destination(location)?.resolved(against: base) else {
            return nil
        }
        let url = target.kind == .fragment ? request + target.address : target.address
        guard var next = WebAddress(url, isSecure: isSecure) else { return nil }
        if !location.includes("#") { next.fragment = fragment }
        return next
    }
}
