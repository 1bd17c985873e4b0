import NoticeText

/// Gives the place of each offset. A place has a file only if it is in a partial.
///
/// An offset is any number that grows in reading order, such as that of a byte or of a paragraph.
package typealias Locator = (_ offsets: [Int]) -> [(file: String?, position: SourcePosition)]

/// Collects diagnostics by source offset, until the places of all can be found in one pass.
package struct Findings {
    /// Past this many of one code, they are only counted. That bounds the memory that a notice can take.
    private static let mostOfOneCode = 10_000

    private var entries: [(offset: Int, diagnostic: Diagnostic)] = []
    private var counts: [Diagnostic.Code: Int] = [:]
    /// Set where the offsets are the numbers of paragraphs, so that each message says how to find its paragraph.
    package var paragraphNames: ParagraphNames?

    package init() {}

    package var isEmpty: Bool { entries.isEmpty }

    /// `words` is how many words of the source the finding stands for.
    package mutating func add(
        _ code: Diagnostic.Code, _ severity: Diagnostic.Severity = .warning, at offset: @autoclosure () -> Int,
        words: Int = 0, _ message: @autoclosure () -> String
    ) {
        counts[code, default: 0] += 1
        guard counts[code, default: 0] <= Self.mostOfOneCode else { return }
        var diagnostic = Diagnostic(severity, code, message())
        diagnostic.wordCount = words
        entries.append((offset(), diagnostic))
    }

    package mutating func merge(_ other: Findings, shiftedBy shift: Int) {
        for (offset, found) in other.entries {
            add(found.code, found.severity, at: offset + shift, words: found.wordCount, found.message)
        }
    }

    /// In source order. What is said twice of one line is given once, unless it is that words were left out.
    package func diagnostics(locate: Locator) -> [Diagnostic] {
        guard !entries.isEmpty else { return [] }
        let ordered = entries.sorted { $0.offset < $1.offset }
        var seen: Set<Diagnostic> = []
        var result: [Diagnostic] = []
        for (entry, place) in zip(ordered, locate(ordered.map(\.offset))) {
            var found = entry.diagnostic
            (found.file, found.position) = (place.file, SourcePosition(line: place.position.line, column: 1))
            guard found.wordCount > 0 || seen.insert(found).inserted else { continue }
            found.position = place.position
            // Paragraphs count from 1, so what stands at 0 is about the whole document.
            if let paragraphNames, entry.offset > 0 {
                found.problem = paragraphNames.explaining(found.problem, at: place.position)
            }
            result.append(found)
        }
        for (code, count) in counts where count > Self.mostOfOneCode {
            guard let last = result.lastIndex(where: { $0.code == code }) else { continue }
            result[last].problem += " (and \(count - Self.mostOfOneCode) more)"
        }
        return result
    }
}
