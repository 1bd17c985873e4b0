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
        var followsImage = false
        for run in runs where !run.isAnchor {
            if run.format.link != link { finishLink(link, labelStart: labelStart, address: address) }
            var content = run.content
            if run.format.traits.isStruck != isStruck {
                if isStruck {
                    insertBeforeSpace("]")
                } else if case .text(let text) = content, text.utf8.first == .space {
                    content = .text(String(decoding: text.utf8.dropFirst(), as: UTF8.self))
                    put(" [deleted: ")
                } else {
                    put("[deleted: ")
                }
                isStruck.toggle()
            }
            if run.format.link != link { (link, labelStart) = (run.format.link, count) }
            switch content {
            case .text(let text):
                if followsImage, text.utf8.first?.isWordByte == true { append(.space) }
                putPlain(text, traits: run.format.traits)
            case .lineBreak: append(.lineFeed)
            case .image(let image):
                if last?.isWordByte == true { append(.space) }
                put(text: image.alternativeText)
            case .anchor: break
            }
            if case .image = content { followsImage = last?.isWordByte == true } else { followsImage = false }
        }
        finishLink(link, labelStart: labelStart, address: address)
        if isStruck { insertBeforeSpace("]") }
    }

    private mutating func putPlain(_ text: String, traits: Traits) {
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
        // A terminal would print a soft hyphen.
        text.withBytes { bytes in
            var start = 0
            while start < bytes.count {
                let end = bytes.scan(from: start) { ($0 .== 0xC2) .& ($1 .== 0xAD) }
                append(contentsOf: bytes.part(start..<end))
                start = end + 2
            }
        }
    }

    private mutating func finishLink(_ link: Link?, labelStart: Int, address: (Destination) -> String?) {
        guard let destination = link?.destination, let shown = address(destination) else { return }
        let label = String(decoding: self[labelStart...], as: UTF8.self).trimmed
        guard !Self.label(label, shows: shown) else { return }
        insertBeforeSpace((label.isEmpty ? "<" : " <") + shown + ">")
    }

    /// Whether the label is the address, give or take the scheme and a final slash.
    private static func label(_ label: String, shows address: String) -> Bool {
        func core(_ text: Bytes) -> Bytes {
            let schemes: [StaticString] = ["https://", "http://", "mailto:", "tel:"]
            let start = schemes.first { text.has($0) }?.utf8CodeUnitCount ?? 0
            return text.part(start..<Swift.max(start, text.count - (text.at(text.count - 1) == "/" ? 1 : 0)))
        }
        guard !label.isEmpty, label.utf8.count + 10 > address.utf8.count else { return false }
        return label.withBytes { label in address.withBytes { core(label).elementsEqual(core($0)) } }
    }

    private mutating func insertBeforeSpace(_ text: String) {
        var end = count
        while end > 0, self[end - 1].isSpace { end -= 1 }
        text.withBytes { insert(contentsOf: $0, at: end) }
    }
}
