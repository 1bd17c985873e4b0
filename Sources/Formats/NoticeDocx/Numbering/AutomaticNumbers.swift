import TextScanning

/// Counts Word's old numbering fields `AUTONUM`, `AUTONUMLGL` and `AUTONUMOUT`, which store no result.
///
/// A heading has the level of its style, and another paragraph the level below the last heading that had such a field.
struct AutomaticNumbers {
    private static let outline = [
        ("upperRoman", "#."), ("upperLetter", "#."), ("decimal", "#."), ("lowerLetter", "#)"), ("decimal", "(#)"),
        ("lowerLetter", "(#)"), ("lowerRoman", "(#)"), ("lowerLetter", "(#)"), ("lowerRoman", "(#)"),
    ]

    private var counts: [Int] = []
    private var bodyLevel = 0

    mutating func next(for field: Field, headingLevel: Int?) -> String {
        let level = headingLevel ?? bodyLevel
        if let headingLevel { bodyLevel = min(headingLevel + 1, ListLevel.count - 1) }
        let own = level < counts.count ? counts[level] + 1 : 1
        counts = (counts + repeatElement(1, count: level)).prefix(level) + [own]
        func written(_ number: Int, as name: String) -> String {
            NumberFormat(name: name).text(number, language: nil) ?? String(number)
        }
        if field.name == "AUTONUMOUT" {
            let (name, pattern) = Self.outline[level]
            return pattern.replacing("#", with: written(own, as: name))
        }
        // The letter case of the switch is that of the number.
        let asked = field.value(of: "\\*") ?? ""
        let letterCase = asked.first?.isUppercase == true ? "upper" : "lower"
        let name =
            ["alphabetic": letterCase + "Letter", "roman": letterCase + "Roman"][asked.lowercased()] ?? "decimal"
        let attached = field.words.first { $0.lowercased().hasPrefix("\\s") && $0.count == 3 }.map {
            String($0.suffix(1))
        }
        let separator = attached ?? field.value(of: "\\s").map { String($0.prefix(1)) } ?? "."
        let shown = field.name == "AUTONUMLGL" ? counts : [own]
        return shown.map { written($0, as: name) }.joined(separator: separator) + (field.has("\\e") ? "" : separator)
    }
}
