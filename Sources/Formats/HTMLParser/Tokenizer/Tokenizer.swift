import TextScanning

/// Splits valid UTF-8 into the tokens of the HTML standard.
///
/// The whole source is at hand, so each token is read in one go and the standard's states appear as control flow.
struct Tokenizer {
    let source: Bytes
    /// Where `source` starts in its file.
    private let baseOffset: Int32
    var position = 0
    /// Where the open CDATA section's text ends.
    private var endOfCDATA: Int?
    /// Room for a name that has to be lowercased.
    var foldedName: [UInt8] = []

    init(_ source: Bytes, baseOffset: Int32 = 0) {
        self.source = source
        self.baseOffset = baseOffset
    }

    var isAtEnd: Bool { position >= source.count }
    var offset: Int32 { Int32(clamping: Int(baseOffset) &+ position) }

    /// The next token, or nil at the end. `element` is the one whose end tag closes raw text.
    @inline(__always)
    mutating func next(_ model: ContentModel, in element: Tag, store: inout TokenStore) -> Token? {
        while !isAtEnd {
            let token: Token?
            if let endOfCDATA {
                token = readCDATA(upTo: endOfCDATA, store: &store)
            } else if model != .markup, model != .foreignMarkup {
                token = readRawText(model, in: element, store: &store)
            } else if startsMarkup(at: position) {
                token = readMarkup(allowsCDATA: model == .foreignMarkup, store: &store)
            } else {
                token = readText(store: &store)
            }
            if let token { return token }
        }
        return nil
    }

    private func startsMarkup(at index: Int) -> Bool {
        guard source[index] == "<", index + 1 < source.count else { return false }
        let next = source[index + 1]
        if next == "/" { return index + 2 < source.count }
        return next.isLetter || next == "!" || next == "?"
    }

    private mutating func readMarkup(allowsCDATA: Bool, store: inout TokenStore) -> Token? {
        let next = source[position + 1]
        if next.isLetter { return readTag(.startTag, store: &store) }
        if next == "/" {
            if source[position + 2].isLetter { return readTag(.endTag, store: &store) }
            guard source[position + 2] == ">" else { return readBogusComment(skipping: 2, store: &store) }
            position += 3
            return nil
        }
        if next == "?" { return readBogusComment(skipping: 1, store: &store) }
        if source.has("<!--", at: position) { return readComment(store: &store) }
        if source.has("<!doctype", at: position) { return readDoctype(store: &store) }
        guard allowsCDATA, source[position...].starts(with: "<![CDATA[".utf8) else {
            return readBogusComment(skipping: 2, store: &store)
        }
        position += 9
        endOfCDATA = (position..<source.count).first { source.has("]]>", at: $0) } ?? source.count
        return nil
    }

    // MARK: Text

    private mutating func readText(store: inout TokenStore) -> Token {
        if source[position] == 0 { return readNull() }
        var token = Token(kind: .text, offset: offset)
        let start = store.bytes.count
        while true {
            copyPlainRun(upTo: source.count, delimiter: UInt8(ascii: "<"), store: &store)
            if isAtEnd || source[position] == 0 || startsMarkup(at: position) { break }
            // Stopping after CRLF keeps offsets exact when tree construction drops leading whitespace.
            let endsLine = source[position] == .carriageReturn
            copySpecialByte(references: .text, store: &store)
            if endsLine { break }
        }
        token.text = store.span(from: start)
        return token
    }

    private mutating func readNull() -> Token {
        defer { position += 1 }
        return Token(kind: .null, offset: offset)
    }

    private mutating func readCDATA(upTo end: Int, store: inout TokenStore) -> Token? {
        guard position < end else {
            position = min(end + 3, source.count)
            endOfCDATA = nil
            return nil
        }
        if source[position] == 0 { return readNull() }
        let offset = offset
        let text = copy(upTo: source[position..<end].firstIndex(of: 0) ?? end, references: .none, store: &store)
        return Token(kind: .text, text: text, offset: offset)
    }

    // MARK: Copying

    /// The rules for character references that apply.
    enum References {
        case none, text, attribute
    }

    /// Stores the source up to `end`, or up to an earlier `delimiter`.
    mutating func copy(
        upTo end: Int, delimiter: UInt8? = nil, references: References, store: inout TokenStore
    ) -> ByteSpan {
        let start = store.bytes.count
        while position < end {
            copyPlainRun(upTo: end, delimiter: delimiter ?? 0, store: &store)
            if position == end || source[position] == delimiter { break }
            copySpecialByte(references: references, store: &store)
        }
        return store.span(from: start)
    }

    @inline(__always)
    private mutating func copyPlainRun(upTo end: Int, delimiter: UInt8, store: inout TokenStore) {
        let stop = source.part(0..<end).scan(from: position) { bytes, _ in
            (bytes .== delimiter) .| (bytes .== UInt8(ascii: "&")) .| (bytes .== .carriageReturn) .| (bytes .== 0)
        }
        store.bytes.put(bytes: source.part(position..<stop))
        position = stop
    }

    private mutating func copySpecialByte(references: References, store: inout TokenStore) {
        let byte = source[position]
        if byte == "&", references != .none,
            let reference = CharacterReference.read(source, at: position, inAttribute: references == .attribute)
        {
            store.append(reference.first)
            if let second = reference.second { store.append(second) }
            position = reference.end
            return
        }
        position += 1
        switch byte {
        case 0: store.append("\u{FFFD}")
        case .carriageReturn:
            store.bytes.append(.lineFeed)
            if !isAtEnd, source[position] == .lineFeed { position += 1 }
        default: store.bytes.append(byte)
        }
    }

    mutating func skipSpace() {
        while !isAtEnd, source[position].isSpace { position += 1 }
    }
}
