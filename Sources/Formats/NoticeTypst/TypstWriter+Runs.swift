import NoticeText
import TextScanning

extension TypstWriter {
    private static let functions: [(Traits, String)] = [
        (.bold, "strong"), (.italic, "emph"), ([.underline, .inserted], "underline"),
        ([.strikethrough, .deleted], "strike"),
        (.highlighted, "highlight"), (.capitals, "upper"), (.smallCapitals, "smallcaps"), (.superscript, "super"),
        (.subscript, "sub"), (.code, "mono"),
    ]

    mutating func write(_ runs: [Run]) {
        source.put("{ ")
        var rest = runs[...]
        while let first = rest.first {
            let linked = rest.prefix { $0.format.link == first.format.link }
            rest = rest.dropFirst(linked.count)
            let isLink = !linked.allSatisfy(\.text.trimmed.isEmpty) && open(first.format.link?.destination)
            for run in linked { write(run) }
            if isLink { source.put("}); ") }
        }
        source.put("[] }")
    }

    mutating func place(_ anchor: Anchor) {
        guard placedAnchors.insert(anchor.name).inserted else { return }
        source.put("anchor(")
        source.putLiteral("#" + anchor.name)
        source.put("); ")
    }

    /// Typst refuses a link to a place that the document lacks.
    private mutating func open(_ destination: Destination?) -> Bool {
        guard let destination else { return false }
        let anchor = destination.kind == .fragment ? String(destination.address.dropFirst()).percentDecoded : nil
        guard anchor.map(anchors.contains) != false else { return false }
        source.put(anchor == nil ? "link((" : "link(label(")
        source.putLiteral(anchor.map { "#" + $0 } ?? destination.address)
        source.put("), { ")
        return true
    }

    private mutating func write(_ run: Run) {
        if case .anchor(let anchor) = run.content { return place(anchor) }
        let functions = Self.functions.filter { !run.format.traits.isDisjoint(with: $0.0) }
        for (_, name) in functions { source.put(text: name + "(") }
        source.put("{ ")
        source.putSettings(language: run.format.details?.language, direction: run.format.details?.direction)
        switch run.content {
        case .text(let text): write(words: text)
        case .image(let image): write(image)
        case .lineBreak, .anchor: source.put("linebreak()")
        }
        source.put(text: " }" + String(repeating: ")", count: functions.count) + "; ")
    }

    /// A word that is longer than the line gets places to break at, best after a mark. They add no character to it.
    private mutating func write(words text: String) {
        let limit = max(4, room * 9 / 10)
        source.put("[]; ")
        var piece = ""
        for word in text.replacing("\t", with: "    ").split(separator: " ", omittingEmptySubsequences: false) {
            var length = 0
            for letter in word.utf8.count > limit && word.count > limit ? word : "" {
                piece.append(letter)
                length =
                    letter.isNewline || DisplayWidth.isIdeographic(letter.unicodeScalars.first?.value ?? 0)
                    ? 0 : length + 1
                guard length >= limit * 3 / 4 || (length > 2 && "_./@=&".contains(letter)) else { continue }
                source.putLiteral(piece)
                // Typst drops a space of no width.
                source.put("; h(0.01pt); ")
                (piece, length) = ("", 0)
            }
            piece += (word.utf8.count > limit && word.count > limit ? "" : word) + " "
        }
        source.putLiteral(String(utf8: Array(piece.utf8.dropLast())))
    }

    private mutating func write(_ shown: Image) {
        let path = shown.source.address.splittingAddress().path.lowercased()
        guard Self.imageExtensions.contains(where: { path.hasSuffix("." + $0) }), let bytes = image(shown.source) else {
            missingImages.append(shown.source)
            return write(words: shown.alternativeText)
        }
        // Without an extension, Typst goes by the bytes.
        let name = "image\(images.count)"
        images[name] = bytes
        source.put(
            text: "picture(\"\(name)\", \(shown.width.map { "\(min($0 * 3 / 4, max(1, room) * 5))pt" } ?? "auto"), ")
        source.putLiteral(shown.alternativeText.trimmed)
        source.put(")")
    }
}

extension [UInt8] {
    mutating func putLiteral(_ text: String) {
        put("\"")
        for byte in text.utf8 {
            if byte < .space || byte.isOne(of: "\"\\") {
                put(text: "\\u{\(String(byte, radix: 16))}")
            } else {
                append(byte)
            }
        }
        put("\"")
    }

    /// Typst knows only a language and a region.
    mutating func putSettings(language: LanguageTag?, direction: TextDirection?) {
        if let language, (2...3).contains(language.primary.utf8.count) {
            let parts: [Substring] = language.description.split(separator: "-")
            let region = parts.dropFirst().first(where: { $0.count == 2 })
            put("set text(lang: ")
            putLiteral(language.primary)
            put(", region: ")
            if let region { putLiteral(String(region)) } else { put("none") }
            put("); ")
        }
        if let direction, direction != .automatic { put(text: "set text(dir: \(direction.rawValue)); ") }
    }
}
