import NoticeText
import TextScanning

/// One code point of a line, and the part that it plays in cutting the line into tokens.
struct Letter {
    enum Kind {
        case letter, digit, punctuation, combining, space, invisible
        /// A character of a script without spaces, which is a token by itself.
        case single
    }

    let value: UInt32
    let length: Int
    let kind: Kind

    @inline(__always) init(in text: Bytes, at index: Int) {
        let byte = text.at(index)
        if byte < 0x80 {
            value = UInt32(byte)
            length = 1
            kind = byte.isLetter ? .letter : byte <= .space ? .space : byte.isDigit ? .digit : .punctuation
        } else {
            let scalar = text.scalar(at: index)
            value = scalar.value
            length = scalar.length
            kind = Self.kind(of: scalar.value)
        }
    }

    /// Whether it belongs to a script that puts no spaces between words, or is that script's punctuation.
    var isUnspaced: Bool { value >= 0x0E00 && Self.isUnspaced(value) }

    /// Thai, Lao, Myanmar, Khmer, kana, Han, and the full-width and half-width forms.
    private static func isUnspaced(_ value: UInt32) -> Bool {
        switch value {
        case 0x0E00...0x0EFF, 0x1000...0x109F, 0x1780...0x17FF, 0x2E80...0x9FFF, 0xF900...0xFAFF, 0xFF01...0xFF9F,
            0x20000...0x3FFFF:
            true
        default: false
        }
    }

    private static func kind(of value: UInt32) -> Kind {
        switch Wording.Role(of: value) {
        case .space: return .space
        case .invisible: return .invisible
        case .visible: break
        }
        guard let properties = Unicode.Scalar(value)?.properties else { return .punctuation }
        switch properties.generalCategory {
        case .nonspacingMark, .spacingMark, .enclosingMark: return .combining
        case .decimalNumber: return .digit
        case _ where value == 0x200C || value == 0x200D: return .combining
        case _ where !properties.isAlphabetic: return .punctuation
        default: return isUnspaced(value) && !(0xFF21...0xFF5A).contains(value) ? .single : .letter
        }
    }
}
