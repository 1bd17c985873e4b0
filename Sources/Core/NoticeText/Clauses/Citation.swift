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
            if style == .decimal { return Int(bytes.part(0..<bytes.skip(from: 0, while: \.isDigit)).string) }
            // Contracts go on from (z) to (aa) and (bb).
            let isDoubled = bytes.count == 2 && bytes[0] == bytes[1] && (style == .lowerAlpha || style == .upperAlpha)
            return isDoubled ? style.number(bytes.part(0..<1)).map { $0 + 26 } : style.number(bytes)
        }
    }

    /// The style that gives the smallest number, so that `i` is the first numeral and `c` the third letter.
    var likelyStyle: Numbering? {
        if text.utf8.first?.isDigit == true { return .decimal }
        return Numbering.allCases.compactMap { style in value(in: style).map { (style, $0) } }.min { $0.1 < $1.1 }?.0
    }
}

/// A clause's number as a label or a reference writes it, such as `4.2(a)(iii)`, `D.3` or `IV`.
struct Citation: Equatable {
    private static let mostCounters = 10

    var counters: [Counter]

    /// The same for every way to punctuate a number, so that `B(6)` finds `B.6`.
    var key: String { counters.count == 1 ? counters[0].key : counters.map(\.key).joined(separator: ".") }

    var text: String { counters.reduce("") { Self.joining($0, $1) } }

    static func joining(_ parent: String, _ counter: Counter) -> String {
        counter.isBracketed ? "\(parent)(\(counter.text))" : parent.isEmpty ? counter.text : parent + "." + counter.text
    }

    /// Reads the number at `start`. It ends where a word would.
    static func read(in text: Bytes, at start: Int) -> (citation: Citation, end: Int)? {
        var counters: [Counter] = []
        var index = start
        while counters.count < mostCounters {
            // People type a space before a bracket, as in `4 (a)`, but also before an aside such as `(30)`.
            let open = text.at(index) == .space && !counters.isEmpty && !text.at(index + 3).isDigit ? index + 1 : index
            if text.at(open) == "(", let end = counterEnd(in: text, from: open + 1), text.at(end) == ")" {
                counters.append(Counter(text: text.part(open + 1..<end).string, isBracketed: true))
                index = end + 1
                continue
            }
            let first = counters.isEmpty ? index : index + 1
            guard counters.isEmpty || text.at(index) == ".", let end = counterEnd(in: text, from: first) else { break }
            // Letters on both sides of a full stop are an abbreviation, such as "U.S." or "e.g.".
            if !counters.isEmpty, text[first].isLetter, text.at(index - 1).isLetter, text.at(end) == "." { return nil }
            counters.append(Counter(text: text.part(first..<end).string))
            index = end
        }
        return counters.isEmpty ? nil : (Citation(counters: counters), index)
    }

    /// The end of some digits and perhaps one letter, of one letter or a doubled one, or of a Roman numeral.
    private static func counterEnd(in text: Bytes, from start: Int) -> Int? {
        let digits = text.skip(from: start, while: \.isDigit)
        let end = text.skip(from: digits, while: \.isLetter)
        guard end > start, digits - start <= 6, !text.isLetter(at: end), !text.at(end).isDigit else { return nil }
        let letters = text.part(digits..<end)
        if letters.count <= 1 { return end }
        guard digits == start else { return nil }
        let isRoman = letters.allSatisfy { $0.isOne(of: "ivxl") } || letters.allSatisfy { $0.isOne(of: "IVXL") }
        return (isRoman && letters.count <= 7) || (letters.count == 2 && letters[0] == letters[1]) ? end : nil
    }
}
