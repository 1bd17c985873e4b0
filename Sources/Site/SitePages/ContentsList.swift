import Mustache
import NoticeText
import SiteContent

/// The list of sections beside a long notice.
enum ContentsList {
    /// About three screens on a phone.
    private static let longNoticeBytes = 3000
    private static let fewestEntries = 3
    /// Past this, subsections would bury the sections.
    private static let mostEntries = 30
    /// Nobody could use a longer list, and it could take the page past its limit.
    private static let mostSections = 10_000

    /// The two highest levels of headings, or nothing for a short notice.
    static func entries(for outline: [Heading], noticeBytes: Int) -> [TemplateValue] {
        guard noticeBytes >= longNoticeBytes else { return [] }
        var headings = outline[...]
        // A first heading above all the others is the title.
        if let first = headings.first, headings.dropFirst().allSatisfy({ $0.level > first.level }) {
            headings.removeFirst()
        }
        guard let top = headings.lazy.map(\.level).min() else { return [] }
        let sections = headings.count { $0.level == top }
        let hasRoom = sections < fewestEntries || headings.count { $0.level <= top + 1 } <= mostEntries
        guard headings.count(where: { $0.level <= top + (hasRoom ? 1 : 0) }) <= mostSections else { return [] }
        let entries = headings.compactMap { heading -> TemplateValue? in
            guard heading.level <= top + (hasRoom ? 1 : 0), let anchor = heading.anchor else { return nil }
            let text = heading.wordingInForce
            guard !text.isEmpty else { return nil }
            let url = "#" + anchor.name.percentEncodedPath
            return .record(["text": .text(text), "url": .text(url), "is_subsection": .flag(heading.level > top)])
        }
        return entries.count < fewestEntries ? [] : entries
    }
}
