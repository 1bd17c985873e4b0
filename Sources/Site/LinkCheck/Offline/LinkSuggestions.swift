import NoticeText
import PublishedSite
import TextScanning

/// Finds the file or anchor that a broken link was probably meant for.
///
/// A wrong folder, extension or letter case is found by look-up. A mistyping needs comparisons, and those are
/// rationed, so that a site with thousands of broken links is not checked in quadratic time.
struct LinkSuggestions {
    private static let comparisonLimit = 20_000

    /// Files by the folder and name that `Key` gives them.
    private var folders: [String: [String: String]] = [:]
    /// Files in byte order, by that name alone.
    private var namesakes: [String: [String]] = [:]
    private var mistypedFiles: [Key: String?] = [:]
    private var mistypedAnchors: [Int: [String: String?]] = [:]
    private var comparisonsLeft = comparisonLimit

    /// A path in lowercase and without a notice's extension. An index page goes by the name of its folder.
    private struct Key: Hashable {
        var folder = ""
        var name = ""

        init(_ path: String) {
            path.lowercased().withBytes { whole in
                var path = whole.last == UInt8(ascii: "/") ? whole.part(0..<whole.count - 1) : whole
                if let dot = path.lastIndex(of: .fullStop), Self.isNoticeExtension(path.part(from: dot + 1)) {
                    path = path.part(0..<dot)
                }
                if path.has("/index", at: path.count - 6) { path = path.part(0..<path.count - 6) }
                let start = path.lastIndex(of: UInt8(ascii: "/")).map { $0 + 1 } ?? 0
                folder = path.part(0..<start).string
                name = path.part(from: start).string
            }
        }

        private static func isNoticeExtension(_ name: Bytes) -> Bool {
            name.spells("html") || name.spells("md") || name.spells("htm") || name.spells("markdown")
                || name.spells("txt")
        }
    }

    init(files: [String]) {
        // In this order `terms.html` comes before its `terms.md` and `terms.txt`, which share its key.
        for path in files.sortedByBytes() {
            let key = Key(path)
            guard folders[key.folder]?[key.name] == nil else { continue }
            folders[key.folder, default: [:]][key.name] = path
            namesakes[key.name, default: []].append(path)
        }
    }

    mutating func file(for path: String, from page: String) -> String? {
        let key = Key(path)
        if let file = folders[key.folder]?[key.name] { return file }
        if let files = namesakes[key.name] { return Self.closest(to: page, in: files) }
        guard let neighbours = folders[key.folder] else { return nil }
        if let known = mistypedFiles[key] { return known }
        guard spend(neighbours.count) else { return nil }
        let file = key.name.nearest(among: neighbours.keys).flatMap { neighbours[$0] }
        mistypedFiles[key] = file
        return file
    }

    mutating func anchor(for fragment: String, among anchors: [String], ofPage page: Int) -> String? {
        if let known = mistypedAnchors[page]?[fragment] { return known }
        guard spend(anchors.count) else { return nil }
        // Renumbering turns `#4-fees` into `#5-fees` or `#fees`, and a clause's name says more than its number.
        let name = fragment.utf8.drop(while: Self.isNumbering)
        let renumbered = anchors.first { !name.isEmpty && $0.utf8.drop(while: Self.isNumbering).elementsEqual(name) }
        let anchor = renumbered ?? fragment.nearest(among: anchors)
        mistypedAnchors[page, default: [:]][fragment] = anchor
        return anchor
    }

    private static func isNumbering(_ byte: UInt8) -> Bool { byte.isDigit || byte == "-" || byte == "." }

    private mutating func spend(_ comparisons: Int) -> Bool {
        guard comparisons <= comparisonsLeft else { return false }
        comparisonsLeft -= comparisons
        return true
    }

    /// Of sorted paths, the one that shares the longest start with `page`. It sorts next to `page`.
    private static func closest(to page: String, in files: [String]) -> String {
        var low = 0
        var high = files.count - 1
        while high - low > 1 {
            let middle = (low + high) / 2
            if files[middle].precedesByBytes(page) { low = middle } else { high = middle }
        }
        let isHighCloser = low != high && sharedFolders(files[high], page) > sharedFolders(files[low], page)
        return files[isHighCloser ? high : low]
    }

    /// The way to write `path` in the file `source`.
    static func relative(_ path: String, from source: String) -> String {
        let shared = sharedFolders(path, source)
        let steps = source.utf8.dropFirst(shared).count { $0 == "/" }
        return String(repeating: "../", count: steps) + path.withBytes { $0.part(from: shared).string }
    }

    /// The length in bytes of the folders that two paths start with alike.
    private static func sharedFolders(_ left: String, _ right: String) -> Int {
        left.withBytes { left in
            right.withBytes { right in
                var index = 0
                var shared = 0
                while index < left.count, left[index] == right.at(index) {
                    index += 1
                    if left[index - 1] == "/" { shared = index }
                }
                return shared
            }
        }
    }
}
