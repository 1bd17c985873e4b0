import NoticeText

extension StyledText {
    /// Reads HTML and sets it in a theme. What was left out is in `diagnostics`.
    ///
    ///     let text = try StyledText(html: source, theme: Theme().fontSize(22).linkColor(.purple))
    ///
    /// - Parameters:
    ///   - html: The source.
    ///   - theme: How it should look. Its `sourceStyles` replaces that of the options.
    ///   - options: How it is read.
    /// - Throws: A `Diagnostic` with the code `limit-exceeded`, if the source is too large or too deeply nested.
    public init(html: String, theme: Theme = Theme(), options: ReadingOptions = ReadingOptions()) throws(Diagnostic) {
        self.init(try HTMLReader(options: options.following(theme)).read(html), theme: theme)
    }
}

extension StyledTextCache {
    /// The same as `StyledText(html:theme:options:)`, converted only if the cache does not hold it.
    public func text(html: String, theme: Theme = Theme(), options: ReadingOptions = ReadingOptions())
        throws(Diagnostic) -> StyledText
    {
        try text(for: Key(html, .html, theme, options)) { () throws(Diagnostic) in
            try StyledText(html: html, theme: theme, options: options)
        }
    }
}
