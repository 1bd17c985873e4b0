import NoticeText

extension CounterStyle {
    /// A style that browsers know by name.
    package static func predefined(_ name: String) -> CounterStyle? {
        func style(_ system: System, _ symbols: String, suffix: String = ".") -> CounterStyle {
            CounterStyle(system: system, symbols: symbols.unicodeScalars.map { String($0) }, suffix: suffix)
        }
        let name = name.lowercased()
        if let numbering = numbering(named: name) { return CounterStyle(system: .plain(numbering)) }
        if let zero = zeroDigit(of: name) {
            return style(.numeric, String(String.UnicodeScalarView((zero...zero + 9).compactMap(Unicode.Scalar.init))))
        }
        switch name {
        case "decimal-leading-zero": return CounterStyle(system: .plain(.decimal), leastDigits: 2)
        case "lower-greek": return style(.alphabetic, "αβγδεζηθικλμνξοπρστυφχψω")
        case "cjk-decimal": return style(.numeric, "〇一二三四五六七八九", suffix: "、")
        case "cjk-ideographic", "simp-chinese-informal", "trad-chinese-informal":
            return style(.chinese, "零一二三四五六七八九十百", suffix: "、")
        case "cjk-heavenly-stem": return style(.fixed(first: 1), "甲乙丙丁戊己庚辛壬癸", suffix: "、")
        case "cjk-earthly-branch": return style(.fixed(first: 1), "子丑寅卯辰巳午未申酉戌亥", suffix: "、")
        case "japanese-informal":
            let digits = ["九", "八", "七", "六", "五", "四", "三", "二"]
            let symbols = ["百", "十"].flatMap { unit in digits.map { $0 + unit } + [unit] } + digits + ["一"]
            return CounterStyle(system: .additive(descendingWeights(places: 3)), symbols: symbols, suffix: "、")
        case "hiragana":
            return style(.alphabetic, "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわゐゑをん", suffix: "、")
        case "katakana":
            return style(.alphabetic, "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヰヱヲン", suffix: "、")
        case "hiragana-iroha":
            return style(.alphabetic, "いろはにほへとちりぬるをわかよたれそつねならむうゐのおくやまけふこえてあさきゆめみしゑひもせす", suffix: "、")
        case "katakana-iroha":
            return style(.alphabetic, "イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセス", suffix: "、")
        case "hangul": return style(.alphabetic, "가나다라마바사아자차카타파하")
        case "hangul-consonant": return style(.alphabetic, "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ")
        case "armenian", "upper-armenian", "lower-armenian":
            let letters = String(String.UnicodeScalarView((0x531...0x554).reversed().compactMap(Unicode.Scalar.init)))
            return style(.additive(descendingWeights(places: 4)), name.hasPrefix("l") ? letters.lowercased() : letters)
        case "hebrew":
            // Fifteen and sixteen are written as nine and six and nine and seven.
            var hebrew = style(
                .additive([]), "\u{5EA}\u{5E9}\u{5E8}\u{5E7}\u{5E6}\u{5E4}\u{5E2}\u{5E1}\u{5E0}\u{5DE}\u{5DC}\u{5DB}")
            let units = (0x5D0...0x5D9).reversed().compactMap(Unicode.Scalar.init).map { String($0) }
            hebrew.symbols += units[1...3].map { units[0] + $0 } + [units[1] + units[3], units[1] + units[4]] + units
            hebrew.system = .additive(
                [400, 300, 200, 100, 90, 80, 70, 60, 50, 40, 30, 20, 19, 18, 17, 16, 15] + (1...10).reversed())
            return hebrew
        default: return nil
        }
    }

    /// 900, 800 … 100, 90 … 10, 9 … 1 for three places.
    private static func descendingWeights(places: Int) -> [Int] {
        [1000, 100, 10, 1].suffix(places).flatMap { unit in (1...9).reversed().map { $0 * unit } }
    }

    private static func zeroDigit(of script: String) -> UInt32? {
        switch script {
        case "arabic-indic": 0x660
        case "persian", "urdu": 0x6F0
        case "devanagari": 0x966
        case "bengali": 0x9E6
        case "gurmukhi": 0xA66
        case "gujarati": 0xAE6
        case "oriya": 0xB66
        case "tamil": 0xBE6
        case "telugu": 0xC66
        case "kannada": 0xCE6
        case "malayalam": 0xD66
        case "thai": 0xE50
        case "lao": 0xED0
        case "tibetan": 0xF20
        case "myanmar": 0x1040
        case "khmer", "cambodian": 0x17E0
        case "mongolian": 0x1810
        default: nil
        }
    }
}
