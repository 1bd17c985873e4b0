import TextScanning

/// Numbers up to 99 as words, for labels such as "Article One" and "Cláusula Primeira". Word uses the masculine.
struct NumberWords {
    /// A language without its region, such as `pt`.
    let language: String

    func ordinalInDigits(_ number: Int) -> String? {
        switch language {
        case "en":
            let last = (11...13).contains(number % 100) ? 0 : number % 10
            return "\(number)" + ((1...3).contains(last) ? ["st", "nd", "rd"][last - 1] : "th")
        case "fr": return number == 1 ? "1er" : "\(number)e"
        case "nl": return "\(number)e"
        case "es", "pt": return "\(number)º"
        case "it": return "\(number)°"
        case "ru": return "\(number)-й"
        case "de", "cs", "da", "fi", "hu", "nb", "pl", "sk", "tr": return "\(number)."
        default: return nil
        }
    }

    func cardinal(_ number: Int) -> String? {
        guard language == "en" else { return nil }
        let small =
            "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
            + "seventeen eighteen nineteen"
        return Self.spell(number, small: small, tens: Self.englishTens, joint: "-")
    }

    func ordinal(_ number: Int) -> String? {
        switch language {
        case "en":
            let small =
                "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
                + "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
            let word = Self.spell(number, small: small, tens: Self.englishTens, joint: "-")
            return word.map { $0.hasSuffix("y") ? $0.dropLast() + "ieth" : $0 }
        case "pt":
            return Self.spell(
                number, small: "primeiro segundo terceiro quarto quinto sexto sétimo oitavo nono",
                tens: "décimo vigésimo trigésimo quadragésimo quinquagésimo sexagésimo septuagésimo octogésimo",
                joint: " ")
        case "es":
            let small =
                "primero segundo tercero cuarto quinto sexto séptimo octavo noveno décimo undécimo duodécimo "
                + "decimotercero decimocuarto decimoquinto decimosexto decimoséptimo decimoctavo decimonoveno"
            return Self.spell(
                number, small: small, tens: "décimo vigésimo trigésimo cuadragésimo quincuagésimo", joint: " ")
        default: return nil
        }
    }

    private static let englishTens = "ten twenty thirty forty fifty sixty seventy eighty ninety"

    /// `small` lists the words from one, and `tens` those from ten.
    private static func spell(_ number: Int, small: String, tens: String, joint: String) -> String? {
        let small = small.words
        let tens = tens.words
        guard number > 0, number / 10 <= tens.count else { return nil }
        let word =
            number <= small.count
            ? small[number - 1] : tens[number / 10 - 1] + (number % 10 == 0 ? "" : joint + small[number % 10 - 1])
        return word.prefix(1).uppercased() + word.dropFirst()
    }
}
