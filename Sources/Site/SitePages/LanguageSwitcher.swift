import Mustache
import NoticeText
import SiteContent
import SiteSettings

/// Gives templates the list of a page's translations. Each thread has a switcher of its own.
///
/// All translations of a notice list the same pages, so their entries are shared, and templates render each once.
/// Otherwise a site in 200 languages would spend most of its build on them.
struct LanguageSwitcher {
    /// The editions of one notice, as seen from one of them.
    private struct View {
        let folder: String
        let editions: [LanguagePlan.Edition]
        let entries: [TemplateValue]
        let placesByFolder: [String: [Int]]
    }

    private let addresses: SiteAddresses
    private var names: [LanguageTag: String] = [:]
    /// The key is the page of the first edition.
    private var views: [String: View] = [:]

    init(_ plan: SitePlan) {
        addresses = plan.addresses
        let languages = plan.languages.homes.map(\.language)
        for (language, name) in zip(languages, LanguageNames.names(of: languages)) {
            names[language] = plan.configuration.words[language.description]?[.languageName] ?? name
        }
    }

    /// The entries for a page in `folder`, which is the edition in `language`.
    mutating func entries(for editions: [LanguagePlan.Edition], in folder: String, language: LanguageTag?)
        -> [TemplateValue]
    {
        let known = views[editions[0].page].flatMap {
            Self.areSiblings($0.folder, folder) && $0.editions == editions ? $0 : nil
        }
        let view = known ?? view(of: editions, from: folder)
        views[editions[0].page] = view
        var entries = view.entries
        var changed = editions.firstIndex { $0.language == language }.map { [$0] } ?? []
        if view.folder != folder {
            changed += [view.folder, folder].flatMap { view.placesByFolder[Self.top(of: $0)] ?? [] }
        }
        for index in changed {
            entries[index] = .record(
                entry(editions[index], in: folder, isCurrent: editions[index].language == language))
        }
        return entries
    }

    private func view(of editions: [LanguagePlan.Edition], from folder: String) -> View {
        View(
            folder: folder, editions: editions,
            entries: editions.map { .repeated(RepeatedRecord(entry($0, in: folder, isCurrent: false))) },
            placesByFolder: Dictionary(grouping: editions.indices) { Self.top(of: editions[$0].page.parentPath) })
    }

    private func entry(_ edition: LanguagePlan.Edition, in folder: String, isCurrent: Bool) -> TemplateRecord {
        let address = addresses.address(of: edition.page, from: folder + "/")
        return [
            "language": .text(edition.language.description), "name": TemplateValue(names[edition.language]),
            "url": .text(address), "full_url": .text(addresses.canonical(edition.page) ?? address),
            "is_current": .flag(isCurrent),
        ]
    }

    /// Folders that are equally deep have the same way to each page outside their own two top folders.
    private static func areSiblings(_ first: String, _ second: String) -> Bool {
        "".address(from: first) == "".address(from: second)
    }

    private static func top(of folder: String) -> String { String(folder.prefix { $0 != "/" }) }
}
