/// What a template can look up by name.
package enum TemplateValue: Sendable {
    case nothing
    case flag(Bool)
    /// Mustache's ordinary string: escaped by `{{name}}`, and written as it is by `{{{name}}}`.
    case string(String)
    /// Someone's words, which are escaped whichever tag asks for them.
    case text(String)
    /// UTF-8 that is already safe, and is written as it is whichever tag asks for it.
    case markup([UInt8])
    case list([TemplateValue])
    case object([String: TemplateValue])
    case record(TemplateRecord)

    package init(_ text: String?) {
        self = text.map(Self.text) ?? .nothing
    }

    var isTruthy: Bool {
        switch self {
        case .nothing: false
        case .flag(let flag): flag
        case .string(let text), .text(let text): !text.isEmpty
        case .markup(let bytes): !bytes.isEmpty
        case .list(let items): !items.isEmpty
        case .object, .record: true
        }
    }

    subscript(name: String) -> TemplateValue? {
        switch self {
        case .object(let fields): fields[name]
        case .record(let fields): fields[name]
        default: nil
        }
    }
}

/// An object of a few fields with ASCII names, which is quicker to make and to search than a dictionary.
package struct TemplateRecord: Sendable, ExpressibleByDictionaryLiteral {
    private var fields: [(name: String, value: TemplateValue)]

    package init(dictionaryLiteral fields: (String, TemplateValue)...) {
        self.fields = fields
    }

    /// Adds a field, which hides any earlier one of its name.
    package mutating func add(_ name: String, _ value: TemplateValue) {
        fields.append((name, value))
    }

    fileprivate subscript(name: String) -> TemplateValue? {
        let length = name.utf8.count
        for index in fields.indices.reversed() where fields[index].name.utf8.count == length {
            if fields[index].name == name { return fields[index].value }
        }
        return nil
    }
}
