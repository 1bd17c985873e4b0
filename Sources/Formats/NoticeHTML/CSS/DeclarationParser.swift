import NoticeBuilding
import NoticeText
import TextScanning

/// Reads declaration blocks, keeping only the properties that carry meaning.
struct DeclarationParser {
    var values = StyleValues()
    let keepsAppearance: Bool
    /// The declarations of the block last parsed. Those marked `!important` are kept apart, in `important`.
    private(set) var normal: [Declaration] = []
    private(set) var important: [Declaration] = []
    private var isImportant = false

    init(keepsAppearance: Bool) {
        self.keepsAppearance = keepsAppearance
    }

    /// Gives `body` each declaration in a block.
    static func forEach(in block: Bytes, _ body: (_ name: Bytes, _ value: Bytes, _ isImportant: Bool) -> Void) {
        var start = block.cssSkipBlank(from: 0)
        while start < block.count {
            var end = block.cssIndex(ofAny: ";{", from: start)
            if block.at(end) == "{" {
                end = block.cssIndex(ofAny: "}", from: end + 1)
            } else if let colon = block[start..<end].firstIndex(of: UInt8(ascii: ":")) {
                let value = block.part(colon + 1..<end).cssTrimmed
                let bang = value.has("important", at: value.count - 9) ? value.lastIndex(of: UInt8(ascii: "!")) : nil
                body(
                    block.part(start..<colon).cssTrimmed, bang.map { value.part(0..<$0).cssTrimmed } ?? value,
                    bang != nil)
            }
            start = block.cssSkipBlank(from: end + 1)
        }
    }

    mutating func parse(block: Bytes) {
        reset()
        Self.forEach(in: block) { name, value, isImportant in
            self.isImportant = isImportant
            if value.index(of: "var(") == nil {
                parse(name, value)
            } else if awaitsVariables(name) {
                add(.pending(values.pending.store((Array(name), Array(value)))))
            } else if name.spells("font-size") {
                parseSize(value)
            } else {
                parseBoxProperty(name, value)
            }
        }
    }

    /// What a declaration means once its variables have been replaced.
    mutating func declarations(name: [UInt8], value: [UInt8]) -> [Declaration] {
        let key = name + [0] + value
        if let known = values.resolved[key] { return known }
        reset()
        name.withBytes { name in value.withBytes { parse(name, $0.trimmed) } }
        values.resolved[key] = normal
        return normal
    }

    mutating func reset() {
        if !normal.isEmpty { normal.removeAll(keepingCapacity: true) }
        if !important.isEmpty { important.removeAll(keepingCapacity: true) }
        isImportant = false
    }

    /// Whether a property matters enough to look up the `var()` in its value, which is slow.
    private func awaitsVariables(_ name: Bytes) -> Bool {
        switch name.keyword {
        case "font", "font-weight", "font-style", "text-decoration", "text-decoration-line", "text-transform",
            "text-align",
            "vertical-align", "direction", "display", "visibility", "list-style", "list-style-type", "content",
            "counter-reset", "counter-increment", "counter-set":
            true
        case "color", "font-family", "font-size", "letter-spacing", "text-decoration-color": keepsAppearance
        default: false
        }
    }

    mutating func add(_ declaration: Declaration) {
        if isImportant { important.append(declaration) } else { normal.append(declaration) }
    }

