import NoticeText
import TextScanning

/// Writes what changed between two versions for the people whom they bind: only the passages that changed, each under
/// its section, with no file names and no talk of tools.
package struct CustomerChanges {
    /// The few words that it says, in the notice's language.
    package struct Words {
        package var added = ""
        package var removed = ""
        package var moved = ""
        package var renumbered = ""
        package var linkChanged = ""
        package var formatChanged = ""

        package init() {}
    }

    private let redline: Redline
    private let words: Words
    private var output: [UInt8] = []
    /// The heading that the entries have reached, until it is written above a change.
    private var waitingHeading: String?
    /// The headings that the entries stand under, other than the title.
    private var headings: [(level: Int, text: String)] = []
    /// The first row of the table that the entries have reached, and whether that table is open in the output.
    private var table: (number: Int, firstRow: MarkedPassage, isOpen: Bool)?
    private var renumberings: [String] = []

    /// The redline must have kept its context.
    package static func html(of redline: Redline, words: Words) -> [UInt8] {
        var writer = CustomerChanges(redline: redline, words: words)
        for entry in redline.entries where !entry.isOrigin { writer.add(entry) }
        writer.finishGroup()
        return writer.output
    }

    private mutating func add(_ entry: Redline.Entry) {
        let change = entry.change.map { redline.changes[$0] }
        for (index, marked) in entry.passages.enumerated() {
            let passage = marked.passage
            let number = passage.kind == .row ? passage.enclosures.last?.number : nil
            let opensTable = number != nil && number != table?.number
            if number != table?.number {
                closeTable()
                table = number.map { ($0, marked, false) }
            }
            if case .heading(let level) = passage.kind {
                headings = headings.filter { $0.level < level } + (level > 1 ? [(level, passage.place.section)] : [])
            }
            guard let change, !change.isOnlyRenumbered else {
                if passage.isHeading { waitingHeading = passage.place.section }
                if let old = change?.old?.number, let new = change?.new?.number, old != new, index == 0 {
                    renumberings.append("\(old) → \(new)")
                }
                continue
            }
            if !renumberings.isEmpty { finishGroup() }
            // "3. Access" does not say which section it is in.
            if waitingHeading != nil || passage.isHeading, let outer = headings.dropLast().last {
                output.putElement("p", outer.text, class: "change-place")
            }
            if let heading = waitingHeading, !passage.isHeading { output.putElement("h2", heading) }
            waitingHeading = nil
            let notes = index == entry.passages.count - 1 ? notes(on: change) : []
            if passage.kind == .row {
                write(row: marked, notes: notes, isFirst: opensTable)
            } else {
                write(marked, notes: notes)
            }
        }
    }

    private mutating func write(_ marked: MarkedPassage, notes: [UInt8]) {
        let passage = marked.passage
        let name = passage.isHeading && !passage.tokens.isEmpty ? "h2" : passage.kind == .preformatted ? "pre" : "p"
        // A label such as (a) does not say which clause it is in.
        let citation = passage.place.ownNumber
        if name == "p", passage.labelCount == 0 || citation.hasSuffix(")") || passage.enclosures.count > 2,
            !citation.isEmpty
        {
            output.put("<p class=\"change-place\">")
            output.putElement("bdi", citation)
            output.put("</p>\n")
        }
        output.put(text: "<" + name)
        output.putAttributes(language: passage.language, direction: passage.direction)
        output.put(">")
        for cell in marked.cells { write(cell, keepsSpaces: name == "pre") }
        output.put(text: "</\(name)>\n")
        output += notes
    }

    /// A changed row is shown under the table's header, which says what its cells mean.
    private mutating func write(row: MarkedPassage, notes: [UInt8], isFirst: Bool) {
        if let open = table, !open.isOpen {
            output.put("<div class=\"table-scroll\" tabindex=\"0\"><table>\n")
            table?.isOpen = true
            if !isFirst, open.firstRow.cells.contains(where: \.shape.isHeader) {
                write(row: open.firstRow, notes: [], isFirst: true)
            }
        }
        output.put("<tr>")
        for (index, cell) in row.cells.enumerated() {
            let name = cell.shape.isHeader && !cell.pieces.isEmpty ? "th" : "td"
            output.put(text: "<" + name)
            if cell.shape.columnSpan > 1 { output.putAttribute("colspan", String(cell.shape.columnSpan)) }
            output.put(">")
            write(cell, keepsSpaces: false)
            if index == row.cells.count - 1 { output += notes }
            output.put(text: "</\(name)>")
        }
        output.put("</tr>\n")
    }

    /// Screen readers pass over `ins` and `del`, so each also says in words what it is.
    private mutating func write(_ cell: MarkedPassage.Cell, keepsSpaces: Bool) {
        func tags(_ name: String, _ word: String) -> (String, String) {
            var opening: [UInt8] = []
            opening.put(text: "<span class=\"change-label\">[")
            opening.putEscaped(word)
            opening.put(text: ": </span><\(name)>")
            return (String(utf8: opening), "</\(name)><span class=\"change-label\">]</span>")
        }
        let words = words
        output.put(cell, of: redline.sides, keepsSpaces: keepsSpaces) { fate in
            fate == .same ? ("", "") : fate == .deleted ? tags("del", words.removed) : tags("ins", words.added)
        }
    }

    /// What the marks alone do not say.
    private func notes(on change: Change) -> [UInt8] {
        guard change.kind != .added, change.kind != .removed else { return [] }
        var notes: [String] = change.kind == .moved ? [words.moved] : []
        for link in change.links {
            // The address of another notice is a file name, which says nothing to a customer.
            let addresses = [link.old, link.new].compactMap { $0 }.filter { Destination.scheme(of: $0) != nil }
            notes.append(
                "\(words.linkChanged): \(link.text)"
                    + (addresses.isEmpty ? "" : " (\(addresses.joined(separator: " → ")))"))
        }
        for remark in change.remarks {
            let word =
                remark.kind == .link
                ? words.linkChanged : remark.kind.changesMeaning ? words.moved : words.formatChanged
            notes.append(remark.text.isEmpty ? word : "\(word): \(remark.text.shortened(head: 50, tail: 30))")
        }
        var html: [UInt8] = []
        var seen: Set<String> = []
        for note in notes where seen.insert(note).inserted { html.putElement("p", note, class: "change-note") }
        return html
    }

    private mutating func closeTable() {
        if table?.isOpen == true { output.put("</table></div>\n") }
        table?.isOpen = false
    }

    /// Ends a table, and gives the clauses that only have other numbers one line.
    private mutating func finishGroup() {
        closeTable()
        guard !renumberings.isEmpty else { return }
        output.put("<p class=\"change-note\">")
        output.putEscaped(words.renumbered)
        output.put(": <bdi dir=\"ltr\">")
        output.putEscaped(renumberings.joined(separator: ", "))
        output.put("</bdi></p>\n")
        renumberings = []
    }
}

extension Redline {
    /// Whether anything differs that a reader can see, even emphasis alone.
    package var hasChanges: Bool { !changes.isEmpty || changesWording }
}
