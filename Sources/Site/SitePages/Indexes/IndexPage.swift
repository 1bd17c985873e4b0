import NoticeText
import SiteContent

/// A list of notices that the build makes: the site's, or one language's.
package struct IndexPage {
    package let path: String
    let language: LanguageTag?
    let entries: [IndexEntry]
    /// One edition of each notice that the language lacks.
    var others: [IndexEntry] = []

    /// Every index that the content does not bring itself.
    package static func all(listing listed: [(source: String?, entry: IndexEntry)], plan: SitePlan) -> [IndexPage] {
        guard let first = plan.languages.homes.first else {
            let entries = listed.map(\.entry)
            return plan.indexes.map {
                IndexPage(path: $0, language: plan.configuration.language, entries: entries)
            }
        }
        let notices = listed.compactMap { source, entry -> (entry: IndexEntry, placement: LanguagePlan.Placement)? in
            guard let source, let placement = plan.languages.placements[source], placement.key != "index"
            else { return nil }
            return (entry, placement)
        }
        let byLanguage = Dictionary(grouping: notices, by: \.placement.language)
        let firstEditions = notices.filter { $0.placement.editions.first?.page == $0.entry.page }
        return plan.indexes.map { path in
            let language = (plan.languages.homes.first { $0.page == path } ?? first).language
            let own = byLanguage[language] ?? []
            let keys = Set(own.map(\.placement.key))
            return IndexPage(
                path: path, language: language, entries: own.map(\.entry),
                others: firstEditions.filter { !keys.contains($0.placement.key) }.map(\.entry))
        }
    }
}
