import TextScanning

/// Something in a document that a message is about, described so that a reader can find it in the source.
package struct Spot: Sendable {
    /// The origin of its block.
    package let origin: Int
    /// How far after the origin it may be.
    package let reach: Int
    /// How the source may spell it, with the likeliest first. If it has none of these, the origin stands in.
    package let spellings: [String]
}

extension NoticeLines {
    /// The spot of some words in a line, or of the start of the line.
    package func spot(inLine number: Int, of words: String? = nil) -> Spot {
        let line = lines[number]
        let origin = max(0, line.originOffset)
        // Markup makes a source longer than its text, so the next block marks the end where it can.
        let next = lines[number...].prefix(200).first { $0.block != line.block }.map { Int($0.origin.offset) - origin }
        let reach = next.flatMap { $0 > 0 ? $0 : nil } ?? 4096 + 8 * (line.range.upperBound - line.blockStart)
        let opening = line.offsetInBlock(0) == 0 ? nil : String(decoding: text[line.range].prefix(24), as: UTF8.self)
        guard let whole = words ?? opening else { return Spot(origin: origin, reach: 0, spellings: []) }
        // A line end or a tag may stand between a word and its number.
        let parts = whole.withBytes(\.singleSpaced).words
        let spellings = [whole] + (parts.count > 1 ? [parts[words == nil ? 0 : 1]] : [])
        return Spot(origin: origin, reach: reach, spellings: spellings)
    }
}
