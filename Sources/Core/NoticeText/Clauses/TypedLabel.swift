import TextScanning

/// Recognises clause labels and bullets that were typed as ordinary text.
package enum TypedLabel {
    private static let introductions: Set = ["section", "article", "clause", "§", "artikel", "artículo", "articolo"]

    /// The length of a label such as `(a)`, `iv.`, `3)`, `4.2` or `4.2(b)` that opens `text` and is a word of its own.
    ///
    /// Readers change a notice's structure on this answer, so it accepts no letters that could be a word.
    package static func length(in text: Bytes) -> Int? {
        var index = 0
        var isLabel = false
        if text.at(0) != "(" {
            guard let end = CounterGrammar.cautious.endOfNumber(in: text, from: 0) else { return nil }
            let isClosed = text.at(end).isOne(of: ".)")
            isLabel = isClosed || text.part(0..<end).contains(.fullStop)
            index = isClosed ? end + 1 : end
        }
        while let end = CounterGrammar.cautious.endOfBrackets(in: text, from: index) {
            index = end
            isLabel = true
        }
        let next = text.scalar(at: index).value
        return isLabel && index <= 24 && (next <= 0x20 || next == 0xA0 || next == 0x3000) ? index : nil
    }

    /// Whether the whole of `text` is one label.
    package static func isLabel(_ text: String) -> Bool {
        text.withBytes { length(in: $0) == $0.count }
    }

    /// How many of the words that open a line are its label: two for `Article 3`, one for `(a)` or `4.2`, or none.
    ///
    /// `words` are the parts of the line between white space, of which the first three are enough.
    package static func wordCount(opening words: [String], isHeading: Bool) -> Int {
        guard words.count > 1 else { return 0 }
        let next = words[1]
        if isHeading, introductions.contains(words[0].lowercased()) {
            let isNumber = next.withBytes { word in
                CounterGrammar.anyNumeral.end(in: word, from: 0) == word.skip(from: 0) { !$0.isOne(of: ".:") }
            }
            return isNumber && words.count > 2 ? 2 : 0
        }
        return words[0].withBytes { word in
            let last = word.at(word.count - 1)
            let isClosed = last.isOne(of: ".)")
            let start = word.at(0) == "(" && last == ")" ? 1 : 0
            let end = isClosed ? word.count - 1 : word.count
            guard CounterGrammar.anyNumeral.endOfNumber(in: word, from: start) == end else { return 0 }
            // "4.2 million" and "1.5 GB" are amounts, and a changed amount must not pass for a renumbering.
            let isSentence = next.first?.isLowercase == false && (next.count != 2 || next.last?.isUppercase == false)
            return isClosed || (word.contains(.fullStop) && (isHeading || isSentence)) ? 1 : 0
        }
    }

    /// Whether a label is only a bullet. Word's second-level bullet is the letter o.
    package static func isBullet(_ label: String) -> Bool {
        guard label.utf8.count <= 4, label.unicodeScalars.count == 1, let scalar = label.unicodeScalars.first else {
            return false
        }
        return scalar == "o" || !(isWording(scalar) || "†‡☑☒✗✘".unicodeScalars.contains(scalar))
    }

    /// Whether a label says yes or no. Ticks and empty boxes also serve as bullets, where no other mark is beside them.
    package static func isAnswer(_ label: String) -> Bool {
        label.utf8.count == 3 && ["✓", "✔", "☐", "☑", "☒", "✗", "✘"].contains(label)
    }

    /// Whether this is a symbol that people type, before a space, to make a list.
    package static func isTypedBullet(_ word: Bytes) -> Bool {
        let (value, length) = word.scalar(at: 0)
        return length > 1 && length == word.count && "•◦▪·●■➢✓".unicodeScalars.contains { $0.value == value }
    }

    /// Whether this is a letter, a digit, `§` or `¶`, and not a symbol or a private glyph of an icon font.
    package static func isWording(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.value {
        case ..<0x80: UInt8(ascii: scalar).isAlphanumeric
        case 0xA0, 0x2010...0x2027: false
        case 0xA7, 0xB6: true
        default: scalar.isLetter || scalar.properties.numericType != nil
        }
    }

}

extension Bytes {
    /// Whether there is any letter or digit.
    package var hasWording: Bool {
        indices.contains {
            !self[$0].isContinuation && Unicode.Scalar(scalar(at: $0).value).map(TypedLabel.isWording) == true
        }
    }
}
