import NoticeText
import TextScanning

/// A value from YAML or TOML, and where it stands. Scalars stay the strings they were typed as, so that `no` is
/// Norwegian and `1.10` is not `1.1`.
package struct DataNode: Sendable {
    package enum Content: Sendable {
        case empty
        case scalar(String, isQuoted: Bool)
        case list([DataNode])
        case mapping([Entry])
    }

    package struct Entry: Sendable {
        package let key: String
        /// The key as we spell ours: `Base-URL` is `base_url`.
        package let name: String
        package var position: SourcePosition
        package var value: DataNode

        package init(key: String, position: SourcePosition, value: DataNode) {
            self.key = key
            name = DataNode.name(for: key)
            self.position = position
            self.value = value
        }
    }

    static let maximumDepth = 32
    package static let maximumBytes = 1 << 20

    package var content: Content
    package var position: SourcePosition
    /// The YAML comment that follows a value without quotation marks on its line, from the `#` on.
    var comment: String?

    package init(content: Content, position: SourcePosition, comment: String? = nil) {
        self.content = content
        self.position = position
        self.comment = comment
    }

    package var text: String? {
        if case .scalar(let text, _) = content { text } else { nil }
    }

    package var flag: Bool? { text.flatMap { $0.utf8.count <= 12 ? Bool(typed: $0) : nil } }

    package var entries: [Entry]? {
        if case .mapping(let entries) = content { entries } else { nil }
    }

    package var isEmpty: Bool {
        if case .empty = content { true } else { false }
    }

    /// The items of a list. One value without brackets is a list of one.
    package var items: [DataNode] {
        switch content {
        case .list(let items): items
        case .empty: []
        case .scalar, .mapping: [self]
        }
    }

    /// The value under one of our keys, in whichever letter case it was typed.
    package subscript(name: String) -> DataNode? {
        (entries?.first { $0.key == name } ?? entries?.first { $0.name == name })?.value
    }

    package static func name(for key: String) -> String {
        String(utf8: key.trimmed.utf8.map { $0 == "-" || $0 == .space ? UInt8(ascii: "_") : $0.lowercased })
    }

    /// What to say if this value is published as wording, and YAML has taken its end for a comment, as it does in
    /// `Suite #400`. A comment that starts with a space and a word is plainly meant as one.
    package func cutValue(of key: String) -> [Diagnostic] {
        guard let comment else { return [] }
        let rest = comment.utf8.dropFirst()
        guard rest.first?.isSpace == false || rest.first(where: { !$0.isSpace })?.isDigit == true else { return [] }
        let isNumber = rest.prefix { !$0.isSpace }.contains(where: \.isDigit)
        let message =
            "YAML reads \(comment.quoted()) as a comment, so \(key.quoted()) is only \((text ?? "").quoted()); if it "
            + "belongs to the value, put the whole value in quotation marks"
        return [Diagnostic(isNumber ? .warning : .note, .cutValue, message, at: position)]
    }

    /// The front matter of a released version, over what only the notice's own has, such as its owner.
    package func released(over source: DataNode?, effective: CalendarDay) -> DataNode {
        let keys = ["title", "description", "lang", "language", "dir", "effective", "updated", "version", "draft"]
        var own = entries?.filter { keys.contains($0.name) } ?? []
        // The record may have moved the date.
        for index in own.indices where own[index].name == "effective" {
            own[index].value.content = .scalar(effective.description, isQuoted: false)
        }
        return DataNode(
            content: .mapping(own + (source?.entries?.filter { !keys.contains($0.name) } ?? [])), position: position)
    }
}

extension [DataNode.Entry] {
    /// The entries whose keys `others` lacks. `lang` and `language` are one key.
    package func notNamed(in others: [DataNode.Entry]) -> [DataNode.Entry] {
        guard !isEmpty else { return [] }
        var names = Set(others.map(\.name))
        if !names.isDisjoint(with: ["lang", "language"]) { names.formUnion(["lang", "language"]) }
        return filter { !names.contains($0.name) }
    }
}
