import TextScanning

/// A tag with which Jekyll or Hugo links to a page: `{% link terms.md %}`, or `{{< ref "terms" >}}` and its like.
struct PageTag {
    private static let longest = 400

    let length: Int
    /// The page's path, with any fragment.
    let path: String

    init?(opening whole: Bytes) {
        let line = whole.cut(at: Self.longest)
        let text = line.part(0..<line.lineEnd(from: 0))
        var start = 0
        // Jekyll's manual has long put the site's own path before the tag.
        if text.has("{{"), let end = text.index(of: "}}"), text.part(2..<end).trimmed.spells("site.baseurl") {
            start = end + 2
        }
        let isHugo = text.has("{{<", at: start) || text.has("{{%", at: start)
        guard isHugo || text.has("{%", at: start), let close = text.index(of: isHugo ? "}}" : "%}", from: start + 3)
        else {
            return nil
        }
        let inner = text.part(start + 2..<close).string.drop { "<%- ".contains($0) }
        let name = inner.prefix { $0.isLetter }
        var argument = inner.dropFirst(name.count).drop { $0 == " " }
        if argument.hasPrefix("path=") { argument = argument.dropFirst(5) }
        let quote = argument.first.flatMap { "\"'`".contains($0) ? $0 : nil }
        let written = argument.dropFirst(quote == nil ? 0 : 1).prefix {
            quote == nil ? !" >%".contains($0) : $0 != quote
        }
        guard isHugo ? name == "ref" || name == "relref" : name == "link", !written.isEmpty, !written.contains("{")
        else {
            return nil
        }
        length = close + 2
        path = String(written)
    }
}
