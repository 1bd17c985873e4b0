import NoticeText

/// Numbers the footnotes and the endnotes as the text cites them.
final class Notes {
    struct Note {
        let element: XMLElement
        let anchor: String
        /// It is `nil` where the author typed a mark of their own, in the text and in the note.
        let mark: Label?
    }

    /// How notes of one kind are numbered.
    private struct Numbering {
        var format: NumberFormat
        var start = 1
        var restartsInEachSection = false

        /// Takes over all that a `w:footnotePr` or a `w:endnotePr` states.
        func applying(_ properties: XMLElement?) -> Numbering {
            guard let properties else { return self }
            return Numbering(
                format: properties.child(.numFmt).map { NumberFormat($0) } ?? format,
                start: properties.child(.numStart)?.integer() ?? start,
                restartsInEachSection: properties.value(of: .numRestart).map { $0 == "eachSect" }
                    ?? restartsInEachSection)
        }
    }

    /// The footnotes, or the endnotes.
    private struct Series {
        let part: Part?
        let elements: [String: XMLElement]
        let anchorPrefix: String
        /// For this section and each one after it.
        var numberings: ArraySlice<Numbering>
        var count = 0
        var cited: [Note] = []
        var citedByID: [String: Note] = [:]
    }

    private var series: [Series]

    init(source: WordDocument) {
        let sections = source.body.descendants { $0 == .sectPr }
        func make(_ part: Part?, _ properties: XMLName, format: String, anchorPrefix: String) -> Series {
            let usual = Numbering(format: NumberFormat(name: format)).applying(source.settings?.child(properties))
            let own = sections.prefix(Limits.paragraphs).map { usual.applying($0.child(properties)) }
            return Series(
                part: part, elements: part?.root.childrenByID ?? [:], anchorPrefix: anchorPrefix,
                numberings: (own + [usual])[...])
        }
        series = [
            make(source.footnotes, .footnotePr, format: "decimal", anchorPrefix: "fn"),
            make(source.endnotes, .endnotePr, format: "lowerRoman", anchorPrefix: "endnote"),
        ]
    }

    /// The notes that have been cited, with the part that holds them.
    var cited: [(part: Part, notes: [Note])] {
        series.compactMap { series in series.cited.isEmpty ? nil : series.part.map { ($0, series.cited) } }
    }

    func startNextSection() {
        for kind in series.indices where series[kind].numberings.count > 1 {
            series[kind].numberings.removeFirst()
            if series[kind].numberings.first?.restartsInEachSection == true { series[kind].count = 0 }
        }
    }

    /// The note that a `w:footnoteReference` or a `w:endnoteReference` stands for.
    func cite(_ reference: XMLElement) -> Note? {
        let kind = reference.name == .footnoteReference ? 0 : 1
        guard let id = reference[.id], let element = series[kind].elements[id] else { return nil }
        if let known = series[kind].citedByID[id] { return known }
        var mark: Label?
        if reference.flag(.customMarkFollows) != true, let numbering = series[kind].numberings.first {
            let number = numbering.start + series[kind].count
            let text = numbering.format.text(number, language: nil) ?? ""
            mark = Label(text.isEmpty ? String(number) : text)
            series[kind].count += 1
        }
        let anchor = "\(series[kind].anchorPrefix)-\(series[kind].cited.count + 1)"
        let note = Note(element: element, anchor: anchor, mark: mark)
        series[kind].cited.append(note)
        series[kind].citedByID[id] = note
        return note
    }
}
