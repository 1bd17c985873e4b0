import NoticeHTML
import NoticeText

/// Turns the values of `_site.yml` into a configuration, and goes on after a fault so as to report them all.
struct ConfigurationReader {
    private typealias Entry = DataNode.Entry

    private static let fileKeys = ["select", "remove", "hidden", "encoding", "diagnostics"]
    private static let styleKeys = ["color", "bold", "italic", "underline"]
    /// The keys of each section, which also tell where a misplaced key belongs.
    private static let sections: KeyValuePairs<String, [String]> = [
        "": [
            "title", "language", "base_url", "outputs", "theme", "app_schemes", "hidden", "encoding", "diagnostics",
            "files",
        ],
        "theme": ["font", "links", "source_styles"],
        "theme.font": ["family", "size", "color"],
        "theme.links": styleKeys + ["active", "inactive"],
        "theme.links.active": styleKeys,
        "theme.links.inactive": styleKeys,
        "files.PATTERN": fileKeys,
    ]

    private(set) var configuration = SiteConfiguration()
    var diagnostics: [Diagnostic] = []

    mutating func read(_ root: DataNode) {
        var defaults = FileSettings()
        for entry in entries(of: root, in: "") {
            switch entry.name {
            case "title" where entry.value.isEmpty, "language" where entry.value.isEmpty,
                "base_url" where entry.value.isEmpty:
                break
            case "title": configuration.title = value(entry, "text") { $0.words.joined(separator: " ") }
            case "language":
                configuration.language = value(entry, "a language tag such as en or pt-BR", LanguageTag.init)
            case "base_url":
                configuration.baseURL = value(entry, "an address such as https://example.com/legal/", BaseURL.init)
            case "outputs": readOutputs(entry)
            case "theme": readTheme(entry.value)
            case "app_schemes":
                configuration.appSchemes = Set(list(entry, "your app's link scheme, such as myapp", Self.scheme))
            case "files": readRules(entry.value)
            default: read(entry, into: &defaults)
            }
        }
        configuration.defaults = defaults
    }

    private mutating func readOutputs(_ entry: Entry) {
        let problems = diagnostics.count
        let names = OutputFormat.allCases.map(\.rawValue).joined(separator: " or ")
        let formats = list(entry, names) { OutputFormat(rawValue: $0.lowercased()) }
        if !formats.contains(.html), problems == diagnostics.count {
            report("'outputs' must include html, which links lead to", at: entry.position)
        }
        configuration.outputs = OutputFormat.allCases.filter(formats.contains)
    }

    // MARK: Theme

    private mutating func readTheme(_ node: DataNode) {
        var theme = configuration.theme
        for entry in entries(of: node, in: "theme") {
            switch entry.name {
            case "font": readFont(entry.value, into: &theme)
            case "links": readLinks(entry.value, into: &theme)
            default: theme.sourceStyles = choice(entry, [.normalize, .preserve]) ?? theme.sourceStyles
            }
        }
        configuration.theme = theme
    }

    private mutating func readFont(_ node: DataNode, into theme: inout Theme) {
        for var entry in entries(of: node, in: "theme.font") {
            switch entry.name {
            case "family":
                if case .list(let names) = entry.value.content {
                    entry.value.content = .scalar(names.compactMap(\.text).joined(separator: ", "), isQuoted: true)
                }
                let wanted = "font names of letters, digits and spaces, such as \"Georgia, serif\""
                theme.fontFamily = value(entry, wanted, FontFamily.init) ?? theme.fontFamily
            case "size": theme.fontSize = value(entry, "a number of pixels from 6 to 200", Self.size) ?? theme.fontSize
            default: theme.textColor = color(entry)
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
            default: read(entry, into: &theme.link)
            }
        }
    }

    private mutating func read(_ entry: Entry, into style: inout LinkStyle) {
        switch entry.name {
        case "bold": style.bold = value(entry, "true or false", Self.flag)
        case "italic": style.italic = value(entry, "true or false", Self.flag)
        case "underline": style.underline = value(entry, "true or false", Self.flag)
        default: style.color = color(entry)
        }
    }

    private mutating func color(_ entry: Entry) -> ThemeColor? {
        value(
            entry, "a CSS colour such as purple or \"#800080\" (without quotation marks, # starts a comment)",
            ThemeColor.init)
    }

    // MARK: Files

    private mutating func readRules(_ node: DataNode) {
        for rule in mapping(node, "under 'files', write each path or pattern as a key, with its settings beneath it") {
            var settings = FileSettings()
            for entry in entries(of: rule.value, in: "files.PATTERN") { read(entry, into: &settings) }
            configuration.rules.append(
                FileRule(pattern: rule.key, glob: Glob(rule.key), position: rule.position, settings: settings))
        }
    }

