import TextScanning

/// One step of a clause's number: the `4`, the `2` or the `(a)` of `4.2(a)`.
struct Counter: Equatable {
    var text: String
    var isBracketed = false

    /// What `01` and `1`, or `A` and `a`, have in common.
    var key: String {
        text.withBytes { bytes in
            bytes.part(from: max(0, min(bytes.count - 1, bytes.skip(from: 0) { $0 == "0" }))).keyword
        }
    }

    /// Whether letters follow the digits, as in a clause `5A` that was inserted after 5.
    var isInserted: Bool { text.utf8.first?.isDigit == true && text.utf8.last?.isDigit == false }

    func value(in style: Numbering) -> Int? {
        text.withBytes { bytes in
            if style == .decimal {
                let digits = bytes.part(0..<bytes.skip(from: 0, while: \.isDigit))
                return (1...18).contains(digits.count) ? digits.reduce(0) { $0 * 10 + Int($1 - 0x30) } : nil
            }
            // Contracts go on from (z) to (aa) and (bb).
            let isDoubled = bytes.count == 2 && bytes[0] == bytes[1] && (style == .lowerAlpha || style == .upperAlpha)
            return isDoubled ? style.number(bytes.part(0..<1)).map { $0 + 26 } : style.number(bytes)
        }
    }

    /// The style that gives the smallest number, so that `i` is the first numeral and `c` the third letter.
    var likelyStyle: Numbering? {
        if text.utf8.first?.isDigit == true { return .decimal }
        let (letters, numerals): (Numbering, Numbering) =
            text.utf8.first?.isCapital == true ? (.upperAlpha, .upperRoman) : (.lowerAlpha, .lowerRoman)
        guard let numeral = value(in: numerals) else { return value(in: letters).map { _ in letters } }
        return value(in: letters) ?? .max <= numeral ? letters : numerals
    }
}
