import Mustache
import SiteContent
import SiteSettings

// What the content says, in the form that templates see.

extension Vocabulary {
    var templateValue: TemplateValue {
        var values: TemplateRecord = ["are_borrowed": .flag(isBorrowed)]
        for (word, text) in words { values.add(word.rawValue, .text(text)) }
        return .record(values)
    }
}

extension Revision {
    func addTemplateValues(in vocabulary: Vocabulary, to values: inout TemplateRecord) {
        guard !isEmpty else { return }
        values.add("has_facts", .flag(true))
        values.add(
            "facts",
            .list(
                facts(in: vocabulary.dateLanguage).map { fact in
                    .record([
                        "label": .text(vocabulary[fact.word]), "text": .text(fact.text),
                        "date": TemplateValue(fact.day?.description),
                    ])
                }))
    }
}

extension DataNode {
    var templateValue: TemplateValue {
        switch content {
        case .empty: .nothing
        case .scalar(let text, let isQuoted):
            if !isQuoted, let flag = Bool(text.lowercased()) { .flag(flag) } else { .text(text) }
        case .list(let items): .list(items.map(\.templateValue))
        case .mapping(let entries): .object(Dictionary(entries.map { ($0.key, $0.value.templateValue) }) { $1 })
        }
    }
}
