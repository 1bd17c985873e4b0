import NoticeBuilding
import NoticeText
import TextScanning

/// The place of a paragraph in a list, and the label that Word shows for it.
struct ListItem {
    let list: Int
    let level: Int
    let isBullet: Bool
    /// Whether it has the first number of its level.
    let isFirst: Bool
    /// It is `nil` where the level shows nothing.
    var label: Label?
    /// The label after those of the levels above that it does not repeat, such as `4.2(a)`.
    var citation = ""
    /// The name of a format that had to be shown as digits.
    var unknownFormat: String?
}

/// Counts the paragraphs of lists as Word does. The body, the notes and the text boxes each count by themselves.
struct ListCounters {
    private struct Counter {
        var value: Int?
        var citation = ""
    }

    private var lists: [Int: [Counter]] = [:]
    /// For each `numId`, the levels that it has been used at. Its overrides restart a level only the first time.
    private var usedLevels: [Int: Set<Int>] = [:]
    /// The list and level that were counted last.
    private(set) var latest: (definition: ListDefinition, level: Int)?

    /// Counts one more paragraph. `mark` has the properties of its paragraph mark, which the label inherits.
    mutating func advance(_ definition: ListDefinition, level: Int, mark: RunProperties, restartingAt start: Int? = nil)
        -> ListItem?
    {
        guard let own = definition.levels[level] else { return nil }
        latest = (definition, level)
        var counters = lists.removeValue(forKey: definition.list) ?? Array(repeating: Counter(), count: ListLevel.count)
        defer { lists[definition.list] = counters }
        // A level that was skipped counts as used: after a 1.1 with no 1 before it comes 2.
        for higher in 0..<level where counters[higher].value == nil {
            counters[higher].value = definition.start(of: higher)
        }
        let restarts =
            definition.startOverrides[level] != nil && usedLevels[definition.id, default: []].insert(level).inserted
        let value = start ?? (restarts ? nil : counters[level].value).map { $0 + 1 } ?? definition.start(of: level)
        counters[level].value = value
        for lower in level + 1..<ListLevel.count where level < definition.levels[lower]?.restartsAfter ?? lower {
            counters[lower] = Counter()
        }

        var item = ListItem(list: definition.list, level: level, isBullet: own.format.isBullet, isFirst: value <= 1)
        var look = mark
        look.apply(own.run)
        var highestShown = level
        var text = Self.filling(own.pattern) { shown in
            guard shown <= level, let number = counters[shown].value, let format = definition.levels[shown]?.format
            else { return "" }
            highestShown = min(highestShown, shown)
            let written = (own.isLegal ? format.inDigits : format).text(number, language: look.language)
            if written == nil { item.unknownFormat = format.name }
            return written ?? String(number)
        }
        if item.isBullet || !text.unicodeScalars.allSatisfy({ $0.value & 0xFF00 != 0xF000 }) {
            text = (SymbolFont(named: look.font).map { $0.shown(text) } ?? text) ?? "•"
        }
        text = text.printable.withBytes(\.singleSpaced).trimmed
        if look.on.contains(.capitals), !item.isBullet { text = text.uppercased() }
        if !text.isEmpty, !look.on.contains(.hidden) {
            item.label = Label(text, traits: look.traits.intersection([.bold, .italic, .strikethrough]))
        }
        let above = highestShown > 0 ? counters[highestShown - 1].citation : ""
        let number = item.isBullet ? "" : text.hasSuffix(".") ? String(text.dropLast()) : text
        item.citation = above + (above.isEmpty || number.utf8.first?.isWordByte != true ? "" : ".") + number
        counters[level].citation = item.citation
        return item
    }

    /// Replaces each of `%1` to `%9` with the number of that level, which is given to `number` counting from zero.
    private static func filling(_ pattern: String, number: (Int) -> String) -> String {
        pattern.withBytes { pattern in
            var label: [UInt8] = []
            var numbers = [String?](repeating: nil, count: ListLevel.count)
            var index = 0
            while index < pattern.count {
                if pattern[index] == "%", pattern.at(index + 1).isOne(of: "123456789") {
                    let level = Int(pattern[index + 1] - UInt8(ascii: "1"))
                    if numbers[level] == nil { numbers[level] = number(level) }
                    label.put(text: numbers[level] ?? "")
                    index += 2
                } else {
                    label.append(pattern[index])
                    index += 1
                }
            }
            return String(utf8: label)
        }
    }
}
