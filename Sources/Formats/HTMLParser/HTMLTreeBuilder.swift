import TextScanning

/// Builds an `HTMLTree` by the HTML standard's algorithm, with the scripting flag on.
///
/// `parse(_:options:)` reads a whole document. A builder made with `init(bodyCapacity:options:)` takes tags, text
/// and fragments of markup one at a time, as Markdown mixes them.
package struct HTMLTreeBuilder: ~Copyable {
    package struct Options: Sendable {
        /// Takes `<a/>` without attributes for the `</a>` that its author meant.
        package var closesAnchorOnSelfClosingTag: Bool
        /// Reads a CDATA section as text inside an element that HTML does not define.
        package var readsCDATAInUnknownElements = false
        /// Reads XHTML: a tag that ends in `/>` closes its element, and any CDATA section is text.
        package var isXML = false

        package init(closesAnchorOnSelfClosingTag: Bool = false) {
            self.closesAnchorOnSelfClosingTag = closesAnchorOnSelfClosingTag
        }
    }

    let options: Options
    var store = TokenStore()
    var nodes = [Node(kind: .document)]
    var open = OpenElements()
    var formatting = FormattingList()

    var mode = InsertionMode.initial
    /// The mode to return to after raw text or text in a table.
    var originalMode = InsertionMode.initial
    var templateModes: [InsertionMode] = []
    /// Set while the tokenizer reads text in place of markup.
    var rawContent: ContentModel?
    var head = HTMLTree.none
    var form = HTMLTree.none
    var allowsFrameset = true
    var isFosterParenting = false
    var skipsLineFeed = false
    var isQuirks = false
    var pendingTableText: [Token] = []
    var deferred = DeferredEdits()

    /// The source offset of the token in hand.
    var offset: Int32 = 0
    var droppedTagOffset: Int32?
    /// Work spent on repairing misnested markup; see `spend(steps:)`.
    var repairSteps = 0
    var failure: ParserLimitError?

    private init(capacity: Int, options: Options) {
        self.options = options
        let capacity = min(max(capacity, 0), 1 << 24)
        store.bytes.reserveCapacity(capacity)
        nodes.reserveCapacity(capacity / 24 + 16)
    }

    /// Parses a whole document from valid UTF-8 without a byte order mark.
    package static func parse(
        _ source: Bytes, options: Options = Options()
    ) throws(ParserLimitError) -> HTMLTree {
        var builder = HTMLTreeBuilder(capacity: source.count, options: options)
        builder.markup(source, at: 0)
        return try builder.finish()
    }

    /// Starts inside the `body` of a no-quirks document, with room for about `bodyCapacity` bytes of source.
    package init(bodyCapacity: Int, options: Options = Options()) {
        self.init(capacity: bodyCapacity, options: options)
        mode = .beforeHTML
        while implyNextElement() {}
        allowsFrameset = false
    }

    /// Opens an element. Inside raw text, such as an unclosed `<textarea>`, it does nothing.
    package mutating func startTag(_ tag: Tag, at offset: Int) {
        feed(Token(.startTag, tag, at: Int32(clamping: offset)))
    }

    package mutating func startTag(_ tag: Tag, attributes: [(AttributeName, String)], at offset: Int) {
        var token = Token(.startTag, tag, at: Int32(clamping: offset))
        let first = store.beginAttributes()
        for (key, value) in attributes where key != .other {
            guard hasRoom(for: value.utf8.count) else { return }
            let name = store.intern(key.nameBytes)
            store.addAttribute(name: name, value: value.withBytes { store.add($0) })
        }
        token.attributes = store.attributes(from: first)
        feed(token)
    }

    /// Closes an element. Inside raw text, only that element's own tag counts.
    package mutating func endTag(_ tag: Tag) {
        feed(Token(.endTag, tag, at: offset))
    }

    /// Adds text that is already decoded.
    package mutating func text(_ bytes: Bytes, at offset: Int) {
        guard !bytes.isEmpty, hasRoom(for: bytes.count) else { return }
        process(Token(kind: .text, text: store.add(bytes), offset: Int32(clamping: offset)))
    }

    /// Adds a fragment of markup. Raw text carries on from one fragment to the next; a tag or comment does not.
    package mutating func markup(_ bytes: Bytes, at offset: Int) {
        guard hasRoom(for: bytes.count) else { return }
        var tokenizer = Tokenizer(bytes, baseOffset: Int32(clamping: offset))
        while failure == nil {
            let allowsCDATA =
                open.current.namespace != .html || options.isXML
                || (open.current.tag == .unknown && options.readsCDATAInUnknownElements)
            let model = rawContent ?? (allowsCDATA ? .foreignMarkup : .markup)
            guard let token = tokenizer.next(model, in: open.current.tag, store: &store) else { return }
            process(token)
            if token.isSelfClosing, options.isXML { closeEmptyElement(token) }
        }
    }

    @inline(never)
    private mutating func closeEmptyElement(_ start: Token) {
        guard start.kind == .startTag, open.current.namespace == .html, open.current.tag == start.tag,
            nodes[Int(open.current.node)].offset == start.offset
        else { return }
        // A link with no text is more likely a slip for `<a href="…">`, whose text and end tag follow.
        if start.tag == .a, start.attributes.contains(where: { store.attributes[Int($0)].key == .href }) { return }
        var end = start
        end.kind = .endTag
        end.attributes = 0..<0
        process(end)
    }

    /// Ends the input and hands over the tree, or throws the first limit that was passed.
    package mutating func finish() throws(ParserLimitError) -> HTMLTree {
        if failure == nil { endInput() }
        if failure == nil { applyDeferredEdits() }
        if let failure { throw failure }
        return HTMLTree(
            nodes: nodes, attributes: store.attributes, bytes: store.bytes, isQuirks: isQuirks,
            droppedTagOffset: droppedTagOffset)
    }

    private mutating func feed(_ token: Token) {
        guard failure == nil, token.tag != .unknown else { return }
        guard rawContent == nil || (mode == .text && token.kind == .endTag && token.tag == open.current.tag) else {
            return
        }
        process(token)
        // The line feed after `<pre>` is a matter of HTML syntax. Here it would be content.
        skipsLineFeed = false
    }

    // MARK: Limits

    mutating func fail(_ limit: ParserLimitError.Limit) {
        if failure == nil { failure = ParserLimitError(limit, at: Int(offset)) }
    }

    /// Counts the searches and moves that misnested tags cause against the node budget, which so bounds time too.
    mutating func spend(steps: Int) {
        repairSteps += steps
        if repairSteps > ParserLimitError.maximumNodes * 128 { fail(.nodes) }
    }

    /// Keeps spans within 32 bits, though decoding can triple text and merging can double it again.
    private mutating func hasRoom(for count: Int) -> Bool {
        if count > Int(Int32.max) / 8 - store.bytes.count { fail(.nodes) }
        return failure == nil
    }
}
