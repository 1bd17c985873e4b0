import TextScanning

extension Tokenizer {
    /// Reads the text of an element such as `style`, or its end tag once the text is used up.
    mutating func readRawText(_ model: ContentModel, in element: Tag, store: inout TokenStore) -> Token {
        let end: Int
        switch model {
        case .plainText: end = source.count
        case .script: end = endOfScript()
        default: end = (position..<source.count).first { hasEndTag(element, at: $0) } ?? source.count
        }
        guard end > position else { return readTag(.endTag, store: &store) }
        let offset = offset
        let text = copy(upTo: end, references: model == .escapableRawText ? .text : .none, store: &store)
        return Token(kind: .text, text: text, offset: offset)
    }

    /// After `<!--`, a `<script>` hides the next `</script>`, as old pages that wrote out scripts expected.
    private func endOfScript() -> Int {
        var isEscaped = false
        var isNested = false
        for index in position..<source.count {
            if source[index] == "<" {
                if hasEndTag(.script, at: index) {
                    guard isNested else { return index }
                    isNested = false
                } else if isEscaped {
                    isNested = isNested || hasName(.script, at: index + 1)
                } else {
                    isEscaped = source.has("<!--", at: index)
                }
            } else if isEscaped, source[index] == ">", source.has("--", at: index - 2) {
                isEscaped = false
                isNested = false
            }
        }
        return source.count
    }

    @inline(__always)
    private func hasEndTag(_ tag: Tag, at index: Int) -> Bool {
        source[index] == "<" && source.has("/", at: index + 1) && hasName(tag, at: index + 2)
    }

    private func hasName(_ tag: Tag, at index: Int) -> Bool {
        let name = tag.nameBytes
        return index + name.count < source.count && source.has(anyCaseOf: name, at: index)
            && source[index + name.count].endsName
    }
}
