import NoticeText
import SiteSettings
import SystemAccess
import TextScanning

/// Which notices have a language in their path, as `de/terms.md`, `terms.de.md` and `terms/de.md` do.
struct LanguageMarks: Sendable {
    struct Mark: Sendable {
        let language: LanguageTag
        /// The notice's name without the language, which it shares with its translations.
        let key: String
        /// The folder at the top of the site that names the language, if that is where the mark is.
        let topFolder: String?
    }

    /// The mark of each source that has one.
    private(set) var marks: [String: Mark] = [:]
    /// Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic] = []

    private typealias Candidate = (notice: PlannedNotice, marks: [Mark])

    /// Takes the configured languages, or else those that the content bears out.
    init(_ notices: [PlannedNotice], content: Folder, configuration: SiteConfiguration) {
        let configured = configuration.languages.map(Set.init)
        let possible = notices.compactMap { notice -> Candidate? in
            let marks = Self.marks(in: notice.route.name).filter {
                configured?.contains($0.language) ?? LanguageNames.knows($0.language)
            }
            return marks.isEmpty ? nil : (notice, marks)
        }
        guard !possible.isEmpty else { return }
        var reader = ContentReader(content)
        let accepted =
            configured
            ?? languages(borneOutBy: possible, names: Set(notices.map(\.route.name))) {
                reader.source(of: $0, configuration: configuration)?.text.bytes
            }
        for (notice, found) in possible { marks[notice.route.source] = found.first { accepted.contains($0.language) } }
    }

    /// The one of these languages that a source's path names.
    static func language(in source: String, among languages: [LanguageTag]) -> LanguageTag? {
        marks(in: source.removingPathExtension).map(\.language).first(where: languages.contains)
    }

    /// A language counts once one of its notices has a counterpart. A name that may be something else, such as
    /// `it`, is judged by the text of one of its notices too.
    private mutating func languages(
        borneOutBy possible: [Candidate], names: Set<String>, text: (PlannedNotice) -> [UInt8]?
    ) -> Set<LanguageTag> {
        var languagesByKey: [String: Set<LanguageTag>] = [:]
        for mark in possible.lazy.flatMap(\.marks) { languagesByKey[mark.key, default: []].insert(mark.language) }
        let doubtful = Set(languagesByKey.values.joined()).filter(LanguageNames.isDoubtful)

        var samples: [LanguageTag: PlannedNotice] = [:]
        var inClearCompany: Set<LanguageTag> = []
        for (notice, marks) in possible {
            for mark in marks {
                let company = languagesByKey[mark.key] ?? []
                guard company.count > 1 || names.contains(mark.key) else { continue }
                if samples[mark.language] == nil { samples[mark.language] = notice }
                if !company.isSubset(of: doubtful) { inClearCompany.insert(mark.language) }
            }
        }
        var accepted: Set<LanguageTag> = []
        for (language, sample) in samples {
            // `ar` is Argentina too, and Spanish must not be set from right to left.
            guard doubtful.contains(language) || language.description == "ar", let text = text(sample) else {
                if !doubtful.contains(language) { accepted.insert(language) }
                continue
            }
            let stated = sample.settings.language
            if stated.map({ $0.primary != language.primary }) ?? Self.rulesOut(language, text) { continue }
            if stated != nil || inClearCompany.contains(language) {
                accepted.insert(language)
            } else {
                let message =
                    "'\(language)' is not taken for a language here; to settle it, list the site's 'languages' in "
                    + "_site.yml, with '\(language)' or without"
                diagnostics.append(Diagnostic(.note, .ambiguousLanguage, message, file: sample.route.source))
            }
        }
        return accepted
    }

    /// Whether a text is plainly English, or lacks the language's script.
    private static func rulesOut(_ language: LanguageTag, _ text: [UInt8]) -> Bool {
        guard LanguageNames.usesLatinLetters(language) else { return !text.contains { $0 >= 0xCE && $0 != 0xE2 } }
        let english = text.withBytes { bytes in
            bytes.indices.count { bytes[$0] == .space && (bytes.has(" the ", at: $0) || bytes.has(" and ", at: $0)) }
        }
        return english * 600 > text.count
    }

    /// Each part of a name that has the shape of a language tag. Most names have none, and cost one scan.
    private static func marks(in name: String) -> [Mark] {
        name.withBytes { bytes in
            var found: [Mark] = []
            var start = 0
            while start < bytes.count {
                let end = bytes.skip(from: start) { $0 != "/" && $0 != "." }
                defer { start = end + 1 }
                let letters = bytes.skip(from: start, while: \.isLetter) - start
                let isLast = end == bytes.count
                guard letters == 2 || letters == 3, end - start <= 10,
                    isLast || (bytes[end] == "/" && bytes.at(start - 1) != "."),
                    let language = LanguageTag(bytes.part(start..<end).string)
                else { continue }
                let key =
                    isLast
                    ? bytes.part(0..<max(0, start - 1)).string
                    : bytes.part(0..<start).string + bytes.part(from: end + 1).string
                let folder = start == 0 && !isLast ? bytes.part(0..<end).string : nil
                found.append(Mark(language: language, key: key, topFolder: folder))
            }
            return found
        }
    }
}
