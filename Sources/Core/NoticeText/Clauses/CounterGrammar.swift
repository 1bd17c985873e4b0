import TextScanning

/// What counts as one step of a clause's number. Letters can be a word too, so that depends on what a mistake would cost.
enum CounterGrammar {
    /// For a label that changes a notice's structure: up to three digits, a letter, a doubled one, or a Roman numeral
    /// below forty.
    case cautious
    /// For the opening of a line that is only compared: any Roman numeral, even "mix" or "cm", and no doubled letter.
    case anyNumeral
    /// For a number that is cited: up to six digits and perhaps a letter, as in `5A`, and Roman numerals below ninety.
    case cited

    /// The end of the counter at `start`, if there is one.
    func end(in text: Bytes, from start: Int) -> Int? {
        let digits = text.skip(from: start, while: \.isDigit)
        guard digits - start <= (self == .cited ? 6 : 3) else { return nil }
        if digits > start, self != .cited { return digits }
        let end = text.skip(from: digits, while: \.isLetter)
        guard end > start, self != .cited || !(text.isLetter(at: end) || text.at(end).isDigit) else { return nil }
        return end - digits <= 1 || (digits == start && accepts(text.part(start..<end))) ? end : nil
    }

    /// The end of a counter and of the numbers that full stops join to it, as in `4`, `4.2.1` or `D.3`.
    func endOfNumber(in text: Bytes, from start: Int) -> Int? {
        guard var index = end(in: text, from: start) else { return nil }
        while text.at(index) == ".", text.at(index + 1).isDigit, let next = end(in: text, from: index + 1) {
            index = next
        }
        return index
    }

    /// Where a counter in brackets ends, such as the `(a)` at `start`.
    func endOfBrackets(in text: Bytes, from start: Int) -> Int? {
        guard text.at(start) == "(", let index = end(in: text, from: start + 1), text.at(index) == ")" else {
            return nil
        }
        return index + 1
    }

    private func accepts(_ letters: Bytes) -> Bool {
        if self == .anyNumeral {
            return Numbering.lowerRoman.number(letters) != nil || Numbering.upperRoman.number(letters) != nil
        }
        let isRoman = letters.allSatisfy { letter in
            (letter.lowercased.isOne(of: "ivx") || (self == .cited && letter.lowercased == "l"))
                && letter.isCapital == letters[0].isCapital
        }
        return (isRoman && letters.count <= (self == .cited ? 7 : 6))
            || (letters.count == 2 && letters[0] == letters[1])
    }
}
