import NoticeText
import TextScanning

// Paths are cut by bytes: a name can start with a combining mark, which as a `Character` would join the slash.
extension String {
    /// All before the last slash, or nothing.
    package var parentPath: String {
        withBytes { $0.part(0..<($0.lastIndex(of: UInt8(ascii: "/")) ?? 0)).string }
    }

    /// This path, and then each folder above it, up to the empty path.
    package var pathAndParents: some Sequence<String> { sequence(first: self) { $0.isEmpty ? nil : $0.parentPath } }

    package var lastPathPart: String {
        withBytes { $0.part(from: ($0.lastIndex(of: UInt8(ascii: "/")) ?? -1) + 1).string }
    }

    /// In lower case, without the dot.
    package var pathExtension: String {
        withBytes { bytes in Self.dot(in: bytes).map { bytes.part(from: $0 + 1).keyword } ?? "" }
    }

    package var removingPathExtension: String {
        withBytes { $0.part(0..<(Self.dot(in: $0) ?? $0.count)).string }
    }

    /// The same for all names that macOS or Windows would take for one.
    package var folded: String {
        withBytes { $0.isASCII ? $0.keyword : lowercased().precomposed }
    }

    /// The address of this file of the site, as seen from a page in `folder`.
    package func address(from folder: String) -> String {
        let own = Array(utf8)
        let other = folder.isEmpty ? [] : Array(folder.utf8) + [UInt8(ascii: "/")]
        var index = 0
        var shared = 0
        while index < Swift.min(own.count, other.count), own[index] == other[index] {
            index += 1
            if own[index - 1] == "/" { shared = index }
        }
        let climb = String(repeating: "../", count: other[shared...].count { $0 == "/" })
        return climb + String(decoding: own[shared...], as: UTF8.self).percentEncodedPath
    }

    /// The rest of this path after `folder`, if it is that folder or lies in it.
    package func path(inside folder: String) -> String? {
        guard utf8.starts(with: folder.utf8) else { return nil }
        let rest = utf8.dropFirst(folder.utf8.count)
        guard let first = rest.first, folder != "/" else { return String(decoding: rest, as: UTF8.self) }
        return first == "/" ? String(decoding: rest.dropFirst(), as: UTF8.self) : nil
    }

    private static func dot(in bytes: Bytes) -> Int? {
        bytes.lastIndex { $0 == "." || $0 == "/" }.flatMap { bytes[$0] == "." ? $0 : nil }
    }
}
