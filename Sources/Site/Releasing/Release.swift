import NoticeSite
import NoticeText
import SiteContent

/// One run of `release`: it freezes notices as they read now. After an error, nothing is written.
package struct Release {
    package struct Options: Sendable {
        /// Where the content and the configuration are.
        package var site = BuildOptions()
        /// The notices as the user named them. Without any, each archived notice that has changed is released.
        package var notices: [String] = []
        /// As it was typed, since the notice's language may decide how it reads.
        package var effective: String?
        package var summary: String?
        package var isEditorial = false
        /// A file to freeze in place of the notice's source.
        package var olderText: String?
        package var isDryRun = false
        /// Whether it may change what was in force on a past day.
        package var isBackdated = false
        package var allowsWarnings = false

        package init() {}
    }

    /// What became of one notice.
    package struct Outcome: Sendable {
        package let source: String
        /// The version that it was compared with.
        package var previous: String?
        /// What changed since then, a line each.
        package var changes: [String] = []
        /// The new version, or `nil` if nothing had changed.
        package var version: FrozenVersion?
    }

    package private(set) var report = BuildReport()
    /// After an error, these say what was asked for.
    package private(set) var outcomes: [Outcome] = []
    /// Whether nothing but warnings stood in the way.
    package private(set) var isStoppedByWarnings = false
    private let options: Options

    package init(_ options: Options) {
        self.options = options
        let report = ArchiveSession.run(options.site, writes: !options.isDryRun) { session throws(Diagnostic) in
            try run(in: &session)
        }
        self.report = report
        if isStoppedByWarnings { self.report.outcome = .failed }
    }

    private mutating func run(in session: inout ArchiveSession) throws(Diagnostic) {
        let chosen = choose(in: &session)
        guard !session.log.hasErrors, !chosen.isEmpty else { return }
        let reading = ReleaseReading(chosen, options: options, session: session)
        var freezer = Freezer(session, options: options)
        let languages = reading.candidates.map(\.notice.language)
        let main = session.plan.configuration.language?.primary ?? "en"
        freezer.summaryLanguage = languages.first { $0?.primary ?? "en" == main } ?? languages.first ?? nil
        // Notices that are released together cite each other's new wording. Which those are shows only by trying.
        var together = Set(reading.candidates.map(\.source))
        var releases: [Freezer.Result] = []
        for _ in 0..<3 {
            // Originals come first, since a translation records which of their versions it translates.
            let settled = reading.settled(together: together)
            releases = settled.filter { $0.notice.placement?.original == nil }.map {
                freezer.freeze($0, translating: nil)
            }
            releases += settled.filter { $0.notice.placement?.original != nil }.map {
                freezer.freeze($0, translating: TranslatedVersion(of: $0, beside: releases, reading: reading))
            }
            let changed = Set(releases.filter { $0.outcome.version != nil }.map(\.outcome.source))
            if changed == together { break }
            together = changed
        }
        var findings = reading.failures
        let cited = CitedClauses(reading, together: together)
        for release in releases {
            outcomes.append(release.outcome)
            session.files += release.files
            let own = release.diagnostics + cited.warnings(about: release)
            if release.outcome.version != nil || !options.notices.isEmpty || own.hasErrors { findings += own }
        }
        session.log.add(inContent: findings)
        if let file = options.olderText { session.log.rename(chosen[0].route.source, to: file) }
        if session.log.hasWarnings, !session.log.hasErrors, !options.allowsWarnings, !session.files.isEmpty {
            isStoppedByWarnings = true
            session.files = []
        }
    }

    private func choose(in session: inout ArchiveSession) -> [PlannedNotice] {
        let plan = session.plan
        guard !options.notices.isEmpty else {
            if plan.archives.isEmpty {
                let message = "no notice has been released yet; name the first, as in 'smallprint release terms.md'"
                session.log.add([Diagnostic(.error, .cannotRelease, message, file: options.site.content)])
            }
            return plan.notices.filter { plan.archive(of: $0.route) != nil && !$0.settings.isDraft }
        }
        var chosen: [PlannedNotice] = []
        for name in options.notices {
            do {
                let notice = try session.notice(named: name)
                if let withholding = notice.withholding,
                    options.olderText == nil || plan.archive(of: notice.route) == nil
                {
                    var refusal = withholding.note(about: notice.route.source, configuration: plan.configuration)
                    (refusal.severity, refusal.code) = (.error, .cannotRelease)
                    session.log.add(inContent: [refusal])
                } else if !chosen.contains(where: { $0.route.source == notice.route.source }) {
                    chosen.append(notice)
                }
            } catch {
                session.log.add([error])
            }
        }
        return chosen
    }
}
