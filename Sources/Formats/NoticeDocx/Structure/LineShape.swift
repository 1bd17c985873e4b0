import NoticeBuilding
import NoticeText
import TextScanning

/// How a paragraph looks and reads, as far as that tells a heading from a sentence.
struct LineShape {
    /// Two Chinese or Japanese characters count as one word.
    let wordCount: Int
    let size: Float
    let isBold: Bool
    let isUnderlined: Bool
    private(set) var isInCapitals: Bool
    let isCentred: Bool
    /// The automatic label, or else one that was typed, such as `4.2`, `§ 3` or `Schedule 1`.
    private(set) var label: String?
    /// Whether it ends as a part of a sentence does, or is a remark in brackets or a line of a form.
    private(set) var isFragment = false
    /// Whether it opens as a typed bullet does, or carries on the line before it in lower case.
    private(set) var isContinuation = false
    private(set) var endsInFullStop = false
    private(set) var endsInColon = false

    /// No heading has more words than this.
    static let mostWords = 30

    /// Only the look is found for a paragraph that cannot be a heading, as most cannot.
    init(_ paragraph: Paragraph) {
        let traits = paragraph.sharedTraits
        size = paragraph.smallestSize
        isBold = traits.contains(.bold)
        isUnderlined = traits.contains(.underline)
        isInCapitals = !traits.isDisjoint(with: [.capitals, .smallCapitals])
        isCentred = paragraph.properties.alignment == .center
        label = paragraph.item?.label?.text
        wordCount = paragraph.text.withBytes(Self.wordCount)
        if paragraph.mayBeHeading, wordCount <= Self.mostWords { read(paragraph.text) }
    }

    private mutating func read(_ text: String) {
        let scalars = text.unicodeScalars
        if !scalars.contains(where: { $0.isASCII ? ("a"..."z").contains($0) : $0.properties.isLowercase }) {
            isInCapitals = isInCapitals || scalars.count(where: \.properties.isUppercase) > 2
        }
        let isBlank = { (scalar: Unicode.Scalar) in scalar.value <= 0x20 || scalar == "\u{A0}" }
        if label == nil {
            let words = scalars.split(maxSplits: 2, whereSeparator: isBlank).prefix(2).map { String($0) }
            label = Self.typedLabel(in: words)
            isContinuation = label == nil && Self.continues(opening: words.first ?? "", isInCapitals: isInCapitals)
        }
        let last = scalars.last { !isBlank($0) && $0 != "\u{3000}" } ?? " "
        endsInFullStop = last == "." || last == "。" || last == "!"
        endsInColon = last == ":" || last == "："
        let endsInConjunction = text.hasSuffix(" and") || text.hasSuffix(" or")
        let hasColumns = text.withBytes { $0.index(of: UInt8.tab, from: min($0.count, label == nil ? 0 : 16)) != nil }
        let givesValue =
            label == nil && scalars.drop { $0 != ":" && $0 != "：" }.contains { $0.properties.numericType != nil }
        isFragment =
            ";,；，、".unicodeScalars.contains(last) || endsInConjunction || text.includes("___") || hasColumns
            || givesValue || (label == nil && text.utf8.first?.isOne(of: "[({") == true)
    }

    private static func wordCount(_ text: Bytes) -> Int {
        guard text.count <= 400 else { return 2 * mostWords }
        let ideographs = text.isASCII ? 0 : text.string.unicodeScalars.count { DisplayWidth.isIdeographic($0.value) }
        return WordAudit.wordCount(text) - ideographs / 2
    }

    private static func continues(opening word: String, isInCapitals: Bool) -> Bool {
        if ["-", "–", "—"].contains(word) || word.withBytes(TypedLabel.isTypedBullet) { return true }
        return !isInCapitals && word.first?.isLowercase == true && !word.contains(where: \.isUppercase)
    }

    /// How many numbers its label has: two for `4.2`.
    var depth: Int { label.map { $0.utf8.split(separator: UInt8.fullStop).count } ?? 0 }

    /// Whether its label is one of a sub-clause, such as `(a)` or `iv.`.
    var hasMinorLabel: Bool {
        guard let first = label?.utf8.first else { return false }
        return first == "(" || (first.isLetter && first == first.lowercased)
    }

    /// `words` are the first two of the line.
    private static func typedLabel(in words: [String]) -> String? {
        guard let first = words.first else { return nil }
        if TypedLabel.isLabel(first) { return first }
        // Chinese and Japanese put the number between 第 and a word for article or chapter.
        if first.hasPrefix("第"), first.prefix(6).contains(where: "条條章節节".contains) { return "第" }
        // Korean does the same in its own letters.
        if first.hasPrefix("제"), first.dropFirst().first?.isNumber == true,
            first.prefix(6).contains(where: "조장절".contains)
        {
            return "第"
        }
        // Spanish spells the number out, as in "DÉCIMO PRIMERA.- OBRAS."
        if words.contains(where: { $0.hasSuffix(".-") && $0.count > 6 }) { return ".-" }
        if first.hasPrefix("§") { return "§" }
        guard words.count > 1, first.first?.isUppercase == true else { return nil }
        let number = String(words[1].reversed().drop { ".:–-".contains($0) }.reversed())
        let isNumber = number.utf8.count <= 2 && Int(number) != nil
        let isLetter = number.utf8.count == 1 && number.first?.isUppercase == true
        return isNumber || isLetter || number.withBytes(Numbering.upperRoman.number) != nil ? first : nil
    }
}

extension Paragraph {
    /// The traits that all of its wording has.
    var sharedTraits: Traits {
        var shared: Traits?
        for index in pieces.indices where isWorded(index) {
            shared = (shared ?? pieces[index].traits).intersection(pieces[index].traits)
        }
        return shared ?? []
    }

    var smallestSize: Float {
        var smallest: Float?
        for index in pieces.indices where isWorded(index) { smallest = min(smallest ?? .infinity, pieces[index].size) }
        return smallest ?? 0
    }

    /// Whether a piece has letters. A typed number, or the mark of a note, may well look different from them.
    private func isWorded(_ index: Int) -> Bool {
        pieces[index].language != nil
    }
}
