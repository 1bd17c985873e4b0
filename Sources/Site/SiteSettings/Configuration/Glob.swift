import NoticeText
import TextScanning

/// A pattern for paths in the content folder, in any letter case.
///
/// `*` and `?` stay within one name and `**` crosses folders. A folder stands for all that it holds, and a wildcard
/// pattern without a slash applies in every folder.
package struct Glob: Sendable {
    /// A path that is folded and split once, for all the patterns that it meets.
    package struct Path {
        fileprivate let names: [[Unicode.Scalar]]

        package init(_ path: String) { names = path.folded.unicodeScalars.split(separator: "/").map { Array($0) } }
    }

    private static let anyFolders: [Unicode.Scalar] = ["*", "*"]

    private let parts: [[Unicode.Scalar]]

    package init(_ pattern: String) {
        var names = pattern.folded.unicodeScalars.split { $0 == "/" || $0 == "\\" }.map { Array($0) }
        let hasWildcard = pattern.utf8.contains { $0.isOne(of: "*?") }
        if names.count == 1, hasWildcard, !pattern.hasPrefix("/") { names.insert(Self.anyFolders, at: 0) }
        parts = names.filter { $0 != ["."] } + [Self.anyFolders]
    }

    package func matches(_ path: Path) -> Bool {
        Self.match(parts, path.names, star: Self.anyFolders) { part, name in
            Self.match(part, name, star: "*") { $0 == "?" || $0 == $1 }
        }
    }

    /// Only the latest star is ever retried, which keeps the time quadratic at worst.
    private static func match<Item: Equatable>(
        _ pattern: [Item], _ text: [Item], star: Item, fits: (Item, Item) -> Bool
    ) -> Bool {
        var next = 0
        var index = 0
        var retry: (next: Int, index: Int)?
        while index < text.count {
            if next < pattern.count, pattern[next] == star {
                next += 1
                retry = (next, index)
            } else if next < pattern.count, fits(pattern[next], text[index]) {
                next = next + 1
                index = index + 1
            } else if let last = retry {
                next = last.next
                index = last.index + 1
                retry = (next, index)
            } else {
                return false
            }
        }
        return pattern[next...].allSatisfy { $0 == star }
    }
}
