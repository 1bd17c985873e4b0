import NoticeText
import TextScanning

/// The dates that a notice's own wording gives it, in lines such as "Last updated: 4 May 2026".
package struct StatedDates {
    /// Such lines stand in the first few blocks or the last few.
    private static let blocksSearched = 6
    private static let longestLine = 100

    /// Other ways to say the site's own words. A longer one comes before any that it starts with.
    private static let labels: [Vocabulary.Word: [String]] = [
        .effective: ["effective date", "effective as of", "effective from", "effective on", "effective"],
        .updated: [
            "last updated on", "last updated", "last modified", "last revised", "last revision", "updated on",
            "updated", "stand",
        ],
    ]

    private let document: Document
    private let language: LanguageTag?

    package init(in document: Document, language: LanguageTag?) {
        self.document = document
        self.language = language
    }

    /// A note for each date of the front matter that the wording states otherwise, and nowhere the same.
    package func disagreements(with settings: NoticeSettings) -> [Diagnostic] {
        let days = [(Vocabulary.Word.effective, settings.revision.effective), (.updated, settings.revision.updated)]
        return days.compactMap { word, day in
            guard let day else { return nil }
            let stated = statements(of: word)
            guard let first = stated.first, !stated.contains(where: { $0.day == day }) else { return nil }
            let message =
                "'\(word.rawValue)' is \(day) here, but the notice says \(first.line.quoted()); make them agree"
            return Diagnostic(.note, .dateMismatch, message, at: settings.datePositions[word])
        }
    }

    /// The lines that give the `effective` or the `updated` date.
    package func statements(of word: Vocabulary.Word) -> [(line: String, day: CalendarDay)] {
        let own = Vocabulary(language, configuration: SiteConfiguration())[word].lowercased()
        let labels = Self.labels[word, default: []] + [own]
        let blocks = document.blocks.prefix(Self.blocksSearched) + document.blocks.suffix(Self.blocksSearched)
        let lines = blocks.compactMap(\.runs).flatMap { runs in
            runs.split { $0.content == .lineBreak }.map { Array($0).text.trimmed }
        }
        return lines.filter { $0.utf8.count <= Self.longestLine }.compactMap { line in
            let text = line.lowercased().drop { !$0.isLetter }
            guard let label = labels.first(where: text.hasPrefix) else { return nil }
            let rest = String(text.dropFirst(label.count).drop { !$0.isLetter && !$0.isNumber })
            return (try? TypedDate.day(in: rest, language: language)).map { (line, $0) }
        }
    }
}
