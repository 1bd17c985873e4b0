/// One piece of markup or text, whose bytes and attributes are already in a `TokenStore`.
struct Token {
    enum Kind: UInt8 {
        case startTag, endTag, text, comment, doctype
        /// U+0000 in text, which tree construction drops or replaces according to where it stands.
        case null
        /// A tag that the end of input cut off.
        case droppedTag
        /// A tag with more attributes than the limit allows.
        case oversizedTag
    }

    var kind: Kind
    var tag = Tag.unknown
    var isSelfClosing = false
    /// False for a comment that the end of input closed, and for a doctype so malformed that it forces quirks mode.
    var isWellFormed = true
    /// A number that only tags of the same name share.
    var nameID: Int32 = 0
    /// Text, a comment's data, or the name of a doctype or an unknown tag.
    var text = ByteSpan()
    var attributes: Range<Int32> = 0..<0
    var offset: Int32 = 0
}

extension Token {
    init(_ kind: Kind, _ tag: Tag, at offset: Int32) {
        self.init(kind: kind, tag: tag, nameID: Int32(tag.rawValue), offset: offset)
    }
}

/// How the tokenizer reads what comes next, which depends on the element that is open.
enum ContentModel: UInt8 {
    case markup
    /// Markup in SVG or MathML, where CDATA sections count.
    case foreignMarkup
    /// Text with character references, up to the element's end tag.
    case escapableRawText
    case rawText
    case script
    /// Text up to the end of input.
    case plainText
}
