/// How many columns of a terminal a code point takes, and where a line may break beside it.
package enum DisplayWidth {
    package static func of(_ value: UInt32) -> Int {
        switch value {
        case 0xAD: return 0
        case ..<0x300, 0x370...0x482, 0x5D0...0x5EA, 0x620...0x64A, 0x2010...0x2027: return 1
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
        text.withUnsafeBufferPointer { bytes in
            var (index, width) = (0, 0)
            while index < bytes.count {
                let (value, length) = bytes.scalar(at: index)
                width += of(value)
                index += length
            }
            return width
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
        if before == 0x200B { return true }
        guard isIdeographic(before) || isIdeographic(after), of(after) > 0 else { return false }
        return Unicode.Scalar(after).map(cannotStartLine) != true && Unicode.Scalar(before).map(cannotEndLine) != true
    }

    // Both after the W3C's layout requirements for Japanese.
    private static func cannotStartLine(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.value {
        case 0x304A...0x3062, 0x3064...0x3082, 0x4E00...0xA4CF: false
        default: closers.withBytes { list in String(scalar).withBytes { list.index(of: $0) != nil } }
        }
    }

    private static func cannotEndLine(_ scalar: Unicode.Scalar) -> Bool {
        !(0x3041...0xA4CF).contains(scalar.value) && "（「『【〔〈《［｛〘〖‘“([{<\u{A0}".unicodeScalars.contains(scalar)
    }

    private static var closers: String { "、。，．・：；？！）」』】〕〉》］｝〙〗ー々ゝゞヽヾ〜％ぁぃぅぇぉっゃゅょァィゥェォッャュョ’”…)]},.:;?!%>\u{A0}" }
}
