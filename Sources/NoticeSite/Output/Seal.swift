import NoticeText
import SystemAccess

/// A comment that ends the site's first page, and holds a digest of the names of all the files that the build wrote.
///
/// A PDF or a text file has no place for a mark of its own, so this is what shows that nobody added one to the manifest.
struct Seal {
    static let page = RouteTable.indexPage
    private static var opening: StaticString { "<!-- smallprint files " }

    /// More than one where a merge has kept both sides.
    private let digests: [String]

    /// `nil` if the site has no seal, as when an earlier release built it.
    init?(in site: Folder) {
        guard let page = try? site.read(Self.page, limit: OutputFolder.sizeLimit) else { return nil }
        digests = page.withBytes { page in
            var (digests, index) = ([String](), 0)
            while let start = page.index(of: Self.opening, from: index).map({ $0 + Self.opening.utf8CodeUnitCount }) {
                index = page.skip(from: start, while: \.isAlphanumeric)
                digests.append(page.part(start..<index).string)
            }
            return digests
        }
        if digests.isEmpty { return nil }
    }

    func covers(_ paths: some Sequence<String>) -> Bool { digests.contains(Self.digest(of: paths)) }

    /// The page with a seal for `paths`. A template that gives only part of a page, or no HTML, is left to do so.
    static func added(to page: [UInt8], for paths: some Sequence<String>) -> [UInt8] {
        guard page.withBytes({ $0.index(of: "</html>") != nil }) else { return page }
        var sealed = page
        sealed.put(opening)
        sealed.put(text: digest(of: paths) + " -->\n")
        return sealed
    }

    private static func digest(of paths: some Sequence<String>) -> String {
        var names: [UInt8] = []
        for path in paths.sortedByBytes() {
            names.put(text: path)
            names.append(0)
        }
        return SHA256.hex(of: names)
    }
}
