/// Text and links put together in code. Nothing in a component is ever read as markup.
///
///     let sentence = "I accept the " + .link("Terms", to: Destination("https://example.com/terms")) + "."
///     let text = StyledText(sentence, theme: theme)
public struct TextComponent: Sendable, Hashable, ExpressibleByStringInterpolation {
    /// The emphasis of a component's own wording, to which a link's style may add.
    public struct Preset: Sendable, Hashable {
        let traits: Traits

        /// No emphasis.
        public static var standard: Preset { Preset(traits: []) }
        /// Bold.
        public static var bold: Preset { Preset(traits: .bold) }
        /// Italic.
        public static var italic: Preset { Preset(traits: .italic) }
        /// Bold and italic.
        public static var boldItalic: Preset { Preset(traits: [.bold, .italic]) }
    }

    fileprivate struct Piece: Sendable, Hashable {
        var text: String
        var format: Format
        var style: LinkStyle?
    }

    fileprivate var pieces: [Piece] = []

    /// Text with no emphasis.
    public init(stringLiteral text: String) {
        self = .text(text)
    }

    /// The components, one after another.
    public init(joining components: [TextComponent]) {
        pieces = components.flatMap(\.pieces)
    }

    private init(_ text: String, format: Format, style: LinkStyle? = nil) {
        let kept = text.withoutControls
        if !kept.isEmpty { pieces = [Piece(text: kept, format: format, style: style)] }
    }

    /// Text, in which a line feed starts a new line.
    public static func text(_ text: String, _ preset: Preset = .standard) -> TextComponent {
        TextComponent(text, format: Format(traits: preset.traits))
    }

    /// A link.
    ///
    /// - Parameters:
    ///   - label: Its text. If this is empty, the address is shown.
    ///   - destination: Where it leads. With `nil` it is inactive.
    ///   - preset: The emphasis of the label.
    ///   - style: Attributes that replace those of the theme's link style.
    /// - Returns: The component.
    public static func link(
        _ label: String, to destination: Destination?, _ preset: Preset = .standard, style: LinkStyle? = nil
    ) -> TextComponent {
        TextComponent(
            label.isEmpty ? destination?.address ?? "" : label,
            format: Format(traits: preset.traits, link: Link(destination: destination)), style: style)
    }

    /// One component after the other.
    public static func + (left: TextComponent, right: TextComponent) -> TextComponent {
        TextComponent(joining: [left, right])
    }
}

extension StyledText {
    /// Sets components in a theme. The string is exactly their text.
    public init(_ component: TextComponent, theme: Theme = Theme()) {
        var styler = Styler(theme: theme, document: Document())
        styler.startParagraph()
        for piece in component.pieces {
            // Two links in a row stay two, even if they lead to the same place.
            if piece.format.link != nil { styler.openLink = nil }
            styler.add([NoticeText.Run(.text(piece.text), format: piece.format)])
            if let style = piece.style { styler.text.links[styler.text.links.count - 1].override(with: style) }
        }
        self = styler.finish()
    }
}

extension Document {
    /// A notice of components, in which an empty line starts a new paragraph. Link styles belong to styled text only.
    public init(_ component: TextComponent) {
        var paragraphs = ParagraphCollector()
        for piece in component.pieces { paragraphs.add(piece.text, format: piece.format) }
        self.init(blocks: paragraphs.finish().map { Block(.paragraph($0)) })
    }
}
