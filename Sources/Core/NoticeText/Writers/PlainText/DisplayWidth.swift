import TextScanning

/// How many columns of a terminal a code point takes, and where a line may break beside it.
package enum DisplayWidth {
    /// The widths of the characters of one and two bytes. Looking up a character's properties is slow.
    private static let alphabets: [UInt8] = (0..<0x800).map { UInt8(of($0)) }

    @inline(__always) package static func of(_ value: UInt32) -> Int {
        if value < 0x300 { return value == 0xAD ? 0 : 1 }
        return isCommonIdeograph(value) || (value >= 0x3041 && value <= 0x3096) ? 2 : ofUncommon(value)
    }

    private static func isCommonIdeograph(_ value: UInt32) -> Bool { value >= 0x4E00 && value <= 0x9FFF }

    private static func ofUncommon(_ value: UInt32) -> Int {
        switch value {
        case 0x370...0x482, 0x5D0...0x5EA, 0x620...0x64A, 0x671...0x6D5, 0x1E00...0x1FFF, 0x2010...0x2027: return 1
        // Hangul vowels and final consonants that join the syllable before, and the kana voicing marks.
        case 0x1160...0x11FF, 0x3099...0x309A, 0x1F3FB...0x1F3FF: return 0
        case 0x1100...0x115F, 0xAC00...0xD7A3: return 2
        case 0x1F1E6...0x1F1FF: return 1
        case _ where isIdeographic(value): return 2
        default:
            guard let properties = Unicode.Scalar(value)?.properties else { return 1 }
            switch properties.generalCategory {
            case .nonspacingMark, .enclosingMark, .format: return 0
            default: return properties.isEmojiPresentation ? 2 : 1
            }
        }
    }

    package static func of(_ text: [UInt8]) -> Int {
        text.withBytes { bytes in
            var index = bytes.scan(from: 0) { bytes, _ in bytes .>= 0x80 }
            var width = index
            while index < bytes.count {
                let (value, length) = bytes.scalar(at: index)
                width += of(value)
                index += length
            }
            return width
        }
    }

    /// Where the first character stands that does not fit in `room` columns, or else `text.count`; and whether spaces are
    /// the only places to break up to there.
    static func overflow(of text: Bytes, in room: Int) -> (index: Int, isSpaced: Bool) {
        let ascii = text.part(0..<min(text.count, room + 17)).scan(from: 0) { bytes, _ in bytes .>= 0x80 }
        if ascii > room { return (room, true) }
        var index = ascii
        var used = ascii
        var isSpaced = true
        return alphabets.withUnsafeBufferPointer { alphabets in
            while index < text.count {
                let byte = text[index]
                var width = 1
                var length = 1
                if byte >= 0xE0 {
                    let (value, count) = text.scalar(at: index)
                    if value >= 0x200B, value == 0x200B || isIdeographic(value) { isSpaced = false }
                    width = of(value)
                    length = count
                } else if byte >= 0xC0 {
                    width = Int(alphabets[Int(byte & 0x1F) &<< 6 | Int(text.at(index &+ 1) & 0x3F)])
                    length = 2
                }
                used &+= width
                if used > room { break }
                index &+= length
            }
            return (min(index, text.count), isSpaced)
        }
    }

    /// Chinese and Japanese characters and punctuation, which are written without spaces. Korean has spaces.
    package static func isIdeographic(_ value: UInt32) -> Bool {
        switch value {
        case 0x2E80...0x303E, 0x3041...0x312F, 0x3190...0xA4CF, 0xF900...0xFAFF, 0xFE30...0xFE6F, 0xFF01...0xFF60,
            0xFFE0...0xFFE6, 0x20000...0x3FFFD:
            true
        default:
            false
        }
    }

    package static func isRightToLeft(_ value: UInt32) -> Bool {
        (0x590...0x8FF).contains(value) || (0xFB1D...0xFDFF).contains(value) || (0xFE70...0xFEFC).contains(value)
    }

    /// Whether a line may break between two code points that have no space between them.
    static func allowsBreak(between before: UInt32, and after: UInt32) -> Bool {
        if before == 0x200B || (isCommonIdeograph(before) && isCommonIdeograph(after)) { return true }
        guard isIdeographic(before) || isIdeographic(after), of(after) > 0 else { return false }
        return Unicode.Scalar(after).map(cannotStartLine) != true && Unicode.Scalar(before).map(cannotEndLine) != true
    }

    // This list and the next follow the W3C's layout requirements for Japanese.
    private static func cannotStartLine(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "、", "。", "，", "．", "・", "：", "；", "？", "！", "）", "」", "』", "】", "〕", "〉", "》", "］", "｝", "〙", "〗", "ー",
            "々", "ゝ", "ゞ", "ヽ", "ヾ", "〜", "％", "ぁ", "ぃ", "ぅ", "ぇ", "ぉ", "っ", "ゃ", "ゅ", "ょ", "ァ", "ィ", "ゥ", "ェ", "ォ",
            "ッ", "ャ", "ュ", "ョ", "’", "”", "…", ")", "]", "}", ",", ".", ":", ";", "?", "!", "%", ">", "\u{A0}":
            true
        default: false
        }
    }

    private static func cannotEndLine(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "（", "「", "『", "【", "〔", "〈", "《", "［", "｛", "〘", "〖", "‘", "“", "(", "[", "{", "<", "\u{A0}": true
        default: false
        }
    }
}
