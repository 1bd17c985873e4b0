import NoticeText
import TextScanning

/// Tells whether a text has a number or a month in words, in any of its inflections.
///
/// It errs on the side of yes, since it only ever excuses a figure that a translation seems to lack.
struct Numerals: Sendable {
    private static let known = NumeralTable.languages.mapValues(Numerals.init(table:))
    private static let aliases = ["no": "nb", "nn": "nb", "bs": "hr"]
    /// These write a word with no space before it, or with a particle in front.
    private static let joining: Set = ["ja", "zh", "ko", "th", "ar", "he"]

    private var numbers: [Int: [[UInt8]]] = [:]
    private var months: [(stem: String, month: Int)] = []
    private var joinsWords = false
    private var language: String?

    init(_ tag: LanguageTag?) {
        let primary = tag?.primary ?? "en"
        if let found = Self.known[Self.aliases[primary] ?? primary] { self = found }
        joinsWords = Self.joining.contains(primary)
        language = primary
    }

    private init(table: String) {
        for entry in table.words {
            let sides = entry.split(separator: "=")
            let stems = sides.dropFirst().flatMap { $0.split(separator: ",") }.map {
                String($0.replacing("_", with: " "))
            }
            if let number = Int(sides[0]) {
                numbers[number] = stems.map { Array($0.utf8) }
            } else if let month = Int(sides[0].dropFirst()) {
                months += stems.map { ($0, month) }
            }
        }
        months.sort { $0.stem.utf8.count > $1.stem.utf8.count }
    }

    var hasNumbers: Bool { !numbers.isEmpty }
    /// Whether a noun has a form that says "two" by itself.
    var hasDual: Bool { ["ar", "he", "sl"].contains(language) }

    /// The month that a lower-case word names. Only near a year may it be abbreviated.
    func month(named word: String, isNearYear: Bool) -> Int? {
        let own = months.first { stem, _ in
            word.utf8.starts(with: stem.utf8) && word.count <= stem.count + (stem.count > 3 ? 5 : 2)
                || joinsWords && word.dropFirst() == stem
        }
        if let own { return own.month }
        guard isNearYear, let month = MonthNames.month(named: word, in: language) else { return nil }
        // Another language's abbreviation may be an ordinary word in this one, but an English date may have been left.
        let isOwn = months.contains { $0.month == month && $0.stem.utf8.starts(with: word.utf8) }
        return isOwn || word.count > 4 ? month : nil
    }

    /// Whether a lower-case text has the word for a thousand or a million, which multiplies a figure.
    func hasScale(opening text: String) -> Bool {
        let own = [1000, 1_000_000].flatMap { numbers[$0] ?? [] }
        return own.contains { text.utf8.starts(with: $0) } || Self.scales.contains { text.utf8.starts(with: $0.utf8) }
    }

    /// What such a word multiplies by, unless languages disagree, as they do over "mil" and "billion".
    static func scale(opening text: String) -> Double? {
        let factors: KeyValuePairs<String, Double> = [
            "million": 1e6, "millón": 1e6, "millon": 1e6, "milion": 1e6, "milhão": 1e6, "milhõ": 1e6, "miljo": 1e6,
            "mio": 1e6, "mln": 1e6,
            "млн": 1e6, "миллион": 1e6, "thousand": 1e3, "百万": 1e6, "百萬": 1e6, "백만": 1e6, "千万": 1e7, "千萬": 1e7,
            "천만": 1e7,
            "万": 1e4, "萬": 1e4, "만": 1e4, "億": 1e8, "亿": 1e8, "억": 1e8,
        ]
        return factors.first { text.utf8.starts(with: $0.key.utf8) }?.value
    }

    private static let scales = "mil bil mio mrd mln mld млн млрд тыс милл 万 萬 億 亿 千 百 만 억 천 백".words

    /// Whether a lower-case text spells a number.
    func spells(_ number: Int, in text: Bytes) -> Bool {
        if has(number, in: text, isAlone: true) { return true }
        guard number > 10 else { return false }
        if number >= 1000 {
            let scale = number >= 1_000_000 ? 1_000_000 : 1000
            // Chinese, Japanese and Korean count in ten thousands.
            if number >= 10000, ["万", "萬", "만"].contains(where: { text.index(of: $0 as StaticString) != nil }) {
                return true
            }
            return has(scale, in: text) && (number / scale == 1 || isPart(number / scale, in: text))
                && (number % scale == 0 || isPart(number % scale, in: text))
        }
        return number > 20 && numbers[number] == nil && isPart(number, in: text)
    }

    /// Whether each part of a number below a thousand stands anywhere, as in "vierundzwanzig".
    private func isPart(_ number: Int, in text: Bytes) -> Bool {
        let (hundreds, rest) = number.quotientAndRemainder(dividingBy: 100)
        guard hundreds == 0 || has(hundreds * 100, in: text) || (has(100, in: text) && hundreds == 1) else {
            return false
        }
        if rest == 0 || has(rest, in: text) { return true }
        // French counts on from sixty and eighty.
        let tens = language == "fr" && (rest / 10 == 7 || rest / 10 == 9) ? rest / 10 * 10 - 10 : rest / 10 * 10
        return rest > 20 && has(tens, in: text) && has(rest - tens, in: text)
    }

    /// With `isAlone`, the word must start there, and must not be the start of a longer number's.
    private func has(_ number: Int, in text: Bytes, isAlone: Bool = false) -> Bool {
        numbers[number, default: []].contains { stem in
            var start = 0
            while let index = stem.withBytes({ text.index(of: $0, from: start) }) {
                start = index + 1
                guard isAlone else { return true }
                if !joinsWords, Unicode.Scalar(text.scalar(before: index))?.isLetter == true { continue }
                let isLonger = numbers.contains { other, stems in
                    other != number
                        && stems.contains { $0.count > stem.count && $0.withBytes { text.has($0, at: index) } }
                }
                if !isLonger { return true }
            }
            return false
        }
    }
}
