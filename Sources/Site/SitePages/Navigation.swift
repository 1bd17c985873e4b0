import Mustache
import NoticeText
import SiteSettings

/// For each notice, those that stand beside it in its language's index.
package struct Navigation: Sendable {
    /// In a larger group, a page lists only this many that are nearest to it.
    private static let mostListed = 30

    private var places: [String: (group: [IndexEntry], index: Int)] = [:]

    package init(_ entries: [IndexEntry]) {
        for edition in Dictionary(grouping: entries, by: \.home).values {
            for group in IndexGroup.all(of: edition.filter { $0.page != $0.home }) {
                for (index, entry) in group.entries.enumerated() { places[entry.page] = (group.entries, index) }
            }
        }
    }

    /// A notice that stands alone has none.
    func values(for page: String, addresses: SiteAddresses) -> [TemplateValue] {
        guard let (group, index) = places[page], group.count > 1 else { return [] }
        let start = max(0, min(index - Self.mostListed / 2, group.count - Self.mostListed))
        return group[start...].prefix(Self.mostListed).map { entry in
            .record([
                "title": .text(entry.title), "url": .text(addresses.address(of: entry.page, from: page)),
                "language": .text(entry.language?.description ?? "en"), "is_current": .flag(entry.page == page),
            ])
        }
    }
}
