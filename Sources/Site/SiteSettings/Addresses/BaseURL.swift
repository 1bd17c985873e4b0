import NoticeText
import TextScanning

/// The address at which the site is published.
package struct BaseURL: Sendable, CustomStringConvertible {
    /// Such as `https://example.com`.
    package let origin: String
    /// Starts and ends with a slash.
    package let path: String
    /// The decoded path without a slash at either end, as the paths of the site are written.
    package let folder: String

    package var description: String { origin + path }

    /// Accepts an http or https address with a host, and without a user name, a query or a fragment.
    package init?(_ written: String) {
        guard written.words.count == 1, let address = Destination(written)?.address else { return nil }
        let cut = address.withBytes { url -> (origin: String, path: String)? in
            let parts = AddressParts(url)
            guard parts.isWeb, !parts.hasUser, !parts.host.isEmpty, parts.path.count == parts.rest.count,
                parts.host.allSatisfy({ $0.isWordByte || $0.isOne(of: ".-_:[]") }), parts.port.allSatisfy(\.isDigit)
            else { return nil }
            return (url.part(0..<url.count - parts.rest.count).keyword, parts.rest.string)
        }
        guard let (origin, given) = cut else { return nil }
        self.origin = origin
        path = given.hasSuffix("/") ? given : given + "/"
        folder = path.percentDecoded.removingDotSegments().path
    }

    /// The one address under which a page should be known.
    package func canonical(_ page: String) -> String {
        let isIndex = page.lastPathPart == SiteFile.indexPage
        return description + String(page.dropLast(isIndex ? SiteFile.indexPage.count : 0)).percentEncodedPath
    }

    /// Where a link on the page at `page` leads, as an address that stands alone.
    package func absolute(_ destination: Destination, from page: String) -> String {
        let address = destination.address
        if destination.kind == .web, address.utf8.first == UInt8(ascii: "/") {
            return origin.prefix { $0 != "/" } + address
        }
        guard destination.kind == .relative || destination.kind == .fragment else { return address }
        let (target, suffix) = address.splittingAddress()
        var resolver = PathResolver(.browser)
        (path + page.percentEncodedPath).withBytes { resolver.follow($0) }
        target.withBytes { resolver.follow($0) }
        return origin + String(utf8: resolver.bytes) + suffix
    }
}
