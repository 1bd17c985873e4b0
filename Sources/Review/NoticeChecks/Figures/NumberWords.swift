import TextScanning

/// Reads a number that is written in words. A language is a table, and needs no code.
enum NumberWords {
    private enum Part {
        case number(Double)
        /// A hundred, a thousand and so on, which multiplies what stands before it.
        case scale(Double)
        case fraction(Double)
        case and
        /// The digits that follow it are decimals.
        case point
    }

    /// In order: 0 to 19 and the tens; then other words with their values. `x` marks a scale, `/` a fraction, `&` a joint and `.` the decimal point.
    private static let tables = [
        "en": """
        zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen \
        twenty thirty forty fifty sixty seventy eighty ninety a=1 hundred=x100 thousand=x1e3 million=x1e6 billion=x1e9 half=/2 third=/3 \
        thirds=/3 quarter=/4 quarters=/4 fourth=/4 fourths=/4 tenth=/10 tenths=/10 and=& point=.
        """,
        "de": """
        null ein zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn \
        zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig eins=1 eine=1 einem=1 einen=1 einer=1 eines=1 dreissig=30 \
        hundert=x100 tausend=x1e3 million=x1e6 millionen=x1e6 einhalb=/2 anderthalb=1.5 und=&
        """,
        "fr": """
        zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dixsept dixhuit dixneuf vingt trente \
        quarante cinquante soixante septante quatrevingt nonante une=1 quatrevingts=80 huitante=80 cent=x100 cents=x100 mille=x1e3 \
        million=x1e6 millions=x1e6 demi=/2 demie=/2 et=&
        """,
        "es": """
        cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve \
        veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa un=1 ún=1 una=1 dós=2 trés=3 séis=6 veinti=20 cien=x100 \
        ciento=x100 cientos=x100 quinientos=500 setecientos=700 novecientos=900 mil=x1e3 millón=x1e6 millones=x1e6 medio=/2 media=/2 y=&
        """,
    ]

    private static let parts: [String: [String: Part]] = tables.mapValues { table in
        let entries = table.words.enumerated().map { index, entry -> (String, Part) in
            let sides = entry.split(separator: "=").map(String.init)
            guard sides.count == 2 else { return (entry, .number(Double(index < 20 ? index : (index - 18) * 10))) }
            let rest = Double(sides[1].dropFirst()) ?? 1
            switch sides[1].first {
            case "x": return (sides[0], .scale(rest))
            case "/": return (sides[0], .fraction(1 / rest))
            case ".": return (sides[0], .point)
            case "&": return (sides[0], .and)
            default: return (sides[0], .number(Double(sides[1]) ?? 0))
            }
        }
        return Dictionary(entries) { first, _ in first }
    }

    /// The first and the last two bytes of every word of a language's table.
    private static let edges = parts.mapValues {
        (first: Set($0.keys.map { edge($0.utf8) }), last: Set($0.keys.map { edge($0.utf8.reversed()) }))
    }

    private static func edge(_ bytes: some Sequence<UInt8>) -> Int { bytes.prefix(2).reduce(0) { $0 << 8 | Int($1) } }

    static func knows(_ language: String) -> Bool { tables[language] != nil }

    /// A quick test that nearly all other words fail.
    static func mayBePart(_ word: String, in language: String) -> Bool {
        guard let edges = edges[language] else { return false }
        return edges.last.contains(edge(word.utf8.reversed()))
            && edges.first.contains(
                edge(word.utf8.first?.isLetter == true ? word[...].utf8 : word.drop { !$0.isLetter }.utf8))
    }

    static func scale(of word: String, in language: String) -> Double? {
        if case .scale(let factor) = parts[language]?[word] { factor } else { nil }
    }

    /// An English ordinal as a cardinal, such as "twenty-one" for "twenty-first".
    static func cardinal(of ordinal: String) -> String? {
        let endings = [
            "first": "one", "second": "two", "third": "three", "fifth": "five", "eighth": "eight", "ninth": "nine",
            "twelfth": "twelve", "ieth": "y",
        ]
        if let (ending, plain) = endings.first(where: { ordinal.hasSuffix($0.key) }) {
            return ordinal.dropLast(ending.count) + plain
        }
        return ordinal.hasSuffix("th") ? String(ordinal.dropLast(2)) : nil
    }

    /// The value of lower-case words, if all of them together are one number.
    static func value(of words: [String], in language: String) -> Double? {
        guard let table = parts[language], words != ["a"] else { return nil }
        // German writes a number as one word, and French has words of two, so spaces and hyphens count for nothing.
        let letters = words.joined().unicodeScalars.filter { $0 != "-" && $0 != "‑" && $0 != "–" }
        let found = String(letters).withBytes { letters in
            // From the end, so that "tenthousand" is not taken to start with "tenth". Each place gets the longest word that leads on.
            var readings = [[Part]?](repeating: nil, count: letters.count) + [[]]
            for start in letters.indices.reversed() where !letters[start].isContinuation {
                for end in start + 1...min(start + 14, letters.count) {
                    guard let rest = readings[end], let part = table[letters.part(start..<end).string] else { continue }
                    readings[start] = [part] + rest
                }
            }
            return readings[0]
        }
        guard let found else { return nil }
        return value(of: found, putsUnitsFirst: language == "de", countsInTwenties: language == "fr")
    }

    private static func value(of parts: [Part], putsUnitsFirst: Bool, countsInTwenties: Bool) -> Double? {
        var total = 0.0
        var group = 0.0
        /// What comes next must be less than this.
        var room = Double.infinity
        for (index, part) in parts.enumerated() {
            let isJoined = if index > 0, case .and = parts[index - 1] { true } else { false }
            switch part {
            case .number(let value):
                // The "a" of "half a million" counts nothing.
                if value == 1, index == 1, case .fraction = parts[0], parts.count > 2 { continue }
                // The "one" of "one and one-half" counts the fraction.
                if index + 1 < parts.count, case .fraction = parts[index + 1], isJoined || index == 0 { continue }
                guard value < room || (putsUnitsFirst && isJoined && room == 0 && (20...90).contains(value)) else {
                    return nil
                }
                group += value
                room = value >= 100 ? 100 : value < 20 ? 0 : countsInTwenties && (value == 60 || value == 80) ? 20 : 10
            case .scale(let factor):
                guard !isJoined, factor > 100 || group < 100 else { return nil }
                group = (group == 0 ? 1 : group) * factor
                if factor > 100 { (total, group) = (total + group, 0) }
                room = factor
            case .fraction(let share):
                var count = 1.0
                if index > 0, case .number(let value) = parts[index - 1],
                    group == 0 || (index > 1 && room < value + 1 && !putsUnitsFirst)
                {
                    count = value
                }
                group += count * share
                room = 0
            case .point:
                let digits = parts[(index + 1)...].compactMap { part -> String? in
                    if case .number(let digit) = part, digit < 10 { String(Int(digit)) } else { nil }
                }
                guard index > 0, !digits.isEmpty, index + 1 + digits.count == parts.count else { return nil }
                return Double("0." + digits.joined()).map { total + group + $0 }
            case .and:
                guard index > 0, index + 1 < parts.count, !isJoined else { return nil }
            }
        }
        return parts.isEmpty ? nil : total + group
    }
}
