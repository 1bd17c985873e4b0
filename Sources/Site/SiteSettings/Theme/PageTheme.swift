import NoticeText

/// The parts of the theme that only pages have.
package struct PageTheme: Sendable {
    package struct FontFile: Sendable {
        /// In the content, and so in the site.
        package let path: String
        package let position: SourcePosition
        package let isForHeadings: Bool
        package let isBold: Bool
        package let isItalic: Bool
    }

    package var lineHeight = 1.6
    package var headingFamily: FontFamily?
    package var fontFiles: [FontFile] = []
    var allowsDarkMode = true
    package var darkBackground = ThemeColor(red: 0x15, green: 0x17, blue: 0x1A)
    package var darkText: ThemeColor?
    package var darkLink: ThemeColor?
    /// Where the configuration sets each colour, by a key such as `font.color`.
    var colorPositions: [String: SourcePosition] = [:]

    /// The start of a `font-family` that prefers the site's own files, if it has some.
    package func ownFamily(forHeadings: Bool) -> String {
        fontFiles.contains { $0.isForHeadings == forHeadings } ? Self.familyName(forHeadings: forHeadings) + ", " : ""
    }

    /// The `@font-face` rules for a page, given the way from there to each file.
    package func fontFaces(address: (String) -> String) -> String {
        fontFiles.map { file in
            "@font-face { font-family: \(Self.familyName(forHeadings: file.isForHeadings)); "
                + "src: url(\"\(address(file.path))\"); "
                + (file.isBold ? "font-weight: 700; " : "") + (file.isItalic ? "font-style: italic; " : "")
                + "font-display: swap; }\n"
        }.joined()
    }

    private static func familyName(forHeadings: Bool) -> String {
        forHeadings ? "smallprint-headings" : "smallprint-text"
    }
}

extension SiteConfiguration {
    /// A warning for each configured colour that falls below WCAG AA for text.
    package var contrastProblems: [Diagnostic] {
        let positions = pageTheme.colorPositions
        let dark = pageTheme.darkBackground
        var pairs = [("font.color", theme.textColor, ThemeColor.white), ("links.color", theme.link.color, .white)]
        if hasDarkMode {
            pairs += [("dark.color", pageTheme.darkText, dark), ("dark.link_color", pageTheme.darkLink, dark)]
            pairs.append(
                ("dark.background", pageTheme.darkText == nil || pageTheme.darkLink == nil ? .white : nil, dark))
        }
        return pairs.compactMap { key, color, background in
            guard let position = positions[key], let ratio = color?.contrast(on: background), ratio < 4.5 else {
                return nil
            }
            let shown = String(compact: (ratio * 10).rounded(.down) / 10)
            let (other, remedy) =
                key == "dark.background"
                ? ("white text", "darker") : background == .white ? ("white", "darker") : ("\(background)", "lighter")
            let message =
                "'\(key)' has a contrast of \(shown):1 with \(other), and WCAG AA asks for 4.5:1; choose a \(remedy) colour"
            return Diagnostic(.warning, .lowContrast, message, file: file, at: position)
        }
    }

    /// An error for each font file that the site will not have.
    package func missingFonts(among assets: [Route]) -> [Diagnostic] {
        pageTheme.fontFiles.filter { font in !assets.contains { $0.kind == .asset && $0.output == font.path } }.map {
            font in
            let remedy = font.path.nearest(among: assets.map(\.name)).map { "did you mean '\($0)'?" }
            let message =
                "the font \(font.path.quoted(limit: 100)) is not among the published files; "
                + (remedy ?? "put it in the content folder, under a path with no name that starts with _ or a dot")
            return Diagnostic(.error, .invalidConfiguration, message, file: file, at: font.position)
        }
    }

    /// Pages stay light if they keep the colours of their sources, which were chosen for white paper.
    package var hasDarkMode: Bool { pageTheme.allowsDarkMode && theme.sourceStyles == .normalize }
}
