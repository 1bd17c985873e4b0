import NoticeBuilding
import NoticeText
import TextScanning

/// Reads what paragraphs hold: runs, links, bookmarks and fields.
struct InlineReader {
    let part: Part
    let pictures: PictureReader
    let notes: Notes
    var fields: Fields
    /// The pieces of the paragraph being read. Bookmarks before a paragraph wait here.
    var pieces: [Piece] = []
    private(set) var endsWithPageBreak = false

    private let source: WordDocument
    private let draft: Draft
    private var base = RunProperties()
    private var unseen: UnseenText
    /// Whether the last wording of the paragraph is the mark of a blacked-out passage.
    private var endsInRedaction = false
    /// The names of the bookmarks that have started and not ended, by id.
    private var openBookmarks: [String: String] = [:]
    /// The runs of the paragraph that are raised or lowered. It is made once one of them has a height.
    private var shifts: [XMLElement: Float]?

    init(part: Part, source: WordDocument, draft: Draft, pictures: PictureReader, notes: Notes) {
        self.part = part
        self.source = source
        self.draft = draft
        self.pictures = pictures
        self.notes = notes
        fields = Fields(source: source, draft: draft)
        unseen = UnseenText(options: source.options, pictures: pictures)
    }

    /// `base` has the properties that the paragraph's runs inherit.
    mutating func read(
        _ element: XMLElement, into paragraph: inout Paragraph, base: RunProperties, on ground: UnseenText.Ground
    ) throws(Diagnostic) {
        unseen.ground = ground
        endsInRedaction = false
        self.base = base
        endsWithPageBreak = false
        shifts = nil
        fields.paragraphLevel = paragraph.item?.level
        fields.headingLevel = paragraph.properties.outlineLevel.flatMap {
            (0..<ListLevel.count).contains($0) ? $0 : nil
        }
        let start = draft.shownText.count
        let wasInContents = fields.isInContents
        try readChildren(of: element, around: Piece(content: .tab))
        paragraph.pieces = pieces.drawingBlanks(
            leaders: wasInContents || fields.isInContents ? [] : paragraph.properties.tabLeaders)
        paragraph.text = draft.shownText.withBytes { $0.part(from: start).trimmed.string }
        pieces = []
        draft.shownText.append(.lineFeed)
        unseen.report(to: draft, at: paragraph.number)
    }

    mutating func readBookmark(_ element: XMLElement) {
        let id = element[.id] ?? ""
        let here = draft.shownText.count
        if let name = element[.name], !source.supersededBookmarks.contains(element),
            draft.bookmarks[name.lowercased()] == nil
        {
            openBookmarks[id] = name.lowercased()
            draft.bookmarks[name.lowercased()] = Draft.Bookmark(range: here..<here, paragraph: draft.paragraphs.count)
            pieces.append(Piece(content: .bookmark(source.bookmarks[name.lowercased()] ?? name)))
        } else if let name = openBookmarks.removeValue(forKey: id), let start = draft.bookmarks[name]?.range.lowerBound
        {
            draft.bookmarks[name]?.range = start..<here
        }
    }

    func reportInsertedFile() {
        draft.warn(
            .embedRemoved,
            "left out another file that is inserted here; open the document in Word, and save it again with that text")
    }

    /// `around` has the traits and the link that the elements around these give them.
    private mutating func readChildren(of parent: XMLElement, around: Piece) throws(Diagnostic) {
        for element in parent.children {
            var inner = around
            switch element.name {
            case .pPr, .sdtPr, .sdtEndPr, .rPr: continue
            case .r, .formulaRun: try readRun(element, around: around)
            case .bookmarkStart, .bookmarkEnd: readBookmark(element)
            case .subDoc, .altChunk: reportInsertedFile()
            case .hyperlink:
                let address = element[.relationshipID].map { part.relationships[$0]?.target ?? "" }
                inner.link = fields.link(to: address, bookmark: element[.anchor], title: element[.tooltip])
                try readChildren(of: element, around: inner)
            case .fldSimple:
                try fields.begin(element, instruction: element[.instr] ?? "")
                fields.separate()
                try readChildren(of: element, around: around)
                if let text = fields.end() { add(.text(text), like: around) }
            // A tracked change has deleted all that it held.
            case .formula where element.wording.isEmpty, .numerator where element.wording.isEmpty,
                .denominator where element.wording.isEmpty, .brackets where element.wording.isEmpty:
                continue
            case .formula:
                draft.warn(
                    .embedRemoved,
                    "the formula \(element.wording.quoted()) lost its layout; check it, or write it on one line")
                try readChildren(of: element, around: around)
            case .brackets:
                let signs = element.child(.bracketProperties)
                add(.text(signs?.child(.openingSign)?[.formulaValue] ?? "("), like: around)
                for (number, operand) in element.children(.operand).enumerated() {
                    if number > 0 { add(.text(signs?.child(.separatingSign)?[.formulaValue] ?? "|"), like: around) }
                    try readChildren(of: operand, around: around)
                }
                add(.text(signs?.child(.closingSign)?[.formulaValue] ?? ")"), like: around)
            case .bigOperator where !element.wording.isEmpty:
                add(.text(element.child(.operatorProperties)?.child(.sign)?[.formulaValue] ?? "∫"), like: around)
                try readChildren(of: element, around: around)
            case .operand where parent.name == .root && !element.wording.isEmpty:
                add(.text("√("), like: around)
                try readChildren(of: element, around: around)
                add(.text(")"), like: around)
            case .numerator, .denominator:
                add(.text(element.name == .denominator ? "/(" : "("), like: around)
                try readChildren(of: element, around: around)
                add(.text(")"), like: around)
            default:
                if element.name == .raised || element.name == .degree { inner.traits.insert(.superscript) }
                if element.name == .lowered { inner.traits.insert(.subscript) }
                try readChildren(of: element, around: inner)
            }
        }
    }

