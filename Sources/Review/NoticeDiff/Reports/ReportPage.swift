import NoticeText
import TextScanning

/// What the HTML reports share. Each is one file, with no script and no request.
package enum ReportPage {
    package static let closing: StaticString = "</main>\n</body>\n</html>\n"

    /// All up to the end of the first heading.
    package static func opening(titled title: String, stylesheet: StaticString) -> [UInt8] {
        var page: [UInt8] = []
        page.put(
            """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">

            """)
        page.putElement("title", title)
        page.put("\n<style>\n")
        page.put(colors)
        page.put(stylesheet)
        page.put("</style>\n</head>\n<body>\n<main>\n")
        page.putElement("h1", title)
        page.put("\n")
        return page
    }

    private static let colors: StaticString = """
        :root { color-scheme: light dark; --ink: #1c1e21; --faint: #565c64; --paper: #fff; --panel: #f5f6f8;
          --rule: #d3d7dd; --del: #a31515; --del-back: #fdecec; --ins: #0b47a8; --ins-back: #e8f0fe;
          --move: #14602e; --warn: #7a4a00; }
        @media screen and (prefers-color-scheme: dark) {
          :root { --ink: #e6e7e9; --faint: #a9afb8; --paper: #16181b; --panel: #212429; --rule: #40454d;
            --del: #ffa8a0; --del-back: #40201f; --ins: #a6c8ff; --ins-back: #192b4a; --move: #8edba4; --warn: #f2c46b; }
        }
        body { margin: 0; color: var(--ink); background: var(--paper); font: 1rem/1.5 system-ui, sans-serif; }
        del { color: var(--del); background: var(--del-back); text-decoration: line-through; }
        ins { color: var(--ins); background: var(--ins-back); text-decoration: underline; text-underline-offset: .18em; }
        del + ins { margin-inline-start: .15em; }

        """
}

extension [UInt8] {
    package mutating func putElement(_ name: String, _ text: String, class className: String? = nil) {
        put(text: "<" + name)
        putAttribute("class", className)
        put(">")
        putEscaped(text)
        put(text: "</\(name)>")
    }
}
