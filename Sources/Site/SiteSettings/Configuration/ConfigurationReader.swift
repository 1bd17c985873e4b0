import NoticeHTML
import NoticeText
import PublishedSite
import SourceDecoding

/// Turns the values of `_site.yml` into a configuration, and goes on after a fault so as to report them all.
struct ConfigurationReader {
    typealias Entry = DataNode.Entry

    private static let fileKeys = [
        "select", "remove", "hidden", "encoding", "numbering", "docx", "front_matter", "diagnostics", "allow",
        "notice_days",
    ]
    private static let noticeKeys = [
        "draft", "published", "title", "description", "lang", "language", "effective", "updated", "version",
        "redirect_from",
    ]
    private static let styleKeys = ["color", "bold", "italic", "underline"]
    /// The keys of each section, which also tell where a misplaced key belongs.
    private static let sections: KeyValuePairs<String, [String]> = [
        "": [
            "title", "language", "base_url", "outputs", "theme", "app_schemes", "hidden", "encoding", "diagnostics",
            "files", "languages", "words", "variables", "links", "references", "urls", "folders", "exclude", "text_bom",
            "look", "numbering", "docx", "notice_days", "allow",
        ],
        "theme": ["font", "headings", "links", "dark", "source_styles"],
        "theme.font": ["family", "size", "color", "line_height", "file"],
        "theme.links": styleKeys + ["active", "inactive"],
        "theme.links.active": styleKeys,
        "theme.links.inactive": styleKeys,
        "theme.headings": ["family", "file"],
        "theme.dark": ["background", "color", "link_color"],
        "theme.font.file": ["regular", "bold", "italic", "bold_italic"],
        "files.PATTERN": fileKeys,
        "links": ["ignore", "allow_hosts", "deny_hosts", "site_paths", "required", "external"],
        "links.external": ["timeout", "retries", "per_host", "fragments", "cache_hours"],
        "references": ["link"],
        "look": ["logo", "dark_logo", "favicon", "home", "footer", "footer_links", "stylesheet", "navigation"],
        "words.LANGUAGE": Vocabulary.Word.allCases.map(\.rawValue),
    ]

    var configuration = SiteConfiguration()
    var diagnostics: [Diagnostic] = []

