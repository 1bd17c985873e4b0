import NoticeText

/// The `theme` section.
extension ConfigurationReader {
    mutating func readTheme(_ node: DataNode) {
        var theme = configuration.theme
        for entry in entries(of: node, in: "theme") {
            switch entry.name {
            case "font": readFont(entry.value, into: &theme)
            case "links": readLinks(entry.value, into: &theme)
            case "headings": readHeadings(entry.value)
            case "dark": readDark(entry)
            default: theme.sourceStyles = choice(entry, [.normalize, .preserve]) ?? theme.sourceStyles
            }
        }
        configuration.theme = theme
    }

    private mutating func readFont(_ node: DataNode, into theme: inout Theme) {
        for entry in entries(of: node, in: "theme.font") {
            switch entry.name {
            case "family": theme.fontFamily = family(entry) ?? theme.fontFamily
            case "file": readFontFiles(entry, forHeadings: false)
            case "line_height":
                let height = value(entry, "a number from 1 to 3, such as 1.5") {
                    Double($0).flatMap { 1...3 ~= $0 ? $0 : nil }
                }
                if let height { configuration.pageTheme.lineHeight = height }
            case "size": theme.fontSize = value(entry, "a number of pixels from 6 to 200", Self.size) ?? theme.fontSize
            default:
                theme.textColor = color(entry)
                configuration.pageTheme.colorPositions["font.color"] = entry.value.position
            }
        }
    }

    private mutating func readLinks(_ node: DataNode, into theme: inout Theme) {
        for entry in entries(of: node, in: "theme.links") {
            switch entry.name {
            case "active":
                for inner in entries(of: entry.value, in: "theme.links.active") { read(inner, into: &theme.activeLink) }
            case "inactive":
                for inner in entries(of: entry.value, in: "theme.links.inactive") {
                    read(inner, into: &theme.inactiveLink)
                }
            default:
                read(entry, into: &theme.link)
                configuration.pageTheme.colorPositions["links." + entry.name] = entry.value.position
            }
        }
    }

    private mutating func read(_ entry: Entry, into style: inout LinkStyle) {
        switch entry.name {
        case "bold": style.isBold = flag(entry)
        case "italic": style.isItalic = flag(entry)
        case "underline": style.isUnderlined = flag(entry)
        default: style.color = color(entry)
        }
    }

    private mutating func color(_ entry: Entry) -> ThemeColor? {
        value(
            entry, "a CSS colour such as purple or \"#800080\" (without quotation marks, # starts a comment)",
            ThemeColor.init)
    }

    private mutating func family(_ entry: Entry) -> FontFamily? {
        var entry = entry
        if case .list(let names) = entry.value.content {
            entry.value.content = .scalar(names.compactMap(\.text).joined(separator: ", "), isQuoted: true)
        }
        return value(entry, "font names of letters, digits and spaces, such as \"Georgia, serif\"", FontFamily.init)
    }

    private mutating func readHeadings(_ node: DataNode) {
        for entry in entries(of: node, in: "theme.headings") {
            if entry.name == "family" {
                configuration.pageTheme.headingFamily = family(entry)
            } else {
                readFontFiles(entry, forHeadings: true)
            }
        }
    }

    private mutating func readFontFiles(_ entry: Entry, forHeadings: Bool) {
        for face in entry.value.entries == nil ? [entry] : entries(of: entry.value, in: "theme.font.file") {
            let path = value(face, "a .woff2, .woff, .ttf or .otf file in the content folder") { written -> String? in
                let (path, escapes) = written.precomposed.removingDotSegments()
                return !escapes && ["woff2", "woff", "ttf", "otf"].contains(path.pathExtension) ? path : nil
            }
            guard let path else { continue }
            // Headings are bold, so their one file must not be thickened again.
            let isBold = face.name.hasPrefix("bold") || (forHeadings && face.name == "file")
            configuration.pageTheme.fontFiles.append(
                PageTheme.FontFile(
                    path: path, position: face.value.position, isForHeadings: forHeadings, isBold: isBold,
                    isItalic: face.name.hasSuffix("italic")))
        }
    }

    private mutating func readDark(_ section: Entry) {
        guard section.value.text == nil else {
            configuration.pageTheme.allowsDarkMode = flag(section) ?? true
            return
        }
        for entry in entries(of: section.value, in: "theme.dark") {
            guard let color = color(entry) else { continue }
            configuration.pageTheme.colorPositions["dark." + entry.name] = entry.value.position
            switch entry.name {
            case "background": configuration.pageTheme.darkBackground = color
            case "color": configuration.pageTheme.darkText = color
            default: configuration.pageTheme.darkLink = color
            }
        }
    }

    private static func size(_ text: String) -> Double? {
        let number = text.lowercased().hasSuffix("px") ? String(text.dropLast(2)).trimmed : text
        return Double(number).flatMap { (6...200).contains($0) ? $0 : nil }
    }
}
