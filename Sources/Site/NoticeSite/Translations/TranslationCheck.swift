import NoticeText
import NoticeTranslations
import SiteContent
import SiteSettings
import SystemAccess

/// What a build keeps of a notice that has translations, or is one.
struct TranslatedNotice: Sendable {
    let route: Route
    let revision: Revision
    /// It is `nil` if the source is kept back.
    var source: Edition?
    /// The version in force, if the notice has an archive.
    var version: Edition?
    /// Whether the source reads as that version does.
    var isAsReleased = false
}

/// Finds translations that are missing, that are behind their originals, or that say something else.
struct TranslationCheck {
    /// Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic] = []

    init(_ summaries: [SourceSummary], plan: SitePlan) {
        guard !plan.languages.placements.isEmpty else { return }
        let all = summaries.compactMap(\.translated)
        let bySource = Dictionary(all.map { ($0.route.source, $0) }) { first, _ in first }
        var pairs: [(own: TranslatedNotice, original: TranslatedNotice, isOutdated: Bool)] = []
        for notice in all {
            let source = notice.route.source
            if let original = plan.languages.placements[source]?.original.flatMap({ bySource[$0] }) {
                let lag = Lag(of: notice.route, notice.revision, behind: original.route, original.revision, in: plan)
                if let problem = lag.problem {
                    diagnostics.append(Diagnostic(.warning, .outdatedTranslation, problem, file: source))
                }
                pairs.append((notice, original, lag.problem != nil))
            } else if case let missing = plan.missingLanguages(of: source), !missing.isEmpty {
                let message =
                    "this notice has no translation into \(missing.map(\.description).joined(separator: ", ")); add "
                    + "it, or set 'missing-translation: ignore' under 'diagnostics' in _site.yml"
                diagnostics.append(Diagnostic(.warning, .missingTranslation, message, file: source))
            }
        }
        diagnostics += Parallel.map(count: pairs.count) { [pairs] in
            Self.compare(pairs[$0].own, with: pairs[$0].original, isOutdated: pairs[$0].isOutdated)
        }.joined()
    }

    /// Sources are compared with sources, and versions with the versions that are in force beside them.
    private static func compare(_ own: TranslatedNotice, with original: TranslatedNotice, isOutdated: Bool)
        -> [Diagnostic]
    {
        var found: [Diagnostic] = []
        if let source = own.source, let other = original.source { found = Comparison(source, with: other).diagnostics }
        guard !isOutdated, !own.isAsReleased || !original.isAsReleased, let version = own.version,
            let other = original.version
        else { return found }
        let told = Set(found.map { [$0.code.rawValue, $0.subject] })
        return found
            + Comparison(version, with: other).diagnostics.filter { !told.contains([$0.code.rawValue, $0.subject]) }.map
        {
            var diagnostic = $0
            diagnostic.remedy = "this version is in force, so release a corrected translation"
            return diagnostic
        }
    }
}

extension SitePlan {
    /// The site's languages that an original lacks. One that nobody has begun to translate lacks none.
    func missingLanguages(of source: String) -> [LanguageTag] {
        guard let placement = languages.placements[source], placement.original == nil, placement.key != "index",
            placement.editions.count > 1, placement.language == languages.homes.first?.language
        else { return [] }
        // Readers of en-GB are served by en.
        let served = Set(placement.editions.map(\.language.primary))
        return (configuration.languages ?? languages.homes.map(\.language)).filter { !served.contains($0.primary) }
    }
}
