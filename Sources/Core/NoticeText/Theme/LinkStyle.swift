/// The states in which a link can be shown.
public enum LinkState: String, Sendable, Hashable, CaseIterable {
    /// At rest.
    case normal
    /// While it is pressed.
    case active
    /// Switched off, or with a destination that was refused.
    case inactive
}

/// How a link looks. An attribute that is `nil` is taken from the style beneath.
///
/// A style only adds emphasis: a link inside bold wording is bold even where `isBold` is false.
public struct LinkStyle: Sendable, Hashable {
    /// The colour of the link's text.
    public var color: ThemeColor?
    /// Whether links are bold.
    public var isBold: Bool?
    /// Whether links are italic.
    public var isItalic: Bool?
    /// Whether links are underlined.
    public var isUnderlined: Bool?

    /// A style that sets the given attributes.
    public init(color: ThemeColor? = nil, isBold: Bool? = nil, isItalic: Bool? = nil, isUnderlined: Bool? = nil) {
        self.color = color
        self.isBold = isBold
        self.isItalic = isItalic
        self.isUnderlined = isUnderlined
    }

    var pressedColor: ThemeColor? { color?.opacity(0.6) }

    func over(_ base: LinkStyle) -> LinkStyle {
        LinkStyle(
            color: color ?? base.color, isBold: isBold ?? base.isBold, isItalic: isItalic ?? base.isItalic,
            isUnderlined: isUnderlined ?? base.isUnderlined)
    }
}

/// The style of one link in each state.
struct LinkStyles: Sendable, Hashable {
    var normal: LinkStyle
    var active: LinkStyle
    var inactive: LinkStyle

    subscript(state: LinkState) -> LinkStyle {
        switch state {
        case .normal: normal
        case .active: active
        case .inactive: inactive
        }
    }

    /// Lays `style` over each state. An inactive link keeps its colour, which is all that tells it from a working one.
    func overridden(by style: LinkStyle) -> LinkStyles {
        var pressed = style
        pressed.color = style.pressedColor
        var colorless = style
        colorless.color = nil
        return LinkStyles(normal: style.over(normal), active: pressed.over(active), inactive: colorless.over(inactive))
    }
}

extension Theme {
    var linkStyles: LinkStyles {
        LinkStyles(
            normal: linkStyle(for: .normal), active: linkStyle(for: .active), inactive: linkStyle(for: .inactive))
    }
}
