import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Reads the flat lists of Quill and of Word for the web, whose levels and labels are in attributes.
///
/// The stylesheet that draws them stays behind in the editor, so a browser shows other numbers than the author saw.
struct EditorLists {
    enum Editor {
        case quill, word
    }

    private static let mostLevels = 9

    /// The count at each level of the Quill list being read.
    private var quillCounts = [Int]()
    /// For each of Word's lists, the last number at each level, as it is written.
    private var wordNumbers: [Int: [Int: String]] = [:]
    private var nextWordNumber = 1

    /// Finds out whether the list just entered is an editor's.
    mutating func openList(_ cursor: inout TreeCursor) {
        let tree = cursor.tree
        var itemCount = 0
        var wordItemCount = 0
        var position: Int?
        var isQuill = cursor.hasAttributes && tree.value(named: "data-checked", of: cursor.element.id) != nil
        var item = cursor.node.firstChild
        while item != HTMLTree.none {
            defer { item = tree[item].nextSibling }
            guard tree[item].tag == .li else { continue }
            itemCount += 1
            guard !tree[item].attributes.isEmpty else { continue }
            if Self.quillKind(of: item, tree) != nil || Self.quillLevel(of: item, tree) != nil { isQuill = true }
            guard tree.value(named: "data-leveltext", of: item) != nil else { continue }
            wordItemCount += 1
            position = Self.number("data-aria-posinset", of: item, tree)
        }
        cursor.element.editor = isQuill ? .quill : wordItemCount == itemCount && itemCount > 0 ? .word : nil
        guard cursor.element.editor != nil else { return }
        let start = cursor.integer(.start)
        quillCounts = [(start ?? 1) - 1]
        // Word gives each item a list of its own, and other editors then drop that list's `start`.
        nextWordNumber = start ?? (itemCount == 1 ? position : nil) ?? 1
        cursor.element.flatList = ClausePlace()
    }

    /// Gives the item just entered its place, and returns its label.
    mutating func openItem(style: Style, _ cursor: inout TreeCursor, _ output: inout Transcript) -> String {
        let tree = cursor.tree
        let id = cursor.element.id
        let isOrdered = cursor.parent.tag == .ol
        if cursor.element.editor == .quill {
            let level = Self.quillLevel(of: id, tree) ?? 0
            cursor.element.flatList = ClausePlace(list: -1, level: level)
            let checked = tree.value(named: "data-checked", of: cursor.parent.id)
            let usual =
                checked.map { $0.spells("true") ? "checked" : "unchecked" } ?? (isOrdered ? "ordered" : "bullet")
            return quillLabel(kind: Self.quillKind(of: id, tree) ?? usual, level: level)
        }
        let list = Self.number("data-listid", of: id, tree) ?? 0
        let level = min(max(Self.number("data-aria-level", of: id, tree) ?? 1, 1), Self.mostLevels)
        cursor.element.flatList = ClausePlace(list: list, level: level)
        let pattern = tree.value(named: "data-leveltext", of: id)?.prefix(40) ?? tree.bytes.prefix(0)
        guard isOrdered else { return "•" }
        var numbering = Numbering.decimal
        if case .numbering(let stated) = style.inherited.listStyle { numbering = stated }
        let number = cursor.integer(.value) ?? nextWordNumber
        nextWordNumber = number + 1
        wordNumbers[list, default: [:]][level] = numbering.text(number)
        guard let label = wordLabel(Bytes(pattern), list: list) else {
            output.findings.add(
                .numberingUnknown, at: cursor.offset,
                "this item's label, \(Bytes(pattern).string.quoted()), takes a number from a clause that is not here, "
                    + "so only its own is used; copy the whole list, or type the label")
            return numbering.text(number) + "."
        }
        return label.withBytes(\.hasWording) ? label : numbering.text(number) + "."
    }

    /// Quill counts 1., a., i. and then starts over. Any item restarts the levels below it.
    private mutating func quillLabel(kind: String, level: Int) -> String {
        quillCounts = (0...level).map { $0 < quillCounts.count ? quillCounts[$0] : 0 }
        switch kind {
        case "checked": return Mark.tickedBox.rawValue
        case "unchecked": return Mark.emptyBox.rawValue
        case "bullet": return "•"
        default:
            quillCounts[level] += 1
            return [Numbering.decimal, .lowerAlpha, .lowerRoman][level % 3].text(quillCounts[level]) + "."
        }
    }

    /// Fills in a pattern such as `%1.%2` or `(%3)`. Returns `nil` if one of its levels has had no item.
    private func wordLabel(_ pattern: Bytes, list: Int) -> String? {
        var label: [UInt8] = []
        var index = 0
        while index < pattern.count {
            if pattern[index] == "%", pattern.at(index + 1).isDigit {
                guard let number = wordNumbers[list]?[Int(pattern[index + 1] - UInt8(ascii: "0"))] else { return nil }
                label += number.utf8
                index += 2
            } else {
                label.append(pattern[index])
                index += 1
            }
        }
        return String(decoding: label, as: UTF8.self).printable.withBytes(\.singleSpaced)
    }

    private static func quillKind(of item: NodeID, _ tree: SourceTree) -> String? {
        let kind = tree.value(named: "data-list", of: item)?.keyword
        return ["ordered", "bullet", "checked", "unchecked"].contains(kind) ? kind : nil
    }

    private static func quillLevel(of item: NodeID, _ tree: SourceTree) -> Int? {
        let name = tree.firstClass(of: item) { $0.has("ql-indent-") }
        return name.flatMap { UInt8($0.part(from: 10).string) }.map { min(Int($0), mostLevels - 1) }
    }

    private static func number(_ name: StaticString, of item: NodeID, _ tree: SourceTree) -> Int? {
        tree.value(named: name, of: item).flatMap { Int32($0.string) }.map(Int.init)
    }
}
