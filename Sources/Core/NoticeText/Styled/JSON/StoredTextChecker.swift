/// Makes styled text of stored values, which may come from anywhere.
struct StoredTextChecker {
    let codingPath: [any CodingKey]
    private var units: [UInt16] = []
    /// What is being checked, for messages.
    private var place: (list: StaticString, index: Int)?

    init(codingPath: [any CodingKey]) {
        self.codingPath = codingPath
    }

    func fault(_ problem: String) -> DecodingError {
        let subject = place.map { "\($0.list)[\($0.index)] of the styled text" } ?? "the styled text"
        return .dataCorrupted(DecodingError.Context(codingPath: codingPath, debugDescription: subject + " " + problem))
    }

    mutating func check(_ stored: StoredText) throws -> StyledText {
        units = Array(stored.string.utf16)
        var text = StyledText()
        text.string = stored.string
        text.language = try value(stored.language, "language", LanguageTag.init)
        text.alignment = try value(stored.alignment, "alignment", ParagraphAlignment.init)
        text.lineBreakMode = try value(stored.lineBreakMode, "lineBreakMode", Theme.LineBreakMode.init) ?? .wordWrap
        text.lineLimit = try value(stored.lineLimit, "lineLimit") { $0 > 0 ? $0 : nil }
        text.runs = try each(stored.runs, "runs") { try $0.run($1) }
        try checkOrder(of: text.runs.map(\.range), "runs", covers: true)
        text.paragraphs = try each(stored.paragraphs ?? lines, "paragraphs") { try $0.paragraph($1) }
        try checkOrder(of: text.paragraphs.map(\.range), "paragraphs", covers: true)
        if let links = stored.links {
            let shared = try stored.linkStyles.map(styles) ?? Theme().linkStyles
            text.links = try each(links, "links") { try $0.link($1, shared: shared) }
            try checkOrder(of: text.links.map(\.range), "links", covers: false)
            _ = try each(text.runs, "runs") { [text] in try $0.checkLink(of: $1, in: text) }
        } else {
            text.links = Self.links(in: text.runs)
        }
        let anchors = try each(stored.anchors ?? [], "anchors") { ($1.name, try $0.range($1.offset, 0).lowerBound) }
        text.anchors = Dictionary(anchors) { first, _ in first }
        return text
    }

    private var lines: [StoredText.Paragraph] {
        let starts = units.indices.filter { $0 == 0 || units[$0 - 1] == 0x0A }
        return zip(starts, starts.dropFirst() + [units.count]).map { StoredText.Paragraph(start: $0, length: $1 - $0) }
    }

    private func run(_ stored: StoredText.Run) throws -> StyledText.Run {
        var style = RunStyle()
        style.font = try value(stored.font, "font") { FontFamily($0)?.names == [$0] ? $0 : nil } ?? style.font
        style.size = try length(stored.size, "size", from: 0.5) ?? style.size
        style.isBold = stored.bold == true
        style.isItalic = stored.italic == true
        style.isUnderlined = stored.underline == true
        style.isStruckThrough = stored.strikethrough == true
        style.usesSmallCapitals = stored.smallCapitals == true
        style.color = try color(stored.color)
        style.backgroundColor = try color(stored.backgroundColor)
        style.underlineColor = try color(stored.underlineColor)
        style.strikethroughColor = try color(stored.strikethroughColor)
        style.kern = try length(stored.kern, "kern", from: -10000)
        style.tracking = try length(stored.tracking, "tracking", from: -10000)
        style.baselineOffset = try length(stored.baselineOffset, "baselineOffset", from: -10000)
        style.link = try destination(stored.link)
        style.language = try value(stored.language, "language", LanguageTag.init)
        style.direction = try value(stored.direction, "direction", TextDirection.init)
        return StyledText.Run(range: try range(stored.start, stored.length), style: style)
    }

    private func paragraph(_ stored: StoredText.Paragraph) throws -> StyledText.Paragraph {
        var style = ParagraphStyle(label: stored.label)
        style.headingLevel = try value(stored.headingLevel, "headingLevel") { (1...6).contains($0) ? $0 : nil }
        style.indent = try length(stored.indent, "indent", from: 0) ?? 0
        style.firstLineIndent = try length(stored.firstLineIndent, "firstLineIndent", from: 0) ?? 0
        style.spacingBefore = try length(stored.spacingBefore, "spacingBefore", from: 0) ?? 0
        style.alignment = try value(stored.alignment, "alignment", ParagraphAlignment.init)
        style.direction = try value(stored.direction, "direction", TextDirection.init)
        return StyledText.Paragraph(range: try range(stored.start, stored.length), style: style)
    }

