import NoticeConversion
import NoticeDiff
import NoticeSite
import NoticeText
import NoticeTranslations
import SiteContent
import SystemAccess

/// One run of `smallprint translations`. It reads the sources and the archive, and writes nothing.
package enum TranslationSurvey {
    /// `name` is an original or one of its translations. Without one, every notice is surveyed.
    package static func run(_ options: BuildOptions, notice name: String?) -> (
        run: BuildReport, report: TranslationReport?
    ) {
        var report: TranslationReport?
        let run = ArchiveSession.run(options, writes: false) { session throws(Diagnostic) in
            let plan = session.plan
            let placements = plan.languages.placements
            var languages = (plan.configuration.languages ?? plan.languages.homes.map(\.language))
                .filter { $0 != plan.languages.homes.first?.language }
            guard !languages.isEmpty else {
                let message =
                    "this site has one language; add a translation such as terms.de.md, or list 'languages' in _site.yml"
                throw Diagnostic(.error, .missingTranslation, message, file: session.contentPath)
            }
            var originals = plan.notices.filter {
                placements[$0.route.source]?.original == nil && !$0.route.isErrorPage
            }
            if let name {
                let source = try session.notice(named: name).route.source
                originals = originals.filter { $0.route.source == placements[source]?.original ?? source }
                guard !originals.isEmpty else {
                    throw session.refusal("this notice is kept back; publish it first", about: source)
                }
                if let own = placements[source], own.original != nil { languages = [own.language] }
            }
            let translations = Dictionary(grouping: plan.notices) { placements[$0.route.source]?.original }
            let surveyed = Parallel.map(count: originals.count) {
                [inputs = session.inputs, originals, languages] index in
                var surveyor = Surveyor(inputs)
                let own = translations[originals[index].route.source] ?? []
                return Result { () throws(Diagnostic) in
                    try surveyor.survey(originals[index], translations: own, in: languages)
                }
            }
            for case .failure(let error) in surveyed { session.log.add(inContent: [error]) }
            report = TranslationReport(
                languages: languages, notices: surveyed.compactMap { try? $0.get() }, isDetailed: name != nil)
        }
        return (run, report)
    }
}

private struct Surveyor {
    private let plan: SitePlan
    private let converter: NoticeConverter
    private let dated: DatedNotices
    private var reader: ContentReader

    init(_ inputs: SiteInputs) {
        plan = inputs.plan
        converter = inputs.makeConverter()
        dated = DatedNotices(inputs)
        reader = ContentReader(inputs.content)
    }

    mutating func survey(_ planned: PlannedNotice, translations: [PlannedNotice], in languages: [LanguageTag])
        throws(Diagnostic)
        -> TranslationReport.Notice
    {
        let original = try read(planned)
        let edition = original.edition(in: plan)
        let served = Set((planned.placement?.editions ?? []).map(\.language.primary))
        var rows: [TranslationReport.Translation] = []
        for language in languages {
            var row = TranslationReport.Translation(language)
            guard let own = translations.first(where: { $0.placement?.language == language }) else {
                // Readers of en-GB are served by en.
                if !served.contains(language.primary), planned.placement?.language != language { rows.append(row) }
                continue
            }
            let translation = try read(own).edition(in: plan)
            row.comparison = Comparison(translation, with: edition)
            row.findings = (row.comparison?.diagnostics ?? []).compactMap { found in
                let settings = plan.configuration.settings(for: found.file ?? "")
                return settings.allowances(for: found).isEmpty ? settings.adjusting(found) : nil
            }
            let lag = Lag(
                of: own.route, own.settings.revision, behind: planned.route, planned.settings.revision, in: plan)
            row.isOutdated = lag.problem != nil
            if let archive = plan.archive(of: planned.route), let index = lag.translated,
                let version = dated.version(index, of: archive)
            {
                row.translated = (archive.all[index].id, Comparison(translation, with: version.edition(in: plan)))
                row.changes =
                    Redline(from: version.conversion.document, to: original.conversion.document, keepsContext: false)
                    .passageChanges
            }
            rows.append(row)
        }
        return TranslationReport.Notice(source: planned.route.source, title: original.title, translations: rows)
    }

    private mutating func read(_ planned: PlannedNotice) throws(Diagnostic) -> Notice {
        do throws(Diagnostic) {
            var notice = try converter.convert(
                planned, from: reader.read(planned.route), links: plan.rewriter(for: planned.route))
            notice.settleClauses(among: nil, linkingBy: nil)
            return notice
        } catch {
            throw error.naming(error.file ?? planned.route.source)
        }
    }
}
