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
        withBytes { own in
            folder.withBytes { folder in
                let alike = own.sharedLength(with: folder)
                let isInside = alike == folder.count && own.at(alike) == "/" && alike > 0
                let shared = isInside ? alike + 1 : (own.part(0..<alike).lastIndex(of: UInt8(ascii: "/")) ?? -1) + 1
                let rest = own.part(from: shared).string.percentEncodedPath
                guard !isInside, !folder.isEmpty else { return rest }
                return String(repeating: "../", count: 1 + folder.part(from: shared).count { $0 == "/" }) + rest
            }
        }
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
