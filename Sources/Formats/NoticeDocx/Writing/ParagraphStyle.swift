import NoticeText

/// The measures of the page, in twentieths of a point. The paper is A4, with margins of an inch.
enum Page {
    static let width = 11906
    static let height = 16838
    static let margin = 1440
    static let textWidth = width - 2 * margin

    /// The indent for a number of steps. Deep lists stop moving in, so that their text keeps some room.
    static func indent(_ steps: Int) -> Int { 567 * min(steps, 12) }
}

/// The styles that paragraphs are given. Their names are Word's own wherever it has one.
enum ParagraphStyle: Sendable, Hashable {
    case normal, title, listParagraph, quote, preformatted, term, definition, caption, rule, header, footer
    case tableText, tableHeading
    case heading(Int)

    private static let all: [Self] =
        [.normal, .title] + (1...6).map(heading) + [.listParagraph, .quote, .preformatted, .term, .definition]
        + [.caption, .rule, .header, .footer, .tableText, .tableHeading]

    private var name: String {
        switch self {
        case .normal: "Normal"
        case .title: "Title"
        case .heading(let level): "heading \(level)"
        case .listParagraph: "List Paragraph"
        case .quote: "Quote"
        case .preformatted: "HTML Preformatted"
        case .term: "Definition Term"
        case .definition: "Definition"
        case .caption: "caption"
        case .rule: "Horizontal Line"
        case .header: "header"
        case .footer: "footer"
        case .tableText: "Table Text"
        case .tableHeading: "Table Heading"
        }
    }

    var identifier: String { name.prefix(1).uppercased() + name.dropFirst().filter { $0 != " " } }

    /// The steps of indent that the style gives by itself.
    var indent: Int { self == .listParagraph ? 1 : 0 }

    /// The left margin at a number of steps. Quotations and definitions stand half a step further in, so that nobody
    /// takes one for a part of the list item above it.
    func margin(at steps: Int) -> Int {
        Page.indent(steps) + (self == .quote || self == .definition ? Page.indent(1) / 2 : 0)
    }

    /// The size of the text in points, where it is not the body's.
    private var size: Double? {
        switch self {
        case .title: 22
        case .heading(let level): [18, 14, 12, 11, 11, 11][level - 1]
        case .preformatted, .header, .footer: 9
        default: nil
        }
    }

    private var isHeading: Bool {
        if case .heading = self { true } else { self == .title }
    }

    /// The part `word/styles.xml`.
    static func part(theme: Theme, language: LanguageTag?) -> [UInt8] {
        var xml = XMLOutput(root: "w:styles")
        xml.open("w:docDefaults")
        xml.open("w:rPrDefault")
        xml.open("w:rPr")
        xml.font(theme.fontFamily)
        xml.size(points: 11)
        if let language { xml.language(language) }
        xml.close(2)
        xml.open("w:pPrDefault")
        xml.open("w:pPr")
        xml.empty("w:spacing", ["w:after": "140", "w:line": "264", "w:lineRule": "auto"])
        xml.close(3)
        for style in all { style.write(into: &xml) }

        // The theme may set links in bold or italics, but in Word that could not be told from emphasis.
        let link = theme.linkStyle(for: .normal)
        xml.openStyle("character", "Hyperlink", name: "Hyperlink")
        xml.open("w:rPr")
        xml.color(link.color ?? .blue)
        if link.isUnderlined == true { xml.value("w:u", "single") }
        xml.close(2)
        xml.openStyle("character", "HTMLCode", name: "HTML Code")
        xml.open("w:rPr")
        xml.font(.monospace)
        xml.close(2)
        writeTableStyle(into: &xml)
        return xml.finish()
    }

    private func write(into xml: inout XMLOutput) {
        xml.openStyle("paragraph", identifier, name: name, isDefault: self == .normal)
        if self != .normal { xml.value("w:basedOn", Self.normal.identifier) }
        if isHeading { xml.value("w:next", Self.normal.identifier) }
        xml.empty("w:qFormat")
        xml.open("w:pPr")
        if isHeading || self == .term || self == .caption { xml.empty("w:keepNext") }
        if self == .quote || self == .rule {
            xml.open("w:pBdr")
            xml.border(self == .quote ? "w:left" : "w:bottom", space: 8)
            xml.close()
        }
        if isHeading { xml.empty("w:spacing", ["w:before": "280", "w:after": "120"]) }
        if self == .tableText || self == .tableHeading { xml.empty("w:spacing", ["w:before": "60", "w:after": "60"]) }
        if margin(at: indent) > 0 { xml.empty("w:ind", ["w:left": String(margin(at: indent))]) }
        if self == .footer { xml.value("w:jc", "center") }
        if case .heading(let level) = self { xml.value("w:outlineLvl", String(level - 1)) }
        xml.close()
        xml.open("w:rPr")
        if self == .preformatted { xml.font(.monospace) }
        if isHeading || self == .term || self == .tableHeading { xml.properties(of: Format(traits: .bold)) }
        if let size { xml.size(points: size) }
        xml.close(2)
    }

    private static func writeTableStyle(into xml: inout XMLOutput) {
        xml.openStyle("table", "TableGrid", name: "Table Grid")
        xml.open("w:tblPr")
        xml.open("w:tblBorders")
        for edge: StaticString in ["w:top", "w:left", "w:bottom", "w:right", "w:insideH", "w:insideV"] {
            xml.border(edge, space: 0)
        }
        xml.close()
        xml.open("w:tblCellMar")
        for edge: StaticString in ["w:left", "w:right"] { xml.empty(edge, ["w:w": "108", "w:type": "dxa"]) }
        xml.close(3)
    }
}

extension XMLOutput {
    fileprivate mutating func openStyle(_ type: String, _ identifier: String, name: String, isDefault: Bool = false) {
        open("w:style", ["w:type": type, "w:default": isDefault ? "1" : nil, "w:styleId": identifier])
        value("w:name", name)
    }

    fileprivate mutating func border(_ edge: StaticString, space: Int) {
        empty(edge, ["w:val": "single", "w:sz": "4", "w:space": String(space), "w:color": "A0A0A0"])
    }
}
