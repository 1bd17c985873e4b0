/// What a template can look up by name.
package enum TemplateValue {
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
    case repeated(RepeatedRecord)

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
        case .object, .record, .repeated: true
        }
    }

    subscript(name: String) -> TemplateValue? {
        switch self {
        case .object(let fields): fields[name]
        case .record(let fields): fields[name]
        case .repeated(let item): item.record[name]
        default: nil
        }
    }
}

/// An object of a few fields with ASCII names, which is quicker to make and to search than a dictionary.
package struct TemplateRecord: ExpressibleByDictionaryLiteral {
    private var fields: [(String, TemplateValue)]

    package init(dictionaryLiteral fields: (String, TemplateValue)...) {
        self.fields = fields
    }

    /// Adds a field, which hides any earlier one of its name.
    package mutating func add(_ name: String, _ value: TemplateValue) {
        fields.append((name, value))
    }

    fileprivate subscript(name: String) -> TemplateValue? {
        let length = name.utf8.count
        for index in fields.indices.reversed() where fields[index].0.utf8.count == length {
            if fields[index].0 == name { return fields[index].1 }
        }
        return nil
    }
}

/// A record that many pages of one thread list. It remembers what each section made of it.
package final class RepeatedRecord {
    let record: TemplateRecord
    /// A section is known by its template's file and its first step.
    var renderings: [(file: String?, step: Int, bytes: [UInt8])] = []

    package init(_ record: TemplateRecord) {
        self.record = record
    }
}
