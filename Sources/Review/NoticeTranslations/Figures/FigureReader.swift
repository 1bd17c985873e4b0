import NoticeChecks
import NoticeText
import TextScanning

/// Finds the figures of a passage, with digits of any script and the separators of any language.
struct FigureReader {
    private static let topLevelDomains = Set("com org net gov edu int io eu info app dev".words)
    /// The year before the first of each era that is named before the number.
    private static let eras: [(name: String, start: Int)] = [("令和", 2018), ("平成", 1988), ("民國", 1911)]

    private let numerals: Numerals
    private let language: LanguageTag?
    private var letters: [Unicode.Scalar] = []
    private var figures: [Figure] = []

    init(_ language: LanguageTag?) {
        self.language = language
        numerals = Numerals(language)
    }

    mutating func figures(in text: String) -> [Figure] {
        figures = []
        letters = Array(text.withBytes { takingAddresses(from: $0) }.unicodeScalars)
        var chain: (first: Int, digits: String, end: Int) = (0, "", -9)
        var index = 0
        while index < letters.count {
            guard digit(at: index) != nil else {
                index += 1
                continue
            }
            if index - chain.end > 3
                || letters[chain.end..<index].contains(where: { !" \u{A0}-‑–.()/".unicodeScalars.contains($0) })
            {
                chain = (figures.count, "", index)
            }
            let end = readNumber(from: index)
            let digits = (index..<end).compactMap { digit(at: $0).map(String.init) }.joined()
            // The `(0)` after a country's code is not dialled. One number with marks between its thousands is an amount.
            let isAmount = chain.digits.isEmpty && digits.utf8.count < end - index && digits.first != "0"
            if digits != "0" { chain.digits += digits }
            chain.end = end
            if chain.digits.utf8.count >= 7, chain.digits.utf8.count < 20, !isAmount {
                for member in chain.first..<figures.count { figures[member].chain = chain.digits }
            }
            index = end
        }
        for (value, words, word) in SpeltQuantities.all(in: text, language: language) {
            let unit = Unit(named: word, in: language?.primary ?? "en").map { ($0, word) }
            // "One" and "two" are often articles or inflections, so they only ever excuse another figure.
            figures.append(
                Figure(kind: .spelt, text: words, readings: [String(value)], unit: unit, isLabel: value <= 2))
        }
        return figures
    }

    /// Notes the e-mail addresses and host names, and returns the text without them and their paths.
    private mutating func takingAddresses(from text: Bytes) -> String {
        var rest: [UInt8] = []
        var copied = 0
        var index = 0
        while let dot = text.index(of: .fullStop, from: index) {
            index = dot + 1
            guard text.at(dot - 1).isAlphanumeric, text.at(dot + 1).isAlphanumeric else { continue }
            var start = dot
            while start > copied, text[start - 1].isAlphanumeric || text[start - 1].isOne(of: "@+_-") { start -= 1 }
            var end = text.skip(from: dot) { $0.isAlphanumeric || $0.isOne(of: "@.+_-") }
            index = end
            var labels = text.part(start..<end).string.split(separator: ".")
            // A hyphen after the last label joins a word to it, and a capital opens the next sentence.
            if labels.count > 2, labels.last?.first?.isUppercase == true, labels[1].first?.isLowercase == true {
                labels.removeLast()
            }
            labels[labels.count - 1] = labels[labels.count - 1].prefix { $0.isLetter }
            let typed = labels.joined(separator: ".")
            let name = typed.lowercased()
            let isURL = text.has("://", at: start - 3) || name.hasPrefix("www.")
            guard let last = labels.last, last.count > 1,
                isURL || name.contains("@") || Self.topLevelDomains.contains(String(last))
            else { continue }
            let isEmail = name.contains("@")
            // A host may open with "www" or with a language.
            let host = name.split(separator: ".")
            let isGeneral = host.count > 2 && (host[0] == "www" || host[0].prefix { $0 != "-" }.count == 2)
            let key = isEmail ? name : host.dropFirst(isGeneral ? 1 : 0).joined(separator: ".")
            figures.append(Figure(kind: isEmail ? .email : .host, text: typed, readings: [key]))
            if text.at(end) == "/" { end = text.skip(from: end) { $0 > .space && $0 < 0x7F } }
            rest += text.part(copied..<start) + [UInt8(ascii: "_")]
            (copied, index) = (end, end)
        }
        return copied == 0 ? text.string : String(utf8: rest + text.part(from: copied))
    }

    private func letter(at index: Int) -> Unicode.Scalar { letters.indices.contains(index) ? letters[index] : "\n" }

    private func digit(at index: Int) -> Int? {
        let scalar = letter(at: index)
        if scalar.value < 0x660 { return scalar.value &- 0x30 < 10 ? Int(scalar.value - 0x30) : nil }
        return scalar.properties.numericType == .decimal ? scalar.properties.numericValue.map { Int($0) } : nil
    }

    private func group(from start: Int) -> String {
        var digits = ""
        while let digit = digit(at: start + digits.utf8.count) { digits += String(digit) }
        return digits
    }

