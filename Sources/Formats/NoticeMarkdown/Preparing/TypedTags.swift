import HTMLParser
import NoticeText
import TextScanning

/// Tells words in angle brackets, such as `<Company Name>` and `<year>`, from the HTML that they look like.
struct TypedTags {
    private let source: Bytes
    /// The offset of the last end tag of each name, found when first needed.
    private lazy var lastEndTags: [String: Int] = {
        var found: [String: Int] = [:]
        var from = 0
        while let start = source.index(of: "</", from: from) {
            from = source.skip(from: start + 2, while: Self.isNameByte)
            found[source.part(start + 2..<from).string.lowercased()] = start
        }
        return found
    }()

    init(_ source: Bytes) {
        self.source = source
    }

    /// Whether the `<` at `start` is text that libcmark would take for markup.
    mutating func isPlaceholder(at start: Int) -> Bool {
        let nameEnd = source.skip(from: start + 1, while: Self.isNameByte)
        guard source.at(start + 1).isLetter, source.at(nameEnd).isSpace || source.at(nameEnd).isOne(of: ">/"),
            !isLinkDestination(at: start)
        else { return false }
        let near = source.cut(at: nameEnd + 200)
        let end = near.skip(from: nameEnd) { !$0.isOne(of: "<>=") }
        let name = source.part(start + 1..<nameEnd).string.lowercased()
        let tag = Tag(name: name)
        // Read as tags, these would turn the rest of the notice into raw text.
        if tag == .plaintext || (Self.holdsRawText(tag) && !isClosed(name, after: start)) { return true }
        guard near.at(end) == ">" else { return false }
        let words = source.part(nameEnd..<end).string.lowercased().words.filter { $0 != "/" }
        if !words.allSatisfy(Self.isBooleanAttribute) { return tag != .unknown || !isClosed(name, after: start) }
        return source[end - 1] != "/" && !Self.needsNoEndTag(tag) && !isClosed(name, after: start)
    }

    private mutating func isClosed(_ name: String, after start: Int) -> Bool {
        lastEndTags[name] ?? -1 > start
    }

    /// Whether the `<` opens the address of a link, as in `[text](<a b.md>)` and `[name]: <a b.md>`.
    private func isLinkDestination(at start: Int) -> Bool {
        var before = start - 1
        while start - before < 8, source.at(before).isSpace { before -= 1 }
        return source.at(before).isOne(of: "(:") && source.at(before - 1) == "]"
    }

    private static func isNameByte(_ byte: UInt8) -> Bool { byte.isAlphanumeric || byte == "-" }

    private static func isBooleanAttribute(_ word: String) -> Bool {
        [
            "open", "hidden", "reversed", "checked", "disabled", "selected", "readonly", "required", "nowrap",
            "noshade",
            "compact", "border", "controls", "markdown", "async", "defer", "allowfullscreen", "itemscope", "download",
            "autofocus", "multiple", "autoplay",
        ].contains(word)
    }

    private static func holdsRawText(_ tag: Tag) -> Bool {
        switch tag {
        case .title, .textarea, .style, .script, .xmp, .iframe, .noembed, .noframes, .noscript, .template, .select: true
        default: false
        }
    }

    /// Elements that people rightly or commonly leave open. `<link>` and `<address>` are likelier to be blanks.
    private static func needsNoEndTag(_ tag: Tag) -> Bool {
        switch tag {
        case .br, .hr, .wbr, .col, .colgroup, .p, .li, .dt, .dd, .tr, .td, .th, .thead, .tbody, .tfoot, .option, .rt,
            .rp, .html, .head, .body, .a, .b, .i, .u, .s, .em, .strong, .sup, .sub, .div, .span, .ul, .ol, .table,
            .center, .font, .pre, .blockquote, .h1, .h2, .h3, .h4, .h5, .h6:
            true
        default:
            false
        }
    }
}