    mutating func read(_ root: DataNode) {
        var defaults = FileSettings()
        let all = entries(of: root, in: "")
        // The footer may stand before the variables that it uses.
        for entry in all where entry.name == "variables" { readVariables(entry.value) }
        for entry in all where entry.name != "variables" {
            if entry.name == "title" { diagnostics += entry.value.cutValue(of: entry.key) }
            switch entry.name {
            case "title" where entry.value.isEmpty, "language" where entry.value.isEmpty,
                "base_url" where entry.value.isEmpty:
                break
            case "title": configuration.title = value(entry, "text") { $0.words.joined(separator: " ") }
            case "language":
                configuration.language = value(entry, "a language tag such as en or pt-BR", LanguageTag.init)
            case "base_url":
                configuration.baseURL = value(entry, "an address such as https://example.com/legal/", BaseURL.init)
            case "urls": configuration.urls = choice(entry, URLStyle.allCases) ?? .files
            case "folders": readFolders(entry.value)
            case "exclude": readExclusions(entry)
            case "text_bom": configuration.writesByteOrderMark = flag(entry) ?? true
            case "look": readLook(entry.value)
            case "outputs": readOutputs(entry)
            case "theme": readTheme(entry.value)
            case "app_schemes":
                configuration.appSchemes = Set(list(entry, "your app's link scheme, such as myapp", Self.scheme))
            case "files": readRules(entry.value)
            case "languages" where entry.value.isEmpty: break
            case "languages":
                configuration.languages = list(entry, "a language tag such as en or pt-BR", LanguageTag.init)
            case "words": readWords(entry.value)
            case "links": readLinkRules(entry.value)
            case "references":
                for link in entries(of: entry.value, in: "references") {
                    configuration.linksReferences = flag(link) ?? false
                }
            default: read(entry, into: &defaults)
            }
        }
        configuration.language = configuration.language ?? configuration.languages?.first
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
        case "numbering":
            settings.numbering = list(
                entry, "the first label of each level, such as \"1.\", \"1.1\" or \"(a)\"", LabelPattern.init)
        case "notice_days": settings.noticeDays = number(entry, in: 0...3650)
        case "docx": settings.takesDocx = flag(entry)
        case "front_matter":
            settings.frontMatter = mapping(entry.value, "under 'front_matter', write lines such as 'title: Terms'")
        case "encoding":
            settings.encoding = value(entry, "an encoding such as windows-1251 or shift_jis", TextEncoding.init(label:))
        case "allow":
            for item in mapping(entry.value, "under 'allow', write lines such as 'broken-link: [\"/help\"]'") {
                guard let code = code(item) else { continue }
                for node in item.value.isEmpty ? [item.value] : item.value.items {
                    let wanted = "the words at fault, in quotation marks"
                    let subject = value(Entry(key: item.key, position: item.position, value: node), wanted) { $0 }
                    if let subject { settings.allowances.append(Allowance(code, subject: subject, at: node.position)) }
                }
            }
        default:
            // One code that is gone stands in configurations that `init` has written, and so must not stop them.
            for item in mapping(entry.value, "under 'diagnostics', write lines such as 'hidden-text: ignore'")
            where item.name != "assumed_encoding" {
                if let code = code(item) { settings.levels[code] = choice(item, FileSettings.Level.allCases) }
            }
        }
    }

    private mutating func code(_ item: Entry) -> Diagnostic.Code? {
        let known = Diagnostic.Code.buildCodes
        if let code = known.first(where: { DataNode.name(for: $0.rawValue) == item.name }) { return code }
        let remedy = item.key.nearest(among: known.map(\.rawValue)).map { "did you mean '\($0)'?" }
        let fallback = "use the name in brackets at the end of a message"
        report("no diagnostic is called \(item.key.quoted()); \(remedy ?? fallback)", at: item.position)
        return nil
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

    mutating func mapping(_ node: DataNode, _ remedy: @autoclosure () -> String) -> [Entry] {
        if node.entries == nil, !node.isEmpty { report(remedy(), at: node.position) }
        return node.entries ?? []
    }

    /// The entries that a section knows. The others are reported.
    mutating func entries(of node: DataNode, in section: String) -> [Entry] {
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
        if keys == fileKeys, noticeKeys.contains(entry.name) {
            return "it belongs in the notice's own front matter, or here under 'front_matter'"
        }
        if let home = sections.first(where: { $0.value.contains(entry.name) })?.key {
            return "it belongs \(home.isEmpty ? "at the top level" : "under '\(home)'"), so check the indentation"
        }
        let begun = keys.first { entry.name.count > 2 && ($0.hasPrefix(entry.name) || $0.hasSuffix(entry.name)) }
        if let key = entry.name.nearest(among: keys) ?? begun { return "did you mean '\(key)'?" }
        return entry.value.isEmpty ? "inside braces, put a value that holds a comma in quotation marks" : nil
    }

    mutating func value<Value>(_ entry: Entry, _ wanted: String, _ make: (String) -> Value?) -> Value? {
        let text = entry.value.text?.trimmed ?? ""
        if !text.isEmpty, let made = make(text) { return made }
        let found = text.isEmpty ? "" : ", not \(text.quoted())"
        report(
            "'\(entry.key)' needs \(wanted)\(found)", at: entry.value.isEmpty ? entry.position : entry.value.position)
        return nil
    }

    mutating func choice<Value: RawRepresentable<String>>(_ entry: Entry, _ choices: [Value]) -> Value? {
        value(entry, choices.map(\.rawValue).joined(separator: " or ")) { Value(rawValue: $0.lowercased()) }
    }

    mutating func flag(_ entry: Entry) -> Bool? { value(entry, "true or false", Bool.init(typed:)) }

    /// A list of words, with or without its brackets.
    mutating func list<Value>(_ entry: Entry, _ wanted: String, _ make: (String) -> Value?) -> [Value] {
        entry.value.items.flatMap { node in
            (node.text ?? "").split(separator: ",", omittingEmptySubsequences: false).compactMap { word in
                let single = DataNode(content: .scalar(String(word), isQuoted: true), position: node.position)
                return value(Entry(key: entry.key, position: entry.position, value: single), wanted, make)
            }
        }
    }

    mutating func report(_ message: String, at position: SourcePosition) {
        diagnostics.append(Diagnostic(.error, .invalidConfiguration, message, at: position))
    }

    // MARK: Single values

    private static func scheme(_ text: String) -> String? {
        let name = text.lowercased()
        let bare = String(name.dropLast(name.hasSuffix("://") ? 3 : name.hasSuffix(":") ? 1 : 0))
        return Destination.canBeAppScheme(bare) ? bare : nil
    }
}