    private mutating func readRun(_ element: XMLElement, around: Piece) throws(Diagnostic) {
        // In a formula, a tracked insertion stands inside its run.
        let holder = element.name == .formulaRun ? element.child(.ins) ?? element : element
        let run = source.styles.run(holder.child(.rPr) ?? element.child(.rPr), over: base)
        var look = around
        look.traits.formUnion(run.traits)
        look.size = run.size ?? 10
        if let rise = run.rise, rise != 0, let paragraph = unseen.ground?.paragraph {
            if shifts == nil {
                shifts = Baseline.shifts(in: paragraph) { [source, base] in
                    source.styles.run($0.child(.rPr), over: base).rise ?? 0
                }
            }
            if let shift = shifts?[element] { look.traits.insert(shift > 0 ? .superscript : .subscript) }
        }
        if source.options.sourceStyles == .preserve {
            look.font = run.font
            look.color = run.color
        }
        let cause = unseen.cause(for: run)
        for child in holder.children {
            switch child.name {
            case .rPr: break
            case .fldChar:
                if let text = try fields.read(child), cause == nil { add(.text(text), like: look) }
            case .instrText: fields.addInstruction(child.text)
            case .commentReference:
                let loss = Loss(.commentRemoved, "of reviewers' comments", "delete the comments in Word")
                if let comment = child[.id].flatMap({ source.comments[$0] }), draft.excused.insert(comment).inserted {
                    draft.findings.add(loss, of: comment.wording, at: draft.paragraphCount)
                }
            case _ where fields.isInInstruction:
                draft.excused.insert(child)
                fields.addInstruction(child.text)
            case _ where fields.isInStoredValue: leaveOut(child, for: .storedValue, look: look)
            default:
                // The colour of a run hides its text and its notes, but not its pictures, tabs and breaks.
                let isInked = child.name.isWording || [.sym, .noBreakHyphen, .ruby].contains(child.name)
                let isNote = child.name == .footnoteReference || child.name == .endnoteReference
                if let cause, cause == .hidden || isInked || isNote {
                    leaveOut(child, for: cause, look: look)
                } else {
                    try readContent(child, run: run, look: &look)
                }
            }
        }
    }

    private mutating func leaveOut(_ element: XMLElement, for cause: UnseenText.Cause, look: Piece) {
        draft.excused.insert(element)
        let wording = element.name.isWording ? element.text : " " + element.wording
        unseen.add(wording, for: cause)
        guard cause == .paperColored || cause == .blackedOut else { return }
        // Such text still takes up room. The mark gets no link, since the address may say what the words did.
        let plain = Piece(content: .tab, traits: look.traits.subtracting([.highlighted, .underline]), size: look.size)
        let isBlank = wording.utf8.allSatisfy(\.isSpace)
        guard cause == .blackedOut, !isBlank else { return add(.text(" "), like: plain, isLinked: false) }
        if wording.utf8.first?.isSpace == true { add(.text(" "), like: plain, isLinked: false) }
        if !endsInRedaction { add(.text(Paint.redactionMark), like: plain, isLinked: false) }
        endsInRedaction = true
        if wording.utf8.last?.isSpace == true { add(.text(" "), like: plain, isLinked: false) }
    }

