import NoticeChecks
import NoticeText
import SiteSettings

extension DeclaredDate.Kind {
    package var word: Vocabulary.Word { self == .effective ? .effective : .updated }

    /// What a page calls the date in a language, whatever the site's configuration says.
    package func label(in language: LanguageTag?) -> String {
        Vocabulary(language, configuration: SiteConfiguration())[word]
    }

    package func statements(in document: Document, language: LanguageTag?) -> [StatedDate] {
        StatedDate.all(self, labelled: label(in: language), in: NoticeLines(document), language: language)
    }
}

extension Revision {
    package func declaredDates(in language: LanguageTag?) -> [DeclaredDate] {
        zip(DeclaredDate.Kind.allCases, [effective, updated]).compactMap { kind, day in
            day.map { DeclaredDate(kind, day: $0, label: kind.label(in: language)) }
        }
    }
}
