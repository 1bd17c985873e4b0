import NoticeBuilding
import NoticeText
import TextScanning

/// How Word writes a number (ECMA-376, 17.18.59).
struct NumberFormat {
    let name: String
    private let style: CounterStyle?

    init(name: String) {
        self.name = name
        style = Self.common[name] ?? Self.style(named: name)
    }

    /// Reads a `w:numFmt`. A custom format is named by its first numbers, such as `001, 002, 003, ...`.
    init(_ element: XMLElement?) {
        let name = element?[.val] ?? "decimal"
        self.init(name: name == "custom" ? element?[.format] ?? name : name)
    }

    var isBullet: Bool { name == "bullet" }

    /// The format as legal numbering shows it.
    var inDigits: NumberFormat { name == "decimalZero" || name == "none" ? self : NumberFormat(name: "decimal") }

    /// Gives `nil` if the format is not known, or is one of words that are not known in this language.
    func text(_ number: Int, language: String?) -> String? {
        // From a hundred on, these go digit by digit.
        if number >= 100, name == "chineseCounting" || name == "taiwaneseCounting" {
            return String(String(number).utf8.map { Array("〇一二三四五六七八九")[Int($0 - 0x30)] })
        }
        if let style { return style.text(number) }
        let words = NumberWords(language: language.flatMap(LanguageTag.init)?.primary ?? "en")
        switch name {
        case "none", "bullet": return ""
        case "numberInDash": return "- \(number) -"
        case "hex": return String(number, radix: 16, uppercase: true)
        case "ordinal": return words.ordinalInDigits(number)
        case "ordinalText": return words.ordinal(number)
        case "cardinalText": return words.cardinal(number)
        default: return nil
        }
    }

    /// Nearly every list has some of these, which are therefore made only once.
    private static let common = Dictionary(
        uniqueKeysWithValues: ["decimal", "bullet", "lowerLetter", "upperLetter", "lowerRoman"].map {
            ($0, style(named: $0))
        })

    private static func style(named name: String) -> CounterStyle? {
        func style(_ system: CounterStyle.System, _ symbols: String) -> CounterStyle {
            CounterStyle(system: system, symbols: symbols.unicodeScalars.map { String($0) })
        }
        func series(_ codes: ClosedRange<UInt32>) -> String {
            String(String.UnicodeScalarView(codes.compactMap(Unicode.Scalar.init)))
        }
        if let same = sameAsInCSS[name] { return CounterStyle.predefined(same) }
        switch name {
        // After z come aa, bb and cc, where a browser has aa, ab and ac.
        case "lowerLetter": return style(.symbolic, series(0x61...0x7A))
        case "upperLetter": return style(.symbolic, series(0x41...0x5A))
        case "russianLower": return style(.symbolic, "абвгдежзиклмнопрстуфхцчшщыэюя")
        case "russianUpper": return style(.symbolic, "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЫЭЮЯ")
        case "chicago": return style(.symbolic, "*†‡§")
        case "arabicAlpha": return style(.symbolic, "أبتثجحخدذرزسشصضطظعغفقكلمنهوي")
        case "arabicAbjad": return style(.symbolic, "أبجدهوزحطيكلمنسعفصقرشتثخذضظغ")
        case "hebrew2": return style(.alphabetic, "אבגדהוזחטיכלמנסעפצקרשת")
        case "thaiLetters": return style(.symbolic, "กขคงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ")
        // Word has these two under each other's names.
        case "hindiVowels": return style(.symbolic, series(0x915...0x939))
        case "hindiConsonants": return style(.symbolic, series(0x905...0x914))
        case "aiueo": return style(.cyclic, series(0xFF71...0xFF9C) + "ｦﾝ")
        case "aiueoFullWidth": return style(.cyclic, "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン")
        case "iroha": return style(.cyclic, "ｲﾛﾊﾆﾎﾍﾄﾁﾘﾇﾙｦﾜｶﾖﾀﾚｿﾂﾈﾅﾗﾑｳヰﾉｵｸﾔﾏｹﾌｺｴﾃｱｻｷﾕﾒﾐｼヱﾋﾓｾｽﾝ")
        case "ganada": return style(.cyclic, "가나다라마바사아자차카타파하")
        case "chosung": return style(.cyclic, "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ")
        case "koreanDigital": return style(.numeric, "영일이삼사오육칠팔구")
        case "koreanCounting":
            guard var korean = CounterStyle.predefined("japanese-informal") else { return nil }
            let syllables = Dictionary(uniqueKeysWithValues: zip("一二三四五六七八九十百", "일이삼사오육칠팔구십백"))
            korean.symbols = korean.symbols.map { String($0.compactMap { syllables[$0] }) }
            return korean
        case "chineseLegalSimplified": return style(.chinese, "零壹贰叁肆伍陆柒捌玖拾佰")
        case "ideographLegalTraditional": return style(.chinese, "零壹貳參肆伍陸柒捌玖拾佰")
        case "decimalFullWidth", "decimalFullWidth2": return style(.numeric, series(0xFF10...0xFF19))
        case "decimalEnclosedCircle", "decimalEnclosedCircleChinese":
            return style(.fixed(first: 1), series(0x2460...0x2473))
        case "decimalEnclosedParen": return style(.fixed(first: 1), series(0x2474...0x2487))
        case "decimalEnclosedFullstop": return style(.fixed(first: 1), series(0x2488...0x249B))
        case "ideographEnclosedCircle": return style(.fixed(first: 1), series(0x3220...0x3229))
        case "α, β, γ, ...": return greekNumerals { $0 }
        case "Α, Β, Γ, ...": return greekNumerals { $0.uppercased() }
        default:
            let zeros = name.utf8.prefix { $0 == "0" }.count
            return (1...8).contains(zeros) ? CounterStyle(system: .plain(.decimal), leastDigits: zeros + 1) : nil
        }
    }

    /// Greek counts in numerals, in which six is στ and eleven is ια.
    private static func greekNumerals(_ spell: (String) -> String) -> CounterStyle {
        let weights = Array(stride(from: 80, through: 20, by: -10)) + (1...10).reversed()
        return CounterStyle(system: .additive(weights), symbols: spell("π ο ξ ν μ λ κ ι θ η ζ στ ε δ γ β α").words)
    }

    private static let sameAsInCSS = [
        "decimal": "decimal", "decimalHalfWidth": "decimal", "decimalZero": "decimal-leading-zero",
        "lowerRoman": "lower-roman", "upperRoman": "upper-roman", "hebrew1": "hebrew", "hindiNumbers": "devanagari",
        "thaiNumbers": "thai", "irohaFullWidth": "katakana-iroha", "ideographTraditional": "cjk-heavenly-stem",
        "ideographZodiac": "cjk-earthly-branch", "ideographDigital": "cjk-decimal", "taiwaneseDigital": "cjk-decimal",
        "japaneseDigitalTenThousand": "cjk-decimal", "koreanDigital2": "cjk-decimal",
        "japaneseCounting": "japanese-informal", "chineseCounting": "simp-chinese-informal",
        "chineseCountingThousand": "simp-chinese-informal", "taiwaneseCounting": "trad-chinese-informal",
        "taiwaneseCountingThousand": "trad-chinese-informal",
    ]
}
