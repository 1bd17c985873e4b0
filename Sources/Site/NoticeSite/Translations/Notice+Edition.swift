import NoticeConversion
import NoticeText
import NoticeTranslations
import SiteContent
import SiteSettings

extension Notice {
    /// What is compared of this notice with the same one in other languages.
    package func edition(in plan: SitePlan) -> Edition {
        let rewriter = plan.rewriter(on: route.output)
        let written = Dictionary(conversion.links.map { ($0.destination, $0.written) }) { first, _ in first }
        return Edition(
            clauses.outline, file: release?.file ?? route.source, language: language, direction: direction,
            locate: clauses.locate
        ) { destination in
            // Fragments are left out, since headings are translated.
            guard destination.kind != .fragment else { return nil }
            let page = destination.kind == .relative ? rewriter.target(of: destination.address)?.output : nil
            let key =
                page.flatMap(plan.translationKey).map { "page " + $0 }
                ?? Self.withoutLanguage(destination.address, keepsQuery: destination.kind != .email)
            return Edition.Link(key: key, written: written[destination] ?? destination.address)
        }
    }

    /// A key that is the same for `https://de.example.com/de-DE/help/?hl=de#x` and `https://www.example.com/help`.
    private static func withoutLanguage(_ address: String, keepsQuery: Bool) -> String {
        func isLanguage(_ part: Substring) -> Bool { LanguageTag(String(part)).map(LanguageNames.knows) ?? false }
        let (path, suffix) = address.lowercased().splittingAddress()
        let hasHost = path.hasPrefix("//") || Destination.scheme(of: path) != nil
        let segments = path.split(separator: "/").drop { $0 == "http:" || $0 == "https:" }
        var parts = segments.enumerated().flatMap { place, part in
            let labels = part.split(separator: ".")
            // The last label of a host is a country.
            let country = place == 0 && hasHost ? labels.count - 1 : nil
            return labels.enumerated().filter { $1 != "www" && (!isLanguage($1) || $0 == country) }.map(\.element)
        }
        if keepsQuery {
            parts += suffix.prefix { $0 != "#" }.dropFirst().split(separator: "&").filter {
                !isLanguage($0.drop { $0 != "=" }.dropFirst())
            }
        }
        return parts.joined(separator: "/")
    }
}

extension SitePlan {
    /// The name that a page shares with its translations.
    fileprivate func translationKey(of page: String) -> String? {
        if languages.homes.contains(where: { $0.page == page }) { return "index" }
        return routes.notice(at: page).flatMap { languages.placements[$0.source]?.key }
    }
}
