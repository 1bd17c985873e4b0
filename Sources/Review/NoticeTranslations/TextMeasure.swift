import NoticeText
import TextScanning

/// What can be compared of two texts without understanding either.
struct TextMeasure: Sendable {
    /// About how many letters and digits it would have in English.
    private(set) var length = 0
    /// A hash of each word, in lower case.
    private(set) var words: [Int] = []
    /// Those of the words in Latin letters that have a capital inside a sentence. A translation keeps most names.
    private(set) var names: [Int] = []
    private(set) var lowercaseWordCount = 0
    private(set) var sentences: [Sentence] = []

    struct Sentence: Sendable {
        /// In the passage's words.
        let words: Range<Int>
        let length: Int
        /// In the bytes of the passage, after its label.
        let text: Range<Int>
    }

    init(_ text: String) {
        text.withBytes { text in
            var halves = 0
            var opening = (word: 0, halves: 0, byte: 0)
            func endSentence(at index: Int) {
                guard words.count > opening.word else { return }
                sentences.append(
                    Sentence(
                        words: opening.word..<words.count, length: (halves - opening.halves) / 2,
                        text: opening.byte..<index))
                opening = (words.count, halves, index)
            }
            var index = 0
            var lastWordLength = 0
            while index < text.count {
                let start = index
                var hash = 0
                while index < text.count, case (let value, let size) = text.scalar(at: index),
                    case let weight = Self.weight(of: value), weight > 0
                {
                    hash = (hash ^ Int(value < 0x80 ? UInt32(UInt8(value).lowercased) : value)) &* 0x100_0000_01B3
                    halves += weight
                    index += size
                    // A name in Latin letters needs no space before a word of another script.
                    if (value < 0x250) != (text.scalar(at: index).value < 0x250) || weight > 2 { break }
                }
                if index > start {
                    let isSmall = text[start] == text[start].lowercased
                    if isSmall { lowercaseWordCount += 1 } else if index - start > 2 { names.append(hash) }
                    words.append(hash)
                    lastWordLength = index - start
                    continue
                }
                let (value, size) = text.scalar(at: index)
                index += size
                // A short word before a full stop is mostly an abbreviation.
                let isStop =
                    text[start].isOne(of: ".?!") && text.at(index) == .space && lastWordLength > 2
                    && Unicode.Scalar(text.scalar(at: index + 1).value)?.properties.isLowercase == false
                if isStop || [0x3002, 0xFF01, 0xFF1F, 0x964].contains(value) { endSentence(at: index) }
            }
            endSentence(at: text.count)
            length = halves / 2
        }
    }

    /// In half letters, and 0 for what is no part of a word.
    private static func weight(of value: UInt32) -> Int {
        switch value {
        case ..<0x80: UInt8(value).isAlphanumeric ? 2 : 0
        case 0x3400...0x9FFF: 6
        case 0xAC00...0xD7A3: 5
        case 0x3041...0x30FA: 3
        case 0x300...0x36F: 1
        default:
            Unicode.Scalar(value)?.isLetter == true
                || Unicode.Scalar(value)?.properties.numericType == .decimal ? 2 : 0
        }
    }
}
