import NoticeHTML
import NoticeMarkdown
import NoticeText

let preserving = ReadingOptions(sourceStyles: .preserve)

func document(html: String, _ options: ReadingOptions = ReadingOptions()) throws -> Document {
    try HTMLReader(options: options).read(html).document
}

func document(markdown: String, _ options: ReadingOptions = ReadingOptions()) throws -> Document {
    try MarkdownReader(options: options).read(markdown).document
}

extension StyledText {
    /// Each run's text, followed by whatever is not plain about it.
    var brief: [String] {
        runs.map { run in
            let style = run.style
            let flags = [
                (style.isBold, "b"), (style.isItalic, "i"), (style.isUnderlined, "u"), (style.isStruckThrough, "s"),
            ]
            let notes = flags.filter(\.0).map(\.1) + [style.color?.description, style.link?.address].compactMap { $0 }
            return self[run.range] + (notes.isEmpty ? "" : "{" + notes.joined(separator: " ") + "}")
        }
    }

    func style(of words: String) -> RunStyle? {
        runs.first { self[$0.range] == words }?.style
    }
}
