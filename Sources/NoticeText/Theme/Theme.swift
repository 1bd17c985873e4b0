/// The one font and link style that replaces those of every source.
public struct Theme: Sendable, Hashable {
    /// What becomes of a source's own colours, fonts and sizes.
    public enum SourceStyles: String, Sendable, Hashable {
        /// The theme replaces them.
        case normalize
        /// They are kept, as validated values.
        case preserve
    }

    /// The font of the text.
    public var fontFamily: FontFamily = .system
    /// The size of body text: points in an app, CSS pixels in a page.
    public var fontSize: Double = 17
    /// The colour of the text, or `nil` to leave it to the view or the page.
    public var textColor: ThemeColor?
    /// How links look.
    public var link = LinkStyle(color: .blue, bold: true, italic: false, underline: false)
    /// What changes while a link is pressed.
    public var activeLink = LinkStyle()
    /// What changes for a link that leads nowhere.
    public var inactiveLink = LinkStyle()
    /// Whether a source's own appearance is replaced or kept.
    public var sourceStyles: SourceStyles = .normalize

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
        case .active: return activeLink.over(LinkStyle(color: normal.color?.opacity(0.6))).over(normal)
        case .inactive:
            // The lightest grey that still meets WCAG AA on white.
            return inactiveLink.over(LinkStyle(color: ThemeColor(red: 0x76, green: 0x76, blue: 0x76))).over(normal)
        }
    }
}
