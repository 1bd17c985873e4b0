import TextScanning

/// Writes styled text as JSON, straight into bytes. `docs/styled-json.md` specifies the format.
package struct StyledJSON {
    static let version = 1

    private var output: [UInt8] = []

    /// Appends `document`, set in `theme`.
    package static func write(_ document: Document, theme: Theme, into output: inout [UInt8]) {
        write(StyledText(document, theme: theme), into: &output)
    }

    static func write(_ text: StyledText, into output: inout [UInt8]) {
        var writer = StyledJSON()
        swap(&writer.output, &output)
        writer.write(text)
        swap(&writer.output, &output)
    }

    private mutating func write(_ text: StyledText) {
        output.put(text: "{\"version\": \(Self.version)")
        member("string", text.string)
        member("language", text.language?.description)
        member("alignment", text.alignment?.rawValue)
        member("lineLimit", text.lineLimit)
        member("lineBreakMode", text.lineBreakMode == .wordWrap ? nil : text.lineBreakMode.rawValue)
        list("runs", text.runs) { $0.write($1) }
        list("paragraphs", text.paragraphs) { $0.write($1) }
        let shared = text.links.first?.styles
        list("links", text.links) { $0.write($1, shared: shared) }
        member("linkStyles", shared)
        list("anchors", text.orderedAnchors) { writer, anchor in
            writer.member("name", anchor.key)
            writer.member("offset", anchor.value)
        }
        output.put("}\n")
    }

    private mutating func write(_ run: StyledText.Run) {
        write(run.range)
        let style = run.style
        member("font", style.font)
        member("size", style.size)
        flag("bold", style.isBold)
        flag("italic", style.isItalic)
        flag("smallCapitals", style.usesSmallCapitals)
        member("color", style.color?.description)
        member("backgroundColor", style.backgroundColor?.description)
        flag("underline", style.isUnderlined)
        member("underlineColor", style.underlineColor?.description)
        flag("strikethrough", style.isStruckThrough)
        member("strikethroughColor", style.strikethroughColor?.description)
        member("kern", style.kern)
        member("tracking", style.tracking)
        member("baselineOffset", style.baselineOffset)
        member("link", style.link?.address)
        member("language", style.language?.description)
        member("direction", style.direction?.rawValue)
    }

    private mutating func write(_ paragraph: StyledText.Paragraph) {
        write(paragraph.range)
        let style = paragraph.style
        member("headingLevel", style.headingLevel)
        member("label", style.label)
        if style.indent > 0 { member("indent", style.indent) }
        if style.firstLineIndent > 0 { member("firstLineIndent", style.firstLineIndent) }
        if style.spacingBefore > 0 { member("spacingBefore", style.spacingBefore) }
        member("alignment", style.alignment?.rawValue)
        member("direction", style.direction?.rawValue)
    }

    private mutating func write(_ link: StyledText.Link, shared: LinkStyles?) {
        write(link.range)
        member("url", link.destination?.address)
        member("title", link.title)
        member("state", link.state.rawValue)
        member("styles", link.styles == shared ? nil : link.styles)
        guard !link.emphasis.isEmpty else { return }
        list("emphasis", link.emphasis) { writer, emphasis in
            writer.write(emphasis.range)
            writer.write(emphasis.style)
        }
    }

    private mutating func write(_ range: Range<Int>) {
        member("start", range.lowerBound)
        member("length", range.count)
    }

    private mutating func write(_ style: LinkStyle) {
        member("color", style.color?.description)
        flag("bold", style.isBold == true)
        flag("italic", style.isItalic == true)
        flag("underline", style.isUnderlined == true)
    }

    private mutating func list<Element>(
        _ name: StaticString, _ elements: [Element], _ write: (inout Self, Element) -> Void
    ) {
        key(name)
        output.put("[")
        for (index, element) in elements.enumerated() {
            output.put(index == 0 ? "\n  {" : ",\n  {")
            write(&self, element)
            output.put("}")
        }
        output.put("]")
    }

    private mutating func member(_ name: StaticString, _ styles: LinkStyles?) {
        guard let styles else { return }
        key(name)
        for state in LinkState.allCases {
            output.put(text: (state == .normal ? "{" : ", ") + "\"\(state.rawValue)\": {")
            write(styles[state])
            output.put("}")
        }
        output.put("}")
    }

    private mutating func flag(_ name: StaticString, _ isSet: Bool) {
        guard isSet else { return }
        key(name)
        output.put("true")
    }

    private mutating func member(_ name: StaticString, _ number: Int?) {
        guard let number else { return }
        key(name)
        output.put(text: String(number))
    }

    private mutating func member(_ name: StaticString, _ length: Double?) {
        guard let length else { return }
        key(name)
        output.put(text: String(compact: length))
    }

    private mutating func member(_ name: StaticString, _ text: String?) {
        guard let text else { return }
        key(name)
        output.putJSON(text)
    }

    private mutating func key(_ name: StaticString) {
        if output.last != UInt8(ascii: "{") { output.put(output.last?.isOne(of: "]}") == true ? ",\n " : ", ") }
        output.put("\"")
        output.put(name)
        output.put("\": ")
    }
}

extension StyledText {
    /// The JSON that `smallprint convert --to json` writes, which `JSONDecoder` reads back.
    public func json() -> String {
        String(writing: { StyledJSON.write(self, into: &$0) })
    }

    var orderedAnchors: [(key: String, value: Int)] {
        anchors.sorted { ($0.value, $0.key) < ($1.value, $1.key) }
    }
}
