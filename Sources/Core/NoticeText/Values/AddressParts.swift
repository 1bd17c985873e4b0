import TextScanning

/// A web address cut into its parts, without copying.
package struct AddressParts {
    /// Empty if the address starts with `//` or with its host.
    package let scheme: Bytes
    package let slashCount: Int
    package let hasUser: Bool
    /// Without a final dot. An IPv6 address keeps its brackets.
    package let host: Bytes
    package let port: Bytes
    /// The path, the query and the fragment.
    package let rest: Bytes

    package init(_ url: Bytes) {
        let name = url.skip(from: 0) { $0.isAlphanumeric || $0.isOne(of: "+-.") }
        // Without the slashes, `example.com:8080` would pass for a scheme.
        let length = url.has("://", at: name) || url.has("https:") || url.has("http:") ? name : 0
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

    package var isPlainHTTP: Bool { scheme.spells("http") }

    /// Whether it opens with `http://` or `https://`.
    package var isWeb: Bool { slashCount == 2 && (isPlainHTTP || scheme.spells("https")) }

    package var path: Bytes { rest.part(0..<rest.skip(from: 0) { $0 != "?" && $0 != "#" }) }

}

extension String {
    /// Whether this address opens with a scheme and `//`, and so is no path.
    package var isFullAddress: Bool {
        withBytes { url in
            let parts = AddressParts(url)
            return !parts.scheme.isEmpty && parts.slashCount >= 2
        }
    }
}

extension Bytes {
    /// An address as people write it in a sentence: without its scheme or a final slash.
    package var spokenAddress: Bytes {
        let start = has("https://") ? 8 : has("http://") || has("mailto:") ? 7 : has("tel:") ? 4 : 0
        return part(start..<Swift.max(start, count - (at(count - 1) == "/" ? 1 : 0)))
    }
}
