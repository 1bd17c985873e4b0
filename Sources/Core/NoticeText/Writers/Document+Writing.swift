extension Document {
    /// HTML to put into a page of your own. It has no theme, and carries the notice's language and direction.
    public func htmlFragment() -> String {
        String(writing: { HTMLWriter.writeFragment(self, into: &$0) })
    }

    /// A complete page in the theme, which needs no other file.
    ///
    /// - Parameters:
    ///   - theme: The font and the link styles.
    ///   - title: The page's title. By default it is the first heading.
    /// - Returns: The page's HTML.
    public func htmlPage(theme: Theme = Theme(), title: String? = nil) -> String {
        String(writing: {
            HTMLWriter.writePage(self, theme: theme, title: title ?? outline.first?.text ?? "", into: &$0)
        })
    }

    /// Text wrapped at 78 columns, with each link's address after its label.
    public func plainText() -> String {
        String(writing: { PlainTextWriter.write(self, into: &$0) })
    }

    /// Markdown with GitHub's additions, and HTML wherever Markdown cannot say the same.
    public func markdown() -> String {
        String(writing: { MarkdownWriter.write(self, into: &$0) })
    }
}

extension String {
    init(writing write: (inout [UInt8]) -> Void) {
        var output: [UInt8] = []
        write(&output)
        self.init(utf8: output)
    }
}
