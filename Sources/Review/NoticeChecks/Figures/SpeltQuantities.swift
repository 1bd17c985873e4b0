import NoticeText
import TextScanning

/// The periods and amounts that a text gives only in words, such as "thirty days".
package enum SpeltQuantities {
    package static func all(in text: String, language: LanguageTag?) -> [(value: Int, words: String, unit: String)] {
        let primary = language?.primary ?? "en"
        guard NumberWords.knows(primary) else { return [] }
        let words = text.plainWords
        return words.indices.dropFirst().compactMap { end in
            guard words[end].utf8.count < 12, NumberWords.mayBePart(words[end - 1].lowercased(), in: primary),
                case let unit = String(words[end].lowercased().prefix(while: \.isLetter)), unit.count > 2,
                Quantity.unit(unit) != nil, !["per", "pour", "por"].contains(unit),
                let quantity = Quantity(
                    endingWords: words[max(0, end - 6)..<end].map { $0.lowercased() }, language: primary, isWhole: false
                ),
                let value = quantity.values.first.flatMap(Int.init(exactly:)),
                end == quantity.wordCount || !words[end - quantity.wordCount - 1].contains(where: \.isNumber)
                    || value < 1000
            else { return nil }
            return (value, words[end - quantity.wordCount..<end].joined(separator: " "), unit)
        }
    }
}
