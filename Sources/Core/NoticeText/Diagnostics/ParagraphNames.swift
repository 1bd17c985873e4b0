import TextScanning

/// How to find the paragraphs of a source that has no lines, as a Word document has none.
///
/// The line of a position in such a source is the number of a paragraph, which Word does not show.
package struct ParagraphNames: Sendable, Hashable {
    /// In ascending order.
    private var numbers: [Int] = []
    private var clauses: [String] = []
    private var texts: [String] = []

    package init() {}

    /// Adds a paragraph that comes after all those so far. `clause` is empty if it has no automatic number.
    package mutating func add(_ number: Int, clause: String, text: String) {
        numbers.append(number)
        clauses.append(clause)
        texts.append(text)
    }

    /// Gives each paragraph that opens a clause its whole citation, which Word's own list may not know.
    package mutating func cite(by outline: ClauseOutline) {
        for (index, clause) in outline.clauses.enumerated() {
            let line = outline.notice.lines[outline.lines(ofClause: index).lowerBound]
            let place = numbers.partitioningIndex { $0 >= line.origin }
            guard place < numbers.count, numbers[place] == line.origin, !clauses[place].isEmpty else { continue }
            clauses[place] = clause.citation
        }
    }

    private func name(at index: Int) -> String {
        let start = String(texts[index].unicodeScalars.drop(while: \.properties.isWhitespace).prefix(100))
        return (clauses[index].isEmpty ? "" : clauses[index].shortened(to: 40) + " ") + start.quoted(limit: 32)
    }

    /// Says where a paragraph is, as in `at 4.2(a) 'The Supplier shall…'`. One without text is found by its neighbour.
    package func place(of number: Int) -> String? {
        let later = numbers.partitioningIndex { $0 > number }
        guard later > 0 else { return numbers.isEmpty ? nil : "before " + name(at: 0) }
        return (numbers[later - 1] == number ? "at " : "after ") + name(at: later - 1)
    }

    /// The message, with its place in front.
    package func explaining(_ message: String, at position: SourcePosition?) -> String {
        position.flatMap { place(of: $0.line) }.map { $0 + ": " + message } ?? message
    }
}
