/// Styled text as its JSON has it, before anything is checked. Property names are the format's keys.
struct StoredText: Codable {
    struct Run: Codable {
        var start, length: Int
        var font: String
        var size: Double
        var bold, italic, smallCapitals, underline, strikethrough: Bool?
        var color, backgroundColor, underlineColor, strikethroughColor: String?
        var kern, tracking, baselineOffset: Double?
        var link, language, direction: String?
    }

    struct Paragraph: Codable {
        var start, length: Int
        var headingLevel: Int?
        var label: String?
        var indent, firstLineIndent, spacingBefore: Double?
        var alignment, direction: String?
    }

    struct Link: Codable {
        var start, length: Int
        var url, title: String?
        var state: String
        var styles: Styles?
        var emphasis: [Style]?
    }

    /// A link's style, or with a range the emphasis of its wording.
    struct Style: Codable {
        var start, length: Int?
        var color: String?
        var bold, italic, underline: Bool?
    }

    struct Styles: Codable {
        var normal, active, inactive: Style
    }

    struct Anchor: Codable {
        var name: String
        var offset: Int
    }

    var version: Int
    var string: String
    var language, alignment, lineBreakMode: String?
    var lineLimit: Int?
    var runs: [Run]
    var paragraphs: [Paragraph]?
    var links: [Link]?
    var linkStyles: Styles?
    var anchors: [Anchor]?
}

extension StoredText {
    init(_ text: StyledText) {
        self.init(
            version: StyledJSON.version, string: text.string, language: text.language?.description,
            alignment: text.alignment?.rawValue,
            lineBreakMode: text.lineBreakMode == .wordWrap ? nil : text.lineBreakMode.rawValue,
            lineLimit: text.lineLimit, runs: text.runs.map(Run.init), paragraphs: text.paragraphs.map(Paragraph.init))
        let shared = text.links.first?.styles
        linkStyles = shared.map(Styles.init)
        links = text.links.map { link in
            Link(
                start: link.range.lowerBound, length: link.range.count, url: link.destination?.address,
                title: link.title, state: link.state.rawValue,
                styles: link.styles == shared ? nil : Styles(link.styles),
                emphasis: link.emphasis.isEmpty ? nil : link.emphasis.map { Style($0.style, in: $0.range) })
        }
        anchors = text.orderedAnchors.map { Anchor(name: $0.key, offset: $0.value) }
    }
}

extension StoredText.Run {
    fileprivate init(_ run: StyledText.Run) {
        let style = run.style
        self.init(
            start: run.range.lowerBound, length: run.range.count, font: style.font, size: style.size,
            bold: style.isBold.ifTrue, italic: style.isItalic.ifTrue, smallCapitals: style.usesSmallCapitals.ifTrue,
            underline: style.isUnderlined.ifTrue, strikethrough: style.isStruckThrough.ifTrue,
            color: style.color?.description, backgroundColor: style.backgroundColor?.description,
            underlineColor: style.underlineColor?.description,
            strikethroughColor: style.strikethroughColor?.description,
            kern: style.kern, tracking: style.tracking, baselineOffset: style.baselineOffset,
            link: style.link?.address, language: style.language?.description, direction: style.direction?.rawValue)
    }
}

extension StoredText.Paragraph {
    fileprivate init(_ paragraph: StyledText.Paragraph) {
        let style = paragraph.style
        self.init(
            start: paragraph.range.lowerBound, length: paragraph.range.count, headingLevel: style.headingLevel,
            label: style.label, indent: style.indent > 0 ? style.indent : nil,
            firstLineIndent: style.firstLineIndent > 0 ? style.firstLineIndent : nil,
            spacingBefore: style.spacingBefore > 0 ? style.spacingBefore : nil, alignment: style.alignment?.rawValue,
            direction: style.direction?.rawValue)
    }
}

extension StoredText.Style {
    fileprivate init(_ style: LinkStyle, in range: Range<Int>? = nil) {
        self.init(
            start: range?.lowerBound, length: range?.count, color: style.color?.description, bold: style.isBold?.ifTrue,
            italic: style.isItalic?.ifTrue, underline: style.isUnderlined?.ifTrue)
    }
}

extension StoredText.Styles {
    fileprivate init(_ styles: LinkStyles) {
        self.init(normal: .init(styles.normal), active: .init(styles.active), inactive: .init(styles.inactive))
    }
}

extension Bool {
    var ifTrue: Bool? { self ? true : nil }
}