    private mutating func read(_ entry: Entry, into settings: inout FileSettings) {
        switch entry.name {
        case "select": settings.select = selectors(entry)
        case "remove": settings.remove = selectors(entry)
        case "hidden": settings.hiddenText = choice(entry, [.omit, .keep])
        case "encoding":
            settings.encoding = value(entry, "an encoding such as windows-1251 or shift_jis", TextEncoding.init(label:))
        default:
            let known = Diagnostic.Code.buildCodes.map(\.rawValue)
            for item in mapping(entry.value, "under 'diagnostics', write lines such as 'hidden-text: ignore'") {
                if let code = known.first(where: { DataNode.name(for: $0) == item.name }) {
                    settings.levels[Diagnostic.Code(rawValue: code)] = choice(item, FileSettings.Level.allCases)
                } else {
                    let remedy = item.key.nearest(among: known).map { "did you mean '\($0)'?" }
                    let fallback = "use the name in brackets at the end of a message"
                    report("no diagnostic is called \(item.key.quoted()); \(remedy ?? fallback)", at: item.position)
                }
            }
        }
    }

    private mutating func selectors(_ entry: Entry) -> [String] {
        let wanted = "a CSS selector such as \"#terms\" (without quotation marks, # starts a comment)"
        let nodes = entry.value.isEmpty ? [entry.value] : entry.value.items
        return nodes.compactMap { node in
            let item = Entry(key: entry.key, position: entry.position, value: node)
            guard let selector = value(item, wanted, { $0 }) else { return nil }
            if let problem = ReadingOptions.problem(inSelector: selector) {
                report("the selector \(selector.quoted()) cannot be used: \(problem)", at: node.position)
            }
            return selector
        }
    }

    // MARK: Shapes

    private mutating func mapping(_ node: DataNode, _ remedy: @autoclosure () -> String) -> [Entry] {
        if node.entries == nil, !node.isEmpty { report(remedy(), at: node.position) }
        return node.entries ?? []
    }

    /// The entries that a section knows. The others are reported.
    private mutating func entries(of node: DataNode, in section: String) -> [Entry] {
        let keys = Self.sections.first { $0.key == section }?.value ?? []
        let listed = keys.joined(separator: ", ")
        var lines: [String: Int] = [:]
        return mapping(
            node, "expected 'key: value' settings here, with a space after each colon; the keys are \(listed)"
        )
        .filter { entry in
            guard keys.contains(entry.name) else {
                let remedy = Self.remedy(for: entry, among: keys) ?? "the keys here are \(listed)"
                report("unknown key \(entry.key.quoted()); \(remedy)", at: entry.position)
                return false
            }
            guard let line = lines.updateValue(entry.position.line, forKey: entry.name) else { return true }
            report("\(entry.key.quoted()) is already set on line \(line); keep one of them", at: entry.position)
            return false
        }
    }

    private static func remedy(for entry: Entry, among keys: [String]) -> String? {
        if entry.key.unicodeScalars.contains("\u{A0}") { return "it holds a no-break space, so retype its spaces" }
        if let home = sections.first(where: { $0.value.contains(entry.name) })?.key {
            return "it belongs \(home.isEmpty ? "at the top level" : "under '\(home)'"), so check the indentation"
        }
        let begun = keys.first { entry.name.count > 2 && ($0.hasPrefix(entry.name) || $0.hasSuffix(entry.name)) }
        if let key = entry.name.nearest(among: keys) ?? begun { return "did you mean '\(key)'?" }
        return entry.value.isEmpty ? "inside braces, put a value that holds a comma in quotation marks" : nil
    }

    private mutating func value<Value>(_ entry: Entry, _ wanted: String, _ make: (String) -> Value?) -> Value? {
        let text = entry.value.text?.trimmed ?? ""
        if !text.isEmpty, let made = make(text) { return made }
        let found = text.isEmpty ? "" : ", not \(text.quoted())"
        report(
            "'\(entry.key)' needs \(wanted)\(found)", at: entry.value.isEmpty ? entry.position : entry.value.position)
        return nil
    }

    private mutating func choice<Value: RawRepresentable<String>>(_ entry: Entry, _ choices: [Value]) -> Value? {
        value(entry, choices.map(\.rawValue).joined(separator: " or ")) { Value(rawValue: $0.lowercased()) }
    }

    /// A list of words, with or without its brackets.
    private mutating func list<Value>(_ entry: Entry, _ wanted: String, _ make: (String) -> Value?) -> [Value] {
        entry.value.items.flatMap { node in
            (node.text ?? "").split(separator: ",", omittingEmptySubsequences: false).compactMap { word in
                let single = DataNode(content: .scalar(String(word), isQuoted: true), position: node.position)
                return value(Entry(key: entry.key, position: entry.position, value: single), wanted, make)
            }
        }
    }

    private mutating func report(_ message: String, at position: SourcePosition) {
        diagnostics.append(Diagnostic(.error, .invalidConfiguration, message, at: position))
    }

    // MARK: Single values

    private static func flag(_ text: String) -> Bool? {
        ["true": true, "yes": true, "on": true, "false": false, "no": false, "off": false][text.lowercased()]
    }

    private static func size(_ text: String) -> Double? {
        let number = text.lowercased().hasSuffix("px") ? String(text.dropLast(2)).trimmed : text
        return Double(number).flatMap { (6...200).contains($0) ? $0 : nil }
    }

    private static func scheme(_ text: String) -> String? {
        let name = text.lowercased()
        let bare = String(name.dropLast(name.hasSuffix("://") ? 3 : name.hasSuffix(":") ? 1 : 0))
        return Destination.canBeAppScheme(bare) ? bare : nil
    }
}
