import LinkManifest
import Mustache

/// What the index page says of one notice.
struct IndexEntry: Sendable {
    let title: String
    let summary: String?
    let language: String
    let page: String
    let text: String?

    /// `pages` lists every notice, and `groups` lists them folder by folder. Both are in order of title.
    static func templateValues(for entries: [IndexEntry]) -> [String: TemplateValue] {
        let keys = entries.map { (folder: $0.page.parentPath, title: $0.title.folded) }
        let order = entries.indices.sorted { left, right in
            if keys[left].folder != keys[right].folder { return keys[left].folder.precedesByBytes(keys[right].folder) }
            return keys[left].title == keys[right].title
                ? left < right : keys[left].title.precedesByBytes(keys[right].title)
        }
        var groups: [(folder: String, pages: [TemplateValue])] = []
        for index in order {
            if groups.last?.folder != keys[index].folder { groups.append((keys[index].folder, [])) }
            groups[groups.count - 1].pages.append(entries[index].templateValue)
        }
        return [
            "pages": .list(groups.flatMap(\.pages)),
            "groups": .list(groups.map { .object(["folder": .text($0.folder), "pages": .list($0.pages)]) }),
        ]
    }

    private var templateValue: TemplateValue {
        .object([
            "title": .text(title), "description": TemplateValue(summary), "language": .text(language),
            "url": .text(page.percentEncodedPath), "text_url": TemplateValue(text?.percentEncodedPath),
        ])
    }
}
