import TextScanning

extension Tokenizer {
    /// Reads the tag whose `<` is at the current position.
    mutating func readTag(_ kind: Token.Kind, store: inout TokenStore) -> Token {
        var token = Token(kind: kind, offset: offset)
        position += kind == .endTag ? 2 : 1
        readName(endingAtEquals: false) { name in
            token.tag = Tag(name: name)
            token.nameID = Int32(token.tag.rawValue)
            guard token.tag == .unknown else { return }
            let index = store.intern(name)
            token.nameID = Int32(index) + Int32(UInt8.max) + 1
            token.text = store.names[index].span
        }
        let first = store.beginAttributes()
        while !isAtEnd {
            let byte = source[position]
            if byte == ">" {
                position += 1
                token.attributes = store.attributes(from: first)
                return token
            }
            token.isSelfClosing = byte == "/"
            if byte.endsName {
                position += 1
                continue
            }
            readAttribute(store: &store)
            if store.attributes.count - Int(first) > ParserLimitError.maximumAttributes {
                return Token(kind: .oversizedTag, offset: token.offset)
            }
        }
        return Token(kind: .droppedTag, offset: token.offset)
    }

    private mutating func readAttribute(store: inout TokenStore) {
        let name = readName(endingAtEquals: true) { store.intern($0) }
        var value = ByteSpan()
        skipSpace()
        if !isAtEnd, source[position] == "=" {
            position += 1
            skipSpace()
            value = readAttributeValue(store: &store)
        }
        store.addAttribute(name: name, value: value)
    }

    private mutating func readAttributeValue(store: inout TokenStore) -> ByteSpan {
        guard !isAtEnd, source[position].isOne(of: "\"'") else {
            let end = source[position...].firstIndex { $0 == ">" || $0.isSpace } ?? source.count
            return copy(upTo: end, references: .attribute, store: &store)
        }
        let quote = source[position]
        position += 1
        let value = copy(upTo: source.count, delimiter: quote, references: .attribute, store: &store)
        if !isAtEnd { position += 1 }
        return value
    }

    /// Reads a name of at least one byte, and lends it to `body` in lowercase.
    @inline(__always)
    private mutating func readName<Result>(endingAtEquals: Bool, _ body: (Bytes) -> Result)
        -> Result
    {
        var end = position
        var needsFolding = false
        repeat {
            needsFolding = needsFolding || source[end].lowercased != source[end] || source[end] == 0
            end &+= 1
        } while end < source.count && !source[end].endsName && !(endingAtEquals && source[end] == "=")
        let name = source.part(position..<end)
        position = end
        guard needsFolding else { return body(name) }
        fold(name)
        return foldedName.withBytes(body)
    }

    mutating func fold(_ name: Bytes) {
        foldedName.removeAll(keepingCapacity: true)
        for byte in name {
            if byte == 0 {
                foldedName.append(contentsOf: "\u{FFFD}".utf8)
            } else {
                foldedName.append(byte.lowercased)
            }
        }
    }
}

extension UInt8 {
    /// Whether the byte ends the name of a tag or of an attribute.
    var endsName: Bool { self <= UInt8(ascii: ">") && (self == ">" || self == "/" || isSpace) }
}
