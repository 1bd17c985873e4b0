import NoticeText

extension XMLOutput {
    static let relationshipTypes = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

    /// A whole part. Its root declares WordprocessingML, unless other attributes are given.
    init(root: StaticString, _ attributes: Attributes? = nil) {
        self.init(
            document: root,
            attributes ?? [
                "xmlns:w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
                "xmlns:r": Self.relationshipTypes,
                "xmlns:wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
                "xmlns:a": "http://schemas.openxmlformats.org/drawingml/2006/main",
                "xmlns:pic": "http://schemas.openxmlformats.org/drawingml/2006/picture",
            ], isStandalone: true)
    }

    /// Writes an element that only has a `w:val`.
    mutating func value(_ name: StaticString, _ value: String) {
        empty(name, ["w:val": value])
    }

    /// Writes what a `w:rPr` holds, in the order of the schema.
    mutating func properties(of format: Format, language: LanguageTag? = nil, isRightToLeft: Bool = false) {
        let traits = format.traits
        let style = format.details?.style
        let isLinked = format.link?.destination != nil
        if isLinked || traits.contains(.code) { value("w:rStyle", isLinked ? "Hyperlink" : "HTMLCode") }
        if let family = isLinked && traits.contains(.code) ? .monospace : style?.family { font(family) }
        if traits.contains(.bold) {
            empty("w:b")
            empty("w:bCs")
        }
        if traits.contains(.italic) {
            empty("w:i")
            empty("w:iCs")
        }
        if traits.contains(.capitals) { empty("w:caps") }
        if traits.contains(.smallCapitals) { empty("w:smallCaps") }
        if traits.isStruck { empty("w:strike") }
        if let color = style?.color { self.color(color) }
        if let size = style?.size { self.size(points: size * 0.75) }
        if traits.contains(.highlighted) { value("w:highlight", "yellow") }
        if traits.contains(.underline) || traits.contains(.inserted) { value("w:u", "single") }
        if traits.isRaisedOrLowered {
            value("w:vertAlign", traits.contains(.superscript) ? "superscript" : "subscript")
        }
        if isRightToLeft { empty("w:rtl") }
        if let language { self.language(language) }
    }

    /// Word takes one name, and knows none of the generic ones of CSS.
    mutating func font(_ family: FontFamily) {
        let generic = [
            "serif": "Times New Roman", "ui-serif": "Times New Roman", "monospace": "Courier New",
            "ui-monospace": "Courier New", "sans-serif": "Arial", "ui-sans-serif": "Arial", "ui-rounded": "Arial",
            "system-ui": "Calibri", "-apple-system": "Calibri", "blinkmacsystemfont": "Calibri",
        ]
        let name = family.names.first.map { generic[$0.lowercased()] ?? String($0.prefix(31)) }
        empty("w:rFonts", ["w:ascii": name, "w:hAnsi": name, "w:cs": name])
    }

    mutating func color(_ color: ThemeColor) {
        let number = 1 << 24 | Int(color.red) << 16 | Int(color.green) << 8 | Int(color.blue)
        value("w:color", String(String(number, radix: 16, uppercase: true).dropFirst()))
    }

    mutating func size(points: Double) {
        let halves = String(Int(max(2, min(points * 2, 3276)).rounded()))
        value("w:sz", halves)
        value("w:szCs", halves)
    }

    /// Word keeps one language for each of three groups of scripts.
    mutating func language(_ tag: LanguageTag) {
        let name = tag.description
        empty(
            "w:lang",
            [
                "w:val": name, "w:eastAsia": ["ja", "ko", "zh"].contains(tag.primary) ? name : nil,
                "w:bidi": tag.direction == .rightToLeft ? name : nil,
            ])
    }
}
