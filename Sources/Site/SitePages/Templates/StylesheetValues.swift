import Mustache
import NoticeText
import SiteSettings

extension SiteConfiguration {
    /// All that the stylesheet's template can see. Each value is made from a validated type, and nothing that someone
    /// typed freely, such as a title, is among them.
    var stylesheetValues: TemplateValue {
        let text = theme.textColor ?? ThemeColor(red: 0x1C, green: 0x1E, blue: 0x21)
        // Not every browser knows `system-ui`.
        let family = pageTheme.ownFamily(forHeadings: false) + theme.fontFamily.cssWithFallback
        let headings = pageTheme.ownFamily(forHeadings: true) + (pageTheme.headingFamily?.cssWithFallback ?? family)
        var links = values(for: .normal, darkContrast: 7.5)
        links["active"] = .object(values(for: .active, darkContrast: 11))
        links["inactive"] = .object(values(for: .inactive, darkContrast: 5.5))
        return .object([
            "font": .object([
                "family": Self.css(family), "size": Self.css(String(compact: theme.fontSize)),
                "line_height": Self.css(String(compact: pageTheme.lineHeight)),
                "color": Self.css(text.description), "dark_color": dark(text, chosen: pageTheme.darkText, contrast: 13),
            ]),
            "headings": .object(["family": headings == family ? .nothing : Self.css(headings)]),
            "links": .object(links),
            "dark_background": Self.css(pageTheme.darkBackground.description),
            "has_dark_mode": .flag(hasDarkMode),
        ])
    }

    private func values(for state: LinkState, darkContrast: Double) -> [String: TemplateValue] {
        let style = theme.linkStyle(for: state)
        let color = style.color ?? .blue
        return [
            "color": Self.css(color.description),
            "dark_color": dark(color, chosen: state == .normal ? pageTheme.darkLink : nil, contrast: darkContrast),
            "bold": .flag(style.isBold == true), "italic": .flag(style.isItalic == true),
            "underline": .flag(style.isUnderlined == true),
            // A link style only adds emphasis, so where it has none the wording's own shows through.
            "font_weight": Self.css(style.isBold == true ? "700" : "inherit"),
            "font_style": Self.css(style.isItalic == true ? "italic" : "inherit"),
            "text_decoration": Self.css(style.isUnderlined == true ? "underline" : "none"),
        ]
    }

    private func dark(_ color: ThemeColor, chosen: ThemeColor?, contrast: Double) -> TemplateValue {
        Self.css((chosen ?? color.lightened(toContrast: contrast, on: pageTheme.darkBackground)).description)
    }

    private static func css(_ value: String) -> TemplateValue { .markup(Array(value.utf8)) }
}

extension FontFamily {
    /// A reader who lacks every named font would otherwise get the browser's default, which is usually Times.
    fileprivate var cssWithFallback: String {
        if self == .system { return css + ", -apple-system, 'Segoe UI', Roboto, sans-serif" }
        return css.hasSuffix("'") ? css + ", system-ui, sans-serif" : css
    }
}
