import TextScanning

/// The inline half of the styler.
extension Styler {
    /// The highlight is translucent, so that text of any colour stays readable on it.
    private static var highlight: ThemeColor { ThemeColor(red: 0xFF, green: 0xD6, blue: 0, alpha: 0x66) }

    mutating func add(_ runs: [Run]) {
        let isShown = runs.contains(where: \.isShown)
        // A colour that the text around a link has too was not meant for the link.
        let colors =
            theme.sourceStyles == .preserve
            ? Set(runs.filter { $0.format.link == nil }.map { $0.format.details?.style.color }) : []
        var followsImage = false
        for run in runs where isShown || run.isAnchor {
            var style = style(for: run.format, in: context)
            if run.format.link != nil, colors.contains(style.color) { style.color = nil }
            switch run.content {
            case .text(let words):
                if followsImage, words.utf8.first?.isWordByte == true { add(" ", style: style, format: run.format) }
                add(words, style: style, format: run.format)
                followsImage = false
            case .lineBreak:
                add("\n", style: style, format: run.format)
            case .image(let image):
                let words =
                    image.alternativeText.isEmpty ? run.format.link?.destination?.address : image.alternativeText
                guard let words else { continue }
                add((bytes.last?.isWordByte == true ? " " : "") + words.printable, style: style, format: run.format)
                followsImage = true
            case .anchor(let anchor):
                note(anchor, at: offset)
            }
        }
    }

    /// Records where an anchor is. If a table repeats a cell, the first place counts.
    mutating func note(_ anchor: Anchor, at place: Int) {
        if text.anchors[anchor.name] == nil { text.anchors[anchor.name] = place }
    }

    /// The look of a run. A link's style is not part of it: `finish()` lays that over it.
    func style(for format: Format, in context: Context) -> RunStyle {
        let traits = format.traits.union(context.traits)
        let source = theme.sourceStyles == .preserve ? format.details?.style : nil
        var style = RunStyle()
        style.font = (source?.family ?? (traits.contains(.code) ? .monospace : theme.fontFamily)).names[0]
        var size = source?.size ?? theme.fontSize * context.scale
        var rise = source?.baselineOffset
        if !traits.isDisjoint(with: [.superscript, .subscript]) {
            rise = (rise ?? 0) + size * (traits.contains(.superscript) ? 0.35 : -0.15)
            size *= 0.75
        }
        style.size = size.length(in: 0.5...10000) ?? theme.fontSize
        style.baselineOffset = rise?.length(in: -10000...10000)
        style.isBold = traits.contains(.bold)
        style.isItalic = traits.contains(.italic)
        style.isUnderlined = !traits.isDisjoint(with: [.underline, .inserted])
        style.isStruckThrough = traits.isStruck
        style.usesSmallCapitals = traits.contains(.smallCapitals)
        style.color = source?.color ?? (format.link == nil ? theme.textColor : nil)
        style.backgroundColor = traits.contains(.highlighted) ? Self.highlight : nil
        style.underlineColor = source?.underlineColor
        style.strikethroughColor = source?.strikethroughColor
        style.kern = source?.letterSpacing?.length(in: -10000...10000)
        style.tracking = style.kern == nil ? theme.tracking : nil
        let language = format.details?.language ?? context.language
        style.language = language == text.language ? nil : language
        style.direction = format.details?.direction
        return style
    }

    /// The words in capitals. No platform has an attribute for them, and a disclaimer may depend on them.
    func capitals(_ words: String, language: LanguageTag?) -> String {
        let hasDottedI = language?.primary == "tr" || language?.primary == "az"
        return (hasDottedI ? String(words.map { $0 == "i" ? "İ" : $0 }) : words).uppercased()
    }

    mutating func append(_ words: String, style: RunStyle, link: Link?) {
        let start = offset
        words.withBytes { added in
            bytes.append(contentsOf: added)
            offset += added.reduce(0) { $0 &+ ($1.isContinuation ? 0 : $1 >= 0xF0 ? 2 : 1) }
        }
        guard offset > start else { return }
        if link == openLink, let last = text.runs.last, last.style == style {
            text.runs[text.runs.count - 1].range = last.range.lowerBound..<offset
        } else {
            text.runs.append(StyledText.Run(range: start..<offset, style: style))
        }
        defer { openLink = link }
        guard let link else { return }
        if link != openLink {
            text.links.append(
                StyledText.Link(
                    range: start..<offset, destination: link.destination, title: link.title,
                    state: link.destination == nil ? .inactive : .normal, styles: linkStyles))
        }
        let index = text.links.count - 1
        text.links[index].range = text.links[index].range.lowerBound..<offset
        let own = LinkStyle(emphasisOf: style)
        guard own != LinkStyle(), let range = text.runs.last?.range else { return }
        if range.lowerBound < start { text.links[index].emphasis.removeLast() }
        text.links[index].emphasis.append(StyledText.Link.Emphasis(range: range, style: own))
    }

    private mutating func add(_ words: String, style: RunStyle, format: Format) {
        let shown =
            format.traits.contains(.capitals) ? capitals(words, language: style.language ?? text.language) : words
        shown.withBytes { lines in
            var start = 0
            while let end = lines.index(of: .lineFeed, from: start) {
                append(lines.part(start..<end + 1).string, style: style, link: format.link)
                startLine()
                start = end + 1
            }
            append(start == 0 ? shown : lines.part(from: start).string, style: style, link: format.link)
        }
    }
}

extension Run {
    /// Whether the run gives any text. An image with neither a description nor a link is decoration, and gives none.
    var isShown: Bool {
        switch content {
        case .text: true
        case .image(let image): !image.alternativeText.isEmpty || format.link?.destination != nil
        case .lineBreak, .anchor: false
        }
    }
}

extension LinkStyle {
    init(emphasisOf run: RunStyle) {
        self.init(
            color: run.color, isBold: run.isBold.ifTrue, isItalic: run.isItalic.ifTrue,
            isUnderlined: run.isUnderlined.ifTrue)
    }
}
