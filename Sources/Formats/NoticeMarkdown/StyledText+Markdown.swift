import NoticeText

extension StyledText {
    /// Reads Markdown and sets it in a theme. What was left out is in `diagnostics`.
    ///
    ///     let text = try StyledText(markdown: source, theme: Theme().fontSize(22).linkColor(.purple))
    ///
    /// - Parameters:
    ///   - markdown: The source.
    ///   - theme: How it should look. Its `sourceStyles` replaces that of the options.
    ///   - options: How it is read.
    /// - Throws: A `Diagnostic` with the code `limit-exceeded`, if the source is too large or too deeply nested.
    public init(markdown: String, theme: Theme = Theme(), options: ReadingOptions = ReadingOptions()) throws(Diagnostic)
    {
        self.init(try MarkdownReader(options: options.following(theme)).read(markdown), theme: theme)
    }
}

extension StyledTextCache {
    /// The same as `StyledText(markdown:theme:options:)`, converted only if the cache does not hold it.
    public func text(markdown: String, theme: Theme = Theme(), options: ReadingOptions = ReadingOptions())
        throws(Diagnostic) -> StyledText
    {
        try text(for: Key(markdown, .markdown, theme, options)) { () throws(Diagnostic) in
            try StyledText(markdown: markdown, theme: theme, options: options)
        }
    }
}
