/// Chainable copies. Each changes one thing and leaves the theme that it is called on as it was.
extension Theme {
    /// A copy in another font. Each run keeps its bold and italic.
    public func fontFamily(_ family: FontFamily) -> Theme { changed { $0.fontFamily = family } }

    /// A copy with another size of body text.
    public func fontSize(_ size: Double) -> Theme { changed { $0.fontSize = size } }

    /// A copy with space added between letters.
    public func tracking(_ length: Double?) -> Theme { changed { $0.tracking = length } }

    /// A copy with another text colour, or with none.
    public func textColor(_ color: ThemeColor?) -> Theme { changed { $0.textColor = color } }

    /// A copy with another link colour.
    public func linkColor(_ color: ThemeColor) -> Theme { changed { $0.link.color = color } }

    /// A copy whose links are bold, or are not.
    public func linkBold(_ isBold: Bool = true) -> Theme { changed { $0.link.isBold = isBold } }

    /// A copy whose links are italic, or are not.
    public func linkItalic(_ isItalic: Bool = true) -> Theme { changed { $0.link.isItalic = isItalic } }

    /// A copy whose links are underlined, or are not.
    public func linkUnderline(_ isUnderlined: Bool = true) -> Theme { changed { $0.link.isUnderlined = isUnderlined } }

    /// A copy in which pressed links have this style.
    public func activeLink(_ style: LinkStyle) -> Theme { changed { $0.activeLink = style } }

    /// A copy in which inactive links have this style.
    public func inactiveLink(_ style: LinkStyle) -> Theme { changed { $0.inactiveLink = style } }

    /// A copy that replaces or keeps a source's own appearance.
    public func sourceStyles(_ choice: SourceStyles) -> Theme { changed { $0.sourceStyles = choice } }

    /// A copy with another alignment.
    public func alignment(_ alignment: ParagraphAlignment?) -> Theme { changed { $0.alignment = alignment } }

    /// A copy with another line limit.
    public func lineLimit(_ limit: Int?) -> Theme { changed { $0.lineLimit = limit } }

    /// A copy with another line-break mode.
    public func lineBreakMode(_ mode: LineBreakMode) -> Theme { changed { $0.lineBreakMode = mode } }

    private func changed(_ change: (inout Theme) -> Void) -> Theme {
        var copy = self
        change(&copy)
        return copy
    }
}
