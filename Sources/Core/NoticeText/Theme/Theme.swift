/// The one font and link style that replaces those of every source.
///
///     let theme = Theme().fontSize(22).linkColor(.purple).linkUnderline()
public struct Theme: Sendable, Hashable {
    /// What becomes of a source's own colours, fonts and sizes.
    public enum SourceStyles: String, Sendable, Hashable {
        /// The theme replaces them.
        case normalize
        /// They are kept, as validated values.
        case preserve
    }

    /// What a view does with a line that does not fit.
    public enum LineBreakMode: String, Sendable, Hashable {
        /// It wraps between words.
        case wordWrap
        /// It wraps between any two characters.
        case characterWrap
        /// It is cut off.
        case clip
        /// An ellipsis stands for its start.
        case truncateHead
        /// An ellipsis stands for its middle.
        case truncateMiddle
        /// An ellipsis stands for its end.
        case truncateTail
    }

    /// The font of the text.
    public var fontFamily: FontFamily = .system
    /// The size of body text: points in an app, CSS pixels in a page.
    ///
    /// It is held between 1 and 1000, and a value that is not finite is ignored.
    public var fontSize: Double = 17 {
        didSet { fontSize = fontSize.length(in: 1...1000) ?? oldValue }
    }
    /// Space added between letters, or `nil` for the font's own. It is held between -1000 and 1000.
    public var tracking: Double? {
        didSet { tracking = tracking?.length(in: -1000...1000) }
    }
    /// The colour of the text, or `nil` to leave it to the view or the page.
    public var textColor: ThemeColor?
    /// How links look.
    public var link = LinkStyle(color: .blue, isBold: true, isItalic: false, isUnderlined: false)
    /// What changes while a link is pressed.
    public var activeLink = LinkStyle()
    /// What changes for a link that leads nowhere.
    public var inactiveLink = LinkStyle()
    /// Whether a source's own appearance is replaced or kept.
    public var sourceStyles: SourceStyles = .normalize
    /// How a view should align paragraphs that have no alignment of their own, or `nil` for their usual edge.
    public var alignment: ParagraphAlignment?
    /// The most lines that a view should show, or `nil` for all. A number below 1 means all.
    public var lineLimit: Int? {
        didSet { lineLimit = lineLimit.flatMap { $0 > 0 ? $0 : nil } }
    }
    /// What a view should do with a line that does not fit.
    public var lineBreakMode = LineBreakMode.wordWrap

    /// The system font at 17, with links that are blue, bold and not underlined.
    public init() {}

    /// How a link looks in a state, with every attribute set.
    ///
    /// Unless the theme says otherwise, an active link has the link colour, partly transparent, and an inactive one
    /// is grey.
    public func linkStyle(for state: LinkState) -> LinkStyle {
        let normal = link.over(Theme().link)
        switch state {
        case .normal: return normal
        case .active: return activeLink.over(LinkStyle(color: normal.pressedColor)).over(normal)
        case .inactive:
            // The lightest grey that still meets WCAG AA on white.
            return inactiveLink.over(LinkStyle(color: ThemeColor(red: 0x76, green: 0x76, blue: 0x76))).over(normal)
        }
    }
}

extension Double {
    /// The nearest value in `range`, with the three decimals that CSS and JSON get. `nil` if it is not finite.
    package func length(in range: ClosedRange<Double>) -> Double? {
        isFinite ? (min(max(self, range.lowerBound), range.upperBound) * 1000).rounded() / 1000 : nil
    }
}
