/// A notice in a theme: one string, and ranges that say how to draw it and where it links to.
///
///     let text = try StyledText(html: source, theme: Theme().fontSize(22).linkColor(.purple))
///     for run in text.runs { draw(text[run.range], run.style) }
///
/// All offsets count UTF-16 code units, as `NSRange` does.
public struct StyledText: Sendable, Hashable {
    /// A stretch of text that looks alike.
    public struct Run: Sendable, Hashable {
        /// Where it is in the string.
        public internal(set) var range: Range<Int>
        /// How it looks.
        public internal(set) var style: RunStyle
    }

    /// The text up to and including a line feed, or up to the end.
    public struct Paragraph: Sendable, Hashable {
        /// Where it is in the string.
        public internal(set) var range: Range<Int>
        /// How it is set.
        public internal(set) var style: ParagraphStyle
    }

    /// A link, which may span several runs.
    public struct Link: Sendable, Hashable {
        /// The wording's own emphasis and colour in one run of a link, which outlast any change of state.
        struct Emphasis: Sendable, Hashable {
            var range: Range<Int>
            var style: LinkStyle
        }

        /// Where it is in the string.
        public internal(set) var range: Range<Int>
        /// Where it leads, or `nil` if it was given no destination or a refused one.
        public internal(set) var destination: Destination?
        /// The source's description of it.
        public internal(set) var title: String?
        /// The state in which it is shown.
        public internal(set) var state: LinkState
        var styles: LinkStyles
        var emphasis: [Emphasis] = []

        /// How it looks in a state, with every attribute set.
        public func style(for state: LinkState) -> LinkStyle { styles[state] }
    }

    /// The words and clause labels, with a line feed between paragraphs.
    public internal(set) var string = ""
    /// The runs, which cover the string in order.
    public internal(set) var runs: [Run] = []
    /// The paragraphs, which cover the string in order.
    public internal(set) var paragraphs: [Paragraph] = []
    /// Every link, in order.
    public internal(set) var links: [Link] = []
    /// The offset of each place that a link such as `#fees` can point at, by its name.
    public internal(set) var anchors: [String: Int] = [:]
    /// The language of the notice.
    public internal(set) var language: LanguageTag?
    /// The theme's alignment, for a view to apply.
    public internal(set) var alignment: ParagraphAlignment?
    /// The theme's line limit, for a view to apply.
    public internal(set) var lineLimit: Int?
    /// The theme's line-break mode, for a view to apply.
    public internal(set) var lineBreakMode = Theme.LineBreakMode.wordWrap
    /// What reading the source left out or found suspect. JSON does not hold these.
    public internal(set) var diagnostics: [Diagnostic] = []

    init() {}

    /// Sets a document in a theme.
    public init(_ document: Document, theme: Theme = Theme()) {
        var styler = Styler(theme: theme, document: document)
        styler.add(document.blocks)
        self = styler.finish()
    }

    /// Sets what a reader gave in a theme, and keeps its diagnostics.
    public init(_ conversion: Conversion, theme: Theme = Theme()) {
        self.init(conversion.document, theme: theme)
        diagnostics = conversion.diagnostics
    }

    /// The text in a range of offsets. Any part of the range outside the string is ignored.
    public subscript(range: Range<Int>) -> String {
        let units = string.utf16
        let kept = range.clamped(to: 0..<units.count)
        let start = units.index(units.startIndex, offsetBy: kept.lowerBound)
        return String(decoding: units[start..<units.index(start, offsetBy: kept.count)], as: UTF16.self)
    }

    /// The link that holds the character at an offset, in whatever state.
    public func link(at offset: Int) -> Link? {
        let index = links.firstIndex(past: offset, \.range)
        return index < links.count && links[index].range.contains(offset) ? links[index] : nil
    }

    /// A copy with one link in another state. The string and every range stay as they are.
    public func showing(_ link: Link, as state: LinkState) -> StyledText {
        changing(link) { $0.state = state }
    }

    /// A copy in which one link has a style of its own, laid over the theme's.
    public func styling(_ link: Link, with style: LinkStyle) -> StyledText {
        changing(link) { $0.override(with: style) }
    }

    /// The runs of a paragraph, cut off where it starts and ends.
    package func stretches(of paragraph: Paragraph) -> [(range: Range<Int>, run: RunStyle, paragraph: ParagraphStyle)] {
        runs[runs.firstIndex(past: paragraph.range.lowerBound, \.range)...]
            .prefix { $0.range.lowerBound < paragraph.range.upperBound }
            .map { ($0.range.clamped(to: paragraph.range), $0.style, paragraph.style) }
    }

    private func changing(_ link: Link, _ change: (inout Link) -> Void) -> StyledText {
        let index = links.firstIndex(past: link.range.lowerBound, \.range)
        guard index < links.count, links[index].range == link.range else { return self }
        var copy = self
        change(&copy.links[index])
        copy.restyleLink(at: index)
        return copy
    }

    /// Gives a link's runs the look of its state. No run reaches over the edge of a link or of its emphasis, so none
    /// needs to be split.
    mutating func restyleLink(at linkIndex: Int) {
        let link = links[linkIndex]
        let shown = link.styles[link.state]
        var index = runs.firstIndex(past: link.range.lowerBound, \.range)
        while index < runs.count, case let start = runs[index].range.lowerBound, start < link.range.upperBound {
            let place = link.emphasis.firstIndex(past: start, \.range)
            let isEmphasised = place < link.emphasis.count && link.emphasis[place].range.contains(start)
            let own = isEmphasised ? link.emphasis[place].style : LinkStyle()
            runs[index].style.isBold = own.isBold == true || shown.isBold == true
            runs[index].style.isItalic = own.isItalic == true || shown.isItalic == true
            runs[index].style.isUnderlined = own.isUnderlined == true || shown.isUnderlined == true
            runs[index].style.color = link.state == .normal ? own.color ?? shown.color : shown.color
            runs[index].style.link = link.state == .inactive ? nil : link.destination
            index += 1
        }
    }
}

extension StyledText.Link {
    mutating func override(with style: LinkStyle) {
        styles = styles.overridden(by: style)
        for index in emphasis.indices where style.color != nil { emphasis[index].style.color = nil }
    }
}

extension Array {
    /// The first of these ordered ranges that ends after `offset`, or `count`.
    func firstIndex(past offset: Int, _ range: (Element) -> Range<Int>) -> Int {
        var low = 0
        var high = count
        while low < high {
            let middle = (low + high) / 2
            if range(self[middle]).upperBound > offset { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
