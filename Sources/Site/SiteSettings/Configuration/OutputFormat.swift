/// A form in which each notice is written.
package enum OutputFormat: String, Sendable, CaseIterable {
    case html, text, fragment, markdown, json, pdf

    /// What follows the name of the notice.
    package var suffix: String {
        switch self {
        case .html: ".html"
        case .text: ".txt"
        case .fragment: ".fragment.html"
        case .markdown: ".md"
        case .json: ".json"
        case .pdf: ".pdf"
        }
    }
}
