import TextScanning

/// How one level of a list is numbered.
struct ListLevel {
    /// Word has nine levels.
    static let count = 9

    let start: Int
    let format: NumberFormat
    /// The label, with `%1` for the number of the first level and so on.
    let pattern: String
    /// The level starts again after a paragraph of a level below this number, or of any higher level if it is `nil`.
    let restartsAfter: Int?
    /// Whether the label shows every number in digits, so that 2.1 can stand under Article II.
    let isLegal: Bool
    let style: String?
    let paragraph: ParagraphProperties
    let run: RunProperties

    /// Reads a `w:lvl`. Word leaves the start out of a level that overrides only the look of another.
    init(_ element: XMLElement, overriding other: ListLevel? = nil) {
        start = element.child(.start)?.integer() ?? other?.start ?? 0
        format = NumberFormat(element.child(.numFmt))
        // Word departs from the standard in both, as [MS-OI29500] says: it shows no label whose pattern cites a deeper
        // level, and an override cannot change when a level starts again.
        let written = String((element.value(of: .lvlText) ?? "").unicodeScalars.prefix(255))
        let deeper = (min(max(element.integer(.ilvl) ?? Self.count, 0), Self.count - 1) + 2..<Self.count + 1)
        let cited = zip(written.utf8, written.utf8.dropFirst()).filter { $0.0 == "%" }.map { Int($0.1) - 0x30 }
        pattern = cited.contains(where: deeper.contains) ? "" : written
        restartsAfter = other == nil ? element.child(.lvlRestart)?.integer() : other?.restartsAfter
        isLegal = element.child(.isLgl)?.isOn ?? false
        style = element.value(of: .pStyle)
        paragraph = ParagraphProperties(element.child(.pPr))
        run = RunProperties(element.child(.rPr))
    }
}

/// What a `numId` stands for: the levels of an abstract numbering, with some of them overridden.
struct ListDefinition {
    let id: Int
    /// The abstract numbering. All definitions that share one also share its counters.
    let list: Int
    /// The name by which a `LISTNUM` field calls it.
    let name: String?
    var levels: [Int: ListLevel]
    var startOverrides: [Int: Int] = [:]

    func start(of level: Int) -> Int { startOverrides[level] ?? levels[level]?.start ?? 1 }
}

/// The numbering part of a document.
struct ListDefinitions {
    private var definitions: [Int: ListDefinition] = [:]
    private var idsByName: [String: Int] = [:]

    init(_ root: XMLElement?, styles: StyleSheet) {
        guard let root else { return }
        var abstracts: [Int: ListDefinition] = [:]
        var listsByStyle: [String: Int] = [:]
        var borrowedStyles: [Int: String] = [:]
        for element in root.children(.abstractNum) {
            guard let id = element.integer(.abstractNumId) else { continue }
            let name = element.value(of: .name)?.lowercased()
            abstracts[id] = ListDefinition(id: 0, list: id, name: name, levels: Self.levels(in: element))
            if let style = element.value(of: .styleLink) { listsByStyle[style] = id }
            borrowedStyles[id] = element.value(of: .numStyleLink)
        }
        let numbers = root.children(.num).compactMap { element in element.integer(.numId).map { ($0, element) } }
        let lists = Dictionary(numbers.map { ($0, $1.child(.abstractNumId)?.integer()) }) { $1 }
        for (id, element) in numbers where id != 0 {
            guard var list = lists[id] ?? nil else { continue }
            // An abstract numbering may only name a list style, whose own numbering then has the levels.
            if let style = borrowedStyles[list] {
                list = styles.style(style)?.paragraph.numbering.flatMap { lists[$0] ?? nil } ?? list
                if borrowedStyles[list] != nil { list = listsByStyle[style] ?? list }
            }
            guard let abstract = abstracts[list] else { continue }
            var definition = ListDefinition(id: id, list: list, name: abstract.name, levels: abstract.levels)
            for change in element.children(.lvlOverride) {
                guard let level = change.integer(.ilvl), (0..<ListLevel.count).contains(level) else { continue }
                if let replacement = change.child(.lvl) {
                    definition.levels[level] = ListLevel(replacement, overriding: abstract.levels[level])
                }
                definition.startOverrides[level] = change.child(.startOverride)?.integer()
            }
            definitions[id] = definition
            if let name = abstract.name, idsByName[name] == nil { idsByName[name] = id }
        }
    }

    subscript(id: Int) -> ListDefinition? { definitions[id] }

    subscript(name name: String) -> ListDefinition? { idsByName[name.lowercased()].flatMap { definitions[$0] } }

    private static func levels(in abstract: XMLElement) -> [Int: ListLevel] {
        var levels: [Int: ListLevel] = [:]
        for element in abstract.children(.lvl) {
            guard let level = element.integer(.ilvl), (0..<ListLevel.count).contains(level) else { continue }
            levels[level] = ListLevel(element)
        }
        return levels
    }
}
