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
    /// An object of a few fields, which is quicker to make and to search than a dictionary.
    case record(KeyValuePairs<String, TemplateValue>)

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
        case .record(let fields): fields.indices.first { fields[$0].key == name }.map { fields[$0].value }
        default: nil
        }
    }
}
