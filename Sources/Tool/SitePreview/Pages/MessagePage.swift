import NoticeText

/// The pages that stand in for one of the site's.
enum MessagePage {
    static let nothingBuilt = page("Nothing has been built yet") {
        $0.put("The site appears here as soon as it builds.")
    }

    static func notFound(_ path: String, home: String) -> [UInt8] {
        page("Not found") { html in
            html.put("The site has nothing at <code>")
            html.putEscaped(path.printable)
            html.put("</code>. A draft appears only with <code>--drafts</code>. <a")
            html.putAttribute("href", home)
            html.put(">Go to the index</a>.")
        }
    }

    private static func page(_ title: String, message: (inout [UInt8]) -> Void) -> [UInt8] {
        var html: [UInt8] = []
        html.put(
            text: """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>\(title)</title>
                <style>:root { color-scheme: light dark; font: 17px/1.6 system-ui, sans-serif; }
                main { max-width: 40em; margin: 3em auto; padding: 0 1em; overflow-wrap: anywhere; }</style>
                </head>
                <body>
                <main>
                <h1>\(title)</h1>
                <p>
                """)
        message(&html)
        html.put("</p>\n</main>\n</body>\n</html>\n")
        return html
    }
}
