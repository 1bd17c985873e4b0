import Mustache
import NoticeText

/// Which edition of a notice this is.
struct Revision: Sendable {
    /// One line about it, such as "Effective: 4 May 2026".
    struct Fact {
        let word: Vocabulary.Word
        let text: String
        var day: CalendarDay?
    }

    var effective: CalendarDay?
    var updated: CalendarDay?
    var version: String?

    var isEmpty: Bool { effective == nil && updated == nil && version == nil }

    func facts(in language: LanguageTag?) -> [Fact] {
        [
            effective.map { Fact(word: .effective, text: $0.written(in: language), day: $0) },
            updated.map { Fact(word: .updated, text: $0.written(in: language), day: $0) },
            version.map { Fact(word: .version, text: $0) },
        ].compactMap { $0 }
    }

    func addTemplateValues(in vocabulary: Vocabulary, to values: inout TemplateRecord) {
        guard !isEmpty else { return }
        values.add("has_facts", .flag(true))
        values.add(
            "facts",
            .list(
                facts(in: vocabulary.language).map { fact in
                    .record([
                        "label": .text(vocabulary[fact.word]), "text": .text(fact.text),
                        "date": TemplateValue(fact.day?.description),
                    ])
                }))
    }

    /// What shows this to be behind `original`. Like is compared only with like.
    func lag(behind original: Revision) -> (key: String, own: String, original: String)? {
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