    private mutating func readContent(_ element: XMLElement, run: RunProperties, look: inout Piece) throws(Diagnostic) {
        switch element.name {
        case .t, .formulaText: readText(element, run: run, look: look)
        case .tab, .ptab:
            add(
                look.traits.contains(.underline) || element[.leader] == "underscore" ? .blank(width: 8) : .tab,
                like: look)
        case .altChunk: reportInsertedFile()
        case .noBreakHyphen: add(.text("\u{2011}"), like: look)
        case .br, .cr:
            add(.lineBreak, like: look)
            if element[.kind] == "page" { endsWithPageBreak = true }
        case .sym:
            let scalar = element[.char].flatMap { UInt32($0, radix: 16) }.flatMap(Unicode.Scalar.init)
            add(.text(symbols(scalar.map { String($0) } ?? "", font: element[.font])), like: look)
        case .footnoteReference, .endnoteReference:
            guard let note = notes.cite(element) else {
                return draft.warn(.textLost, "left out the mark of a note that the file lacks; insert the note again")
            }
            var mark = look
            mark.traits.insert(.superscript)
            mark.link = fields.link(to: "#" + note.anchor)
            // A mark of the author's own choosing is the rest of the run.
            if let label = note.mark { add(.text(label.text), like: mark) } else { look = mark }
        case .drawing, .pict, .object:
            let contents = try pictures.read(element, in: part)
            guard !contents.isEmpty else { return }
            var picture = look
            let click = element.descendants.first { $0.name == .clickLink }?[.relationshipID]
            if let target = click.flatMap({ part.relationships[$0] }) {
                picture.link = fields.link(to: target.target)
            } else if let address = element.children.lazy.compactMap({ $0[.oldLink] }).first {
                picture.link = fields.link(to: address)
            }
            for content in contents { add(content, like: picture) }
        case .ruby:
            if let base = element.child(.rubyBase) { try readChildren(of: base, around: look) }
            guard let reading = element.child(.rt) else { return }
            add(.text("("), like: look)
            try readChildren(of: reading, around: look)
            add(.text(")"), like: look)
        default: break
        }
    }

    private mutating func readText(_ element: XMLElement, run: RunProperties, look: Piece) {
        var text = element.text
        var look = look
        if let value = source.boundTexts[element] {
            draft.excused.insert(element)
            text = value
        } else if let prompt = source.prompts[element], prompt.unicodeScalars.contains(where: \.isLetter) {
            draft.warn(
                .unfinishedText,
                "a content control still shows its prompt, \(prompt.quoted()); fill it in, or delete it")
        }
        if SymbolFont(named: run.font) != nil {
            draft.excused.insert(element)
            text = symbols(text, font: run.font)
        }
        look.language = run.language(of: text)
        add(.text(text), like: look)
    }

    private func symbols(_ text: String, font: String?) -> String {
        guard let known = SymbolFont(named: font) else { return text }
        if let shown = known.shown(text) { return shown }
        draft.warn(
            .textLost,
            "a symbol of the font \((font ?? "").quoted()) is not known, and is published as □; "
                + "type it in an ordinary font")
        return text.unicodeScalars.map { known.shown(String($0)) ?? "□" }.joined()
    }

    private mutating func add(_ content: Piece.Content, like look: Piece, isLinked: Bool = true) {
        guard !fields.isInInstruction else { return }
        var piece = look
        piece.content = content
        piece.link = isLinked ? look.link ?? fields.link : nil
        // Word underlines each link by a style, and links are the theme's to style.
        if let link = piece.link, draft.links[link].link.destination?.kind != .fragment || look.link != nil {
            piece.traits.remove(.underline)
        }
        pieces.append(piece)
        switch content {
        case .text(let text):
            draft.shownText.put(text: text)
            endsWithPageBreak = false
            endsInRedaction = endsInRedaction && text.utf8.allSatisfy(\.isSpace)
        case .tab, .blank: draft.shownText.append(.tab)
        case .lineBreak: draft.shownText.append(.lineFeed)
        case .image, .bookmark: break
        }
    }
}

extension RunProperties {
    /// The language of a text, of the three that a run has for different scripts, or `nil` if it has no letters.
    fileprivate func language(of text: String) -> String? {
        let isLetter = { (scalar: Unicode.Scalar) in
            scalar.isLetter
        }
        guard let letter = text.unicodeScalars.first(where: isLetter)?.value else { return nil }
        // A Latin name may open a Chinese sentence.
        let isEastAsian =
            !text.withBytes(\.isASCII)
            && text.unicodeScalars.prefix(40).contains {
                !$0.isASCII && isLetter($0)
                    && (DisplayWidth.isIdeographic($0.value) || (0xAC00...0xD7A3).contains($0.value))
            }
        let stated = isEastAsian ? eastAsianLanguage : isComplexScript ? complexLanguage : language
        // English is what a program writes when nobody chose a language.
        let isLatin = !isEastAsian && (letter < 0x370 || (0x1E00...0x1EFF).contains(letter))
        return !isLatin && stated?.hasPrefix("en") == true ? "" : stated ?? ""
    }
}
