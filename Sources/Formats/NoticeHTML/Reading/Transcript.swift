import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// What a walk has written so far: the document, the findings, and the reason for each node that it left out.
struct Transcript {
    var builder: DocumentBuilder
    var findings: Findings
    var omissions: [Omission?]
    var tracer = NodeTracer()
    var links: [Link] = []
    var generatedBytes = 0
    var unreadIcon: IconReader.Unread?
    private(set) var lastFontSize: Float = 16
    /// Grows with every piece of content, to tell whether an element held any.
    private(set) var contentCount = 0

    init(tree: SourceTree, reservedAnchors: Set<String>, findings: Findings) {
        self.findings = findings
        omissions = [Omission?](repeating: nil, count: tree.nodeCount)
        builder = DocumentBuilder(anchors: AnchorNames(promised: tree.anchorNames, reserved: reservedAnchors))
        // These bytes start the letters of Hebrew, Arabic and the scripts next to them.
        builder.hasRightToLeftText =
            tree.bytes.scan(from: 0) { bytes, _ in (bytes .>= 0xD6) .& (bytes .<= 0xDE) } < tree.bytes.count
    }

    mutating func add(_ text: String, _ cursor: inout TreeCursor) {
        text.withBytes { add($0, style: cursor.element.style, &cursor) }
    }

    mutating func add(_ text: Bytes, style: Style.Inherited, _ cursor: inout TreeCursor) {
        let isPreformatted = cursor.element.line.kind == .preformatted
        let start = text.skip(from: 0, while: \.isSpace)
        let isBlank = start == text.count
        if isBlank, !builder.line.hasContent, !isPreformatted { return }
        if text.at(start) >= 0xC2, !isPreformatted, addsFiller(text, style: style, &cursor) { return }
        if !isBlank { lastFontSize = style.fontSize }
        beginContent(in: cursor.element.line, isBlank: isBlank)
        let format = format(for: style, &cursor)
        if isPreformatted { return builder.line.addPreformatted(text, format: format) }
        // Underlined spaces are a blank to fill in or sign on.
        let isBlankToFill = style.traits.contains(.underline) && text.index(of: "\u{A0}\u{A0}\u{A0}") != nil
        var rest = text
        while style.whiteSpace == .keepLines, let end = rest.index(of: .lineFeed) {
            builder.line.add(rest.part(0..<end), format: format, keepsNoBreakSpaces: isBlankToFill)
            builder.addBreak()
            rest = rest.part(from: end + 1)
        }
        builder.line.add(rest, format: format, keepsNoBreakSpaces: isBlankToFill)
    }

    mutating func add(_ image: Image, _ cursor: inout TreeCursor) {
        beginContent(in: cursor.element.line, isBlank: false)
        builder.line.add(image, format: format(for: cursor.element.style, &cursor))
    }

    /// Editors fill empty paragraphs and links with invisible characters, which then count as no content.
    ///
    /// Returns false for any other text, and for a joiner that touches the word before it.
    private mutating func addsFiller(_ text: Bytes, style: Style.Inherited, _ cursor: inout TreeCursor) -> Bool {
        var index = 0
        var filler = ""
        var spaces = ""
        while index < text.count {
            let (value, length) = text.scalar(at: index)
            switch value {
            case 0x200B...0x200D, 0x2060: filler += text.part(index..<index + length).string
            case 0x09...0x0D, 0x20, 0xA0: spaces += text.part(index..<index + length).string
            default: return false
            }
            index += length
        }
        let link = cursor.element.link.map { links[Int($0)] }
        guard !filler.isEmpty, !builder.line.endsInsideWord || link != builder.line.lastLink else { return false }
        if link == nil { builder.line.addFiller(filler) }
        if !spaces.isEmpty { spaces.withBytes { add($0, style: style, &cursor) } }
        return true
    }

    private mutating func beginContent(in context: LineContext, isBlank: Bool) {
        if !builder.line.hasContent || builder.awaitsTextBesideLabel { builder.context = context }
        guard !isBlank else { return }
        contentCount += 1
        builder.awaitsTextBesideLabel = false
    }

    private mutating func format(for style: Style.Inherited, _ cursor: inout TreeCursor) -> Format {
        var format = Format(traits: style.traits, link: cursor.element.link.map { links[Int($0)] })
        if cursor.element.line.kind == .preformatted { format.traits.remove(.code) }
        let around = cursor.element.line.setting
        let language = cursor.element.language
        guard
            language != around.language || style.direction != around.direction || cursor.cascade.parser.keepsAppearance
        else { return format }
        var kept = SourceStyle()
        let look = style.appearance
        kept.color = look.color
        kept.size = look.size.map(Double.init)
        kept.family = look.family.map { cursor.cascade.parser.values.families[Int($0)] }
        kept.letterSpacing = look.letterSpacing.map(Double.init)
        kept.baselineOffset = look.baselineOffset.map(Double.init)
        if style.traits.contains(.underline) { kept.underlineColor = look.underlineColor }
        if style.traits.contains(.strikethrough) { kept.strikethroughColor = look.strikethroughColor }
        generatedBytes += kept.family?.names.reduce(0) { $0 + $1.utf8.count } ?? 0
        format.details = RunDetails(
            language: language == around.language ? nil : language.map { builder.languages[Int($0)] },
            direction: builder.direction(style.direction, within: around.direction), style: kept)
        return format
    }
}
