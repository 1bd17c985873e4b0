import TextScanning

/// Follows relative paths with their `.` and `..` segments, for addresses and for files alike.
package struct PathResolver {
    /// Who follows the path. They differ in what they make of `a//b` and of `%20`.
    package enum Rules: Sendable {
        /// Keeps empty segments and percent signs.
        case browser
        /// Drops empty segments.
        case fileSystem
        /// Drops empty segments, and decodes each of the others.
        case server
    }

    /// The path so far, which starts with a slash. That of a folder ends with one.
    package private(set) var bytes: [UInt8] = []
    /// Whether a `..` has tried to climb above the top, where it has no effect.
    package private(set) var hasEscaped = false
    private let rules: Rules

    /// Starts at the top, or at a path that begins with a slash and is taken as it is.
    package init(_ rules: Rules, at path: some Collection<UInt8> = EmptyCollection<UInt8>()) {
        self.rules = rules
        bytes.reserveCapacity(128)
        if path.isEmpty { bytes.put("/") } else { bytes += path }
    }

    /// Goes where a link to `path` leads from here. An empty path leads nowhere else.
    package mutating func follow(_ path: Bytes) {
        guard !path.isEmpty else { return }
        let isRooted = path[0] == "/"
        if isRooted { bytes.removeLast(bytes.count - 1) }
        removeName()
        var start = isRooted ? 1 : 0
        while start < path.count {
            let end = path.skip(from: start) { $0 != "/" }
            add(path.part(start..<end), isFolder: end < path.count)
            start = end + 1
        }
    }

    private mutating func add(_ segment: Bytes, isFolder: Bool) {
        let start = bytes.count
        if rules == .server, segment.contains(UInt8(ascii: "%")) {
            bytes.put(text: segment.string.percentDecoded)
        } else {
            bytes.put(bytes: segment)
        }
        let length = bytes.count - start
        let isName = length == 0 ? rules == .browser : length > 2 || bytes[start...].contains { $0 != "." }
        if isName {
            if isFolder { bytes.put("/") }
            return
        }
        bytes.removeLast(length)
        guard length == 2 else { return }
        if bytes.count == 1 { hasEscaped = true } else { bytes.removeLast() }
        removeName()
    }

    /// Removes all that follows the last slash.
    private mutating func removeName() {
        while let last = bytes.last, last != "/" { bytes.removeLast() }
    }
}

extension String {
    /// An address's path, and its query and fragment.
    package func splittingAddress() -> (path: String, suffix: String) {
        withBytes { bytes in
            let end = bytes.scan(from: 0) { bytes, _ in (bytes .== 0x3F) .| (bytes .== 0x23) }
            return end == bytes.count ? (self, "") : (bytes.part(0..<end).string, bytes.part(from: end).string)
        }
    }

    /// The path without empty, `.` or `..` segments or a slash at either end, and whether it climbed above its start.
    package func removingDotSegments() -> (path: String, escapes: Bool) {
        var resolver = PathResolver(.fileSystem)
        withBytes { resolver.follow($0) }
        let inner = resolver.bytes.dropFirst()
        let path = inner.last == UInt8(ascii: "/") ? inner.dropLast() : inner
        return (String(decoding: path, as: UTF8.self), resolver.hasEscaped)
    }
}

extension Destination {
    /// A relative destination made absolute against a web address, as a browser would. Any other is unchanged.
    package func resolved(against base: Destination) -> Destination {
        guard kind == .relative, base.kind == .web else { return self }
        let (path, suffix) = address.splittingAddress()
        let absolute = base.address.splittingAddress().path.withBytes { base in
            let hostStart = (base.index(of: "//") ?? -2) + 2
            let pathStart = base.skip(from: hostStart) { $0 != "/" }
            var resolver = PathResolver(.browser, at: base.part(from: pathStart))
            path.withBytes { resolver.follow($0) }
            return base.part(0..<pathStart).string + String(utf8: resolver.bytes) + suffix
        }
        return Destination(absolute) ?? self
    }
}
