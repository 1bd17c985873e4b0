import NoticeText
import SiteSettings
import SystemAccess

/// Which notices translate one another, and where each language has its index. It is empty for most sites.
package struct LanguagePlan: Sendable {
    /// A page in one language.
    package struct Edition: Sendable, Equatable {
        package let language: LanguageTag
        package let page: String

        package init(language: LanguageTag, page: String) {
            (self.language, self.page) = (language, page)
        }
    }

    /// Where one notice stands.
    package struct Placement: Sendable {
        package let language: LanguageTag
        /// Whether the language comes from the path.
        package let isMarked: Bool
        /// The name without the language.
        package let key: String
        /// The notice in each language, this one included.
        package var editions: [Edition] = []
        /// The source of the original, if this is a translation.
        package var original: String?
        package var home = SiteFile.indexPage
    }

    /// The placement of each source.
    package private(set) var placements: [String: Placement] = [:]
    /// The index of each language, starting with the site's own.
    package private(set) var homes: [Edition] = []
    /// Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic] = []

    init(_ notices: [PlannedNotice], marks: LanguageMarks, content: Folder, configuration: SiteConfiguration) {
        guard !marks.marks.isEmpty || configuration.languages?.count ?? 0 > 1,
            let main = configuration.language ?? LanguageTag("en")
        else { return }
        var groups: [String: [Route]] = [:]
        var languages: Set<LanguageTag> = []
        var folders: [LanguageTag: String] = [:]
        let stated = ContentReader.map(notices, in: content) { reader, notice -> LanguageTag? in
            // A web page's own word counts only if neither its front matter nor its path names a language.
            guard notice.settings.language == nil, notice.route.syntax == .html, marks.marks[notice.route.source] == nil
            else { return notice.settings.language }
            return reader.source(of: notice, configuration: configuration)?.declaredLanguage
        }
        for (route, own) in zip(notices.map(\.route), stated) {
            let mark = marks.marks[route.source]
            var language = mark?.language ?? main
            if let own, own.primary != language.primary { language = own }
            let key = mark?.key ?? route.name
            placements[route.source] = Placement(language: language, isMarked: mark != nil, key: key)
            groups[key, default: []].append(route)
            if let folder = mark?.topFolder, language == mark?.language { folders[language] = folder }
            if mark != nil || language == main { languages.insert(language) }
        }
        for route in groups.values.lazy.filter({ $0.count > 1 }).joined() {
            if let language = placements[route.source]?.language { languages.insert(language) }
        }
        func rank(_ tag: LanguageTag) -> (Int, Int, String) {
            let closeness = tag == main ? 0 : tag.primary == main.primary ? 1 : 2
            return (closeness, configuration.languages?.firstIndex(of: tag) ?? .max, tag.description)
        }
        for (index, (_, language)) in languages.map({ (rank($0), $0) }).sorted(by: { $0.0 < $1.0 }).enumerated() {
            let own = groups["index"]?.first { placements[$0.source]?.language == language }?.output
            let usual = index == 0 && (groups["index"] ?? []).allSatisfy { $0.name != "index" }
            let generated = usual ? SiteFile.indexPage : "index.\(language).html"
            homes.append(
                Edition(language: language, page: own ?? folders[language].map { $0 + "/index.html" } ?? generated))
        }
        let order = Dictionary(uniqueKeysWithValues: zip(homes.map(\.language), 0...))
        for group in groups.values { join(group, main: main, order: order) }
    }

    /// Makes the notices of one name translations of one another. `order` gives each language's place in `homes`.
    private mutating func join(_ group: [Route], main: LanguageTag, order: [LanguageTag: Int]) {
        var members: [(route: Route, placement: Placement)] = []
        var sources: [LanguageTag: String] = [:]
        for route in group {
            guard let placement = placements[route.source] else { continue }
            if let place = order[placement.language] { placements[route.source]?.home = homes[place].page }
            if let twin = sources[placement.language] {
                let message =
                    "this and '\(twin)' are both the '\(placement.language)' text of one notice, so this "
                    + "is not offered as a translation; remove one, or set 'lang' in the front matter of one"
                diagnostics.append(Diagnostic(.warning, .ambiguousLanguage, message, file: route.source))
            } else {
                sources[placement.language] = route.source
                members.append((route, placement))
            }
        }
        members = members.map { (order[$0.placement.language] ?? .max, $0) }.sorted { $0.0 < $1.0 }.map(\.1)
        let editions = members.map { Edition(language: $0.placement.language, page: $0.route.output) }
        let original =
            members.first { !$0.placement.isMarked } ?? members.first { $0.placement.language.primary == main.primary }
        for (route, placement) in members {
            // An index is a counterpart of the generated ones too.
            placements[route.source]?.editions = placement.key == "index" ? homes : editions
            if route.source != original?.route.source { placements[route.source]?.original = original?.route.source }
        }
    }
}

extension LanguagePlan.Placement {
    /// The place of a page that no index lists, such as a version's.
    package init(unlistedIn language: LanguageTag, editions: [LanguagePlan.Edition], home: String) {
        self.init(language: language, isMarked: false, key: "", editions: editions, home: home)
    }
}
