import NoticeText
import SiteSettings
import TextScanning

/// What a notice's front matter asks for.
package struct NoticeSettings: Sendable {
    package private(set) var title: String?
    package private(set) var summary: String?
    package private(set) var language: LanguageTag?
    package private(set) var direction: TextDirection?
    package private(set) var isDraft = false
    package private(set) var revision = Revision()
    private(set) var oldAddresses: [WrittenAddress] = []
    package var listing = Listing()
    /// `permalink`, `url` and `slug` as they were typed.
    private var typedAddresses: [DataNode.Entry] = []
    private var configuredAddresses: [DataNode.Entry] = []
    package private(set) var diagnostics: [Diagnostic] = []
    /// The problems of what the configuration gives under `front_matter`. Their positions are in that file.
    package private(set) var configurationDiagnostics: [Diagnostic] = []
    /// Where the front matter gives each date.
    package private(set) var datePositions: [Vocabulary.Word: SourcePosition] = [:]
    /// The dates as they were typed, which wait for `readDates(in:)`.
    private var typedDates: [DataNode.Entry] = []
    private var configuredDates: [DataNode.Entry] = []
    private var variables: VariableExpander?
    private var insertedBytes = 0

    /// `configured` holds what the configuration gives the notice under `front_matter`.
    init(_ frontMatter: DataNode?, configured: [DataNode.Entry], variables: [String: String]?) {
        self.variables = variables.map(VariableExpander.init)
        let own = frontMatter?.entries ?? []
        read(configured.notNamed(in: own))
        // Nothing so far has a position in the notice.
        swap(&diagnostics, &configurationDiagnostics)
        swap(&typedDates, &configuredDates)
        swap(&typedAddresses, &configuredAddresses)
        for index in oldAddresses.indices { oldAddresses[index].position = nil }
        read(own)
    }

    private mutating func read(_ entries: [DataNode.Entry]) {
        for entry in entries {
            let name = entry.name
            let node = entry.value
            if ["title", "description", "version"].contains(name) { diagnostics += node.cutValue(of: entry.key) }
            guard !node.isEmpty else { continue }
            switch name {
            case "title" where title == nil || entry.key == name:
                title = value(name, node, "text; put it in quotation marks") { $0 }
            case "description": summary = text(of: node)?.singleLine
            case "lang", "language":
                guard language == nil || name == "lang" else { break }
                language = value(name, node, "a language tag such as en or pt-BR", LanguageTag.init) ?? language
            case "dir": direction = value(name, node, "ltr, rtl or auto") { TextDirection(rawValue: $0.lowercased()) }
            case "version":
                let version = value(name, node, "text such as 2.1") { $0.singleLine }
                revision.version = version?.isEmpty == true ? nil : version
            case "effective", "updated": typedDates.append(entry)
            case "draft" where node.flag == nil:
                // Either guess could publish the wrong text.
                diagnostics.append(
                    Diagnostic(.error, .invalidFrontMatter, "'draft' needs true or false", at: node.position))
            case "redirect_from", "aliases": readOldAddresses(name, node)
            case "permalink", "url", "slug": if node.flag == nil || name == "slug" { typedAddresses.append(entry) }
            case "weight", "order": listing.weight = node.text.flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil }
            case "group": listing.group = node.text?.singleLine
            default: break
            }
        }
    }

    init(_ version: FrozenVersion) {
        title = version.title
        summary = version.description
        language = version.language
        direction = version.direction
        revision = Revision(effective: version.effective, updated: version.updated, version: version.version)
    }

    /// The same settings, for a page that must say that it is a draft.
    mutating func markAsDraft() { isDraft = true }

    mutating func readDates(in language: LanguageTag?) {
        let known = diagnostics.count
        for entry in configuredDates { readDate(entry, in: language) }
        blameConfiguration(forDiagnosticsFrom: known)
        for entry in typedDates {
            readDate(entry, in: language)
            datePositions[entry.name == "effective" ? .effective : .updated] = entry.position
        }
    }

    private mutating func blameConfiguration(forDiagnosticsFrom first: Int) {
        configurationDiagnostics += diagnostics[first...]
        diagnostics.removeSubrange(first...)
    }

    private mutating func readDate(_ entry: DataNode.Entry, in language: LanguageTag?) {
        let day = day(entry.name, entry.value, language: language)
        if entry.name == "effective" { revision.effective = day } else { revision.updated = day }
    }

    /// Takes the title, the dates and the version that a Word document carries, where none is given yet.
    mutating func fillIn(_ carried: [String: String]) {
        func day(_ name: String) -> CalendarDay? { carried[name].flatMap { try? TypedDate.day(in: $0, language: nil) } }
        title = title ?? carried["title"]
        revision.effective = revision.effective ?? day("effective")
        revision.updated = revision.updated ?? day("updated")
        revision.version = revision.version ?? carried["version"]?.singleLine
    }

    /// The notice's route, by the site's style and its own address.
    mutating func place(_ route: Route, style: URLStyle, baseURL: BaseURL?) -> Route {
        let known = diagnostics.count
        let entries = typedAddresses.isEmpty ? configuredAddresses : typedAddresses
        defer { if typedAddresses.isEmpty { blameConfiguration(forDiagnosticsFrom: known) } }
        var own: WrittenAddress?
        for use in WrittenAddress.Use.allCases where own == nil {
            guard let node = entries.first(where: { $0.name == use.rawValue })?.value,
                let written = value(use.rawValue, node, "a path such as /terms/", \.trimmed), !written.isEmpty
            else { continue }
            // Outside Hugo, `url` often says where a text was taken from.
            if use == .url, written.isFullAddress, baseURL.map({ written.hasPrefix($0.description) }) != true {
                continue
            }
            own = WrittenAddress(written: written, position: node.position, use: use)
        }
        do {
            return try route.placed(at: own, style: style, baseURL: baseURL)
        } catch {
            diagnostics.append(error)
            return route
        }
    }

    private mutating func readOldAddresses(_ name: String, _ node: DataNode) {
        for item in node.items where !item.isEmpty {
            guard let written = value(name, item, "a path such as /old-terms", \.trimmed) else { continue }
            oldAddresses.append(
                WrittenAddress(
                    written: written, position: item.position, use: name == "aliases" ? .aliases : .redirectFrom))
        }
    }

    private mutating func day(_ name: String, _ node: DataNode, language: LanguageTag?) -> CalendarDay? {
        let typed = text(of: node)?.trimmed
        if typed?.isEmpty == true { return nil }
        do {
            return try TypedDate.day(in: typed ?? "", language: language)
        } catch {
            let problem =
                switch error {
                case .unreadable: "is not a day that can be read; write it as 2026-03-04 or 4 March 2026"
                case .ambiguous(let first, let second):
                    "is ambiguous; write \(first) for \(first.written(in: nil)), or \(second) for \(second.written(in: nil))"
                }
            let shown = typed.map { " \($0.quoted())" } ?? ""
            diagnostics.append(
                Diagnostic(.error, .invalidDate, "the '\(name)' date\(shown) \(problem)", at: node.position))
            return nil
        }
    }

    private mutating func value<Value>(_ name: String, _ node: DataNode, _ wanted: String, _ make: (String) -> Value?)
        -> Value?
    {
        if let value = text(of: node).flatMap(make) { return value }
        let message = "'\(name)' is ignored, because it needs \(wanted)"
        diagnostics.append(Diagnostic(.warning, .invalidFrontMatter, message, at: node.position))
        return nil
    }

    /// The text with a value in place of each `{{ name }}`.
    private mutating func text(of node: DataNode) -> String? {
        guard variables != nil, let text = node.text else { return node.text }
        return String(utf8: VariableExpander.expand(Array(text.utf8)) { variable($0, at: node.position) })
    }

    /// Gives `nil` to leave the tag as it is, as all are once the variables have added too much.
    private mutating func variable(_ name: String, at position: SourcePosition) -> String? {
        guard name.isVariableName, insertedBytes <= DataNode.maximumBytes else { return nil }
        guard let value = variables?.values[name] else {
            let message = variables?.message(forUnknown: name, remedy: "add it under 'variables' in _site.yml")
            diagnostics.append(Diagnostic(.error, .unknownVariable, message ?? "", at: position))
            return ""
        }
        insertedBytes += value.utf8.count
        if insertedBytes <= DataNode.maximumBytes { return value }
        let message = "variables expand the front matter past the limit of 1 MiB; use fewer or shorter ones"
        diagnostics.append(Diagnostic(.error, .limitExceeded, message, at: position))
        return nil
    }
}
