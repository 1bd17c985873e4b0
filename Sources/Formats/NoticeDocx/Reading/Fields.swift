import NoticeBuilding
import NoticeText
import TextScanning

/// A field: an instruction such as `REF _Ref1 \r \h`, and the result that Word showed when it last updated it.
struct Field {
    var paragraph: Int
    /// The element that begins it, which holds the state of a check box or a drop-down list.
    var element: XMLElement
    var instruction = ""
    /// The instruction in words. One in quotation marks is a single word.
    var words: [String] = []
    /// Its result in `Draft.shownText`, once the instruction is over.
    var result: Range<Int>?
    var link: Int?

    var name: String { words.first?.uppercased() ?? "" }
    /// The first word after the name, unless that is a switch.
    var argument: String? { words.count > 1 && !words[1].hasPrefix("\\") ? words[1] : nil }

    func has(_ name: String) -> Bool { words.contains { $0.lowercased() == name } }

    func value(of name: String) -> String? { words.drop { $0.lowercased() != name }.dropFirst().first }

    /// The address of a `HYPERLINK`, wherever it stands, and the values of its switches.
    var linkParts: (address: String?, switches: [String: String]) {
        var address: String?
        var switches: [String: String] = [:]
        var rest = words.dropFirst()
        while let word = rest.popFirst() {
            guard word.hasPrefix("\\"), !word.hasPrefix("\\\\") else {
                address = address ?? word
                continue
            }
            // Word's switches have one letter. From a longer one on, all is another program's.
            guard word.utf8.count == 2 else { break }
            if ["\\l", "\\o", "\\t", "\\*"].contains(word.lowercased()) {
                switches[word.lowercased()] = rest.popFirst()
            }
        }
        return (address, switches)
    }
}

/// Follows the fields of a story, which nest and may span paragraphs. No field is ever updated.
struct Fields {
    /// The counters of the story's lists, which `LISTNUM` fields share with paragraphs.
    var counters = ListCounters()
    /// The list level of the paragraph being read.
    var paragraphLevel: Int?
    /// Its level as a heading, from 0.
    var headingLevel: Int?
    private let source: WordDocument
    private let draft: Draft
    private var open: [Field] = []
    private var automaticNumbers = AutomaticNumbers()

    init(source: WordDocument, draft: Draft) {
        self.source = source
        self.draft = draft
    }

    /// Whether text here is part of an instruction, as the result of a field inside one is.
    var isInInstruction: Bool { !open.isEmpty && open.contains { $0.result == nil } }
    /// Whether text here is the result of a field that only stores a value or marks an entry, and shows nothing.
    var isInStoredValue: Bool {
        !open.isEmpty && open.contains { ["SET", "ASK", "PRIVATE", "XE", "TC", "TA", "RD"].contains($0.name) }
    }
    var isInContents: Bool { open.contains { $0.name == "TOC" || $0.name == "INDEX" } }
    var link: Int? { open.isEmpty ? nil : open.lazy.compactMap(\.link).first }

    /// Reads a `w:fldChar`. Returns the text of a field that ends here, if Word draws that and does not store it.
    mutating func read(_ element: XMLElement) throws(Diagnostic) -> String? {
        switch element[.fldCharType] {
        case "begin": try begin(element)
        case "separate": separate()
        case "end": return end()
        default: break
        }
        return nil
    }

    mutating func begin(_ element: XMLElement, instruction: String = "") throws(Diagnostic) {
        guard open.count < Limits.fieldDepth else {
            throw .limit(Limits.fieldDepth, "fields inside one another", at: draft.paragraphCount)
        }
        open.append(Field(paragraph: draft.paragraphCount, element: element, instruction: instruction))
    }

    mutating func addInstruction(_ text: String) {
        guard let index = open.lastIndex(where: { $0.result == nil }) else { return }
        open[index].instruction += text
    }

    mutating func separate() {
        guard let last = open.indices.last, open[last].result == nil else { return }
        var field = open[last]
        field.words = Self.words(of: field.instruction)
        field.result = draft.shownText.count..<draft.shownText.count
        if field.name == "HYPERLINK" {
            let (address, switches) = field.linkParts
            field.link = link(to: address, bookmark: switches["\\l"], title: switches["\\o"])
        } else if ["REF", "NOTEREF", "PAGEREF"].contains(field.name), field.has("\\h"),
            let name = field.argument, source.bookmarks[name.lowercased()] != nil
        {
            field.link = link(to: nil, bookmark: name)
        }
        open[last] = field
    }

    /// Returns the text of the field, if Word draws that and does not store it.
    mutating func end() -> String? {
        separate()
        guard var field = open.popLast(), let start = field.result?.lowerBound else { return nil }
        field.result = start..<draft.shownText.count
        if field.name == "REF" || field.name == "NOTEREF" { draft.references.append(field) }
        return start == draft.shownText.count ? drawnText(of: field) : nil
    }

    /// Reports a field whose instruction never ends, and so has swallowed all the text after it.
    func reportUnclosed() {
        guard let field = open.first(where: { $0.result == nil }) else { return }
        let loss = Loss(
            .unclosedMarkup, "in a field that is never closed", "open the document in Word and save it again")
        draft.findings.add(loss, of: field.instruction, at: field.paragraph)
    }