    private mutating func parse(_ name: Bytes, _ value: Bytes) {
        guard !value.isEmpty else { return }
        if value.has("revert"), case let properties = Self.revertible(name.keyword), !properties.isEmpty {
            for property in properties { add(.reverted(property)) }
            return
        }
        if name.has("mso-") { return parseWordProperty(name, value) }
        if name.has("font") { return parseFontProperty(name.keyword, value) }
        parseBoxProperty(name, value)
        if name.has("text-") { return parseTextProperty(name.keyword, value) }
        if name.has("margin") { return parseMargin(name, value) }
        if name.has("border") || name.has("padding") || name.has("background") || name.has("line-") { return }
        switch name.keyword {
        case "display": parseDisplay(value.keyword)
        case "visibility": choose(value, Declaration.visible, ["visible": true, "hidden": false, "collapse": false])
        case "direction": choose(value, Declaration.direction, ["ltr": .leftToRight, "rtl": .rightToLeft])
        case "white-space", "white-space-collapse":
            let keepsLines = value.has("pre") || value.has("break-spaces")
            add(.whiteSpace(value.isInherit ? nil : keepsLines ? .keepLines : .collapse))
        case "vertical-align":
            add(.position(value.spells("super") ? .superscript : value.spells("sub") ? .subscript : []))
            if value.has("text-") || value.spells("top") || value.spells("bottom") || value.cssLength() ?? 0 != 0 {
                add(.shifted)
            }
            if keepsAppearance, let length = value.cssLength() { add(.baselineOffset(Self.modest(length))) }
        case "top", "bottom": if value.cssLength() ?? 0 != 0 { add(.shifted) }
        case "float": add(.floating(value.has("left") || value.has("right") || value.has("inline-")))
        case "position": add(.positioned(value.spells("absolute") || value.spells("fixed")))
        case "flex-direction", "flex-flow": add(.column(value.has("column")))
        case "list-style", "list-style-type": parseListStyle(value)
        case "list-style-image": if Mark(inAddressOf: value) != nil { parseListStyle(value) }
        case "content":
            add(.content(ContentItem.parse(value, values: &values).map { values.contents.store($0) }))
            if value.has("url(") { parsePicture(value) }
        case "counter-reset": add(.counterReset(counterChanges(value, default: 0)))
        case "counter-increment": add(.counterIncrement(counterChanges(value, default: 1)))
        case "counter-set": add(.counterSet(counterChanges(value, default: 0)))
        case "color" where keepsAppearance:
            if value.isInherit { add(.color(nil)) } else if let color = ThemeColor(value.string) { add(.color(color)) }
        case "letter-spacing" where keepsAppearance: add(.letterSpacing(value.cssLength().flatMap(Self.modest)))
        default: break
        }
    }

    private static func revertible(_ name: String) -> [Declaration.Property] {
        switch name {
        case "all":
            [.traits([.bold, .italic, .smallCapitals, .capitals]), .decoration, .position, .display, .listStyle]
        case "font": [.traits([.bold, .italic, .smallCapitals])]
        case "font-weight": [.traits(.bold)]
        case "font-style": [.traits(.italic)]
        case "font-variant", "font-variant-caps": [.traits(.smallCapitals)]
        case "text-transform": [.traits(.capitals)]
        case "text-decoration", "text-decoration-line": [.decoration]
        case "vertical-align": [.position]
        case "display": [.display]
        case "list-style", "list-style-type": [.listStyle]
        default: []
        }
    }

    /// Limits a length so that it cannot move text out of sight. Returns `nil` for zero.
    static func modest(_ length: Double) -> Float? {
        length == 0 ? nil : Float(min(max(length, -50), 50))
    }

    private mutating func choose<Value>(
        _ value: Bytes, _ declaration: (Value?) -> Declaration, _ choices: KeyValuePairs<String, Value>
    ) {
        let keyword = value.keyword
        let choice = choices.first { $0.key == keyword }
        if choice != nil || value.isInherit { add(declaration(choice?.value)) }
    }

    private mutating func parseDisplay(_ keyword: String) {
        let part: Effects =
            switch keyword {
            case "table-row", "table": .tableRow
            case "table-row-group", "table-header-group", "table-footer-group": .rowGroup
            case "grid": .grid
            default: []
            }
        add(.effects(part, among: [.tableRow, .rowGroup, .grid]))
        switch keyword {
        case "none": add(.display(.none))
        case "inline", "contents", "initial", "unset", "ruby": add(.display(.inline))
        case "inline-block", "inline-table": add(.display(.inlineBox))
        case "inline-flex", "inline-grid": add(.display(.inlineRow))
        case "flex", "grid", "-webkit-flex", "-webkit-box": add(.display(.row))
        case "table-cell": add(.display(.cell))
        case "list-item": add(.display(.listItem))
        case "block", "flow-root", "inherit": add(.display(.block))
        default: if keyword.hasPrefix("table") { add(.display(.block)) }
        }
    }

