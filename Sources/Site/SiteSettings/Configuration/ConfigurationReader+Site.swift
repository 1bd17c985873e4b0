import NoticeText
import PublishedSite

/// The sections about languages, shared wording and links.
extension ConfigurationReader {
    /// A name is repeated in the name of every variable beneath it.
    private static let longestVariableName = 200

    mutating func readVariables(_ node: DataNode, prefix: String = "") {
        for entry in mapping(node, "under 'variables', write lines such as 'company: Example Ltd'") {
            let name = prefix + entry.key
            if name.utf8.count > Self.longestVariableName {
                let limit = "the limit of \(Self.longestVariableName) bytes"
                report("the name \(name.quoted()) is past \(limit); shorten it", at: entry.position)
            } else if !name.isVariableName {
                report("\(name.quoted()) cannot name a variable; use letters, digits, '_' and '-'", at: entry.position)
            } else if entry.value.entries != nil {
                readVariables(entry.value, prefix: name + ".")
            } else if let text = entry.value.text {
                configuration.variables = (configuration.variables ?? [:])
                configuration.variables?[name] = text.trimmed
                configuration.variablePositions[name] = entry.position
                diagnostics += entry.value.cutValue(of: name)
            } else {
                report("the variable \(name.quoted()) needs text; put it in quotation marks", at: entry.position)
            }
        }
    }

    /// A text of the footer with its variables filled in.
    mutating func expanding(_ text: String, at node: DataNode) -> String {
        var variables = VariableExpander(configuration.variables ?? [:])
        let filled = VariableExpander.expand(Array(text.utf8)) { name in
            if variables.values[name] == nil {
                report(variables.message(forUnknown: name, remedy: "add it under 'variables'"), at: node.position)
            }
            return variables.values[name]
        }
        return String(utf8: filled)
    }

    mutating func readWords(_ node: DataNode) {
        for section in mapping(node, "under 'words', write each language as a key, with its words beneath it") {
            guard let language = LanguageTag(section.key) else {
                let message = "\(section.key.quoted()) is not a language tag; put words under one, such as 'en'"
                report(message, at: section.position)
                continue
            }
            for entry in entries(of: section.value, in: "words.LANGUAGE") {
                guard let word = Vocabulary.Word(rawValue: entry.name), let text = value(entry, "text", \.singleLine)
                else {
                    continue
                }
                configuration.words[language.description, default: [:]][word] =
                    word == .footer ? expanding(text, at: entry.value) : text
                diagnostics += entry.value.cutValue(of: entry.key)
            }
        }
    }

    mutating func readLinkRules(_ node: DataNode) {
        var rules = LinkRules()
        for entry in entries(of: node, in: "links") {
            switch entry.name {
            case "ignore": rules.ignore = addresses(entry, "an address or a pattern such as \"https://example.com/*\"")
            case "allow_hosts": rules.allowHosts = list(entry, "a host such as example.com", LinkRules.host)
            case "deny_hosts": rules.denyHosts = list(entry, "a host such as example.com", LinkRules.host)
            case "site_paths":
                rules.sitePaths = list(entry, "a path such as /pricing") {
                    $0.isFullAddress ? nil : $0.hasPrefix("/") ? $0 : "/" + $0
                }
            case "required":
                rules.required = addresses(entry, "a page such as \"terms.html#fees\"")
                configuration.requiredPosition = entry.position
            default: readExternal(entry.value, into: &rules.external)
            }
        }
        configuration.linkRules = rules
    }

    private mutating func readExternal(_ node: DataNode, into external: inout LinkRules.External) {
        typealias External = LinkRules.External
        for entry in entries(of: node, in: "links.external") {
            switch entry.name {
            case "timeout": external.timeout = number(entry, in: External.timeoutRange) ?? external.timeout
            case "retries": external.retries = number(entry, in: External.retriesRange) ?? external.retries
            case "per_host": external.perHost = number(entry, in: External.perHostRange) ?? external.perHost
            case "cache_hours": external.cacheHours = number(entry, in: External.cacheHoursRange) ?? external.cacheHours
            default: external.fragments = flag(entry) ?? false
            }
        }
    }

    /// Not split at commas, which an address can hold.
    private mutating func addresses(_ entry: Entry, _ wanted: String) -> [String] {
        entry.value.items.compactMap {
            value(Entry(key: entry.key, position: entry.position, value: $0), wanted) { $0 }
        }
    }

    mutating func number(_ entry: Entry, in range: ClosedRange<Int>) -> Int? {
        value(entry, "a whole number from \(range.lowerBound) to \(range.upperBound)") {
            Int($0).flatMap { range ~= $0 ? $0 : nil }
        }
    }
}
