import NoticeText
import SiteContent

/// The notices under one heading of an index: those of a folder, or those that name one `group`.
struct IndexGroup {
    let folder: String
    let title: String
    var entries: [IndexEntry]

    /// The notices without a heading come first. Groups and notices then go by weight, and by name.
    static func all(of entries: [IndexEntry]) -> [IndexGroup] {
        var groups: [IndexGroup] = []
        var latest: String?
        // No name holds a zero byte, so this sorts by group first.
        for entry in liftingLonePages(in: entries).sortedByBytes(of: { $0.groupKey + "\0" + $0.title.folded }) {
            if latest != entry.groupKey {
                let title = entry.listing.group ?? heading(of: entry.folder)
                groups.append(IndexGroup(folder: entry.folder, title: title, entries: []))
                latest = entry.groupKey
            }
            groups[groups.count - 1].entries.append(entry)
        }
        guard entries.contains(where: { $0.listing.weight != nil }) else { return groups }
        for index in groups.indices { groups[index].entries.sort { $0.weight < $1.weight } }
        return groups.sorted { $0.weight < $1.weight }
    }

    private var weight: Double { title.isEmpty ? -.infinity : entries[0].weight }

    /// A name of two letters is a country or a department, such as EU or HR.
    private static func heading(of folder: String) -> String {
        folder.split(separator: "/").map { $0.utf8.count == 2 ? $0.uppercased() : String($0).asTitle }
            .joined(separator: " / ")
    }

    /// A folder that holds only its own page is a notice, and not a group of them.
    private static func liftingLonePages(in entries: [IndexEntry]) -> [IndexEntry] {
        guard entries.contains(where: \.isFolderPage) else { return entries }
        var entries = entries
        let sizes = Dictionary(entries.flatMap(\.folder.pathAndParents).map { ($0, 1) }, uniquingKeysWith: +)
        for index in entries.indices where entries[index].isFolderPage && sizes[entries[index].folder] == 1 {
            entries[index].folder = entries[index].folder.parentPath
        }
        return entries
    }
}

extension IndexEntry {
    fileprivate var groupKey: String { listing.group?.folded ?? folder }
    fileprivate var weight: Double { listing.weight ?? .infinity }
}
