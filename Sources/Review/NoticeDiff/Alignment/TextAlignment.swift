import NoticeText

/// Which texts of one series became which of another, as a redline would pair them.
package struct TextAlignment {
    /// In order. A span has several texts where they were split or joined.
    package let kept: [Span]
    package let moved: [Span]

    /// Each text must have a visible character.
    package init(old: [(text: String, isHeading: Bool)], new: [(text: String, isHeading: Bool)]) {
        var tokenizer = Tokenizer()
        let sides = [old, new].map { texts in
            var document = Document()
            document.blocks = texts.map { text, isHeading in
                Block(isHeading ? .heading(Heading(level: 2, runs: [Run(text)])) : .paragraph([Run(text)]))
            }
            return Flattener.flatten(document, outline: ClauseOutline(document), with: &tokenizer)
        }
        let alignment = PassageAlignment(old: sides[0], new: sides[1])
        (kept, moved) = (alignment.kept, alignment.moved)
    }
}
