extension HTMLWriter {
    /// Appends HTML to put into someone else's page, inside a `<div>` if the document has a language or direction.
    package static func writeFragment(_ document: Document, into output: inout [UInt8]) {
        guard document.language != nil || document.direction != nil else { return write(document, into: &output) }
        output.put("<div")
        output.putAttributes(language: document.language, direction: document.shownDirection)
        output.put(">\n")
        write(document, into: &output)
        output.put("</div>\n")
    }

    /// Appends a page that needs no other file. A site's pages come from its templates instead.
    static func writePage(_ document: Document, theme: Theme, title: String, into output: inout [UInt8]) {
        output.put("<!DOCTYPE html>\n<html")
        output.putAttributes(language: document.language, direction: document.shownDirection)
        output.put(
            """
            >
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>
            """)
        output.putEscaped(title.printable)
        output.put(text: "</title>\n<style>\n\(theme.stylesheet)</style>\n</head>\n<body>\n<main>\n")
        write(document, into: &output)
        output.put("</main>\n</body>\n</html>\n")
    }
}

extension Theme {
    fileprivate var stylesheet: String {
        let family = fontFamily.css + (fontFamily == .system ? ", sans-serif" : "")
        let optional = [
            textColor.map { " color: \($0);" }, tracking.map { " letter-spacing: \(String(compact: $0))px;" },
            alignment.map { " text-align: \($0.rawValue);" },
        ]
        return """
            html { font: \(String(compact: fontSize))px/1.5 \(family);\(optional.compactMap { $0 }.joined()) }
            body { max-width: 42em; margin: 0 auto; padding: 0 1em; overflow-wrap: break-word; }
            a { \(declarations(for: .normal)) }
            a[href]:active { \(declarations(for: .active)) }
            a.\(ClassName.inactiveLink) { \(declarations(for: .inactive)) }
            pre { white-space: pre-wrap; }
            img { max-width: 100%; height: auto; }
            .\(ClassName.tableFrame) { overflow-x: auto; }
            table { border-collapse: collapse; }
            th, td { padding: .4em .7em; border: 1px solid #ccc; text-align: start; vertical-align: top; }

            """
    }

    private func declarations(for state: LinkState) -> String {
        let style = linkStyle(for: state)
        return "color: \(style.color ?? .blue); font-weight: \(style.isBold == true ? "bold" : "inherit"); "
            + "font-style: \(style.isItalic == true ? "italic" : "inherit"); "
            + "text-decoration: \(style.isUnderlined == true ? "underline" : "none");"
    }
}
