import NoticeText
import TextScanning

/// Works out where in a site an address leads, as a browser and a plain file server would.
struct SiteAddress {
    enum Target: Equatable {
        /// Another site, or a part of this host that the base URL does not cover, named in full.
        case external
        /// A path that leads above or beside the site's folder, decoded.
        case outside(path: String)
        case samePage(fragment: String?)
        /// A decoded path in the site. That of a folder is empty or ends in a slash.
        case inside(path: String, fragment: String?)
    }

    private static let slash = UInt8(ascii: "/")

    /// The scheme and the host, such as `https://example.com`, if the base URL has them.
    private var origin: (scheme: String, host: String)?
    /// The decoded path of the site's folder on its host, with a slash at each end.
    private var root = [slash]
    private let baseURL: String?

    init(baseURL: String?) {
        self.baseURL = baseURL
        baseURL?.withBytes { base in
            let absolute = Self.splitOrigin(of: base, defaultScheme: "https")
            origin = absolute.map { ($0.scheme, $0.host) }
            var resolver = PathResolver(.server)
            resolver.follow(Self.pathPart(of: base.part(from: absolute?.end ?? 0)))
            root = resolver.bytes.last == Self.slash ? resolver.bytes : resolver.bytes + [Self.slash]
        }
    }

    /// Where `url` leads from the page at `page`.
    mutating func target(of url: String, from page: String) -> Target {
        url.withBytes { url in
            let fragment = url.firstIndex(of: UInt8(ascii: "#")).map { url.part(from: $0 + 1).string }
            let absolute = Self.splitOrigin(of: url, defaultScheme: origin?.scheme ?? "https")
            if let absolute, absolute.scheme != origin?.scheme || absolute.host != origin?.host { return .external }
            let written = Self.pathPart(of: url.part(from: absolute?.end ?? 0))
            if written.isEmpty, absolute == nil { return .samePage(fragment: fragment) }

            var resolver = PathResolver(.server, at: absolute == nil ? root + page.utf8 : [])
            resolver.follow(written)
            // Browsers stop at the top of the host. Without a base URL the site's folder may not be that top.
            let stayed = !resolver.hasEscaped || baseURL != nil
            var path = resolver.bytes
            if path.count == root.count - 1, root.starts(with: path) { path.append(Self.slash) }
            guard stayed, path.starts(with: root) else {
                return absolute == nil ? .outside(path: String(decoding: path.dropFirst(), as: UTF8.self)) : .external
            }
            return .inside(path: String(decoding: path[root.count...], as: UTF8.self), fragment: fragment)
        }
    }

    /// Whether an absolute address can be under the base URL.
    var knowsHost: Bool { origin != nil }

    /// Whether the site's folder is the top of its host, or is taken to be.
    var isAtTopOfHost: Bool { root.count == 1 }

    /// The decoded path from the top of the host, which is taken to be the site's folder if there is no base URL.
    func pathOnHost(of target: Target) -> String? {
        switch target {
        case .external, .samePage: nil
        case .outside(let path): "/" + path
        case .inside(let path, _): String(utf8: root) + path
        }
    }

    /// The full address of a link on the page at `page`, if the base URL has a host.
    func absolute(_ url: String, from page: String) -> String? {
        guard knowsHost, let baseURL else { return nil }
        let base = Destination(baseURL + (baseURL.hasSuffix("/") ? "" : "/") + page.percentEncodedPath)
        return base.flatMap { Destination(url)?.resolved(against: $0).address }
    }

    private static func pathPart(of url: Bytes) -> Bytes {
        url.part(0..<url.skip(from: 0) { $0 != "#" && $0 != "?" })
    }

    /// The lowercase scheme and host of an absolute address, without a default port, and where its path starts.
    private static func splitOrigin(of url: Bytes, defaultScheme: String) -> (scheme: String, host: String, end: Int)? {
        var scheme = defaultScheme
        var start = 0
        if !url.has("//") {
            let colon = url.skip(from: 0) { $0.isAlphanumeric || $0 == "+" || $0 == "-" || $0 == "." }
            guard url.at(0).isLetter, url.at(colon) == ":" else { return nil }
            scheme = url.part(0..<colon).string.lowercased()
            start = colon + 1
        }
        start = url.skip(from: start) { $0 == "/" }
        let end = url.skip(from: start) { $0 != "/" && $0 != "?" && $0 != "#" }
        var host = url.part(start..<end)
        let port: StaticString = scheme == "http" ? ":80" : ":443"
        let portStart = host.count - port.utf8CodeUnitCount
        if host.has(port, at: portStart) { host = host.part(0..<portStart) }
        return (scheme, host.string.lowercased(), end)
    }
}
