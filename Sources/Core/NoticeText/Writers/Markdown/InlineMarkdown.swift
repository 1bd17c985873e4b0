import TextScanning

extension StyledText {
    /// Markdown with no HTML and no block syntax, for SwiftUI's `Text`. Parse it as inline only, keeping white space.
    ///
    /// It has the bold, italic, struck and code runs and the working links, with each link's style applied.
    /// Markdown has no colour, size or underline.
    public func inlineMarkdown() -> String {
        var writer = InlineMarkdown()
        let units = Array(string.utf16)
        for (index, paragraph) in paragraphs.enumerated() {
            if index > 0 { writer.startLine(paragraph.style) }
            for (range, style, _) in stretches(of: paragraph) {
                writer.add(String(decoding: units[range].filter { $0 != 0x0A }, as: UTF16.self), style: style)
            }
        }
        return writer.finish()
    }
}

/// Writes emphasis with delimiters alone, since there is no HTML to fall back on.
///
/// CommonMark ignores a delimiter with a space inside it or, at times, a letter outside it. So spaces move outside,
/// and such a letter becomes an entity, which counts as punctuation.
private struct InlineMarkdown {
    private struct Look: Equatable {
        var link: Destination?
        var isStruck = false
        var stars = 0
        var isCode = false
    }

    private var pieces: [(text: [Unicode.Scalar], look: Look)] = []
    private var output: [UInt8] = []

    mutating func startLine(_ style: ParagraphStyle) {
        writeLine()
        output.put(style.spacingBefore > 0 ? "\n\n" : "\n")
        // Ordinary spaces would start a code block. A step of indent is a little over one em.
        let steps = Int(min(style.firstLineIndent / 20, 8).rounded(.up))
        output.put(text: String(repeating: "\u{2003}", count: steps))
    }

    mutating func add(_ words: String, style: RunStyle) {
        var shown = words
        // As in plain text, raised and lowered digits have characters of their own.
        if let rise = style.baselineOffset, rise != 0, !words.isEmpty {
            let run = Run(words, traits: rise > 0 ? .superscript : .subscript)
            shown = String(writing: { $0.putPlain([run], address: \.address) })
        }
        let text = shown.unicodeScalars.map { $0 == "\t" ? " " : $0 }
        let look = Look(
            link: style.link, isStruck: style.isStruckThrough, stars: (style.isBold ? 2 : 0) + (style.isItalic ? 1 : 0),
            isCode: style.isMonospaced && !text.contains { $0 == "`" || $0 == "]" })
        if pieces.last?.look == look {
            pieces[pieces.count - 1].text += text
        } else if !text.isEmpty {
            pieces.append((text, look))
        }
    }

    mutating func finish() -> String {
        writeLine()
        return String(utf8: output)
    }

    private mutating func writeLine() {
        var parts: [(text: ArraySlice<Unicode.Scalar>, look: Look)] = []
        for (text, look) in pieces {
            let start = text.firstIndex { Flank($0.value) != .space } ?? text.count
            let end = text.lastIndex { Flank($0.value) != .space }.map { $0 + 1 } ?? start
            let plain = Look(link: look.link)
            parts += [(text[..<start], plain), (text[start..<end], look), (text[end...], plain)].filter {
                !$0.0.isEmpty
            }
        }
        pieces = []
        var usesUnderscores = false
        for (index, (text, look)) in parts.enumerated() {
            let before = index > 0 && parts[index - 1].look.link == look.link ? parts[index - 1].look : nil
            let after = index + 1 < parts.count && parts[index + 1].look.link == look.link ? parts[index + 1].look : nil
            if look.link != nil, before == nil { output.put("[") }
            if look.isStruck, before?.isStruck != true { output.put("~~") }
            // Neighbours take turns, so that their delimiters are not counted together.
            usesUnderscores = (before?.stars ?? 0) > 0 && !usesUnderscores
            let delimiter = repeatElement(UInt8(ascii: usesUnderscores ? "_" : "*"), count: look.stars)
            output += delimiter
            // Backticks that touched would be counted together too.
            if look.isCode, output.last != UInt8(ascii: "`") {
                output.put(text: "`" + String(String.UnicodeScalarView(text)) + "`")
            } else {
                func isDelimited(_ other: Look?) -> Bool {
                    other.map { $0.stars > 0 || ($0.isStruck && !look.isStruck) } ?? false
                }
                // The asterisks of `(*)` and `*.example.com` are read as wording.
                let follows = String(String.UnicodeScalarView(after == nil ? [] : parts[index + 1].text.prefix(3)))
                let closesBracket = follows.drop(while: \.isNumber).first.map(")）".contains) == true
                let endsInBracket = (text.last == "(" || text.last == "（") && closesBracket
                let encoded = (first: look.stars == 1 && text.first == ".", last: endsInBracket)
                write(
                    text, guardsStart: isDelimited(before), guardsEnd: isDelimited(after), startsLine: index == 0,
                    encoding: encoded)
            }
            output += delimiter
            if look.isStruck, after?.isStruck != true { output.put("~~") }
            guard let link = look.link, after == nil else { continue }
            output.put("](")
            output.putMarkdown(link)
            output.put(")")
        }
    }

    private mutating func write(
        _ text: ArraySlice<Unicode.Scalar>, guardsStart: Bool, guardsEnd: Bool, startsLine: Bool,
        encoding: (first: Bool, last: Bool)
    ) {
        // A reader joins the entities to the text before it looks for bare addresses, so the whole is escaped.
        // It looks for emphasis first, though, and then an underscore beside an entity is no longer inside a word.
        var escaped: [UInt8] = []
        String(String.UnicodeScalarView(text)).withBytes {
            escaped.putMarkdown($0, startsLine: startsLine, escapesEachUnderscore: guardsStart || guardsEnd)
        }
        var middle = String(utf8: escaped).unicodeScalars[...]
        let first =
            (encoding.first && middle.first == ".")
                || (guardsStart && middle.first.map { Flank($0.value).endsWord } == false) ? middle.popFirst() : nil
        let last =
            encoding.last || (guardsEnd && middle.last.map { Flank($0.value).endsWord } == false)
            ? middle.popLast() : nil
        if let first { output.putEntity(first.value) }
        output.put(text: String(middle))
        if let last { output.putEntity(last.value) }
    }
}