    private func link(_ stored: StoredText.Link, shared: LinkStyles) throws -> StyledText.Link {
        let emphasis = try (stored.emphasis ?? []).map { own in
            StyledText.Link.Emphasis(range: try range(own.start ?? 0, own.length ?? 0), style: try style(own))
        }
        return try StyledText.Link(
            range: range(stored.start, stored.length), destination: destination(stored.url), title: stored.title,
            state: value(stored.state, "state", LinkState.init) ?? .normal, styles: stored.styles.map(styles) ?? shared,
            emphasis: emphasis)
    }

    /// Checks that a tap leads to the same place whether a view asks the run or the link.
    private func checkLink(of run: StyledText.Run, in text: StyledText) throws {
        let link = text.link(at: run.range.lowerBound)
        guard link?.range == text.link(at: run.range.upperBound - 1)?.range,
            run.style.link == (link?.state == .inactive ? nil : link?.destination)
        else { throw fault("does not agree with 'links' on where it leads") }
    }

    /// The links of JSON that has only runs. All their emphasis is taken for the wording's own.
    private static func links(in runs: [StyledText.Run]) -> [StyledText.Link] {
        var links: [StyledText.Link] = []
        for run in runs where run.style.link != nil {
            if let last = links.last, last.range.upperBound == run.range.lowerBound, last.destination == run.style.link
            {
                links[links.count - 1].range = last.range.lowerBound..<run.range.upperBound
            } else {
                let styles = Theme().linkColor(run.style.color ?? .blue).linkBold(false).linkStyles
                links.append(
                    StyledText.Link(range: run.range, destination: run.style.link, state: .normal, styles: styles))
            }
            links[links.count - 1].emphasis.append(.init(range: run.range, style: LinkStyle(emphasisOf: run.style)))
        }
        return links
    }

    private func styles(_ stored: StoredText.Styles) throws -> LinkStyles {
        let plain = LinkStyle(color: .blue, isBold: false, isItalic: false, isUnderlined: false)
        return try LinkStyles(
            normal: style(stored.normal).over(plain), active: style(stored.active).over(plain),
            inactive: style(stored.inactive).over(plain))
    }

    private func style(_ stored: StoredText.Style) throws -> LinkStyle {
        LinkStyle(
            color: try color(stored.color), isBold: stored.bold, isItalic: stored.italic, isUnderlined: stored.underline
        )
    }

    private func range(_ start: Int, _ length: Int) throws -> Range<Int> {
        guard start >= 0, length >= 0, start <= units.count, length <= units.count - start else {
            throw fault("is out of range: start \(start) and length \(length), in a string of length \(units.count)")
        }
        for edge in [start, start + length] where edge < units.count && UTF16.isTrailSurrogate(units[edge]) {
            throw fault("splits a surrogate pair at offset \(edge)")
        }
        return start..<start + length
    }

    private mutating func checkOrder(of ranges: [Range<Int>], _ list: StaticString, covers: Bool) throws {
        var end = 0
        _ = try each(ranges, list) { checker, range in
            guard !range.isEmpty else { throw checker.fault("is empty") }
            guard covers ? range.lowerBound == end : range.lowerBound >= end else {
                throw checker.fault("starts at \(range.lowerBound), but what comes before it ends at \(end)")
            }
            end = range.upperBound
        }
        if covers, end < units.count { throw fault("has length \(units.count), but its \(list) end at \(end)") }
    }

    private func color(_ written: String?) throws -> ThemeColor? {
        try value(written, "colour", ThemeColor.init)
    }

    /// Accepts any app scheme, since whoever wrote the file chose them. Schemes that run code are still refused.
    private func destination(_ written: String?) throws -> Destination? {
        try value(written, "link") { Destination($0, allowsAppScheme: { _ in true }) }
    }

    private func length(_ written: Double?, _ name: String, from least: Double) throws -> Double? {
        try value(written, name) { (least...10000).contains($0) ? $0 : nil }
    }

    private func value<Written, Value>(_ written: Written?, _ name: String, _ make: (Written) -> Value?) throws
        -> Value?
    {
        guard let written else { return nil }
        guard let value = make(written) else { throw fault("has an invalid \(name): \("\(written)".quoted())") }
        return value
    }

    private mutating func each<Stored, Value>(
        _ elements: [Stored], _ list: StaticString, _ check: (Self, Stored) throws -> Value
    ) throws -> [Value] {
        defer { place = nil }
        return try elements.enumerated().map { index, element in
            place = (list, index)
            return try check(self, element)
        }
    }
}
