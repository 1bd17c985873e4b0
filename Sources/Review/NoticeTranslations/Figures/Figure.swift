import NoticeText

/// A number, a month or an address that a passage states, and that its translation must state too.
struct Figure: Sendable {
    enum Kind: Sendable {
        case number, month, email, host
        /// A period or an amount that has only words, as "thirty days" has.
        case spelt
    }

    let kind: Kind
    /// As it was typed.
    var text: String
    /// Its value in ASCII, in each way that it can be read. `1.000` is a thousand or a clause, and `5 pm` is 17 too.
    var readings: [String]
    /// The numbers between its marks, as in a date or a clause number.
    var parts: [String] = []
    /// Whether a word such as "million" follows it.
    var isScaled = false
    /// What that word multiplies it by, if that is certain.
    var scale: Double?
    /// What it counts, and the word or sign that says so.
    var unit: (kind: Unit, text: String)?
    /// The same period in the next smaller unit.
    var conversion: String? {
        value.flatMap { count in count < 1000 ? unit?.kind.factor.map { String(count * $0) } : nil }
    }
    /// Whether it only numbers an item inside a sentence.
    var isLabel = false
    /// The digits of the telephone number or the like that it is a part of.
    var chain: String?
    /// The labels that follow a cited clause's number, such as `(a)(1)`, without their brackets.
    var labels: [String] = []

    var value: Int? {
        parts.count < 2 ? readings.first.flatMap { Int($0) } : readings.lazy.compactMap { Int($0) }.first
    }

    /// Whether the two may be one amount, of which either has a word such as "million".
    func mayEqual(scaled other: Figure) -> Bool {
        guard isScaled || other.isScaled, significant == other.significant else { return false }
        guard let own = isScaled ? scale : 1, let others = other.isScaled ? other.scale : 1 else { return true }
        let amounts = other.readings.compactMap { Double($0) }.map { $0 * others }
        return readings.compactMap { Double($0) }.contains { value in amounts.contains { abs($0 - value * own) < 0.5 } }
    }

    /// Its digits without the zeros at either end, which "1.5 million" shares with "150万".
    private var significant: Substring {
        let digits = (parts.isEmpty ? readings[0] : parts.joined()).drop { $0 == "0" }
        return digits[..<(digits.lastIndex { $0 != "0" }.map(digits.index(after:)) ?? digits.startIndex)]
    }
}
