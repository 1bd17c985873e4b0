import HTMLParser
import NoticeText

/// The footnotes of a notice. Typed numbers are kept; if any note has a name, all are numbered by first use.
struct Footnotes {
    struct Note {
        var name: String
        var item: CMarkNode
        /// The text that opens with the note's masked name, and the length of that.
        var opening: (node: CMarkNode, length: Int)
        var number: Int?
    }

    private(set) var notes: [Note] = []
    private var items: Set<CMarkNode> = []
    private var indices: [String: Int] = [:]
    private var lastNumber = 0
    /// The notes that have been cited, and those of them that are still to be listed, with the last to be listed first.
    private var cited: Set<Int> = []
    private var waiting: [Int] = []
    private var newlyCited: [Int] = []

    init() {}

    init(in root: CMarkNode, masks: Masks) {
        root.walk { node in
            if node.kind == .item, let text = node.firstChild?.firstChild,
                let (name, length) = masks.footnote(opening: text.literal)
            {
                let number = Int32(name).map(Int.init)
                notes.append(Note(name: name.lowercased(), item: node, opening: (text, length), number: number))
            }
            return node.kind != .paragraph
        }
        let keepsNumbers = notes.allSatisfy { $0.number != nil }
        for index in notes.indices.reversed() {
            if !keepsNumbers { notes[index].number = nil }
            indices[notes[index].name] = index
            items.insert(notes[index].item)
        }
    }

    func isDefinition(_ item: CMarkNode) -> Bool { !items.isEmpty && items.contains(item) }
    func defines(_ name: String) -> Bool { indices[name.lowercased()] != nil }

    mutating func number(of name: String) -> Int {
        guard let index = indices[name.lowercased()] else { return 0 }
        if cited.insert(index).inserted { newlyCited.append(index) }
        return number(at: index)
    }

    /// The index of the next note to list, in the order of their numbers.
    mutating func takeNextCited() -> Int? {
        while let index = newlyCited.popLast() {
            let number = notes[index].number ?? 0
            waiting.insert(index, at: waiting.partitioningIndex { notes[$0].number ?? 0 < number })
        }
        return waiting.popLast()
    }

    mutating func number(at index: Int) -> Int {
        if let number = notes[index].number { return number }
        lastNumber += 1
        notes[index].number = lastNumber
        return lastNumber
    }
}

extension TreeFeeder {
    mutating func feedFootnoteReference(_ name: String, at offset: Int) {
        let number = footnotes.number(of: name)
        builder.startTag(.sup, at: offset)
        if literalDepth == 0 { builder.startTag(.a, attributes: [(.href, "#fn-\(number)")], at: offset) }
        addText("[\(number)]", at: offset)
        if literalDepth == 0 { builder.endTag(.a) }
        builder.endTag(.sup)
    }

    /// Lists the notes after the notice. One that nothing refers to is left out, as it is from the author's preview.
    mutating func feedFootnotes() {
        var listed: Set<Int> = []
        // A note may refer to another, which is then listed too.
        while let index = footnotes.takeNextCited() {
            if listed.isEmpty {
                builder.startTag(.hr, at: source.count)
                builder.startTag(.ol, at: source.count)
            }
            listed.insert(index)
            let note = footnotes.notes[index]
            let number = footnotes.number(at: index)
            builder.startTag(
                .li, attributes: [(.value, String(number)), (.id, "fn-\(number)")],
                at: lines.start(of: note.item.firstLine))
            consumed = note.opening
            for block in note.item.children { feed(block) }
            builder.endTag(.li)
        }
        if !listed.isEmpty { builder.endTag(.ol) }
        for (index, note) in footnotes.notes.enumerated() where !listed.contains(index) {
            findings.add(
                .hiddenText, at: lines.start(of: note.item.firstLine),
                "left out the footnote \(note.name.quoted()), since no mark leads to it; add its mark, or delete it")
        }
    }
}
