import NoticeText

/// The value of a `Content-Type` header.
struct MediaType: Equatable {
    static let html = MediaType(name: "text/html; charset=utf-8")
    static let text = MediaType(name: "text/plain; charset=utf-8")

    let name: String
}

extension MediaType {
    /// Knows what a build writes, and what people put beside it for their templates.
    init(ofFile path: String) {
        let suffix = String(utf8: path.utf8.reversed().prefix { !$0.isOne(of: "./") }.reversed().map(\.lowercased))
        name =
            switch suffix {
            case "html", "htm": Self.html.name
            case "txt", "cname": Self.text.name
            case "md": "text/markdown; charset=utf-8"
            case "css", "csv": "text/\(suffix); charset=utf-8"
            case "js", "mjs": "text/javascript; charset=utf-8"
            case "json", "xml", "pdf": "application/" + suffix
            case "png", "gif", "webp", "avif", "bmp": "image/" + suffix
            case "jpg", "jpeg": "image/jpeg"
            case "svg": "image/svg+xml"
            case "ico": "image/x-icon"
            case "woff", "woff2", "ttf", "otf": "font/" + suffix
            default: "application/octet-stream"
            }
    }
}
