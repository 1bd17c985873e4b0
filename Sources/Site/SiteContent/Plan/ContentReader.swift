import NoticeText
import SiteSettings
import SystemAccess

/// Reads the files of the content. Each thread has a reader of its own.
package struct ContentReader {
    private static let assetLimit = 512 << 20

    private let content: Folder
    /// The folder of the latest file stays open, because the next file is usually beside it.
    private var latest: (path: String, folder: Folder)

    package init(_ content: Folder) {
        self.content = content
        latest = ("", content)
    }

    package mutating func read(_ route: Route) throws(Diagnostic) -> [UInt8] {
        do {
            let path = route.location.parentPath
            if latest.path != path { latest = (path, path.isEmpty ? content : try content.folder(path)) }
            let limit = route.syntax == nil ? Self.assetLimit : Limits.sourceBytes
            return try latest.folder.read(route.location.lastPathPart, limit: limit)
        } catch {
            throw Diagnostic(error).naming(route.source)
        }
    }

    /// The text of a notice, or `nil` if it has a fault, which converting it will report.
    mutating func source(of notice: PlannedNotice, configuration: SiteConfiguration) -> NoticeSource? {
        try? notice.source(in: read(notice.route), configuration: configuration)
    }

    /// Calls `body` for each item on all processors, and returns the results in order.
    static func map<Item: Sendable, Value: Sendable>(
        _ items: [Item], in content: Folder, _ body: @escaping @Sendable (inout ContentReader, Item) -> Value
    ) -> [Value] {
        Parallel.map(count: items.count, state: { _ in ContentReader(content) }, { body(&$0, items[$1]) })
    }
}
