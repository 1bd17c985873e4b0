import NoticeHTML
import NoticeMarkdown
import NoticeText

/// One source, read: its wording, and what its front matter and the site say about it.
package struct Notice: Sendable {
    package let conversion: Conversion
    package let frontMatter: DataNode?
    /// From the front matter, the first heading, `<title>` or the file name, whichever comes first.
    package let title: String
    package let language: LanguageTag?
    /// Those of decoding, front matter and conversion together.
    package let diagnostics: [Diagnostic]
    private let statedDirection: TextDirection?

    /// Decodes and converts the bytes of the file at `path`. Diagnostics do not name the file.
    package init(
        _ file: [UInt8], path: String, syntax: SourceSyntax, configuration: SiteConfiguration,
        surroundings: Surroundings
    ) throws(Diagnostic) {
        let settings = configuration.settings(for: path)
        let options = configuration.readingOptions(with: settings)
        let text = try DecodedText(file, syntax: syntax, encoding: settings.encoding)
        let header = try text.bytes.withBytes(FrontMatter.init)
        conversion = try text.bytes.withBytes { source throws(Diagnostic) in
            let body = source.part(from: header.bodyStart)
            var surroundings = surroundings
            surroundings.firstLine = header.bodyLine
            switch syntax {
            case .html: return try HTMLReader(options: options).read(body, in: surroundings)
            case .markdown: return try MarkdownReader(options: options).read(body, in: surroundings)
            case .text:
                let start = body.part(0..<body.skip(from: 0, while: \.isSpace)).lastIndex { $0.isOne(of: "\r\n") }
                return Conversion(document: Document(verbatim: body.part(from: (start ?? -1) + 1).string))
            }
        }

        var problems = text.diagnostics + header.diagnostics
        func setting<Value>(_ name: String, _ wanted: String, _ make: (String) -> Value?) -> Value? {
            guard let node = header.values?[name], !node.isEmpty else { return nil }
            if let value = node.text.flatMap(make) { return value }
            let message = "'\(name)' is ignored, because it needs \(wanted)"
            problems.append(Diagnostic(.warning, .invalidFrontMatter, message, at: node.position))
            return nil
        }
        let tag = "a language tag such as en or pt-BR"
        let stated = setting("lang", tag, LanguageTag.init) ?? setting("language", tag, LanguageTag.init)
        language = stated ?? conversion.document.language ?? configuration.language
        statedDirection = setting("dir", "ltr, rtl or auto") { TextDirection(rawValue: $0.lowercased()) }
        let titles = [
            setting("title", "text; put it in quotation marks") { $0 },
            conversion.document.outline.lazy.map(\.wordingInForce).first { !$0.isEmpty }, conversion.declaredTitle,
        ]
        title = titles.lazy.compactMap { $0?.singleLine }.first { !$0.isEmpty } ?? Self.title(ofFileAt: path)
        frontMatter = header.values
        diagnostics = problems + conversion.diagnostics
    }

    var direction: TextDirection {
        statedDirection ?? conversion.document.direction ?? language?.direction ?? .leftToRight
    }

    /// Whether the wording shows the title, or one of its own, so that adding it would say it twice.
    var showsOwnTitle: Bool {
        let outline = conversion.document.outline
        if outline.first?.level == 1, outline.count(where: { $0.level == 1 }) == 1 { return true }
        let wanted = title.folded
        if outline.first?.wordingInForce.singleLine.folded == wanted { return true }
        switch conversion.document.blocks.first?.kind {
        case .paragraph(let runs): return runs.count < 20 && runs.text.singleLine.folded == wanted
        case .preformatted(let runs): return String(runs.text.prefix { $0 != "\n" }).singleLine.folded == wanted
        default: return false
        }
    }

    /// `terms-of-use.md` gives "Terms of use", and `privacy/index.md` gives "Privacy".
    private static func title(ofFileAt path: String) -> String {
        var name = path.lastPathPart.removingPathExtension
        if name.folded == "index", !path.parentPath.isEmpty { name = path.parentPath.lastPathPart }
        let spaced = Array(name.precomposed.utf8).withBytes { bytes in
            // The hyphens of a date stay.
            bytes.indices.map { index in
                let joinsDigits = bytes.at(index - 1).isDigit && bytes.at(index + 1).isDigit
                return bytes[index].isOne(of: "-_") && !joinsDigits ? .space : bytes[index]
            }
        }
        let words = String(utf8: spaced).singleLine
        return words.isEmpty ? name : words.prefix(1).uppercased() + words.dropFirst()
    }
}

extension String {
    /// The words, with one space between them and no control characters.
    var singleLine: String { printable.words.joined(separator: " ") }
}
