import TextScanning

extension Tokenizer {
    // MARK: Comments

    mutating func readComment(store: inout TokenStore) -> Token {
        var token = Token(kind: .comment, offset: offset)
        position += 4
        let start = position
        for index in start..<source.count where source[index] == ">" {
            // The opening hyphens may close the comment too, as in `<!-->`.
            let hasBang = index - 3 >= start && source.has("--!", at: index - 3)
            guard hasBang || source.has("--", at: index - 2) else { continue }
            token.text = copy(upTo: max(start, index - (hasBang ? 3 : 2)), references: .none, store: &store)
            position = index + 1
            return token
        }
        let rest = source[start...]
        let partialEnd = ["--!", "--", "-"].first { rest.suffix($0.utf8.count).elementsEqual($0.utf8) } ?? ""
        token.text = copy(upTo: source.count - partialEnd.utf8.count, references: .none, store: &store)
        token.isWellFormed = false
        position = source.count
        return token
    }

    /// Reads something like `<?xml …>` or `<![endif]>`, which HTML takes for a comment.
    mutating func readBogusComment(skipping opening: Int, store: inout TokenStore) -> Token {
        var token = Token(kind: .comment, offset: offset)
        position += opening
        token.text = copy(upTo: source.count, delimiter: UInt8(ascii: ">"), references: .none, store: &store)
        token.isWellFormed = !isAtEnd
        if !isAtEnd { position += 1 }
        return token
    }

    // MARK: Doctypes

    mutating func readDoctype(store: inout TokenStore) -> Token {
        var token = Token(kind: .doctype, offset: offset)
        position += 9
        // The first `>` ends a doctype, even between quotes.
        let end = source[position...].firstIndex(of: UInt8(ascii: ">")) ?? source.count
        skipSpace()
        let nameEnd = source[position..<end].firstIndex(where: \.isSpace) ?? end
        fold(source.part(position..<nameEnd))
        token.text = foldedName.withBytes { store.add($0) }
        position = nameEnd
        let first = store.beginAttributes()
        token.isWellFormed = readIdentifiers(upTo: end, store: &store) && !token.text.isEmpty
        token.attributes = store.attributes(from: first)
        position = min(end + 1, source.count)
        return token
    }

    /// Returns false where the standard forces quirks mode.
    private mutating func readIdentifiers(upTo end: Int, store: inout TokenStore) -> Bool {
        let isClosed = end < source.count
        skipSpace()
        if position == end { return isClosed }
        let isPublic = source.has("public", at: position)
        guard isPublic || source.has("system", at: position) else { return false }
        position += 6
        if isPublic {
            guard readIdentifier("public", upTo: end, store: &store) else { return false }
            if position == end { return isClosed }
        }
        return readIdentifier("system", upTo: end, store: &store) && (isClosed || position < end)
    }

    private mutating func readIdentifier(_ name: StaticString, upTo end: Int, store: inout TokenStore) -> Bool {
        skipSpace()
        guard position < end, source[position].isOne(of: "\"'") else { return false }
        let quote = source[position]
        position += 1
        let value = copy(upTo: end, delimiter: quote, references: .none, store: &store)
        store.addAttribute(name: store.intern(name.bytes), value: value)
        guard position < end else { return false }
        position += 1
        skipSpace()
        return true
    }
}
