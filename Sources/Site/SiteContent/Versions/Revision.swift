import NoticeText
import SiteSettings

/// Which edition of a notice this is.
package struct Revision: Sendable {
    /// One line about it, such as "Effective: 4 May 2026".
    package struct Fact {
        package let word: Vocabulary.Word
        package let text: String
        package var day: CalendarDay?
    }

    package var effective: CalendarDay?
    package var updated: CalendarDay?
    package var version: String?

    package var isEmpty: Bool { effective == nil && updated == nil && version == nil }

    package func facts(in language: LanguageTag?) -> [Fact] {
        [
            effective.map { Fact(word: .effective, text: $0.written(in: language), day: $0) },
            updated.map { Fact(word: .updated, text: $0.written(in: language), day: $0) },
            version.map { Fact(word: .version, text: $0) },
        ].compactMap { $0 }
    }

    /// The first date or version that is earlier than the same one of `original`. A key that either lacks is skipped.
    package func lag(behind original: Revision) -> (key: String, own: String, original: String)? {
        for (key, own, other) in [("effective", effective, original.effective), ("updated", updated, original.updated)]
        {
            if let own, let other, own < other { return (key, own.description, other.description) }
        }
        guard let version, let other = original.version else { return nil }
        let numbers = [version, other].map { $0.split { !$0.isNumber }.compactMap { Int($0) } }
        let padded = numbers[0] + repeatElement(0, count: numbers[1].count)
        return !numbers[0].isEmpty && padded.lexicographicallyPrecedes(numbers[1]) ? ("version", version, other) : nil
    }
}
