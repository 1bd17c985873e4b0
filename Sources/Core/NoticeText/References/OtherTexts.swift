import TextScanning

/// Finds the names of other texts near a reference that does not say where its clause is.
///
/// In "The Standard Contractual Clauses apply, except Clause 7", a reader knows whose clause that is.
enum OtherTexts {
    enum Kind {
        /// Legislation, or a set of clauses that a notice brings in.
        case law
        case document
    }

    /// How far from a reference a name is looked for.
    private static let reach = 400

    /// The text that the sentence around `range` names. A document counts only before the reference, since notices
    /// often say that one of their own clauses applies to another document.
    static func named(around range: Range<Int>, in line: Bytes) -> (kind: Kind, isBefore: Bool)? {
        func endsSentence(_ index: Int) -> Bool {
            line[index] == "." && line.at(index + 1) == .space && line.startsSentence(at: index + 2)
                && line.word(before: index).count != 1
        }
        let first = max(0, range.lowerBound - reach)
        let last = min(line.count, range.upperBound + reach)
        let start = (first..<range.lowerBound).last(where: endsSentence).map { $0 + 2 } ?? first
        let end = (range.upperBound..<last).first(where: endsSentence) ?? last
        if let kind = kind(in: start..<range.lowerBound, of: line) { return (kind, true) }
        return kind(in: range.upperBound..<end, of: line) == .law ? (.law, false) : nil
    }

    /// The text that the last sentence of a line names, if that leads in to a list with a colon.
    static func named(inLeadIn line: Bytes) -> Kind? {
        let text = line.trimmed
        return text.last == UInt8(ascii: ":") ? named(around: text.count..<text.count, in: text)?.kind : nil
    }

    private static func kind(in range: Range<Int>, of line: Bytes) -> Kind? {
        var found: Kind?
        for start in range where line[start].isCapital && line.at(start - 1) == .space {
            let word = line.part(line.word(at: start))
            let roles = LegalWords.roles(of: word)
            let isClauses = word.spells("clauses") && !line.at(line.skipSpaces(from: start + 7)).isDigit
            let isLaw = isClauses || word.spells("sccs") || (roles.contains(.law) && !word.spells("title"))
            guard isLaw || roles.contains(.document), !word.spells("clauses") || isClauses, !isOwn(at: start, in: line)
            else { continue }
            if isLaw { return .law }
            found = .document
        }
        return found
    }

    /// Whether "this" or "these" stands before the name that has a word at `start`.
    private static func isOwn(at start: Int, in line: Bytes) -> Bool {
        var word = line.word(before: start)
        for _ in 0..<5 where !word.isEmpty {
            let roles = LegalWords.roles(of: line.part(word))
            if roles.contains(.this) { return true }
            guard line[word.lowerBound].isCapital || roles.contains(.of) else { break }
            word = line.word(before: word.lowerBound)
        }
        return false
    }
}