    /// Returns where the number ends.
    private mutating func readNumber(from start: Int) -> Int {
        var groups = [group(from: start)]
        var end = start + groups[0].utf8.count
        while case let next = group(from: end + 1), !next.isEmpty {
            let isThousands =
                next.utf8.count == 3 && groups[0].utf8.count <= 3
                && groups.dropFirst().allSatisfy { $0.utf8.count == 3 }
            let marks = isThousands ? ".,．٫٬'’ \u{A0}\u{202F}\u{2009}，" : ".,．٫"
            guard marks.unicodeScalars.contains(letters[end]) else { break }
            groups.append(next)
            end += 1 + next.utf8.count
        }
        func plain(_ digits: String) -> String { Int(digits).map(String.init) ?? digits }
        var figure = Figure(kind: .number, text: String(letters[start..<end]), readings: [])
        if groups.count > 1 {
            figure.parts = groups.map(plain)
            let hasCents = groups[groups.count - 1].utf8.count <= 2
            let whole = groups.dropLast(hasCents ? 1 : 0)
            if whole.dropFirst().allSatisfy({ $0.utf8.count == 3 }), whole.count > 1 || groups[1] == "00" {
                let cents = hasCents && groups[groups.count - 1] != "00" ? "." + groups[groups.count - 1] : ""
                figure.readings.append(plain(whole.joined()) + cents)
            }
        }
        figure.readings.append(groups.count > 1 ? groups.joined(separator: ".") : plain(groups[0]))
        let after = word(from: end)
        figure.isScaled = numerals.hasScale(opening: after)
        // In "1億5000万", the word ends only a part of the number.
        if figure.isScaled, digit(at: end + after.count) == nil, digit(at: start - 2) == nil {
            figure.scale = Numerals.scale(opening: after)
        }
        figure.unit = unit(around: start..<end, before: after)
        figure.labels = labels(from: end)
        if let value = figure.value { figure.readings += otherReadings(of: value, at: start..<end).map(String.init) }
        // The `(3)` of a list inside a sentence may be `(iii)` or `(c)` in another language.
        let opening = (start - 3..<start - 1).map(letter(at:)).last { $0 != " " } ?? " "
        figure.isLabel =
            "(（".unicodeScalars.contains(letter(at: start - 1)) && ";:,；：，、".unicodeScalars.contains(opening)
        figures.append(figure)
        if groups.count == 1, let value = Int(groups[0]), value <= 31 || groups[0].utf8.count == 4 {
            let isNearYear = (start..<end + 16).contains { group(from: $0).utf8.count == 4 }
            readMonth(among: [after, word(from: end, skipping: 1), word(before: start)], isNearYear: isNearYear)
        }
        return end
    }

    private func unit(around range: Range<Int>, before word: String) -> (Unit, String)? {
        let next = letter(at: range.upperBound).properties.isWhitespace ? range.upperBound + 1 : range.upperBound
        for index in [range.lowerBound - 1, next] where index != next || digit(at: next + 1) == nil {
            if let currency = Unit(sign: letter(at: index)) { return (currency, String(letter(at: index))) }
        }
        guard isLetter(at: next) || letter(at: next) == ")" else { return nil }
        return Unit(named: word, in: language?.primary ?? "en").map { ($0, word) }
    }

    /// The same hour on a clock of 24, and the same year in our calendar.
    private func otherReadings(of value: Int, at range: Range<Int>) -> [Int] {
        guard value < 10000 else { return [] }
        let before = String(letters[max(0, range.lowerBound - 3)..<range.lowerBound])
        let after = String(letters[range.upperBound..<min(letters.count, range.upperBound + 8)]).lowercased()
        let isAfternoon = after.includes("pm") || after.includes("p.m") || before.includes("午") || before.includes("오후")
        return (isAfternoon && value <= 12 ? [value + 12] : [])
            + Self.eras.filter { before.contains($0.name) }.map { $0.start + value }
            + (language?.primary == "th" && value > 2400 ? [value - 543] : [])
    }

    /// The word after a number can be "of" or the like, so the next one is tried too.
    private mutating func readMonth(among words: [String], isNearYear: Bool) {
        let near = words[0].count <= 3 ? words : [words[0], words[2]]
        for word in near where word.count > 1 {
            // In English, "may" is a month only beside a year or with a capital.
            guard let month = numerals.month(named: word, isNearYear: isNearYear),
                word != "may" || isNearYear || hasCapitalMay
            else { continue }
            return figures.append(Figure(kind: .month, text: word, readings: [String(month)]))
        }
    }

    private var hasCapitalMay: Bool { language?.primary ?? "en" != "en" || String(letters[...]).includes("May ") }

    private func isLetter(at index: Int) -> Bool {
        let scalar = letter(at: index)
        guard !scalar.isASCII else { return UInt8(scalar.value).isLetter }
        return scalar.isLetter || scalar.properties.generalCategory == .nonspacingMark
    }

    /// The lower-case word that follows closely.
    private func word(from start: Int, skipping count: Int = 0) -> String {
        guard let first = (start..<start + 3).first(where: { isLetter(at: $0) || digit(at: $0) != nil }) else {
            return ""
        }
        var end = first
        while end < first + 20, isLetter(at: end) { end += 1 }
        return count > 0 && end > first ? word(from: end) : String(letters[first..<end]).lowercased()
    }

    private func word(before end: Int) -> String {
        guard let last = (end - 3..<end).last(where: { isLetter(at: $0) || digit(at: $0) != nil }) else { return "" }
        var start = last + 1
        while start > last - 20, isLetter(at: start - 1) { start -= 1 }
        return String(letters[start..<last + 1]).lowercased()
    }

    /// Reads the `(a)(1)` of `Section 2(a)(1)`.
    private func labels(from start: Int) -> [String] {
        var labels: [String] = []
        var index = letter(at: start) == " " ? start + 1 : start
        while letter(at: index) == "(", let close = (index + 2...index + 4).first(where: { letter(at: $0) == ")" }) {
            labels.append(String(letters[index + 1..<close]).lowercased())
            index = close + 1
        }
        return labels
    }
}

extension String {
    fileprivate init(_ scalars: ArraySlice<Unicode.Scalar>) {
        self.init(UnicodeScalarView(scalars))
    }
}
