import NoticeText
import TextScanning

/// A number in either form, with what it counts.
struct Quantity {
    /// Each line has the words for one unit.
    private static let unitWords = [
        "% percent per cent prozent pour cent por ciento", "$ dollar dollars usd dólares", "€ euro euros eur",
        "£ pound pounds sterling gbp",
        "day days tag tage tagen jour jours día días", "week weeks woche wochen semaine semaines semana semanas",
        "month months monat monate monaten mois mes meses", "year years jahr jahre jahren an ans año años",
        "hour hours stunden heures horas",
    ]
    private static let units = Dictionary(
        unitWords.enumerated().flatMap { unit, line in line.words.map { ($0, unit) } }
    ) { first, _ in first }
    private static let scaleLetters = ["k": 1e3, "m": 1e6, "mm": 1e6, "bn": 1e9]
    private static let qualifiers: Set = [
        "business", "calendar", "working", "consecutive", "u.s.", "us", "united", "states", "canadian", "australian",
    ]

    /// A figure such as `1.000` has a reading for each convention.
    private(set) var values: [Double] = []
    private(set) var unit: Int?
    private(set) var wordCount = 0

    /// Whether a number in words, with its unit, can start or end with a word.
    static func mayEdge(_ word: Bytes, in language: String) -> Bool {
        guard !word.contains(where: \.isDigit) else { return !word.isASCII }
        let text = word.string.lowercased()
        return !word.isASCII || unit(text) != nil || text == "cents" || NumberWords.mayBePart(text, in: language)
    }

    static func unit(_ word: String) -> Int? { qualifiers.contains(word) ? -1 : units[word] }

    /// The longest number that ends the words, before any unit. With `isWhole`, there may be nothing before it.
    init?(endingWords words: [String], language: String, isWhole: Bool) {
        // "Five dollars and fifty cents" is two numbers. Cents alone may stand beside a figure in cents or in dollars.
        if language == "en", words.last == "cents" {
            guard let joint = words.lastIndex(of: "and"),
                let cents = NumberWords.value(of: Array(words[(joint + 1)...].dropLast()), in: language),
                let whole = Quantity(endingWords: Array(words[..<joint]), language: language, isWhole: isWhole),
                whole.unit != nil
            else { return nil }
            (values, unit, wordCount) = (
                whole.values.map { $0 + cents / 100 }, whole.unit, whole.wordCount + words.count - joint
            )
            return
        }
        let rest = takingUnit(from: words)
        let first = rest.lastIndex { !NumberWords.mayBePart($0, in: language) }.map { $0 + 1 } ?? 0
        guard first < rest.count, first == 0 || !isWhole, let last = rest.last, last.utf8.count >= 2,
            last.allSatisfy({ $0.isLetter || "-‑".contains($0) })
        else { return nil }
        for start in isWhole ? 0..<1 : first..<rest.count {
            let number = rest[start...].map { $0.filter { !"\"“(,".contains($0) } }
            guard let value = NumberWords.value(of: number, in: language) else { continue }
            // "One half of one percent" is more than this reads, and "point" without its start is only the end of a number.
            let before = rest[..<start].suffix(2)
            if before.last == "point"
                || (before.last == "of" && NumberWords.value(of: Array(before.prefix(1)), in: language) ?? 1 < 1)
            {
                return nil
            }
            values = [value]
            wordCount = words.count - start
            return
        }
        return nil
    }

    init?(endingFigure words: [String], language: String, isWhole: Bool) {
        var rest = takingUnit(from: words)
        var scale = rest.last.flatMap { NumberWords.scale(of: $0, in: language) }
        if scale != nil { rest.removeLast() }
        guard var figure = rest.popLast()?[...] else { return nil }
        // What is joined to a figure: the unit of "60-day", or the scale of "$2m".
        if let last = figure.lastIndex(where: \.isNumber), case let ending = String(figure[last...].dropFirst()) {
            if ending.hasPrefix("-"), let joined = Self.units[String(ending.dropFirst())] {
                (unit, figure) = (joined, figure[...last])
            } else if let factor = Self.scaleLetters[ending], figure.contains(where: "$€£".contains) {
                (scale, figure) = (factor, figure[...last])
            }
        }
        // French parts thousands with spaces.
        while figure.prefix(while: \.isNumber).count == 3, let group = rest.last, group.count <= 3,
            group.allSatisfy(\.isNumber)
        {
            figure = (rest.removeLast() + figure)[...]
        }
        if let sign = figure.first(where: { "%$€£".contains($0) }) { unit = Self.units[String(sign)] }
        if figure.contains("$") { figure = figure.drop(while: \.isLetter) }
        if let word = rest.last, let currency = Self.units[word], currency <= 3, !word.contains("cent") {
            (unit, _) = (currency, rest.removeLast())
        }
        let digits = figure.filter { !"%$€£'".contains($0) }
        guard !isWhole || rest.isEmpty, digits.first?.isNumber == true,
            digits.allSatisfy({ $0.isASCII && ($0.isNumber || ".,/".contains($0)) })
        else { return nil }
        let sides = digits.split(separator: "/").compactMap { Double($0) }
        values =
            digits.contains("/")
            ? (sides.count == 2 && sides[0] < sides[1] ? [sides[0] / sides[1]] : [])
            : [digits.filter { $0 != "," }, digits.filter { $0 != "." }.replacing(",", with: ".")].compactMap {
                Double($0)
            }.map { $0 * (scale ?? 1) }
        // Only three digits can follow a mark that parts thousands.
        if values.count == 2, let mark = digits.lastIndex(where: { !$0.isNumber }), digits[mark...].count != 4 {
            values.remove(at: digits[mark] == "," ? 0 : 1)
        }
        wordCount = words.count - rest.count
        if values.isEmpty { return nil }
    }

    /// A figure with a scale word after it, such as `1.5 million`.
    init?(endingScaledFigure words: [String], language: String) {
        self.init(endingFigure: words, language: language, isWhole: false)
        guard words.suffix(wordCount).contains(where: { NumberWords.scale(of: $0, in: language) != nil }) else {
            return nil
        }
    }

    /// "One year (12 months)" converts, and "one half (50%)" gives a share.
    func contradicts(_ figure: Quantity) -> Bool {
        guard unit == nil || figure.unit == nil || unit == figure.unit, let value = values.first else { return false }
        let readings = [value] + (unit == nil && figure.unit == 0 && value < 1 ? [value * 100] : [])
        return !readings.contains { own in
            // A third has no exact figure.
            let isExact = abs(1e4 * own - (1e4 * own).rounded()) < 1e-3
            return figure.values.contains { abs($0 - own) <= (isExact ? 1e-6 : 0.011 * own) }
        }
    }

    private mutating func takingUnit(from words: [String]) -> [String] {
        var rest = words
        // "Cent" and "ciento" are numbers unless they end "per cent".
        if rest.count > 2, ["cent", "ciento"].contains(rest[rest.count - 1]) {
            guard ["per", "pour", "por"].contains(rest[rest.count - 2]) else { return rest }
            unit = 0
            return rest.dropLast(2)
        }
        while rest.count > 1, let last = rest.last, !["per", "pour", "por", "cent", "ciento"].contains(last),
            let found = Self.unit(last)
        {
            if found >= 0 { unit = unit ?? found }
            rest.removeLast()
        }
        return rest
    }
}
