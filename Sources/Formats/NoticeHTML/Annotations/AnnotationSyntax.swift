import TextScanning

/// A way in which some tool lets an author type a comment or a tracked change into a text.
struct AnnotationSyntax {
    enum Meaning {
        case comment, htmlComment, insertion, deletion, substitution
        /// The passage that a comment is about. It is wording.
        case commentedPassage
    }

    let meaning: Meaning
    /// A space in one of these marks stands for any spaces and hyphens, as in `{%- comment -%}`, or for none.
    let opener: StaticString
    let closers: [StaticString]

    private init(_ meaning: Meaning, _ opener: StaticString, _ closers: StaticString...) {
        self.meaning = meaning
        self.opener = opener
        self.closers = closers
    }

    /// The comments of Liquid, Hugo, Handlebars, Mustache, Jinja, JSX, JSP and ERB, which stand in HTML too.
    private static let ofTemplates = [
        Self(.comment, "{% comment %}", "{% endcomment %}"), Self(.comment, "{% #", "%}"),
        Self(.comment, "{{ /*", "*/ }}"), Self(.comment, "{{< comment >}}", "{{< / comment >}}"),
        Self(.comment, "{{% comment %}}", "{{% / comment %}}"), Self(.comment, "{{!--", "--}}"),
        Self(.comment, "{{!", "}}"), Self(.comment, "{#", "#}"), Self(.comment, "{/*", "*/ }"),
        Self(.comment, "<%--", "--%>"), Self(.comment, "<%#", "%>"),
    ]

    /// Those of kramdown, Obsidian and CriticMarkup, and HTML's own. Editors turn two hyphens into a dash unasked.
    private static let ofMarkdown =
        ofTemplates + [
            Self(.comment, "{::comment}", "{:/comment}", "{:/}"), Self(.comment, "%%", "%%"),
            Self(.comment, "{>>", "<<}"), Self(.commentedPassage, "{==", "==}"), Self(.insertion, "{++", "++}"),
            Self(.deletion, "{--", "--}"), Self(.deletion, "{—", "—}"), Self(.deletion, "{–", "–}"),
            Self(.substitution, "{~~", "~~}"), Self(.htmlComment, "<!--", "-->", "—>", "–>"),
            Self(.comment, "<!-", "->", "—>", "–>"), Self(.comment, "<!—", "->", "—>", "–>"),
            Self(.comment, "<!–", "->", "—>", "–>"),
        ]

    /// The syntax that opens at `index`, and the end of its opening mark.
    static func opening(in text: Bytes, at index: Int, isMarkdown: Bool) -> (syntax: Self, end: Int)? {
        let next = text.at(index + 1)
        guard !next.isAlphanumeric, next > .space, text[index] != "<" || next.isOne(of: "!%") else { return nil }
        // A doubled percent sign after a number is how some programs write one.
        if text[index] == "%", text.at(index - 1).isDigit, !text.at(index + 2).isWordByte { return nil }
        for syntax in isMarkdown ? ofMarkdown : ofTemplates {
            guard let end = text.end(of: syntax.opener, at: index) else { continue }
            if next == "#", !text.at(end).isOne(of: " \t\r\n-") {
                // `{#fees}` gives a heading its id.
                let brace = text.cut(at: end + 1000).skip(from: end) { $0 != "}" }
                guard text.has("#}", at: brace - 1) else { return nil }
            }
            return (syntax, end)
        }
        return nil
    }

    /// The closing mark. One that was forgotten must not take the wording up to the end of the next annotation.
    func closer(in text: Bytes, from start: Int) -> Range<Int>? {
        for index in start..<text.count where !text[index].isAlphanumeric && !text[index].isSpace {
            for closer in closers {
                if let end = text.end(of: closer, at: index) { return index..<end }
            }
            if text.end(of: opener, at: index) != nil { break }
        }
        return nil
    }
}

extension Bytes {
    fileprivate func end(of mark: StaticString, at start: Int) -> Int? {
        var index = start
        for byte in mark.bytes {
            if byte == .space {
                index = cut(at: index + 20).skip(from: index) { $0.isSpace || $0 == "-" }
            } else if at(index) == byte {
                index += 1
            } else {
                return nil
            }
        }
        return index
    }
}
