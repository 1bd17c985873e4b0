/// The language in which a notice is written.
package enum SourceSyntax: String, Sendable {
    case html, markdown, text, docx

    /// The syntax that a lowercase file extension stands for.
    package init?(extension name: String) {
        switch name {
        case "md", "markdown", "mdown", "mkd", "mdx": self = .markdown
        case "html", "htm", "xhtml": self = .html
        case "txt": self = .text
        case "docx": self = .docx
        default: return nil
        }
    }
}
