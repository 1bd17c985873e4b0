/// Reads a date as people type it, and never guesses.
package struct TypedDate {
    package enum Problem: Error, Equatable {
        case unreadable
        case ambiguous(CalendarDay, CalendarDay)
    }

    private struct Number {
        var value = 0
        var digits = 0
    }

    /// Words that add nothing to a date. Any other, such as "before", might, so it makes the date unreadable.
    private static let fillers = Set(
        """
        st nd rd th of the er le de del el den der il o º ª r roku г года р року 年 月 日 년 월 일
        monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun
        montag dienstag mittwoch donnerstag freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche
        lunes martes miércoles jueves viernes sábado domingo lunedì martedì mercoledì giovedì venerdì sabato domenica
        segunda terça quarta quinta sexta feira maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
        """.words)
    /// The year before the first of each Japanese era.
    private static let eras = ["令和": 2018, "平成": 1988]

    private var numbers: [Number] = []
    private var words: [String] = []
    private var separators: Set<Unicode.Scalar> = []

    /// `language` is the notice's. It settles only `03.04.2026`, which outside English has the day first.
    package static func day(in text: String, language: LanguageTag?) throws(Problem) -> CalendarDay {
        let date = TypedDate(withoutTime(text).lowercased())
        let readings = date.readings(in: language?.primary)
        guard let first = readings.first else { throw .unreadable }
        if let other = readings.last, other != first { throw .ambiguous(first, other) }
        return first
    }

    private init(_ text: String) {
        var number = Number()
        var word = ""
        for scalar in (text + " ").unicodeScalars {
            let properties = scalar.properties
            let digit = properties.numericType == .decimal ? properties.numericValue.map { Int($0) } : nil
            let isLetter = properties.isAlphabetic || properties.generalCategory == .nonspacingMark
            if digit == nil, number.digits > 0 {
                numbers.append(number)
                number = Number()
            }
            if !isLetter, !word.isEmpty {
                words.append(word)
                word = ""
            }
            if let digit {
                number = Number(value: min(number.value, 99_999_999) * 10 + digit, digits: number.digits + 1)
            } else if isLetter {
                word.unicodeScalars.append(scalar)
            } else if !properties.isWhitespace {
                separators.insert(scalar)
            }
        }
    }

    private func readings(in language: String?) -> [CalendarDay] {
        var numbers = numbers
        var months: [Int] = []
        for word in words where !Self.fillers.contains(word) {
            if let era = Self.eras[word], let year = numbers.first {
                numbers[0] = Number(value: era + year.value, digits: 4)
            } else if let month = MonthNames.month(named: word, in: language) {
                months.append(month)
            } else {
                return []
            }
        }
        let values = numbers.map(\.value)
        let isYearFirst = numbers.first?.digits == 4
        let isYearLast = numbers.last?.digits == 4
        var orders: [(year: Int, month: Int, day: Int)] = []
        switch (months.count, values.count) {
        case (0, 1) where numbers[0].digits == 8: orders = [(values[0] / 10000, values[0] / 100 % 100, values[0] % 100)]
        case (1, 2) where isYearFirst: orders = [(values[0], months[0], values[1])]
        case (1, 2) where isYearLast: orders = [(values[1], months[0], values[0])]
        case (0, 3) where isYearFirst: orders = [(values[0], values[1], values[2])]
        case (0, 3) where isYearLast:
            orders = [(values[2], values[1], values[0])]
            if separators != ["."] || language ?? "en" == "en" { orders.append((values[2], values[0], values[1])) }
        default: break
        }
        return orders.compactMap { CalendarDay(year: $0.year, month: $0.month, day: $0.day) }
    }

    /// Cuts off a closing time of day such as `T09:30:00+01:00`. The day stays the one that was typed.
    private static func withoutTime(_ text: String) -> String {
        text.withBytes { bytes in
            guard let colon = bytes.index(of: UInt8(ascii: ":")), bytes.at(colon - 1).isDigit else { return text }
            let start = colon - (bytes.at(colon - 2).isDigit ? 2 : 1)
            // A zone may follow, but no further number, which could be part of a second date.
            let isLast = bytes.part(from: colon).string.words.dropFirst().allSatisfy { word in
                word.utf8.first { $0.isDigit || $0.isOne(of: "+-") }?.isDigit != true
            }
            guard isLast, bytes.at(start - 1).isOne(of: "Tt ") else { return text }
            return bytes.part(0..<start - 1).string
        }
    }
}
