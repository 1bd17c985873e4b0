import Mustache
import NoticeText

extension Theme {
    private static var darkBackground: ThemeColor { ThemeColor(red: 0x15, green: 0x17, blue: 0x1A) }

    /// All that the stylesheet's template can see. Each value is made from a validated type, and nothing that someone
    /// typed freely, such as a title, is among them.
    var stylesheetValues: TemplateValue {
        let text = textColor ?? ThemeColor(red: 0x1C, green: 0x1E, blue: 0x21)
        // Not every browser knows `system-ui`.
        let family = fontFamily.css + (fontFamily == .system ? ", -apple-system, 'Segoe UI', Roboto, sans-serif" : "")
        var links = values(for: .normal, darkContrast: 7.5)
        links["active"] = .object(values(for: .active, darkContrast: 11))
        links["inactive"] = .object(values(for: .inactive, darkContrast: 5.5))
        return .object([
            "font": .object([
                "family": Self.css(family), "size": Self.css(String(compact: fontSize)),
                "color": Self.css(text.description), "dark_color": Self.dark(text, contrast: 13),
            ]),
            "links": .object(links),
            "dark_background": Self.css(Self.darkBackground.description),
            // A source's own colours were chosen for white paper.
            "has_dark_mode": .flag(sourceStyles == .normalize),
        ])
    }

    private func values(for state: LinkState, darkContrast: Double) -> [String: TemplateValue] {
        let style = linkStyle(for: state)
        let color = style.color ?? .blue
        return [
            "color": Self.css(color.description), "dark_color": Self.dark(color, contrast: darkContrast),
            "bold": .flag(style.bold == true), "italic": .flag(style.italic == true),
            "underline": .flag(style.underline == true),
            // A link style only adds emphasis, so where it has none the wording's own shows through.
            "font_weight": Self.css(style.bold == true ? "700" : "inherit"),
            "font_style": Self.css(style.italic == true ? "italic" : "inherit"),
            "text_decoration": Self.css(style.underline == true ? "underline" : "none"),
        ]
    }

    private static func dark(_ color: ThemeColor, contrast: Double) -> TemplateValue {
        css(color.lightened(toContrast: contrast, on: darkBackground).description)
    }

    private static func css(_ value: String) -> TemplateValue { .markup(Array(value.utf8)) }
}
