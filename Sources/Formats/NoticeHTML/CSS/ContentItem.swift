import NoticeBuilding
import NoticeText
import TextScanning

/// One part of a `content` value.
enum ContentItem {
    case text(String)
    /// The value of a counter. With a separator it joins all counters of that name, as `counters()` does.
    case counter(Int, separator: String?, style: CounterStyle.Reference)
    case attribute(String)

    /// Reads the parts of a value. Returns `nil` for `none` and `normal`, which draw nothing.
    static func parse(_ value: Bytes, values: inout StyleValues) -> [ContentItem]? {
        if value.spells("none") || value.spells("normal") || value.isInherit { return nil }
        var items: [ContentItem] = []
        var start = value.cssSkipBlank(from: 0)
        // What follows a slash is only for screen readers.
        while start < value.count, value[start] != "/", items.count < 64 {
            // Parts need no space between them, as in `counter(a)"."counter(b)`.
            let rest = value.part(from: start)
            var length = rest.skip(from: 0) { $0.isAlphanumeric || $0 == "-" }
            if let text = rest.cssString {
                items.append(.text(text))
                length = rest.cssStringEnd(from: 0) + 1
            } else if rest.has("open-quote") || rest.has("close-quote") {
                items.append(.text(rest.has("open") ? "“" : "”"))
            } else if rest.at(length) == "(" {
                let close = rest.cssIndex(ofAny: ")", from: length + 1)
                let arguments = rest.part(length + 1..<close).cssSplit(at: ",")
                if let item = function(rest.part(0..<length).keyword, arguments, values: &values) { items.append(item) }
                length = close + 1
            }
            start = value.cssSkipBlank(from: start + max(1, length))
        }
        return items
    }

    private static func function(_ name: String, _ arguments: [Bytes], values: inout StyleValues) -> ContentItem? {
        guard let first = arguments.first else { return nil }
        if name == "attr" { return .attribute(first.keyword) }
        guard name == "counter" || (name == "counters" && arguments.count > 1) else { return nil }
        let style = arguments.dropFirst(name == "counter" ? 1 : 2).first
        return .counter(
            values.counter(named: first.string), separator: name == "counter" ? nil : arguments[1].cssString ?? "",
            style: style.map { CounterStyle.Reference($0, values: &values) } ?? .numbering(.decimal))
    }
}
