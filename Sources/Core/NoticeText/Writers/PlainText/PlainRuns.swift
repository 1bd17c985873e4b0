import TextScanning

extension [UInt8] {
    /// Appends runs as plain text, with the address after each link and struck wording in `[deleted: …]`.
    ///
    /// - Parameters:
    ///   - runs: The content of one block.
    ///   - address: Gives the text for a link's destination, or `nil` to leave it out.
    package mutating func putPlain(_ runs: [Run], address: (Destination) -> String?) {
        var link: Link?
        var labelStart = count
        var isStruck = false
        // This is set after an address or the words of an image, which must not run into the next word.
        var needsSpace = false
        for index in runs.indices {
            if link == nil, !isStruck, !needsSpace, runs[index].format.isPlain,
                case .text(let text) = runs[index].content
            {
                putPlain(text, traits: [])
                continue
            }
            let run = runs[index]
            guard !run.isAnchor else { continue }
            var content = run.content
            if let ended = link, run.format.link != ended {
                // A link that a word processor ended in the middle of a word gives its address after that word.
                if run.format.link == nil, run.format.traits.isStruck == isStruck, last?.isWordByte == true,
                    !needsSpace, case .text(let text) = content, let word = text.leadingWord
                {
                    putPlain(word, traits: run.format.traits)
                    content = .text(String(decoding: text.utf8.dropFirst(word.utf8.count), as: UTF8.self))
                }
                if finishLink(ended, labelStart: labelStart, address: address) {
                    needsSpace = last == UInt8(ascii: ">")
                }
            }
            if run.format.traits.isStruck != isStruck {
                if isStruck {
                    beforeSpace { $0.put("]") }
                } else if case .text(let text) = content, text.utf8.first == .space {
                    content = .text(String(decoding: text.utf8.dropFirst(), as: UTF8.self))
                    put(" [deleted: ")
                } else {
                    put("[deleted: ")
                }
                isStruck.toggle()
            }
            if run.format.link != link {
                link = run.format.link
                labelStart = count
            }
            switch content {
            case .text(let text):
                if needsSpace, text.leadingWord != nil, last?.isSpace == false { append(.space) }
                putPlain(text, traits: run.format.traits)
            case .lineBreak: append(.lineFeed)
            case .image(let image):
                if last?.isWordByte == true { append(.space) }
                put(text: image.alternativeText)
            case .anchor: break
            }
            if case .image = content { needsSpace = last?.isWordByte == true } else { needsSpace = false }
        }
        finishLink(link, labelStart: labelStart, address: address)
        if isStruck { beforeSpace { $0.put("]") } }
    }

    private mutating func putPlain(_ text: String, traits: Traits) {
        // A line to fill in would be a mere gap.
        if traits.contains(.underline), text.utf8.count >= 6, text.unicodeScalars.allSatisfy({ $0 == "\u{A0}" }) {
            return append(contentsOf: repeatElement(UInt8(ascii: "_"), count: text.unicodeScalars.count))
        }
        // Ordinary digits would turn ten to the sixth into 106, and a footnote on clause 4 into clause 41.
        if traits.isRaisedOrLowered,
            !text.utf8.contains(where: { $0.isLetter || $0 == "[" })
        {
            let digits = [Character](traits.contains(.superscript) ? "⁰¹²³⁴⁵⁶⁷⁸⁹" : "₀₁₂₃₄₅₆₇₈₉")
            for byte in text.utf8 {
                if byte.isDigit { put(text: String(digits[Int(byte) - 0x30])) } else { append(byte) }
            }
            return
        }
        if traits.isRaisedOrLowered, last?.isDigit == true, text.utf8.first?.isDigit == true {
            put(traits.contains(.superscript) ? "^" : "_")
        }
        // A terminal would print a soft hyphen.
        text.withBytes { bytes in
            var start = 0
            while start < bytes.count {
                let end = bytes.scan(from: start) { ($0 .== 0xC2) .& ($1 .== 0xAD) }
                put(bytes: bytes.part(start..<end))
                start = end + 2
            }
        }
    }

    /// Appends a link's address unless its label already shows it, and returns whether it did.
    @discardableResult
    private mutating func finishLink(_ link: Link?, labelStart: Int, address: (Destination) -> String?) -> Bool {
        guard let destination = link?.destination, let shown = address(destination) else { return false }
        return shown.withBytes { shown in
            let (hasLabel, isShown) = withBytes { text in
                let label = text.part(from: labelStart).trimmed
                return (!label.isEmpty, Self.label(label, shows: shown))
            }
            guard !isShown else { return false }
            beforeSpace {
                $0.put(hasLabel ? " <" : "<")
                $0.put(bytes: shown)
                $0.put(">")
            }
            return true
        }
    }

    /// Whether the label is the address, give or take the scheme and a final slash.
    private static func label(_ label: Bytes, shows address: Bytes) -> Bool {
        return !label.isEmpty && label.count + 10 > address.count
            && label.spokenAddress.elementsEqual(address.spokenAddress)
    }

    /// Appends what `write` gives, before any white space at the end.
    private mutating func beforeSpace(_ write: (inout [UInt8]) -> Void) {
        var end = count
        while end > 0, self[end - 1].isSpace { end -= 1 }
        guard end < count else { return write(&self) }
        let space = Array(self[end...])
        removeLast(space.count)
        write(&self)
        self += space
    }
}

extension String {
    /// The letters and digits at the start, in a script that has spaces.
    fileprivate var leadingWord: String? {
        let word = unicodeScalars.prefix {
            $0.isASCII
                ? UInt8(ascii: $0).isAlphanumeric
                : ($0.isLetter || $0.properties.isGraphemeExtend)
                    && !DisplayWidth.isIdeographic($0.value)
        }
        return word.isEmpty ? nil : String(word)
    }
}
