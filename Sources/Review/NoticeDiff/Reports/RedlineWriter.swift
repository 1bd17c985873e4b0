import NoticeText
import TextScanning

/// Writes a redline's passages as HTML, building their lists, quotes and tables around them again.
struct RedlineWriter {
    private let sides: Sides
    private var output: [UInt8] = []
    private var open: [Enclosure] = []
    /// The notice's headings stand below the report's, and skip no level.
    private var headings: [Int] = []

    /// Each change gets an anchor of `id`, a hyphen and its number from 1.
    static func write(_ redline: Redline, id: String) -> [UInt8] {
        var writer = RedlineWriter(sides: redline.sides)
        var comments = Dictionary(grouping: redline.comments, by: \.line)
        for entry in redline.entries {
            let change = entry.change.map { redline.changes[$0] }
            for (index, marked) in entry.passages.enumerated() {
                let anchor = index > 0 || entry.isOrigin ? nil : entry.change.map { "\(id)-\($0 + 1)" }
                var notes = index == entry.passages.count - 1 ? change?.notes(isOrigin: entry.isOrigin) ?? [] : []
                if !entry.isOrigin, change?.kind != .removed {
                    for placed in comments.removeValue(forKey: marked.passage.line) ?? [] {
                        notes.putElement("span", placed.comment.phrase, class: "note comment")
                    }
                }
                writer.write(
                    marked, change: change?.kind, isOrigin: entry.isOrigin, anchor: anchor, notes: notes)
            }
        }
        writer.enter([])
        return writer.output
    }

    private init(sides: Sides) {
        self.sides = sides
    }

    private mutating func write(
        _ marked: MarkedPassage, change: Change.Kind?, isOrigin: Bool, anchor: String?, notes: [UInt8]
    ) {
        let passage = marked.passage
        enter(passage.enclosures)
        let name = elementName(for: passage)
        output.put(text: "<" + name)
        output.putAttribute("id", anchor)
        if change != nil {
            output.putAttribute("class", "changed")
            let depth = open.count(where: \.kind.isIndented)
            if depth > 0 { output.putAttribute("style", "--depth:\(depth)") }
        }
        output.putAttributes(language: passage.language, direction: passage.direction)
        output.put(">")
        for (index, cell) in marked.cells.enumerated() {
            let cellName = cell.shape.isHeader && !cell.pieces.isEmpty ? "th" : "td"
            if passage.kind == .row {
                output.put(text: "<" + cellName)
                if cell.shape.columnSpan > 1 { output.putAttribute("colspan", String(cell.shape.columnSpan)) }
                if cell.shape.rowSpan > 1 { output.putAttribute("rowspan", String(cell.shape.rowSpan)) }
                output.put(">")
            }
            output.put(cell, of: sides, keepsSpaces: passage.kind == .preformatted) { fate in
                switch fate {
                case .same: change == .moved ? ("<span class=\"moved-words\">", "</span>") : ("", "")
                case .deleted: (isOrigin ? "<del class=\"left\">" : "<del>", "</del>")
                case .inserted: ("<ins>", "</ins>")
                }
            }
            if index == marked.cells.count - 1 { output += notes }
            if passage.kind == .row { output.put(text: "</\(cellName)>") }
        }
        output.put(text: "</\(name)>\n")
    }

    private mutating func elementName(for passage: Passage) -> String {
        switch passage.kind {
        case .row: return "tr"
        case .preformatted: return "pre"
        case .heading(let level) where !passage.tokens.isEmpty:
            headings = headings.filter { $0 < level } + [level]
            return "h\(min(6, 2 + headings.count))"
        case .paragraph, .heading: return "p"
        }
    }

    /// Closes and opens enclosures until exactly these are open.
    private mutating func enter(_ enclosures: [Enclosure]) {
        let shared = zip(open, enclosures).prefix { $0.number == $1.number }.count
        while open.count > shared { output.put(text: open.removeLast().kind.tags.close) }
        for enclosure in enclosures.dropFirst(shared) {
            output.put(text: enclosure.kind.tags.open)
            output.putAttributes(language: enclosure.language, direction: enclosure.direction)
            output.put(">\n")
            open.append(enclosure)
        }
    }
}

extension Enclosure.Kind {
    /// The start tag without its `>`, and the end tag. A row is a passage, so no row or cell stands around one.
    var tags: (open: String, close: String) {
        switch self {
        case .list(.bullet): ("<ul", "</ul>\n")
        case .list: ("<ol", "</ol>\n")
        case .item: ("<li", "</li>\n")
        case .table: ("<div class=\"frame\" tabindex=\"0\"><table", "</table></div>\n")
        case .quote: ("<blockquote", "</blockquote>\n")
        case .term: ("<div class=\"term\"", "</div>\n")
        case .definition: ("<div class=\"definition\"", "</div>\n")
        case .caption, .row, .cell: ("<div", "</div>\n")
        }
    }

    fileprivate var isIndented: Bool {
        switch self {
        case .list, .table, .quote, .definition: true
        case .item, .term, .caption, .row, .cell: false
        }
    }
}

extension Change {
    /// What the marks alone do not say, as HTML.
    fileprivate func notes(isOrigin: Bool) -> [UInt8] {
        var html: [UInt8] = []
        func note(_ text: String, link: AddressChange? = nil) {
            html.put(" <span class=\"note\" lang=\"en\" dir=\"ltr\">")
            html.putEscaped(text)
            if let old = link?.old { html.putElement("del", old) }
            if link?.old != nil, link?.new != nil { html.put(" → ") }
            if let new = link?.new { html.putElement("ins", new) }
            html.put("</span>")
        }
        if isOrigin {
            note("Moved to " + place.citation(seenFrom: old))
            return html
        }
        if kind == .moved { note(phrase.capitalizedFirst) }
        for link in links { note(link.phrase + ": ", link: link) }
        for remark in remarks { note(remark.phrase) }
        if let source, !isOnlyRenumbered { note("\(source.file):\(source.line)") }
        return html
    }
}
