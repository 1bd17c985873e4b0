import Mustache
import NoticeText
import SiteContent
import SiteSettings

/// Gives templates what stands around a notice and depends on where its page is: the logo, the footer and the styles.
package struct PageFrame {
    /// The rules for the logo, the footer and the navigation. Only pages that have one of them carry these.
    private static let css = """
        .brand { display: flex; flex-wrap: wrap; align-items: center; gap: .2em .9em; min-width: 0; }
        .brand > * { min-width: 0; color: var(--text); font-weight: 700; font-style: normal; text-decoration: none; }
        .brand .company { flex: none; }
        .brand .company:not(.pictured) { color: var(--quiet); font-weight: 400; }
        .brand img { display: block; width: auto; height: 2rem; max-width: 45vw; object-fit: contain; border-radius: 4px; }
        .brand source + img { background: none; }
        .bar:has(.brand) { align-items: center; }
        .bar > .brand { padding: 0; }
        footer { grid-area: 5 / 1; margin-top: 3.5rem; border-top: 1px solid var(--line); color: var(--quiet); font-size: .88em; }
        .index footer { margin-top: 2rem; border: 0; }
        footer ul { margin: 1em 0; padding: 0; list-style: none; }
        footer a { font-weight: 400; font-style: normal; }
        footer [aria-current] { color: var(--text); font-weight: 600; }
        .siblings p { margin-bottom: -.4em; color: var(--text); font-weight: 700; }
        .siblings ul { columns: 14em; }
        .siblings li { margin: 0; padding: .25em 0; break-inside: avoid; }
        .siblings:not(:last-child) { border-bottom: 1px solid var(--line); }
        .index .footer-links { display: flex; border: 0; }
        .footer-links { display: flex; flex-wrap: wrap; gap: 0 1.3em; }
        footer .footer-links li { margin: 0; padding: .2em 0; border: 0; }
        @media print {
          .bar:has(img) { display: block; padding: 0 0 1.2em; border: 0; }
          .bar [type], .brand .home, .siblings, .footer-links, footer:not(:has(> p)) { display: none; }
          footer { margin-top: 2em; }
        }

        """

    private let plan: SitePlan
    private let look: Look
    private let theme: [UInt8]
    private let extra: [UInt8]
    private let isPlain: Bool
    /// The stylesheet of a page that has no fonts of its own and no archive.
    private let usual: [UInt8]
    package var navigation: Navigation?

    init(_ plan: SitePlan, layout: Layout) {
        self.plan = plan
        look = plan.configuration.look
        theme = layout.stylesheet
        extra = layout.extraStylesheet
        isPlain =
            look.logo == nil && look.favicon == nil && look.home == nil && look.footer == nil
            && look.footerLinks.isEmpty && !look.hasNavigation
            && plan.configuration.words.values.allSatisfy { $0[.footer] == nil }
        usual = theme + (isPlain ? "" : Self.css).utf8 + extra
    }

    /// The page's whole stylesheet, or `nil` if that is the theme's alone.
    func stylesheet(for page: String, isArchived: Bool) -> [UInt8]? {
        let fonts = plan.configuration.pageTheme.fontFaces { plan.addresses.address(of: $0, from: page) }
        guard !fonts.isEmpty || isArchived || !isPlain || !extra.isEmpty else { return nil }
        if fonts.isEmpty, !isArchived { return usual }
        return theme + (fonts + (isArchived ? ArchiveStyle.css : "") + (isPlain ? "" : Self.css)).utf8 + extra
    }

    /// The value of `site_look`, or `nil` if the site configures none.
    func value(for page: String, vocabulary: Vocabulary) -> TemplateValue? {
        guard !isPlain else { return nil }
        // The configuration's links start from the top of the content, as a partial's do.
        let links = plan.rewriter(on: page)
        func address(_ destination: Destination?) -> TemplateValue {
            TemplateValue(destination.map { links.rewrite($0, inPartial: "").address })
        }
        func address(of image: Look.File?) -> TemplateValue {
            address(image.flatMap { Destination($0.path.percentEncodedPath) })
        }
        let footer = vocabulary.words[.footer]
        let footerLinks = look.footerLinks.map { text, destination in
            let own = links.rewrite(destination, inPartial: "")
            // A fragment names a heading, which the translation words otherwise.
            let target = own.kind == .relative ? links.target(of: own.address) : nil
            let edition = target.flatMap { plan.page($0.output, in: vocabulary.language) }.flatMap {
                $0 == target?.output ? nil : $0
            }
            return TemplateValue.record([
                "text": .text(text),
                "url": .text(edition.map { plan.addresses.address(of: $0, from: page) } ?? own.address),
            ])
        }
        let siblings = navigation?.values(for: page, addresses: plan.addresses) ?? []
        return .record([
            "logo": address(of: look.logo),
            "dark_logo": address(of: plan.configuration.hasDarkMode ? look.darkLogo : nil),
            "favicon": address(of: look.favicon), "home": address(look.home),
            "home_name": .text(Self.name(of: look.home) ?? vocabulary[.title]),
            "has_brand": .flag(look.logo != nil || look.home != nil), "footer": TemplateValue(footer),
            "footer_links": .list(footerLinks), "has_footer_links": .flag(!footerLinks.isEmpty),
            "siblings": .list(siblings), "has_siblings": .flag(!siblings.isEmpty),
            "has_footer": .flag(footer != nil || !footerLinks.isEmpty || !siblings.isEmpty),
        ])
    }

    /// `https://www.example.com/about` gives `example.com`.
    private static func name(of home: Destination?) -> String? {
        guard let home, home.kind == .web, let host = home.address.split(separator: "/").dropFirst().first else {
            return nil
        }
        return String(host.trimmingPrefix("www."))
    }
}