    /// Makes a link to an address, to a bookmark or to both, and returns its index in `Draft.links`.
    func link(to address: String?, bookmark: String? = nil, title: String? = nil) -> Int? {
        var written = address ?? ""
        if let bookmark, !bookmark.isEmpty {
            let own = source.bookmarks[bookmark.lowercased()] ?? (bookmark == "_top" ? "" : bookmark)
            written += "#" + (written.isEmpty ? own : bookmark)
        } else if address == nil {
            return nil
        }
        guard draft.generatedBytes <= Limits.generatedBytes else { return nil }
        draft.generatedBytes += written.utf8.count
        if written.hasPrefix("#") { draft.linkedBookmarks.insert(String(written.dropFirst()).percentDecoded) }
        var destination = written.isLocalPath ? nil : Destination(written, appSchemes: source.options.appSchemes)
        if let base = source.options.baseURL { destination = destination?.resolved(against: base) }
        if let known = destination, known.kind != .fragment {
            destination = source.surroundings.resolve?(known, false, nil) ?? known
        }
        if destination == nil { draft.findings.addRefusal(ofLink: written, at: draft.paragraphCount) }
        let tip = title.flatMap { $0.trimmed.isEmpty || $0.mentionsFilePath ? nil : $0.printable.trimmed }
        draft.links.append((Link(destination: destination, title: tip), written, draft.paragraphCount))
        return draft.links.count - 1
    }

    /// Counts the next item of a list. Past the limit on labels, nothing more is made.
    mutating func advance(_ definition: ListDefinition, level: Int, mark: RunProperties, restartingAt start: Int? = nil)
        -> ListItem?
    {
        guard draft.generatedBytes <= Limits.generatedBytes else { return nil }
        let item = counters.advance(definition, level: level, mark: mark, restartingAt: start)
        // A long pattern takes time even if it shows nothing.
        let pattern = definition.levels[level]?.pattern ?? ""
        draft.generatedBytes += max(pattern.utf8.count, item?.citation.utf8.count ?? 0)
        return item
    }

    private mutating func drawnText(of field: Field) -> String? {
        let form = field.element.child(.ffData)
        switch field.name {
        case "FORMCHECKBOX":
            let box = form?.child(.checkBox)
            return (box?.child(.checked) ?? box?.child(.isDefault))?.isOn == true ? "☒" : "☐"
        case "FORMDROPDOWN":
            let list = form?.child(.ddList)
            let chosen = (list?.child(.result) ?? list?.child(.isDefault))?.integer() ?? 0
            return list?.children(.listEntry).dropFirst(max(0, chosen)).first?[.val]
        case "MACROBUTTON", "GOTOBUTTON":
            return field.instruction.words.dropFirst(2).joined(separator: " ")
        case "SYMBOL":
            let code = field.argument.flatMap { $0.hasPrefix("0x") ? UInt32($0.dropFirst(2), radix: 16) : UInt32($0) }
            let text = code.flatMap(Unicode.Scalar.init).map { String($0) }
            if let shown = text.flatMap({ text in
                SymbolFont(named: field.value(of: "\\f")).map { $0.shown(text) } ?? text
            }) {
                return shown
            }
        case "AUTONUM", "AUTONUMLGL", "AUTONUMOUT":
            return automaticNumbers.next(for: field, headingLevel: headingLevel)
        case "LISTNUM":
            if let label = listNumber(field) { return label }
        case "EQ": break
        default: return nil
        }
        draft.warn(
            .textLost,
            "left out what the field \(field.instruction.quoted()) shows, which Word does not store; type it instead")
        return nil
    }

    /// A `LISTNUM` field takes the next number of a list, by default one level below its paragraph.
    private mutating func listNumber(_ field: Field) -> String? {
        let named = field.argument.map { source.lists[name: $0] }
        guard let definition = named ?? counters.latest?.definition else { return nil }
        let stated = field.value(of: "\\l").flatMap { Int8($0) }.map { Int($0) - 1 }
        let level = stated ?? paragraphLevel.map { $0 + 1 } ?? counters.latest?.level ?? 0
        let start = field.value(of: "\\s").flatMap { Int32($0) }.map(Int.init)
        return advance(definition, level: level, mark: RunProperties(), restartingAt: start)?.label?.text
    }

    /// Between quotation marks, a backslash escapes another one and a quotation mark.
    private static func words(of instruction: String) -> [String] {
        var words: [String] = []
        var part: [UInt8] = []
        var isQuoted = false
        var rest = instruction.utf8.prefix(1 << 16)
        while let byte = rest.popFirst() {
            if isQuoted, byte == "\\", let next = rest.first, next.isOne(of: "\\\"") {
                part.append(rest.removeFirst())
            } else if byte == "\"" {
                words += isQuoted ? [String(utf8: part)] : String(utf8: part).words
                (part, isQuoted) = ([], !isQuoted)
            } else {
                part.append(byte)
            }
        }
        return words + (isQuoted ? [String(utf8: part)] : String(utf8: part).words)
    }
}
