import TextScanning

extension [UInt8] {
    /// Appends text so that neither CommonMark, GitHub's additions nor ours find any syntax in it.
    ///
    /// With `linksAddresses`, a bare address stays one, and so becomes a link.
    package mutating func putMarkdown(
        _ text: Bytes, startsLine: Bool, escapesEachUnderscore: Bool = false, linksAddresses: Bool = false
    ) {
        var copied = 0
        var index = 0
        if startsLine {
            let digits = text.skip(from: 0, while: \.isDigit)
            if text.at(0).isSpace {
                putEntity(UInt32(text[0]))
                copied = 1
                index = 1
            } else if digits > 0
                ? text.at(digits).isOne(of: ".)") && text.at(digits + 1) <= .space
                : text.at(0).isOne(of: "-+=>") || text.has("!!!") || text.has("???") || text.has(":::")
            {
                put(bytes: text.part(0..<digits))
                put("\\")
                copied = digits
                index = digits + 1
            }
        }
        while index < text.count {
            if !text[index].isLetter, text[index] != .space, !linksAddresses || !text[index].isOne(of: ":.@"),
                Self.isSyntax(at: index, in: text) || (escapesEachUnderscore && text[index] == "_")
            {
                put(bytes: text.part(copied..<index))
                put("\\")
                copied = index
            }
            index += 1
        }
        put(bytes: text.part(from: copied))
    }

    /// Appends the first text of an indented line, where a label such as `(a)` would start a sub-clause.
    mutating func putIndentedMarkdown(_ text: Bytes, startsLine: Bool) {
        guard let label = ClauseOpening(text)?.range, label.lowerBound == 0 else {
            return putMarkdown(text, startsLine: startsLine)
        }
        if let mark = text.part(label).firstIndex(where: { $0.isOne(of: "(.)") }) {
            put(bytes: text.part(0..<mark))
            put("\\")
            putMarkdown(text.part(from: mark), startsLine: false)
        } else {
            let (value, length) = text.scalar(at: 0)
            putEntity(value)
            putMarkdown(text.part(from: length), startsLine: false)
        }
    }

    /// Appends an address for the round brackets of a link or an image.
    package mutating func putMarkdown(_ destination: Destination) {
        destination.address.withBytes { address in
            for (index, byte) in address.enumerated() {
                if byte.isOne(of: "\\()|") { put("\\") }
                append(byte)
                // libcmark reads entities in an address before it reads backslashes.
                if byte == "&", Self.mayOpenEntity(at: index, in: address) { put("amp;") }
            }
        }
    }

    package mutating func putEntity(_ scalar: UInt32) {
        put(text: "&#\(scalar);")
    }

    private static func isSyntax(at index: Int, in text: Bytes) -> Bool {
        let before = text.at(index - 1)
        let after = text.at(index + 1)
        switch text[index] {
        case "\\", "*", "`", "[", "]", "<", "~", "{", "|": return true
        case "_": return !before.isAlphanumeric || !after.isAlphanumeric
        case "&": return mayOpenEntity(at: index, in: text)
        // At an edge these could open or close a heading, or make a footnote or an image of a link.
        case "#": return index == 0 || (before == .space && !after.isWordByte)
        case "^": return index == 0
        case "!": return index == text.count - 1
        // These would make a link of a bare address.
        case ":": return after == "/"
        case ".": return text.has("www", at: index - 3)
        case "@": return before > .space && after > .space
        default: return false
        }
    }

    private static func mayOpenEntity(at index: Int, in text: Bytes) -> Bool {
        let start = index + (text.at(index + 1) == "#" ? 2 : 1)
        return text.at(text.skip(from: start, while: \.isAlphanumeric)) == ";"
    }
}

/// What stands beside a delimiter, which decides whether CommonMark takes it for emphasis.
enum Flank {
    case space, punctuation, word
    /// Punctuation from CommonMark 0.31 on, and part of a word before.
    case symbol

    init(_ value: UInt32) {
        if value < 0x80 {
            self = value <= 0x20 ? .space : UInt8(value).isAlphanumeric ? .word : .punctuation
            return
        }
        switch Unicode.Scalar(value)?.properties.generalCategory {
        case .spaceSeparator: self = .space
        case .connectorPunctuation, .dashPunctuation, .openPunctuation, .closePunctuation, .initialPunctuation,
            .finalPunctuation, .otherPunctuation:
            self = .punctuation
        case .mathSymbol, .currencySymbol, .modifierSymbol, .otherSymbol: self = .symbol
        default: self = .word
        }
    }

    var endsWord: Bool { self == .space || self == .punctuation }
}
