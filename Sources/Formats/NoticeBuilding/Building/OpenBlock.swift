import NoticeText

/// The language, direction and alignment in force somewhere. A block stores only what differs from its container.
package struct Setting {
    /// An index into `DocumentBuilder.languages`.
    package var language: Int32?
    package var direction: TextDirection?
    package var alignment: ParagraphAlignment?

    package init(language: Int32? = nil, direction: TextDirection? = nil, alignment: ParagraphAlignment? = nil) {
        self.language = language
        self.direction = direction
        self.alignment = alignment
    }
}

/// A block that holds other blocks, while it is still open.
package struct OpenBlock {
    package enum Kind {
        case root
        case quote(Quote.Alert?)
        case list(isOrdered: Bool)
        /// An item that stands outside any list has a place, which decides how deeply it is nested.
        case item(ClausePlace?)
        case definitions
        case definition(isTerm: Bool)
        case table
        case caption
        case cell(isHeader: Bool, columnSpan: Int, rowSpan: Int)
    }

    package let kind: Kind
    package var setting: Setting
    /// How many blocks of the finished document will enclose this one's content, at most.
    package var depth = 0
    /// The blocks read so far. If this is an item, its label or bullet is here too.
    package var content = ItemDraft()
    var nesting = ClauseNesting()
    var items: [ItemDraft] = []
    /// What a list holds before its first item.
    var leading: [Block] = []
    var entries: [Definition] = []
    package var table = TableDraft()

    init(_ kind: Kind, setting: Setting) {
        self.kind = kind
        self.setting = setting
    }

    package var isCell: Bool {
        if case .cell = kind { true } else { false }
    }

    package var isItem: Bool {
        if case .item = kind { true } else { false }
    }

    mutating func add(_ block: Block, margin: Float = 0) {
        nesting.add(block, margin: margin, to: &content.blocks)
    }

    mutating func add(_ clause: ItemDraft, at place: ClausePlace) {
        nesting.add(clause, at: place, to: &content.blocks)
    }

    mutating func takeBlocks() -> [Block] {
        nesting.close(into: &content.blocks)
        defer { content.blocks = [] }
        return content.blocks
    }

    /// Adds an item to a list. One that only wraps a sublist belongs to the item before it.
    mutating func addItem(_ item: ItemDraft) {
        guard item.hasMarker || !item.blocks.allSatisfy(\.isList) else {
            content.blocks += item.blocks
            return
        }
        attachLooseBlocks()
        items.append(item)
    }

    /// What stands between items goes to the item before it. What stands before the first goes to `leading`.
    mutating func attachLooseBlocks() {
        let blocks = takeBlocks()
        if items.isEmpty { leading += blocks } else { items[items.count - 1].blocks += blocks }
    }

    mutating func addEntry(_ entry: Definition?) {
        let loose = takeBlocks()
        if !loose.isEmpty { entries.append(Definition(isTerm: false, blocks: loose)) }
        if let entry, !entry.blocks.isEmpty { entries.append(entry) }
    }
}
