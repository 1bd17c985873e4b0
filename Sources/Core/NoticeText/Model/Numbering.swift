import TextScanning

/// The numbering styles that an HTML list draws with no stylesheet. The raw value is its `type` attribute.
package enum Numbering: String, Sendable, Hashable, CaseIterable {
    case decimal = "1"
    case lowerAlpha = "a"
    case upperAlpha = "A"
    case lowerRoman = "i"
    case upperRoman = "I"

    private static let numerals: [(value: Int, letters: String)] = [
        (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"),
        (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
    ]

    /// The number in this style. As in a browser, one that the style cannot write is given in digits.
    package func text(_ number: Int) -> String {
        var rest = number
        var text = ""
        switch self {
        case .lowerAlpha where number > 0, .upperAlpha where number > 0:
            while rest > 0 {
                text = String(Unicode.Scalar(UInt8(ascii: "a") + UInt8((rest - 1) % 26))) + text
                rest = (rest - 1) / 26
            }
        case .lowerRoman where (1..<4000).contains(number), .upperRoman where (1..<4000).contains(number):
            for (value, letters) in Self.numerals where rest >= value {
                text += String(repeating: letters, count: rest / value)
                rest %= value
            }
        default:
            return String(number)
        }
        return self == .upperAlpha || self == .upperRoman ? text.uppercased() : text
    }

    /// The number that this style writes as `written`, if there is one.
    package func number(_ written: Bytes) -> Int? {
        guard (1...15).contains(written.count) else { return nil }
        var number = 0
        switch self {
        case .decimal:
            guard !written[0].isLetter, let value = Int32(written.string) else { return nil }
            number = Int(value)
        case .lowerAlpha, .upperAlpha:
            // Longer words, such as "Note.", are no clause letters.
            guard written.count <= 2, written.allSatisfy(\.isLetter) else { return nil }
            guard written.allSatisfy({ ($0 == $0.lowercased) == (self == .lowerAlpha) }) else { return nil }
            return written.reduce(0) { $0 * 26 + Int($1.lowercased - UInt8(ascii: "a")) + 1 }
        case .lowerRoman, .upperRoman:
            guard written[0].isOne(of: self == .lowerRoman ? "ivxlcdm" : "IVXLCDM") else { return nil }
            var rest = written.map(\.lowercased)[...]
            for (value, letters) in Self.numerals {
                while rest.starts(with: letters.utf8) {
                    number += value
                    rest = rest.dropFirst(letters.utf8.count)
                }
            }
            guard number > 0 else { return nil }
        }
        return text(number).utf8.elementsEqual(written) ? number : nil
    }
}
