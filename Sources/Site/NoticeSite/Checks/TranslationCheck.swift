import NoticeText
import PublishedSite
import SiteContent
import TextScanning

/// Finds translations that are missing, behind their originals, or that link elsewhere.
struct TranslationCheck {
    private static let mostLinksNamed = 3

    /// At most one of each kind for a notice. Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic] = []
    private let plan: SitePlan
    /// For each page, the name that it shares with its translations.
    private var keys: [String: String] = [:]

    init(_ summaries: [SourceSummary], plan: SitePlan) {
        self.plan = plan
        guard !plan.languages.placements.isEmpty else { return }
        var notices: [String: (page: Manifest.Page, revision: Revision)] = [:]
        for summary in summaries {
            guard let page = summary.page, let entry = summary.indexEntry else { continue }
            notices[page.source] = (page, entry.revision)
            keys[page.html] = plan.languages.placements[page.source]?.key
        }
        for home in plan.languages.homes { keys[home.page] = "index" }
        let archives = Dictionary(plan.archives.map { ($0.source, $0) }) { first, _ in first }
        let wanted = plan.configuration.languages ?? plan.languages.homes.map(\.language)
        for (source, notice) in notices {
            guard let placement = plan.languages.placements[source] else { continue }
            if let original = placement.original.flatMap({ notices[$0] }) {
                if let archive = archives[original.page.source] {
                    checkRelease(
                        of: source, own: archives[source]?.versions.last?.effective ?? notice.revision.effective,
                        against: archive)
                } else if let lag = notice.revision.lag(behind: original.revision) {
                    let message =
                        "'\(lag.key)' is \(lag.own) here, but \(lag.original) in the original, "
                        + "'\(original.page.source)'; bring the translation up to date"
                    diagnostics.append(Diagnostic(.warning, .outdatedTranslation, message, file: source))
                }
                // Nobody may edit the links of a released version.
                if notice.page.release == nil { compareLinks(of: notice.page, with: original.page) }
            } else if placement.language == plan.languages.homes.first?.language, !placement.editions.isEmpty,
                !Self.isAboutRepository(placement.key)
            {
                // Readers of en-GB are served by en.
                let served = Set(placement.editions.map(\.language.primary))
                let missing = wanted.filter { !served.contains($0.primary) }
                guard !missing.isEmpty else { continue }
                let message =
                    "this notice has no translation into \(missing.map(\.description).joined(separator: ", ")); add "
                    + "it, or set 'missing-translation: ignore' under 'diagnostics' in _site.yml"
                diagnostics.append(Diagnostic(.warning, .missingTranslation, message, file: source))
            }
        }
    }

    /// An editorial release of the original, such as the mending of a typing slip, asks for no new translation.
    private mutating func checkRelease(of source: String, own: CalendarDay?, against original: NoticeArchive) {
        let wanted = original.versions.last(where: \.isMaterial) ?? original.versions[0]
        guard own.map({ $0 < wanted.effective }) ?? (original.versions.count > 1) else { return }
        let message =
            "the original, '\(original.source)', has a release for \(wanted.effective), but this "
            + "\(own.map { "is from \($0)" } ?? "has no date"); bring the translation up to date, and release it for that day"
        diagnostics.append(Diagnostic(.warning, .outdatedTranslation, message, file: source))
    }

    /// Whether a name is one of those that describe a repository, and are not translated with its notices.
    private static func isAboutRepository(_ name: String) -> Bool {
        let names = ["LICENSE", "LICENCE", "COPYING", "CHANGELOG", "CONTRIBUTING", "CODE_OF_CONDUCT", "SECURITY"]
        return name.lastPathPart.folded == "readme" || names.contains(name.lastPathPart)
    }

    private mutating func compareLinks(of translation: Manifest.Page, with original: Manifest.Page) {
        let own = targets(of: translation)
        let other = targets(of: original)
        let added = Self.links(in: own, notIn: other)
        let lost = Self.links(in: other, notIn: own)
        guard !added.isEmpty || !lost.isEmpty else { return }
        let parts = [("only this links to ", added), ("only the original links to ", lost)].compactMap { start, links in
            let named = links.prefix(Self.mostLinksNamed).map { $0.written.quoted(limit: 100) }.joined(separator: ", ")
            let rest = links.count > Self.mostLinksNamed ? " and \(links.count - Self.mostLinksNamed) more" : ""
            return links.isEmpty ? nil : start + named + rest
        }
        let message =
            "the links differ from those of '\(original.source)': \(parts.joined(separator: "; ")); make them agree"
        let position = added.first { $0.file == nil }?.position
        diagnostics.append(Diagnostic(.warning, .translationLinks, message, file: translation.source, at: position))
    }

    private typealias Target = (name: String, link: Manifest.Link)

    private static func links(in targets: [Target], notIn others: [Target]) -> [Manifest.Link] {
        var seen = Set(others.map(\.name))
        return targets.filter { seen.insert($0.name).inserted }.map(\.link)
    }

    /// Where the links lead, apart from language. Fragments are left out, since headings are translated.
    private func targets(of page: Manifest.Page) -> [Target] {
        let rewriter = plan.rewriter(on: page.html)
        return page.links.filter { $0.kind != .fragment && !$0.isImage }.map { link in
            let output = link.kind == .internal ? rewriter.target(of: link.url)?.output : nil
            if let key = output.flatMap({ keys[$0] }) { return ("page " + key, link) }
            return (Self.withoutLanguage(link.url, keepsQuery: link.kind != .email), link)
        }
    }

    /// A key that is the same for `https://de.example.com/de-DE/help/?hl=de#x` and `https://www.example.com/help`.
    private static func withoutLanguage(_ address: String, keepsQuery: Bool) -> String {
        func isLanguage(_ part: Substring) -> Bool { LanguageTag(String(part)).map(LanguageNames.knows) ?? false }
        let (path, suffix) = address.lowercased().splittingAddress()
        var parts = path.split(separator: "/").drop { $0 == "http:" || $0 == "https:" }.flatMap { part in
            let labels = part.split(separator: ".")
            // A last label is a country or an extension.
            return labels.enumerated().filter { index, label in
                label != "www" && !(isLanguage(label) && (labels.count == 1 || index < labels.count - 1))
            }.map(\.element)
        }
        if keepsQuery {
            parts += suffix.prefix { $0 != "#" }.dropFirst().split(separator: "&").filter {
                !isLanguage($0.drop { $0 != "=" }.dropFirst())
            }
        }
        return parts.joined(separator: "/")
    }
}
