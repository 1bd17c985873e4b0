/// How a stretch of styled text looks. Lengths are in points.
public struct RunStyle: Sendable, Hashable {
    /// The name of a font family, or a generic one such as `system-ui`, `serif` or `monospace`.
    public var font = "system-ui"
    /// The size of the font.
    public var size: Double = 17
    /// Whether the text is bold.
    public var isBold = false
    /// Whether the text is italic.
    public var isItalic = false
    /// Whether lowercase letters are drawn as small capitals.
    public var usesSmallCapitals = false
    /// The colour of the text, or `nil` for the view's.
    public var color: ThemeColor?
    /// The colour behind highlighted text.
    public var backgroundColor: ThemeColor?
    /// Whether the text is underlined, as inserted wording is.
    public var isUnderlined = false
    /// The colour of the underline, or `nil` for that of the text.
    public var underlineColor: ThemeColor?
    /// Whether the text is struck through, as deleted wording is.
    public var isStruckThrough = false
    /// The colour of the line through the text, or `nil` for that of the text.
    public var strikethroughColor: ThemeColor?
    /// The source's own letter spacing.
    public var kern: Double?
    /// The theme's letter spacing.
    public var tracking: Double?
    /// How far the text is raised, or lowered if negative.
    public var baselineOffset: Double?
    /// Where a tap leads. It is `nil` in an inactive link.
    public var link: Destination?
    /// The language, where it differs from that of the whole text.
    public var language: LanguageTag?
    /// The direction, where the run is set apart from its paragraph's.
    public var direction: TextDirection?

    /// Plain text in the system font at 17.
    public init() {}

    package var isMonospaced: Bool { font == "monospace" }
}

/// How one paragraph of styled text is set. Lengths are in points.
public struct ParagraphStyle: Sendable, Hashable {
    /// From 1 to 6 for a heading. Its runs already have their size and weight.
    public internal(set) var headingLevel: Int?
    /// The clause number or bullet with which the paragraph's text starts. In a list, a tab follows it.
    public internal(set) var label: String?
    /// The distance of wrapped lines from the leading edge. It is also where the tab after a label stops.
    public internal(set) var indent: Double = 0
    /// The distance of the first line from the leading edge.
    public internal(set) var firstLineIndent: Double = 0
    /// The space above the paragraph.
    public internal(set) var spacingBefore: Double = 0
    /// The source's alignment, or `nil` for that of the whole text.
    public internal(set) var alignment: ParagraphAlignment?
    /// The writing direction, or `nil` if the source gave none.
    public internal(set) var direction: TextDirection?
}
