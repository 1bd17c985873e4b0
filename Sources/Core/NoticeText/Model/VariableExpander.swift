import TextScanning

/// A `{{ name }}` or a `{{> name }}` in a notice.
package struct SharingTag {
    package let range: Range<Int>
    package let name: String
    package let isPartial: Bool

    /// Finds each tag. Anything else between braces is some other tool's, and is left alone.
    package static func all(in text: [UInt8]) -> [SharingTag] {
        text.withBytes { text in
            var tags: [SharingTag] = []
            var from = 0
            while let open = text.index(of: "{{", from: from) {
                from = open + 1
                var start = text.skip(from: open + 2, while: \.isSpace)
                let isPartial = text.at(start) == ">"
                if isPartial { start = text.skip(from: start + 1, while: \.isSpace) }
                let end = text.skip(from: start) { $0.isWordByte || $0.isOne(of: "_-./") }
                let close = text.skip(from: end, while: \.isSpace)
                guard end > start, text.has("}}", at: close) else { continue }
                from = close + 2
                tags.append(SharingTag(range: open..<from, name: text.part(start..<end).string, isPartial: isPartial))
            }
            return tags
        }
    }
}

/// Fills in variables, in the wording and in front matter alike.
package struct VariableExpander: Sendable {
    /// Each suggestion costs a search through all the variables.
    private static let mostSuggestions = 20

    package let values: [String: String]
    private var suggestions: [String: String?] = [:]

    package init(_ values: [String: String]) {
        self.values = values
    }

    /// Replaces each `{{ name }}` with what `value` gives for the name. The tag stays if that is `nil`.
    package static func expand<Failure>(_ text: [UInt8], with value: (String) throws(Failure) -> String?)
        throws(Failure) -> [UInt8]
    {
        var result: [UInt8] = []
        var copied = 0
        for tag in SharingTag.all(in: text) where !tag.isPartial {
            guard let value = try value(tag.name) else { continue }
            result += text[copied..<tag.range.lowerBound]
            result.put(text: value)
            copied = tag.range.upperBound
        }
        return result + text[copied...]
    }

    /// The message about a name that has no value. It suggests a similar name, or else gives `remedy`.
    package mutating func message(forUnknown name: String, remedy: String) -> String {
        if suggestions[name] == nil, suggestions.count < Self.mostSuggestions {
            suggestions.updateValue(name.nearest(among: values.keys), forKey: name)
        }
        let question = suggestions[name, default: nil].map { "did you mean '\($0)'?" }
        return "there is no variable \(name.quoted()); \(question ?? remedy)"
    }
}
