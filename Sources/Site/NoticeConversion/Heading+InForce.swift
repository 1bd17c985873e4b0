import NoticeText

extension Heading {
    /// The text without struck words, which would read as current in a title or a list of contents.
    package var wordingInForce: String {
        guard runs.contains(where: \.format.traits.isStruck) else { return text.trimmed }
        return Heading(level: level, label: label, runs: runs.filter { !$0.format.traits.isStruck }).text.singleLine
    }
}