    private mutating func parseTextProperty(_ name: String, _ value: Bytes) {
        switch name {
        case "text-align":
            if value.isInherit { return add(.inheritedAlignment) }
            let keyword = value.keyword
            add(.alignment(keyword.hasSuffix("center") ? .center : ParagraphAlignment(rawValue: keyword)))
        case "text-decoration", "text-decoration-line":
            var lines: Traits = []
            for word in value.cssWords {
                if word.spells("underline") { lines.insert(.underline) }
                if word.spells("line-through") { lines.insert(.strikethrough) }
                if keepsAppearance, let color = ThemeColor(word.string) { add(.decorationColor(color)) }
            }
            add(.decoration(lines))
        case "text-decoration-color" where keepsAppearance: add(.decorationColor(ThemeColor(value.string)))
        case "text-transform": add(.trait(.capitals, value.isInherit ? nil : value.spells("uppercase")))
        case "text-indent": add(.hangingIndent(value.at(0) == "-"))
        default: break
        }
    }

    /// Exporters show the level of a clause by its margin.
    private mutating func parseMargin(_ name: Bytes, _ value: Bytes) {
        var side = value
        if name.spells("margin") {
            let words = value.cssWords
            side = words.isEmpty ? value : words[words.count >= 4 ? 3 : min(1, words.count - 1)]
        } else if !name.spells("margin-left") {
            return
        }
        add(.marginStart(Float(side.cssLength() ?? 0)))
    }

    private mutating func parseListStyle(_ value: Bytes) {
        if value.isInherit { return add(.listStyle(nil)) }
        if let mark = Mark(inAddressOf: value) {
            return add(.listStyle("'\(mark.rawValue)'".withBytes { CounterStyle.Reference($0, values: &values) }))
        }
        let words = value.cssWords.filter { !$0.spells("inside") && !$0.spells("outside") && !$0.has("url(") }
        let type = words.first { !$0.spells("none") } ?? words.first
        add(.listStyle(type.map { CounterStyle.Reference($0, values: &values) } ?? .bullet))
    }

    private mutating func counterChanges(_ value: Bytes, default amount: Int) -> Int32? {
        var changes: [CounterChange] = []
        for word in value.cssWords.prefix(256) where !word.spells("none") && !word.isInherit {
            if let number = Int32(word.string), !changes.isEmpty {
                changes[changes.count - 1].amount = Int(number)
            } else {
                changes.append(CounterChange(counter: values.counter(named: word.string), amount: amount))
            }
        }
        return changes.isEmpty ? nil : values.counterChanges.store(changes)
    }

    private mutating func parseWordProperty(_ name: Bytes, _ value: Bytes) {
        if name.spells("mso-list") {
            let words = value.cssWords
            if value.spells("ignore") { return add(.wordRole(.label)) }
            guard words.count > 1, words[1].has("level"),
                let list = Int32(words[0].part(from: min(1, words[0].count)).string),
                let level = Int8(words[1].part(from: 5).string)
            else { return add(.wordRole(nil)) }
            add(.wordRole(.clause(list: list, level: level)))
        } else if name.spells("mso-element"), value.has("comment") {
            add(.wordRole(.comment))
        } else if name.spells("mso-hide"), value.spells("screen") {
            add(.wordRole(.pageNumber))
        }
    }
}

extension Bytes {
    /// Whether this value of an inherited property takes the parent's.
    var isInherit: Bool { spells("inherit") || spells("unset") }
}
