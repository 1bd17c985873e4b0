import NoticeText
import TextScanning

/// One level of an automatic list: how Word is to count, and what it writes around the number.
struct LevelPattern: Equatable {
    /// A way of writing numbers, under Word's name for it.
    struct Format: Equatable {
        static let bullet = Format(name: "bullet")
        /// The level shows its template, and no number.
        static let none = Format(name: "none")

        let name: String
    }

    var format: Format
    /// The label, with `%1` to `%9` for the numbers of the levels.
    var template: String
    var start = 1
    var traits: Traits = []
    /// In steps.
    var indent: Int

    /// Whether a list can show this label as wording. A lone symbol would pass for a bullet, and `%` for a number.
    /// Word allows a pattern 31 characters.
    static func canShow(_ label: String) -> Bool {
        !TypedLabel.isBullet(label) && !TypedLabel.isAnswer(label) && !label.includes("%") && label.utf16.count <= 30
    }

    /// The label, given the number of each level down to this one.
    func label(numbers: [String?]) -> String? {
        var label = ""
        var rest = template.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            guard scalar == "%", let digit = rest.popFirst() else {
                label.unicodeScalars.append(scalar)
                continue
            }
            guard let number = numbers[Int(digit.value) - 0x31] else { return nil }
            label += number
        }
        return label
    }
}

extension LevelPattern {
    /// The level that starts with `label`. `outer` has the current number of each level above it.
    ///
    /// The last number in the label is the level's own. Those before it follow the levels above, as far as they agree.
    init(startingWith label: Label, under outer: [String?], indent: Int) {
        self.init(format: .none, template: label.text, traits: label.traits, indent: indent)
        var parts = Self.parts(of: label.text)
        for index in parts.indices.reversed() {
            guard let reading = Format.reading(of: parts[index]) else { continue }
            format = reading.format
            start = reading.number
            parts[index] = "%\(outer.count + 1)"
            var level = outer.count - 1
            for before in (0..<index).reversed() where level >= 0 && parts[before] == outer[level] {
                parts[before] = "%\(level + 1)"
                level -= 1
            }
            template = parts.joined()
            return
        }
    }

    /// Cuts a label into numbers, words and single other characters.
    private static func parts(of label: String) -> [String] {
        func kind(_ character: Character) -> Int { character.isNumber ? 1 : character.isCased ? 2 : 0 }
        var parts: [String] = []
        var last = 0
        for character in label {
            if last != 0, kind(character) == last {
                parts[parts.count - 1].append(character)
            } else {
                parts.append(String(character))
            }
            last = kind(character)
        }
        return parts
    }
}

extension LevelPattern.Format {
    /// The formats beside plain digits, each with the highest number that word processors all write alike.
    private static let limits: KeyValuePairs = [
        "decimalZero": 99, "lowerRoman": 399, "upperRoman": 399, "lowerLetter": 78, "upperLetter": 78,
        "decimalFullWidth": 99, "decimalEnclosedCircle": 20, "chineseCounting": 99, "ideographTraditional": 10,
        "aiueoFullWidth": 44, "irohaFullWidth": 47, "ganada": 14, "russianLower": 25, "russianUpper": 25, "hebrew1": 14,
    ]

    /// For each of those formats, the numbers from one upward.
    private static let numerals: [(format: Self, texts: [String])] = limits.map { name, limit in
        let format = NumberFormat(name: name)
        return (Self(name: name), (1...limit).compactMap { format.text($0, language: nil) })
    }

    /// The number as Word writes it, or `nil` where word processors might not agree.
    func text(_ number: Int) -> String? {
        if name == "decimal" { return number <= 32767 ? String(number) : nil }
        return number < 1 ? nil : Self.numerals.first { $0.format == self }?.texts.dropFirst(number - 1).first
    }

    /// The format and number that give `written`. The lowest number wins, since "i" is more likely the first numeral
    /// than the ninth letter, and "c" the third letter than a hundred.
    fileprivate static func reading(of written: String) -> (format: Self, number: Int)? {
        let decimal = Self(name: "decimal")
        if let number = Int(written), decimal.text(number) == written { return (decimal, number) }
        guard written.first?.isLetter == true || written.first?.isNumber == true else { return nil }
        return numerals.compactMap { format, texts in texts.firstIndex(of: written).map { (format, $0 + 1) } }
            .min { $0.1 < $1.1 }
    }
}
